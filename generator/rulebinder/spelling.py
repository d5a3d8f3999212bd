"""How an author's words and numbers are matched, however they were typed."""

import re
from functools import lru_cache

YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}

_PLAIN = str.maketrans(
    dict.fromkeys("“”„‟″", '"')
    | dict.fromkeys("‘’‚′", "'")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u00a0\u2007\u2009\u200a\u200b\u202f\ufeff", " ")
)
_GAPS = re.compile(r"[\s_-]+")
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,16}")


def plain_spelling(text: str) -> str:
    """Turn curly quotes, dashes and no-break spaces into ASCII. Every character keeps its place."""
    return text if text.isascii() else text.translate(_PLAIN)


@lru_cache(maxsize=1024)
def fold(word: str) -> str:
    """The form in which words are matched: case is ignored, and space, `-` and `_` are alike."""
    return _GAPS.sub("_", plain_spelling(word).strip().casefold())


def synonyms(word: str) -> list[str]:
    """The ways to spell a folded yes or no; none for any other word."""
    return [each for each, answer in YES_OR_NO.items() if answer is YES_OR_NO.get(word)]


def whole_number(text: str) -> int | None:
    """The number that somebody typed, with or without a sign, if it is one."""
    plain = plain_spelling(text).strip()
    return int(plain) if _WHOLE_NUMBER.fullmatch(plain) else None


def spell(value: object) -> str:
    """An outcome as an author writes it: a test is yes or no."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) and abs(value) > 10**100:
        return "a huge number"
    return str(value)
