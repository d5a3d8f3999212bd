"""What an edition holds: plain words and exact figures, with none of the model's structure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rulebinder.model import Kind, Place, Ref, grouped

Line = tuple[str, ...]
"""A paragraph or list item, as a single cell, or the cells of a table's row."""
Words = Mapping[str, tuple[Line, ...]]
"""An entry's lines, under the keys that its author wrote them under. No key is empty."""
Given = tuple[int | str, ...]
"""An option for each input of a mechanic, in order."""
Chances = Mapping[str, str]
"""Each possible outcome, as text, with its chance as a fraction in lowest terms."""

REVISION = 3
"""Goes up when a release records more of the same content than the last did."""
_FIRST_KEPT = {
    "values": 2,
    "only one of": 2,
    "like": 2,
    "add up": 2,
    "notice": 3,
    "rulings notice": 3,
    "card": 3,
}


@dataclass(frozen=True, slots=True)
class RecordedInput:
    name: str
    label: str
    start: int | str
    option_labels: Mapping[str, str]


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordedOdds:
    """The chances in some cases. By `kind`, outcomes are yes and no, numbers, labels or a table's results."""

    kind: Literal["test", "number", "label", "roll"]
    inputs: tuple[RecordedInput, ...] = ()
    cases: Mapping[Given, Chances]
    digest: str | None = None
    """Stands for the chances in every case, where not all of them are recorded."""
    fingerprint: str | None = field(default=None, compare=False)
    """Saves working out an unchanged mechanic. It may differ between releases, which costs only time."""
    mechanic: str | None = field(default=None, compare=False)
    """If it is live: see `odds/kept_mechanics.py`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """An entry as it stood. Only a rule has a `chapter`, and an untitled clause has no `title`."""

    ref: Ref
    kind: Kind
    title: str | None
    parent: Ref | None = None
    chapter: str | None = None
    words: Words
    odds: RecordedOdds | None = None
    card: str | None = None
    """Stands for what its author chose for its card. That changes no rule, but calls for a reprint."""


@dataclass(frozen=True, slots=True)
class RecordedBook:
    title: str
    chapters: Mapping[str, str]
    """Titles, by id."""
    words: Words
    """Its notices."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Register:
    """The ids in use at one time, and what the author said then of ids that were not."""

    parents: Mapping[Ref, Ref | None]
    """Every entry, in reading order, with the rule that it is a part of."""
    successors: Mapping[Ref, Ref]
    renamed_books: Mapping[str, str]
    withdrawn: Mapping[Ref, str]
    withdrawn_books: Mapping[str, str]

    def rebooked(self, ref: Ref) -> Ref:
        """The same id, under its book's new name if it has one."""
        return Ref(self.renamed_books[ref.book], ref.id) if ref.book in self.renamed_books else ref


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """A compendium at one time."""

    register: Register
    books: Mapping[str, RecordedBook]
    records: Mapping[Ref, Record]
    revision: int = REVISION

    def keeps(self, key: str) -> bool:
        """False if its release did not record such words, so that nothing is known of them."""
        return self.revision >= _FIRST_KEPT.get(key, 1)

    def title_of(self, record: Record) -> str:
        return record.title or (self.records[record.parent].title if record.parent else None) or record.ref.id

    def chapter_of(self, record: Record) -> str | None:
        """The title of the chapter that it or its rule is in. None for a glossary term."""
        chapter = self.records[record.parent or record.ref].chapter
        return self.books[record.ref.book].chapters[chapter] if chapter else None

    def parts_of(self, record: Record) -> Sequence[Record]:
        return self._parts.get(record.ref, ())

    @cached_property
    def _parts(self) -> Mapping[Ref, list[Record]]:
        return grouped((record.parent, record) for record in self.records.values() if record.parent)


@dataclass(frozen=True, kw_only=True)
class Edition(Snapshot):
    """A snapshot with a name. A later edition has a higher number."""

    name: str
    number: int
    place: Place = field(compare=False)
