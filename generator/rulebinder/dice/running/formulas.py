"""A tree with no dice in it → a Python function of the names that it reads."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any

from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact import hands
from rulebinder.dice.language.operations import BUNDLE
from rulebinder.dice.language.syntax import (
    FACE,
    Apply,
    Choose,
    Constant,
    Let,
    Logic,
    Name,
    Node,
    Question,
    Sum,
)
from rulebinder.dice.limits import NUMBER, too_large

Names = dict[str, Any]
Formula = Callable[[Names], Any]


def reader(names: tuple[str, ...]) -> Formula:
    """Reads several names as a tuple, and one as itself."""
    return itemgetter(*names) if names else lambda _: ()


def writer(names: tuple[str, ...]) -> Callable[[Names, Any], Names]:
    """The opposite of `reader`. It changes the names that it is given, and returns them."""
    numbered = list(enumerate(names))

    def write_one(known: Names, outcome: Any) -> Names:
        known[names[0]] = outcome
        return known

    def write_several(known: Names, outcomes: tuple[Any, ...]) -> Names:
        for index, name in numbered:
            known[name] = outcomes[index]
        return known

    return write_one if len(names) == 1 else write_several


def formula(node: Node) -> Formula:
    """Walk the tree once, so that working it out many times need not."""
    if isinstance(node, Let):
        return _lets(node)
    parts = list(map(formula, node.operands))
    match node:
        case Constant(value=value):
            return lambda _: value
        case Name(name=name):
            return itemgetter(name)
        case Apply():
            return _apply(node, parts)
        case Sum():
            return _sum(node, parts)
        case Logic():
            return _logic(node.word == "or", parts)
        case Choose():
            return _choose(parts)
    assert isinstance(node, Question), "no other node is certain"
    return _question(node.asking, *parts)


def _lets(node: Node) -> Formula:
    """Lines that follow one another share one copy of the names."""
    lines = []
    while isinstance(node, Let):
        lines.append((node.names[0] if len(node.names) == 1 else "", node.names, formula(node.operands[0])))
        node = node.operands[1]
    last = formula(node)

    def run(known: Names) -> Any:
        known = known.copy()
        for alone, names, value in lines:
            if alone:
                known[alone] = value(known)
            else:
                known.update(zip(names, value(known), strict=False))
        return last(known)

    return run


def _apply(node: Apply, parts: list[Formula]) -> Formula:
    function = node.operation.function
    names = tuple(each.name for each in node.operands if isinstance(each, Name))
    if node.operation is BUNDLE and len(names) == len(parts):
        return reader(names)
    if node.operation.form == "comparison":
        match node.operands:
            case (Name(name=name), Constant(value=value)):
                return lambda known: function(known[name], value)
            case (Constant(value=value), Name(name=name)):
                return lambda known: function(value, known[name])
    if node.operation is BUNDLE and len(parts) == 3:  # as every round gives
        first, second, third = parts
        return lambda known: (first(known), second(known), third(known))

    def apply_to_any(known: Names) -> Any:
        try:
            return function(*[part(known) for part in parts])
        except DiceError as error:
            raise node.place.locate(error) from None

    if len(parts) != 2:
        return apply_to_any
    left, right = parts

    def apply_to_two(known: Names) -> Any:
        try:
            return function(left(known), right(known))
        except DiceError as error:
            raise node.place.locate(error) from None

    return apply_to_two


def _sum(node: Sum, parts: list[Formula]) -> Formula:
    signed = list(zip(node.signs, node.operands, parts, strict=True))
    start = sum(sign * int(each.value) for sign, each, _ in signed if isinstance(each, Constant))
    terms = [(sign, part) for sign, each, part in signed if not isinstance(each, Constant)]

    def add_up(known: Names) -> int:
        total = start
        for sign, term in terms:
            total += sign * term(known)
        if -NUMBER <= total <= NUMBER:
            return total
        raise node.place.locate(too_large())

    return add_up


def _question(asking: str, hand: Formula, score: Formula) -> Formula:
    def ask(known: Names) -> Any:
        return hands.answer(asking, [(score(known | {FACE: face}), count) for face, count in hand(known)])

    return ask


def _logic(settling: bool, tests: list[Formula]) -> Formula:
    def settle(known: Names) -> bool:
        for test in tests:
            if test(known) == settling:
                return settling
        return not settling

    return settle


def _choose(parts: list[Formula]) -> Formula:
    branches, otherwise = list(zip(parts[:-1:2], parts[1::2], strict=True)), parts[-1]
    if len(branches) == 1:
        only_test, only_then = branches[0]
        return lambda known: only_then(known) if only_test(known) else otherwise(known)

    def choose(known: Names) -> Any:
        for test, then in branches:
            if test(known):
                return then(known)
        return otherwise(known)

    return choose
