"""Which of two numbers is the larger, by running totals and not by trying every pair."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator
from itertools import accumulate, repeat
from math import gcd
from operator import mul
from typing import Any

from rulebinder.dice.budget import Budget, product_cost
from rulebinder.dice.exact.weights import Counts, Weights, reduced

Ordering = Callable[[int, int], Any]
"""Such as `<`: it asks nothing of two numbers but which is the larger."""


def against(
    roll: Weights, targets: Collection[int], side: int, test: Ordering, budget: Budget
) -> Iterator[Weights]:
    """A roll tested against each of some numbers. Its `side` is 1 if it stands on the left, and else −1."""
    counts, total, bits = roll.counts, roll.total, roll.total.bit_length()
    budget.spend(20 + (len(counts) + 3 * len(targets)) * (1 + product_cost(bits, 1)))
    budget.hold_weights(len(targets), 2 * len(targets), bits)
    outcomes, under = _running_totals(roll)
    if_under, if_level, if_over = test(-side, 0), test(0, 0), test(side, 0)
    for target in targets:
        smaller, level = under[bisect_left(outcomes, target)], counts.get(target, 0)
        yes = smaller * if_under + level * if_level + (under[-1] - smaller - level) * if_over
        no = under[-1] - yes
        common = gcd(total, no, yes)
        answers = {False: no // common} if no else {}
        if yes:
            answers[True] = yes // common
        yield Weights(answers, total // common, True)


def compare(left: Weights, right: Weights, ordering: Ordering, budget: Budget) -> Weights:
    """Two separate rolls."""
    cost = 4 + 2 * product_cost(left.total.bit_length(), right.total.bit_length())
    budget.spend(30 + (len(left.counts) + len(right.counts)) * cost)
    # The shorter is looked up in the longer.
    side, short, long = (1, left, right) if len(left.counts) <= len(right.counts) else (-1, right, left)
    (outcomes, under), weights = _running_totals(long), short.counts.values()
    larger = sum(map(mul, weights, map(under.__getitem__, map(bisect_left, repeat(outcomes), short.counts))))
    level = sum(map(mul, weights, map(long.counts.get, short.counts, repeat(0))))
    counts: Counts = {}
    for sign, weight in ((-side, sum(weights) * under[-1] - larger - level), (0, level), (side, larger)):
        if weight:
            answer = ordering(sign, 0)
            counts[answer] = counts.get(answer, 0) + weight
    return reduced(counts, left.total * right.total)


def _running_totals(roll: Weights) -> tuple[list[int], list[int]]:
    """Its outcomes in order, and the weight of all that are under each. The last is the weight of all."""
    outcomes = sorted(roll.counts)
    return outcomes, [0, *accumulate(map(roll.counts.__getitem__, outcomes))]
