"""The sum of the highest or lowest few of many rolls."""

from collections.abc import Iterator
from itertools import accumulate
from math import comb
from operator import neg, sub

from rulebinder.dice import limits
from rulebinder.dice.budget import Budget, check_outcomes, product_cost
from rulebinder.dice.exact.polynomials import Packing
from rulebinder.dice.exact.pools import as_polynomial, as_weights, check_count, total_of
from rulebinder.dice.exact.weights import Weights, reduced, transform


def sum_of_kept(roll: Weights, count: int, kept: int, highest: bool, budget: Budget) -> Weights:
    check_count(count)
    if not roll.counts:
        return roll
    limits.bounded(kept * max(map(abs, roll.counts)))
    if highest:
        return _sum_of_highest(roll, count, kept, budget)
    return transform(_sum_of_highest(transform(roll, neg, budget), count, kept, budget), neg, budget)


def _highest(roll: Weights, count: int, budget: Budget) -> Weights:
    """The highest is a face if all the dice land on it or under it, but not all under it."""
    total = total_of(roll, count)
    budget.spend(len(roll.counts) * (4 + product_cost(total.bit_length(), total.bit_length())))
    faces = sorted(roll.counts)
    up_to = [weight**count for weight in accumulate(map(roll.counts.__getitem__, faces), initial=0)]
    return reduced(dict(zip(faces, map(sub, up_to[1:], up_to), strict=True)), total)


def _sum_of_highest(die: Weights, count: int, kept: int, budget: Budget) -> Weights:
    """Go by the lowest face kept, and by how many dice beat it: the other dice kept all show that face."""
    total = total_of(die, count)
    if kept == 0:
        return reduced({0: sum(die.counts.values()) ** count}, total)
    if kept == 1:
        return _highest(die, count, budget)
    base, packing = as_polynomial(die, 1), Packing(total)
    check_outcomes((len(base) - 1) * kept + 1)
    each_term = packing.cost(kept * len(base) // 2, len(base))
    each_term += kept * product_cost(packing.bits, packing.bits)
    budget.spend(len(die.counts) * kept * (10 + each_term))
    packed, under, sums = packing.pack(base), 0, 0
    choices = [comb(count, beating) for beating in range(kept)]
    for index, weight in enumerate(base):
        if weight:
            margins = packed >> (index + 1) * packing.bits << packing.bits
            excess = 0
            for beating, level in zip(
                reversed(range(kept)), _ties(weight, under, count - kept), strict=False
            ):
                excess = excess * margins + choices[beating] * level  # Horner's rule, in powers of margins
            sums += excess << kept * index * packing.bits
            under += weight
    return as_weights(packing.unpack(sums), kept * min(die.counts), 1, total)


def _ties(on: int, under: int, dropped: int) -> Iterator[int]:
    """The weights of 1, 2, 3… dice more than `dropped` landing on a face, but for at most `dropped` under it.

    Each die more may land either way, except under the face once `dropped` dice already have.
    """
    weight, full, dice = (on + under) ** dropped, under**dropped, dropped
    while True:
        weight = weight * (on + under) - full * under
        yield weight
        dice += 1
        full = full * on * dice // (dice - dropped)
