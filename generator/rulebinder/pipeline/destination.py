"""Replace a folder's contents all at once or not at all, and only if Rulebinder made them."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rulebinder.model import OutputError

MARKER = "made-by-rulebinder.txt"
MARKER_TEXT = (
    b"Rulebinder made this folder, and replaces all that is in it but .git and CNAME at each build.\n"
)

_KEPT = (".git", "CNAME")
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
_SCRATCH = ".rulebinder-"


def check_destination(out: Path, content: Path) -> None:
    """Raise OutputError if emptying `out` could lose somebody's work."""
    if content.resolve().is_relative_to(out.resolve()):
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
    try:
        out.mkdir(parents=True, exist_ok=True)
        # From Python 3.12 mkdtemp gives an absolute path, which equals no entry of a relative `out`.
        scratch = out / Path(tempfile.mkdtemp(prefix=_SCRATCH, dir=out)).name
        try:
            (scratch / "new").mkdir()
            yield scratch / "new"
            (scratch / "new" / MARKER).write_bytes(MARKER_TEXT)
            _swap(out, scratch)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
            if is_new:
                with suppress(OSError):
                    out.rmdir()
    except OSError as error:
        raise OutputError(f"cannot write to {out}: {error.strerror or error}") from error


def _replaceable(out: Path) -> list[Path]:
    return [path for path in out.iterdir() if path.name not in _KEPT]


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
