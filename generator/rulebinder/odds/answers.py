"""What a mechanic gives in each case, asked of the engine once."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod

from rulebinder.dice import UNFINISHED, Distribution, Mechanic, Outcome
from rulebinder.model import Odds, OddsInput, Option

Case = tuple[Option, ...]
"""An option for each of a mechanic's inputs, in their order."""

NEVER = Fraction(0)
MOST_CASES = 250_000
"""The most that are ever all worked out."""


class TooLarge(Exception):
    """There are more figures than can be shown."""

    def __init__(self, cause: str, hint: str) -> None:
        super().__init__(cause)
        self.cause, self.hint = cause, hint


class Answer:
    """One distribution. Cases that come out the same share one, so it is worded once."""

    def __init__(self, distribution: Distribution) -> None:
        self._distribution = distribution
        self.chances: Mapping[Outcome, Fraction] = dict(distribution.items())
        self.numbers = [outcome for outcome in self.chances if type(outcome) is int]
        self.unfinished = self.of(UNFINISHED)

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
        if not (self.numbers and self.unfinished):
            return self._distribution.mean
        return sum((number * self.chances[number] for number in self.numbers), NEVER) / (1 - self.unfinished)


class Answers:
    """The answers of an entry's mechanic, and of the base game's where it has one."""

    def __init__(self, odds: Odds, same: "Answers | None" = None) -> None:
        """`same` holds what is known already of the same mechanics, such as a base book's."""
        self.odds = odds
        self.start: Case = tuple(each.start for each in odds.inputs)
        by_name = {each.name: each for each in odds.inputs}
        self.axes = tuple(by_name[name] for name in odds.show)
        self._links = [
            (place, list(by_name).index(each.linked_from), each.offered)
            for place, each in enumerate(odds.inputs)
            if each.linked_from
        ]
        self.rolls_dice = odds.mechanic.rolls_dice or bool(odds.base_game and odds.base_game.rolls_dice)
        self.lists_outcomes = self.rolls_dice and odds.mechanic.kind != "test"
        self.are_many = count_cases(odds.inputs) > MOST_CASES
        self._distinct: dict[Distribution, Answer] = same._distinct if same else {}
        self._ours: dict[Case, Answer] = same._ours if same else {}
        self._base_game: dict[Case, Answer] = same._base_game if same else {}

    def ours(self, cases: Sequence[Case]) -> list[Answer]:
        return self._ask(self.odds.mechanic, cases, self._ours)

    def base_game(self, cases: Sequence[Case]) -> list[Answer]:
        """Empty if the entry has no base game."""
        return self._ask(self.odds.base_game, cases, self._base_game) if self.odds.base_game else []

    def along(self, axes: Sequence[OddsInput], through: Case) -> list[Case]:
        """Those of `crossing` that a reader can set."""
        cases = self.crossing(axes, through)
        return list(filter(self.offers, cases)) if self._links else cases

    def offers(self, case: Case) -> bool:
        """Whether each linked input has an option that its leader's allows, as a unit does its weapons."""
        return all(case[place] in offered[case[leader]] for place, leader, offered in self._links)

    def nearest(self, given: Mapping[str, Option]) -> Case:
        """The start with these changes. A linked input that cannot stay takes the first option on offer."""
        case = [given.get(each.name, each.start) for each in self.odds.inputs]
        for place, leader, offered in self._links:
            if case[place] not in offered[case[leader]]:
                case[place] = offered[case[leader]][0]
        return tuple(case)

    def crossing(self, axes: Sequence[OddsInput], through: Case) -> list[Case]:
        """Every case on `axes`, the last changing fastest, with the other inputs as in `through`."""
        names = [each.name for each in (*axes, *self.odds.inputs)]
        places = [names.index(each.name) for each in self.odds.inputs]
        return [tuple(map((*options, *through).__getitem__, places)) for options in every_case(axes)]

    def moved(self, case: Case, axes: Sequence[OddsInput], options: Iterable[Option]) -> Case:
        changed = {axis.name: option for axis, option in zip(axes, options, strict=True)}
        return tuple({**self.given(case), **changed}.values())

    def given(self, case: Case) -> dict[str, Option]:
        return {each.name: option for each, option in zip(self.odds.inputs, case, strict=True)}

    def _ask(self, mechanic: Mechanic, cases: Sequence[Case], known: dict[Case, Answer]) -> list[Answer]:
        if new := [case for case in cases if case not in known]:
            for case, distribution in zip(new, mechanic.grid(list(map(self.given, new))), strict=True):
                answer = self._distinct.get(distribution)
                known[case] = answer or self._distinct.setdefault(distribution, Answer(distribution))
        return [known[case] for case in cases]


def every_case(inputs: Iterable[OddsInput]) -> list[Case]:
    """The last input changes fastest."""
    options: list[Sequence[Option]] = [each.options for each in inputs]
    return list(product(*options))


def count_cases(inputs: Iterable[OddsInput]) -> int:
    """Counted without listing them: `len` fails on a range that is long enough."""
    options = (each.options for each in inputs)
    return prod(each.stop - each.start if isinstance(each, range) else len(each) for each in options)
