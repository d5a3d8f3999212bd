"""Descriptions as blocks: in short for a sheet or a card, and in full for a booklet."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import takewhile
from typing import assert_never

from rulebinder.messages import _, slotted
from rulebinder.model import Entry, Example, Inline, Inlines, Layout, Odds, Paragraph, Styled
from rulebinder.odds import OddsFigures, OddsTable, outcome_text, setting_text
from rulebinder.paper import key_numbers, tables
from rulebinder.paper.prose import Data, Prose
from rulebinder.paper.text_blocks import aside, led_by, text_blocks
from rulebinder.presentation import (
    Caveat,
    ChecklistSection,
    Description,
    Level,
    NoteSection,
    OddsSection,
    PartsSection,
    Presenter,
    ProseSection,
    ReadingsSection,
    Section,
    StatLineSection,
    TableSection,
    ValuesSection,
    lines_of,
)


def is_wording(section: Section) -> bool:
    """Whether it reads as its rule's own words, as clauses do, and tables and rulings do not."""
    return not isinstance(section, PartsSection) or all(each.heading == "run-in" for each in section.parts)


def _followed(blocks: list[Data], note: Data) -> list[Data]:
    """A caveat is never alone at the top of a page, away from a table or another caveat."""
    held = [{**each, "sticky": True} if each["kind"] in ("table", "note") else each for each in blocks[-1:]]
    return [*blocks[:-1], *held, note]


class Entries:
    """Makes the blocks of entries, for a layout that has a `level` of room."""

    def __init__(self, prose: Prose, presenter: Presenter, layout: Layout) -> None:
        self.prose, self.presenter, self.compendium = prose, presenter, presenter.compendium
        self.level = Level.FULL if layout == "booklet" else Level.CARD
        self._narrow = layout == "cards"
        self._whole_rows = 0.0

    def by_rows(self, line: float) -> "Entries":
        """The same, but never parting a row of a table to fit a `line` of so many ems."""
        other = copy(self)
        other._whole_rows = line
        return other

    def describe(self, entry: Entry, told: Sequence[Caveat], level: Level | None = None) -> Description:
        """`told` holds the caveats that the layout prints elsewhere, through `notices`."""
        return self.presenter.describe(entry).at(level or self.level, told)

    def headed(self, description: Description, *, alone: bool = False) -> list[Data]:
        """An entry under its title. One that stands `alone` has a title even if that is only its rule's."""
        entry, prose, (first, *others) = description.entry, self.prose, description.sections
        anchor = None if description.guest else prose.anchor(entry.ref)
        match description.heading:
            case "title" | "run-in":
                title = prose.runs(entry.title) if description.titled or alone else []
                blocks = led_by(title, list(self._section(first)))
                blocks[0]["anchor"] = anchor
                return [*self._qualified(blocks, first), *self.sections(others)]
            case "caption":
                blocks = self.sections(description.sections)
                # The words between a heading and its table go to whichever page the table does.
                for block in takewhile(lambda block: block["kind"] != "table", blocks[:-1]):
                    block["sticky"] = True
                return [prose.line("caption", entry.title, anchor=anchor), *blocks]
            case "question":
                tags = [each.label for each in description.caveats if each.label and each.style != "source"]
                label = description.label
                question = prose.line("question", entry.title, label=label, tags=tags, anchor=anchor)
                blocks = [question, *self.sections(description.sections)]
                said = (cell for each in description.sections for line in lines_of(each) for cell in line)
                text = tuple(map(Paragraph, [(entry.title,), *said]))
                return [aside("ruling", blocks, None if any(b["kind"] == "table" for b in blocks) else text)]
            case _:
                assert_never(description.heading)

    def sections(self, sections: Iterable[Section]) -> list[Data]:
        return [block for each in sections for block in self._qualified(list(self._section(each)), each)]

    def notices(self, caveats: Iterable[Caveat]) -> list[Data]:
        """Caveats at the head of a layout, away from what they qualify."""
        return [
            self._warning(each)
            if each.style == "warning"
            else self.note(_("About the rulings"), each.inlines)
            for each in caveats
        ]

    def _section(self, section: Section) -> Iterator[Data]:
        prose = self.prose
        match section:
            case ProseSection(style="summary"):
                yield from ({**block, "kind": "summary"} for block in text_blocks(prose, section.text))
            case ProseSection(label=label):
                placed = {each.entry.ref: self.headed(each) for each in section.parts}
                blocks = text_blocks(prose, section.text, placed)
                yield from led_by([_("{label}:", label=label)], blocks) if label else blocks
            case NoteSection():
                yield from [self.note(section.label, section.inlines)] if section.inlines else []
            case ValuesSection():
                if section.values:
                    yield key_numbers.block(prose, section.values, as_tiles=self._narrow)
            case StatLineSection():
                yield from self._stat_line(section)
            case TableSection() if self._whole_rows:
                yield from tables.by_rows(prose, section.table, section.chances, self._whole_rows)
            case TableSection():
                yield tables.data_table(prose, section.table, section.chances, narrow=self._narrow)
            case ChecklistSection():
                yield tables.checklist_table(prose, section.checklist)
            case OddsSection():
                yield from self._odds(section.figures)
            case ReadingsSection():
                yield from self._readings(section)
            case PartsSection():
                yield from (block for part in section.parts for block in self.headed(part))
            case _:
                assert_never(section)

    def _stat_line(self, section: StatLineSection) -> Iterator[Data]:
        runs, line = self.prose.runs, self.prose.line
        if boxes := [[runs(label), runs(cell)] for label, cell, short in section.stats if short]:
            yield {"kind": "stats", "stats": boxes}
        for label, cell, short in section.stats:
            if not short:
                yield from led_by(runs(label), [line("paragraph", cell)])

    def _qualified(self, blocks: list[Data], section: Section) -> list[Data]:
        for caveat in section.caveats:
            match caveat.style:
                case "warning":
                    blocks = [self._warning(caveat), *blocks]
                case "standing":
                    pass  # It is a tag on the heading.
                case "source":
                    blocks = self._sourced(blocks, caveat)
                    if isinstance(section, ProseSection):
                        blocks = [aside("base-game", blocks, None)]
                case "note":
                    blocks = _followed(blocks, self.note("", caveat.inlines))
                case _:
                    assert_never(caveat.style)
        return blocks

    def _warning(self, caveat: Caveat) -> Data:
        if caveat.reach == "entry":
            return {**self.note("", caveat.inlines), "sticky": True}
        return aside("notice", [self.prose.line("paragraph", caveat.inlines)], (Paragraph(caveat.inlines),))

    def _sourced(self, blocks: list[Data], caveat: Caveat) -> list[Data]:
        full = self.level == Level.FULL
        if full or caveat.brief or not blocks or blocks[-1]["kind"] != "paragraph":
            return _followed(
                blocks, self.prose.line("note", caveat.inlines if full else caveat.brief, label=caveat.label)
            )
        return [*blocks[:-1], {**blocks[-1], "tags": [*blocks[-1].get("tags", ()), caveat.label]}]

    def note(self, label: str, inlines: Inlines) -> Data:
        lead = (Styled("strong", (_("{label}:", label=label) + " ",)),) if label else ()
        return self.prose.line("note", (*lead, *inlines))

    def _odds(self, figures: OddsFigures) -> Iterator[Data]:
        if self.level < Level.FULL:
            yield from self.figured(figures.strip)
            return
        yield self.prose.line("paragraph", str(figures.lead), sticky=True)
        yield from self.figured(figures.table)
        for table in (*(figures.as_written or ()), *figures.before_and_after):
            yield from self.figured(table, _("Before and after"))
        for example in figures.odds.examples:
            yield self._example(figures.odds, example)

    def figured(self, table: OddsTable, label: str = "") -> Iterator[Data]:
        yield {**self.note(label, table.caption), "sticky": True}
        yield tables.odds_table(self.prose, table, narrow=self._narrow)

    def _example(self, odds: Odds, example: Example) -> Data:
        line = self.prose.line
        given = [
            setting_text(each, example.given[each.name]) for each in odds.inputs if each.name in example.given
        ]
        outcome: Inline = Styled("strong", (outcome_text(example.replay.outcome),))
        message = _("Outcome ({what}): {outcome}") if odds.outcome else _("Outcome: {outcome}")
        settings = _("With {settings}.", settings=", ".join(given))
        blocks = [
            line("paragraph", (Styled("strong", (example.title or "",)),), label=_("Example"), sticky=True),
            *text_blocks(self.prose, example.text),
            *([line("note", settings, sticky=True)] if given else []),
            tables.example_table(self.prose, odds, example),
            line("paragraph", tuple(slotted(message, what=odds.outcome or "", outcome=outcome))),
        ]
        steps = tuple(Paragraph((step.working, " " * 20)) for step in example.replay.steps)
        return aside("example", blocks, (*example.text, *steps, Paragraph((example.title or "", *given))))

    def _readings(self, section: ReadingsSection) -> Iterator[Data]:
        taken, *others = section.ruling.readings
        yield self.note(_("Reading taken"), (taken.title,))
        yield from (self.note(_("Other reading"), (other.title,)) for other in others)
        for figures in section.odds:
            for table in figures.readings.get(section.ruling.ref, ()):
                yield from self.figured(table, figures.odds.title)
