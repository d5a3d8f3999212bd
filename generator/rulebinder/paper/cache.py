"""Printed files, kept on disk between runs. Whatever goes wrong here costs only the time to print again."""

import hmac
import marshal
import os
import sys
import time
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from secrets import token_hex

from platformdirs import user_cache_path

SETTING = "RULEBINDER_CACHE"
"""The environment variable that names another folder, or says `off`."""
MOST_BYTES = 500_000_000
MOST_SECONDS = 30 * 24 * 60 * 60
LIBRARIES = ("typst", "fontpkg-source-sans-3", "fonttools", "pypdf", "zxing-cpp", "babel")

_SOURCES = (".py", ".typ", ".po")
_SUFFIX = ".printed"
_DIGEST = sha256().digest_size


def key_of(data: bytes) -> str:
    """It changes with Rulebinder and its libraries too."""
    return sha256(_code() + data).hexdigest()


@cache
def _code() -> bytes:
    sources = sorted(path for path in Path(__file__).parents[1].rglob("*") if path.suffix in _SOURCES)
    versions = (each.encode() for each in (sys.version, *map(version, LIBRARIES)))
    return sha256(marshal.dumps([*map(Path.read_bytes, sources), *versions], 2)).digest()


def is_on() -> bool:
    return _folder() is not None


def recall(key: str) -> dict[str, bytes] | None:
    """The files that were kept under a key, if they are still whole."""
    if folder := _folder():
        with suppress(OSError):
            path = folder / f"{key}{_SUFFIX}"
            kept = memoryview(path.read_bytes())
            if kept[:_DIGEST] == _seal(key, kept[_DIGEST:]):
                with suppress(OSError):
                    os.utime(path)
                files: dict[str, bytes] | str = marshal.loads(kept[_DIGEST:])
                return recall(files) if isinstance(files, str) else files
    return None


def keep(key: str, files: dict[str, bytes] | str) -> None:
    """In place of files, it may be given another key that they are kept under."""
    if folder := _folder():
        packed = marshal.dumps(files)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            part = folder / f"{token_hex(8)}{_SUFFIX}"
            part.write_bytes(_seal(key, packed) + packed)
            part.replace(folder / f"{key}{_SUFFIX}")


def prune() -> None:
    """Drop what has long been unused, and then the least recently used until the rest is small enough."""
    if folder := _folder():
        with suppress(OSError):
            found = {path: path.stat() for path in folder.glob(f"*{_SUFFIX}")}
            size = 0
            for path, stat in sorted(found.items(), key=lambda each: -each[1].st_mtime):
                size += stat.st_size
                if size > MOST_BYTES or stat.st_mtime < time.time() - MOST_SECONDS:
                    path.unlink(missing_ok=True)


def _folder() -> Path | None:
    setting = os.environ.get(SETTING)
    if setting == "off":
        return None
    return Path(setting) if setting else user_cache_path("rulebinder", appauthor=False)


def _seal(key: str, data: bytes | memoryview) -> bytes:
    return hmac.digest(key.encode(), data, "sha256")
