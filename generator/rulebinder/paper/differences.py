"""The data of a visitor's sheet: only what a layer plays differently."""

from collections.abc import Iterator, Sequence

from rulebinder.messages import _
from rulebinder.model import Book, Styled
from rulebinder.paper.entries import Entries
from rulebinder.paper.prose import Data
from rulebinder.paper.selection import Excerpt, accent
from rulebinder.paper.sheet import footer
from rulebinder.presentation import Difference, differences


def differences_data(entries: Entries, excerpts: Sequence[Excerpt]) -> Data:
    return {"sheets": [_sheet(entries, each.book) for each in excerpts]}


def _sheet(entries: Entries, book: Book) -> Data:
    prose, colour = entries.prose, accent(entries.prose.compendium, book)
    found = differences(book, entries.presenter)
    units = [
        {
            "id": f"{book.id} {each.entry.ref}",
            "colour": colour,
            "section": None if index else prose.runs(heading),
            "blocks": list(_blocks(entries, each)),
        }
        for heading, run in found.items()
        for index, each in enumerate(run)
    ]
    nothing = {
        "id": book.id,
        "colour": colour,
        "section": None,
        "blocks": [prose.line("paragraph", _("Nothing differs yet."))],
    }
    written = prose.compendium.layers.book_as_written(book)
    rest = _("All else is played as written in: {book}", book=written.title)
    return {
        "title": prose.runs(_("What we play differently")),
        "subtitle": prose.runs(book.title),
        "colour": colour,
        "notices": [*entries.notices(entries.presenter.notices(book)), prose.line("note", rest)],
        "footer": prose.runs(footer(entries, [book])),
        "sides": None,
        "units": units or [nothing],
    }


def _blocks(entries: Entries, difference: Difference) -> Iterator[Data]:
    line = entries.prose.line
    yield line("paragraph", (Styled("strong", (difference.title,)),), tags=[difference.label], sticky=True)
    yield from (line("paragraph", each) for each in difference.now)
    if difference.odds:
        yield from entries.figured(difference.odds)
    for index, each in enumerate(difference.was):
        yield entries.note("" if index else _("As written"), each)
    if difference.why:
        yield entries.note(_("Why"), difference.why)
