"""A compendium's files, each checked against the schema but not yet against the others."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from rulebinder.model import FORMAT, ContentError, Place, Problem, did_you_mean, is_id, slug
from rulebinder.reader.decoding import Undecodable, decode
from rulebinder.reader.folder import Folder
from rulebinder.reader.memo import Memo
from rulebinder.reader.nodes import Keys, Node, Problems, Scalar, quoted
from rulebinder.reader.schema import WrittenBook, WrittenChapter, WrittenCompendium
from rulebinder.reader.shapes import Written
from rulebinder.reader.yaml_tree import parse_yaml

MAX_BYTES = 4_000_000

_W = TypeVar("_W", bound=Written)


class Parsed(NamedTuple):
    written: Written | None
    problems: Problems
    lost_ids: tuple[str, ...] = ()


@dataclass
class BookFiles:
    id: str
    folder: Path
    place: Place
    written: WrittenBook | None = None
    chapters: dict[str, WrittenChapter] = field(default_factory=dict)
    lost_ids: set[str] = field(default_factory=set)
    """Ids that seem to be in a file too broken to read. A link to one is not also called dead."""


class Files:
    def __init__(self, folder: Folder, memo: Memo[Parsed], problems: Problems) -> None:
        self._folder, self._memo, self._problems = folder, memo, problems

    def compendium(self) -> tuple[WrittenCompendium | None, Place]:
        root = self._folder.root
        path = self._folder.find_yaml(root, "compendium")
        if path is None:
            place = Place(self._folder.name_of(root / "compendium.yml"))
            hint = "name the folder that holds it, or start one with `rulebinder new`"
            raise ContentError([Problem(place, "there is no such file", hint)])
        return self._read(path, WrittenCompendium, set()), Place(self._folder.name_of(path))

    def books(self) -> list[BookFiles]:
        books: dict[str, BookFiles] = {}
        for folder in self._folder.listing(self._folder.root):
            if path := self._folder.find_yaml(folder, "book"):
                book = BookFiles(slug(folder.name), folder, Place(self._folder.name_of(path)))
                if book.id in books or not is_id(folder.name.lower()):
                    cause = f"a book's folder is its id, and {quoted(folder.name)} is no id or is taken"
                    self._problems.add(book.place, cause, f'rename it, perhaps to "{book.id or "my-book"}"')
                book.written = self._read(path, WrittenBook, book.lost_ids)
                self._read_chapters(book, path)
                books.setdefault(book.id, book)
        return list(books.values())

    def _read_chapters(self, book: BookFiles, own_file: Path) -> None:
        unlisted = {path: None for path in self._folder.yaml_files(book.folder) if path != own_file}
        for name in book.written.chapters if book.written else ():
            stem = re.sub(r"(?i)\.ya?ml$", "", name)
            path = self._folder.find_yaml(book.folder, stem)
            chapter_id = slug(stem) or f"chapter-{len(book.chapters) + 1}"
            if path is None or path == own_file:
                hint = did_you_mean(stem, (path.stem for path in unlisted)) or "create it beside this file"
                self._problems.add(name, f"there is no chapter file {quoted(stem + '.yml')}", hint)
            elif path not in unlisted or chapter_id in book.chapters:
                self._problems.add(name, f"the chapter {quoted(chapter_id)} is listed twice", "remove one")
            else:
                del unlisted[path]
                if chapter := self._read(path, WrittenChapter, book.lost_ids):
                    book.chapters[chapter_id] = chapter
        for path in unlisted:
            if book.written:
                place, hint = (
                    Place(self._folder.name_of(path)),
                    f'add "{path.stem}" to "chapters" in book.yml',
                )
                self._problems.add(place, "this file is left out, as no book lists it", hint, warning=True)
            elif chapter := self._read(path, WrittenChapter, book.lost_ids):
                book.chapters[slug(path.stem)] = chapter

    def _read(self, path: Path, schema: type[_W], lost_ids: set[str]) -> _W | None:
        data, name = self._folder.read(path, MAX_BYTES), self._folder.name_of(path)
        if data is None:
            return None
        parsed = self._memo.get((name, data), lambda: _parse(name, data, schema))
        self._problems.extend(parsed.problems)
        lost_ids.update(parsed.lost_ids)
        return parsed.written if isinstance(parsed.written, schema) else None


def _parse(name: str, data: bytes, schema: type[Written]) -> Parsed:
    problems = Problems()
    try:
        text = decode(data)
    except Undecodable as error:
        problems.add(Place(name, error.line), str(error), "save the file as UTF-8")
        return Parsed(None, problems)
    tree = parse_yaml(name, text, problems)
    if tree is None:
        return Parsed(None, problems, tuple(re.findall(r"\bid: *([a-z0-9-]+)", text)))
    if schema is WrittenCompendium:
        _check_format(tree)
    return Parsed(schema.model_validate(tree, context=problems), problems)


def _check_format(tree: Node) -> None:
    """Stop at once at another format, whose keys would all seem to be mistakes."""
    for key, number in tree.items() if isinstance(tree, Keys) else ():
        if key.lower() == "format" and isinstance(number, Scalar) and number not in ("", str(FORMAT)):
            cause = f"this Rulebinder reads format {FORMAT}, not {quoted(number)}"
            raise ContentError(
                [Problem(number.place, cause, f'upgrade Rulebinder, or write "format: {FORMAT}"')]
            )
