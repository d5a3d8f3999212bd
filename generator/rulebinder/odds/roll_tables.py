"""The chance of each row of a roll table, as it stands and with any modifier that its rows call for."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rulebinder.dice import Distribution, Outcome
from rulebinder.messages import _
from rulebinder.model import Roll, Row
from rulebinder.odds.answers import Answer
from rulebinder.odds.grid import Grid, grid
from rulebinder.odds.wording import Figure, chance

NO_ROW = -1
"""Stands for a modified score that no row has, or that several do."""
MOST_MODIFIER = 200


@dataclass(frozen=True, slots=True)
class RollFigures:
    chances: Mapping[str, Figure]
    """By row id, in the table's order. A row that only a modifier can reach says which, and not 0%."""
    modifiers: range
    """Only 0, unless the table has rows beyond its dice."""
    grid: Grid | None
    """For each modifier in turn, the chance of each row by its place."""


def roll_figures(roll: Roll, rows: Sequence[Row]) -> RollFigures:
    modifiers = _modifiers(roll, rows)
    answers = {each: Answer(places_rolled(roll, rows, each)) for each in modifiers}
    nearest_first = sorted(modifiers, key=abs)

    def figure(place: int) -> Figure:
        if needed := next((each for each in nearest_first if answers[each].of(place)), 0):
            return Figure("chance", _("Needs {modifier}", modifier=f"{needed:+}"), Fraction(0))
        return chance(answers[0].of(place))

    modified = grid([(each,) for each in answers.values()]) if len(modifiers) > 1 else None
    return RollFigures({row.id: figure(place) for place, row in enumerate(rows)}, modifiers, modified)


def _modifiers(roll: Roll, rows: Sequence[Row]) -> range:
    """Towards an open end, as far as makes any difference; towards a closed one, as far as the rows go."""
    scores = list(map(int, roll.distribution.weights))
    runs = [run for row in rows for run in row.scores]
    ends = [end for run in runs for end in (run.low, run.high) if end is not None]
    if not ends or (scores[0] <= min(ends) and max(ends) <= scores[-1]):
        return range(1)
    least = min(ends) - scores[-1 if any(run.low is None for run in runs) else 0]
    most = max(ends) - scores[0 if any(run.high is None for run in runs) else -1]
    return range(max(min(least, 0), -MOST_MODIFIER), min(max(most, 0), MOST_MODIFIER) + 1)


def places_rolled(roll: Roll, rows: Sequence[Row], modifier: int) -> Distribution:
    """The chance of each row, by its place."""
    scores = [int(score) + modifier for score in roll.distribution.weights]
    places: dict[int, int] = {}
    for place, row in enumerate(rows):
        for run in row.scores:
            start = 0 if run.low is None else bisect_left(scores, run.low)
            for score in scores[start : None if run.high is None else bisect_right(scores, run.high)]:
                places[score] = place if places.get(score, place) == place else NO_ROW
    weights: Counter[Outcome] = Counter()
    for score, weight in zip(scores, roll.distribution.weights.values(), strict=True):
        weights[places.get(score, NO_ROW)] += weight
    return Distribution(weights)
