"""My sheet: a page that a reader fills with entries from any books, and the files that it fills itself from.

A browser fetches the contents of each book that is opened, and blocks only for the chapters picked from.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from rulebinder.messages import _
from rulebinder.model import Book, Entry, Ref
from rulebinder.presentation import TableSection
from rulebinder.web.output import Output, json_output
from rulebinder.web.page import Page, framed
from rulebinder.web.site import Site
from rulebinder.web.templating import root_from, with_root

PATH = "my-sheet/"


def outputs(site: Site) -> Iterator[Output]:
    page = Page(
        path=PATH,
        title=_("My sheet"),
        description=_("Rules and tables from any of the books, picked for one game and ready to print."),
        scripts=("javascripts/my-sheet/page.js",),
        stylesheets=("stylesheets/my-sheet.css",),
    )
    yield framed(site, page, "my_sheet.html")
    for name in site.history.former_ids_by_book:
        yield json_output(f"my-sheet/books/{name}.json", partial(_contents, site, name))
    for book in site.compendium.books:
        for number, (_title, entries) in enumerate(_chapters(book)):
            blocks = partial(_blocks, site, book, entries)
            yield json_output(
                f"my-sheet/books/{book.id}/{number}.json", blocks, site.compendium.language_of(book)
            )


def _chapters(book: Book) -> list[tuple[str, Sequence[Entry]]]:
    """Each one's title and entries. The glossary comes after the last."""
    glossary = [(_("Glossary"), book.glossary)] if book.glossary else []
    return [*((chapter.title, list(chapter.entries())) for chapter in book.chapters), *glossary]


def _contents(site: Site, name: str) -> object:
    """A book that has gone has only `former` ids, each with its successor, or null if it was withdrawn."""
    fates = site.history.former_ids_by_book[name]
    former = {id_: str(fate) if isinstance(fate, Ref) else None for id_, fate in fates.items()}
    book = site.compendium.books_by_id.get(name)
    if book is None:
        return {"former": former, "chapters": []}
    chapters = [
        {"title": title, "entries": [_listed(site, each) for each in entries]}
        for title, entries in _chapters(book)
    ]
    head = site.templates.macro("my_sheet_book.html", "head")(book)
    return {"former": former, "chapters": chapters, "head": with_root(head, root_from(PATH))}


def _listed(site: Site, entry: Entry) -> list[str]:
    """Any entry may be on a sheet, but only what has a title or a caption is offered for ticking.

    The second item is its role: a `rule` brings each `table` after it along, but no other `part`.
    """
    described = site.presenter.own_words(entry)
    if described.heading == "title":
        return [entry.ref.id, "rule", entry.title]
    if described.heading == "caption":
        role = "table" if any(isinstance(each, TableSection) for each in described.sections) else "part"
        return [entry.ref.id, role, entry.title, described.label]
    return [entry.ref.id]


def _blocks(site: Site, book: Book, entries: Sequence[Entry]) -> dict[str, str]:
    block = partial(site.templates.macro("sheet.html", "block"), told=site.presenter.notices(book))
    return {each.ref.id: with_root(block(each), root_from(PATH)) for each in entries}
