"""What all entries share."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from rulebinder.model.ids import Ref
from rulebinder.model.problems import Place
from rulebinder.model.text import Inlines, Text

Kind = Literal["rule", "clause", "ruling", "odds", "table", "term"]


@dataclass(frozen=True, slots=True)
class Origin:
    """The same entry in the book that this one extends or translates, and what this book did to it."""

    ref: Ref
    keys: frozenset[str] = frozenset()
    """Those that its `change` gives, as they are typed."""
    why: Inlines = ()
    changed_at: Place | None = None
    """None if it is only inherited."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """Anything with a permalink. Entries are equal if they say the same, wherever they were written."""

    kind: ClassVar[Kind]

    ref: Ref
    title: str
    text: Text = ()
    parent: Ref | None = None
    also: tuple[str, ...] = ()
    formerly: tuple[Ref, ...] = ()
    place: Place = field(compare=False)
    origin: Origin | None = field(default=None, compare=False)
    """None if it was first written in its own book."""
