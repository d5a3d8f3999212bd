"""A plan → plain data, which site_overrides/javascripts/live runs in the browser.

All that needs the language is settled here: every word is folded, and every look-up is a table of answers.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from rulebinder.dice import limits
from rulebinder.dice.language import operations as op
from rulebinder.dice.language.inputs import Input
from rulebinder.dice.language.operations import Data, folded
from rulebinder.dice.language.program import Call, Program
from rulebinder.dice.language.syntax import (
    Apply,
    Constant,
    Die,
    Hand,
    Let,
    Logic,
    Name,
    Node,
    Pool,
    Question,
    Retry,
    Rounds,
    Sum,
)
from rulebinder.spelling import fold, synonyms


def export(program: Program) -> Data:
    """`nodes` has each node after its operands, which it names by their places. The last is the plan."""
    nodes: list[Data] = []
    places: dict[Node, int] = {}

    def place_of(node: Node) -> int:
        if node not in places:
            own = _own(node) | {"of": list(map(place_of, _operands(node)))}
            places[node] = len(nodes)
            nodes.append(own | ({"certain": True} if node.certain else {"reads": sorted(node.reads)}))
        return places[node]

    place_of(program.plan)
    return {
        "inputs": list(map(_input, program.inputs)),
        "labels": [[fold(label), label] for label in program.kind.words],
        "limits": {
            "work": limits.WORK,
            "memory": limits.MEMORY,
            "bits": limits.BITS,
            "number": limits.NUMBER,
            "dice": limits.DICE,
            "outcomes": limits.OUTCOMES,
            "rounds": limits.ROUNDS,
            "unstatedRounds": limits.UNSTATED_ROUNDS,
            "states": limits.STATES,
        },
        "nodes": nodes,
    }


def _operands(node: Node) -> Sequence[Node]:
    match node:
        case Call():
            return (node.program.plan, *node.operands)
        case Retry():
            return node.operands * 2
        case Die(operands=()):
            numbers = [Constant(node.spot, (), number) for number in _runs(node.faces)]
            return [Apply(node.spot, tuple(numbers), op.FACES)]
    return node.operands


def _runs(faces: Sequence[int]) -> list[int]:
    """One each of a first face to a last, for each unbroken run."""
    runs = [[face for _, face in run] for _, run in groupby(enumerate(faces), lambda each: each[1] - each[0])]
    return [number for run in runs for number in (1, run[0], run[-1])]


def _own(node: Node) -> Data:
    """All but its operands. Most nodes are known by the name of their class."""
    own: Data = {}
    match node:
        case Constant():
            own = {"value": folded(node.value)}
        case Name():
            own = {"name": node.name}
        case Apply():
            own = {"does": node.operation.export()}
        case Sum():
            own = {"signs": node.signs}
        case Logic() | Retry():
            own = {"is": "logic", "settling": isinstance(node, Retry) or node.word == "or"}
        case Let():
            own = {"is": "let", "names": node.names}
        case Question():
            own = {"asking": node.asking}
        case Die(again=again):
            own = {
                "again": again
                and {"test": again.comparison.export(), "number": again.number, "once": again.once}
            }
        case Pool():
            own = {"keep": node.keep and node.keep._asdict()}
        case Hand():
            own = {"drawn": node.drawn, "questions": node.questions}
        case Call():
            own = {"inputs": list(map(_input, node.program.inputs))}
        case Rounds():
            own = {"tested": node.tested, "carried": node.carried, "kept": node.kept}
            own |= {"numbered": node.numbered, "atMost": node.at_most, "solvable": node.solvable}
    return {"is": type(node).__name__.lower()} | own


def _input(given: Input) -> Data:
    """Its options as the page or a calling mechanic may spell them, each with its folded form."""
    if isinstance(given.options, range):
        return {"name": given.name, "low": given.options[0], "high": given.options[-1]}
    options: dict[Any, Any] = {other: fold(word) for word in given.choices for other in synonyms(fold(word))}
    options |= {spelling: folded(each) for each in given.options for spelling in (each, folded(each))}
    return {"name": given.name, "options": list(options.items())}
