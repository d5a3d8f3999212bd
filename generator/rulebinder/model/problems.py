"""What is wrong with an author's files, and where."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Place(NamedTuple):
    """A line of a file, counted from 1. The path is one that the author can open from where they stand."""

    file: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault. A warning is reported and stops nothing. A hint may run to several lines."""

    place: Place
    cause: str
    hint: str | None = None
    warning: bool = False

    def __str__(self) -> str:
        head = f"{self.place}: {'warning: ' if self.warning else ''}{self.cause}"
        return "\n  ".join([head, *(self.hint or "").splitlines()])


class ContentError(Exception):
    """The work could not be done. `problems` holds every fault and warning, in file and line order."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_order(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class OutputError(Exception):
    """The output could not, or may not, be written where it was asked for."""

    def __init__(self, cause: str, hint: str | None = None) -> None:
        super().__init__(cause, hint)
        self.cause, self.hint = cause, hint

    def __str__(self) -> str:
        return self.cause


def in_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Each problem once, by file and line."""
    return tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.place))


def point_at(source: str, column: int) -> str:
    """Two lines: the part of `source` around a column, counted from 0, and a caret under that column."""
    start = max(0, column - 60)
    shown = re.sub(r"\s", " ", source[start : column + 40]).rstrip()
    return f"{shown}\n{' ' * (column - start)}^"
