"""Reads a folder's files, and writes an author's: all of them or none, and never over one that is there."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    with all_or_none(files, folder):
        pass


@contextmanager
def all_or_none(files: Mapping[str, bytes], folder: Path) -> Iterator[None]:
    """Write the files. If that or the block fails, take away each file and folder that was made."""
    with ExitStack() as undo:
        for name, data in files.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.exists():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(data)
        yield
        undo.pop_all()


def files_under(path: Path, base: Path) -> Iterator[tuple[str, bytes]]:
    """A file, or each file in a folder, by its path from `base`. Compiled and hidden files are left out."""
    for file in sorted([path, *path.rglob("*")]):
        parts = file.relative_to(base).parts
        if file.is_file() and not any(part == "__pycache__" or part.startswith(".") for part in parts):
            yield "/".join(parts), file.read_bytes()
