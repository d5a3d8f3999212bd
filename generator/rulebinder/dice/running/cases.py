"""Many cases side by side, and the two ways to get from some cases to others: picking and multiplying."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain, compress, islice, repeat
from operator import itemgetter
from typing import Any

from rulebinder.dice.language.syntax import Node

BATCH = 1024
"""The most cases that are made at once, which bounds the memory of work in progress."""

Column = Sequence[Any]
"""What one name or node is in each case."""

Setting = tuple[Any, ...]
"""What some names are in one case."""


class Cases:
    """A column for each name, with its value in each case. There is always at least one case."""

    __slots__ = ("columns", "size")

    def __init__(self, columns: dict[str, Column], size: int) -> None:
        self.columns, self.size = columns, size

    @staticmethod
    def of(names: Iterable[str], rows: Sequence[Setting]) -> Cases:
        return Cases({name: [*map(itemgetter(place), rows)] for place, name in enumerate(names)}, len(rows))

    def rows(self, names: Collection[str]) -> list[Setting]:
        """The opposite of `of`."""
        return list(zip(*map(self.columns.__getitem__, names), strict=True)) if names else [()] * self.size

    def of_names(self, names: Iterable[str]) -> Cases:
        return Cases({name: self.columns[name] for name in names}, self.size)

    def only(self, case: int) -> Cases:
        return Cases({name: [column[case]] for name, column in self.columns.items()}, 1)

    def naming(self, names: Sequence[str], outcomes: Column) -> Cases:
        """With more columns. Several names share a tuple, and one name has the outcome itself."""
        if len(names) == 1:
            return Cases({**self.columns, names[0]: outcomes}, self.size)
        return Cases(self.columns | Cases.of(names, outcomes).columns, self.size)


class Groups:
    """Cases sorted by what some names are: `each` group, and the `settings` of those names in each."""

    def __init__(self, cases: Cases, names: Collection[str]) -> None:
        self._rows = cases.rows(names)
        self._members: dict[Setting, list[Setting]] = {row: [] for row in dict.fromkeys(self._rows)}
        self.settings, self.each = Cases.of(names, list(self._members)), [cases]
        if len(self._members) > 1:
            for row, whole in zip(self._rows, cases.rows(cases.columns), strict=True):
                self._members[row].append(whole)
            self.each = [Cases.of(cases.columns, rows) for rows in self._members.values()]

    def merged(self, columns: Sequence[Column]) -> Column:
        """From a column for each group, one in the order of the cases."""
        if len(columns) == 1:
            return columns[0]
        left = dict(zip(self._members, map(iter, columns), strict=True))
        return list(map(next, map(left.__getitem__, self._rows)))


Work = Callable[[Node, Cases], Column]


def only_where(wanted: Column, work: Work, node: Node, cases: Cases, elsewhere: Column) -> Column:
    """Work out a node in the cases that reach it, so that it cannot raise an error in the others."""
    if all(wanted):
        return work(node, cases)
    if not any(wanted):
        return elsewhere
    picked: dict[str, Column] = {name: list(compress(cases.columns[name], wanted)) for name in node.reads}
    places, column = list(compress(range(cases.size), wanted)), list(elsewhere)
    for place, found in zip(places, work(node, Cases(picked, len(places))), strict=True):
        column[place] = found
    return column


def for_each(
    outcomes: Sequence[Collection[Any]], names: Sequence[str], work: Work, node: Node, cases: Cases
) -> Iterator[Any]:
    """Work out a node in each case, once for each of that case's outcomes, which it reads by these names."""
    lengths, left = list(map(len, outcomes)), chain.from_iterable(outcomes)
    others = {
        name: chain.from_iterable(map(repeat, cases.columns[name], lengths))
        for name in node.reads.difference(names)
    }

    def batches() -> Iterator[Column]:
        while batch := list(islice(left, BATCH)):
            columns: dict[str, Column] = {
                name: list(islice(rest, len(batch))) for name, rest in others.items()
            }
            yield work(node, Cases(columns, len(batch)).naming(names, batch))

    return chain.from_iterable(batches())
