"""What the signs and plain functions do to outcomes. Evaluation and replay share these."""

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple

from rulebinder.dice.errors import DiceError
from rulebinder.dice.limits import bounded
from rulebinder.hints import quoted
from rulebinder.messages import N_
from rulebinder.spelling import YES_OR_NO, fold

Form = Literal["comparison", "product", "prefix", "function", "silent", "value"]
Data = dict[str, Any]


class Operation(NamedTuple):
    """A function of outcomes, and how a replay writes it down.

    A "silent" operation is written as its operand, and a "value" as what it gives. One that `may_fail`
    must be worked out only where the author's branches lead to it.
    """

    function: Callable[..., Any]
    form: Form
    name: str = ""  # in the browser's runner
    template: str = ""
    may_fail: bool = False
    cost: int = 0  # in nodes, beyond that of plain arithmetic
    details: Callable[[], Data] = dict  # whatever else the runner needs to know

    def export(self) -> Data:
        return {"name": self.name, **self.details()}


def folded(outcome: Any) -> Any:
    return fold(outcome) if isinstance(outcome, str) else outcome


def answer_or_none(function: Callable[..., Any], *outcomes: Any) -> Any:
    try:
        return folded(function(*outcomes))
    except DiceError:
        return None


def tabulated(operation: Operation, outcomes: Iterable[Any]) -> Operation:
    """An operation on one of a few outcomes, which is exported as its answer to each."""
    return operation._replace(
        name="translate",
        details=lambda: {
            "pairs": [[folded(each), answer_or_none(operation.function, each)] for each in outcomes]
        },
    )


def _divide_down(number: int, divisor: int) -> int:
    if divisor == 0:
        raise DiceError("this divides by zero")
    return number // divisor


def _divide_up(number: int, divisor: int) -> int:
    return -_divide_down(-number, divisor)


def as_one_of(words: tuple[str, ...]) -> Operation:
    """Turns a test into whichever of these words is its answer."""
    spellings = {YES_OR_NO[fold(word)]: word for word in words}
    return tabulated(Operation(spellings.__getitem__, "silent"), spellings)


def renaming(words: Mapping[str, str | None], spellings: Mapping[str, str]) -> Operation:
    """Turns one kind's words into another's. None is a word that the other lacks."""
    by_spelling = {fold(word): (new, spellings[word]) for word, new in words.items()}

    def rename(word: str) -> str:
        new, spelling = by_spelling[fold(word)]
        if new is None:
            raise DiceError(f"{quoted(spelling)} is not an option here")
        return new

    return tabulated(Operation(rename, "silent", may_fail=None in words.values(), cost=2), words)


def part_of(index: int) -> Operation:
    return Operation(operator.itemgetter(index), "value", "part", details=lambda: {"index": index})


def _sides(number: int) -> tuple[tuple[int, int, int]]:
    if number < 1:
        raise DiceError(f"this die can have {number} sides", "it needs at least one: write max(1, …)")
    return ((1, 1, number),)


def _no_label() -> str:
    raise DiceError("it can happen that no label is true", 'end with a label whose test is "otherwise"')


EQUAL = Operation(operator.eq, "comparison", "equal", "{} = {}")
UNEQUAL = Operation(operator.ne, "comparison", "unequal", "{} ≠ {}")
COMPARISONS = {
    "<": Operation(operator.lt, "comparison", "less", "{} < {}"),
    "<=": Operation(operator.le, "comparison", "atMost", "{} ≤ {}"),
    ">": Operation(operator.gt, "comparison", "more", "{} > {}"),
    ">=": Operation(operator.ge, "comparison", "atLeast", "{} ≥ {}"),
    "=": EQUAL,
    "!=": UNEQUAL,
}
SAME_WORD = EQUAL._replace(function=lambda one, other: fold(one) == fold(other), cost=2)
OTHER_WORD = UNEQUAL._replace(function=lambda one, other: fold(one) != fold(other), cost=2)
WITHIN = Operation(
    lambda n, low, high: low <= n <= high, "comparison", "within", N_("{0} is from {1} to {2}")
)

MULTIPLY = Operation(lambda one, other: bounded(one * other), "product", "multiply", "{} × {}")
DIVISIONS = {
    "down": Operation(_divide_down, "product", "divideDown", N_("{0} ÷ {1} rounded down"), may_fail=True),
    "up": Operation(_divide_up, "product", "divideUp", N_("{0} ÷ {1} rounded up"), may_fail=True),
}
NEGATE = Operation(operator.neg, "prefix", "negate", "−{}")
NOT = Operation(operator.not_, "prefix", "not", N_("not {0}"))

ABS = Operation(abs, "function", "abs", "abs({})")
MIN = Operation(min, "function", "min", "min({})")
MAX = Operation(max, "function", "max", "max({})")

IS_YES = tabulated(Operation(lambda word: YES_OR_NO[fold(word)], "silent"), YES_OR_NO)
NO_LABEL = Operation(_no_label, "value", "noLabel", may_fail=True)
ORDER = Operation(lambda one, other: (one > other) - (one < other), "value", "order")
BUNDLE = Operation(lambda *outcomes: outcomes, "value", "bundle")
FACES = Operation(lambda *runs: tuple(zip(runs[::3], runs[1::3], runs[2::3], strict=True)), "value", "faces")
SIDES = Operation(_sides, "value", "sides", may_fail=True)
