"""What a mechanic gives in each case, asked of the engine once."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from rulebinder.dice import UNFINISHED, Distribution, Mechanic, Outcome, TooMuch
from rulebinder.model import Odds
from rulebinder.odds.cases import Case, InputCases, count_cases

NEVER = Fraction(0)
MOST_CASES = 250_000
"""The most that are ever all worked out."""


class TooLarge(Exception):
    """There are more figures than can be shown."""

    def __init__(self, cause: str, hint: str) -> None:
        super().__init__(cause)
        self.cause, self.hint = cause, hint


class Answer:
    """One distribution. Cases that come out the same share one, so it is worded once.

    Most only go into a grid, as `weights`, so no fraction is made until it is asked for.
    """

    def __init__(self, distribution: Distribution) -> None:
        self._distribution = distribution

    @property
    def weights(self) -> Mapping[Outcome, int]:
        return self._distribution.weights

    @cached_property
    def chances(self) -> Mapping[Outcome, Fraction]:
        return dict(self._distribution.items())

    @cached_property
    def numbers(self) -> list[int]:
        return [outcome for outcome in self.weights if type(outcome) is int]

    @property
    def unfinished(self) -> Fraction:
        return self.of(UNFINISHED)

    def of(self, outcome: Outcome) -> Fraction:
        return self.chances.get(outcome, NEVER)

    def between(self, low: int, high: int) -> Fraction:
        """The chance of a number from `low` to `high`, both included."""
        if low == high:
            return self.of(low)
        return self._distribution.at_least(low) - self._distribution.at_least(high + 1)

    @cached_property
    def mean(self) -> Fraction | None:
        """The mean of the times that it finishes; None if it never does."""
        weights = [self.weights[number] for number in self.numbers]
        return Fraction(sum(map(int.__mul__, self.numbers, weights)), sum(weights)) if weights else None


class Answers(InputCases):
    """The answers of an entry's mechanic, and of the base game's where it has one."""

    def __init__(self, odds: Odds, same: "Answers | None" = None) -> None:
        """`same` holds what is known already of the same mechanics, such as a base book's."""
        super().__init__(odds.inputs)
        self.odds = odds
        self.axes = tuple(self.inputs[name] for name in odds.show)
        self.rolls_dice = odds.mechanic.rolls_dice or bool(odds.base_game and odds.base_game.rolls_dice)
        self.lists_outcomes = self.rolls_dice and odds.mechanic.kind != "test"
        self.are_many = count_cases(odds.inputs) > MOST_CASES
        self._distinct: dict[Distribution, Answer] = same._distinct if same else {}
        self._ours: dict[Case, Answer] = same._ours if same else {}
        self._base_game: dict[Case, Answer] = same._base_game if same else {}
        self._refused: set[tuple[tuple[Case, ...], float]] = same._refused if same else set()

    def ours(self, cases: Sequence[Case], share: float = 1) -> list[Answer]:
        """Those not yet known must be worked out within this `share` of one budget."""
        return self._ask(self.odds.mechanic, cases, self._ours, share)

    def base_game(self, cases: Sequence[Case], share: float = 1) -> list[Answer]:
        """Empty if the entry has no base game."""
        return self._ask(self.odds.base_game, cases, self._base_game, share) if self.odds.base_game else []

    def can_work_out(self, cases: Sequence[Case], share: float = 1) -> bool:
        """Whether they are not too much work together. Raises DiceError for any other fault."""
        if not self.knows(*cases) and (tuple(cases), share) not in self._refused:
            try:
                self.ours(cases, share)
                self.base_game(cases, share)
            except TooMuch:
                self._refused.add((tuple(cases), share))
        return self.knows(*cases)

    def knows(self, *cases: Case) -> bool:
        versions = (self._ours, self._base_game) if self.odds.base_game else (self._ours,)
        return all(case in known for known in versions for case in cases)

    def _ask(
        self, mechanic: Mechanic, cases: Sequence[Case], known: dict[Case, Answer], share: float
    ) -> list[Answer]:
        if new := [case for case in cases if case not in known]:
            found = mechanic.grid(list(map(self.given, new)), share=share)
            for case, distribution in zip(new, found, strict=True):
                answer = self._distinct.get(distribution)
                known[case] = answer or self._distinct.setdefault(distribution, Answer(distribution))
        return [known[case] for case in cases]
