"""Every entry that was written, by id, so that any file can refer to any other."""

from collections import defaultdict
from typing import NamedTuple, TypeVar

from rulebinder.hints import quoted
from rulebinder.model import Problem, Ref, slug
from rulebinder.reader.nodes import Located, Node, Problems, Scalar
from rulebinder.reader.schema.keys import WrittenClause, WrittenEntry, WrittenRule, WrittenTable
from rulebinder.reader.schema.loading import BookFiles

_Written = TypeVar("_Written", bound=WrittenEntry)


class Listing(NamedTuple):
    written: WrittenEntry
    rule: WrittenRule | None
    """The rule whose values it reads: itself, its parent, or none for a term or a chapter's ruling."""


class WrittenProfile(NamedTuple):
    ref: Ref
    written: WrittenRule | WrittenClause
    rule: WrittenRule
    cells: Node


class Catalogue:
    def __init__(self, books: list[BookFiles], problems: Problems) -> None:
        self.books = {book.id: book for book in books}
        self._problems = problems
        self._listings: dict[str, dict[str, Listing]] = defaultdict(dict)
        self._successors: dict[Ref, Ref] = {}
        for book in books:
            for rule in (rule for chapter in book.chapters.values() for rule in chapter.rules):
                for entry in (rule, *sorted(rule.parts, key=lambda part: part.id.line)):
                    self._add(book.id, Listing(entry, rule))
            rulings = (ruling for chapter in book.chapters.values() for ruling in chapter.rulings)
            for loose in (*rulings, *(book.written.glossary if book.written else ())):
                self._add(book.id, Listing(loose, None))
        self._profiles: dict[Ref, list[WrittenProfile]] = defaultdict(list)
        self.profile_faults: dict[str, list[Problem]] = {}
        """By book, to be reported as it is read, since a layer answers for those that it causes."""
        for book in books:
            since = len(problems)
            for written, its_rule in self._listings[book.id].values():
                if its_rule and isinstance(written, WrittenRule | WrittenClause):
                    for table, cells in written.profile.items():
                        ref = Ref(book.id, str(written.id))
                        self._add_profile(table, WrittenProfile(ref, written, its_rule, cells))
            self.profile_faults[book.id], problems[since:] = problems[since:], []

    def _add_profile(self, table: Scalar, profile: WrittenProfile) -> None:
        book = profile.ref.book
        found = self.find_kind(table, book, WrittenTable)
        if found and found[0].book != book and self.books[book].bases:
            cause = "a book that is laid over another can give profiles only to its own tables"
            self._problems.add(table, cause, f"copy the table {quoted(found[0].id)} into the rule's book")
        elif found and found[1].roll:
            self._problems.add(table, f"{quoted(table)} is a roll table", "name a table that has no dice")
        elif found:
            self._profiles[found[0]].append(profile)

    def profiles_in(self, table: Ref) -> list[WrittenProfile]:
        """Its own book's, in order, and then those that other books give it, or a table that it inherits."""
        homes = [table.book, *(base.id for base in self.books[table.book].bases)]
        given = [(home, each) for home in homes for each in self._profiles.get(Ref(home, table.id), ())]
        own = [each for home, each in given if each.ref.book == home == table.book]
        return [*own, *(each for home, each in given if each.ref.book != home)]

    def _add(self, book: str, listing: Listing) -> None:
        entry_id = listing.written.id
        first = self._listings[book].setdefault(entry_id, listing) if entry_id else listing
        for old in listing.written.formerly:
            self._successors[Ref.parse(old, book)] = Ref(book, str(entry_id))
        if first is not listing and entry_id not in self.books[book].inherited:
            hint = f"it is first used at {first.written.id.place}; an id is unique in its book"
            self._problems.add(entry_id, f"duplicate id {quoted(entry_id)}", hint)

    def ref(self, written: Scalar, book: str) -> Ref:
        """What `written` names in `book`. A layer follows the ids that the books under it have renamed."""
        ref = Ref.parse(written.lower(), book)
        layer = self.books.get(book)
        if not (layer and layer.bases):
            return ref
        if ref.book != book and ref.book in self.own_names(written, book):
            ref = Ref(book, ref.id)
        renamed = Ref(ref.book, layer.renamed.get(ref.id, ref.id))
        return renamed if not self.get(ref) and self.get(renamed) else ref

    def inheriting(self, written: Located, book: str) -> list[BookFiles]:
        """`book`, and each under it down to the one in which something was written."""
        stack = [self.books[book], *self.books[book].bases]
        return stack[: next((n for n, each in enumerate(stack, 1) if written.source.name in each.files), 1)]

    def own_names(self, text: Scalar, book: str) -> list[str]:
        """Those that mean `book` in a text. What a book names in full, as `book/id`, is its layers' too."""
        return [each.id for each in self.inheriting(text, book)]

    def present(self, written: Scalar, book: str) -> Scalar:
        """The id that an entry in another book has now, since that book is not this one's to mend."""
        ref = Ref.parse(written.lower(), book)
        if ref.book in self.own_names(written, book) or self.get(ref):
            return written
        renamed = (
            each.id for each in self.books.values() if each.written and ref.book in each.written.formerly
        )
        moved = Ref(next(renamed, ref.book), ref.id)
        return written.part(str(self._successors.get(ref) or self._successors.get(moved) or moved))

    def get(self, ref: Ref) -> Listing | None:
        return self._listings[ref.book].get(ref.id)

    def __getitem__(self, ref: Ref) -> Listing:
        return self._listings[ref.book][ref.id]

    def find(self, written: Scalar, book: str, what: str = "dead link", within: str = "") -> Ref | None:
        """The entry that `written` names, or None once it has been reported.

        If it is part of a longer text, that is on each line that holds the words that it stands `within`.
        """
        ref = self.ref(written, book)
        if self.get(ref):
            return ref
        home = self.books.get(ref.book)
        if home and (drop := home.dropped.get(ref.id)):
            cause, hint = f"{quoted(ref.id)} is dropped", f"it is dropped at {drop.target.place}"
        elif home and (home.unread or ref.id in home.lost_ids):
            return None
        else:
            cause, hint = f"nothing has the id {quoted(written)}", self._hint(ref, book)
        for place in written.places_of(within) if within else [written.place]:
            self._problems.add(place, f"{what}: {cause}", hint)
        return None

    def find_kind(self, written: Scalar, book: str, kind: type[_Written]) -> tuple[Ref, _Written] | None:
        """The same, for a key that must name one kind of entry."""
        if not (ref := self.find(written, book, f"{kind.noun} is needed")):
            return None
        entry = self[ref].written
        if isinstance(entry, kind):
            return ref, entry
        cause = f"{quoted(written)} is {entry.noun}, but {kind.noun} is needed"
        self._problems.add(written, cause, f"it is at {entry.id.place}")
        return None

    def _hint(self, ref: Ref, book: str) -> str:
        """What may have been meant by an id that names nothing, as it would be written in `book`."""
        if successor := self._successors.get(ref):
            return f'it is now "{successor.id if successor.book == book else successor}"'
        if elsewhere := [f"{other}/{ref.id}" for other in self.books if ref.id in self._listings[other]]:
            return self._problems.did_you_mean(str(ref), elsewhere) or f'did you mean "{elsewhere[0]}"?'
        if "[[" in str(ref):
            return "write the id alone here, with no brackets"
        if ref.book not in self.books:
            return f"there is no book {quoted(ref.book)}"
        prefix = "" if ref.book == book else f"{ref.book}/"
        ids = (prefix + entry_id for entry_id in self._listings[ref.book])
        hint = self._problems.did_you_mean(prefix + slug(ref.id), ids)
        if not hint and ref.book == book and self.books[book].is_translation:
            return "an id is not translated: write the original's, as in [[its-id|your words]]"
        return hint or 'an entry in another book is "book/id", and \\[[ gives the plain characters'
