"""A value that opens with a bracket or a quote, as its author saw it rather than as YAML does."""

import re
from dataclasses import dataclass, field

CLOSERS = {"[": "]", "{": "}"}

_QUOTED_ITEM = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')(?=\s*(?:[,:\]}]|$))""")
_OPENS_WITH_QUOTATION = re.compile(r"""(["'])[^,]*\1""")


@dataclass
class Brackets:
    """All of its numbers are places in the value."""

    commas: list[int] = field(default_factory=list)
    """Those that part the outermost items."""
    unclosed: list[int] = field(default_factory=list)
    stray: list[int] = field(default_factory=list)
    """Closing brackets that match nothing."""
    open_quote: int | None = None
    end: int | None = None
    """Just after the bracket that closes the first."""


def match_brackets(value: str) -> Brackets:
    found, at, item_starts = Brackets(), 0, False
    while at < len(value):
        mark = value[at]
        if mark in "\"'" and item_starts and found.unclosed:
            if item := _QUOTED_ITEM.match(value, at):
                at = item.end() - 1
            elif found.open_quote is None and not _OPENS_WITH_QUOTATION.match(value, at):
                found.open_quote = at
        elif mark in CLOSERS:
            found.unclosed.append(at)
        elif mark in "]}" and found.unclosed and CLOSERS[value[found.unclosed[-1]]] == mark:
            if found.unclosed.pop() == 0:
                found.end = at + 1
        elif mark in "]}":
            found.stray.append(at)
        elif mark == "," and found.unclosed == [0]:
            found.commas.append(at)
        item_starts = mark in "[{,:" or (item_starts and mark.isspace())
        at += 1
    return found
