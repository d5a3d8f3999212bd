"""The data of cards: one for each rule or picked entry, after one for its book's notice."""

import re
from collections.abc import Iterator, Sequence

import segno

from rulebinder.messages import _
from rulebinder.model import Book, Entry
from rulebinder.paper import widths
from rulebinder.paper.entries import Entries
from rulebinder.paper.prose import CARD_LINE, WIDEST_IN_A_CELL, Data
from rulebinder.paper.selection import Excerpt, accent, running_title
from rulebinder.presentation import Description, Level, Section

LONGEST_CODED = 1000
"""In bytes. The code for a longer address would not fit on a card."""

_DARK = re.compile(b"\x01+")


def cards_data(entries: Entries, excerpts: Sequence[Excerpt]) -> Data:
    return {"cards": [card for excerpt in excerpts for card in _cards(entries, excerpt)]}


def _cards(entries: Entries, excerpt: Excerpt) -> Iterator[Data]:
    book, compendium = excerpt.book, entries.prose.compendium
    told = entries.presenter.notices(book)
    leads = excerpt.leads(lambda part: entries.presenter.describe(part).level <= Level.CARD)
    if told:
        yield _card(entries, book, _("Read this first"), book.title, entries.notices(told))
    elif not leads:
        yield _card(entries, book, "", book.title, entries.prose.blocks(book.text))
    for entry in leads:
        chapter, description = compendium.chapter_of(entry), entries.describe(entry, told)
        headed = entry.parent or description.heading == "question"
        blocks = entries.headed(description) if headed else entries.sections(_glance_first(description))
        above = chapter.title if chapter else description.label
        card = _card(
            entries,
            book,
            above,
            book.title if headed and not entry.parent else compendium.rule_of(entry).title,
            blocks,
        )
        yield {**card, "code": _code(compendium.url, entry)}


def _glance_first(description: Description) -> list[Section]:
    """Under a summary, the odds come before the text, in case the rest runs on to another card."""
    summarised = any(section.key == "summary" for section in description.sections)
    places = {"odds": 1 if summarised else 3, "text": 2, "clause": 2, "table": 4}
    return sorted(description.sections, key=lambda section: places.get(section.key, 0))


def _card(entries: Entries, book: Book, above: str, title: str, blocks: list[Data]) -> Data:
    prose = entries.prose
    return {
        "above": prose.runs(above),
        "title": prose.runs(title, WIDEST_IN_A_CELL),
        "short-title": prose.runs(widths.shortened(title, CARD_LINE - 7)),
        "book": prose.runs(running_title(book, CARD_LINE - 3)),
        "colour": accent(prose.compendium, book),
        "blocks": blocks,
        "code": None,
    }


def _code(site: str | None, entry: Entry) -> Data | None:
    """A QR code for the permalink. Choosing among masks would take most of the time, and any will scan."""
    url = f"{site}{entry.ref.permalink}"
    if not site or len(url.encode()) > LONGEST_CODED:
        return None
    code = segno.make_qr(url, error="l", mask=2, encoding="utf-8", mode="byte")
    strokes = (
        f"M{dark.start()} {down}.5H{dark.end()}"
        for down, row in enumerate(code.matrix)
        for dark in _DARK.finditer(bytes(row))
    )
    return {"modules": len(code.matrix), "path": "".join(strokes)}
