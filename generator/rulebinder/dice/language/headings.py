"""How a table's row or column is found: by its heading as written, or by an id that names it alone."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import pairwise
from math import inf
from typing import Literal, NamedTuple
from unicodedata import normalize

from rulebinder.hints import quoted
from rulebinder.spelling import fold, plain_spelling, synonyms, whole_number

Run = tuple[int | None, int | None]
"""The numbers from one to another, both included. None leaves that end open."""

_MINUS = re.compile(r"(?<![^\s(])-(?=\d)")
_GAP_BY_A_SIGN = re.compile(r"_(?=[^\w−])|(?<=\W)_")


class Heading(NamedTuple):
    """`id` is unique in its table, and stands for the heading in a running mechanic and in a link.

    A "lossy" id has lost a sign or a letter (`Veteran+`), so it says nothing of another table's rows.
    One that came from the row's "place" would change if the rows were reordered.
    """

    text: str
    id: str
    naming: Literal["plain", "lossy", "place"] = "plain"
    runs: tuple[Run, ...] = ()
    table: str = ""

    def warning(self, typed: str) -> tuple[str, str] | None:
        """A cause and a hint, if these words find it by its place alone."""
        if self.naming != "place" or _key(typed) == _key(self.text):
            return None
        cause = f"{quoted(typed)} names a row by its place, so reordering the rows would change it"
        return cause, f"write its heading, {quoted(self.text)}, or give the row an id"


class Headings:
    """Each search gives all that fit equally well, so more than one means that the words are not enough."""

    def __init__(self, headings: Iterable[Heading]) -> None:
        self.all = tuple(headings)
        self._known = set(self.all)
        self._index: dict[tuple[str, str], list[Heading]] = {}
        for each in self.all:
            names = ("exact", _exact(each.text)), ("text", _key(each.text)), (each.naming, _key(each.id))
            for name in names:
                if name[1]:
                    self._index.setdefault(name, []).append(each)
        self._runs = sorted(
            (-inf if low is None else low, inf if high is None else high, each)
            for each in self.all
            for low, high in each.runs or _own_run(each)
        )
        self._lows = [low for low, _, _ in self._runs]

    def named(self, typed: str) -> list[Heading]:
        """By what somebody typed."""
        key = _key(typed)
        ways = [("exact", _exact(typed)), ("plain", key), *(("text", each) for each in (key, *synonyms(key)))]
        by_id = self._first(("lossy", key), ("place", key))
        # Neither `<3` nor `-3"` is 3, though that is the id of each.
        return self._first(*ways) or [
            each for each in by_id if not (key.isdigit() and re.search("[<>≠-]", plain_spelling(each.text)))
        ]

    def like(self, other: Heading) -> list[Heading]:
        """By a heading of this table or another."""
        if other in self._known:
            return [other]
        key = _key(other.text)
        ways = [("exact", _exact(other.text)), *(("text", each) for each in (key, *synonyms(key)))]
        if other.naming == "plain":
            ways += [("plain", _key(other.id)), ("text", _key(other.id))]
        return self._first(*ways, ("plain", key))

    def holding(self, number: int) -> list[Heading]:
        """By a score. Among headings that overlap, such as `3+` and `4+`, only by the score as written."""
        index = bisect_right(self._lows, number) - 1
        if index >= 0 and number <= self._runs[index][1] and not self.overlap:
            return [self._runs[index][2]]
        return [
            each for each in self.named(str(number)) if each.naming != "place" or each.text == str(number)
        ]

    @cached_property
    def numbered(self) -> set[Heading]:
        """Those that a number can find."""
        by_id = (found for each in self.all if each.id.isdigit() for found in self.holding(int(each.id[:16])))
        return {*by_id, *(each for _, _, each in self._runs)}

    @cached_property
    def overlap(self) -> bool:
        pairs = pairwise(self._runs)
        return any(low <= high for (_, high, _), (low, _, _) in pairs)

    def _first(self, *ways: tuple[str, str]) -> list[Heading]:
        return next((self._index[way] for way in ways if way in self._index), [])


@lru_cache(maxsize=64)
def indexed(headings: tuple[Heading, ...]) -> Headings:
    return Headings(headings)


def column_headings(names: Iterable[str]) -> tuple[Heading, ...]:
    """A column has no id of its own, so its name serves, unless an earlier column has that name."""
    headings: dict[str, Heading] = {}
    for number, name in enumerate(names, 1):
        repeated = not name or fold(name) in headings
        heading = Heading(name, f"{name} (column {number})" if repeated else name, "lossy")
        headings[fold(heading.id)] = heading
    return tuple(headings.values())


def _own_run(heading: Heading) -> tuple[Run, ...]:
    number = whole_number(heading.text)
    return () if number is None else ((number, number),)


def _exact(text: str) -> str:
    return " ".join(normalize("NFC", plain_spelling(text)).split())


def _key(text: str) -> str:
    """Folded, but `AP -1` is not `AP 1`."""
    return _GAP_BY_A_SIGN.sub("", fold(_MINUS.sub("−", _exact(text)).replace("−", "\0")).replace("\0", "−"))
