"""A mechanic as its author wrote it, before any checking."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from rulebinder.dice.distribution import Outcome
from rulebinder.dice.language.headings import Heading, column_headings
from rulebinder.dice.language.inputs import Input
from rulebinder.dice.language.program import Program


@dataclass(frozen=True)
class Lookup:
    """A table that a mechanic reads: each row's cells as written, by its id, for `columns` after the first.

    Headings that are left out are the rows' ids and the columns' names.
    """

    columns: tuple[str, ...]
    rows: Mapping[str, tuple[Outcome | None, ...]]
    row_headings: tuple[Heading, ...] = ()
    column_headings: tuple[Heading, ...] = ()
    counts_as: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        rows = self.row_headings or tuple(Heading(name, name) for name in self.rows)
        object.__setattr__(self, "row_headings", rows)
        object.__setattr__(self, "column_headings", self.column_headings or column_headings(self.columns))


class UsedMechanic(Protocol):
    """What a definition needs of another mechanic that it uses."""

    program: Program

    @property
    def fingerprint(self) -> str: ...


@dataclass(frozen=True, kw_only=True)
class Definition:
    """The source text of a mechanic's parts. `result` is an expression, or labels and their tests."""

    result: str | Mapping[str, str]
    inputs: tuple[Input, ...] = ()
    values: Mapping[str, str] = field(default_factory=dict)
    uses: Mapping[str, UsedMechanic | Lookup] = field(default_factory=dict)
    steps: Mapping[str, str] = field(default_factory=dict)
    each_round: Mapping[str, str] = field(default_factory=dict)
    until: str | None = None
    at_most: int | None = None
