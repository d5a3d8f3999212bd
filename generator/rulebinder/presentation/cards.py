"""Which of a rule's sections go on its card, and in what order."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple, cast

from rulebinder.model import Ref, Rule
from rulebinder.presentation.description import Description, PartsSection, ProseSection, Section
from rulebinder.presentation.presenter import Presenter
from rulebinder.presentation.sections import Caveat, Level, OddsSection, ValuesSection


class CardSections(NamedTuple):
    front: list[Section]
    rest: list[Section]
    """The rule's words and tables that are on none of its cards."""


def card_sections(presenter: Presenter, rule: Rule, told: Collection[Caveat]) -> CardSections:
    """What to do comes first, then the key numbers, and then tables and odds."""
    card, whole = rule.card, presenter.describe(rule).at(Level.CARD, told)
    usual = list(_without(whole.sections, card.own_cards))
    if not (card.text or card.blocks):
        return CardSections(_numbers_after_words(usual), [])
    summary = cast(ProseSection, presenter.describe(rule).sections[0])
    # What is brief, such as a stat line, and the key numbers are on the card whatever else is chosen.
    front = [each for each in usual if each.key != "summary" and (each.level == Level.BRIEF or each.repeats)]
    caveats = tuple(each for section in usual if section not in front for each in section.caveats)
    if card.text or rule.ref not in card.blocks:
        opening = replace(summary, text=card.text, style="text") if card.text else summary
        front.append(replace(opening, caveats=caveats))
        caveats = ()
    for ref in card.blocks:
        if ref == rule.ref:
            text = [replace(each, caveats=caveats) for each in usual if each.key == "text"]
            front += _without(text, card.blocks)
        else:
            part = _block(presenter, whole, ref, told)
            front.append(PartsSection(key=ref.id, level=Level.CARD, parts=(part,)))
    shown = {part.entry.ref for part in replace(whole, sections=tuple(front)).parts}
    rest = [each for each in _without(usual, shown) if _is_left_over(each, rule, summary)]
    return CardSections(_numbers_after_words(front), rest)


def _block(presenter: Presenter, rule: Description, ref: Ref, told: Collection[Caveat]) -> Description:
    """As on a sheet: another rule gives its summary, and any other entry is whole."""
    entry = presenter.compendium.entries[ref]
    part = presenter.describe(entry)
    if entry.parent == rule.entry.ref:
        told = (*told, *rule.caveats, *(each for each in part.caveats if each.reach == "rule"))
    return part.at(Level.BRIEF if isinstance(entry, Rule) else Level.CARD, told)


def _without(sections: Collection[Section], refs: Collection[Ref]) -> Iterator[Section]:
    """Less these parts, wherever they are placed."""
    for section in sections:
        if isinstance(section, PartsSection | ProseSection) and section.parts:
            kept = (part for part in section.parts if part.entry.ref not in refs)
            parts = (replace(part, sections=tuple(_without(part.sections, refs))) for part in kept)
            section = replace(section, parts=tuple(parts))
        yield section


def _is_left_over(section: Section, rule: Rule, summary: ProseSection) -> bool:
    """Odds follow from a rule, and its summary and numbers repeat it, so it is whole without them."""
    if isinstance(section, PartsSection):
        return any(not isinstance(part.sections[-1], OddsSection) for part in section.parts)
    if section.key == "text":
        opened_with = rule.card.text or summary.text
        return rule.text not in ((), opened_with) and rule.ref not in rule.card.blocks
    return section.key == "summary" and bool(rule.card.text) and not rule.text


def _numbers_after_words(sections: list[Section]) -> list[Section]:
    numbers: list[Section] = [each for each in sections if isinstance(each, ValuesSection)]
    others = [each for each in sections if not isinstance(each, ValuesSection)]
    captioned = (
        index
        for index, each in enumerate(others)
        if isinstance(each, PartsSection) and any(part.heading == "caption" for part in each.parts)
    )
    place = next(captioned, len(others))
    return [*others[:place], *numbers, *others[place:]]
