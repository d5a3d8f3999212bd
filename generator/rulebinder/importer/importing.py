"""Imports files as a book, whole or not at all."""

import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.importer.document.blocks import Divider, Document
from rulebinder.importer.formats.files import read_document
from rulebinder.importer.outline.chapters import id_for, outline
from rulebinder.importer.writing.book import book_files
from rulebinder.importer.writing.prose import title_text
from rulebinder.importer.writing.yaml_text import yaml_text
from rulebinder.model import FORMAT, Book, ContentError, OutputError, Place, Problem, in_order, is_id
from rulebinder.reader import is_compendium, read_compendium
from rulebinder.starter import SCHEMAS, all_or_none, schema_files, with_schema_comments, write_files

_OTHER_SCHEMASS = (SCHEMAS, "editions", "fonts", "site")


@dataclass(frozen=True, slots=True)
class Imported:
    book: Book
    notes: tuple[Problem, ...]
    """What was inferred."""
    warnings: tuple[Problem, ...]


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
    documents = _read_all(paths, progress)
    progress("Writing the book")
    plan = outline(documents, book)
    is_new = not is_compendium(content)
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        files = {f"{book}/{name}": data for name, data in book_files(plan, documents, scratch).items()}
        files["compendium.yml"] = yaml_text({"format": FORMAT, "title": title_text(plan.title)}).encode()
        if is_new or (content / SCHEMAS).is_dir():
            files = with_schema_comments(files)
        write_files(files, scratch / "content")
        progress("Checking the book")
        model, doubts = _checked(scratch / "content", content, documents[0])
    own = {name.partition("/")[2]: data for name, data in files.items() if "/" in name}
    beside = {**schema_files(), "compendium.yml": files["compendium.yml"]} if is_new else {}
    with all_or_none({n: data for n, data in beside.items() if not os.path.lexists(content / n)}, content):
        _put_in_place(own, folder)
    notes = in_order(note for document in documents for note in document.notes)
    return Imported(model, notes, in_order([*(w for d in documents for w in d.warnings), *doubts]))


def _folder_for(content: Path, book: str, replacing: bool) -> Path:
    if not is_id(book):
        hint = f"try --book {id_for(book) or 'house-rules'}"
        raise OutputError(f'"{book}" is not an id: use lower-case letters, digits and single hyphens', hint)
    if book in _OTHER_SCHEMASS:
        raise OutputError(
            f'a compendium keeps the folder "{book}" for another use', f"try --book {book}-rules"
        )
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


def _read_all(paths: Sequence[Path], progress: Callable[[str], object]) -> list[Document]:
    """A file that is named twice is read once. An empty one is a fault only if all are."""
    documents, problems = [], list[Problem]()
    for path in {path.absolute(): path for path in paths}.values():
        progress(f"Reading {path.name}")
        try:
            documents.append(read_document(path))
        except ContentError as error:
            problems += error.problems
    empty = [document for document in documents if all(isinstance(b, Divider) for b in document.blocks)]
    if len(empty) == len(paths):
        problems += [
            Problem(document.place(1), "there is no text in this file to import") for document in empty
        ]
    if problems:
        raise ContentError(problems)
    for document in empty:
        document.warn(1, "there is no text in this file, so its rule is empty")
    return documents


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
        return [n for n in names if at_top and (n.lower() in files or n.lower().endswith((".yml", ".yaml")))]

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
