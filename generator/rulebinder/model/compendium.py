"""A whole checked compendium, and the ways to find things in it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from rulebinder.messages import Language, Translations
from rulebinder.model.books import Book, Chapter
from rulebinder.model.entry import Entry
from rulebinder.model.grouping import grouped
from rulebinder.model.ids import Ref
from rulebinder.model.layers import Layers
from rulebinder.model.odds import Odds, OddsInput
from rulebinder.model.problems import Place
from rulebinder.model.rules import Ruling
from rulebinder.model.tables import Row, Table
from rulebinder.model.text import Inlines, Link, Text, links

FORMAT = 1

_Entry = TypeVar("_Entry", bound=Entry)


@dataclass(frozen=True, kw_only=True)
class Compendium:
    """Every `Ref` in it names one of its entries, except in `formerly`."""

    title: str
    url: str | None = None
    """An http or https address that ends in a slash."""
    language: str = "en"
    messages: Mapping[str, Translations] = field(default_factory=dict)
    """Our messages as the compendium words them, by language code in lower case."""
    text: Text = ()
    notice: Inlines = ()
    logo: str | None = None
    """A key of `pictures`."""
    primary_colour: str | None = None
    accent_colour: str | None = None
    ask_for_a_ruling: str | None = None
    """An http, https or mailto address."""
    thesaurus: tuple[tuple[str, ...], ...] = ()
    """Groups of words and phrases that a search takes to mean the same."""
    books: tuple[Book, ...]
    withdrawn: Mapping[str, Inlines] = field(default_factory=dict)
    """Books that are gone for good, each with the reason."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """Checked PNG, JPEG, GIF, WebP and SVG files, by a path that is safe in a URL and on a disk."""
    documents: Mapping[str, bytes] = field(default_factory=dict)
    """The PDFs that its text links to, by the same kind of path."""
    fonts: Mapping[str, bytes] = field(default_factory=dict)
    """Extra fonts for print, by file name."""
    place: Place = field(compare=False)

    @cached_property
    def entries(self) -> Mapping[Ref, Entry]:
        """Every entry, in reading order."""
        return {entry.ref: entry for book in self.books for entry in book.entries()}

    @cached_property
    def books_by_id(self) -> Mapping[str, Book]:
        return {book.id: book for book in self.books}

    @cached_property
    def layers(self) -> Layers:
        return Layers(self.books_by_id, self.entries)

    @cached_property
    def languages(self) -> Mapping[str, Language]:
        """Its own and its books', by code."""
        codes = [self.language, *(book.language for book in self.books if book.language)]
        return {code: Language.with_messages(code, self.messages) for code in codes}

    def language_of(self, book: Book | str | None = None) -> Language:
        """A book's, given it or its id. What belongs to no book that there is has the compendium's."""
        found = self.books_by_id.get(book) if isinstance(book, str) else book
        return self.languages[(found and found.language) or self.language]

    def book_of(self, entry: Entry) -> Book:
        return self.books_by_id[entry.ref.book]

    def chapter_of(self, entry: Entry) -> Chapter | None:
        """None for a glossary term."""
        return self._chapters.get(entry.parent or entry.ref)

    def rule_of(self, entry: Entry) -> Entry:
        """The rule that an entry belongs to. Any other entry belongs to itself."""
        return self.entries[entry.parent or entry.ref]

    def link_to(self, ref: Ref, seen_from: Entry | None = None) -> Link:
        """By its title, with its book's too if it is `seen_from` an entry of another."""
        title = self.entries[ref].title
        elsewhere = seen_from and seen_from.ref.book != ref.book
        return Link(ref, f"{title} ({self.books_by_id[ref.book].title})" if elsewhere else title)

    def profiles_of(self, entry: Entry) -> Sequence[tuple[Table, Row]]:
        """The rows that a rule or a clause is, each with its table."""
        return self._profiles.get(entry.ref, ())

    def holders_of(self, entry: Entry) -> Sequence[Row]:
        """The profiles whose cells link to an entry."""
        return self._holders.get(entry.ref, ())

    def inputs_from(self, table: Table) -> Sequence[tuple[Odds, OddsInput]]:
        """The inputs whose options are a table's rows, each with its odds."""
        return self._inputs.get(table.ref, ())

    def odds_depending_on(self, ruling: Ruling) -> Sequence[Odds]:
        """The odds with an input that chooses among this ruling's readings."""
        return self._odds_by_ruling.get(ruling.ref, ())

    def successor_of(self, ruling: Ruling) -> Ruling | None:
        """The ruling that supersedes this one, if any does."""
        return self._successors.get(ruling.ref)

    def _every(self, kind: type[_Entry]) -> Iterator[_Entry]:
        return (entry for entry in self.entries.values() if isinstance(entry, kind))

    @cached_property
    def _chapters(self) -> Mapping[Ref, Chapter]:
        chapters = (chapter for book in self.books for chapter in book.chapters)
        return {entry.ref: chapter for chapter in chapters for entry in chapter.main_entries}

    @cached_property
    def _profiles(self) -> Mapping[Ref, list[tuple[Table, Row]]]:
        """A layer's copy of a table may hold another book's profile, which belongs to the original."""
        return grouped(
            (row.entry, (table, row))
            for table in self._every(Table)
            for row in table.rows
            if row.entry and (row.entry.book == table.ref.book or not table.origin)
        )

    @cached_property
    def _holders(self) -> Mapping[Ref, list[Row]]:
        found = defaultdict(list)
        for holder, profiles in self._profiles.items():
            linked = {ref for _, row in profiles for cell in row.cells for ref in links(cell.inlines)}
            for ref in linked - {holder}:
                found[ref].append(profiles[0][1])
        return found

    @cached_property
    def _inputs(self) -> Mapping[Ref | None, list[tuple[Odds, OddsInput]]]:
        return grouped((each.table, (odds, each)) for odds in self._every(Odds) for each in odds.inputs)

    @cached_property
    def _odds_by_ruling(self) -> Mapping[Ref | None, list[Odds]]:
        return grouped(
            (ruling, odds) for odds in self._every(Odds) for ruling in {each.ruling for each in odds.inputs}
        )

    @cached_property
    def _successors(self) -> Mapping[Ref, Ruling]:
        # A layer's copy of a ruling supersedes within the layer; elsewhere its original does.
        return {
            old: ruling
            for ruling in self._every(Ruling)
            for old in ruling.supersedes
            if not ruling.origin or old.book == ruling.ref.book or "supersedes" in ruling.origin.keys
        }
