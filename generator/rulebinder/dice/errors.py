"""What went wrong, in an author's words, and where."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass


class DiceError(Exception):
    """One fault. `part` is its path in YAML's key names, and `column` an offset into `source`, from 0."""

    def __init__(
        self,
        cause: str,
        hint: str | None = None,
        part: tuple[str, ...] = (),
        source: str = "",
        column: int | None = None,
    ) -> None:
        super().__init__(cause, hint, part, source, column)
        self.cause = cause
        self.hint = hint
        self.part = part
        self.source = source
        self.column = column

    def adding(self, words: str) -> DiceError:
        return type(self)(self.cause + words, self.hint, self.part, self.source, self.column)

    def __str__(self) -> str:
        return f"{self.cause} ({self.hint})" if self.hint else self.cause


class TooMuch(DiceError):
    """Nothing is wrong with the mechanic, but this case of it is beyond the limits of work or size."""


class MechanicErrors(Exception):
    """Every fault of a definition at once."""

    def __init__(self, errors: Iterable[DiceError]) -> None:
        self.errors = tuple(errors)
        super().__init__(self.errors)

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))


@dataclass(slots=True)
class Spot:
    """Where something is in a definition."""

    part: tuple[str, ...] = ()
    source: str = ""
    column: int | None = None

    def at(self, column: int) -> Spot:
        return Spot(self.part, self.source, column)

    def error(self, cause: str, hint: str | None = None) -> DiceError:
        return DiceError(cause, hint, self.part, self.source, self.column)

    def locate(self, error: DiceError) -> DiceError:
        """Put an error here, unless something further in has already placed it."""
        return error if error.part or error.source else self.restate(error, error.cause)

    def restate(self, error: DiceError, cause: str) -> DiceError:
        """The same kind of error, here and in other words."""
        return type(error)(cause, error.hint, self.part, self.source, self.column)
