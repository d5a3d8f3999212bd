"""A table: its rows, and the limits on which of them may be taken together."""

from collections import defaultdict
from collections.abc import Iterator

from rulebinder.messages import _
from rulebinder.model import Table, plain_line
from rulebinder.presentation.caveats import base_game, caveat
from rulebinder.presentation.description import Context, Description, ProseSection
from rulebinder.presentation.sections import Caveat, Level, TableSection


def describe(table: Table, context: Context) -> Description:
    text = ProseSection(key="text", level=Level.BRIEF, text=table.text)
    rows = TableSection(
        key="rows",
        level=Level.BRIEF,
        table=table,
        chances=context.figures.rolls.get(table.ref),
        caveats=(*_limits(table, context), *base_game(table, context.compendium)),
    )
    return Description(entry=table, label=_("Table"), heading="caption", sections=(text, rows))


def _limits(table: Table, context: Context) -> Iterator[Caveat]:
    for group in table.exclusive:
        yield caveat(
            "only one of", "; ".join(plain_line(row.heading) for row in table.rows if row.id in group)
        )
    yield from _amounts(table)
    if table.spends_from:
        yield caveat("spends from", context.compendium.link_to(table.spends_from))


def _amounts(table: Table) -> Iterator[Caveat]:
    """A sentence for each limit or unit, naming all the rows that have it."""
    headings = defaultdict(list)
    for row in table.rows:
        each = row.amount
        given = {"at least": each.least or None, "at most": each.most}
        if each.least == each.most:
            given = {"exactly": each.least}
        if each.unit or each.lot > 1:
            given["per"] = each.lot
        for key, number in given.items():
            if number is not None:
                headings[key, f"{number} {each.unit}".rstrip()].append(plain_line(row.heading))
    return (caveat(key, amount, "; ".join(rows)) for (key, amount), rows in headings.items())
