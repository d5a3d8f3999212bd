"""A tree with no dice in it → its value in each case."""

from collections.abc import Callable
from operator import add, gt, not_, sub
from typing import Any

from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact import hands
from rulebinder.dice.language.operations import BUNDLE
from rulebinder.dice.language.syntax import (
    FACE,
    Among,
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
from rulebinder.dice.limits import bounded
from rulebinder.dice.running.cases import Cases, Column, for_each, only_where


def values(node: Node, cases: Cases) -> Column:
    try:
        return _METHODS[type(node)](node, cases)
    except DiceError as error:
        raise node.spot.locate(error) from None


def _apply(node: Apply, cases: Cases) -> Column:
    if not node.operands:
        return [node.operation.function()] * cases.size
    operands = [values(each, cases) for each in node.operands]
    return list(
        zip(*operands, strict=True) if node.operation is BUNDLE else map(node.operation.function, *operands)
    )


def _sum(node: Sum, cases: Cases) -> Column:
    totals = values(node.operands[0], cases)
    for sign, term in zip(node.signs[1:], node.operands[1:], strict=True):
        totals = list(map(add if sign > 0 else sub, totals, values(term, cases)))
    bounded(max(map(abs, totals)))
    return totals


def _logic(node: Logic, cases: Cases) -> Column:
    answers = values(node.operands[0], cases)
    for test in node.operands[1:]:
        unsettled = list(map(not_, answers)) if node.word == "or" else answers
        answers = only_where(unsettled, values, test, cases, answers)
    return answers


def _choose(node: Choose, cases: Cases) -> Column:
    chosen: Column = [None] * cases.size
    waiting = [True] * cases.size
    for test, then in node.branches:
        taken = only_where(waiting, values, test, cases, [False] * cases.size)
        chosen = only_where(taken, values, then, cases, chosen)
        waiting = list(map(gt, waiting, taken))
    return only_where(waiting, values, node.operands[-1], cases, chosen)


def _let(node: Let, cases: Cases) -> Column:
    value, body = node.operands
    return values(body, cases.naming(node.names, values(value, cases)))


def _question(node: Question, cases: Cases) -> Column:
    held = list(map(dict, values(node.operands[0], cases)))
    scores = for_each(held, (FACE,), values, node.operands[1], cases)
    return [hands.answer(node.asking, [(next(scores), count) for count in hand.values()]) for hand in held]


_METHODS: dict[type[Node], Callable[[Any, Cases], Column]] = {
    Constant: lambda node, cases: [node.value] * cases.size,
    Name: lambda node, cases: cases.columns[node.name],
    Apply: _apply,
    Sum: _sum,
    Logic: _logic,
    Choose: _choose,
    Let: _let,
    Among: _let,
    Question: _question,
}
