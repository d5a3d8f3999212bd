"""A mechanic as its author wrote it, before any checking."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from rulebinder.dice.distribution import Outcome
from rulebinder.dice.language.inputs import Input
from rulebinder.dice.language.program import Program

Run = tuple[int | None, int | None]
"""The numbers from one to another, both included. None leaves that end open."""


@dataclass(frozen=True)
class Lookup:
    """A table that a mechanic reads. `columns` leave out the row heading, and None is an empty cell.

    A number finds the row or column whose runs hold it. A heading that is a whole number needs none.
    """

    columns: tuple[str, ...]
    rows: Mapping[str, tuple[Outcome | None, ...]]
    row_runs: Mapping[str, tuple[Run, ...]] = field(default_factory=dict)
    column_runs: Mapping[str, tuple[Run, ...]] = field(default_factory=dict)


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
