"""The types of section that an entry is described in, and the caveats that qualify them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from rulebinder.model import Checklist, Inlines, Link, Ref, Row, Ruling, Table
from rulebinder.odds import OddsFigures, RollFigures


class Level(IntEnum):
    """How much room a medium has. Each level shows all that the one before it does."""

    BRIEF = 1
    """A sheet, a citation or a list."""
    CARD = 2
    FULL = 3
    """A chapter or a booklet."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Caveat:
    """Something without which a section would mislead. Every medium draws it by its `style`.

    A `warning` is read before the words. A `standing` or a `source` is a mark that bears its `label`, and
    explains itself where there is room. A `note` is a sentence after the words.
    """

    key: str
    style: Literal["warning", "standing", "source", "note"]
    label: str = ""
    inlines: Inlines = ()
    brief: Inlines = ()
    """What a `source` still says where room is short."""
    icon: str = "notice"
    tone: str = ""
    """A name for a page to colour it by."""
    reach: Literal["entry", "rule", "book"] = "entry"
    """Whose it is. A part does not repeat its rule's, unless it is shown alone."""
    recorded: tuple[str, ...] = ()
    """The line that an edition keeps under `key`, in no reader's language."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BaseSection:
    key: str
    """Never translated, and never changed: editions keep the section's words under it."""
    level: Level
    """The least room in which it is shown."""
    repeats: bool = False
    """It says again what fuller sections do, so it is shown at its own level only."""
    borrowed: bool = False
    """It shows what other entries say, so it is not searched, exported or recorded as this one's."""
    caveats: tuple[Caveat, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class NoteSection(BaseSection):
    """A line of small print. One with a `label` may stand in the margin."""

    label: str = ""
    inlines: Inlines
    recorded: Mapping[str, str] | None = None
    """What an edition keeps in its place, by key, if `inlines` holds a message."""
    leads_to: Ref | None = None
    """A permalink that is no entry's, to which a page links the line."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ValuesSection(BaseSection):
    values: tuple[tuple[str, str], ...]
    """Key numbers, each after its label."""
    recorded: tuple[tuple[str, str], ...] = ()
    """What an edition keeps: every value by name, so that a change of label is no change."""


class Stat(NamedTuple):
    label: str
    inlines: Inlines
    short: bool
    """Whether it fits in a box of the stat line. Any other has a line to itself."""


class Trial(NamedTuple):
    """A calculator, set so that a profile has one `role` in it, such as the attacker's."""

    odds: Link
    role: str
    settings: Mapping[str, str]


@dataclass(frozen=True, slots=True, kw_only=True)
class StatLineSection(BaseSection):
    table: Table
    row: Row
    stats: tuple[Stat, ...]
    """The row's filled cells."""
    trials: tuple[Trial, ...]


def stats_in(sections: Iterable[BaseSection]) -> Iterator[Stat]:
    return (stat for each in sections if isinstance(each, StatLineSection) for stat in each.stats)


@dataclass(frozen=True, slots=True, kw_only=True)
class TableSection(BaseSection):
    table: Table
    chances: RollFigures | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ChecklistSection(BaseSection):
    checklist: Checklist


@dataclass(frozen=True, slots=True, kw_only=True)
class OddsSection(BaseSection):
    """A sentence or a strip if room is short, and in full its tables, calculator and worked examples."""

    figures: OddsFigures


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadingsSection(BaseSection):
    """The ways to take a rule, the first of which is taken, and the odds that differ by them."""

    ruling: Ruling
    odds: tuple[OddsFigures, ...]
