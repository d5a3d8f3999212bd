"""Take a snapshot of a compendium."""

import json
from collections.abc import Iterator
from hashlib import sha256

from rulebinder.editions.chances import record_odds, record_roll
from rulebinder.editions.records import Record, RecordedBook, RecordedOdds, Register, Snapshot
from rulebinder.editions.section_lines import words_of
from rulebinder.model import Book, Card, Compendium, Entry, Inlines, Ref, Rule, lines, plain_line
from rulebinder.presentation import (
    Description,
    OddsSection,
    Presenter,
    TableSection,
    book_notice,
    rulings_notice,
)


def register_of(compendium: Compendium) -> Register:
    """Far cheaper than a snapshot, and all that is needed to tell where an id leads."""
    books, entries = compendium.books, compendium.entries
    return Register(
        parents={ref: entry.parent for ref, entry in entries.items()},
        successors={old: ref for ref, entry in entries.items() for old in entry.formerly},
        renamed_books={old: book.id for book in books for old in book.formerly},
        withdrawn={ref: plain_line(why) for book in books for ref, why in _gone(book, compendium)},
        withdrawn_books={name: plain_line(why) for name, why in compendium.withdrawn.items()},
    )


def _gone(book: Book, compendium: Compendium) -> Iterator[tuple[Ref, Inlines]]:
    """What it has withdrawn, and what it drops, by every id that it has had."""
    yield from ((Ref(book.id, id_), why) for id_, why in book.withdrawn.items())
    for drop in book.dropped.values():
        ids = (drop.original, *compendium.entries[drop.original].formerly)
        yield from ((Ref(book.id, each.id), drop.why) for each in ids if each.book == drop.original.book)


def take_snapshot(presenter: Presenter, earlier: Snapshot | None = None) -> Snapshot:
    """`earlier` lends the figures of mechanics that have not changed."""
    compendium = presenter.compendium
    records = {ref: record_of(entry, presenter, earlier) for ref, entry in compendium.entries.items()}
    books = {book.id: _recorded_book(book) for book in compendium.books}
    return Snapshot(register=register_of(compendium), books=books, records=records)


def _recorded_book(book: Book) -> RecordedBook:
    notices = {
        each.key: ((plain_line(each.inlines),),) for each in (*book_notice(book), *rulings_notice(book))
    }
    return RecordedBook(book.title, {chapter.id: chapter.title for chapter in book.chapters}, notices)


def record_of(entry: Entry, presenter: Presenter, earlier: Snapshot | None = None) -> Record:
    description = presenter.describe(entry)
    chapter = None if entry.parent else presenter.compendium.chapter_of(entry)
    return Record(
        ref=entry.ref,
        kind=entry.kind,
        title=entry.title if description.titled else None,
        parent=entry.parent,
        chapter=chapter.id if chapter else None,
        words=words_of(description),
        odds=_odds_of(description, earlier.records.get(entry.ref) if earlier else None),
        card=_digest(entry.card) if isinstance(entry, Rule) and entry.card != Card() else None,
    )


def _digest(card: Card) -> str:
    """Part of the file's format."""
    words = [list(map(plain_line, line)) for line in lines(card.text, marked=True)]
    ids = [[ref.id for ref in refs] for refs in (card.blocks, card.own_cards)]
    return sha256(json.dumps([card.printed, words, card.numbers, *ids]).encode()).hexdigest()[:16]


def _odds_of(description: Description, earlier: Record | None) -> RecordedOdds | None:
    for section in description.sections:
        if isinstance(section, OddsSection):
            return record_odds(section.figures, earlier.odds if earlier else None)
        if isinstance(section, TableSection) and section.chances:
            return record_roll(section.table, section.chances)
    return None
