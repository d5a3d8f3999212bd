"""Checks `name(…)`: a built-in function, or a call to another mechanic."""

from math import inf

from rulebinder.dice.errors import Spot
from rulebinder.dice.language import operations as op
from rulebinder.dice.language.checker import Checker
from rulebinder.dice.language.definition import Lookup
from rulebinder.dice.language.faces import check_die, check_faces, check_list
from rulebinder.dice.language.hand_functions import ASKING, check_hand, check_question
from rulebinder.dice.language.inputs import Input
from rulebinder.dice.language.kinds import NUMBER, TEST, Checked, kind_of, unknown
from rulebinder.dice.language.lookups import check_lookup
from rulebinder.dice.language.program import Call, Program
from rulebinder.dice.language.syntax import (
    Apply,
    Casualties,
    Constant,
    Die,
    Explode,
    Faces,
    InList,
    Invocation,
    Keep,
    Node,
    Pool,
    Retry,
)
from rulebinder.hints import did_you_mean, listing, quoted

# How each built-in function is used: in words, with its fewest and most parts, and by example.
_ONE, _TWO, _TWO_OR_MORE = ("one part", 1, 1), ("two parts", 2, 2), ("two parts or more", 2, inf)
_A_HAND = ("one hand", 1, 1)
_SIGNATURES = {
    "abs": (_ONE, "abs(D6 - D6)"),
    "min": (_TWO_OR_MORE, "min(D6, 4), or lowest(2, D6) for the lower of two dice"),
    "max": (_TWO_OR_MORE, "max(D6, 3), or highest(2, D6) for the higher of two dice"),
    "count": (_TWO, "count(3, D6 >= 4)"),
    "sum": (_TWO, "sum(3, D6 + 1)"),
    "highest": (("a hand, or two parts", 1, 2), "highest(pool(2, D6)), or highest(2, D6)"),
    "lowest": (("a hand, or two parts", 1, 2), "lowest(pool(2, D6)), or lowest(2, D6)"),
    "reroll": (_ONE, "reroll(D6 >= 4)"),
    "explode": (_TWO, "explode(D6, 3)"),
    "casualties": (("three parts", 3, 3), "casualties(hits, D6, 3), for hits, damage and wounds"),
    "pool": (_TWO, "pool(5, D6)"),
    "draw": (_TWO, "draw(3, {5 of ours, 6 of theirs})"),
    "how_many": (("a hand, and what to count", 2, inf), "how_many(pool(5, D6), 5..6)"),
    "total": (_A_HAND, "total(pool(5, D6))"),
    "most_alike": (_A_HAND, "most_alike(pool(5, D6))"),
}
_PLAIN = {"abs": op.ABS, "min": op.MIN, "max": op.MAX}


def check_special(checker: Checker, node: Node) -> Checked:
    match node:
        case Faces():
            return check_faces(checker, node)
        case InList():
            return check_list(checker, node)
        case Die():
            return check_die(checker, node)
    assert isinstance(node, Invocation)
    return _invocation(checker, node)


def _invocation(checker: Checker, node: Invocation) -> Checked:
    used = checker.definition.uses.get(node.name)
    if isinstance(used, Lookup):
        return check_lookup(checker, node, used)
    if used is not None:
        return _call(checker, node, used.program)
    if node.name in _SIGNATURES:
        return _built_in(checker, node)
    if node.name == "d":
        return checker.fail(node.spot, "a die has no space after its D", "write D(n)")
    hint = did_you_mean(node.name, [*checker.definition.uses, *_SIGNATURES])
    cause = f"unknown function {quoted(node.name)}"
    return checker.fail(node.spot, cause, hint or "to use another mechanic or a table, name it under uses")


def _built_in(checker: Checker, node: Invocation) -> Checked:
    name, ((parts, fewest, most), example) = node.name, _SIGNATURES[node.name]
    if not fewest <= len(node.operands) <= most:
        return checker.fail(node.spot, f"{name} takes {parts}", f"write it like {example}")
    if name in ("pool", "draw"):
        return check_hand(checker, node, example)
    if name == "how_many" or (name in ASKING and len(node.operands) == 1):
        return check_question(checker, node, example)
    errors, last = len(checker.errors), TEST if name in ("count", "reroll") else NUMBER
    operands = checker.each(node.operands[:-1], NUMBER) + checker.each(node.operands[-1:], last)
    match node.name:
        case "count" | "sum":
            return Checked(Pool(node.spot, operands, counts=node.name == "count"), NUMBER)
        case "highest" | "lowest":
            return Checked(Pool(node.spot, operands, Keep(node.name == "highest", 1)), NUMBER)
        case "casualties":
            return Checked(Casualties(node.spot, operands), NUMBER)
        case "reroll":
            return Checked(Retry(node.spot, operands), TEST)
        case "explode":
            exploding = _exploding(operands[0], operands[1], node.spot)
            if exploding is None and len(checker.errors) == errors:
                checker.fail(node.operands[0].spot, "only dice can explode", f"write it like {example}")
            return Checked(exploding or operands[0], NUMBER)
    return Checked(Apply(node.spot, operands, _PLAIN[node.name]), NUMBER)


def _exploding(roll: Node, depth: Node, spot: Spot) -> Node | None:
    """In `explode(3D6, 2)`, each die explodes on its own."""
    match roll:
        case Die():
            return Explode(spot, (roll, depth))
        case Pool(operands=(count, Die() as die)):
            return roll.with_operands((count, Explode(spot, (die, depth))))
    return None


def _call(checker: Checker, node: Invocation, program: Program) -> Checked:
    checker.rolls_dice |= program.rolls_dice
    written = _match_arguments(checker, node, [each.name for each in program.inputs])
    if written is None:
        return unknown(node.spot)
    arguments: list[Node] = []
    for each in program.inputs:
        if each.name in written:
            arguments.append(_argument(checker, written[each.name], each))
        elif each.default is not None:
            arguments.append(Constant(node.spot, (), each.default))
        else:
            cause = f"{node.name} needs its {each.name}, which has no default"
            arguments.append(checker.fail(node.spot, cause, f"add {each.name} = …").node)
    call = Call(node.spot, tuple(arguments), node.name, program)
    checker.calls.append(call)
    return Checked(call, program.kind)


def _match_arguments(checker: Checker, node: Invocation, names: list[str]) -> dict[str, Node] | None:
    written: dict[str, Node] = {}
    takes = f"it takes {listing(names, 'and') or 'no inputs'}"
    for position, (keyword, argument) in enumerate(zip(node.keywords, node.operands, strict=True)):
        if keyword and keyword.text not in names:
            cause = f"{node.name} has no input {quoted(keyword.text)}"
            checker.fail(keyword.spot, cause, did_you_mean(keyword.text, names) or takes)
        elif keyword and keyword.text in written:
            checker.fail(keyword.spot, f"{keyword.text} is given twice")
        elif not keyword and any(node.keywords[:position]):
            checker.fail(argument.spot, "after an input given by name, the rest need names too", takes)
        elif not keyword and position >= len(names):
            checker.fail(argument.spot, f"{node.name} is given too many inputs", takes)
        else:
            written[keyword.text if keyword else names[position]] = argument
            continue
        return None
    return written


def _argument(checker: Checker, node: Node, target: Input) -> Node:
    wanted = kind_of(target)
    checked = checker.check(node, wanted)
    if wanted.words and checked.kind.words and not any(wanted.counterparts(checked.kind).values()):
        checker.not_among(listing(checked.kind.spellings), wanted, node.spot)
    return checker.convert(checked, wanted, node.spot)
