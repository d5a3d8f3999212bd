"""Dice notation, such as `4D6kh3`, `D66` or `D6ro<3` → nodes."""

import re
from collections.abc import Sequence
from itertools import product

from rulebinder.dice import limits
from rulebinder.dice.errors import Spot
from rulebinder.dice.language.operations import COMPARISONS
from rulebinder.dice.language.syntax import Again, Constant, Die, Keep, Node, Pool
from rulebinder.dice.language.syntax_hints import NOTATION
from rulebinder.dice.language.tokens import DICE, FLAGS, SUFFIX

_DICE = re.compile(DICE, FLAGS)
_SUFFIX = re.compile(SUFFIX, FLAGS)
_NEARLY_DICE = re.compile(rf"d$|d[0-9]|(?:{SUFFIX})$", FLAGS)


def notation_hint(word: str) -> str | None:
    """Advice for a word that was probably meant as dice."""
    return NOTATION if _NEARLY_DICE.match(word) else None


def read_number(digits: str, spot: Spot) -> int:
    if len(digits) > 100 or abs(int(digits)) > limits.NUMBER:
        raise spot.error(f"this number is larger than {limits.NUMBER:,}")
    return int(digits)


def read_dice(text: str, spot: Spot, count: Node | None = None) -> Node:
    """The roll that a dice token stands for. `count` is the number of dice, if that came before it."""
    parts = _DICE.fullmatch(text.lower())
    assert parts, "the tokeniser matched the same pattern"
    if parts["count"]:
        count = Constant(spot, (), read_number(parts["count"], spot))
    name, faces, digits = _shape(parts["sides"], spot)
    keep, again = _suffixes(parts["suffixes"], spot)
    # A comparison that holds for the lowest and the highest face holds for all between.
    if again and not again.once and all(map(again.matches, (faces[0], faces[-1]))):
        raise spot.error(
            f"every face of a {name} is rerolled, so this would roll for ever", "ro rerolls once"
        )
    return _rolled(Die(spot, (), name, faces, digits, again), count, keep)


def read_custom_dice(name: str, faces: Node, suffixes: str, spot: Spot, count: Node | None) -> Node:
    """The roll of a `D{…}` or a `D(n)`, whose faces are known only when it runs."""
    keep, again = _suffixes(suffixes.lower(), spot)
    return _rolled(
        Die(spot, (faces,), name if len(name) <= 40 else f"{name[:2]}…{name[-1]}", (), 1, again), count, keep
    )


def _rolled(die: Die, count: Node | None, keep: Keep | None) -> Node:
    spot = die.spot
    if count is None and keep is None:
        return die
    return Pool(count.spot if count else spot, (count or Constant(spot, (), 1), die), keep)


def _shape(sides: str, spot: Spot) -> tuple[str, Sequence[int], int]:
    if sides == "f":
        return "dF", range(-1, 2), 1
    if sides in ("66", "666"):
        faces = tuple(int("".join(digits)) for digits in product("123456", repeat=len(sides)))
        return f"D{sides}", faces, len(sides)
    number = 100 if sides == "%" else read_number(sides, spot)
    if number == 0:
        raise spot.error(
            "a die needs at least one side", "percentile dice are D100" if sides == "00" else None
        )
    if number > limits.OUTCOMES:
        raise spot.error(f"a die may have at most {limits.OUTCOMES:,} sides")
    return f"D{number}", range(1, number + 1), 1


def _suffixes(text: str, spot: Spot) -> tuple[Keep | None, Again | None]:
    keep, again = None, None
    for keeping, how_many, rerolling, sign, face in _SUFFIX.findall(text):
        if keeping and keep:
            hint = "to drop both ends, make pool(3, D6) a step: total(hand) - highest(hand) - lowest(hand)"
            raise spot.error("a roll takes one keep or drop", hint)
        if rerolling and again:
            raise spot.error("a roll takes one reroll", "ro<3 rerolls both 1 and 2")
        if keeping:
            number = read_number(how_many or "1", spot)
            keep = Keep(keeping in ("k", "kh", "dl"), number, drop=keeping.startswith("d"))
        else:
            comparison = COMPARISONS[{"": "=", "≤": "<=", "≥": ">="}.get(sign, sign)]
            again = Again(comparison, read_number(face, spot), once=rerolling == "ro")
    return keep, again
