"""Where each page is, relative to the site's root.

Whatever an author names has a folder to itself, so no id can take the place of one of our pages.
"""

from typing import Literal

from rulebinder.messages import N_, Language
from rulebinder.model import (
    PAPERS,
    Book,
    Chapter,
    Compendium,
    Entry,
    Layout,
    Paper,
    Topic,
    document_path,
    pdf_path,
)

BookPage = Literal["differences", "sheet", "rulings", "glossary", "a-z", "base-game", "whole"]
BOOK_PAGE_TITLES: dict[BookPage, str] = {
    "differences": N_("What we play differently"),
    "sheet": N_("Quick reference"),
    "rulings": N_("Rulings"),
    "glossary": N_("Glossary"),
    "a-z": N_("A–Z index"),
    "base-game": N_("Changes to the base game"),
    "whole": N_("The whole book"),
}


TOPICS = "topics/"


def book(book: Book) -> str:
    return f"books/{book.id}/"


def book_page(book: Book, page: BookPage) -> str:
    return f"books/{book.id}/{page}/"


def chapter(book: Book, chapter: Chapter) -> str:
    return f"books/{book.id}/chapters/{chapter.id}/"


def referrers(entry: Entry) -> str:
    return f"books/{entry.ref.book}/referrers/{entry.ref.id}/"


def topic(topic: Topic, reading: Book | None = None) -> str:
    """Each of several books that share their rules has its own page for a topic, with its version."""
    return f"{book(reading) if reading else ''}{TOPICS}{topic.id}/"


def pdfs(book: Book, layout: Layout) -> dict[str, Paper]:
    return {pdf_path(book.id, layout, paper): paper for paper in PAPERS}


def is_in_every_language(path: str) -> bool:
    """Whether a book's page is sure to be in its translations too."""
    return path.startswith("books/") and path.split("/")[2] != "referrers"


def in_book(book: Book, path: str) -> str:
    """The same page or permalink in another book."""
    folder, _its_book, rest = path.split("/", 2)
    return f"{folder}/{book.id}/{rest}"


def messages(language: Language) -> str:
    return f"messages/{language.code}.js"


def picture(path: str) -> str:
    return f"pictures/{path}"


def document(path: str) -> str:
    return document_path(path)


def icon(compendium: Compendium) -> str:
    return picture(compendium.logo) if compendium.logo else "icon.svg"


def entry(compendium: Compendium, entry: Entry) -> str:
    """An entry's place in its chapter or glossary, with its fragment.

    The fragment is the entry's id. Every element id of our own has an underscore, which no entry's can.
    """
    its_book = compendium.book_of(entry)
    its_chapter = compendium.chapter_of(entry)
    page = chapter(its_book, its_chapter) if its_chapter else book_page(its_book, "glossary")
    return f"{page}#{entry.ref.id}"
