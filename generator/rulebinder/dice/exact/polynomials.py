"""Fast arithmetic on polynomials with whole coefficients, none below zero.

A roll is a polynomial with its weights as coefficients, and adding two rolls multiplies their polynomials.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, count, islice, starmap
from math import isqrt
from operator import add, floordiv, methodcaller, mul, sub
from struct import Struct, iter_unpack

from rulebinder.dice.budget import Budget, product_cost

Polynomial = Sequence[int]

WORD = 1 << 62
"""Coefficients of up to this size can be packed as machine words, which is several times as quick."""


class Packing:
    """Kronecker substitution: coefficients side by side in one integer, which Python multiplies in C."""

    def __init__(self, largest: int) -> None:
        """No coefficient, in a factor or in a product, may be more than `largest`."""
        self._bytes = largest.bit_length() // 8 + 1
        self.bits = 8 * self._bytes

    def pack(self, polynomial: Polynomial) -> int:
        return int.from_bytes(b"".join([each.to_bytes(self._bytes) for each in reversed(polynomial)]))

    def unpack(self, number: int) -> Polynomial:
        length = -(-number.bit_length() // self.bits)
        pieces = iter_unpack(f"{self._bytes}s", number.to_bytes(length * self._bytes))
        return list(map(int.from_bytes, chain.from_iterable(pieces)))[::-1]

    def unpack_each(self, numbers: Iterable[int], length: int) -> Iterable[Polynomial]:
        """None has more than `length` coefficients."""
        if self._bytes != 8:
            return map(self.unpack, numbers)
        return map(Struct(f"<{length}Q").unpack, map(methodcaller("to_bytes", 8 * length, "little"), numbers))

    def multiply(self, function: Callable[..., int], *factors: Polynomial) -> Polynomial:
        """A product or power of polynomials, by doing the same to integers.

        Harvey's method: at x and −x, the slots need be only half as wide, and two such products cost less
        than one whole. Their sum has the even coefficients, and their difference the odd ones.
        """
        half = self.bits // 2
        parts = [(self.pack(each[::2]), self.pack(each[1::2]) << half) for each in factors]
        at_plus, at_minus = function(*starmap(add, parts)), function(*starmap(sub, parts))
        even, odd = self.unpack(at_plus + at_minus >> 1), self.unpack(at_plus - at_minus >> half + 1)
        whole = [0] * max(2 * len(even) - 1, 2 * len(odd))
        whole[: 2 * len(even) : 2], whole[1 : 2 * len(odd) : 2] = even, odd
        return whole

    def cost(self, length: int, other_length: int) -> int:
        """The units of work in multiplying packed polynomials of these lengths."""
        short, long = sorted((length * self.bits // 30, other_length * self.bits // 30))
        return 2 + long * (1 + isqrt(short)) // 6


def product(one: Polynomial, other: Polynomial, budget: Budget) -> Polynomial:
    packing = Packing(sum(one) * sum(other))
    budget.spend(packing.cost(len(one), len(other)) + 6 * (len(one) + len(other)))
    return packing.multiply(mul, one, other)


def power(base: Polynomial, exponent: int, budget: Budget) -> Polynomial:
    """The first coefficient must not be zero."""
    cost, work_out = cheaper_power(base, exponent)
    budget.spend(cost)
    return work_out()


def cheaper_power(base: Polynomial, exponent: int) -> tuple[int, Callable[[], Polynomial]]:
    """The cost of the cheaper of two methods, and that method."""
    length = (len(base) - 1) * exponent + 1
    packing = Packing(sum(base) ** exponent)
    packed_cost = packing.cost(length // 2, length // 2) + 2 * length
    if packed_cost <= 20 * len(base) + 200:  # too small to be worth a cleverer method
        return packed_cost, lambda: packing.unpack(packing.pack(base) ** exponent)
    terms = _recurrence(base, exponent)
    needed = (length + 1) // 2 if base == base[::-1] else length
    cost = needed * (len(terms) + 2) * product_cost(packing.bits, max(base).bit_length() + 30)
    if cost < packed_cost:
        return cost, lambda: _mirrored(_unroll(terms, base[0], exponent, needed), length)
    return packed_cost, lambda: packing.multiply(lambda packed: packed**exponent, base)


def _mirrored(start: Polynomial, length: int) -> Polynomial:
    return [*start, *start[: length - len(start)][::-1]]


def _recurrence(base: Polynomial, exponent: int) -> list[tuple[int, int, int]]:
    """J.C.P. Miller's recurrence, by which each coefficient of a power follows from a few before it.

    P = Bⁿ solves A·P′ = C·P, where A = B and C = n·B′. So k·a₀·pₖ = Σ (uⱼ − k·aⱼ)·pₖ₋ⱼ over j ≥ 1, with
    uⱼ = cⱼ₋₁ + j·aⱼ, and these are its terms (j, uⱼ, aⱼ). Both sides may be multiplied by (1 − x)², which
    cancels every run of equal weights: a fair die is left with three terms, however many sides it has.
    """

    def terms(left: Polynomial, right: Polynomial) -> list[tuple[int, int, int]]:
        return [(j, c + j * a, a) for j, (a, c) in enumerate(zip(left, right, strict=True)) if j and (a or c)]

    def differences(polynomial: Polynomial) -> Polynomial:
        return list(map(sub, [*polynomial, 0], [0, *polynomial]))

    slope = [exponent * j * weight for j, weight in enumerate(base)]
    smoothed = terms(differences(differences(base)), differences(differences(slope)))
    return min(terms(base, slope), smoothed, key=len)


def _unroll(terms: list[tuple[int, int, int]], first: int, exponent: int, length: int) -> Polynomial:
    reach = terms[-1][0]
    known = [0] * reach + [first**exponent]
    # Each term reads the list as it grows, from so many places behind its end.
    products = [map(mul, count(u - a, -a), islice(known, reach + 1 - j, None)) for j, u, a in terms]
    for coefficient in map(
        floordiv, map(sum, zip(*products, strict=True)), range(first, first * length, first)
    ):
        known.append(coefficient)
    return known[reach:]
