"""A roll made as many times as another roll says, by Horner's rule.

With hₙ as the chance of n rolls and R as one roll, the whole is h₀ + R(h₁ + R(h₂ + …)). So every number of
rolls is served by one pass, on packed polynomials, from the largest number down.
"""

from rulebinder.dice.budget import Budget, check_bits, check_outcomes, product_cost
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact.polynomials import Packing
from rulebinder.dice.exact.pools import check_count, total_of
from rulebinder.dice.exact.weights import Counts, Weights, reduced
from rulebinder.dice.limits import BITS, DICE, OUTCOMES


def _cost(slots: int, bits: int, roll: Weights) -> int:
    """Of multiplying a packed polynomial, on average half full, by one of the roll's weights."""
    return 2 + slots * bits * (90 + roll.total.bit_length()) // 120_000


def suits_one_pass(sizes: Weights, roll: Weights) -> bool:
    """Whether `summed` can do it, and for less work than adding up each number of rolls on its own."""
    most, top = max(sizes.counts), max(roll.counts, default=0)
    bits = sizes.total.bit_length() + most * roll.total.bit_length()
    if min(roll.counts, default=-1) < 0 or min(sizes.counts) < 0 or most > DICE:
        return False
    if most * top >= OUTCOMES or bits > BITS:
        return False
    apart = sum(sizes.counts) * (len(roll.counts) - 1) * 4 * product_cost(bits // 2, bits // 2)
    return bool(most * len(roll.counts) * _cost(most * top, bits, roll) <= apart + 100)


def summed(sizes: Weights, roll: Weights, budget: Budget) -> Weights:
    most = max(sizes.counts)
    total = sizes.total * total_of(roll, most)
    packing, slots = Packing(total), most * max(roll.counts) + 1
    budget.spend(30 + 6 * slots + most * len(roll.counts) * _cost(slots, packing.bits, roll))
    terms = [(weight, face * packing.bits) for face, weight in roll.counts.items()]
    packed, scale = 0, 1
    for size in range(most, -1, -1):
        before, packed = packed, sizes.counts.get(size, 0) * scale
        for weight, shift in terms:
            packed += before * weight << shift
        scale *= roll.total
    return _unpacked(packed, packing, total)


def casualties(hits: Weights, damage: Weights, wounds: int, budget: Budget) -> Weights:
    """Models removed, when each hit does a fresh damage to one model and the excess is lost."""
    most = max(hits.counts)
    check_casualties(min(hits.counts), wounds, min(damage.counts, default=0))
    check_count(most, "number of hits")
    total = hits.total * total_of(damage, most)
    check_bits(total.bit_length())
    capped: Counts = {}
    for amount, weight in damage.counts.items():
        capped[min(amount, wounds)] = capped.get(min(amount, wounds), 0) + weight
    packing, top = Packing(total), max(capped, default=0)
    cost = len(capped) * (1 + _cost(most * top // wounds + 2, packing.bits, damage))
    # By the wounds that the model now being hit has lost: a polynomial in the number removed before it.
    states: Counts = {}
    scale = 1
    for size in range(most, -1, -1):
        budget.spend(10 + len(states) * cost)
        before, states, removing = states, {}, 0
        for lost, packed in before.items():
            for amount, weight in capped.items():
                if lost + amount < wounds:
                    states[lost + amount] = states.get(lost + amount, 0) + packed * weight
                else:
                    removing += packed * weight
        states[0] = states.get(0, 0) + (removing << packing.bits) + hits.counts.get(size, 0) * scale
        check_outcomes(len(states))
        scale *= damage.total
    return _unpacked(sum(states.values()), packing, total)


def check_casualties(hits: int, wounds: int, damage: int) -> None:
    check_count(hits, "number of hits")
    if wounds < 1:
        raise DiceError(f"a model here can have {wounds} wounds", "it needs at least 1: write max(1, …)")
    if damage < 0:
        raise DiceError(f"the damage here can be {damage}", "to stop at none, write max(0, …)")


def _unpacked(packed: int, packing: Packing, total: int) -> Weights:
    return reduced({n: weight for n, weight in enumerate(packing.unpack(packed)) if weight}, total)
