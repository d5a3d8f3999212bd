"""Files and folders → the files of a book, which are yet to be checked."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from rulebinder.hints import quoted
from rulebinder.importer.battlescribe import SUFFIXES, battlescribe_book, read_data_file
from rulebinder.importer.document import Document, Weight
from rulebinder.importer.document.blocks import Divider
from rulebinder.importer.formats.files import read_document
from rulebinder.importer.outline.chapters import outline
from rulebinder.importer.sites import PageNode, SiteFolder, page_tree, site_at
from rulebinder.importer.writing.attachments import Attachments
from rulebinder.importer.writing.book import Conversion, book_of
from rulebinder.model import ContentError, Place, Problem

Progress = Callable[[str], object]
_Read = TypeVar("_Read")


def convert(paths: Sequence[Path], book: str, scratch: Path, progress: Progress) -> Conversion:
    """A path that is named twice is read once."""
    paths = list({path.absolute(): path for path in paths}.values())
    sites = {path: site_at(path) for path in paths if path.is_dir()}
    named = (file for path in paths for file in (sites[path].files if path in sites else [path]))
    if data := [file for file in named if file.suffix.lower() in SUFFIXES]:
        for other in (path for path in paths if path not in sites and path not in data):
            cause = "this cannot go into one book with BattleScribe files"
            raise Document(other).refusal(cause, "import it as another --book")
        return _from_battlescribe(data, sites, progress)
    folders = {
        file: path if path in sites else None
        for path in paths
        for file in (sites[path].pages if path in sites else [path])
    }
    every = _read_each(folders, lambda file: read_document(file, folders[file]), progress)
    read = {path: [each for each in every if (each.folder or each.path) == path] for path in paths}
    pages = [_page(path, sites.get(path), own) for path, own in read.items() if own or path in sites]
    documents = [document for own in read.values() for document in own]
    if not any(_has_text(each) for page in pages for each in page.documents()):
        kinds = {str(path): "folder" if path in sites else "file" for path in paths}
        raise ContentError(
            Problem(Place(n), f"there is no text in this {kind} to import") for n, kind in kinds.items()
        )
    progress("Writing the book")
    plan = outline(pages[0] if len(paths) == len(sites) == 1 else PageNode("", children=pages), book)
    attachments = Attachments({folder: site.files for folder, site in sites.items()}, scratch)
    return book_of(plan, documents, attachments)


def _from_battlescribe(data: list[Path], sites: dict[Path, SiteFolder], progress: Progress) -> Conversion:
    files = _read_each(dict.fromkeys(data), read_data_file, progress)
    progress("Writing the book")
    made = battlescribe_book(files)
    made.documents.extend(
        _passed_over(page, "BattleScribe's files") for site in sites.values() for page in site.pages
    )
    return made


def _read_each(files: Iterable[Path], read: Callable[[Path], _Read], progress: Progress) -> list[_Read]:
    """Every file that cannot be read is reported at once."""
    results, problems = [], list[Problem]()
    for file in files:
        progress(f"Reading {file.name}")
        try:
            results.append(read(file))
        except ContentError as error:
            problems += error.problems
    if problems:
        raise ContentError(problems)
    return results


def _passed_over(path: Path, wanted: str) -> Document:
    document = Document(path)
    document.warn(1, f"{quoted(path.name)} is not one of {wanted}, so it is left out", weight=Weight.LAYOUT)
    return document


def _page(path: Path, site: SiteFolder | None, documents: list[Document]) -> PageNode:
    if site is None:
        (document,) = documents
        if document.is_published is False:
            document.warn(1, "this is marked as a draft or as private, and was imported since you named it")
        if not _has_text(document):
            document.warn(1, "there is no text in this file")
        return PageNode(path.stem, document)
    for draft in (document for document in documents if document.is_published is False):
        draft.source, draft.unplaced, draft.findings = [], [], []
        cause = f"{quoted(draft.path.name)} is marked as a draft or as private, so it is left out"
        draft.warn(1, cause, "to import it, take that mark out of its front matter", Weight.HIDDEN)
    pages = [document for document in documents if document.is_published is not False]
    if any(page.is_published for page in pages):
        for page in (page for page in pages if not page.is_published):
            cause = (
                f"{quoted(page.path.name)} was imported, though only other notes are marked for publishing"
            )
            page.warn(1, cause, "to leave it out, put `publish: false` in its front matter")
    documents += [_passed_over(other, "the site's pages") for other in site.passed_over]
    return page_tree(site, pages)


def _has_text(document: Document) -> bool:
    return not all(isinstance(block, Divider) for block in document.blocks)
