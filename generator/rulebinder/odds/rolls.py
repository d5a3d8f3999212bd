"""The chance of each row of a roll table."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rulebinder.model import Roll, Row
from rulebinder.odds.wording import Figure, chance


@dataclass(frozen=True, slots=True)
class RollFigures:
    chances: Mapping[str, Figure]
    """By row id, in the table's order."""
    scores: tuple[tuple[int, Fraction, str], ...]
    """Each score that the dice can give, in order, with its chance and the id of its row."""


def roll_figures(roll: Roll, rows: tuple[Row, ...]) -> RollFigures:
    possible = {int(score): each for score, each in roll.distribution.items()}
    totals = dict.fromkeys((row.id for row in rows), Fraction(0))
    scores = []
    place = 0
    for score, each in possible.items():
        # Rows are nearly always in order, so the search starts from the last one found.
        while not rows[place].covers(score):
            place = (place + 1) % len(rows)
        totals[rows[place].id] += each
        scores.append((score, each, rows[place].id))
    return RollFigures({row: chance(total) for row, total in totals.items()}, tuple(scores))
