"""How far a translation has got."""

from collections.abc import Mapping
from dataclasses import dataclass


def chapter_key(chapter_id: str) -> str:
    """What a chapter goes by among entries' ids, none of which it can be taken for."""
    return f"{chapter_id}.yml"


@dataclass(frozen=True, slots=True)
class Translation:
    """Texts are kept by whose they are: an entry's id, a `chapter_key`, or nothing for the book's own."""

    texts: int
    """How many the original has: each title, passage, label and cell that holds words."""
    left: Mapping[str, tuple[str, ...]]
    """The key of each text that is not yet translated."""
    started: frozenset[str]
    """Those that have any text translated."""

    @property
    def done(self) -> int:
        return self.texts - sum(map(len, self.left.values()))

    @property
    def percent(self) -> int:
        """Rounded down, so that only a finished translation has 100."""
        return 100 * self.done // self.texts if self.texts else 100
