"""A table: its rows, and the limits on which of them may be taken together."""

from collections import defaultdict
from collections.abc import Iterator

from rulebinder.messages import N_, _, slotted
from rulebinder.model import Table, plain_line
from rulebinder.presentation.caveats import base_game
from rulebinder.presentation.description import Context, Description, ProseSection
from rulebinder.presentation.sections import Caveat, Level, TableSection

_AMOUNTS = {
    "at least": N_("At least {amount}: {rows}."),
    "at most": N_("At most {amount}: {rows}."),
    "exactly": N_("Exactly {amount}: {rows}."),
    "per": N_("Per {amount}: {rows}."),
}


def describe(table: Table, context: Context) -> Description:
    text = ProseSection(key="text", level=Level.BRIEF, text=table.text)
    rows = TableSection(
        key="rows",
        level=Level.BRIEF,
        table=table,
        chances=context.figures.rolls.get(table.ref),
        caveats=(
            *_limits(table),
            *_amounts(table),
            *_funds(table, context),
            *base_game(table, context.compendium),
        ),
    )
    return Description(entry=table, label=_("Table"), heading="caption", sections=(text, rows))


def _limits(table: Table) -> Iterator[Caveat]:
    for group in table.exclusive:
        rows = "; ".join(plain_line(row.heading) for row in table.rows if row.id in group)
        sentence = _("Only one of: {rows}.", rows=rows)
        yield Caveat(key="only one of", style="note", inlines=(sentence,), recorded=(rows,))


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
    for (key, amount), named in headings.items():
        rows = "; ".join(named)
        sentence = _(_AMOUNTS[key], amount=amount, rows=rows)
        yield Caveat(key=key, style="note", inlines=(sentence,), recorded=(amount, rows))


def _funds(table: Table, context: Context) -> Iterator[Caveat]:
    if table.spends_from:
        funds = context.compendium.link_to(table.spends_from)
        sentence = tuple(slotted(_("Spends from: {table}."), table=funds))
        yield Caveat(key="spends from", style="note", inlines=sentence, recorded=(funds.label,))
