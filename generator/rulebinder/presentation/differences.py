"""What a layer plays differently: only the lines that differ from the book as written."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from rulebinder.messages import _
from rulebinder.model import Book, Entry, Inlines, Odds, Table, joined
from rulebinder.model.layers import alike
from rulebinder.odds import OddsTable
from rulebinder.presentation.description import Description
from rulebinder.presentation.layers import is_comparison, is_own_change
from rulebinder.presentation.plain_text import full_heading, gist, lines_of
from rulebinder.presentation.presenter import Presenter
from rulebinder.presentation.sections import Level, OddsSection, StatLineSection, TableSection, ValuesSection


class LayerDifference(NamedTuple):
    """The `entry` of a drop is the one in the book as written."""

    entry: Entry
    verb: Literal["changed", "added", "dropped"]
    title: str
    why: Inlines = ()
    now: tuple[Inlines, ...] = ()
    was: tuple[Inlines, ...] = ()
    odds: OddsTable | None = None
    stat_lines: tuple[StatLineSection, ...] = ()
    """Those of a profile that is added. One that is changed has a line for each cell that differs."""

    @property
    def label(self) -> str:
        return {"changed": _("Changed"), "added": _("Added"), "dropped": _("Dropped")}[self.verb]


def differences(book: Book, presenter: Presenter) -> dict[str, list[LayerDifference]]:
    """By the title of their chapter, in the book's order, with what is dropped last."""
    compendium, found = presenter.compendium, dict[str, list[LayerDifference]]()
    for entry in (each for each in book.entries() if is_own_change(each, compendium, presenter.figures)):
        each, chapter = _difference(entry, presenter), compendium.chapter_of(entry)
        if each.now or each.was or each.why or not is_comparison(entry):
            found.setdefault(chapter.title if chapter else _("Glossary"), []).append(each)
    for drop in book.dropped.values():
        entry = compendium.entries[drop.original]
        if not (entry.parent and entry.parent.id in book.dropped) and not compendium.layers.is_added(entry):
            was = ((gist(presenter.own_words(entry)),),)
            found.setdefault(_("What we do without"), []).append(
                LayerDifference(entry, "dropped", _title(entry, presenter), drop.why, was=was)
            )
    return found


def _difference(entry: Entry, presenter: Presenter) -> LayerDifference:
    layers, title = presenter.compendium.layers, _title(entry, presenter)
    figures = presenter.figures[entry.ref] if isinstance(entry, Odds) else None
    ours, written = presenter.own_words(entry), layers.as_written(entry)
    if written is None:
        stats = tuple(each for each in ours.sections if isinstance(each, StatLineSection))
        rest = replace(ours, sections=tuple(each for each in ours.sections if each not in stats))
        strip = figures.strip if figures else None
        return LayerDifference(entry, "added", title, now=tuple(_lines(rest)), odds=strip, stat_lines=stats)
    now, was = list(_lines(ours)), list(_lines(presenter.own_words(written)))
    if entry.title != written.title and ours.titled:
        now, was = [(entry.title,), *now], [(written.title,), *was]
    odds = None
    if figures and figures.as_written:
        odds = figures.as_written[0]
    elif figures and figures.sentence != (sentence := presenter.figures[written.ref].sentence):
        now, was = [*now, (figures.sentence,)], [*was, (sentence,)]
    return LayerDifference(
        entry, "changed", title, layers.why(entry), _without(now, was), _without(was, now), odds
    )


def _title(entry: Entry, presenter: Presenter) -> str:
    rule = presenter.compendium.rule_of(entry)
    return entry.title if entry.title == rule.title else f"{rule.title} › {entry.title}"


def _without(lines: list[Inlines], others: list[Inlines]) -> tuple[Inlines, ...]:
    same = set(others)
    kept = (line for line in lines if line not in same and not any(alike(line, each) for each in others))
    return tuple(dict.fromkeys(kept))


def _lines(description: Description) -> Iterator[Inlines]:
    """The numbers on a rule's card come last: they include any value that its text does not give."""
    for section in description.at(Level.FULL).sections:
        if isinstance(section, TableSection):
            yield from _rows(section.table)
        elif not isinstance(section, OddsSection):
            yield from filter(None, (_row_line(*line) for line in lines_of(section) if line))
        yield from (
            each.inlines for each in section.caveats if each.style != "source" and each.reach == "entry"
        )
    for section in description.sections:
        if isinstance(section, ValuesSection):
            yield from ((f"{label}: {amount}",) for label, amount in section.values)


def _rows(table: Table) -> Iterator[Inlines]:
    """A row is read away from its table, so it names its columns. A profile is given with its own rule."""
    if table.roll:
        yield (_("Roll {dice}", dice=table.roll.dice),)
    leads = [(f"{name} ",) if table.columns[2:] else () for name in table.columns[1:]]
    for row in (row for row in table.rows if not row.entry):
        cells = zip(leads, row.cells, strict=True)
        yield _row_line(full_heading(row), *((*lead, *cell.inlines) for lead, cell in cells if cell.inlines))


def _row_line(heading: Inlines, *cells: Inlines) -> Inlines:
    return (*heading, ": ", *joined(cells, " · ")) if cells else heading
