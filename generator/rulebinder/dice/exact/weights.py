"""Chances as whole weights over one total, and the general ways to combine them.

Whole numbers are many times faster than fractions, which take a greatest common divisor at every step.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import gcd, lcm
from operator import attrgetter
from typing import Any

from rulebinder.dice.budget import Budget, check_bits, check_outcomes, product_cost
from rulebinder.dice.limits import BITS, OUTCOMES

# The checker has settled whether an outcome is a number, a test, a word or a tuple of them.
Counts = dict[Any, int]


class Weights:
    """Outcomes with weights above zero, never changed once made.

    The weights may add up to less than `total`. What is missing is the chance of "unfinished", which
    therefore passes through every operation with no code of its own.
    """

    __slots__ = ("_hash", "counts", "paid_for", "total")

    def __init__(self, counts: Counts, total: int, paid_for: bool = False) -> None:
        self.counts = counts
        self.total = total
        self.paid_for = paid_for  # whether the budget has counted its memory
        self._hash = 0

    def __hash__(self) -> int:
        if not self._hash:
            self._hash = hash(frozenset(self.counts.items()))
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Weights) and self.total == other.total and self.counts == other.counts

    def keep(self, budget: Budget) -> Weights:
        """Pay for the memory of remembering it."""
        if not self.paid_for:
            self.paid_for = True
            budget.hold_weights(1, len(self.counts), self.total.bit_length())
        return self


COUNTS, TOTAL = attrgetter("counts"), attrgetter("total")

NEVER = Weights({}, 1, paid_for=True)
"""A roll that never finishes, or one that is never made."""


def certainly(outcome: Any) -> Weights:
    return Weights({outcome: 1}, 1)


def reduced(counts: Counts, total: int) -> Weights:
    """Weights in lowest terms, so that they stay short and equal chances are seen to be equal."""
    common = gcd(total, *counts.values())
    if common > 1:
        counts, total = {outcome: weight // common for outcome, weight in counts.items()}, total // common
    check_bits(total.bit_length())
    return Weights(counts, total)


def transform(weights: Weights, function: Callable[[Any], Any], budget: Budget, cost: int = 1) -> Weights:
    """The chances of `function(outcome)`, where one call takes `cost` units of work."""
    budget.spend(len(weights.counts) * (cost + product_cost(weights.total.bit_length(), 64)))
    return regrouped(weights, map(function, weights.counts))


def regrouped(weights: Weights, outcomes: Iterator[Any]) -> Weights:
    """With the next of these outcomes in the place of each of its own."""
    counts: Counts = {}
    for weight in weights.counts.values():
        outcome = next(outcomes)
        counts[outcome] = counts.get(outcome, 0) + weight
    return (
        reduced(counts, weights.total)
        if len(counts) < len(weights.counts)
        else Weights(counts, weights.total)
    )


def combine(
    left: Weights, right: Weights, function: Callable[[Any, Any], Any], budget: Budget, cost: int = 1
) -> Weights:
    """The chances of `function(one, other)` for two separate rolls."""
    cost += product_cost(left.total.bit_length(), right.total.bit_length())
    budget.spend(10 + len(left.counts) * len(right.counts) * cost)
    counts: Counts = {}
    for one, weight in left.counts.items():
        for other, other_weight in right.counts.items():
            key = function(one, other)
            counts[key] = counts.get(key, 0) + weight * other_weight
        check_outcomes(len(counts))
    return reduced(counts, left.total * right.total)


def until_one_is(settling: bool, tests: Iterable[Weights], budget: Budget) -> Weights:
    """Take tests in order until one gives the settling answer. One that cannot be reached is not taken."""
    settled, unsettled, total = 0, 1, 1
    for test in tests:
        budget.spend(15 + 3 * product_cost(total.bit_length(), test.total.bit_length()))
        settled = settled * test.total + unsettled * test.counts.get(settling, 0)
        unsettled *= test.counts.get(not settling, 0)
        total *= test.total
        check_bits(total.bit_length())
        if not unsettled:
            break
    answers = ((settling, settled), (not settling, unsettled))
    return reduced({answer: weight for answer, weight in answers if weight}, total)


def short_total(totals: Iterable[int], bits: int) -> int:
    """The least that all these divide; or, before that grows vast, some number of more than so many bits."""
    common = 1
    for total in totals:
        if (common := lcm(common, total)).bit_length() > bits:
            break
    return common


def common_total(totals: Iterable[int]) -> int:
    common = short_total(totals, BITS)
    check_bits(common.bit_length())
    return common


def blend(parts: Sequence[tuple[int, Weights]], total: int, budget: Budget) -> Weights:
    """Each part happens with its weight out of `total`, and then has chances of its own."""
    if len(parts) == 1 and parts[0][0] == total:
        return parts[0][1]
    totals, outcomes = set(), 0
    for _, part in parts:
        totals.add(part.total)
        outcomes += len(part.counts) + 2
    common = common_total(totals)
    bits = common.bit_length()
    budget.spend(15 + outcomes * product_cost(total.bit_length() + bits // 4, bits))
    counts: Counts = {}
    for weight, part in parts:
        scale = weight * (common // part.total)
        for outcome, count in part.counts.items():
            counts[outcome] = counts[outcome] + scale * count if outcome in counts else scale * count
        if outcomes > OUTCOMES:
            check_outcomes(len(counts))
    return reduced(counts, total * common)


def branch(weights: Weights, then: Callable[[Any], Weights], budget: Budget) -> Weights:
    """Roll, and go on in a way that depends on the outcome."""
    budget.spend(5 * len(weights.counts))
    if weights.total == len(weights.counts) == 1:
        return then(*weights.counts)
    parts = list(zip(weights.counts.values(), map(then, weights.counts), strict=True))
    return blend(parts, weights.total, budget)
