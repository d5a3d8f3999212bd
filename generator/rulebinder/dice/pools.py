"""The chances of a die, and of many rolls of it, without listing the ways that they can fall."""

from math import comb, gcd, log2
from operator import add, mul, neg

from rulebinder.dice import limits
from rulebinder.dice.budget import Budget, check_bits, check_outcomes, product_cost
from rulebinder.dice.errors import DiceError
from rulebinder.dice.syntax import Die, Keep
from rulebinder.dice.weights import Counts, Weights, certainly, combine, reduced, transform


def check_count(count: int, what: str = "number of dice") -> None:
    if count < 0:
        raise DiceError(f"the {what} here can be {count}", "to stop at none, write max(0, …)")
    if count > limits.DICE:
        raise DiceError(f"the {what} here can be {count:,}, and the most is {limits.DICE:,}")


def one_die(die: Die, budget: Budget) -> Weights:
    sides = len(die.faces)
    budget.spend(4 * sides)
    if die.again is None:
        return Weights(dict.fromkeys(die.faces, 1), sides)
    standing = [face for face in die.faces if not die.again.matches(face)]
    if not die.again.once:
        return Weights(dict.fromkeys(standing, 1), len(standing))
    rerolled = sides - len(standing)
    return reduced(dict.fromkeys(die.faces, rerolled) | dict.fromkeys(standing, rerolled + sides), sides**2)


def exploded(die: Weights, depth: int, top: int, budget: Budget) -> Weights:
    """Each roll of `top` adds another roll, at most `depth` times."""
    check_count(depth, "depth")
    if top not in die.counts:
        return die
    bits = _bits_of_power(die, depth + 1)
    check_outcomes(len(die.counts) * (depth + 1))
    budget.spend(len(die.counts) * (depth + 1) * (2 + product_cost(bits, 64)))
    counts: Counts = {}
    total = reach = die.total ** (depth + 1)
    for level in range(depth + 1):
        reach //= die.total
        for face, weight in die.counts.items():
            if face != top or level == depth:
                counts[level * top + face] = counts.get(level * top + face, 0) + reach * weight
        reach *= die.counts[top]
    return reduced(counts, total)


def pool(roll: Weights, count: int, keep: Keep | None, budget: Budget) -> Weights:
    """The sum of the kept ones among `count` rolls, in which a yes is 1. No dice add up to 0."""
    check_count(count)
    if count == 0:
        return certainly(0)
    if not roll.counts:
        return roll
    kept = keep.of(count) if keep else count
    limits.bounded(kept * max(map(abs, roll.counts)))
    if keep is None or kept == count:
        return _sum(roll, count, budget)
    if keep.highest:
        return _sum_of_highest(roll, count, kept, budget)
    return transform(_sum_of_highest(transform(roll, neg, budget), count, kept, budget), neg, budget)


def _bits_of_power(roll: Weights, count: int) -> int:
    bits = log2(roll.total) * count
    check_bits(bits + 1)
    return int(bits)


def _sum(roll: Weights, count: int, budget: Budget) -> Weights:
    """A roll is a polynomial with its weights as coefficients, and a sum of rolls is a power of it."""
    bits = _bits_of_power(roll, count)
    budget.spend(30 + 3 * len(roll.counts))
    low = min(roll.counts)
    stride = gcd(*(outcome - low for outcome in roll.counts)) or 1
    degree = (max(roll.counts) - low) // stride
    if degree > 8 * len(roll.counts) or count <= 1:
        return _sum_one_by_one(roll, count, budget)
    check_outcomes(degree * count + 1)
    budget.spend((degree * count + 1) * (degree + 6) * product_cost(bits, roll.total.bit_length() + 30))
    power = _power([roll.counts.get(low + stride * index, 0) for index in range(degree + 1)], count)
    counts = {count * low + stride * index: weight for index, weight in enumerate(power) if weight}
    return Weights(counts, roll.total**count)


def _power(base: list[int], exponent: int) -> list[int]:
    """J.C.P. Miller's recurrence: each coefficient of a power follows from the few before it.

    From P = Bⁿ comes B·P′ = n·B′·P, and so k·b₀·pₖ = Σⱼ ((n + 1)·j − k)·bⱼ·pₖ₋ⱼ. With two outcomes,
    this is the binomial distribution. If B reads the same backwards then so does P, and half will do.
    """
    first, *rest = base
    length = len(rest) * exponent + 1
    needed = (length + 1) // 2 if base == base[::-1] else length
    scaled = [(exponent + 1) * j * weight for j, weight in enumerate(rest, 1)]
    power = [first**exponent]
    for k in range(1, needed):
        latest = power[: -len(base) : -1]
        power.append((sum(map(mul, scaled, latest)) - k * sum(map(mul, rest, latest))) // (k * first))
    return power + power[: length - needed][::-1]


def _sum_one_by_one(roll: Weights, count: int, budget: Budget) -> Weights:
    """For outcomes so far apart that most of the polynomial would be zeros."""
    budget.foresee(len(roll.counts) * (len(roll.counts) - 1) * comb(count, 2))
    total = certainly(0)
    for _ in range(count):
        total = combine(total, roll, add, budget)
    return total


def _sum_of_highest(roll: Weights, count: int, kept: int, budget: Budget) -> Weights:
    """Go by the lowest face kept, and by how many dice beat it: the other dice kept all show that face."""
    bits = _bits_of_power(roll, count)
    if kept == 0:
        return reduced({0: sum(roll.counts.values()) ** count}, roll.total**count)
    faces = sorted(roll.counts)
    cost = product_cost(bits, roll.total.bit_length())
    budget.spend(len(faces) * kept * (kept + 4) * (2 + product_cost(bits // 2, bits // 2)))
    budget.foresee(cost * comb(kept - 1, 2) * (len(faces) - 1) ** 3 // 3)
    counts: Counts = {}
    lower = 0
    for index, face in enumerate(faces):
        margins = [(each - face, roll.counts[each]) for each in faces[index + 1 :]] if kept > 1 else []
        excess: Counts = {}
        # Horner's rule for Σ ways(beating) × margins^beating.
        for beating in reversed(range(kept if margins else 1)):
            budget.spend((len(excess) + 1) * (len(margins) + 1) * cost)
            excess = _convolve(excess, margins)
            ways = _at_least(kept - beating, count - beating, roll.counts[face], lower)
            excess[0] = comb(count, beating) * ways
        for extra, weight in excess.items():
            counts[kept * face + extra] = counts.get(kept * face + extra, 0) + weight
        check_outcomes(len(counts))
        lower += roll.counts[face]
    return reduced(counts, roll.total**count)


def _convolve(counts: Counts, margins: list[tuple[int, int]]) -> Counts:
    result: Counts = {}
    for outcome, weight in counts.items():
        for margin, other in margins:
            result[outcome + margin] = result.get(outcome + margin, 0) + weight * other
        check_outcomes(len(result))
    return result


def _at_least(needed: int, dice: int, on: int, under: int) -> int:
    """The weight of `dice` dice all landing on a face or under it, with at least `needed` on it."""
    too_few = sum(comb(dice, hits) * on**hits * under ** (dice - hits) for hits in range(needed))
    return int((on + under) ** dice - too_few)
