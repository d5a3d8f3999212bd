"""A book's pages."""

from collections.abc import Iterator

from rulebinder.web import paths
from rulebinder.web.output import Output
from rulebinder.web.page import Page, framed
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    for book in site.compendium.books:
        for chapter in book.chapters:
            page = Page(path=paths.chapter(book, chapter), title=chapter.title, book=book, chapter=chapter)
            yield framed(site, page, "book/chapter.html")
