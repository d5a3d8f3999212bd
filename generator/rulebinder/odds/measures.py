"""The questions that a table asks of each case: the chance of an outcome, the mean, or the plain value."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, count
from typing import NamedTuple

from rulebinder.dice import UNFINISHED, Outcome
from rulebinder.messages import _
from rulebinder.odds import wording
from rulebinder.odds.answers import Answer, Answers
from rulebinder.odds.wording import Figure, outcome_text

TAIL = Fraction(1, 1000)
BANDS = 20


class Measure(NamedTuple):
    heading: str
    read: Callable[[Answer], Figure]


class Band(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        low, high = outcome_text(self.low), outcome_text(self.high)
        if low == high:
            return low
        return _("{low} to {high}", low=low, high=high) if self.low < 0 else f"{low}–{high}"


@dataclass(frozen=True, slots=True)
class Outcomes:
    """Everything that can come of some cases, in order. Numbers are in bands, of one each if they are few."""

    bands: tuple[Band, ...]
    others: tuple[Outcome, ...]

    @property
    def grouped(self) -> bool:
        return any(low != high for low, high in self.bands)

    def measures(self) -> list[Measure]:
        return [*(within(band, str(band)) for band in self.bands), *map(exactly, self.others)]


def outcomes_of(answers: Iterable[Answer], most: int, labels: Sequence[str] = ()) -> Outcomes:
    """Over `most` numbers are grouped, so that each is still counted. `labels` gives the order of words."""
    distinct = list(dict.fromkeys(answers))
    seen = dict.fromkeys(outcome for answer in distinct for outcome in answer.chances)
    numbers = sorted(outcome for outcome in seen if type(outcome) is int)
    order = {outcome: place for place, outcome in enumerate((True, False, *labels))}
    others = [outcome for outcome in seen if type(outcome) is not int]
    others.sort(key=lambda outcome: order.get(outcome, len(order)))
    if len(numbers) <= most:
        return Outcomes(tuple(Band(number, number) for number in numbers), tuple(others))
    return Outcomes(_bands(numbers, distinct, min(most, BANDS)), tuple(others))


def _bands(numbers: Sequence[int], answers: Sequence[Answer], most: int) -> tuple[Band, ...]:
    """Bands of one round width over the likely numbers, with the first and last stretched over the rest."""
    finished = [answer for answer in answers if answer.numbers]
    low = min(_past_tail(answer, answer.numbers) for answer in finished)
    high = max(_past_tail(answer, answer.numbers[::-1]) for answer in finished)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < most - 2)
    edges = range(low // width * width, high + width + 1, width)
    starts = [numbers[0], *(edge for edge in edges if numbers[0] < edge <= numbers[-1])]
    return tuple(map(Band, starts, [*(start - 1 for start in starts[1:]), numbers[-1]]))


def _past_tail(answer: Answer, numbers: Sequence[int]) -> int:
    """The first of `numbers`, which may run either way, by which a `TAIL` of the chance has gone by."""
    place = bisect_left(numbers, TAIL, key=lambda number: answer.between(*sorted((numbers[0], number))))
    return numbers[min(place, len(numbers) - 1)]


def exactly(outcome: Outcome, heading: str | None = None) -> Measure:
    return Measure(heading or outcome_text(outcome), lambda answer: wording.chance(answer.of(outcome)))


def within(band: Band, heading: str) -> Measure:
    return Measure(heading, lambda answer: wording.chance(answer.between(*band)))


def at_least(outcomes: Outcomes, answer: Answer) -> list[Figure]:
    """The chance of each band or a higher one. An unfinished roll reaches none."""
    totals = accumulate(answer.between(*band) for band in reversed(outcomes.bands))
    return list(map(wording.chance, totals))[::-1]


def headline(answers: Answers, found: Sequence[Answer]) -> list[Measure]:
    """The one figure that sums a case up, and the chance of not finishing where there is any.

    Empty for labels that are rolled for, which no one figure sums up.
    """
    if not answers.rolls_dice:
        return [Measure(_("Result"), lambda answer: wording.value(next(iter(answer.chances))))]
    unfinished = [exactly(UNFINISHED)] if any(answer.unfinished for answer in found) else []
    match answers.odds.mechanic.kind:
        case "test":
            return [exactly(True, _("Chance")), *unfinished]
        case "number":
            heading = _("Mean if finished") if unfinished else _("Mean")
            return [Measure(heading, lambda answer: wording.mean(answer.mean)), *unfinished]
    return []


def in_full(answers: Answers, found: Sequence[Answer], most: int) -> tuple[list[Measure], bool]:
    """All that a table says of each case, and whether numbers had to be grouped."""
    summary = headline(answers, found)
    if not answers.lists_outcomes:
        return summary, False
    outcomes = outcomes_of(found, most, answers.odds.mechanic.labels)
    # The summary comes first, so that no wide table hides the chance of not finishing at its far end.
    rest = outcomes.measures()
    return [*summary, *(rest[:-1] if len(summary) > 1 else rest)], outcomes.grouped
