"""How words are matched and quoted."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

_PLAIN = str.maketrans(
    dict.fromkeys("“”„‟″", '"')
    | dict.fromkeys("‘’‚′", "'")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u00a0\u2007\u2009\u200a\u200b\u202f\ufeff", " ")
)
_GAPS = re.compile(r"[\s_-]+")
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,100}")


def plain_spelling(text: str) -> str:
    """Turn curly quotes, dashes and no-break spaces into ASCII. Every character keeps its place."""
    return text.translate(_PLAIN)


@lru_cache(maxsize=1024)
def fold(word: str) -> str:
    """The form in which words are matched: case is ignored, and space, `-` and `_` are alike."""
    return _GAPS.sub("_", plain_spelling(word).strip().casefold())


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


def quote(text: str) -> str:
    """Text for a message, cut short if it is long."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:60]}…"'


def listing(words: Iterable[object], last: str = "or") -> str:
    """`a, b or c`, with no more than a dozen named."""
    names = [spell(word) for word in words]
    if len(names) > 12:
        names[11:] = [f"{len(names) - 11} more"]
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def suggestion(word: str, known: Iterable[str]) -> str | None:
    """A hint that names the nearest known word, if any is near."""
    spellings = {fold(each): each for each in known}
    nearest = get_close_matches(fold(word[:60]), spellings, n=1)
    return f'did you mean "{spellings[nearest[0]]}"?' if nearest else None
