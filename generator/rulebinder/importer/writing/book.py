"""An outline → the files of a book."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby

from rulebinder.importer.document import Document
from rulebinder.importer.document.spans import Span
from rulebinder.importer.outline.chapters import Outline
from rulebinder.importer.outline.ids import Ids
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


class BookWriter:
    """Gathers a book's files, chapter by chapter."""

    def __init__(self, title: str) -> None:
        self._title, self._ids = title, Ids("book", "compendium")
        self._files: dict[str, str] = {}
        self._groups: dict[str, str] = {}

    def add_chapter(self, title: str, group: str, lists: Mapping[str, list[dict[str, object]]]) -> None:
        name = self._ids.new(title, group, "chapter")
        self._files[f"{name}.yml"] = chapter_text({"title": title_text(title)}, lists)
        self._groups[name] = group

    def with_book(self, credit: str, notice: str = "") -> dict[str, bytes]:
        """The chapters' files, and the book.yml that lists them."""
        chapters: list[object] = []
        for group, run in groupby(self._groups, self._groups.__getitem__):
            names = list(run)
            chapters += [{title_text(group): names}] if group else names
        keys = {"title": title_text(self._title), "credit": line_text((Span(credit),)), "notice": notice}
        book = yaml_text({key: words for key, words in keys.items() if words} | {"chapters": chapters})
        return {name: text.encode() for name, text in (self._files | {"book.yml": book}).items()}


def book_of(outline: Outline, documents: list[Document], attachments: Attachments) -> Conversion:
    """What there is to report is left on the documents."""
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
    files = BookWriter(outline.title)
    for chapter in outline.chapters:
        keys = {"rulings": writers[chapter.questions].rulings(links)} if chapter.questions else {}
        keys["rules"] = [writers[rule].keys(links) for rule in chapter.rules if rule is not chapter.questions]
        files.add_chapter(chapter.title, chapter.group, keys)
        for rule in chapter.rules:
            rule.document.entries += (
                each.id for each in (rule.questions if rule is chapter.questions else [rule])
            )
        for document in {rule.document for rule in chapter.rules}:
            document.absorbed.append(chapter.title)
    credits = dict.fromkeys(each.credit for each in outline.openings if each.credit)
    return Conversion(
        outline.title, files.with_book("; ".join(reversed(credits))) | attachments.files, documents
    )


def _targets(outline: Outline, writers: Iterable[RuleWriter]) -> dict[Document, Targets]:
    entries: dict[Document, dict[int, str]] = {document: {} for document in outline.openings}
    tables: dict[Document, dict[int, str]] = {document: {} for document in outline.openings}
    for writer in writers:
        entries[writer.document] |= writer.entry_ids
        tables[writer.document] |= writer.table_ids
    return {
        each: Targets(each, first.id, entries[each], tables[each]) for each, first in outline.openings.items()
    }
