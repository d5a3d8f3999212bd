"""A table: its rows, and the limits on which of them may be taken together."""

from collections.abc import Iterator

from rulebinder.messages import _
from rulebinder.model import Table, plain_line
from rulebinder.presentation.caveats import base_game
from rulebinder.presentation.description import Context, Description, ProseSection
from rulebinder.presentation.sections import Caveat, GridSection, Level


def describe(table: Table, context: Context) -> Description:
    text = ProseSection(key="text", level=Level.BRIEF, text=table.text)
    grid = GridSection(
        key="rows",
        level=Level.BRIEF,
        table=table,
        chances=context.figures.rolls.get(table.ref),
        caveats=(*_limits(table), *base_game(table, context.compendium)),
    )
    return Description(entry=table, label=_("Table"), heading="caption", sections=(text, grid))


def _limits(table: Table) -> Iterator[Caveat]:
    for group in table.exclusive:
        rows = "; ".join(plain_line(row.heading) for row in table.rows if row.id in group)
        sentence = _("Only one of: {rows}.", rows=rows)
        yield Caveat(key="only one of", style="note", inlines=(sentence,), recorded=(rows,))
