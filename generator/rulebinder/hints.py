"""Pieces of messages to authors."""

from collections.abc import Iterable
from difflib import get_close_matches
from heapq import nlargest

from rulebinder.spelling import fold, spell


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
