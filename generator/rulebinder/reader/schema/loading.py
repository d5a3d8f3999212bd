"""A compendium's files, each checked against the schema but not yet against the others."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from rulebinder.decoding import Undecodable, decode
from rulebinder.hints import quoted
from rulebinder.model import FORMAT, ContentError, Place, Problem, is_id, slug
from rulebinder.reader.files.folder import Folder
from rulebinder.reader.memo import Memo
from rulebinder.reader.nodes import BLANK, Keys, Node, Problems, Scalar
from rulebinder.reader.schema.edits import Edit
from rulebinder.reader.schema.keys import WrittenBook, WrittenChapter, WrittenCompendium, WrittenEntry
from rulebinder.reader.schema.shapes import Written, headed_words, warn_if_reserved
from rulebinder.reader.yaml.recovery import parse_yaml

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
    groups: dict[str, Scalar] = field(default_factory=dict)
    """The heading that each chapter is listed under, or a blank."""
    lost_ids: set[str] = field(default_factory=set)
    """Ids that seem to be in a file with faults. If one could not be read, no link to it is called dead."""
    files: set[str] = field(default_factory=set)
    """Its own, as messages name them."""
    unread: bool = False
    """It lies on a book that could not be had."""
    bases: tuple["BookFiles", ...] = ()
    """The books under it, the nearest first. What follows is empty without them."""
    inherited: frozenset[str] = frozenset()
    edits: dict[str, Edit] = field(default_factory=dict)
    given: dict[str, WrittenEntry] = field(default_factory=dict)
    """What each of its changes gives."""
    dropped: dict[str, Edit] = field(default_factory=dict)
    """With their parts, and with what the books under it drop."""
    renamed: dict[str, str] = field(default_factory=dict)
    """The present id of each inherited entry that has had another."""

    @property
    def is_translation(self) -> bool:
        return bool(self.written and self.written.translates)


class Files:
    def __init__(self, folder: Folder, memo: Memo[Parsed]) -> None:
        self._folder, self._memo, self._problems = folder, memo, folder.problems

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
                warn_if_reserved(book.id, book.place, self._problems)
                book.files.update(map(self._folder.name_of, self._folder.yaml_files(folder)))
                since = len(self._problems)
                book.written = self._read(path, WrittenBook, book.lost_ids)
                self._read_chapters(book, path, since)
                books.setdefault(book.id, book)
        return list(books.values())

    def _read_chapters(self, book: BookFiles, own_file: Path, since: int) -> None:
        """`since` is the number of problems that there were before its own file was read."""
        unlisted = {path: None for path in self._folder.yaml_files(book.folder) if path != own_file}
        runs = headed_words(book.written.chapters if book.written else BLANK, self._problems)
        groups = {self._take(name, book, unlisted): heading for heading, names in runs for name in names}
        listed = list(groups)
        # If the list of chapters is in doubt, every file is read, so that no link into one is called dead.
        if None in listed or (not listed and self._problems.has_errors(since)):
            listed += unlisted
        for path in filter(None, listed):
            unlisted.pop(path, None)
            chapter_id = slug(path.stem) or f"chapter-{len(book.chapters) + 1}"
            warn_if_reserved(chapter_id, Place(self._folder.name_of(path)), self._problems)
            if chapter_id in book.chapters:
                cause = f"another chapter's file also gives the address {quoted(chapter_id)}"
                self._problems.add(Place(self._folder.name_of(path)), cause, "rename one of them")
            elif chapter := self._read(path, WrittenChapter, book.lost_ids):
                book.chapters[chapter_id], book.groups[chapter_id] = chapter, groups.get(path, BLANK)
        for path in unlisted:
            place, hint = Place(self._folder.name_of(path)), f'add "{path.stem}" to "chapters" in book.yml'
            self._problems.add(place, "this file is left out, as no book lists it", hint, warning=True)

    def _take(self, name: Scalar, book: BookFiles, unlisted: dict[Path, None]) -> Path | None:
        """The file of a listed chapter, which is then no longer `unlisted`."""
        stem = re.sub(r"(?i)\.ya?ml$", "", name)
        path = self._folder.find_yaml(book.folder, stem)
        if path in unlisted:
            del unlisted[path]
            return path
        if path is None or stem.lower() == "book":
            hint = self._problems.did_you_mean(stem, (each.stem for each in unlisted))
            cause = f"there is no chapter file {quoted(stem + '.yml')}"
            is_layer = book.written and (book.written.extends or book.written.translates)
            inherited = "; inherited chapters are not listed here" if is_layer else ""
            self._problems.add(name, cause, hint or f"create it beside this file{inherited}")
        else:
            self._problems.add(name, f"the chapter {quoted(stem)} is listed twice", "remove one")
        return None

    def _read(self, path: Path, schema: type[_W], lost_ids: set[str]) -> _W | None:
        data, name = self._folder.read(path, MAX_BYTES), self._folder.name_of(path)
        if data is None:
            return None
        parsed = self._memo.get((name, data), lambda: _parse(name, data, schema))
        self._problems.extend(parsed.problems)
        lost_ids.update(parsed.lost_ids)
        return parsed.written if isinstance(parsed.written, schema) else None


def read_yaml(folder: Folder, path: Path) -> Node | None:
    """A file that has no schema. None once the reason has been reported."""
    data, name = folder.read(path, MAX_BYTES), folder.name_of(path)
    text = None if data is None else _decoded(name, data, folder.problems)
    return None if text is None else parse_yaml(name, text, folder.problems)


def own_keys(folder: Path, stem: str) -> dict[str, str]:
    """The plain keys of a folder's book.yml or compendium.yml, unchecked. Empty if it has no such file."""
    door = Folder(folder)
    path = door.find_yaml(folder, stem)
    tree = read_yaml(door, path) if path else None
    if door.problems.has_errors():
        raise ContentError(door.problems)
    pairs = tree.items() if isinstance(tree, Keys) else ()
    return {key.lower(): str(each) for key, each in pairs if isinstance(each, Scalar)}


def _decoded(name: str, data: bytes, problems: Problems) -> str | None:
    try:
        return decode(data)
    except Undecodable as error:
        problems.add(Place(name, error.line), str(error), error.hint)
        return None


def _parse(name: str, data: bytes, schema: type[Written]) -> Parsed:
    problems = Problems()
    if (text := _decoded(name, data, problems)) is None:
        return Parsed(None, problems, _ids_in(data.decode(errors="replace")))
    tree = parse_yaml(name, text, problems)
    if tree is not None and schema is WrittenCompendium:
        _check_format(tree)
    written = None if tree is None else schema.model_validate(tree, context=problems)
    return Parsed(written, problems, _ids_in(text) if problems.has_errors() else ())


def _ids_in(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"""\bid\b:? *["']?([\w-]+)""", text.lower()))


def _check_format(tree: Node) -> None:
    """Stop at once at another format, whose keys would all seem to be mistakes."""
    for key, number in tree.items() if isinstance(tree, Keys) else ():
        if key.lower() == "format" and isinstance(number, Scalar) and number not in ("", str(FORMAT)):
            cause = f"this Rulebinder reads format {FORMAT}, not {quoted(number)}"
            hint = f'upgrade Rulebinder, or write "format: {FORMAT}"'
            raise ContentError([Problem(number.place, cause, hint)])
