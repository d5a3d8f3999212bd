"""The pictures that a chat shows for a link: an entry's table, and one for each book."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import groupby

from rulebinder.messages import current_language, in_language, translations_for
from rulebinder.model import Book, Compendium, Entry, LinkPicture, LinkPictures, Ref
from rulebinder.paper import widths
from rulebinder.paper.entries import Entries
from rulebinder.paper.prose import Data, Prose
from rulebinder.paper.selection import accent, subtitle
from rulebinder.paper.tables import least_width, pipe_table
from rulebinder.paper.typesetter import TEMPLATES, Typesetter, TypesettingError, typeset
from rulebinder.presentation import (
    ChecklistSection,
    Level,
    OddsSection,
    Presenter,
    Section,
    StatLineSection,
    TableSection,
    caveat_mark,
)

PPI = 200
WIDE, TALL, SQUARE = (800, 420), (800, 600), (400, 400)
"""In pixels. Discord shows a picture at up to 400 by 300, and a book's as a small square."""
FEW_LINES = 6
LINE = 38.0
"""In ems of the smallest type. A wider table is split by columns."""
MOST_ROWS = 20
"""More than fit, so that a table of thousands costs no more than a short one."""
LONGEST_TITLE = 60.0
AT_ONCE = 40
PICTURED = (TableSection, ChecklistSection, OddsSection, StatLineSection)


@dataclass(frozen=True)
class LinkBatch:
    """Pictures that are drawn, and cached, together."""

    pictures: LinkPictures
    document: Data
    files: Mapping[str, bytes]
    fonts: Mapping[str, bytes]

    def draw(self) -> dict[str, bytes]:
        """By path. One that cannot be set is left out: the book's PDFs say what is wrong with it."""
        return self._draw(self.document["pages"])

    def _draw(self, pages: Sequence[Data]) -> dict[str, bytes]:
        try:
            return typeset(_pngs, {**self.document, "pages": pages}, self.files, self.fonts)
        except TypesettingError:
            half = len(pages) // 2
            return self._draw(pages[:half]) | self._draw(pages[half:]) if half else {}


def _pngs(typesetter: Typesetter) -> dict[str, bytes]:
    typesetter.run("link")  # Only a PDF refuses a character that no font has.
    paths = (page["path"] for page in typesetter.document["pages"])
    return dict(zip(paths, typesetter.pngs("link", ppi=PPI), strict=True))


def link_batches(presenter: Presenter) -> list[LinkBatch]:
    """Nothing is drawn yet. A batch stays within a chapter, so that an edit redraws few pictures."""
    compendium, batches = presenter.compendium, []
    for book in compendium.books:
        with in_language(compendium.language_of(book)):
            cover = _cover(compendium, book)
            logo = {cover["logo"]: compendium.pictures[compendium.logo]} if compendium.logo else {}
            batches.append(_batch(compendium, book, {book.id: cover}, logo))
            batches += _of_entries(presenter, book)
    return batches


def _of_entries(presenter: Presenter, book: Book) -> Iterator[LinkBatch]:
    compendium = presenter.compendium
    pictured = (
        entry
        for entry in book.entries()
        if any(isinstance(each, PICTURED) for each in presenter.describe(entry).sections)
    )
    for _chapter, run in groupby(pictured, key=lambda entry: id(compendium.chapter_of(entry))):
        listed = list(run)
        for start in range(0, len(listed), AT_ONCE):
            entries = Entries(Prose(compendium, (), None, pipe_table), presenter, "sheet")
            pages = {entry.ref: _page(entries, book, entry) for entry in listed[start : start + AT_ONCE]}
            files = {name: compendium.pictures[path] for path, name in entries.prose.pictures.items()}
            yield _batch(compendium, book, pages, files)


def _batch(
    compendium: Compendium,
    book: Book,
    pages: Mapping[Ref, Data] | Mapping[str, Data],
    files: Mapping[str, bytes],
) -> LinkBatch:
    document = {
        "title": "Link pictures",
        "date": {"year": 1970, "month": 1, "day": 1},
        "layout": "sheet",
        "language": current_language().base,
        "messages": translations_for(TEMPLATES),
        "ppi": PPI,
        "colour": accent(compendium, book),
        "pages": list(pages.values()),
    }
    pictures: dict[Ref | str, LinkPicture] = {
        key: LinkPicture(page["path"], sha256(json.dumps(page).encode()).hexdigest()[:8], *page["pixels"])
        for key, page in pages.items()
    }
    return LinkBatch(pictures, document, files, compendium.fonts)


def _cover(compendium: Compendium, book: Book) -> Data:
    prose = Prose(compendium, (), None, pipe_table)
    return {
        "path": f"previews/{book.id}.png",
        "pixels": SQUARE,
        "title": _short(prose, book.title),
        "subtitle": _short(prose, subtitle(book) or compendium.title),
        "widest": max(map(widths.width, book.title.split()), default=1),
        "logo": compendium.logo and f"logo.{compendium.logo.rpartition('.')[2]}",
    }


def _page(entries: Entries, book: Book, entry: Entry) -> Data:
    """Its figures, with their notes. Every other caveat is a mark under the title."""
    prose, description = entries.prose, entries.describe(entry, (), Level.BRIEF)
    shown = [each for each in description.sections if isinstance(each, PICTURED)]
    notes = [each for section in shown for each in section.caveats if each.style == "note"]
    blocks = entries.sections(map(_trimmed, shown))
    lines = sum(map(_lines, blocks))
    rule = prose.compendium.rule_of(entry)
    return {
        "path": f"previews/{entry.ref}.png",
        "pixels": WIDE if lines <= FEW_LINES else TALL,
        "title": _short(prose, entry.title),
        "subtitle": _short(
            prose, book.title if rule.title == entry.title else f"{rule.title} · {book.title}"
        ),
        "marks": list(dict.fromkeys(caveat_mark(each) for each in description.caveats if each not in notes)),
        "blocks": blocks,
        "trimmed": sum(
            max(0, len(each.table.rows) - MOST_ROWS) for each in shown if isinstance(each, TableSection)
        ),
    }


def _lines(block: Data) -> float:
    if block["kind"] != "table":
        return 2 if block["kind"] == "stats" else 1
    return float(block["lines"] * math.ceil(least_width(block) / LINE))


def _trimmed(section: Section) -> Section:
    section = replace(section, caveats=tuple(each for each in section.caveats if each.style == "note"))
    if isinstance(section, TableSection):
        return replace(section, table=replace(section.table, rows=section.table.rows[:MOST_ROWS]))
    return section


def _short(prose: Prose, title: str) -> object:
    return prose.runs(widths.shortened(title, LONGEST_TITLE))
