"""A whole reading, from a folder to a checked compendium."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebinder.hints import quoted
from rulebinder.model import Book, Compendium, ContentError, Place, Problem, in_order
from rulebinder.reader.entries.books import read_book
from rulebinder.reader.entries.identity import old_id
from rulebinder.reader.files.folder import Folder
from rulebinder.reader.files.pictures import MAX_BYTES, Pictures
from rulebinder.reader.languages import read_languages
from rulebinder.reader.layers.blame import blamed
from rulebinder.reader.layers.stacking import stacked
from rulebinder.reader.memo import Memo
from rulebinder.reader.nodes import Problems, Scalar
from rulebinder.reader.schema.fields import read_colour, site_address, web_address
from rulebinder.reader.schema.keys import WrittenCompendium
from rulebinder.reader.schema.loading import Files, Parsed
from rulebinder.reader.text.catalogue import Catalogue
from rulebinder.reader.text.scope import ParsedText, ReadingContext, Scope
from rulebinder.reader.translations.progress import translation_of
from rulebinder.reader.translations.texts import BookTexts, texts_of

_WHAT_A_BOOK_IS = "a book is a folder beside this file with a book.yml"


class Reader:
    """Reads one folder as often as asked, without parsing again what has not changed."""

    def __init__(self, folder: Path) -> None:
        self._root = Path(folder)
        self._files: Memo[Parsed] = Memo()
        self._texts: Memo[ParsedText[Any]] = Memo()

    def read(self) -> tuple[Compendium, tuple[Problem, ...]]:
        """The compendium and its warnings, or a ContentError with every problem."""
        compendium, context = self._read()
        return compendium, in_order(context.problems)

    def texts_of(self, book: str) -> BookTexts:
        """All that a translation of a book may give."""
        compendium, context = self._read()
        return texts_of(compendium.books_by_id[book], context)

    def _read(self) -> tuple[Compendium, ReadingContext]:
        self._files.start_reading()
        self._texts.start_reading()
        problems = Problems()
        folder = Folder(self._root, problems)
        files = Files(folder, self._files)
        written, place = files.compendium()
        catalogue = Catalogue(stacked(files.books(), problems), problems)
        if not catalogue.books:
            problems.add(place, "this compendium has no books", _WHAT_A_BOOK_IS)
        languages = read_languages(written, catalogue.books.values(), folder)
        context = ReadingContext(folder, catalogue, Pictures(folder), languages, self._texts, problems)
        books = _books(context)
        compendium = _compendium(written, place, books, Scope(context)) if written else None
        if compendium is None or problems.has_errors():
            raise ContentError(problems)
        return compendium, context


def read_compendium(folder: Path) -> tuple[Compendium, tuple[Problem, ...]]:
    """Read a folder once: see `Reader.read`."""
    return Reader(folder).read()


def _books(context: ReadingContext) -> list[Book]:
    problems, books = context.problems, []
    known: list[Problem] = []
    for files in context.catalogue.books.values():
        since = len(problems)
        problems += context.catalogue.profile_faults[files.id]
        books.append(read_book(files, context))
        found = problems[since:]
        if files.bases:
            problems[since:] = list(blamed(found, known, files))
        known += found
    read = {book.id: book for book in books if book}
    if not problems.has_errors():
        for name, book in read.items():
            if book.is_translation and book.base:
                read[name] = replace(book, translation=translation_of(book, read[book.base], context))
    return list(read.values())


def _compendium(written: WrittenCompendium, place: Place, books: list[Book], scope: Scope) -> Compendium:
    problems, folder, pictures = scope.problems, scope.context.folder, scope.context.pictures
    return Compendium(
        title=scope.title(written.title),
        url=_url(written.url, problems),
        language=scope.language.code,
        messages=scope.context.languages.messages,
        text=scope.text(written.text),
        notice=scope.line(written.notice),
        logo=pictures.add(folder.root, written.logo, written.logo.place) if written.logo else None,
        primary_colour=read_colour(written.colours.primary, problems) if written.colours else None,
        accent_colour=read_colour(written.colours.accent, problems) if written.colours else None,
        ask_for_a_ruling=_contact(written.ask_for_a_ruling, problems),
        thesaurus=tuple(tuple(map(str, group)) for group in written.thesaurus),
        books=_as_listed(books, written, scope),
        withdrawn={old_id(gone, scope): scope.line(reason) for gone, reason in written.withdrawn.items()},
        pictures=pictures.found,
        documents=pictures.documents,
        fonts=_fonts(folder),
        place=place,
    )


def _url(written: Scalar, problems: Problems) -> str | None:
    url = site_address(written)
    if written and url is None:
        problems.add(
            written, f"{quoted(written)} is not a site's address", "write it as https://example.org/rules/"
        )
    return url


def _contact(written: Scalar, problems: Problems) -> str | None:
    is_email = re.fullmatch(r"[^\s@:/]+@[^\s@:/]+", written)
    address = web_address(f"mailto:{written}" if is_email else written, email=True)
    if written and address is None:
        problems.add(written, f"{quoted(written)} is not a web or email address", "start it with https://")
    return address


def _as_listed(books: list[Book], written: WrittenCompendium, scope: Scope) -> tuple[Book, ...]:
    listed = written.books
    named = (name for name in (*listed, *written.unlisted) if name.lower() not in scope.catalogue.books)
    scope.problems.check_known(named, scope.catalogue.books, "there is no book {}", _WHAT_A_BOOK_IS)
    ranks = {name.lower(): rank for rank, name in enumerate(listed)}
    unlisted = {name.lower() for name in written.unlisted}
    books = [replace(book, listed=book.id not in unlisted) for book in books]
    return tuple(sorted(books, key=lambda book: (ranks.get(book.id, len(listed)), book.id)))


def _fonts(folder: Folder) -> dict[str, bytes]:
    fonts_folder = folder.find(folder.root, "fonts")
    paths = folder.listing(fonts_folder) if fonts_folder else []
    fonts = {
        path.name: folder.read(path, MAX_BYTES)
        for path in paths
        if re.fullmatch(r"\.[ot]t[fc]", path.suffix.lower())
    }
    return {name: data for name, data in fonts.items() if data}
