"""The items of an HTML list → lists that keep each number or letter as the author saw it."""

import re
from collections.abc import Iterable

from rulebinder.importer.document.blocks import DocBlock, ListBlock, Para
from rulebinder.importer.document.spans import Span

ListItem = tuple[DocBlock, ...]

_MARKER = re.compile(r"\(?(?:([0-9]{1,6})|([a-zA-Z]))[.)]?")


def lists_of(items: Iterable[tuple[str, ListItem]], start: int | None, letters: str) -> list[ListBlock]:
    """Each item comes with its own marker, or none. A new list begins where that breaks the count.

    A marker such as `2.1` or `(iv)` becomes text, after a bullet.
    """
    runs: list[tuple[int | None, str, list[ListItem]]] = [(start, letters, [])]
    for marker, item in items:
        first, style, run = runs[-1]
        expected = number, letters = None if first is None else first + len(run), style
        if found := _MARKER.fullmatch(marker):
            letters = "" if found[1] else "A" if found[2].isupper() else "a"
            number = ord(found[2]) - ord(letters) + 1 if letters else int(found[1])
        elif marker and item:
            number, letters, item = None, "", _opened_with(marker, item)
        if (number, letters) != expected:
            runs.append((number, letters, []))
        if item:
            runs[-1][2].append(item)
        elif number is not None:
            runs.append((number + 1, letters, []))
    return [ListBlock(run[0][0].line, first, tuple(run), style) for first, style, run in runs if run]


def _opened_with(marker: str, item: ListItem) -> ListItem:
    first, *others = item
    if isinstance(first, Para):
        return Para(first.line, (Span(f"{marker} "), *first.spans)), *others
    return Para(first.line, (Span(marker),)), *item
