"""The data of cards: one for each rule or picked entry, after one for its book's notice."""

import re
from collections.abc import Iterator, Sequence

import segno

from rulebinder.model import Book, Clause, Compendium, Entry, Rule, Table, Term
from rulebinder.paper import words
from rulebinder.paper.entries import Entries
from rulebinder.paper.prose import CARD_LINE, WIDEST_IN_A_CELL, Record
from rulebinder.paper.selection import Excerpt, accent, running_title

LONGEST_CODED = 1000
"""In bytes. The code for a longer address would not fit on a card."""

_DARK = re.compile(b"\x01+")


def cards_data(entries: Entries, excerpts: Sequence[Excerpt]) -> Record:
    return {"cards": [card for excerpt in excerpts for card in _cards(entries, excerpt)]}


def _cards(entries: Entries, excerpt: Excerpt) -> Iterator[Record]:
    book, compendium = excerpt.book, entries.prose.compendium
    leads = excerpt.leads(lambda part: _on_its_rules_card(compendium, part))
    if book.notice:
        yield _card(entries, book, "Read this first", book.title, entries.notice(book.notice))
    elif not leads:
        yield _card(entries, book, "", book.title, entries.prose.blocks(book.text))
    for entry in leads:
        chapter, rule = compendium.chapter_of(entry), compendium.rule_of(entry)
        if isinstance(entry, Rule):
            card = _card(entries, book, chapter.title if chapter else "", entry.title, _rule(entries, entry))
        elif isinstance(entry, Term):
            card = _card(entries, book, "Glossary", entry.title, entries.prose.blocks(entry.text))
        else:
            blocks = [*entries.part(entry), *entries.rulings_notice(book, [entry])]
            card = _card(entries, book, chapter.title if chapter else "", rule.title, blocks)
        yield {**card, "code": _code(compendium.url, entry)}


def _on_its_rules_card(compendium: Compendium, part: Entry) -> bool:
    rule = compendium.rule_of(part)
    return isinstance(part, Clause | Table) or (isinstance(rule, Rule) and part in rule.odds[:1])


def _rule(entries: Entries, rule: Rule) -> list[Record]:
    """What is wanted at a glance comes first, in case the rest runs on to another card."""
    strip, wording = entries.parts(rule.odds[:1]), entries.wording(rule)
    return [
        *entries.summary(rule),
        *entries.values(rule),
        *(strip + wording if rule.summary else wording + strip),
        *entries.parts(rule.tables),
    ]


def _card(entries: Entries, book: Book, above: str, title: str, blocks: list[Record]) -> Record:
    prose = entries.prose
    return {
        "above": prose.runs(above),
        "title": prose.runs(title, WIDEST_IN_A_CELL),
        "short-title": prose.runs(words.shortened(title, CARD_LINE - 7)),
        "book": prose.runs(running_title(book, CARD_LINE - 3)),
        "colour": accent(prose.compendium, book),
        "blocks": blocks,
        "code": None,
    }


def _code(site: str | None, entry: Entry) -> Record | None:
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
