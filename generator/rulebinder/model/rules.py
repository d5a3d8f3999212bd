"""Rules, and the entries that are read with them."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rulebinder.model.entry import Entry
from rulebinder.model.ids import Ref
from rulebinder.model.odds import Odds
from rulebinder.model.tables import Checklist, Table
from rulebinder.model.text import Inlines, Paragraph, Text, plain

Confidence = Literal["official", "firm", "likely", "open"]
Verb = Literal["adds", "amends", "replaces", "drops"]


@dataclass(frozen=True, slots=True)
class Change:
    """What a rule or a book does to the base game."""

    verb: Verb
    inlines: Inlines


@dataclass(frozen=True, slots=True, kw_only=True)
class Clause(Entry):
    """A part of a rule that is cited alone. If it is not `titled`, its title is its rule's."""

    kind = "clause"

    titled: bool = True
    base_game: Inlines | None = None
    """Set if this is a fact from the base game: it says where the fact was found."""

    def passages(self) -> Iterator[Text]:
        yield self.text
        if self.base_game:
            yield (Paragraph(self.base_game),)


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to take an unclear rule. Its id is an option of the inputs that depend on it."""

    id: str
    title: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruling(Entry):
    """Its title is its question and its text is its answer. The answer takes the first of its readings."""

    kind = "ruling"

    confidence: Confidence
    reasoning: Text = ()
    by: str | None = None
    date: datetime.date | None = None
    supersedes: tuple[Ref, ...] = ()
    readings: tuple[Reading, ...] = ()

    def passages(self) -> Iterator[Text]:
        yield (Paragraph((self.title,)),)
        yield self.text
        yield self.reasoning
        yield tuple(Paragraph((reading.title,)) for reading in self.readings)


@dataclass(frozen=True, slots=True, kw_only=True)
class Term(Entry):
    kind = "term"


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    title: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule(Entry):
    kind = "rule"

    summary: Inlines = ()
    """Empty if the author wrote none; `brief` then stands in."""
    values: tuple[tuple[str, str], ...] = ()
    """Each by name, with any sign and unit that the rule's words give it."""
    topics: tuple[Topic, ...] = ()
    changes: tuple[Change, ...] = ()
    base_game: Inlines | None = None
    """Set if the whole rule is from the base game: it says where the rule was found."""
    clauses: tuple[Clause, ...] = ()
    tables: tuple[Table, ...] = ()
    checklists: tuple[Checklist, ...] = ()
    odds: tuple[Odds, ...] = ()
    rulings: tuple[Ruling, ...] = ()

    @property
    def parts(self) -> tuple[Entry, ...]:
        """The entries that belong to it, in reading order."""
        return (*self.clauses, *self.tables, *self.checklists, *self.odds, *self.rulings)

    @property
    def brief(self) -> Inlines:
        """Its summary, or else the whole of its first paragraph."""
        if self.summary:
            return self.summary
        opening = self.text[:1] or next((clause.text[:1] for clause in self.clauses), ())
        if opening and isinstance(opening[0], Paragraph):
            return opening[0].inlines
        return (plain(opening).replace("\n", "; "),) if opening else ()

    def passages(self) -> Iterator[Text]:
        yield (Paragraph(self.summary),)
        yield self.text
        yield tuple(Paragraph((f"{change.verb.title()}: ", *change.inlines)) for change in self.changes)
        if self.base_game:
            yield (Paragraph(self.base_game),)
