"""A compendium's editions, and how they lead to the compendium as it stands."""

from dataclasses import dataclass
from pathlib import Path

from rulebinder.model import Compendium, Problem, Ref


class EditionError(Exception):
    """A name that is no edition's, or cannot be a new one's."""

    def __init__(self, cause: str, hint: str | None = None) -> None:
        super().__init__(cause)
        self.cause, self.hint = cause, hint


@dataclass(frozen=True)
class History:
    names: tuple[str, ...] = ()
    warnings: tuple[Problem, ...] = ()

    def changed_since(self, name: str) -> tuple[Ref, ...]:
        raise EditionError(f'there is no edition "{name}"')


def read_history(folder: Path, compendium: Compendium, figures: object) -> History:
    return History()
