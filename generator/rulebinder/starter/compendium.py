"""Starts a compendium: an example book, and all that it takes to edit and publish it."""

import os
from collections.abc import Sequence
from pathlib import Path

from rulebinder._shipped import SHIPPED
from rulebinder.hints import did_you_mean
from rulebinder.model import OutputError
from rulebinder.reader import is_compendium
from rulebinder.starter.folders import files_under, write_files
from rulebinder.starter.own_wheel import own_wheel
from rulebinder.starter.schemas import schema_files, with_schema_comments

_STARTER = Path(__file__).parent / "files"
BUNDLED = SHIPPED / "content"
_EXAMPLE = ("compendium.yml", "house-rules")


def bundled_books() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob("*/book.yml"))


def bundled_books_hint(typed: str) -> str:
    known = bundled_books()
    return "\n".join(filter(None, [did_you_mean(typed, known), f"the bundled books are {', '.join(known)}"]))


def start_compendium(folder: Path, books: Sequence[str] = ()) -> None:
    """`books` are bundled ones to copy. The folder may hold other things, but none that would be replaced."""
    for book in books:
        if book.lower() not in bundled_books():
            raise OutputError(f'there is no bundled book "{book}"', bundled_books_hint(book))
    sources = [*(_STARTER / name for name in _EXAMPLE), *(BUNDLED / book.lower() for book in books)]
    files = with_schema_comments(
        {name: data for path in sources for name, data in files_under(path, path.parent)}
    )
    files |= schema_files()
    # These are kept without their dots, so that they take no effect where Rulebinder itself is kept.
    for name in ("gitignore", "github"):
        files |= {f".{name}": data for name, data in files_under(_STARTER / name, _STARTER)}
    wheel, data = own_wheel()
    files[f".github/{wheel}"] = data
    _refuse_to_overwrite(folder, list(files), [path.name for path in sources])
    write_files(files, folder)


def _refuse_to_overwrite(folder: Path, files: list[str], books: list[str]) -> None:
    if is_compendium(folder):
        raise OutputError(f"{folder} already holds a compendium", "name a new folder")
    parents = {
        parent for name in files for parent in (folder / name).parents if parent.is_relative_to(folder)
    }
    in_the_way = [path for path in sorted(parents) if os.path.lexists(path) and not path.is_dir()]
    in_the_way += [folder / name for name in (*books, *files) if os.path.lexists(folder / name)]
    if in_the_way:
        raise OutputError(f"{in_the_way[0]} already exists", "name a new folder, or move that out of the way")
