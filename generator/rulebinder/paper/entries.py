"""Entries as blocks: in short for a sheet or a card, and in full for a booklet."""

from collections.abc import Iterable, Iterator

from rulebinder.model import (
    Book,
    Change,
    Checklist,
    Clause,
    Entry,
    Example,
    Inlines,
    Layout,
    Link,
    Odds,
    Paragraph,
    Rule,
    Ruling,
    Styled,
    Table,
)
from rulebinder.odds import Figures, OddsTable, outcome_text, setting_text
from rulebinder.paper import tables
from rulebinder.paper.prose import Prose, Record, aside, led_by

BASE_GAME = "Base game"
SHORT_VALUE = 30


class Entries:
    """Makes the blocks of entries. A booklet adds reasoning, sources, whole odds tables and examples."""

    def __init__(self, prose: Prose, figures: Figures, layout: Layout) -> None:
        self.prose, self._figures = prose, figures
        self._full, self._narrow = layout == "booklet", layout == "cards"
        self._compendium = prose.compendium

    def alone(self, entry: Entry) -> list[Record]:
        """An entry away from its rule, so under its own title. A rule gives its brief."""
        if isinstance(entry, Rule):
            brief = [self.prose.line("paragraph", entry.brief)] if entry.brief else []
            return self._sourced(led_by(self.prose.runs(entry.title), brief), entry.base_game)
        return self.part(entry, titled=True)

    def part(self, entry: Entry, *, titled: bool = False) -> list[Record]:
        """Any entry but a rule. `titled` puts a title even on a clause that only has its rule's."""
        match entry:
            case Ruling():
                return [self._ruling(entry)]
            case Odds():
                return [self._caption(entry), *self._odds(entry)]
            case Table() | Checklist():
                return [self._caption(entry), *self.prose.blocks(entry.text), self._table(entry)]
        blocks = self.prose.blocks(entry.text)
        untitled = isinstance(entry, Clause) and not entry.titled and not titled
        blocks = led_by([] if untitled else self.prose.runs(entry.title), blocks)
        blocks[0]["anchor"] = self.prose.anchor(entry.ref)
        return self._sourced(blocks, entry.base_game if isinstance(entry, Clause) else None)

    def summary(self, rule: Rule) -> list[Record]:
        return [self.prose.line("summary", rule.summary)] if rule.summary else []

    def wording(self, rule: Rule) -> list[Record]:
        """A rule's text and its clauses."""
        own = self._sourced(self.prose.blocks(rule.text), rule.base_game)
        return [*own, *self.parts(rule.clauses)]

    def parts(self, entries: Iterable[Entry]) -> list[Record]:
        return [block for entry in entries for block in self.part(entry)]

    def values(self, rule: Rule) -> list[Record]:
        """A rule's key numbers."""
        values = [
            {
                "words": [self.prose.runs(tables.spoken(name)), self.prose.runs(amount)],
                "short": len(name + amount) <= SHORT_VALUE,
            }
            for name, amount in rule.values
        ]
        return [{"kind": "values", "values": values}] if values else []

    def changes(self, changes: Iterable[Change]) -> list[Record]:
        return [self._note(change.verb.title(), change.inlines) for change in changes]

    def notice(self, inlines: Inlines) -> list[Record]:
        if not inlines:
            return []
        return [aside("notice", [self.prose.line("paragraph", inlines)], (Paragraph(inlines),))]

    def rulings_notice(self, book: Book, shown: Iterable[Entry]) -> list[Record]:
        """Empty unless a ruling is among the entries `shown`."""
        if book.rulings_notice and any(isinstance(entry, Ruling) for entry in shown):
            return [self._note("About the rulings", book.rulings_notice)]
        return []

    def _note(self, label: str, inlines: Inlines) -> Record:
        return self.prose.line("note", (Styled("strong", (f"{label}: ",)), *inlines))

    def _sourced(self, blocks: list[Record], source: Inlines | None) -> list[Record]:
        """Blocks that are a fact from the base game, if they have a `source`, are marked as such."""
        if source is None:
            return blocks
        if self._full or not blocks or blocks[-1]["kind"] != "paragraph":
            blocks = [*blocks, self.prose.line("note", source if self._full else (), label=BASE_GAME)]
        else:
            blocks = [*blocks[:-1], {**blocks[-1], "tags": [BASE_GAME]}]
        return [aside("base-game", blocks, None)]

    def _caption(self, entry: Entry) -> Record:
        return self.prose.line("caption", entry.title, anchor=self.prose.anchor(entry.ref))

    def _table(self, entry: Table | Checklist) -> Record:
        if isinstance(entry, Checklist):
            return tables.checklist_table(self.prose, entry)
        return tables.data_table(self.prose, entry, self._figures.rolls.get(entry.ref), narrow=self._narrow)

    def _odds(self, odds: Odds) -> Iterator[Record]:
        figures = self._figures[odds.ref]
        if not self._full:
            yield from self._figured(figures.strip)
            return
        yield from self.prose.blocks(odds.text)
        yield self.prose.line("paragraph", str(figures.lead), sticky=True)
        yield from self._figured(figures.table)
        for table in figures.before_and_after:
            yield from self._figured(table, "Before and after")
        for example in odds.examples:
            yield self._example(odds, example)

    def _figured(self, table: OddsTable, label: str = "") -> Iterator[Record]:
        caption = self._note(label, table.caption) if label else self.prose.line("note", table.caption)
        yield {**caption, "sticky": True}
        yield tables.odds_table(self.prose, table, narrow=self._narrow)

    def _example(self, odds: Odds, example: Example) -> Record:
        given = [
            setting_text(each, example.given[each.name]) for each in odds.inputs if each.name in example.given
        ]
        outcome = Styled("strong", (outcome_text(example.replay.outcome),))
        blocks = [
            self.prose.line(
                "paragraph", (Styled("strong", (example.title or "",)),), label="Example", sticky=True
            ),
            *self.prose.blocks(example.text),
            *([self.prose.line("note", f"With {', '.join(given)}.", sticky=True)] if given else []),
            tables.example_table(self.prose, odds, example),
            self.prose.line(
                "paragraph", (f"Outcome ({odds.outcome}): " if odds.outcome else "Outcome: ", outcome)
            ),
        ]
        steps = tuple(Paragraph((step.working, " " * 20)) for step in example.replay.steps)
        return aside("example", blocks, (*example.text, *steps, Paragraph((example.title or "", *given))))

    def _ruling(self, ruling: Ruling) -> Record:
        successor = self._compendium.successor_of(ruling)
        tags = [ruling.confidence.title(), *(["Superseded"] if successor else [])]
        blocks = [
            self.prose.line("question", ruling.title, tags=tags, anchor=self.prose.anchor(ruling.ref)),
            *self.prose.blocks(ruling.text),
        ]
        if successor:
            blocks.append(self._note("Superseded by", (Link(successor.ref, successor.title),)))
        if self._full:
            blocks += self._grounds(ruling)
        tabled = any(block["kind"] == "table" for block in blocks)
        return aside("ruling", blocks, None if tabled else sum(ruling.passages(), ()))

    def _grounds(self, ruling: Ruling) -> Iterator[Record]:
        if ruling.reasoning:
            yield from led_by(["Why:"], self.prose.blocks(ruling.reasoning))
        if ruling.readings:
            taken, *others = ruling.readings
            yield self._note("Reading taken", (taken.title,))
            yield from (self._note("Other reading", (other.title,)) for other in others)
        for odds in self._compendium.odds_depending_on(ruling):
            for table in self._figures[odds.ref].readings.get(ruling.ref, ()):
                yield from self._figured(table, odds.title)
        for ref in ruling.supersedes:
            yield self._note("Supersedes", (Link(ref, self._compendium.entries[ref].title),))
        date = ruling.date.isoformat() if ruling.date else None
        if signed := ", ".join(filter(None, (ruling.by, date))):
            yield self._note("Ruled", (signed,))
