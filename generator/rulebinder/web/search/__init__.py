"""The search page, and what the browser needs to search: the rules' words and lunr. Private to Rulebinder."""

from collections.abc import Iterator
from functools import partial

from rulebinder.messages import pgettext
from rulebinder.model import Book
from rulebinder.web import paths
from rulebinder.web.output import Output, json_output
from rulebinder.web.page import Page, framed
from rulebinder.web.search.index import index
from rulebinder.web.search.languages import languages, lunr
from rulebinder.web.site import Site

__all__ = ["outputs"]


def outputs(site: Site) -> Iterator[Output]:
    yield framed(site, Page(path="search/", title=pgettext("page", "Search")), "search/page.html")
    yield json_output("search/index.json", partial(_searched, site))
    yield Output("search/lunr.js", partial(lunr, site.compendium))


def _searched(site: Site) -> object:
    books = {book.id: _book(site, book) for book in site.compendium.books}
    return index(site) | {"languages": languages(site.compendium), "books": books}


def _book(site: Site, book: Book) -> object:
    return {
        "title": book.title,
        "game": book.game,
        "language": site.compendium.language_of(book).base,
        "index": paths.book_page(book, "a-z"),
        "supplement": any(rule.changes or rule.base_game is not None for rule in book.rules),
    }
