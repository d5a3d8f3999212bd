"""A roll, and then chances that depend on its outcome, for many cases at once.

Where those chances have a few outcomes in common, each is packed into one integer. Mixing them then takes one
multiplication for each outcome of the roll, however many outcomes follow it. Each function here gives
nothing if packing would not pay, and otherwise weights that may not be in lowest terms.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, compress, repeat
from operator import getitem, mul
from typing import Any

from rulebinder.dice.budget import Budget
from rulebinder.dice.exact.polynomials import WORD, Packing
from rulebinder.dice.exact.weights import COUNTS, TOTAL, Weights, short_total

_MOST_BITS = 3000  # in a packed roll; beyond this, the arithmetic outweighs the loop that it saves
_MOST_DICE = 24


class Slots:
    """A place in an integer for the weight of each outcome, in some cases that will have these `totals`."""

    def __init__(self, outcomes: Collection[Any], totals: list[int]) -> None:
        self._totals, self._packing = totals, Packing(max(WORD, *totals))
        self.bits = len(outcomes) * self._packing.bits
        self.shifts = dict(zip(outcomes, range(0, self.bits, self._packing.bits), strict=True))

    def pack(self, part: Weights, total: int) -> int:
        packed = 0
        for outcome, weight in part.counts.items():
            packed += weight << self.shifts[outcome]
        return packed * (total // part.total)

    def unpack(self, mixed: Iterable[int]) -> list[Weights]:
        rows = list(self._packing.unpack_each(mixed, len(self.shifts)))
        counts = map(dict, map(compress, map(zip, repeat(self.shifts), rows), rows))
        return list(map(Weights, counts, self._totals))


def _packed(parts: Mapping[Any, Weights], totals: Iterable[int]) -> tuple[Slots, dict[Any, int]]:
    common = short_total(set(map(TOTAL, parts.values())), _MOST_BITS)
    outcomes = dict.fromkeys(chain.from_iterable(map(COUNTS, parts.values())))
    slots = Slots(outcomes, [total * common for total in totals])
    return slots, {
        key: slots.pack(part, common) for key, part in parts.items() if 0 < slots.bits <= _MOST_BITS
    }


def after_rolls(rolls: Sequence[Weights], parts: Mapping[Any, Weights], budget: Budget) -> list[Weights]:
    """For each of some rolls. `parts` has what follows each of their outcomes."""
    slots, packed = _packed(parts, map(TOTAL, rolls))
    if not packed:
        return []
    shares = list(map(COUNTS, rolls))
    budget.spend(5 * sum(map(len, shares)) + 15 * len(rolls))
    return slots.unpack([sum(map(mul, each.values(), map(packed.__getitem__, each))) for each in shares])


def after_counts(
    tests: Sequence[Weights], counts: Sequence[int], parts: Mapping[int, Weights], budget: Budget
) -> list[Weights]:
    """For each test, taken so many times. `parts` has what follows each number of successes.

    With the parts in a row, one more test makes each a mix of itself and the next, as in Pascal's triangle.
    After any number of tests, the first in the row is the answer.
    """
    if (most := max(counts)) > _MOST_DICE:
        return []
    slots, packed = _packed(parts, map(pow, map(TOTAL, tests), counts))
    if not packed:
        return []
    budget.spend(5 * sum(counts) + 15 * len(counts))
    start, width = sum([each << slots.bits * successes for successes, each in packed.items()]), slots.bits
    first, keys, answers = (1 << width) - 1, list(map(id, tests)), {}
    for key, test in dict(zip(keys, tests, strict=True)).items():
        row, misses, hits = start, test.counts.get(False, 0), test.counts.get(True, 0)
        answers[key] = [row & first] + [
            (row := misses * row + hits * (row >> width)) & first for _ in range(most)
        ]
    return slots.unpack(map(getitem, map(answers.__getitem__, keys), counts))


def sums_after(
    roll: Weights, dice: Sequence[Weights], counts: Sequence[int], budget: Budget
) -> list[Weights]:
    """For each count: the sum of so many dice, where the outcome of one roll says which of `dice` they are.

    A packed die is a polynomial, so one more die is one more multiplication.
    """
    faces, most = set().union(*map(COUNTS, dice)), max(counts)
    if most > _MOST_DICE or min(faces, default=-1) < 0 or most * max(faces) * WORD.bit_length() > _MOST_BITS:
        return []
    common = short_total(set(map(TOTAL, dice)), _MOST_BITS)
    slots = Slots(range(most * max(faces) + 1), [roll.total * common**count for count in counts])
    if slots.bits > _MOST_BITS:
        return []
    budget.spend(len(dice) * (5 * len(counts) + most))
    packed, terms = [slots.pack(die, common) for die in dice], list(roll.counts.values())
    sums = [sum(terms)] + [sum(terms := list(map(mul, terms, packed))) for _ in range(most)]
    return slots.unpack(map(sums.__getitem__, counts))
