"""The data of sheets: one for each whole book, and one for all the entries that were picked."""

from collections.abc import Iterator, Sequence
from functools import partial

from rulebinder.messages import _
from rulebinder.model import Book, Entry
from rulebinder.paper import widths
from rulebinder.paper.entries import Entries, is_wording
from rulebinder.paper.prose import Data, Prose
from rulebinder.paper.selection import Excerpt, in_their_languages, look, running_title, subtitle
from rulebinder.presentation import Caveat, Level, PartsSection

FOOTER_WIDTH = 70


def sheet_data(entries: Entries, excerpts: Sequence[Excerpt], title: str) -> list[Data]:
    whole = (each for each in excerpts if each.whole)
    sheets = in_their_languages(entries.compendium, whole, lambda each: [_book_sheet(entries, each.book)])
    if picked := [rest for each in excerpts if (rest := _not_on_its_sheet(each)).picked]:
        sheets.append(_picked_sheet(entries, picked, title))
    return sheets


def _not_on_its_sheet(excerpt: Excerpt) -> Excerpt:
    shown = {ref for section in excerpt.book.sheet.sections for ref in section.blocks if excerpt.whole}
    return Excerpt(excerpt.book, False, tuple(each for each in excerpt.picked if each.ref not in shown))


def _book_sheet(entries: Entries, book: Book) -> Data:
    prose, compendium = entries.prose, entries.compendium
    shown = (compendium.entries[ref] for section in book.sheet.sections for ref in section.blocks)
    units, told = [], entries.presenter.notices(book, shown)
    for section in book.sheet.sections:
        for index, ref in enumerate(section.blocks):
            entry = compendium.entries[ref]
            blocks = entries.headed(entries.describe(entry, told, Level.BRIEF), alone=True)
            if ref.book != book.id:
                blocks.append(prose.line("note", _("From {book}", book=compendium.book_of(entry).title)))
            units.append(sheet_unit(prose, book, entry, None if index else section.title, blocks))
    frame = sheet_frame(prose, book.title, subtitle(book), [book], book)
    return frame | {"notices": entries.notices(told), "sides": book.sheet.sides, "units": units}


def _picked_sheet(entries: Entries, excerpts: Sequence[Excerpt], title: str) -> Data:
    compendium, books = entries.compendium, [each.book for each in excerpts]
    frame = sheet_frame(entries.prose, title, compendium.title, books, None)
    return frame | {"units": in_their_languages(compendium, excerpts, partial(_picked_units, entries))}


def _picked_units(entries: Entries, excerpt: Excerpt) -> Iterator[Data]:
    """A book's section. Its heading and notices stay with its first entry."""
    book, leads = excerpt.book, excerpt.leads(lambda part: _with_its_rule(entries, part))
    told = entries.presenter.notices(book, leads)
    opening = entries.notices(told)
    section: str | None = book.title
    for entry in leads:
        for blocks in _whole(entries, entry, told):
            yield sheet_unit(entries.prose, book, entry, section, [*opening, *blocks])
            opening, section = [], None


def _with_its_rule(entries: Entries, part: Entry) -> bool:
    return entries.presenter.describe(part).heading != "question"


def _whole(entries: Entries, entry: Entry, told: Sequence[Caveat]) -> Iterator[list[Data]]:
    """A rule that was asked for by name is given with its text, and then each of its tables and odds."""
    prose, description = entries.prose, entries.describe(entry, told)
    if description.heading == "title":
        wording = [each for each in description.sections if is_wording(each) and not each.repeats]
        yield [prose.line("subtitle", entry.title), *entries.sections(wording)]
        runs = entries.describe(entry, told, Level.FULL).sections
        for part in (part for run in runs if isinstance(run, PartsSection) for part in run.parts):
            if part.heading == "caption":
                yield entries.headed(part.at(entries.level))
    elif _with_its_rule(entries, entry):
        yield entries.headed(description, alone=True)
    elif not entry.parent:
        yield entries.headed(description)
    else:
        rule = _("On {rule}", rule=prose.compendium.rule_of(entry).title)
        yield [prose.line("note", rule, sticky=True), *entries.headed(description)]


def sheet_unit(
    prose: Prose, book: Book, entry: Entry | None, section: str | None, blocks: list[Data]
) -> Data:
    """Blocks that are kept together, under the heading of the section that they open, if they do."""
    return {
        "id": f"{book.id} {entry.ref}" if entry else book.id,
        **look(prose.compendium, book),
        "section": prose.runs(section) if section else None,
        "blocks": blocks,
    }


def sheet_frame(
    prose: Prose, title: str, under: str, books: Sequence[Book], coloured_as: Book | None
) -> Data:
    """A sheet but for its `units`, with no notices and no limit on its sides."""
    site = widths.shortened(prose.compendium.url or prose.compendium.title, FOOTER_WIDTH)
    footer = "  |  ".join([*(running_title(book, FOOTER_WIDTH) for book in books), site])
    return {
        "title": prose.runs(title),
        "subtitle": prose.runs(under),
        **look(prose.compendium, coloured_as),
        "notices": [],
        "footer": prose.runs(footer),
        "sides": None,
    }
