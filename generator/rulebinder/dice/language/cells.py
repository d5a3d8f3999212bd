"""Values and cells as rules print them (`4+`, `8"`, `D6+1`), and the numbers that they stand for."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rulebinder.dice.distribution import Outcome
from rulebinder.dice.errors import DiceError, Spot
from rulebinder.dice.language.operations import SAME_WORD, Operation, tabulated
from rulebinder.dice.language.parser import parse
from rulebinder.dice.language.syntax import Apply, Choose, Constant, Invocation, Let, Logic, Name, Node, Word
from rulebinder.dice.limits import bounded
from rulebinder.hints import quoted
from rulebinder.spelling import YES_OR_NO, plain_spelling, whole_number

DASH = "-"
NONE = "none"

_UNIT = r""" ?(?:"|''|inch|inches|cm|mm)"""
_AS_PRINTED = re.compile(rf"""([0-9]+)\+|([^"]*[0-9)}}]){_UNIT}""")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}(?:,[0-9]{3})+")
_RANGE = re.compile(rf"([0-9]{{1,16}})(?:{_UNIT})?( *)[-–—] *([0-9]{{1,16}})({_UNIT})?")


class Meaning(NamedTuple):
    """What one cell's word is where a number or a test is needed: a constant, dice, or neither."""

    word: str
    table: str
    constant: int | bool | None = None
    dice: str | None = None
    counted: bool = False


def as_expression(printed: str) -> str:
    """Without the plus of a target number, the unit of a distance or the commas of thousands."""
    plain = plain_spelling(printed).strip()
    found = _AS_PRINTED.fullmatch(plain)
    bare = (found[1] or found[2]) if found else plain
    return bare.replace(",", "") if _THOUSANDS.fullmatch(bare) else bare if found else printed


def is_range(printed: str) -> bool:
    """`6-12` and `6 - 12"` are ranges. `6-2` and `6 - 12` are sums."""
    found = _RANGE.fullmatch(plain_spelling(printed).strip())
    if not found:
        return False
    tight, rises = not found[2], int(found[1]) < int(found[3])
    return (rises and (tight or "–" in printed)) or (bool(found[4]) and (tight or rises))


def is_score(word: str) -> bool:
    return re.fullmatch(r"[0-9]+\+", word) is not None


def cell_value(written: str) -> Outcome | None:
    """A whole number, yes or no, or else the words. None for a blank or a dash."""
    if plain_spelling(written) in ("", DASH):
        return None
    number = whole_number(written)
    return YES_OR_NO.get(written.lower(), written) if number is None else number


def cell_reading(word: str, table: str = "") -> Meaning:
    source = as_expression(word)
    if (number := whole_number(source)) is not None:
        return Meaning(word, table, number)
    if word.lower() in YES_OR_NO:
        return Meaning(word, table, YES_OR_NO[word.lower()])
    return Meaning(word, table, dice=source if _is_dice(source) else None)


def _is_dice(source: str) -> bool:
    if len(source) > 200 or not re.search(r"[^\W\d][\d{(%]|[dD][fF]\b", source):
        return False
    try:
        tree = parse(Spot((), source, 0), set())
    except DiceError:
        return False
    return not tree.certain and not any(map(_is_wording, _nodes(tree)))


def _nodes(node: Node) -> Iterator[Node]:
    yield node
    for operand in node.operands:
        yield from _nodes(operand)


def _is_wording(node: Node) -> bool:
    """`D6 or D3` and `D6 in 1..2` parse, but are no amount."""
    if isinstance(node, Apply):
        return node.operation.form == "comparison"
    return isinstance(node, Word | Invocation | Logic) or (
        isinstance(node, Constant) and isinstance(node.value, str)
    )


def read_cell(cell: Node, readings: tuple[Meaning, ...], wanted: type, roll: Callable[[str], Node]) -> Node:
    """A tree that gives the number or the test for a cell's word. `roll` gives the tree of some dice."""
    spot = cell.spot
    constants = {each.word: each.constant for each in readings if type(each.constant) is wanted}
    if wanted is bool:
        constants |= {each.word: False for each in readings if each.word in (NONE, DASH) and not each.counted}
    tables = {each.word: each.table for each in readings}

    def constant(word: str) -> int:
        if word in constants:
            return bounded(constants[word] or wanted())
        raise _not_a_number(word, tables.get(word), wanted)

    operation = tabulated(Operation(constant, "value", may_fail=True, cost=2), constants)
    rolled = [each for each in readings if each.dice and wanted is int]
    if not rolled:
        return Apply(spot, (cell,), operation)
    # The cell may itself be picked by a roll, which must be made once.
    word = cell if cell.certain else Name(spot, (), "#cell")
    operands: list[Node] = []
    for each in rolled:
        operands += [Apply(spot, (word, Constant(spot, (), each.word)), SAME_WORD), roll(each.dice or "")]
    choice = Choose(spot, (*operands, Apply(spot, (word,), operation)), silent=True)
    return choice if cell.certain else Let(spot, (cell, choice), ("#cell",))


def _not_a_number(word: str, table: str | None, wanted: type) -> DiceError:
    cell = "a blank or a dash" if word == NONE else quoted(word)
    what = "a range, not one number" if is_range(word) else "no number" if wanted is int else "not yes or no"
    key = '"-": 7, "": 7' if word == NONE else f"{quoted(word)}: {7 if wanted is int else 'yes'}"
    cause = f"the table {table} gives {cell}, which is {what}" if table else f"{cell} is {what}"
    if not table:
        hint = f"test for it first, as in: if roll = {word} then 0 else roll"
        return DiceError(cause, f"{hint}; in a hand, give it a number instead")
    return DiceError(cause, f"say on the table what it is to a mechanic, as in counts as: {{{key}}}")
