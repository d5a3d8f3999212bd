"""A mechanic as its author wrote it, before any checking."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from rulebinder.dice.distribution import Outcome
from rulebinder.dice.errors import DiceError
from rulebinder.dice.words import did_you_mean, fold, listing, quoted, spell, synonyms, whole_number

if TYPE_CHECKING:
    from rulebinder.dice.mechanic import Mechanic

Run = tuple[int | None, int | None]
"""The numbers from one to another, both included. None leaves that end open."""


@dataclass(frozen=True)
class Input:
    """Something that a player sets. Choices that are all whole numbers become a number input."""

    name: str
    options: range | tuple[int, ...] | tuple[str, ...]
    default: int | str | None = None

    def __post_init__(self) -> None:
        numbers = [whole_number(choice) for choice in self.choices]
        if numbers and None not in numbers:
            object.__setattr__(self, "options", tuple(numbers))

    @property
    def choices(self) -> tuple[str, ...]:
        """The options if they are words, and nothing for a number input."""
        if isinstance(self.options, range):
            return ()
        return tuple(option for option in self.options if isinstance(option, str))

    def read(self, text: str) -> int | str:
        """The option that somebody means by this text, or an error that lists the options."""
        number = whole_number(text)
        if number is not None and number in self.options:
            return number
        word = fold(text)
        for spelling in (word, *synonyms(word)):
            if spelling in self._by_spelling:
                return self._by_spelling[spelling]
        cause = f"{self.name} must be {self._describe()}, not {quoted(text) if number is None else number}"
        raise DiceError(cause, did_you_mean(text, self.choices), ("given", self.name))

    def admit(self, value: Outcome) -> int | str:
        """The option that a value stands for. Yes and no may come as a test, and a number as text."""
        return value if type(value) is int and value in self.options else self.read(spell(value))

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        return {fold(choice): choice for choice in self.choices}

    def _describe(self) -> str:
        if isinstance(self.options, range) and self.options:
            return f"from {self.options[0]} to {self.options[-1]}"
        return listing(self.options)


@dataclass(frozen=True)
class Lookup:
    """A table that a mechanic reads. `columns` leave out the row heading, and None is an empty cell.

    A number finds the row or column whose runs hold it. A heading that is a whole number needs none.
    """

    columns: tuple[str, ...]
    rows: Mapping[str, tuple[Outcome | None, ...]]
    row_runs: Mapping[str, tuple[Run, ...]] = field(default_factory=dict)
    column_runs: Mapping[str, tuple[Run, ...]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Definition:
    """The source text of a mechanic's parts. `result` is an expression, or labels and their tests."""

    result: str | Mapping[str, str]
    inputs: tuple[Input, ...] = ()
    values: Mapping[str, str] = field(default_factory=dict)
    uses: Mapping[str, Mechanic | Lookup] = field(default_factory=dict)
    steps: Mapping[str, str] = field(default_factory=dict)
    each_round: Mapping[str, str] = field(default_factory=dict)
    until: str | None = None
    at_most: int | None = None
