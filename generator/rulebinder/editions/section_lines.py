"""The lines that an edition keeps of a description, in no reader's language.

They are compared with what earlier releases kept. Change how a line is put together, and every rule of every
compendium will seem to have been reworded.
"""

from collections.abc import Iterator
from typing import assert_never

from rulebinder.editions.records import Line, Words
from rulebinder.model import Odds, Table, Text, grouped, lines, plain_line
from rulebinder.presentation import (
    ChecklistSection,
    Description,
    NoteSection,
    OddsSection,
    PartsSection,
    ProseSection,
    ReadingsSection,
    Section,
    StatLineSection,
    TableSection,
    ValuesSection,
)

_Keyed = Iterator[tuple[str, Line]]


def words_of(description: Description) -> Words:
    """All that an entry itself says, with values filled in. Styling, and aids to search, are left out."""
    own = (section for section in description.sections if not section.borrowed)
    said = [keyed for section in own for keyed in _keyed_lines(section)]
    said += ((each.key, each.recorded) for each in description.caveats)
    words = grouped((key, line) for key, line in said if any(line))
    return {key: tuple(kept) for key, kept in words.items()}


def _keyed_lines(section: Section) -> _Keyed:
    match section:
        case ProseSection():
            yield from () if section.repeats else _passage(section.key, section.text)
        case NoteSection(recorded=recorded):
            facts = {section.key: plain_line(section.inlines)} if recorded is None else recorded
            yield from ((key, (fact,)) for key, fact in facts.items())
        case ValuesSection():
            yield from ((section.key, value) for value in section.recorded)
        case StatLineSection():
            yield from (
                (f"{section.key}: {each.label}", (plain_line(each.inlines),)) for each in section.stats
            )
        case TableSection():
            yield from _table(section.table)
        case ChecklistSection():
            for check in section.checklist.checks:
                yield section.key, (plain_line(check.question), "yes" if check.needs else "no")
        case OddsSection():
            yield from _mechanic(section.figures.odds)
        case ReadingsSection():
            yield from ((section.key, (reading.title,)) for reading in section.ruling.readings)
        case PartsSection():
            pass
        case _:
            assert_never(section)


def _table(table: Table) -> _Keyed:
    yield "roll", (table.roll.dice if table.roll else "",)
    yield "add up", (table.add_up or "",)
    yield "columns", table.default_columns or table.columns
    for row in table.rows:
        yield "rows", (plain_line(row.heading), *(plain_line(cell.inlines) for cell in row.cells))
    yield from (("like", (plain_line(row.heading), ", ".join(row.like))) for row in table.rows if row.like)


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


def _passage(key: str, text: Text) -> _Keyed:
    """An item keeps its number, since people cite steps by it."""
    return ((key, tuple(map(plain_line, line))) for line in lines(text, marked=True))
