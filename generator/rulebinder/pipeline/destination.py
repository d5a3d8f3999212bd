"""Replace a folder's contents all at once or not at all, and only if Rulebinder made them."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from filelock import FileLock, Timeout

from rulebinder.model import OutputError

MARKER = "made-by-rulebinder.txt"
MARKER_TEXT = (
    b"Rulebinder made this folder, and replaces all that is in it but .git and CNAME at each build.\n"
)

_KEPT = (".git", "CNAME")
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
_SCRATCH = ".rulebinder-"
_LOCK = f"{_SCRATCH}lock"


def check_destination(out: Path, content: Path) -> None:
    """Raise OutputError if emptying `out` could lose somebody's work."""
    if out.is_symlink() and not out.exists():
        raise OutputError(f"{out} is a link that leads nowhere", "remove the link, or choose another --out")
    if Path(os.path.realpath(content)).is_relative_to(os.path.realpath(out)):  # `resolve` raises at a loop.
        raise OutputError(f"{out} holds the content, so it cannot be replaced", "choose another --out")
    if out.exists() and not out.is_dir():
        raise OutputError(f"{out} is a file, not a folder", "choose another --out")
    if not out.exists() or (out / MARKER).is_file():
        return
    if any(not path.name.startswith(_SCRATCH) and path.name not in _LITTER for path in _replaceable(out)):
        cause = f"{out} is not empty and Rulebinder did not make it, so it is left alone"
        raise OutputError(cause, "choose another --out, or empty that folder yourself")


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Give a folder to fill. If that goes well, `out` takes its contents; if not, `out` is as it was.

    `out` itself stays, since it may be a mount point or the working folder of a running server.
    """
    is_new = not out.exists()
    # Not mkdtemp's: on Windows, all that is made in one stays private to its owner, wherever it is moved.
    scratch = out / f"{_SCRATCH}{token_hex(4)}"
    try:
        out.mkdir(parents=True, exist_ok=True)
        with _locked(out):
            try:
                (scratch / "new").mkdir(parents=True)
                yield scratch / "new"
                (scratch / "new" / MARKER).write_bytes(MARKER_TEXT)
                _swap(out, scratch)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        raise OutputError(f"cannot write to {out}: {error.strerror or error}") from error
    finally:
        if is_new:
            with suppress(OSError):
                out.rmdir()


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    """The system lets go of the lock when its holder dies, so a build that was killed blocks no other."""
    try:
        held = FileLock(out / _LOCK).acquire(blocking=False)
    except Timeout:
        raise OutputError(f"another build is writing to {out}", "try again when it has finished") from None
    with held:
        try:
            yield
        finally:
            with suppress(OSError):  # Windows removes it only once it is released.
                (out / _LOCK).unlink()


def _replaceable(out: Path) -> list[Path]:
    return [path for path in out.iterdir() if path.name not in (*_KEPT, _LOCK)]


def _swap(out: Path, scratch: Path) -> None:
    (scratch / "old").mkdir()
    moves = [(path, scratch / "old" / path.name) for path in _replaceable(out) if path != scratch]
    moves += [(path, out / path.name) for path in (scratch / "new").iterdir()]
    done = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise


def write_file(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
