"""YAML as it was typed: text, lists and keys that know where they stand."""

from dataclasses import dataclass
from typing import Self

from rulebinder.model import Place, Problem


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    lines: list[str]


class Located:
    """`line`, `column` and `end_line` count from 0, as the parser's marks do."""

    source = Source("", [""])
    line = column = end_line = 0

    def at(self, source: Source, line: int, column: int = 0, end_line: int | None = None) -> Self:
        self.source, self.line, self.column = source, line, column
        self.end_line = line if end_line is None else end_line
        return self

    @property
    def place(self) -> Place:
        return Place(self.source.name, self.line + 1)


class Scalar(str, Located):
    def part(self, text: str) -> "Scalar":
        """Other text, standing where this does."""
        return Scalar(text).at(self.source, self.line, self.column, self.end_line)

    def places_of(self, snippet: str) -> list[Place]:
        """Each of its lines that holds `snippet`, or else its first."""
        lines = self.source.lines[self.line : self.end_line + 1]
        first_line_of_snippet = snippet.partition("\n")[0]
        found = [n for n, line in enumerate(lines, self.line + 1) if first_line_of_snippet in line]
        return [Place(self.source.name, n) for n in found] or [self.place]


class Items(list["Node"], Located):
    pass


class Keys(dict[Scalar, "Node"], Located):
    pass


Node = Scalar | Items | Keys
BLANK = Scalar("")


class Problems(list[Problem]):
    """Collects faults, so that reading can go on and report them all."""

    def add(
        self, where: Located | Place, cause: str, hint: str | None = None, *, warning: bool = False
    ) -> None:
        self.append(Problem(where.place if isinstance(where, Located) else where, cause, hint, warning))


def quoted(text: str) -> str:
    """Somebody's words inside a message: on one line, and not too many."""
    line = " ".join(text[:200].split())
    return f'"{line[:60]}…"' if len(line) > 60 else f'"{line}"'
