"""What a book's Rulings and base game pages list, as its entries' descriptions tell it."""

from collections.abc import Iterator
from typing import get_args

from rulebinder.model import Book, Entry, Verb, grouped
from rulebinder.presentation import Caveat, Description, NoteSection, Presenter, change_notes
from rulebinder.web.paths import BOOK_PAGE_TITLES, BookPage


def filled_pages(book: Book, presenter: Presenter) -> list[BookPage]:
    """The pages that have something on them. The others are built too, for the links that lead there."""
    filled: dict[BookPage, object] = {
        "differences": presenter.compendium.layers.has_house_rules(book),
        "sheet": book.sheet.sections,
        "rulings": any(questions(book, presenter)),
        "glossary": book.glossary,
        "a-z": any(book.entries()),
        "base-game": is_supplement(book, presenter),
    }
    return [name for name in BOOK_PAGE_TITLES if filled.get(name, True)]


def questions(book: Book, presenter: Presenter) -> Iterator[Entry]:
    return (each.entry for each in _described(book, presenter) if each.heading == "question")


def questions_by_subject(book: Book, presenter: Presenter) -> list[list[Entry]]:
    """Each rule's, and then those that stand alone in each chapter."""
    asked = sorted(questions(book, presenter), key=lambda each: each.parent is None)
    chapter_of = presenter.compendium.chapter_of
    return list(grouped((each.parent or id(chapter_of(each)), each) for each in asked).values())


def is_supplement(book: Book, presenter: Presenter) -> bool:
    return any(changes(book, presenter)) or any(borrowings(book, presenter))


def changes(book: Book, presenter: Presenter) -> Iterator[tuple[Entry | None, NoteSection]]:
    """What the book itself does to the base game, and then what each entry does."""
    yield from ((None, note) for note in change_notes(book.changes))
    for each in _described(book, presenter):
        notes = (section for section in each.sections if isinstance(section, NoteSection))
        yield from ((each.entry, note) for note in notes if note.key in get_args(Verb))


def borrowings(book: Book, presenter: Presenter) -> Iterator[tuple[Entry, Caveat]]:
    """The entries whose own text is marked as the base game's."""
    for each in _described(book, presenter):
        marks = (mark for section in each.sections if section.key == "text" for mark in section.caveats)
        yield from ((each.entry, mark) for mark in marks if (mark.key, mark.reach) == ("base game", "entry"))


def _described(book: Book, presenter: Presenter) -> Iterator[Description]:
    return map(presenter.own_words, book.entries())
