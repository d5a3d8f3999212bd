"""Decide whether a mechanic has a shape worth drawing, and pick the figures that show it."""

from dataclasses import dataclass, replace
from typing import Literal

from rulebinder.messages import _
from rulebinder.odds.answers import Answers
from rulebinder.odds.captions import GROUPED, result_title, settings_text
from rulebinder.odds.measures import outcomes_of
from rulebinder.odds.side_by_side import BASE_GAME, THIS_RULE
from rulebinder.odds.table import OddsRow, OddsTable

FEWEST_POINTS = 3
MOST_POINTS = 41
MOST_LINES = 4


@dataclass(frozen=True, slots=True)
class Chart:
    """The table's rows run along the foot, and each of its columns is a series of chances.

    It stands under the static table, so its caption holds only what that one's does not.
    """

    kind: Literal["bars", "lines"]
    table: OddsTable
    across: str | None = None
    """The input along the foot of lines."""


def chart(answers: Answers, table: OddsTable) -> Chart | None:
    """Bars for an uneven spread of numbers at the starting inputs; lines for a few tests along a range."""
    if not answers.rolls_dice:
        return None
    if answers.odds.mechanic.kind == "number":
        return _spread(answers)
    if answers.odds.mechanic.kind == "test" and len(answers.axes) == 2 and len(table.row_titles) == 1:
        if not all(map(answers.offers, answers.crossing(answers.axes, answers.start))):
            return None
        for axis, lines in zip(answers.axes, (table, table.transposed()), strict=True):
            suits = FEWEST_POINTS < len(lines.rows) <= MOST_POINTS and len(lines.columns) <= MOST_LINES
            if suits and isinstance(axis.options, range):
                return Chart("lines", replace(lines, caption=()), axis.name)
    return None


def _spread(answers: Answers) -> Chart | None:
    found = [*answers.base_game([answers.start]), *answers.ours([answers.start])]
    outcomes = outcomes_of(found, MOST_POINTS)
    flat = len({chance for answer in found for chance in answer.chances.values()}) == 1
    if len(outcomes.bands) < FEWEST_POINTS or (flat and len(set(found)) == 1):
        return None
    notes = [_("The chance of each result."), settings_text((axis, axis.start) for axis in answers.axes)]
    if outcomes.grouped:
        notes.append(_(GROUPED))
    if outcomes.others:
        notes.append(_("What is left unfinished is not drawn."))
    bars = outcomes.measures()[: len(outcomes.bands)]
    table = OddsTable(
        caption=(" ".join(filter(None, notes)),),
        row_titles=(result_title(answers.odds),),
        column_title="",
        columns=(_(BASE_GAME), _(THIS_RULE)) if answers.odds.base_game else (_("Chance"),),
        rows=tuple(OddsRow((each.heading,), tuple(map(each.read, found))) for each in bars),
    )
    return Chart("bars", table)
