"""A book's pages: its contents, its chapters, and the ways to look things up in it."""

from collections.abc import Iterator
from functools import cache

from markupsafe import Markup

from rulebinder.messages import _, in_language
from rulebinder.model import Book, plain
from rulebinder.presentation import differences, shortened
from rulebinder.web import a_to_z, indexes, paths
from rulebinder.web.output import Output
from rulebinder.web.page import Page, framed
from rulebinder.web.site import Site

# A chapter lists no more of a rule's referrers than this, so that it does not grow with the whole site.
MOST_REFERRERS = 12


def outputs(site: Site) -> Iterator[Output]:
    for book in site.compendium.books:
        with in_language(site.compendium.language_of(book)):
            pages = [*_book_pages(site, book), *_referrer_pages(site, book)]
        yield from pages


def _book_pages(site: Site, book: Book) -> Iterator[Output]:
    @cache
    def rules_of(index: int) -> Markup:
        """A chapter's rules, drawn once for its own page and the whole book's."""
        return site.templates.render("book/rules.html", chapter=book.chapters[index], most=MOST_REFERRERS)

    def look_up(name: paths.BookPage, description: str, **context: object) -> Output:
        title = _(paths.BOOK_PAGE_TITLES[name])
        page = Page(path=paths.book_page(book, name), title=title, description=description, book=book)
        return framed(site, page, f"book/{name}.html", book=book, most=MOST_REFERRERS, **context)

    about = shortened(plain(book.text))
    cover = Page(path=paths.book(book), title=book.title, description=about, book=book)
    yield framed(site, cover, "book/contents.html", book=book)
    for index, chapter in enumerate(book.chapters):
        page = Page(
            path=paths.chapter(book, chapter),
            title=chapter.title,
            description=shortened(
                plain(chapter.text) or ", ".join(each.title for each in chapter.main_entries)
            ),
            book=book,
            chapter_index=index,
        )
        yield framed(site, page, "book/chapter.html", book=book, chapter=chapter, rules_of=rules_of)
    yield look_up("whole", _("Every rule on one page, unfolded."), rules_of=rules_of)
    if site.compendium.layers.has_house_rules(book):
        yield look_up("differences", _("Our house rules alone, for a visitor."), differences=differences)
    yield look_up("sheet", _("What you need at the table."))
    yield look_up("rulings", _("Questions raised, and their answers."), indexes=indexes)
    yield look_up("glossary", _("The words that this book uses in a sense of its own."))
    yield look_up("a-z", _("Everything by name, and by what players call it."), index=a_to_z.index)
    yield look_up("base-game", _("What this book adds, amends, replaces and drops."), indexes=indexes)


def _referrer_pages(site: Site, book: Book) -> Iterator[Output]:
    for entry in book.main_entries:
        if len(site.presenter.referrers(entry)) > MOST_REFERRERS:
            title = _("Rules that refer to “{title}”", title=entry.title)
            page = Page(path=paths.referrers(entry), title=title, book=book)
            yield framed(site, page, "book/referrers.html", book=book, entry=entry)
