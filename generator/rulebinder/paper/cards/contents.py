"""The data of cards: one for each rule or picked entry, after one for its book's notice."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from rulebinder.messages import _
from rulebinder.model import Entry, Inlines, Rule, Styled, joined
from rulebinder.paper import widths
from rulebinder.paper.cards.stock import EASY, SMALLER, CardStock
from rulebinder.paper.entries import Entries
from rulebinder.paper.prose import Data
from rulebinder.paper.selection import Excerpt, in_their_languages, look, running_title, subtitle
from rulebinder.paper.text_blocks import text_blocks
from rulebinder.presentation import Caveat, Level, card_sections

LONGEST_CODED = 1000
"""In bytes. The code for a longer address would not fit on a card."""
WIDEST_IN_A_TITLE = 9.0
"""In ems: what fits beside a code."""
ALONE = 1.4
"""How much larger a stat line is on a card that holds nothing else."""


def cards_data(entries: Entries, excerpts: Sequence[Excerpt], stock: CardStock) -> list[Data]:
    """Each card has a `front`, and may have a `back` and the `rest` of its rule. Each of those is a face."""
    return in_their_languages(
        entries.compendium, excerpts, lambda each: _BookCards(entries, each, stock).cards()
    )


class _BookCards:
    def __init__(self, entries: Entries, excerpt: Excerpt, stock: CardStock) -> None:
        self._entries, self._prose, self._excerpt, self._stock = entries, entries.prose, excerpt, stock
        self._compendium = entries.compendium
        self._line = stock.shape.line / EASY
        self._told: Sequence[Caveat] = entries.presenter.notices(excerpt.book)
        self._footer = self._prose.runs(running_title(excerpt.book, self._line - 3))
        self._look = look(self._compendium, excerpt.book)

    def cards(self) -> Iterator[Data]:
        book, entries = self._excerpt.book, self._entries
        cards = [card for entry in self._leads() for card in self._of_entry(entry)]
        if self._told:
            yield self._card(None, _("Read this first"), book.title, entries.notices(self._told))
        elif not cards:
            yield self._card(None, "", book.title, text_blocks(self._prose, book.text))
        yield from cards

    def _leads(self) -> list[Entry]:
        """A rule that its author left out still prints if it is asked for by name."""
        excerpt = self._excerpt
        named = {entry.ref for entry in excerpt.picked}
        wanted = excerpt.leads(lambda _part: False)
        wanted = [
            each for each in wanted if not isinstance(each, Rule) or each.card.printed or each.ref in named
        ]
        rules = {each.ref: each for each in wanted if isinstance(each, Rule)}
        return [each for each in wanted if not (each.parent in rules and self._has(rules[each.parent], each))]

    def _has(self, rule: Rule, part: Entry) -> bool:
        if rule.card.text or rule.card.blocks or part.ref in rule.card.own_cards:
            return part.ref in (*rule.card.blocks, *rule.card.own_cards)
        return self._entries.presenter.describe(part).level <= Level.CARD

    def _of_entry(self, entry: Entry) -> Iterator[Data]:
        entries, rule = self._entries, self._compendium.rule_of(entry)
        chapter = self._compendium.chapter_of(entry)
        if isinstance(entry, Rule):
            yield self._rule_card(entry, chapter.title if chapter else "")
            yield from (self._own_card(self._compendium.entries[ref]) for ref in entry.card.own_cards)
        elif entries.presenter.describe(entry).heading == "caption":
            yield self._own_card(entry)
        else:
            description = entries.describe(entry, self._told)
            headed = entry.parent or description.heading == "question"
            blocks = entries.headed(description) if headed else entries.sections(description.sections)
            title = self._excerpt.book.title if headed and not entry.parent else rule.title
            card = self._card(entry, chapter.title if chapter else description.label, title, blocks)
            card["front"]["in-part"] = entry.parent is not None
            yield card

    def _rule_card(self, rule: Rule, chapter: str) -> Data:
        """A mark on the whole rule, such as "House rule", is in its head. Its parts do not repeat it."""
        entries, whole = self._entries, self._entries.describe(rule, ())
        own = (each for section in whole.sections if section.key == "text" for each in section.caveats)
        marks = [(each.label, each.brief) for each in own if each.style == "source"]
        said = (
            each for one in (whole, *whole.parts) for each in one.caveats if (each.label, each.brief) in marks
        )
        front, rest = card_sections(entries.presenter, rule, (*self._told, *said))
        blocks = entries.sections(front)
        for label, reason in marks:
            runs = self._prose.runs(reason)
            if runs and not any(
                each.get("label") == label and each["runs"][: len(runs)] == runs for each in blocks
            ):
                blocks.append(self._prose.line("note", reason, label=label))
        card = self._card(rule, chapter, rule.title, blocks, [label for label, _brief in marks])
        card["front"]["in-part"] = bool(rest or rule.card.own_cards)
        card["front"]["chosen"] = bool(rule.card.text or rule.card.blocks)
        if rest and self._stock.backs != "none":
            card["rest"] = self._face("rest", rule.title, entries.sections(rest))
        return card

    def _own_card(self, part: Entry) -> Data:
        """It runs on to further cards in easy type, with every row whole."""
        entries = self._entries.by_rows(self._line)
        blocks = entries.sections(entries.describe(part, self._told).sections)
        card = self._card(part, self._compendium.rule_of(part).title, part.title, blocks)
        card["front"] |= {"in-part": True, "chosen": True, "types": self._stock.shape.types}
        return card

    def _card(
        self, entry: Entry | None, above: str, title: str, blocks: list[Data], marks: Sequence[str] = ()
    ) -> Data:
        book, site, stock = self._excerpt.book, self._compendium.url, self._stock
        address = f"{site}{entry.ref.permalink}" if site and entry else ""
        # A card is used, and shared, away from the one that has its book's notice.
        labels = (*(each.label for each in self._told if entry), *marks)
        line: list[Inlines] = [(Styled("strong", (each,)),) for each in labels if each]
        line += [(above,)] if above else []
        front: Data = self._face("front", title, blocks) | {
            "above": self._prose.runs(joined(line, " · "), WIDEST_IN_A_TITLE),
            "title": self._prose.runs(title, WIDEST_IN_A_TITLE),
            "address": address if len(address.encode()) <= LONGEST_CODED else "",
            "in-part": False,
        }
        if stock.backs == "none":  # Otherwise there is a second side to run on to.
            front["types"] += SMALLER
        card = {"name": f"{book.id}_{entry.ref.id}" if entry else book.id, "front": front}
        return card if stock.backs == "none" else {**card, "back": self._back}

    def _face(self, side: str, title: str, blocks: list[Data]) -> Data:
        return {
            "side": side,
            "short-title": self._prose.runs(widths.shortened(title, self._line - 6.5)),
            "book": self._footer,
            **self._look,
            "blocks": blocks,
            "chosen": side != "front",
            "types": self._types(blocks),
        }

    def _types(self, blocks: Sequence[Data]) -> tuple[float, ...]:
        """The largest of the usual types would break a stat line, and make a crew's cards unalike."""
        types, kinds = self._stock.shape.types, {block["kind"] for block in blocks}
        if kinds == {"stats"}:
            return (ALONE * types[0], *types)
        return types[1:] if "stats" in kinds else types

    @cached_property
    def _back(self) -> Data:
        book = self._excerpt.book
        title, under = widths.shortened(book.title, 40), widths.shortened(subtitle(book), 40)
        return self._face("back", "", []) | {
            "title": self._prose.runs(title, WIDEST_IN_A_TITLE),
            "subtitle": self._prose.runs(under),
        }
