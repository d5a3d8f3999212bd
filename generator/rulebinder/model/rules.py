"""Rules, and the entries that are read with them."""

import datetime
from dataclasses import dataclass
from typing import Literal

from rulebinder.model.entry import Entry
from rulebinder.model.ids import Ref
from rulebinder.model.odds import Odds
from rulebinder.model.tables import Checklist, Table
from rulebinder.model.text import Inlines, Text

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
    about: tuple[Ref, ...] = ()
    """The entries, in any book, on which it is also shown."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Term(Entry):
    kind = "term"


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    title: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """What an author chose for a rule's card. With no `text` and no `blocks`, it holds the whole rule."""

    printed: bool = True
    text: Text = ()
    """In place of the rule's summary."""
    numbers: tuple[tuple[str, str], ...] = ()
    """Each after its label."""
    blocks: tuple[Ref, ...] = ()
    own_cards: tuple[Ref, ...] = ()
    """Parts of the rule that are printed on cards of their own."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule(Entry):
    kind = "rule"

    summary: Inlines = ()
    values: tuple[tuple[str, str], ...] = ()
    """Each by name, with any sign and unit that the rule's words give it."""
    card: Card = Card()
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
