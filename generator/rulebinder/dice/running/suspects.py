"""Finds the inputs on which a look-up or a division would fail, without trying every case.

Two hundred weapons have only a few Strengths. So each part of the tree keeps one setting of the inputs for
each value that it can take, and the parts are combined by their values. Branches are ignored, so a suspect is
only a case worth working out.
"""

from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from rulebinder.dice.errors import DiceError
from rulebinder.dice.language.program import Program
from rulebinder.dice.language.syntax import Apply, Constant, Name, Node, Sum

_MOST_COMBINATIONS = 10_000  # for one part of the tree
_MOST_SUSPECTS = 20

Setting = dict[str, int | str]
_Ways = dict[Any, Setting]
"""Values that something can take, each with some inputs that give it."""


def suspects(program: Program) -> list[Setting]:
    found: list[Setting] = []
    names: dict[str, _Ways] = {
        each.name: {option: {each.name: option} for option in each.options[:_MOST_COMBINATIONS]}
        for each in program.inputs
    }
    for name, value in (*program.steps, *(program.loop.lines if program.loop else ())):
        names[name] = _ways(value, names, found)
    for node in (*([program.loop.until] if program.loop else ()), program.result):
        _ways(node, names, found)
    return found


def _ways(node: Node, names: dict[str, _Ways], found: list[Setting]) -> _Ways:
    operands = [_ways(each, names, found) for each in node.operands]
    match node:
        case Constant():
            return {node.value: {}}
        case Name():
            return names.get(node.name, {})
        case Sum():
            return {sum(map(int.__mul__, node.signs, values)): given for values, given in _combined(operands)}
        case Apply():
            ways: _Ways = {}
            failing = []
            for values, given in _combined(operands):
                try:
                    ways.setdefault(node.operation.function(*values), given)
                except DiceError:
                    failing.append(given)
                    if len(failing) == _MOST_SUSPECTS:
                        break
            found += failing
            return ways
    return {}


def _combined(operands: list[_Ways]) -> Iterator[tuple[tuple[Any, ...], Setting]]:
    for values in islice(product(*operands), _MOST_COMBINATIONS):
        settings = [ways[value] for ways, value in zip(operands, values, strict=True)]
        yield values, {name: option for setting in settings for name, option in setting.items()}
