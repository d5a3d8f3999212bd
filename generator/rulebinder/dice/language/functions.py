"""Checks `name(…)`: a built-in function, or a call to another mechanic."""

from rulebinder.dice.errors import Spot
from rulebinder.dice.language import operations as op
from rulebinder.dice.language.checker import Checker
from rulebinder.dice.language.definition import Lookup
from rulebinder.dice.language.faces import check_die, check_faces, check_list
from rulebinder.dice.language.hand_functions import EXAMPLES, check_hand_function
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

# What each built-in function takes, and an example to show when it is given something else.
_SIGNATURES = {
    "abs": ((NUMBER,), "abs(D6 - D6)"),
    "min": ((NUMBER, NUMBER), "min(D6, 4), or lowest(2, D6) for the lower of two dice"),
    "max": ((NUMBER, NUMBER), "max(D6, 3), or highest(2, D6) for the higher of two dice"),
    "count": ((NUMBER, TEST), "count(3, D6 >= 4)"),
    "sum": ((NUMBER, NUMBER), "sum(3, D6 + 1)"),
    "highest": ((NUMBER, NUMBER), "highest(2, D6)"),
    "lowest": ((NUMBER, NUMBER), "lowest(2, D6)"),
    "reroll": ((TEST,), "reroll(D6 >= 4)"),
    "explode": ((NUMBER, NUMBER), "explode(D6, 3)"),
    "casualties": ((NUMBER, NUMBER, NUMBER), "casualties(hits, D6, 3), for hits, damage and wounds"),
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
    if node.name in EXAMPLES and (node.name not in _SIGNATURES or len(node.operands) == 1):
        return check_hand_function(checker, node)
    if node.name in _SIGNATURES:
        return _built_in(checker, node)
    if node.name == "d":
        return checker.fail(node.spot, "a die has no space after its D", "write D(n)")
    hint = did_you_mean(node.name, [*checker.definition.uses, *_SIGNATURES, *EXAMPLES])
    cause = f"unknown function {quoted(node.name)}"
    return checker.fail(node.spot, cause, hint or "to use another mechanic or a table, name it under uses")


def _built_in(checker: Checker, node: Invocation) -> Checked:
    kinds, example = _SIGNATURES[node.name]
    takes_more = node.name in ("min", "max")
    if takes_more:
        kinds += (NUMBER,) * (len(node.operands) - len(kinds))
    if len(node.operands) != len(kinds):
        parts = (
            "two parts or more" if takes_more else ("one part", "two parts", "three parts")[len(kinds) - 1]
        )
        return checker.fail(node.spot, f"{node.name} takes {parts}", f"write it like {example}")
    errors = len(checker.errors)
    operands = tuple(
        [
            checker.convert(checker.check(each), kind, each.spot)
            for each, kind in zip(node.operands, kinds, strict=True)
        ]
    )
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
