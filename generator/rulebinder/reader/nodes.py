"""YAML as it was typed: text, lists and keys that know where they stand."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from rulebinder.hints import did_you_mean, quoted
from rulebinder.model import Place, Problem

UNRESOLVED = "\0"
"""Stands in for text that could not be had, once the reason has been reported. No author can type it."""

_MOST_GUESSES = 200  # each may search thousands of words, and so many are enough to start on


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    lines: list[str]


class Located:
    """Lines and columns count from 0, as the parser's marks do. Text has no `end_column`."""

    source = Source("", [""])
    line = column = end_line = end_column = 0

    def at(self, source: Source, line: int, column: int = 0, end_line: int | None = None) -> Self:
        self.source, self.line, self.column = source, line, column
        self.end_line = line if end_line is None else end_line
        return self

    def in_place_of(self, other: "Located") -> Self:
        return self.at(other.source, other.line, other.column, other.end_line)

    @property
    def place(self) -> Place:
        return Place(self.source.name, self.line + 1)


class Scalar(str, Located):
    def part(self, text: str) -> "Scalar":
        """Other text, standing where this does."""
        return Scalar(text).in_place_of(self)

    def places_of(self, snippet: str) -> list[Place]:
        """Each of its lines that holds `snippet`, or else its first."""
        sought, places = snippet.partition("\n")[0], []
        start, line = 0, self.line + 1
        while self.end_line > self.line and (found := self._typed.find(sought, start)) >= 0:
            line += self._typed.count("\n", start, found)
            places.append(Place(self.source.name, line))
            start, line = self._typed.index("\n", found) + 1, line + 1
            if start == len(self._typed):
                break
        return places or [self.place]

    @cached_property
    def _typed(self) -> str:
        return "\n".join([*self.source.lines[self.line : self.end_line + 1], ""])


class Items(list["Node"], Located):
    pass


class Keys(dict[Scalar, "Node"], Located):
    pass


Node = Scalar | Items | Keys


class Overlaid(Items):
    """What a layer gives for a key whose parts merge by name, over what it inherits for that key."""

    def __init__(self, under: Node, over: Node, *, words_only: bool) -> None:
        super().__init__([under, over])
        self.under, self.over, self.words_only = under, over, words_only
        self.in_place_of(over)


BLANK = Scalar("")


class Problems(list[Problem]):
    """Collects faults, so that reading can go on and report them all."""

    def add(
        self, where: Located | Place, cause: str, hint: str | None = None, *, warning: bool = False
    ) -> None:
        """A fault in words that are `UNRESOLVED` follows from an earlier one, and is left out."""
        if UNRESOLVED not in cause:
            self.append(Problem(where.place if isinstance(where, Located) else where, cause, hint, warning))

    def did_you_mean(self, word: str, known: Iterable[str]) -> str | None:
        """A hint that names the nearest known word, if one is near and problems are not yet legion."""
        return did_you_mean(word, known) if len(self) < _MOST_GUESSES else None

    def check_known(self, names: Iterable[Scalar], known: Collection[str], cause: str, hint: str) -> bool:
        """Whether all are known. Any other is reported, in the `{}` of `cause`, with the nearest that is."""
        unknown = [name for name in names if name not in known]
        for name in unknown:
            self.add(name, cause.format(quoted(name)), self.did_you_mean(name, known) or hint)
        return not unknown

    def has_errors(self, since: int = 0) -> bool:
        """Whether there is more than warnings, after the first so many problems."""
        return not all(problem.warning for problem in self[since:])
