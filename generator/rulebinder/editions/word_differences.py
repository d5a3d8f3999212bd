"""The difference between two wordings: line by line, and word by word within lines that are alike."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal, NamedTuple, TypeVar

from rulebinder.editions.records import Line, Words

Mark = Literal["same", "removed", "added"]
_Item = TypeVar("_Item", str, Line)

# `D3+1`, `-1`, `4+` and `2"` each change as one word, but the comma after them does not.
_WORD = re.compile(r"\s+|[.,;:!?()]|[^\s.,;:!?()]+(?:[.,]\d[^\s.,;:!?()]*)*")
# Matching is quadratic at worst. Past this many pairs, what lies between the common ends is replaced whole.
_MOST_PAIRS = 1_000_000
_LOOK_AHEAD = 8
_ALIKE = 0.3


class MarkedSpan(NamedTuple):
    mark: Mark
    text: str


MarkedLine = tuple[tuple[MarkedSpan, ...], ...]
"""The spans of each cell of a line."""
MarkedWords = Mapping[str, list[MarkedLine]]


def mark_keyed(before: Words, after: Words) -> MarkedWords:
    """Only the lines that differ, under their keys."""
    keys = (key for key in {**after, **before} if before.get(key) != after.get(key))
    return {key: list(filter(_differs, mark_lines(before.get(key, ()), after.get(key, ())))) for key in keys}


def _differs(line: MarkedLine) -> bool:
    return any(span.mark != "same" for cell in line for span in cell)


def mark_lines(before: Sequence[Line], after: Sequence[Line]) -> tuple[MarkedLine, ...]:
    """Every line of both: less its added spans it reads as `before`, and less its removed as `after`."""
    marked: list[MarkedLine] = []
    for same, old, new in _runs(before, after):
        pairs = zip(old, new, strict=True) if same else _pair_up(old, new)
        for was, now in pairs:
            marked.append(tuple(mark_words(*cells) for cells in zip_longest(was, now, fillvalue="")))
    return tuple(marked)


def mark_words(before: str, after: str) -> tuple[MarkedSpan, ...]:
    """Changes with only a space between them are joined, so that a new phrase reads as a phrase."""
    if before == after:
        return (MarkedSpan("same", before),) if before else ()
    runs = list(_runs(_WORD.findall(before), _WORD.findall(after)))
    spans: list[MarkedSpan] = []
    removed = added = ""
    for index, (same, old, new) in enumerate(runs):
        if same and not (0 < index < len(runs) - 1 and "".join(old).isspace()):
            spans += [
                MarkedSpan("removed", removed),
                MarkedSpan("added", added),
                MarkedSpan("same", "".join(old)),
            ]
            removed = added = ""
        else:
            removed, added = removed + "".join(old), added + "".join(new)
    return tuple(
        span for span in (*spans, MarkedSpan("removed", removed), MarkedSpan("added", added)) if span.text
    )


def vocabulary(lines: Sequence[Line]) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", " ".join(cell for line in lines for cell in line).lower()))


def likeness(first: frozenset[str], second: frozenset[str]) -> float:
    """The share of two vocabularies that is in both, from 0 to 1."""
    shared = len(first & second)
    return shared / (len(first) + len(second) - shared) if shared else 0.0


def _pair_up(old: Sequence[Line], new: Sequence[Line]) -> Iterator[tuple[Line, Line]]:
    """Each old line with the new one that it became, if any. An empty line stands for none."""
    if len(old) == len(new) == 1:
        yield old[0], new[0]
        return
    vocabularies = [vocabulary([line]) for line in new]
    taken = 0
    for line in old:
        words = vocabulary([line])
        scores = [likeness(words, other) for other in vocabularies[taken : taken + _LOOK_AHEAD]]
        if max(scores, default=0) < _ALIKE:
            yield line, ()
            continue
        best = taken + scores.index(max(scores))
        yield from (((), skipped) for skipped in new[taken:best])
        yield line, new[best]
        taken = best + 1
    yield from (((), line) for line in new[taken:])


def _runs(
    before: Sequence[_Item], after: Sequence[_Item]
) -> Iterator[tuple[bool, Sequence[_Item], Sequence[_Item]]]:
    """Both sequences cut into runs, each the same in both or not."""
    start = _shared_start(before, after)
    end = _shared_start(before[start:][::-1], after[start:][::-1])
    old, new = before[start : len(before) - end], after[start : len(after) - end]
    if start:
        yield True, before[:start], after[:start]
    if len(old) * len(new) > _MOST_PAIRS:
        yield False, old, new
    else:
        for verdict, i, j, k, m in SequenceMatcher(None, old, new).get_opcodes():
            yield verdict == "equal", old[i:j], new[k:m]
    if end:
        yield True, before[-end:], after[-end:]


def _shared_start(first: Sequence[_Item], second: Sequence[_Item]) -> int:
    differing = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))
