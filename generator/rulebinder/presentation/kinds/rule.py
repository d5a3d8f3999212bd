"""A rule: its summary and text, and then its parts."""

from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile
from typing import cast

from rulebinder.messages import N_, _
from rulebinder.model import Change, Clause, Entry, Inlines, Paragraph, Placement, Rule, placed, plain
from rulebinder.presentation.caveats import base_game
from rulebinder.presentation.description import Context, Description, PartsSection, ProseSection, Section
from rulebinder.presentation.profiles import stat_lines
from rulebinder.presentation.sections import Level, NoteSection, ValuesSection

VERBS = {"adds": N_("Adds"), "amends": N_("Amends"), "replaces": N_("Replaces"), "drops": N_("Drops")}


def describe(rule: Rule, context: Context) -> Description:
    sections = tuple(_sections(rule, context))
    return Description(entry=rule, label=_("Rule"), heading="title", topics=rule.topics, sections=sections)


def _sections(rule: Rule, context: Context) -> Iterator[Section]:
    caveats = base_game(rule, context.compendium)
    speaker, brief = (rule, rule.summary) if rule.summary else _opening(rule)
    yield ProseSection(
        key="summary",
        level=Level.BRIEF,
        repeats=not rule.summary,
        style="summary",
        text=(Paragraph(brief),) if brief else (),
        caveats=caveats or base_game(speaker, context.compendium),
    )
    yield from stat_lines(rule, context.compendium, caveats)
    if rule.values or rule.card.numbers:
        values = tuple((name.replace("_", " ").capitalize(), amount) for name, amount in rule.values)
        yield ValuesSection(
            key="values", level=Level.CARD, repeats=True, values=rule.card.numbers, recorded=values
        )
    yield ProseSection(
        key="text", level=Level.CARD, text=rule.text, caveats=caveats, parts=placed_parts(rule, context)
    )
    yield from _runs(rule.clauses, context)
    yield from change_notes(rule.changes)
    elsewhere = {ref for each in (rule, *rule.clauses) for ref in placed(each.text)}
    yield from _runs((each for each in rule.parts[len(rule.clauses) :] if each.ref not in elsewhere), context)


def placed_parts(entry: Rule | Clause, context: Context) -> tuple[Description, ...]:
    """Those that its text places, and that no earlier text of its rule does."""
    if not (refs := list(placed(entry.text))):
        return ()
    rule = cast(Rule, context.compendium.rule_of(entry))
    earlier = takewhile(lambda each: each is not entry, (rule, *rule.clauses))
    taken = {ref for each in earlier for ref in placed(each.text)}
    return tuple(context.describe(part) for part in rule.parts if part.ref in refs and part.ref not in taken)


def _opening(rule: Rule) -> tuple[Entry, Inlines]:
    """The whole of its first paragraph, which stands in for a summary, and whose paragraph that is."""
    for entry in (rule, *rule.clauses):
        for block in entry.text:
            if isinstance(block, Paragraph):
                return entry, block.inlines
            if not isinstance(block, Placement):
                return entry, (plain((block,)).replace("\n", "; "),)
    return rule, ()


def _runs(parts: Iterable[Entry], context: Context) -> Iterator[PartsSection]:
    for kind, run in groupby(parts, lambda part: part.kind):
        yield PartsSection(key=kind, level=Level.CARD, parts=tuple(map(context.describe, run)))


def change_notes(changes: Iterable[Change]) -> list[NoteSection]:
    """What a rule or a book does to the base game."""
    return [
        NoteSection(key=each.verb, level=Level.FULL, label=_(VERBS[each.verb]), inlines=each.inlines)
        for each in changes
    ]
