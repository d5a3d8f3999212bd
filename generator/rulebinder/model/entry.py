"""What all entries share."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from rulebinder.model.ids import Ref
from rulebinder.model.problems import Place
from rulebinder.model.text import Text, links, plain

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

    def passages(self) -> Iterator[Text]:
        """The entry's own words, in reading order: not its title, nor the entries that belong to it."""
        yield self.text

    @property
    def plain_text(self) -> str:
        return "\n".join(filter(None, map(plain, self.passages())))

    @property
    def links(self) -> tuple[Ref, ...]:
        """The entries that its own words link to, each once."""
        return tuple(dict.fromkeys(target for text in self.passages() for target in links(text)))
