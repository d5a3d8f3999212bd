"""The engine's answer: outcomes and their exact chances."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from math import gcd

Outcome = int | bool | str
UNFINISHED = "unfinished"


class Distribution:
    """Immutable, hashable, and equal to another when the probabilities are. Yes is never the number 1.

    No denominator that the engine gives has more than 4,000 digits, so `str` can print any of them.
    """

    def __init__(self, weights: Mapping[Outcome, int]) -> None:
        """Take outcomes of one kind, in the order to show them, with whole weights in any scale."""
        self._given = weights

    @cached_property
    def weights(self) -> Mapping[Outcome, int]:
        """Of what is possible, in lowest terms and in the order of `items`."""
        common = gcd(*self._given.values())
        if common == 1 and all(self._given.values()):
            return self._given
        return {outcome: weight // common for outcome, weight in self._given.items() if weight}

    def items(self) -> list[tuple[Outcome, Fraction]]:
        """What is possible: numbers ascending, no before yes, labels as written, and "unfinished" last."""
        return self._items.copy()

    def probability(self, outcome: Outcome) -> Fraction:
        """The chance of exactly this outcome; 0 for one that cannot happen."""
        return Fraction(self.weights.get(outcome, 0) if type(outcome) in self._kinds else 0, self._total)

    def at_least(self, number: int) -> Fraction:
        """The chance of this number or a higher one. What is not a number never counts."""
        return Fraction(sum(weight for each, weight in self._numbers() if each >= number), self._total)

    @property
    def mean(self) -> Fraction | None:
        """None unless every outcome is a number."""
        numbers = self._numbers()
        if len(numbers) < len(self.weights):
            return None
        return Fraction(sum(number * weight for number, weight in numbers), self._total)

    def _numbers(self) -> list[tuple[int, int]]:
        return [(outcome, weight) for outcome, weight in self.weights.items() if type(outcome) is int]

    @cached_property
    def _total(self) -> int:
        return sum(self.weights.values())

    @cached_property
    def _kinds(self) -> frozenset[type]:
        return frozenset(map(type, self.weights))

    @cached_property
    def _items(self) -> list[tuple[Outcome, Fraction]]:
        chances = {weight: Fraction(weight, self._total) for weight in set(self.weights.values())}
        return [(outcome, chances[weight]) for outcome, weight in self.weights.items()]

    @cached_property
    def _hash(self) -> int:
        return hash(frozenset(self.weights.items()))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Distribution) and self.weights == other.weights and self._kinds == other._kinds
        )

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type["Distribution"], tuple[Mapping[Outcome, int]]]:
        """Leaves the hash behind: that of a label differs from one process to the next."""
        return Distribution, (self.weights,)

    def __repr__(self) -> str:
        return f"Distribution({self.weights!r})"
