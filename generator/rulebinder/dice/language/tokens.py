"""Text → tokens, read as people type it."""

import re
from dataclasses import dataclass

from rulebinder.dice import limits
from rulebinder.dice.errors import DiceError, Spot
from rulebinder.dice.language.syntax_hints import hint_at
from rulebinder.hints import quoted
from rulebinder.spelling import plain_spelling

KEYWORDS = ("if", "then", "else", "or", "and", "not", "in", "rounded", "otherwise", "x")

SUFFIX = r"(kh|kl|k|dh|dl)([0-9]*)|(ro|rr|r)(<=|>=|[<>=≤≥])?(-?[0-9]+)"
DICE = rf"(?P<count>[0-9]*)d(?P<sides>[0-9]+|%|f)(?P<suffixes>(?:{SUFFIX})*)"
FLAGS = re.ASCII | re.IGNORECASE

# The x of "D6x100" and "2xD6" is a sign, though "x100" on its own is a name.
_TIMES = r"x(?=[0-9]|d[0-9%({]|\W|$)"
_DICE = re.compile(rf"{DICE}(?={_TIMES}|\W|$)", FLAGS)
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_TIMES_SIGN = re.compile(_TIMES, FLAGS)
_SUFFIXES = re.compile(rf"(?:{SUFFIX})+(?={_TIMES}|\W|$)", FLAGS)
_TOKEN = re.compile(
    r"\s*(?:(?P<sign>\.\.|<=|>=|!=|==|<>|[-+*/()=<>,×÷≤≥≠{}\[\]])"
    rf"|(?P<dice>(?a:{_DICE.pattern}))"
    r"|(?P<number>[0-9]+)"
    r"|(?P<die>d(?=[({]))"
    r"|(?P<word>[^\W\d]\w*)"
    r"|(?P<text>\"[^\"]*\"|'[^']*')"
    r"|(?P<stray>\S))",
    re.IGNORECASE,
)
_SPELLINGS = {"x": "*", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!=", "==": "="}


@dataclass(slots=True)
class Token(Spot):
    """`text` is as typed. `sign` is the one spelling of an operator or keyword, and empty for the rest."""

    column: int = 0
    kind: str = "end"  # or a group of _TOKEN, where "die" is the D of D{…} and D(n), or its "suffixes"
    text: str = ""
    sign: str = ""


def is_name(text: str) -> bool:
    """Whether an input, step or value may be called this: lower case, and no keyword, `x` or die."""
    return bool(_NAME.fullmatch(text)) and text not in KEYWORDS and not _DICE.match(text)


def tokenise(spot: Spot, d_is_a_name: bool = False) -> list[Token]:
    """The tokens of the spot's source, closed by an "end" token."""
    if len(spot.source) > limits.CHARACTERS:
        raise spot.at(0).error(f"this is longer than {limits.CHARACTERS:,} characters", "split it into steps")
    part, source, text = spot.part, spot.source, plain_spelling(spot.source).rstrip()
    tokens: list[Token] = []
    brackets: list[bool] = []  # for each that is open, whether it is a die's
    end, last = 0, Token(sign="(")
    while (found := _TOKEN.match(text, end)) and (kind := found.lastgroup):
        column, end = found.span(kind)
        typed, sign = found[kind], ""
        if kind == "word":
            if typed[0] in "xX" and last.sign in ("", ")", "}") and _TIMES_SIGN.match(text, column):
                typed, end = typed[0], column + 1
            if typed.lower() in KEYWORDS:
                kind, sign = "sign", _SPELLINGS.get(typed.lower(), typed.lower())
        elif kind == "sign":
            sign = _SPELLINGS.get(typed, typed)
            if sign in "({":
                brackets.append(last.kind == "die")
            elif sign in ")}" and brackets and brackets.pop() and (found := _SUFFIXES.match(text, end)):
                tokens.append(Token(part, source, column, kind, typed, sign))
                kind, typed, sign, (column, end) = "suffixes", found[0], "", found.span()
        elif kind == "stray":
            raise _stray(typed, last, spot.at(column))
        elif kind == "die" and d_is_a_name and text[end] == "(":
            kind = "word"
        tokens.append(last := Token(part, source, column, kind, typed, sign))
    return [*tokens, Token(part, source, end)]


def _stray(character: str, previous: Token, spot: Spot) -> DiceError:
    shown = quoted(character) if character.isprintable() else f"the character U+{ord(character):04X}"
    cause = f"{shown} has no meaning here"
    if character == "!" and previous.kind == "dice":
        cause = "an exploding die needs a depth, or it would roll for ever"
    elif character in "\"'":
        cause = "this quotation mark has no partner"
    return spot.error(cause, hint_at(spot))
