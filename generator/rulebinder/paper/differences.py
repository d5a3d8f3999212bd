"""The data of a visitor's sheet: only what a layer plays differently."""

from collections.abc import Iterator, Sequence

from rulebinder.messages import _
from rulebinder.model import Book, Styled
from rulebinder.paper.entries import Entries
from rulebinder.paper.prose import Data
from rulebinder.paper.selection import Excerpt, in_their_languages
from rulebinder.paper.sheet import sheet_frame, sheet_unit
from rulebinder.presentation import LayerDifference, differences


def differences_data(entries: Entries, excerpts: Sequence[Excerpt]) -> list[Data]:
    return in_their_languages(entries.compendium, excerpts, lambda each: [_sheet(entries, each.book)])


def _sheet(entries: Entries, book: Book) -> Data:
    prose, compendium = entries.prose, entries.compendium
    found = differences(book, entries.presenter)
    shown = (each.entry for run in found.values() for each in run)
    units = [
        sheet_unit(prose, book, each.entry, None if index else heading, list(_blocks(entries, each)))
        for heading, run in found.items()
        for index, each in enumerate(run)
    ]
    nothing = sheet_unit(prose, book, None, None, [prose.line("paragraph", _("Nothing differs yet."))])
    rest = _("All else is played as written in: {book}", book=compendium.layers.book_as_written(book).title)
    notices = [*entries.notices(entries.presenter.notices(book, shown)), prose.line("note", rest)]
    frame = sheet_frame(prose, _("What we play differently"), book.title, [book], book)
    return frame | {"notices": notices, "units": units or [nothing]}


def _blocks(entries: Entries, difference: LayerDifference) -> Iterator[Data]:
    line = entries.prose.line
    yield line("paragraph", (Styled("strong", (difference.title,)),), tags=[difference.label], sticky=True)
    yield from entries.sections(difference.stat_lines)
    yield from (line("paragraph", each) for each in difference.now)
    if difference.odds:
        yield from entries.figured(difference.odds)
    for index, each in enumerate(difference.was):
        yield entries.note("" if index else _("As written"), each)
    if difference.why:
        yield entries.note(_("Why"), difference.why)
