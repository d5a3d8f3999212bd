"""Make the PDF of a book or a selection, or pictures of its cards."""

from collections.abc import Iterable, Sequence

from rulebinder.messages import _, current_language, in_language, translations_for
from rulebinder.model import PAPERS, Book, Compendium, Layout, Paper, Ref, Ruling
from rulebinder.paper.booklet import anchored, booklet_data
from rulebinder.paper.cards import CardStock, card_pdfs, card_pictures, cards_data
from rulebinder.paper.differences import differences_data
from rulebinder.paper.entries import Entries
from rulebinder.paper.faults import explain
from rulebinder.paper.letter import on_letter
from rulebinder.paper.prose import Data, Prose
from rulebinder.paper.selection import Excerpt, excerpts
from rulebinder.paper.sheet import sheet_data
from rulebinder.paper.tables import pipe_table
from rulebinder.paper.typesetter import TEMPLATES, Typesetter, TypesettingError, typeset
from rulebinder.presentation import Presenter

_POKER = CardStock()


def book_pdfs(presenter: Presenter, book: Book, layout: Layout) -> dict[str, bytes]:
    """By paper, since the two share some work. Raises ContentError, or its subclass MissingGlyphs."""
    return _printed(presenter, [book], layout, PAPERS)


def selection_pdf(
    presenter: Presenter,
    chosen: Iterable[Book | Ref],
    layout: Layout,
    paper: Paper,
    changed_since: str | None = None,
    stock: CardStock = _POKER,
) -> bytes:
    """Whole books and single entries, at least one in all. `changed_since` only heads the entries."""
    return _printed(presenter, chosen, layout, [paper], changed_since, stock)[paper]


def card_pngs(presenter: Presenter, chosen: Iterable[Book | Ref], stock: CardStock) -> dict[str, bytes]:
    """A picture of each face of each card, by the name of its file."""
    return _printed(presenter, chosen, "cards", (), stock=stock)


def _printed(
    presenter: Presenter,
    wanted: Iterable[Book | Ref],
    layout: Layout,
    papers: Sequence[Paper],
    changed_since: str | None = None,
    stock: CardStock = _POKER,
) -> dict[str, bytes]:
    """Cards with no `papers` are pictures."""
    compendium = presenter.compendium
    chosen = excerpts(compendium, wanted)
    site = None if layout == "cards" else compendium.url  # Links are lost when cards are put on pages.
    prose = Prose(compendium, anchored(chosen) if layout == "booklet" else (), site, pipe_table)
    entries = Entries(prose, presenter, layout)
    languages = {compendium.language_of(each.book) for each in chosen}
    with in_language(languages.pop() if len(languages) == 1 else compendium.language_of()):
        title = _("Changed since {name}", name=changed_since) if changed_since else _("Selected rules")
        about = {
            **_about(compendium, chosen, title),
            "layout": "sheet" if layout == "differences" else layout,
        }
        match layout:
            case "sheet":
                job, data = _sheets, sheet_data(entries, chosen, title)
            case "differences":
                job, data = _sheets, differences_data(entries, chosen)
            case "cards":
                job, data = card_pdfs if papers else card_pictures, cards_data(entries, chosen, stock)
            case "booklet":
                job, data = _booklets, booklet_data(entries, chosen, title)
    pictures = {name: compendium.pictures[path] for path, name in prose.pictures.items()}
    try:
        return typeset(job, {**about, **data, "papers": papers}, pictures, compendium.fonts)
    except TypesettingError as error:
        raise explain(error, compendium, chosen, prose.pictures, about) from error


def _sheets(typesetter: Typesetter) -> dict[str, bytes]:
    return {paper: typesetter.run("sheet", paper, tagged=True) for paper in typesetter.document["papers"]}


def _booklets(typesetter: Typesetter) -> dict[str, bytes]:
    a4 = typesetter.run("booklet", tagged=True)
    return {paper: a4 if paper == "a4" else on_letter(a4) for paper in typesetter.document["papers"]}


def _about(compendium: Compendium, chosen: Sequence[Excerpt], title: str) -> Data:
    """What a PDF says of itself. It must have a date, and the clock's would change its bytes."""
    rulings = (entry for each in chosen for entry in each.book.entries() if isinstance(entry, Ruling))
    latest = max((ruling.date.timetuple()[:3] for ruling in rulings if ruling.date), default=(1970, 1, 1))
    whole = all(each.whole for each in chosen)
    return {
        "title": (chosen[0].book.title if len(chosen) == 1 else compendium.title) if whole else title,
        "date": dict(zip(("year", "month", "day"), latest, strict=True)),
        "language": current_language().base,
        "messages": translations_for(TEMPLATES),
    }
