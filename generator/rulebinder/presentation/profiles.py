"""A profile: its stat line, the weapons and special rules that it links to, and who has those."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rulebinder.messages import _
from rulebinder.model import (
    Block,
    Compendium,
    Entry,
    Inlines,
    Link,
    Odds,
    OddsInput,
    Paragraph,
    PipeTable,
    Ref,
    Row,
    Styled,
    Table,
    joined,
    links,
    plain_line,
)
from rulebinder.presentation.description import Description, ProseSection
from rulebinder.presentation.sections import (
    Caveat,
    Level,
    NoteSection,
    Stat,
    StatLineSection,
    Trial,
    stats_in,
)

SHORT_STAT = 9
"""In characters. A longer cell, or one with a link, has a line to itself."""


def stat_lines(
    entry: Entry, compendium: Compendium, caveats: tuple[Caveat, ...]
) -> Iterator[StatLineSection]:
    for table, row in compendium.profiles_of(entry):
        trials = (trial for each in compendium.inputs_from(table) for trial in _trial(row, *each))
        yield StatLineSection(
            key="profile",
            level=Level.BRIEF,
            table=table,
            row=row,
            stats=stats_of(table, row),
            trials=tuple(trials),
            caveats=caveats,
        )


def stats_of(table: Table, row: Row) -> tuple[Stat, ...]:
    cells = zip(table.columns[1:], (cell.inlines for cell in row.cells), strict=True)
    return tuple(Stat(label, cell, _is_short(cell)) for label, cell in cells if cell)


def _is_short(cell: Inlines) -> bool:
    return len(plain_line(cell)) <= SHORT_STAT and not any(links(cell))


def _trial(row: Row, odds: Odds, chosen: OddsInput) -> Iterator[Trial]:
    """A weapon is tried in the hands of somebody who has it. A row that is not on offer cannot be tried."""
    inputs, settings = {each.name: each for each in odds.inputs}, {chosen.name: row.id}
    option, follower = int(row.id) if isinstance(chosen.start, int) else row.id, chosen
    while follower.linked_from and option in follower.options:
        leader = inputs[follower.linked_from]
        holders = (each for each in (leader.start, *leader.options) if option in follower.offered[each])
        option, follower = next(holders, ""), leader
        settings = {leader.name: str(option), **settings}
    if option in follower.options:
        yield Trial(Link(odds.ref, odds.title), chosen.label, settings)


def linked_refs(description: Description) -> Iterable[Ref]:
    """What its stat lines link to, each once."""
    stats = stats_in(description.sections)
    return dict.fromkeys(ref for stat in stats if not stat.short for ref in links(stat.inlines))


def previews(linked: Iterable[Description]) -> Iterator[ProseSection]:
    """Weapons as rows of their table, and then what each weapon or special rule says in brief."""
    tables: dict[Ref, Table] = {}
    rows: dict[Ref, list[tuple[Inlines, ...]]] = defaultdict(list)
    briefs: list[Block] = []
    for whole in linked:
        entry, brief = whole.entry, whole.at(Level.BRIEF)
        marks = ", ".join(each.label for each in brief.caveats if each.label and each.reach != "book")
        marked: Inlines = (f" ({marks})",) if marks else ()
        for part in (whole, *whole.parts):
            for each in part.sections:
                if isinstance(each, StatLineSection):
                    tables[each.table.ref] = each.table
                    own = part is whole or each.row.heading[0] != Link(part.entry.ref, part.entry.title)
                    name = each.row.heading if own else (f"{entry.title}: ", *each.row.heading)
                    rows[each.table.ref].append(
                        ((*name, *marked), *(cell.inlines for cell in each.row.cells))
                    )
        said = next((each.text for each in brief.sections if isinstance(each, ProseSection)), ())
        if said and isinstance(said[0], Paragraph):
            name = (Styled("strong", (Link(entry.ref, entry.title),)), *marked)
            briefs += (Paragraph((*name, ": ", *said[0].inlines)), *said[1:])
    text = (*(_filled_columns(tables[ref], lines) for ref, lines in rows.items()), *briefs)
    if text:
        yield ProseSection(key="linked", level=Level.CARD, style="preview", text=text, borrowed=True)


def _filled_columns(table: Table, rows: list[tuple[Inlines, ...]]) -> PipeTable:
    columns = zip(((name,) for name in table.columns), *rows, strict=True)
    head, *kept = zip(*(column for column in columns if any(column[1:])), strict=True)
    return PipeTable(head, tuple(kept), tuple("start" for _name in head))


def holders_note(entry: Entry, compendium: Compendium) -> Iterator[NoteSection]:
    if rows := compendium.holders_of(entry):
        names = joined((row.heading for row in rows), " · ")
        yield NoteSection(
            key="holders", level=Level.FULL, label=_("Who has it"), inlines=names, borrowed=True
        )
