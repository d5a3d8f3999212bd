"""The chance of each row of a roll table."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rulebinder.model import Roll, Row
from rulebinder.odds.wording import Figure, chance


@dataclass(frozen=True, slots=True)
class RollFigures:
    chances: Mapping[str, Figure]
    """By row id, in the table's order."""
    scores: Mapping[int, Fraction]
    """The chance of each score that the dice can give, from the lowest."""


def roll_figures(roll: Roll, rows: tuple[Row, ...]) -> RollFigures:
    scores = {int(score): each for score, each in roll.distribution.items()}
    in_order = list(scores)

    def covered(row: Row) -> set[int]:
        found = set()
        for run in row.scores:
            start = 0 if run.low is None else bisect_left(in_order, run.low)
            stop = None if run.high is None else bisect_right(in_order, run.high)
            found.update(in_order[start:stop])
        return found

    totals = {row.id: sum((scores[score] for score in covered(row)), Fraction(0)) for row in rows}
    return RollFigures({row: chance(total) for row, total in totals.items()}, scores)
