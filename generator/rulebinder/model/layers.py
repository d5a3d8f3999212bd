"""How books lie on one another, and where each of their entries came from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

from rulebinder.model.books import Book
from rulebinder.model.entry import Entry
from rulebinder.model.grouping import grouped
from rulebinder.model.ids import Ref
from rulebinder.model.rules import Rule, Ruling, Verb
from rulebinder.model.text import Inlines, Link, links

_Entry = TypeVar("_Entry", bound=Entry)

# The odds judge a mechanic by its chances. The rest are names, or are judged in their own right.
_NOT_WORDING = {
    "ref",
    "parent",
    "formerly",
    "fingerprint",
    "examples",
    "inputs",
    "assumes",
    "rulings",
    "card",
    "clauses",
    "tables",
    "checklists",
    "odds",
}


class Layers:
    """Each layer is already a whole book. This only says how its entries are related to others."""

    def __init__(self, books: Mapping[str, Book], entries: Mapping[Ref, Entry]) -> None:
        self._books, self._entries = books, entries
        self._changed: dict[Ref, bool] = {}

    def under(self, book: Book) -> list[Book]:
        """The books that it lies on, the nearest first."""
        base = self._books.get(book.base or "")
        return [base, *self.under(base)] if base else []

    def over(self, book: Book) -> list[Book]:
        """The books that lie directly on it."""
        return [each for each in self._books.values() if each.base == book.id]

    def shares_rules(self, book: Book) -> bool:
        return bool(book.base or self.over(book))

    def in_every_language(self, book: Book) -> list[Book]:
        """The original and all its translations, if it is any of them and there is more than one."""

        def with_translations(each: Book) -> list[Book]:
            above = (one for one in self.over(each) if one.is_translation)
            return [each, *(other for one in above for other in with_translations(one))]

        found = with_translations(next(each for each in (book, *self.under(book)) if not each.is_translation))
        return found if found[1:] else []

    def lineage(self, entry: Entry) -> list[Entry]:
        """The entry, and then the same entry in each book under it, down to where it was first written."""
        return [entry, *self.lineage(self._entries[entry.origin.ref])] if entry.origin else [entry]

    def copies(self, entry: Entry) -> Iterator[Entry]:
        """The same entry in each book that lies on its own, directly or not."""
        for copy in self._copies.get(entry.ref, ()):
            yield copy
            yield from self.copies(copy)

    def book_as_written(self, book: Book) -> Book:
        """The book under its lowest extension; or itself, if it has no house rules."""
        pairs = pairwise((book, *self.under(book)))
        return [book, *(base for layer, base in pairs if not layer.is_translation)][-1]

    def has_house_rules(self, book: Book) -> bool:
        return self.book_as_written(book) is not book

    def as_written(self, entry: Entry) -> Entry | None:
        """The entry before any book that extends its first one. None if there is no such book between."""
        steps = self._extensions(entry)
        return steps[-1][1] if steps and not self.is_added(entry) else None

    def is_added(self, entry: Entry) -> bool:
        """Whether it was first written in a layer."""
        return self._books[self.lineage(entry)[-1].ref.book].base is not None

    def is_changed(self, entry: Entry) -> bool:
        """Whether a layer changes it, or changes a value or a row that it shows."""
        if entry.ref not in self._changed:
            steps = self._extensions(entry)
            self._changed[entry.ref] = any(
                (new.origin and new.origin.changed_at) or not _same_wording(new, old) for new, old in steps
            )
        return self._changed[entry.ref]

    def why(self, entry: Entry) -> Inlines:
        """The reason that the last layer to change it gives, in the words of any translation."""
        for each in self.lineage(entry):
            if each.origin and (
                each.origin.why or (each.origin.changed_at and not self._books[each.ref.book].is_translation)
            ):
                return each.origin.why
        return ()

    def dropping(self, entry: Entry) -> list[Book]:
        """The books that drop it, or a copy of it."""
        versions = {each.ref for each in (entry, *self.copies(entry))}
        drops = ((book, book.dropped.get(entry.ref.id)) for book in self._books.values())
        return [book for book, drop in drops if drop and drop.by == book.id and drop.original in versions]

    def once_each(self, entries: Iterable[_Entry], reading: Book | None = None) -> list[_Entry]:
        """Of an entry and its copies, the one nearest to the book being read, or else the first listed."""
        versions = grouped((self.lineage(entry)[-1].ref, entry) for entry in entries)

        def distance(entry: Entry) -> tuple[bool, bool, bool]:
            home = self._books[entry.ref.book]
            return (
                home is not reading,
                reading is not None and home.language != reading.language,
                not home.listed,
            )

        return [min(each, key=distance) for each in versions.values()]

    def rulings_about(self, entry: Entry) -> Sequence[Ruling]:
        """The rulings that are `about` it, here or in a book under it."""
        rulings = (ruling for each in self.lineage(entry) for ruling in self._about.get(each.ref, ()))
        return self._bearing_on(entry, rulings)

    def changers_of(self, entry: Entry) -> list[tuple[Verb, Rule | Book]]:
        """The rules and books that link to it under `replaces`, `amends` or `drops`."""
        found = [pair for each in self.lineage(entry) for pair in self._changers.get(each.ref, ())]
        bearing = self._bearing_on(entry, (by for _, by in found if isinstance(by, Rule)))
        rules = {each.ref for each in bearing}
        return [(verb, by) for verb, by in found if isinstance(by, Book) or by.ref in rules]

    def _bearing_on(self, entry: Entry, others: Iterable[_Entry]) -> list[_Entry]:
        """A book has its own copy of all that is under it, unless it has dropped it."""
        book = self._books[entry.ref.book]
        under = {each.id for each in self.under(book)}
        bearing = (each for each in others if each.ref.book not in under)
        return self.once_each(sorted(bearing, key=lambda each: len(self.lineage(each))), book)

    def _extensions(self, entry: Entry) -> list[tuple[Entry, Entry]]:
        """Each version of it in a book that extends another, with the version under that."""
        steps = pairwise(self.lineage(entry))
        return [(new, old) for new, old in steps if not self._books[new.ref.book].is_translation]

    @cached_property
    def _changers(self) -> Mapping[Ref, list[tuple[Verb, Rule | Book]]]:
        return grouped(pair for book in self._books.values() for pair in self._changes_by(book))

    def _changes_by(self, book: Book) -> Iterator[tuple[Ref, tuple[Verb, Rule | Book]]]:
        base = self._books.get(book.base or "")
        inherited = base and alike(book.changes, base.changes)
        holders: list[Rule | Book] = [*book.rules] if inherited else [*book.rules, book]
        for by in holders:
            targets = ((each.verb, ref) for each in by.changes for ref in links(each.inlines))
            for verb, ref in dict.fromkeys(targets):
                if verb != "adds" and not self._holds(by, ref):
                    yield ref, (verb, by)

    def _holds(self, by: Rule | Book, ref: Ref) -> bool:
        """What an entry's own rule or book says of it is no other's doing."""
        return by.ref in (ref, self._entries[ref].parent) if isinstance(by, Rule) else ref.book == by.id

    @cached_property
    def _copies(self) -> Mapping[Ref, list[Entry]]:
        return grouped((entry.origin.ref, entry) for entry in self._entries.values() if entry.origin)

    @cached_property
    def _about(self) -> Mapping[Ref, list[Ruling]]:
        rulings = (entry for entry in self._entries.values() if isinstance(entry, Ruling))
        return grouped((ref, ruling) for ruling in rulings for ref in ruling.about)


def _same_wording(new: Entry, old: Entry) -> bool:
    names = {each.name for each in fields(new) if each.compare} - _NOT_WORDING
    if not getattr(new, "titled", True):
        names.remove("title")
    return all(alike(getattr(new, name), getattr(old, name)) for name in names)


def alike(one: object, other: object) -> bool:
    """Equal, but for the book that a link leads into and the title that it shows."""
    if one == other:
        return True
    if isinstance(one, Link) and isinstance(other, Link):
        return one.target.id == other.target.id
    if isinstance(one, Ref) and isinstance(other, Ref):
        return one.id == other.id
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(alike, one, other))
    if is_dataclass(one) and type(one) is type(other):
        return all(
            alike(getattr(one, each.name), getattr(other, each.name))
            for each in fields(one)
            if each.compare and each.name not in ("value", "original")
        )
    return False
