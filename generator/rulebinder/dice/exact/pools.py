"""The chances of a die, and of many rolls of it, without listing the ways that they can fall."""

from collections.abc import Callable
from functools import reduce
from itertools import compress
from math import comb, gcd
from operator import add

from rulebinder.dice import limits
from rulebinder.dice.budget import Budget, check_bits, check_outcomes, product_cost
from rulebinder.dice.errors import DiceError, TooMuch
from rulebinder.dice.exact.polynomials import Packing, Polynomial, cheaper_power, power, product
from rulebinder.dice.exact.weights import Counts, Weights, certainly, combine, reduced


def check_count(count: int, what: str = "number of dice") -> None:
    if count < 0:
        raise DiceError(f"the {what} here can be {count}", "to stop at none, write max(0, …)")
    if count > limits.DICE:
        raise TooMuch(f"the {what} here can be {count:,}, and the most is {limits.DICE:,}")


def rerolled(die: Weights, again: Callable[[int], bool], once: bool) -> Weights:
    """A die whose faces are rolled `again`: once, or until it shows another."""
    standing = {face: weight for face, weight in die.counts.items() if not again(face)}
    kept = sum(standing.values())
    if once:
        twice = {face: weight * (die.total - kept) for face, weight in die.counts.items()}
        twice |= {face: twice[face] + weight * die.total for face, weight in standing.items()}
        return reduced(twice, die.total**2)
    if not kept:
        raise DiceError("every face of this die is rerolled, so it would roll for ever", "ro rerolls once")
    return reduced(standing, kept)


def exploded(die: Weights, top: int, depth: int, budget: Budget) -> Weights:
    """Each roll of `top` adds another roll, at most `depth` times."""
    check_count(depth, "depth")
    if top not in die.counts:
        return die
    total = reach = total_of(die, depth + 1)
    check_outcomes(len(die.counts) * (depth + 1))
    budget.spend(len(die.counts) * (depth + 1) * (2 + product_cost(total.bit_length(), 64)))
    counts: Counts = {}
    for level in range(depth + 1):
        reach //= die.total
        for face, weight in die.counts.items():
            if face != top or level == depth:
                counts[level * top + face] = counts.get(level * top + face, 0) + reach * weight
        reach *= die.counts[top]
    return reduced(counts, total)


def added(left: Weights, right: Weights, budget: Budget) -> Weights:
    """The sum of two separate rolls."""
    if right.total == 1 and right.counts:
        (more,) = right.counts
        budget.spend(10 + len(left.counts))
        return Weights({outcome + more: weight for outcome, weight in left.counts.items()}, left.total)
    if min(len(left.counts), len(right.counts)) < 8 or _is_sparse(left, 1) or _is_sparse(right, 1):
        return combine(left, right, add, budget)
    total = left.total * right.total
    check_bits(total.bit_length())
    coefficients = product(as_polynomial(left, 1), as_polynomial(right, 1), budget)
    check_outcomes(len(coefficients))
    return as_weights(coefficients, min(left.counts) + min(right.counts), 1, total)


def least_for_addition(outcomes: int, bits: int, roll: Weights) -> int:
    """The least work in `added`, for a roll and a sum of so many outcomes with weights so long."""
    one_by_one = outcomes * len(roll.counts) * (1 + product_cost(bits, roll.total.bit_length()))
    return min(one_by_one, Packing(1 << bits).cost(outcomes, len(roll.counts)))


def _is_sparse(roll: Weights, stride: int) -> bool:
    """Whether its outcomes lie so far apart that its polynomial would be mostly zeros."""
    span: int = max(roll.counts) - min(roll.counts)
    return span // stride > 8 * len(roll.counts)


def as_polynomial(roll: Weights, stride: int) -> Polynomial:
    return [roll.counts.get(outcome, 0) for outcome in range(min(roll.counts), max(roll.counts) + 1, stride)]


def as_weights(coefficients: Polynomial, low: int, stride: int, total: int) -> Weights:
    outcomes = range(low, low + stride * len(coefficients), stride)
    return Weights(dict(compress(zip(outcomes, coefficients, strict=True), coefficients)), total)


def total_of(roll: Weights, count: int) -> int:
    """The denominator of so many rolls, if it is short enough to use."""
    check_bits((roll.total.bit_length() - 1) * count)
    total: int = roll.total**count
    check_bits(total.bit_length())
    return total


def sum_of(roll: Weights, count: int, budget: Budget) -> Weights:
    """The sum of so many rolls, in which a yes is 1."""
    check_count(count)
    if not count:
        return certainly(0)
    limits.bounded(count * max(map(abs, roll.counts), default=0))
    total = total_of(roll, count)
    if len(roll.counts) < 2 or count == 1:
        budget.spend(len(roll.counts))
        return Weights({outcome * count: weight**count for outcome, weight in roll.counts.items()}, total)
    if len(roll.counts) == 2:
        return _binomial(roll, count, total, budget)
    stride = _stride(roll)
    if _is_sparse(roll, stride):
        budget.foresee(_least_for_sparse_sum(roll, count))
        return reduce(lambda so_far, _: combine(so_far, roll, add, budget), range(count), certainly(0))
    base = as_polynomial(roll, stride)
    budget.spend(60 + 12 * len(base))
    check_outcomes((len(base) - 1) * count + 1)
    return as_weights(power(base, count, budget), count * min(roll.counts), stride, total)


def charge_for_sum(roll: Weights, count: int, times: int, budget: Budget) -> None:
    """Charge, so many times over, the least that adding up so many rolls can take, without doing it."""
    check_count(count)
    outcomes = (len(roll.counts) - 1) * count + 1
    check_outcomes(outcomes)
    budget.hold(times * outcomes * (budget.outcome_size + total_of(roll, count).bit_length() // 7))
    if len(roll.counts) > 2 and count:
        stride = _stride(roll)
        if _is_sparse(roll, stride):
            budget.spend(times * _least_for_sparse_sum(roll, count))
        else:
            budget.spend(times * cheaper_power(as_polynomial(roll, stride), count)[0])


def _least_for_sparse_sum(roll: Weights, count: int) -> int:
    return len(roll.counts) * (len(roll.counts) - 1) * comb(count, 2)


def _stride(roll: Weights) -> int:
    """The step between its outcomes: 100 for D6 x 100."""
    low = min(roll.counts)
    return gcd(*[outcome - low for outcome in roll.counts]) or 1


def _binomial(roll: Weights, count: int, total: int, budget: Budget) -> Weights:
    """With two outcomes, as in counting successes, each weight follows from the one before."""
    (low, misses), (high, hits) = sorted(roll.counts.items())
    budget.spend(30 + 3 * count * product_cost(total.bit_length(), roll.total.bit_length() + 30))
    weight, counts = misses**count, {}
    for successes, outcome in enumerate(range(count * low, count * high + 1, high - low)):
        counts[outcome] = weight
        weight = weight * (hits * (count - successes)) // (misses * (successes + 1))
    return Weights(counts, total)
