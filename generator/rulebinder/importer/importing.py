"""Imports files as a book, whole or not at all."""

import gc
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.importer.conversion import convert
from rulebinder.importer.document import Document, Finding, Weight
from rulebinder.importer.document.spans import legible
from rulebinder.importer.lost_words import report_lost_words
from rulebinder.importer.outline.ids import id_for
from rulebinder.importer.report import REPORT_FILE, by_kind, summary, whole_report
from rulebinder.importer.writing.prose import title_text
from rulebinder.model import FORMAT, Book, ContentError, OutputError, Place, Problem, is_id, is_reserved
from rulebinder.reader import is_compendium, read_compendium
from rulebinder.starter import SCHEMAS, all_or_none, schema_files, with_schema_comments, write_files
from rulebinder.starter.yaml_text import comment_text, yaml_text

_OTHER_FOLDERS = (SCHEMAS, "editions", "fonts", "site")
_MOST_COMMENTS = 2_000_000


@dataclass(frozen=True, slots=True)
class Imported:
    book: Book
    report: list[Problem]
    """The first finding of each kind, the serious first. One that is no warning says what was inferred."""
    whole_report: Path | None
    """The file that lists them all, if there are more."""


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Parsing makes millions of objects, and seeking garbage among them would take a third of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_collecting_seldom()
def import_book(
    paths: Sequence[Path],
    content: Path,
    book: str,
    *,
    replacing: bool = False,
    progress: Callable[[str], object] = lambda stage: None,
) -> Imported:
    """Raises `OutputError` if the book has nowhere to go, and `ContentError` for an unreadable file."""
    folder = _folder_for(content, book, replacing)
    is_new = not is_compendium(content)
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        made = convert(paths, book, scratch, progress)
        files = {f"{book}/{name}": data for name, data in made.files.items()}
        files["compendium.yml"] = yaml_text({"format": FORMAT, "title": title_text(made.title)}).encode()
        if is_new or (content / SCHEMAS).is_dir():
            files = with_schema_comments(files)
        write_files(files, scratch / "content")
        progress("Checking the book")
        model, doubts = _checked(scratch / "content", content, made.documents[0])
    report_lost_words(made, model)

    own = {name.partition("/")[2]: data for name, data in files.items() if "/" in name}
    own |= _set_aside(made.documents, own["book.yml"])
    findings = [finding for document in made.documents for finding in document.findings]
    kinds = by_kind([*findings, *(Finding(Weight.DOUBT, doubt) for doubt in doubts)])
    if any(len(kind) > 1 for kind in kinds):
        own[REPORT_FILE] = whole_report(kinds).encode(errors="replace")
    beside = {**schema_files(), "compendium.yml": files["compendium.yml"]} if is_new else {}
    with all_or_none({n: data for n, data in beside.items() if not os.path.lexists(content / n)}, content):
        _put_in_place(own, folder)
    return Imported(model, summary(kinds), folder / REPORT_FILE if REPORT_FILE in own else None)


def _set_aside(documents: list[Document], book_file: bytes) -> dict[str, bytes]:
    """Comments at the end of book.yml, unless they would take it near the limit of its size."""
    unplaced = [legible(text) for document in documents for text in document.unplaced]
    comments = comment_text(["These words were imported, but are in no rule:", *unplaced]).encode()
    if len(comments) > _MOST_COMMENTS:
        note = b"\n# The words that are in no rule are many, so they are in set-aside.txt.\n"
        return {"book.yml": book_file + note, "set-aside.txt": comments}
    return {"book.yml": book_file + b"\n" + comments} if unplaced else {}


def _folder_for(content: Path, book: str, replacing: bool) -> Path:
    if not is_id(book):
        hint = f"try --book {id_for(book) or 'house-rules'}"
        raise OutputError(f'"{book}" is not an id: use lower-case letters, digits and single hyphens', hint)
    if book in _OTHER_FOLDERS or is_reserved(book):
        raise OutputError(f'the name "{book}" is kept for another use', f"try --book {book}-rules")
    if content.exists() and not content.is_dir():
        raise OutputError(f"{content} is a file", "give --into a folder")
    existing = sorted(content.iterdir()) if content.exists() else []
    folder = next((path for path in existing if path.name.lower() == book), content / book)
    if folder.is_symlink() or folder.is_file():
        raise OutputError(f"{folder} exists, and is not a folder of its own", "choose another --book")
    if folder.exists() and any(folder.iterdir()) and not replacing:
        hint = "choose another --book, or add --replace to overwrite it and lose its edits"
        raise OutputError(f"{folder} already exists", hint)
    return folder


def _checked(scratch: Path, content: Path, source: Document) -> tuple[Book, list[Problem]]:
    """The book as the reader sees it, and its warnings, located where the files will be."""

    def moved(place: Place) -> Place:
        return Place(str(content / Path(place.file).absolute().relative_to(scratch.absolute())), place.line)

    try:
        compendium, warnings = read_compendium(scratch)
    except ContentError as error:
        hint = "divide it with more headings, or into smaller files"
        causes = (
            f"this would not make a sound {Path(p.place.file).name}: {p.cause}"
            for p in error.problems
            if not p.warning
        )
        raise ContentError(Problem(source.place(1), cause, hint) for cause in causes) from error
    return compendium.books[0], [replace(warning, place=moved(warning.place)) for warning in warnings]


def _put_in_place(files: dict[str, bytes], folder: Path) -> None:
    """The new folder is finished before the old is moved. It keeps the old one's files, other than YAML."""

    def superseded(parent: str, names: list[str]) -> list[str]:
        at_top = Path(parent) == folder
        return [
            n
            for n in names
            if at_top and (n.lower() in files or n.lower().endswith((".yml", ".yaml", REPORT_FILE)))
        ]

    with TemporaryDirectory(prefix=".import-", dir=folder.parent) as temporary:
        new, old = Path(temporary, "new"), Path(temporary, "old")
        if folder.exists():
            shutil.copytree(folder, new, symlinks=True, ignore=superseded)
        write_files(files, new)
        try:
            if folder.exists():
                folder.rename(old)
            new.rename(folder)
        finally:
            if old.exists() and not folder.exists():
                old.rename(folder)
