"""My sheet: a page that a reader fills with entries from any books, and the files that it fills itself from.

A browser fetches the contents of each book that is opened, and blocks only for the chapters picked from.
"""

from collections.abc import Iterable, Iterator
from functools import partial

from rulebinder.editions import Gone
from rulebinder.messages import _, in_language
from rulebinder.model import Book, Checklist, Entry
from rulebinder.web.output import Output, json_output
from rulebinder.web.page import Page, framed
from rulebinder.web.site import Site
from rulebinder.web.templating import root_from, with_root

PATH = "my-sheet/"
OFFERED = ("rule", "table", "odds")


def outputs(site: Site) -> Iterator[Output]:
    page = Page(
        path=PATH,
        title=_("My sheet"),
        description=_("Rules and tables from any of the books, picked for one game and ready to print."),
        scripts=("javascripts/my-sheet/page.js",),
        stylesheets=("stylesheets/my-sheet.css",),
    )
    yield framed(site, page, "my_sheet.html")
    books = site.compendium.books_by_id
    for name in dict.fromkeys([*books, *(ref.book for ref in site.history.former_ids)]):
        yield json_output(f"my-sheet/books/{name}.json", partial(_contents, site, name))
    for book in books.values():
        for number in range(len(book.chapters) + bool(book.glossary)):
            yield json_output(f"my-sheet/books/{book.id}/{number}.json", partial(_blocks, site, book, number))


def _contents(site: Site, name: str) -> object:
    """A book that has gone has only `former` ids, each with its successor, or null if it was withdrawn."""
    former = {
        ref.id: None if isinstance(fate, Gone) else str(fate)
        for ref, fate in site.history.former_ids.items()
        if ref.book == name
    }
    book = site.compendium.books_by_id.get(name)
    if book is None:
        return {"former": former, "chapters": []}
    titles = [*(chapter.title for chapter in book.chapters), *([_("Glossary")] if book.glossary else [])]
    chapters = [
        {"title": title, "entries": list(map(_listed, _entries(book, number)))}
        for number, title in enumerate(titles)
    ]
    head = site.templates.macro("my_sheet_book.html", "head")(book)
    return {"former": former, "chapters": chapters, "head": with_root(head, root_from(PATH))}


def _listed(entry: Entry) -> list[str]:
    """Any entry may be on a sheet, but only those that are offered for ticking need a kind and a title."""
    if entry.kind not in OFFERED:
        return [entry.ref.id]
    return [entry.ref.id, "checklist" if isinstance(entry, Checklist) else entry.kind, entry.title]


def _blocks(site: Site, book: Book, number: int) -> dict[str, str]:
    with in_language(site.compendium.language_of(book)):
        block = partial(site.templates.macro("sheet.html", "block"), told=site.presenter.notices(book))
        return {each.ref.id: with_root(block(each), root_from(PATH)) for each in _entries(book, number)}


def _entries(book: Book, number: int) -> Iterable[Entry]:
    """Those of one chapter. The glossary comes after the last."""
    return book.glossary if number == len(book.chapters) else book.chapters[number].entries()
