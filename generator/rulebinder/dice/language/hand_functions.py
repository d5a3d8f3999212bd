"""Checks the functions that make a hand, and those that ask about one."""

from rulebinder.dice.language import operations as op
from rulebinder.dice.language.checker import Checker
from rulebinder.dice.language.faces import is_any_of
from rulebinder.dice.language.kinds import NUMBER, TEST, UNKNOWN, Checked, Kind, unknown
from rulebinder.dice.language.syntax import (
    FACE,
    Apply,
    Asking,
    Choose,
    Constant,
    Die,
    Hand,
    Invocation,
    Name,
    Node,
    Question,
)

ASKING: dict[str, Asking] = {
    "how_many": "sum",
    "total": "sum",
    "highest": "highest",
    "lowest": "lowest",
    "most_alike": "alike",
}


def check_hand(checker: Checker, node: Invocation, example: str) -> Checked:
    (count,), (source, kind) = checker.each(node.operands[:1], NUMBER), checker.check(node.operands[1])
    spot, drawn = node.operands[1].spot, node.name == "draw"
    checker.rolls_dice |= drawn
    if kind == UNKNOWN:
        return unknown(node.spot)
    if drawn and kind.name != "deck":
        hint = f"write it like {example}, with no D; for dice, write pool"
        return checker.fail(spot, "draw needs a deck, in braces", hint)
    if not drawn and (kind.face or kind == TEST):
        hint = "write count(n, test)" if kind == TEST else "a die is written D{…}; for a deck, write draw"
        return checker.fail(spot, f"this is a {kind.name}, where a die is needed", hint)
    if any(each.dice for each in kind.cells) or (kind.cells and all(each.table for each in kind.cells)):
        if kind.has_numbers:
            source, kind = checker.convert(Checked(source, kind), NUMBER, spot), NUMBER
    elif kind.words and not isinstance(source, Die):
        source = Apply(spot, (source,), op.renaming(*[{word: word for word in kind.words}] * 2))
    hand = Hand(node.spot, (count, source, Name(spot, (), FACE)), drawn)
    return Checked(hand, Kind("hand", face=kind.face or kind))


def check_question(checker: Checker, node: Invocation, example: str) -> Checked:
    hand, kind = checker.check(node.operands[0])
    spot = node.spot
    if kind == UNKNOWN:
        return unknown(spot)
    if kind.name != "hand" or kind.face is None:
        hint = f"pool and draw make one, as in {example}; 5D6 is only their total"
        return checker.fail(node.operands[0].spot, f"this is a {kind.name}, where a hand is needed", hint)
    score: Node = Name(spot, (), FACE)
    if node.name == "how_many":
        test = is_any_of(checker, kind.face, node.operands[1:])
        if not test.certain:
            return checker.fail(node.operands[1].spot, "what is counted cannot roll dice", "make it a step")
        score = Choose(spot, (test, Constant(spot, (), 1), Constant(spot, (), 0)))
    elif node.name != "most_alike":
        score = checker.convert(Checked(score, kind.face), NUMBER, node.operands[0].spot)
    return Checked(Question(spot, (hand, score), ASKING[node.name], node.name, node.text), NUMBER)
