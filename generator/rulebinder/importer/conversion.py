"""Files and folders → the files of a book, which are yet to be checked."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from rulebinder.importer.document import Document, Weight, excerpt
from rulebinder.importer.document.blocks import Divider
from rulebinder.importer.formats.files import read_document
from rulebinder.importer.outline.chapters import outline
from rulebinder.importer.sites import Page, Site, page_tree, site_at
from rulebinder.importer.writing.attachments import Attachments
from rulebinder.importer.writing.book import book_files
from rulebinder.model import ContentError, Place, Problem

Progress = Callable[[str], object]


@dataclass(frozen=True, slots=True)
class Conversion:
    title: str
    files: dict[str, bytes]
    """By their names in the book's folder."""
    documents: list[Document]
    entries: dict[Document, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The ids of the rules and loose rulings that each document went into."""
    titles: dict[Document, set[str]] = field(default_factory=lambda: defaultdict(set))
    """Those of its chapters, and of the book."""


def convert(paths: Sequence[Path], book: str, scratch: Path, progress: Progress) -> Conversion:
    """A path that is named twice is read once."""
    paths = list({path.absolute(): path for path in paths}.values())
    sites = {path: site_at(path) for path in paths if path.is_dir()}
    read = _read_all(paths, sites, progress)
    documents = [document for own in read.values() for document in own]
    pages = [_page(path, sites.get(path), own) for path, own in read.items()]
    if not any(_has_text(each) for page in pages for each in page.documents()):
        raise ContentError(
            Problem(
                Place(str(path)),
                f"there is no text in this {'folder' if path in sites else 'file'} to import",
            )
            for path in paths
        )
    progress("Writing the book")
    plan = outline(pages[0] if len(paths) == len(sites) == 1 else Page("", children=pages), book)
    attachments = Attachments({folder: site.files for folder, site in sites.items()}, scratch)
    made = Conversion(plan.title, book_files(plan, documents, attachments), documents)
    for chapter in plan.chapters:
        for rule in chapter.rules:
            entries = rule.questions if rule is chapter.questions else [rule]
            made.entries[rule.document] += [entry.id for entry in entries]
            made.titles[rule.document] |= {chapter.title, plan.title}
    return made


def _read_all(paths: list[Path], sites: dict[Path, Site], progress: Progress) -> dict[Path, list[Document]]:
    """The documents of each path. Every file that cannot be read is reported at once."""
    read: dict[Path, list[Document]] = {path: [] for path in paths}
    problems = list[Problem]()
    for path in paths:
        for file in sites[path].pages if path in sites else [path]:
            progress(f"Reading {file.name}")
            try:
                read[path].append(read_document(file, path if path in sites else None))
            except ContentError as error:
                problems += error.problems
    if problems:
        raise ContentError(problems)
    return read


def _page(path: Path, site: Site | None, documents: list[Document]) -> Page:
    if site is None:
        (document,) = documents
        if document.is_draft:
            document.warn(1, "this is marked as a draft or as private, and was imported since you named it")
        if not _has_text(document):
            document.warn(1, "there is no text in this file")
        return Page(path.stem, document)
    for draft in (document for document in documents if document.is_draft):
        draft.source, draft.unplaced, draft.findings = [], [], []
        cause = f"{excerpt(draft.path.name)} is marked as a draft or as private, so it is left out"
        draft.warn(1, cause, "to import it, take that mark out of its front matter", Weight.HIDDEN)
    pages = [document for document in documents if not document.is_draft]
    for other in site.passed_over:
        documents.append(Document(other, path))
        cause = f"{excerpt(other.name)} is not one of the site's pages, so it is left out"
        documents[-1].warn(1, cause, "to import it too, name it after the folder", Weight.LAYOUT)
    return page_tree(site, pages)


def _has_text(document: Document) -> bool:
    return not all(isinstance(block, Divider) for block in document.blocks)
