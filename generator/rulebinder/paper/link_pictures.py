"""The pictures that a chat shows for a link: an entry's table, and one for each book."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import takewhile
from typing import NamedTuple

from rulebinder.messages import in_language
from rulebinder.model import Book, Compendium, Entry, LinkPicture, LinkPictures, Ref, grouped
from rulebinder.paper import widths
from rulebinder.paper.entries import Entries
from rulebinder.paper.prose import Data, Prose
from rulebinder.paper.selection import look, subtitle
from rulebinder.paper.tables import least_width
from rulebinder.paper.typesetter import Typesetter, TypesettingError, TypstDocument, about, typeset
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


class _Drawing(NamedTuple):
    book: Book
    """Whose name, colour and language it has."""
    page: Data
    files: Mapping[str, bytes]


@dataclass(frozen=True)
class LinkBatch:
    """Pictures that are drawn, and cached, together. Those with one stamp are drawn once."""

    pictures: LinkPictures
    document: TypstDocument

    def draw(self) -> dict[str, bytes]:
        """By path. One that cannot be set is left out: the book's PDFs say what is wrong with it."""
        drawn = self._draw(self.document.content)
        return {each.path: drawn[each.stamp] for each in self.pictures.values() if each.stamp in drawn}

    def _draw(self, pages: Sequence[Data]) -> dict[str, bytes]:
        try:
            return typeset(_pngs, self.document._replace(content=pages))
        except TypesettingError:
            half = len(pages) // 2
            return self._draw(pages[:half]) | self._draw(pages[half:]) if half else {}


def _pngs(typesetter: Typesetter, pages: Sequence[Data]) -> dict[str, bytes]:
    drawn = typesetter.pages("link", pages)
    drawn.pdf()  # Only a PDF refuses a character that no font has.
    return dict(zip((page["stamp"] for page in pages), drawn.pngs(PPI), strict=True))


def link_batches(presenter: Presenter) -> list[LinkBatch]:
    """Nothing is drawn yet. A batch stays within a chapter, so that an edit redraws few pictures."""
    compendium = presenter.compendium
    drawings = {
        entry.ref: _of_entry(presenter, entry)
        for entry in compendium.entries.values()
        if any(isinstance(each, PICTURED) for each in presenter.describe(entry).sections)
    }
    sources = {ref: _source(compendium, compendium.entries[ref], drawings) for ref in drawings}
    runs = grouped(((each.ref.book, id(compendium.chapter_of(each))), ref) for ref, each in sources.items())
    return [
        *(_batch(compendium, {book.id: _cover(compendium, book)}) for book in compendium.books),
        *(
            _batch(compendium, {ref: drawings[sources[ref].ref] for ref in run[start : start + AT_ONCE]})
            for run in runs.values()
            for start in range(0, len(run), AT_ONCE)
        ),
    ]


def _source(compendium: Compendium, entry: Entry, drawings: Mapping[Ref, _Drawing]) -> Entry:
    """What a layer inherits as it is has the picture of the book that it comes from."""

    def shown(version: Entry) -> object:
        drawing = drawings.get(version.ref)
        return drawing and (compendium.language_of(drawing.book), drawing.page | {"subtitle": None})

    return list(takewhile(lambda each: shown(each) == shown(entry), compendium.layers.lineage(entry)))[-1]


def _batch(compendium: Compendium, drawings: Mapping[Ref | str, _Drawing]) -> LinkBatch:
    """Of drawings that have one book."""
    book, pictures, pages = next(iter(drawings.values())).book, {}, {}
    with in_language(compendium.language_of(book)):
        said = about(compendium, "Link pictures", "sheet") | look(compendium, book) | {"ppi": PPI}
    for key, drawing in drawings.items():
        stamp = sha256(json.dumps([said, drawing.page]).encode()).hexdigest()[:12]
        pictures[key] = LinkPicture(f"previews/{key}.png", stamp, *drawing.page["pixels"])
        pages[stamp] = drawing.page | {"stamp": stamp}
    files = {name: data for each in drawings.values() for name, data in each.files.items()}
    return LinkBatch(pictures, TypstDocument(said, list(pages.values()), files, compendium.fonts))


def _cover(compendium: Compendium, book: Book) -> _Drawing:
    prose = Prose(compendium)
    page = {
        "pixels": SQUARE,
        "title": _short(prose, book.title),
        "subtitle": _short(prose, subtitle(book) or compendium.title),
        "widest": max(map(widths.width, book.title.split()), default=1),
        "logo": compendium.logo and prose.picture(compendium.logo),
    }
    return _Drawing(book, page, prose.picture_files())


def _of_entry(presenter: Presenter, entry: Entry) -> _Drawing:
    """Its figures, with their notes. Every other caveat is a mark under the title."""
    compendium = presenter.compendium
    book, rule = compendium.book_of(entry), compendium.rule_of(entry)
    entries = Entries(prose := Prose(compendium), presenter, "sheet")
    description = entries.describe(entry, (), Level.BRIEF)
    shown = [each for each in description.sections if isinstance(each, PICTURED)]
    notes = [each for section in shown for each in section.caveats if each.style == "note"]
    with in_language(compendium.language_of(book)):
        blocks = entries.sections(map(_trimmed, shown))
        marks = [caveat_mark(each) for each in description.caveats if each not in notes]
    page = {
        "pixels": WIDE if sum(map(_lines, blocks)) <= FEW_LINES else TALL,
        "title": _short(prose, entry.title),
        "subtitle": _short(
            prose, book.title if rule.title == entry.title else f"{rule.title} · {book.title}"
        ),
        "marks": list(dict.fromkeys(marks)),
        "blocks": blocks,
        "trimmed": sum(
            max(0, len(each.table.rows) - MOST_ROWS) for each in shown if isinstance(each, TableSection)
        ),
    }
    return _Drawing(book, page, prose.picture_files())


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
