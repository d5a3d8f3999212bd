"""Which of two numbers is the larger, by running totals and not by trying every pair."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator
from itertools import accumulate, repeat
from operator import mul
from typing import Any

from rulebinder.dice.budget import Budget, product_cost
from rulebinder.dice.exact.weights import Counts, Weights, reduced

Ordering = Callable[[int, int], Any]
"""Such as `<`: it asks nothing of two numbers but which is the larger."""


def against(
    roll: Weights, targets: Collection[int], side: int, ordering: Ordering, budget: Budget
) -> Iterator[Weights]:
    """A roll compared with each of some numbers. Its `side` is 1 if it stands on the left, and else −1."""
    bits = roll.total.bit_length()
    budget.spend(20 + (len(roll.counts) + 3 * len(targets)) * (1 + product_cost(bits, 1)))
    budget.hold_weights(len(targets), 2 * len(targets), bits)
    outcomes, under = _running_totals(roll)
    answers = ordering(-side, 0), ordering(0, 0), ordering(side, 0)
    for target in targets:
        smaller, level = under[bisect_left(outcomes, target)], roll.counts.get(target, 0)
        yield _verdict(answers, (smaller, level, under[-1] - smaller - level), roll.total)


def compare(left: Weights, right: Weights, ordering: Ordering, budget: Budget) -> Weights:
    """Two separate rolls."""
    cost = 4 + 2 * product_cost(left.total.bit_length(), right.total.bit_length())
    budget.spend(30 + (len(left.counts) + len(right.counts)) * cost)
    (outcomes, under), weights = _running_totals(right), left.counts.values()
    larger = sum(map(mul, weights, map(under.__getitem__, map(bisect_left, repeat(outcomes), left.counts))))
    level = sum(map(mul, weights, map(right.counts.get, left.counts, repeat(0))))
    answers = ordering(-1, 0), ordering(0, 0), ordering(1, 0)
    return _verdict(
        answers, (sum(weights) * under[-1] - larger - level, level, larger), left.total * right.total
    )


def _running_totals(roll: Weights) -> tuple[list[int], list[int]]:
    """Its outcomes in order, and the weight of all that are under each. The last is the weight of all."""
    outcomes = sorted(roll.counts)
    return outcomes, [0, *accumulate(map(roll.counts.__getitem__, outcomes))]


def _verdict(answers: tuple[Any, Any, Any], weights: tuple[int, int, int], total: int) -> Weights:
    counts: Counts = {}
    for answer, weight in zip(answers, weights, strict=True):
        if weight:
            counts[answer] = counts.get(answer, 0) + weight
    return reduced(counts, total)
