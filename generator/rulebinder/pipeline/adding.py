"""Copy a book into a compendium, or update one that was copied in: whole, or not at all."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from secrets import token_hex

from rulebinder.editions import Comparison
from rulebinder.model import ContentError, OutputError, Problem
from rulebinder.pipeline.loading import Loaded, load
from rulebinder.reader import Folder, Problems, is_compendium
from rulebinder.starter import files_under, other_book, write_files

REPLACED = ".replaced"


@dataclass(frozen=True)
class Added:
    folder: Path
    loaded: Loaded | None = None
    """None if the compendium has other `problems`, or the book was there already just as it is."""
    problems: tuple[Problem, ...] = ()
    comparison: Comparison | None = None
    kept: Path | None = None
    """Where the copy that was replaced is now."""
    unchanged: bool = False


class UpdateRefused(ContentError):
    """The compendium would not build with the book, so it has been left as it was."""


def add_book(source: str, content: Path, *, replace: bool) -> Added:
    if not is_compendium(content):
        raise OutputError(f"there is no compendium.yml in {content}", "start one with `rulebinder new`")
    book, door = other_book(source, content), Folder(content, Problems())
    there = door.find(content, book.id)
    if there and not door.find_yaml(there, "book"):
        raise OutputError(f"{there} already exists, and is not a book", "move it out of the way")
    if there and not replace:
        raise OutputError(f"{there} already exists", "to update it, add --replace")
    folder = there or content / book.id
    if there and dict(files_under(there, there)) == book.files:
        return Added(folder, unchanged=True)
    before, known = _attempt(content) if there else (None, ())
    snapshot = before.history.now if before else None
    with _swapped(folder, book.files) as kept:
        loaded, problems = _attempt(content)
        # A new book can break no other, and the faults of a layer that was waiting for it are the layer's.
        own = (
            each for each in problems if there or Path(each.place.file).is_relative_to(door.name_of(folder))
        )
        if any(not each.warning and each not in known for each in own):
            raise UpdateRefused(problems)
    if not (loaded and snapshot):
        return Added(folder, loaded, problems, kept=kept)
    comparison, hidden = loaded.history.after_update(snapshot)
    told = {each.place for each in problems}
    return Added(
        folder, loaded, (*problems, *(each for each in hidden if each.place not in told)), comparison, kept
    )


def _attempt(content: Path) -> tuple[Loaded | None, tuple[Problem, ...]]:
    try:
        loaded = load(content)
    except ContentError as error:
        return None, error.problems
    return loaded, loaded.warnings


@contextmanager
def _swapped(folder: Path, files: Mapping[str, bytes]) -> Iterator[Path | None]:
    """Put the files in the folder's place, and undo that if the block fails.

    The old folder is kept, since its owner may have edited it, and is given to the block.
    """
    work = folder.with_name(f".adding-{token_hex(4)}")
    kept = _free_name(folder) if folder.exists() else None
    with ExitStack() as tidy, ExitStack() as undo:
        tidy.callback(shutil.rmtree, work, ignore_errors=True)
        write_files(files, work)
        if kept:
            if not kept.parent.exists():
                undo.callback(shutil.rmtree, kept.parent, ignore_errors=True)
                write_files({".gitignore": b"*\n"}, kept.parent)
            folder.rename(kept)
            undo.callback(kept.rename, folder)
        work.rename(folder)
        undo.callback(folder.rename, work)
        yield kept
        undo.pop_all()


def _free_name(folder: Path) -> Path:
    names = (folder.parent / REPLACED / f"{folder.name}-{number}" for number in count(1))
    return next(path for path in names if not path.exists())
