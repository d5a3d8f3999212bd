"""What is to be printed: whole books, and entries picked from others."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rulebinder.messages import current_language, in_language
from rulebinder.model import Book, Compendium, Entry, Ref, capitalised
from rulebinder.paper import widths
from rulebinder.paper.prose import Data

NEUTRAL = "#2b3440"
BRIGHTEST = 105
"""The grey, from 0 to 255, that an accent may print as. White type must read on it."""


@dataclass(frozen=True, slots=True)
class Excerpt:
    """The entries picked from a book, in the order that they were picked, and all of it if `whole`."""

    book: Book
    whole: bool = True
    picked: tuple[Entry, ...] = ()

    def leads(self, with_its_rule: Callable[[Entry], bool]) -> list[Entry]:
        """The entries to print, less the parts that a layout prints `with_its_rule`, if their rule is one."""
        own = (entry for chapter in self.book.chapters for entry in chapter.main_entries if self.whole)
        wanted = {entry.ref: entry for entry in (*own, *self.picked)}
        return [each for each in wanted.values() if not (each.parent in wanted and with_its_rule(each))]


def excerpts(compendium: Compendium, chosen: Iterable[Book | Ref]) -> list[Excerpt]:
    """One for each book, in order of first mention."""
    picked: dict[str, dict[Ref, Entry]] = {}
    whole = set()
    for each in chosen:
        if isinstance(each, Book):
            picked.setdefault(each.id, {})
            whole.add(each.id)
        else:
            picked.setdefault(each.book, {})[each] = compendium.entries[each]
    return [
        Excerpt(compendium.books_by_id[book], book in whole, tuple(entries.values()))
        for book, entries in picked.items()
    ]


def in_their_languages(
    compendium: Compendium, chosen: Iterable[Excerpt], word: Callable[[Excerpt], Iterable[Data]]
) -> list[Data]:
    """The records of each excerpt, made in its book's language."""
    records: list[Data] = []
    for excerpt in chosen:
        with in_language(compendium.language_of(excerpt.book.id)):
            records += word(excerpt)
    return records


def look(compendium: Compendium, book: Book | None = None) -> Data:
    """What the templates' `setting` needs of a record."""
    return {"colour": _accent(compendium, book), "language": current_language().code}


def _accent(compendium: Compendium, book: Book | None) -> str:
    """The book's colour as `#rrggbb`, darkened if need be to read in black and white."""
    colour = (book and book.colour) or compendium.primary_colour or NEUTRAL
    red, green, blue = bytes.fromhex(colour[1:])
    scale = min(1.0, BRIGHTEST / max(1.0, 0.299 * red + 0.587 * green + 0.114 * blue))
    return "#" + bytes(int(part * scale) for part in (red, green, blue)).hex()


def running_title(book: Book, line: float) -> str:
    """What names a book at the foot of a page: its title, and its game if both fit a `line` of ems."""
    named = " · ".join(filter(None, (book.title, _game(book))))
    return named if widths.width(named) <= line else widths.shortened(book.title, 3 * line)


def subtitle(book: Book, more: str | None = None) -> str:
    return " · ".join(capitalised(each) for each in (_game(book), book.status, more) if each)


def _game(book: Book) -> str | None:
    """None if the title says it already."""
    return book.game if book.game and book.game.casefold() not in book.title.casefold() else None
