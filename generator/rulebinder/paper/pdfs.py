"""Make the PDF of a book or a selection, or pictures of its cards."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulebinder.messages import _, in_language
from rulebinder.model import PAPERS, Book, Compendium, Layout, Paper, Problem, Ref, Ruling
from rulebinder.odds import compute
from rulebinder.paper import cache
from rulebinder.paper.book_keys import book_key
from rulebinder.paper.booklet import anchored, booklet_data
from rulebinder.paper.cards import CardStock, card_pdfs, card_pictures, cards_data
from rulebinder.paper.differences import differences_data
from rulebinder.paper.entries import Entries
from rulebinder.paper.faults import OverTheLimit, explain
from rulebinder.paper.letter import on_letter
from rulebinder.paper.prose import Data, Prose
from rulebinder.paper.selection import Excerpt, excerpts
from rulebinder.paper.sheet import sheet_data
from rulebinder.paper.typesetter import Typesetter, TypesettingError, TypstDocument, TypstJob, about, typeset
from rulebinder.presentation import Presenter

Warn = Callable[[Problem], None]

_POKER = CardStock()


class _Order(NamedTuple):
    """How to print. Cards with no `papers` are pictures."""

    layout: Layout
    papers: Sequence[Paper]
    changed_since: str | None = None
    stock: CardStock = _POKER
    with_notes: bool = True


def _unheard(_warning: Problem) -> None:
    pass


def book_pdfs(presenter: Presenter, book: Book, layout: Layout, warn: Warn = _unheard) -> dict[str, bytes]:
    """By paper, since the two share some work. Raises ContentError, or its subclass MissingGlyphs."""
    key = book_key(presenter, book) if cache.is_on() else None
    alias = key and cache.key_of(f"{key} {layout}".encode())
    made = cache.recall(alias) if alias else None
    return made or _leniently(presenter, [Excerpt(book)], _Order(layout, PAPERS), warn, alias)


def selection_pdf(
    presenter: Presenter,
    chosen: Iterable[Book | Ref],
    layout: Layout,
    paper: Paper,
    changed_since: str | None = None,
    stock: CardStock = _POKER,
    warn: Warn = _unheard,
) -> bytes:
    """Whole books and single entries, at least one in all. `changed_since` only heads the entries."""
    order = _Order(layout, [paper], changed_since, stock)
    return _leniently(presenter, excerpts(presenter.compendium, chosen), order, warn)[paper]


def card_pngs(presenter: Presenter, chosen: Iterable[Book | Ref], stock: CardStock) -> dict[str, bytes]:
    """A picture of each face of each card, by the name of its file."""
    return _printed(presenter, excerpts(presenter.compendium, chosen), _Order("cards", (), stock=stock))


def _leniently(
    presenter: Presenter, chosen: Sequence[Excerpt], order: _Order, warn: Warn, alias: str | None = None
) -> dict[str, bytes]:
    """A sheet that only our words push past its limit takes more sides, lest an upgrade stop a build."""
    try:
        return _printed(presenter, chosen, order, alias)
    except OverTheLimit as over:
        book = over.book
        try:
            _printed(_in_english(presenter), [Excerpt(book)], order._replace(with_notes=False))
        except OverTheLimit:
            raise over from None
        warn(over.as_a_warning())
    unlimited = replace(book, sheet=replace(book.sheet, sides=None))
    chosen = [replace(each, book=unlimited) if each.book is book else each for each in chosen]
    return _leniently(presenter, chosen, order, warn)


def _in_english(presenter: Presenter) -> Presenter:
    books = tuple(replace(book, language=None) for book in presenter.compendium.books)
    compendium = replace(presenter.compendium, language="en", messages={}, books=books)
    return Presenter(compendium, compute(compendium, presenter.figures))


def _printed(
    presenter: Presenter, chosen: Sequence[Excerpt], order: _Order, alias: str | None = None
) -> dict[str, bytes]:
    compendium, (layout, papers, changed_since, stock, with_notes) = presenter.compendium, order
    site = None if layout == "cards" else compendium.url  # Links are lost when cards are put on pages.
    prose = Prose(compendium, anchored(presenter, chosen) if layout == "booklet" else (), site)
    entries = Entries(prose, presenter, layout)
    languages = {compendium.language_of(each.book.id) for each in chosen}
    with in_language(languages.pop() if len(languages) == 1 else compendium.language_of()):
        title = _("Changed since {name}", name=changed_since) if changed_since else _("Selected rules")
        said = _about(compendium, chosen, title, layout) | {"papers": list(papers), "notes": with_notes}
        job: TypstJob
        match layout:
            case "sheet":
                job, content = _sheets, sheet_data(entries, chosen, title)
            case "differences":
                job, content = _sheets, differences_data(entries, chosen)
            case "cards":
                job, content = card_pdfs if papers else card_pictures, cards_data(entries, chosen, stock)
                said |= {"shape": stock.shape._asdict(), "backs": stock.backs}
            case "booklet":
                job, content = _booklets, booklet_data(entries, chosen, title)
    try:
        return typeset(job, TypstDocument(said, content, prose.picture_files(), compendium.fonts), alias)
    except TypesettingError as error:
        raise explain(error, compendium, chosen, prose.pictures, said) from error


def _sheets(typesetter: Typesetter, sheets: Sequence[Data]) -> dict[str, bytes]:
    papers = typesetter.about["papers"]
    return {paper: typesetter.pages("sheet", sheets, paper).pdf(tagged=True) for paper in papers}


def _booklets(typesetter: Typesetter, books: Sequence[Data]) -> dict[str, bytes]:
    a4 = typesetter.pages("booklet", books).pdf(tagged=True)
    return {paper: a4 if paper == "a4" else on_letter(a4) for paper in typesetter.about["papers"]}


def _about(compendium: Compendium, chosen: Sequence[Excerpt], title: str, layout: Layout) -> Data:
    """It is dated by its latest ruling."""
    rulings = (entry for each in chosen for entry in each.book.entries() if isinstance(entry, Ruling))
    if all(each.whole for each in chosen):
        title = chosen[0].book.title if len(chosen) == 1 else compendium.title
    return about(
        compendium, title, layout, max((ruling.date for ruling in rulings if ruling.date), default=None)
    )
