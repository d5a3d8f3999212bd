"""How words are matched and quoted."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from heapq import nlargest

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
    return text.translate(_PLAIN)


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


def quoted(text: str) -> str:
    """Somebody's words inside a message: on one line, and not too many."""
    line = " ".join(text[:200].split())
    return f'"{line[:60]}…"' if len(line) > 60 else f'"{line}"'


def listing(words: Iterable[object], last: str = "or") -> str:
    """`a, b or c`, with no more than a dozen named."""
    names = [spell(word) for word in words]
    if len(names) > 12:
        names[11:] = [f"{len(names) - 11} more"]
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word most like this one, if any is near."""
    typed = fold(word[:100])
    spellings = {fold(each): each for each in sorted(known)}
    # A close comparison is slow, so it is kept for the words that share the most pairs of letters.
    pairs = {typed[start : start + 2] for start in range(len(typed) - 1)}
    likely = nlargest(50, spellings, key=lambda each: 4 * sum(map(each.__contains__, pairs)) - len(each))
    found = get_close_matches(typed, likely, n=1)
    return spellings[found[0]] if found else None


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    """A hint that names the nearest known word, if any is near."""
    found = nearest(word, known)
    return None if found is None else f'did you mean "{found}"?'
