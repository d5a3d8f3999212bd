"""The files of a book that is to be copied in: a bundled one, or another club's."""

import json
from pathlib import Path
from textwrap import indent
from typing import Any, NamedTuple

import yaml

from rulebinder.decoding import decode
from rulebinder.hints import listing
from rulebinder.model import ContentError, OutputError, slug
from rulebinder.reader import Folder, own_keys
from rulebinder.starter.compendium import BUNDLED, bundled_books, bundled_books_hint
from rulebinder.starter.folders import files_under
from rulebinder.starter.schemas import SCHEMAS, with_schema_comments
from rulebinder.starter.yaml_text import yaml_text

MAX_BYTES = 100_000_000


class OtherBook(NamedTuple):
    id: str
    files: dict[str, bytes]
    """By their paths from the book's folder."""


def other_book(source: str, content: Path) -> OtherBook:
    """A bundled book's name means that book, even beside a folder of the same name."""
    if source.lower() in bundled_books():
        files = dict(files_under(BUNDLED / source.lower(), BUNDLED))
        files = with_schema_comments(files) if (content / SCHEMAS).is_dir() else files
        return OtherBook(source.lower(), {name.partition("/")[2]: data for name, data in files.items()})
    folder = Path(source).resolve()
    folder = folder.parent if folder.is_file() and folder.stem.lower() == "book" else folder
    door = Folder(folder)
    if (own_file := door.find_yaml(folder, "book")) is None:
        raise _no_book(source, [each for each in door.listing(folder) if door.find_yaml(each, "book")])
    if content.resolve().is_relative_to(folder) or folder.parent == content.resolve():
        raise OutputError(
            f"{source} is already in this compendium", "name the folder that its keeper sent you"
        )
    paths = (path for path in sorted(folder.rglob("*")) if not path.is_dir() or path.is_symlink())
    visible = (
        path for path in paths if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
    files = {path.relative_to(folder).as_posix(): door.read(path, MAX_BYTES) or b"" for path in visible}
    if door.problems:
        raise ContentError(door.problems)
    files[own_file.name] = _with_its_setting(files[own_file.name], folder, content)
    return OtherBook(slug(folder.name) or "book", files)


def _no_book(source: str, inside: list[Path]) -> OutputError:
    if inside:
        names = listing(str(Path(source) / each.name) for each in inside)
        return OutputError(f"{source} is not one book's folder", f"name {names}")
    cause = f'"{source}" is no bundled book, and no folder with a book.yml'
    return OutputError(cause, bundled_books_hint(source))


def _with_its_setting(book_file: bytes, folder: Path, content: Path) -> bytes:
    """Its book.yml, with the credit and the language that it had only from its own compendium."""
    book, theirs = own_keys(folder, "book"), own_keys(folder.parent, "compendium")
    if not (book and theirs):
        return book_file
    address = f"<{theirs['url']}>" if theirs.get("url") else ""
    added = {"credit": " ".join(filter(None, (theirs.get("title"), address)))}
    language, ours = theirs.get("language", "en"), own_keys(content, "compendium").get("language", "en")
    if language != ours and not ("extends" in book or "translates" in book):
        added["language"] = language
    added = {key: value for key, value in added.items() if value and key not in book}
    return _with_keys(decode(book_file), added).encode() if added else book_file


def _with_keys(text: str, keys: dict[str, str]) -> str:
    """Beside its own, which may be indented or in braces."""
    try:
        own: Any = yaml.compose(text, yaml.BaseLoader)
    except yaml.YAMLError:  # The reader will say what is wrong.
        return text
    start, end = own.start_mark, own.end_mark.index
    if own.flow_style:
        return f"{text[: start.index]}{json.dumps(keys, ensure_ascii=False)[:-1]}, {text[start.index + 1 :]}"
    return f"{text[:end].rstrip()}\n{indent(yaml_text(keys), ' ' * start.column)}{text[end:]}"
