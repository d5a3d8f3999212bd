"""What all entries share."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from rulebinder.model.ids import Ref
from rulebinder.model.problems import Place
from rulebinder.model.text import Text

Kind = Literal["rule", "clause", "ruling", "odds", "table", "term"]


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
