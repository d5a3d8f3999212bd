"""How books lie on one another, and where each of their entries came from."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from rulebinder.model.books import Book
from rulebinder.model.entry import Entry
from rulebinder.model.ids import Ref
from rulebinder.model.rules import Ruling


class Layers:
    """Each layer is already a whole book. This only says how its entries are related to others."""

    def __init__(self, books: Mapping[str, Book], entries: Mapping[Ref, Entry]) -> None:
        self._books, self._entries = books, entries

    def under(self, book: Book) -> list[Book]:
        """The books that it lies on, the nearest first."""
        base = self._books.get(book.base or "")
        return [base, *self.under(base)] if base else []

    def over(self, book: Book) -> list[Book]:
        """The books that lie directly on it."""
        return [each for each in self._books.values() if each.base == book.id]

    def lineage(self, entry: Entry) -> list[Entry]:
        """The entry, and then the same entry in each book under it, down to where it was first written."""
        return [entry, *self.lineage(self._entries[entry.origin.ref])] if entry.origin else [entry]

    def copies(self, entry: Entry) -> Iterator[Entry]:
        """The same entry in each book that lies on its own, directly or not."""
        for copy in self._copies.get(entry.ref, ()):
            yield copy
            yield from self.copies(copy)

    def rulings_about(self, entry: Entry) -> Sequence[Ruling]:
        """The rulings that are `about` it, here or in a book under it. One with copies is given once."""
        book = self._books[entry.ref.book]
        found = [ruling for each in self.lineage(entry) for ruling in self._about.get(each.ref, ())]
        # Its book has its own copy of any ruling from under it, unless it has dropped that ruling.
        under = {each.id for each in self.under(book)}
        versions = defaultdict(list)
        for ruling in (each for each in found if each.ref.book not in under):
            versions[self.lineage(ruling)[-1].ref].append(ruling)

        def distance(ruling: Ruling) -> tuple[bool, bool, int]:
            home = self._books[ruling.ref.book]
            return home is not book, home.language != book.language, len(self.lineage(ruling))

        return [min(each, key=distance) for each in versions.values()]

    @cached_property
    def _copies(self) -> Mapping[Ref, list[Entry]]:
        found = defaultdict(list)
        for entry in self._entries.values():
            if entry.origin:
                found[entry.origin.ref].append(entry)
        return found

    @cached_property
    def _about(self) -> Mapping[Ref, list[Ruling]]:
        found = defaultdict(list)
        for entry in self._entries.values():
            if isinstance(entry, Ruling):
                for ref in entry.about:
                    found[ref].append(entry)
        return found
