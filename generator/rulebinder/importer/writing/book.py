"""An outline → the files of a book."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from rulebinder.importer.document import Document
from rulebinder.importer.document.spans import Span
from rulebinder.importer.outline.chapters import Outline
from rulebinder.importer.writing.attachments import Attachments
from rulebinder.importer.writing.links import Links
from rulebinder.importer.writing.prose import line_text, title_text
from rulebinder.importer.writing.rules import RuleWriter
from rulebinder.importer.writing.targets import Targets
from rulebinder.starter.yaml_text import chapter_text, yaml_text


@dataclass(frozen=True, slots=True)
class Conversion:
    """A book that is yet to be checked."""

    title: str
    files: dict[str, bytes]
    """By their names in the book's folder."""
    documents: list[Document]
    entries: dict[Document, list[str]] = field(default_factory=lambda: defaultdict(list))
    """The ids of the rules and loose rulings that each document went into."""
    titles: dict[Document, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Those of its chapters."""


def book_files(outline: Outline, documents: list[Document], attachments: Attachments) -> dict[str, bytes]:
    """Each file by its name in the book's folder. What there is to report is left on the documents."""
    writers = {
        rule: RuleWriter(
            rule,
            outline.ids,
            is_first=outline.openings[rule.document] is rule,
            is_rule=rule is not chapter.questions,
        )
        for chapter in outline.chapters
        for rule in chapter.rules
    }
    drafts = [document for document in documents if document not in outline.openings]
    links = Links(_targets(outline, writers.values()), drafts, attachments)
    files = {}
    for chapter in outline.chapters:
        keys = {"rulings": writers[chapter.questions].rulings(links)} if chapter.questions else {}
        keys["rules"] = [writers[rule].keys(links) for rule in chapter.rules if rule is not chapter.questions]
        files[f"{chapter.id}.yml"] = chapter_text({"title": title_text(chapter.title)}, keys)
    book: dict[str, object] = {"title": title_text(outline.title)}
    if credits := dict.fromkeys(each.credit for each in outline.openings if each.credit):
        book["credit"] = line_text((Span("; ".join(reversed(credits))),))
    files["book.yml"] = yaml_text(
        {**book, "chapters": chapter_list((c.group, c.id) for c in outline.chapters)}
    )
    return {name: text.encode() for name, text in files.items()} | attachments.files


def chapter_list(chapters: Iterable[tuple[str, str]]) -> list[object]:
    """A book's `chapters`, from the group and the id of each."""
    listed: list[object] = []
    for group, run in groupby(chapters, lambda chapter: chapter[0]):
        ids = [chapter_id for _, chapter_id in run]
        listed += [{title_text(group): ids}] if group else ids
    return listed


def _targets(outline: Outline, writers: Iterable[RuleWriter]) -> dict[Document, Targets]:
    entries: dict[Document, dict[int, str]] = {document: {} for document in outline.openings}
    tables: dict[Document, dict[int, str]] = {document: {} for document in outline.openings}
    for writer in writers:
        entries[writer.document] |= writer.entry_ids
        tables[writer.document] |= writer.table_ids
    return {
        each: Targets(each, first.id, entries[each], tables[each]) for each, first in outline.openings.items()
    }
