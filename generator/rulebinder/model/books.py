"""Chapters, books, and what goes on a book's sheet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rulebinder.model.entry import Entry
from rulebinder.model.ids import Ref
from rulebinder.model.problems import Place
from rulebinder.model.rules import Change, Rule, Ruling, Term
from rulebinder.model.text import Inlines, Text
from rulebinder.model.translations import Translation


@dataclass(frozen=True, slots=True, kw_only=True)
class Chapter:
    id: str
    title: str
    text: Text = ()
    rules: tuple[Rule, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    """Those that belong to no rule, as in a FAQ."""
    group: str | None = None
    """The heading that it and its neighbours stand under."""
    place: Place = field(compare=False, kw_only=True)

    @property
    def main_entries(self) -> tuple[Rule | Ruling, ...]:
        """Those that stand in it directly, and are no rule's parts."""
        return (*self.rules, *self.rulings)

    def entries(self) -> Iterator[Entry]:
        """Its rules, each followed by its parts, and then its own rulings."""
        for rule in self.rules:
            yield rule
            yield from rule.parts
        yield from self.rulings


@dataclass(frozen=True, slots=True)
class SheetSection:
    """Blocks under one heading, or none. A rule stands for its brief, and any other entry is given whole."""

    title: str | None
    blocks: tuple[Ref, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    """A book's quick reference, on the site and on paper. `sides` is a page limit, set at `place`."""

    sections: tuple[SheetSection, ...]
    sides: int | None = None
    place: Place = field(compare=False)


@dataclass(frozen=True, slots=True)
class Drop:
    """An entry that a layer does without. `original` is that entry in the last book to have it."""

    original: Ref
    by: str
    """The book that drops it: this one, or one under it."""
    why: Inlines


@dataclass(frozen=True, slots=True, kw_only=True)
class Book:
    id: str
    title: str
    language: str | None = None
    """Its own, if it is not the compendium's."""
    game: str | None = None
    status: str | None = None
    credit: Inlines = ()
    text: Text = ()
    notice: Inlines = ()
    """What every reader must see first, on the site and on paper."""
    rulings_notice: Inlines = ()
    """Whose the rulings are, and what weight they carry."""
    colour: str | None = None
    """As `#rrggbb`."""
    changes: tuple[Change, ...] = ()
    chapters: tuple[Chapter, ...]
    glossary: tuple[Term, ...] = ()
    sheet: Sheet
    formerly: tuple[str, ...] = ()
    withdrawn: Mapping[str, Inlines] = field(default_factory=dict)
    """Ids that are gone for good, each with the reason."""
    base: str | None = None
    """The book that it extends or translates. All that it inherits is here too."""
    is_translation: bool = False
    translation: Translation | None = field(default=None, compare=False)
    """How far it has got, if it is one."""
    dropped: Mapping[str, Drop] = field(default_factory=dict)
    listed: bool = True
    """Whether the home page shows it."""
    place: Place = field(compare=False)

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(rule for chapter in self.chapters for rule in chapter.rules)

    @property
    def main_entries(self) -> tuple[Entry, ...]:
        """Those that are no rule's parts."""
        return (*(entry for chapter in self.chapters for entry in chapter.main_entries), *self.glossary)

    def entries(self) -> Iterator[Entry]:
        """Each chapter's, and then the glossary."""
        for chapter in self.chapters:
            yield from chapter.entries()
        yield from self.glossary
