"""The engine's answer: outcomes and their exact chances."""

from collections.abc import Mapping
from fractions import Fraction
from math import gcd

Outcome = int | bool | str
UNFINISHED = "unfinished"


class Distribution:
    """Immutable, hashable, and equal to another when the probabilities are. Yes is never the number 1.

    No denominator that the engine gives has more than 4,000 digits, so `str` can print any of them.
    """

    __slots__ = ("_hash", "_items", "_kinds", "_total", "_weights")

    def __init__(self, weights: Mapping[Outcome, int]) -> None:
        """Take outcomes of one kind, in the order to show them, with whole weights in any scale."""
        common = gcd(*weights.values())
        if common == 1 and all(weights.values()):
            self._weights = dict(weights)
        else:
            self._weights = {outcome: weight // common for outcome, weight in weights.items() if weight}
        self._total = sum(self._weights.values())
        self._kinds = frozenset(map(type, self._weights))
        self._hash = 0
        self._items: list[tuple[Outcome, Fraction]] = []

    def items(self) -> list[tuple[Outcome, Fraction]]:
        """What is possible: numbers ascending, no before yes, labels as written, and "unfinished" last."""
        if not self._items:
            chances = {weight: Fraction(weight, self._total) for weight in set(self._weights.values())}
            self._items = [(outcome, chances[weight]) for outcome, weight in self._weights.items()]
        return self._items.copy()

    def probability(self, outcome: Outcome) -> Fraction:
        """The chance of exactly this outcome; 0 for one that cannot happen."""
        return Fraction(self._weights.get(outcome, 0) if type(outcome) in self._kinds else 0, self._total)

    def at_least(self, number: int) -> Fraction:
        """The chance of this number or a higher one. What is not a number never counts."""
        return Fraction(sum(weight for each, weight in self._numbers() if each >= number), self._total)

    @property
    def mean(self) -> Fraction | None:
        """None unless every outcome is a number."""
        numbers = self._numbers()
        if len(numbers) < len(self._weights):
            return None
        return Fraction(sum(number * weight for number, weight in numbers), self._total)

    def _numbers(self) -> list[tuple[int, int]]:
        return [(outcome, weight) for outcome, weight in self._weights.items() if type(outcome) is int]

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Distribution)
            and self._kinds == other._kinds
            and self._weights == other._weights
        )

    def __hash__(self) -> int:
        self._hash = self._hash or hash(frozenset(self._weights.items()))
        return self._hash

    def __reduce__(self) -> tuple[type["Distribution"], tuple[dict[Outcome, int]]]:
        """Leaves the hash behind: that of a label differs from one process to the next."""
        return Distribution, (self._weights,)

    def __repr__(self) -> str:
        return f"Distribution({self._weights!r})"
