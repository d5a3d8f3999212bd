"""Take a snapshot of a compendium.

What is made here is compared with what earlier releases made. Change how a line is put together, and every
rule of every reader's compendium will seem to have been reworded.
"""

from collections.abc import Iterator

from rulebinder.editions.chances import record_odds, record_roll
from rulebinder.editions.records import Line, Record, RecordedBook, RecordedOdds, Register, Snapshot, Words
from rulebinder.model import (
    Checklist,
    Clause,
    Compendium,
    Entry,
    Inlines,
    ItemList,
    Odds,
    Quote,
    Ref,
    Rule,
    Ruling,
    Table,
    Text,
    plain,
    plain_line,
)
from rulebinder.odds import Figures

_Keyed = Iterator[tuple[str, Line]]


def register_of(compendium: Compendium) -> Register:
    """Far cheaper than a snapshot, and all that is needed to tell where an id leads."""
    books, entries = compendium.books, compendium.entries
    return Register(
        parents={ref: entry.parent for ref, entry in entries.items()},
        successors={old: ref for ref, entry in entries.items() for old in entry.formerly},
        renamed_books={old: book.id for book in books for old in book.formerly},
        withdrawn={
            Ref(book.id, id_): plain_line(why) for book in books for id_, why in book.withdrawn.items()
        },
        withdrawn_books={name: plain_line(why) for name, why in compendium.withdrawn.items()},
    )


def take_snapshot(compendium: Compendium, figures: Figures, earlier: Snapshot | None = None) -> Snapshot:
    """`earlier` lends the figures of mechanics that have not changed."""
    records = {}
    for ref, entry in compendium.entries.items():
        chapter = None if entry.parent else compendium.chapter_of(entry)
        records[ref] = Record(
            ref=ref,
            kind=entry.kind,
            title=None if isinstance(entry, Clause) and not entry.titled else entry.title,
            parent=entry.parent,
            chapter=chapter.id if chapter else None,
            words=words_of(entry, compendium),
            odds=_odds_of(entry, figures, earlier.records.get(ref) if earlier else None),
        )
    books = {
        book.id: RecordedBook(book.title, {chapter.id: chapter.title for chapter in book.chapters})
        for book in compendium.books
    }
    return Snapshot(register=register_of(compendium), books=books, records=records)


def _odds_of(entry: Entry, figures: Figures, earlier: Record | None) -> RecordedOdds | None:
    if isinstance(entry, Odds):
        return record_odds(entry, earlier.odds if earlier else None)
    if isinstance(entry, Table) and entry.roll:
        return record_roll(entry, figures.rolls[entry.ref])
    return None


def words_of(entry: Entry, compendium: Compendium) -> Words:
    """All that an entry itself says, with values filled in. Styling, and aids to search, are left out."""
    words: dict[str, list[Line]] = {}
    for key, line in _keyed_lines(entry, compendium):
        if any(line):
            words.setdefault(key, []).append(line)
    return {key: tuple(lines) for key, lines in words.items()}


def _keyed_lines(entry: Entry, compendium: Compendium) -> _Keyed:
    if isinstance(entry, Rule):
        yield "summary", _line(entry.summary)
    yield from _passage("text", entry.text)
    if isinstance(entry, Rule):
        yield from ((change.verb, _line(change.inlines)) for change in entry.changes)
    match entry:
        case Rule() | Clause():
            yield "base game", _line(entry.base_game or ())
        case Ruling():
            yield from _ruling(entry, compendium.successor_of(entry))
        case Table():
            yield from _table(entry)
        case Checklist():
            for check in entry.checks:
                yield "checks", (plain_line(check.question), "yes" if check.needs else "no")
        case Odds():
            yield from _mechanic(entry)


def _ruling(ruling: Ruling, successor: Ruling | None) -> _Keyed:
    yield from _passage("reasoning", ruling.reasoning)
    yield from (("readings", (reading.title,)) for reading in ruling.readings)
    yield "confidence", (ruling.confidence,)
    yield "by", (ruling.by or "",)
    yield "date", (ruling.date.isoformat() if ruling.date else "",)
    yield "superseded by", (successor.title if successor else "",)


def _table(table: Table) -> _Keyed:
    yield "roll", (table.roll.dice if table.roll else "",)
    yield "columns", table.columns
    for row in table.rows:
        yield "rows", (plain_line(row.heading), *(plain_line(cell.inlines) for cell in row.cells))


def _mechanic(odds: Odds) -> _Keyed:
    yield "outcome", (odds.outcome or "",)
    for each in odds.inputs:
        if isinstance(each.options, range):
            yield "inputs", (each.label, f"{each.options[0]}..{each.options[-1]}")
        else:
            yield "inputs", (each.label, ", ".join(map(each.label_of, each.options)))
    for each in odds.inputs:
        if each.name not in odds.show:
            yield "defaults", (each.label, each.label_of(each.start))
    for example in odds.examples:
        yield "examples", (example.title or "",)
        yield from _passage("examples", example.text)


def _line(inlines: Inlines) -> Line:
    return (plain_line(inlines),)


def _passage(key: str, text: Text) -> _Keyed:
    return ((key, (line,)) for line in _lines(text))


def _lines(text: Text) -> Iterator[str]:
    """A line for each paragraph or item. An item keeps its number, since people cite steps by it."""
    for block in text:
        if isinstance(block, ItemList):
            for index, item in enumerate(block.items):
                first, *rest = list(_lines(item)) or [""]
                yield f"- {first}" if block.start is None else f"{block.start + index}. {first}"
                yield from rest
        elif isinstance(block, Quote):
            yield from _lines(block.blocks)
        else:
            yield from plain((block,)).split("\n")
