"""The dice that a roll table's result goes on to ask for, such as the 2D6 of `2D6 crowns`."""

import re
from functools import cache, lru_cache

from rulebinder.dice import DiceError, Distribution, evaluate
from rulebinder.model import Roll, Row, plain_line
from rulebinder.reader.text.scope import Scope

MOST_SCORES = 1000


def further_dice(row: Row, scope: Scope) -> tuple[Roll, ...]:
    """In reading order. Whatever cannot be rolled is only words."""
    pattern = _dice_in_words(scope.language.die_letter)
    written = (found[0] for cell in row.cells for found in pattern.finditer(plain_line(cell.inlines)))
    rolled = ((dice, _rolled(scope.as_dice(re.sub("[x×]", "*", dice)))) for dice in written)
    return tuple(Roll(dice, distribution) for dice, distribution in rolled if distribution)


@cache
def _dice_in_words(letter: str) -> re.Pattern[str]:
    """A sum or a product, but not both without brackets. A dash between spaces is punctuation."""
    letters = f"Dd{letter}{letter.lower()}"
    die, number = rf"\d*[{letters}](?:\d+|%)", r"\d+(?![.,]?\d)"
    sign, times = r"(?: ?\+ ?|[−–-])", " ?[x×*] ?"
    added = rf"(?:{number} ?\+ ?)?{die}(?:{sign}(?:{die}|{number}))*"
    factor = rf"(?:{die}|\({added}\))"
    either = rf"{factor}{times}{number}|{number}{times}{factor}|{added}"
    return re.compile(rf"(?<![\w.,])(?:{either})(?=\W|$|cm|mm)")


@lru_cache(maxsize=256)
def _rolled(dice: str) -> Distribution | None:
    try:
        distribution = evaluate(dice)
    except DiceError:
        return None
    return distribution if 1 < len(distribution.items()) <= MOST_SCORES else None
