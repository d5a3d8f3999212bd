"""Text → tokens, read as people type it."""

import re
from typing import NamedTuple

from rulebinder.dice import limits
from rulebinder.dice.errors import DiceError, Place
from rulebinder.hints import quoted
from rulebinder.spelling import plain_spelling

KEYWORDS = ("if", "then", "else", "or", "and", "not", "in", "rounded", "otherwise", "x")

SUFFIX = r"(kh|kl|k|dh|dl)([0-9]*)|(ro|rr|r)(<=|>=|[<>=≤≥])?(-?[0-9]+)"
DICE = rf"(?P<count>[0-9]*)d(?P<sides>[0-9]+|%|f)(?P<suffixes>(?:{SUFFIX})*)"
FLAGS = re.ASCII | re.IGNORECASE

# The x of "D6x100" and "2xD6" is a sign, though "x100" on its own is a name.
_TIMES = r"x(?=[0-9]|d[0-9%({]|\W|$)"
_TIMES_SIGN = re.compile(_TIMES, FLAGS)
_DICE = re.compile(rf"{DICE}(?={_TIMES}|\W|$)", FLAGS)
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_SUFFIXES = re.compile(rf"(?:{SUFFIX})+(?={_TIMES}|\W|$)", FLAGS)
_TOKEN = re.compile(
    rf"(?P<dice>(?a:{_DICE.pattern}))"
    r"|(?P<number>[0-9]+)"
    r"|(?P<word>[^\W\d]\w*)"
    r"|(?P<text>\"[^\"]*\"|'[^']*')"
    r"|(?P<sign>\.\.|<=|>=|!=|==|<>|[-+*/()=<>,×÷≤≥≠{}\[\]])",
    re.IGNORECASE,
)
_SPELLINGS = {"x": "*", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!=", "==": "="}
_STRAY_HINTS = {
    ".": "numbers are whole; for a half, write / 2 rounded up or / 2 rounded down",
    '"': "close the quotation, or leave out the inch mark",
    "'": "close the quotation",
    "&": 'write "and"',
    "|": 'write "or"',
    "!": 'write "not"',
}


class Token(NamedTuple):
    """`text` is as typed. `sign` is the one spelling of an operator or keyword, and empty for the rest."""

    kind: str  # a group of _TOKEN, "die" for the D of D{…} and D(n), the "suffixes" after those, or "end"
    text: str
    column: int
    sign: str = ""


def is_name(text: str) -> bool:
    """Whether an input, step or value may be called this: lower case, and no keyword, `x` or die."""
    return bool(_NAME.fullmatch(text)) and text not in KEYWORDS and not _DICE.match(text)


def tokenise(place: Place, d_is_a_name: bool = False) -> list[Token]:
    """The tokens of the place's source, closed by an "end" token."""
    if len(place.source) > limits.CHARACTERS:
        raise place.at(0).error(
            f"this is longer than {limits.CHARACTERS:,} characters", "split it into steps"
        )
    text = plain_spelling(place.source)
    tokens: list[Token] = []
    column = 0
    brackets: list[bool] = []  # for each that is open, whether it is a die's
    while column < len(text):
        if text[column].isspace():
            column += 1
            continue
        previous = tokens[-1] if tokens else None
        token = _token(text, column, previous)
        if token is None:
            raise _stray(text[column], previous, place.at(column))
        if token.text in ("d", "D") and text.startswith("{" if d_is_a_name else ("(", "{"), column + 1):
            token = Token("die", token.text, column)
        tokens.append(token)
        column += len(token.text)
        if token.sign in ("(", "{"):
            brackets.append(previous is not None and previous.kind == "die")
        elif (
            token.sign in (")", "}")
            and brackets
            and brackets.pop()
            and (found := _SUFFIXES.match(text, column))
        ):
            tokens.append(Token("suffixes", found[0], column))
            column = found.end()
    return [*tokens, Token("end", "", len(text.rstrip()))]


def _token(text: str, column: int, previous: Token | None) -> Token | None:
    if (
        text[column] in "xX"
        and previous
        and previous.sign in ("", ")", "}")
        and _TIMES_SIGN.match(text, column)
    ):
        return Token("sign", text[column], column, "*")
    found = _TOKEN.match(text, column)
    if not found or not found.lastgroup:
        return None
    kind, typed = found.lastgroup, found[0]
    lower = typed.lower()
    if kind == "sign" or lower in KEYWORDS:
        return Token("sign", typed, column, _SPELLINGS.get(lower, lower))
    return Token(kind, typed, column)


def _stray(character: str, previous: Token | None, place: Place) -> DiceError:
    if character == "!" and previous and previous.kind == "dice":
        return place.error(
            "an exploding die needs a depth, or it would roll for ever",
            f"state one, as in explode({previous.text[:20]}, 3)",
        )
    if character == "." and previous and previous.kind == "word":
        hint = "for another rule's value, give it a name under uses, as in gap: leap-aboard.gap"
        return place.error('"." has no meaning here', hint)
    shown = quoted(character) if character.isprintable() else f"the character U+{ord(character):04X}"
    if character in "\"'":
        return place.error("this quotation mark has no partner", _STRAY_HINTS[character])
    return place.error(f"{shown} has no meaning here", _STRAY_HINTS.get(character))
