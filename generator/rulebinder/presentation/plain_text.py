"""A description as words alone: whole for `api/rules.json`, and in short for a citation or a preview."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from rulebinder.messages import _
from rulebinder.model import Inlines, Row, lines, readable
from rulebinder.presentation.description import Description, PartsSection, ProseSection, Section, caveats_on
from rulebinder.presentation.sections import (
    Caveat,
    ChecklistSection,
    Level,
    NoteSection,
    OddsSection,
    ReadingsSection,
    StatLineSection,
    TableSection,
    ValuesSection,
    stats_in,
)

LENGTH = 280
CAVEAT_LENGTH = 140


def lines_of(section: Section) -> Iterator[tuple[Inlines, ...]]:
    """Its words, as a paragraph of one cell or a row of several. Figures and parts are left out."""
    if section.borrowed:
        return
    match section:
        case ProseSection():
            yield from lines(section.text)
        case NoteSection():
            yield ((f"{section.label}: " if section.label else "", *section.inlines),)
        case ValuesSection():
            yield from (((label,), (amount,)) for label, amount in section.values)
        case StatLineSection():
            yield from (((f"{stat.label}: " if stat.label else "", *stat.inlines),) for stat in section.stats)
        case TableSection(table=table):
            yield tuple((column,) for column in table.columns if column)
            yield from ((full_heading(row), *(cell.inlines for cell in row.cells)) for row in table.rows)
        case ChecklistSection():
            for check in section.checklist.checks:
                yield ((*check.question, " ", _("(needs yes)") if check.needs else _("(needs no)")),)
        case OddsSection(figures=figures):
            yield ((figures.odds.outcome or "",),)
            for example in figures.odds.examples:
                yield ((example.title or "",),)
                yield from lines(example.text)
        case ReadingsSection():
            yield from (((reading.title,),) for reading in section.ruling.readings)
        case PartsSection():
            pass
        case _:
            assert_never(section)


def full_heading(row: Row) -> Inlines:
    """With the rows that it is like, which say as much of it as its cells do."""
    return (*row.heading, f" ({', '.join(row.like)})") if row.like else row.heading


def plain_text(description: Description) -> str:
    """All its own words, a paragraph or a row to a line, with the caveats that alter what they mean."""
    said = [description.entry.title] if description.heading == "question" else []
    for section in description.at(Level.FULL).sections:
        said += (" | ".join(map(readable, line)) for line in lines_of(section))
        own = (each for each in section.caveats if each.reach != "book" and each.style != "standing")
        said += map(caveat_text, own)
    return "\n".join(filter(None, said))


def caveat_text(caveat: Caveat) -> str:
    words = readable(caveat.inlines)
    return ": ".join(filter(None, (caveat.label, words))) if caveat.style == "source" else words


def caveat_mark(caveat: Caveat) -> str:
    """In as few words as it has."""
    return caveat.label or shortened(caveat_text(caveat), CAVEAT_LENGTH)


def gist(description: Description) -> str:
    """What it says in brief, for a medium that shows its caveats by other means."""
    return shortened(_run_on(description.at(Level.BRIEF).sections))


def excerpt(description: Description, *, whole: bool = False) -> str:
    """What it says in brief and then its text, unless it has a summary and is not wanted `whole`."""
    sections = list(description.at(Level.BRIEF).sections)
    words = _run_on(sections)
    if whole or not words or description.heading != "title":
        passages = (description, *(part for part in description.parts if part.heading == "run-in"))
        texts = [each for part in passages for each in part.sections if each.key in ("text", "profile")]
        sections = [each for each in sections if not each.repeats]
        sections += (each for each in texts if each.level > Level.BRIEF or each not in description.sections)
        words = _run_on(sections)
    return with_caveats(words or description.entry.title, caveats_on(sections))


def with_caveats(words: str, caveats: Sequence[Caveat]) -> str:
    """The words are cut to leave room. A warning that has a label goes before them, and any other after."""
    warnings = [each for each in caveats if each.style == "warning" and each.label]
    others = dict.fromkeys(
        shortened(f"{each.label}: {readable(each.brief)}", CAVEAT_LENGTH) if each.brief else caveat_mark(each)
        for each in caveats
        if each not in warnings
    )
    before = "".join(f"({each.label}) " for each in warnings)
    after = f" ({' · '.join(others)})" if others else ""
    return before + shortened(words, max(LENGTH // 2, LENGTH - len(before + after))) + after


def _run_on(sections: Iterable[Section]) -> str:
    """On one line, on which a row reads `heading: cell, cell`."""
    said, sections = "", list(sections)
    stats = stats_text(sections)
    for section in (each for each in sections if not isinstance(each, StatLineSection)):
        if isinstance(section, OddsSection):
            said += f" {section.figures.sentence}"
            continue
        for line in lines_of(section):
            first, *others = list(map(readable, line)) or [""]
            listed = others or not isinstance(section, ProseSection)
            if words := f"{first}: {', '.join(others)}" if others else first:
                said += f" · {words}" if said and listed else f" {words}"
            if len(said) > 2 * LENGTH:
                break
    return " — ".join(filter(None, (stats, said.strip())))


def stats_text(sections: Iterable[Section]) -> str:
    """Their stat lines: `Move 5" · Save 4+ · Weapons: Cutlass, Pistol`."""
    said = (f"{label}{' ' if short else ': '}{readable(cell)}" for label, cell, short in stats_in(sections))
    return " · ".join(each.strip(": ") for each in said)


def shortened(text: str, length: int = LENGTH) -> str:
    """On one line, and cut between words if it is long."""
    line = " ".join(text.split())
    if len(line) <= length:
        return line
    return f"{line[:length].rpartition(' ')[0].rstrip(' ,;:·|') or line[: length - 1]}…"
