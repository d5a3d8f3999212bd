"""A rule: its summary and text, and then its parts."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rulebinder.messages import N_, _
from rulebinder.model import Change, Entry, Inlines, Paragraph, Rule, plain
from rulebinder.presentation.caveats import base_game
from rulebinder.presentation.description import Context, Description, PartsSection, Section
from rulebinder.presentation.sections import Level, NoteSection, ProseSection, ValuesSection

VERBS = {"adds": N_("Adds"), "amends": N_("Amends"), "replaces": N_("Replaces"), "drops": N_("Drops")}


def describe(rule: Rule, context: Context) -> Description:
    sections = tuple(_sections(rule, context))
    return Description(entry=rule, label=_("Rule"), heading="title", topics=rule.topics, sections=sections)


def _sections(rule: Rule, context: Context) -> Iterator[Section]:
    caveats = base_game(rule, context.compendium)
    brief = rule.summary or _opening(rule)
    yield ProseSection(
        key="summary",
        level=Level.BRIEF,
        repeats=not rule.summary,
        style="summary",
        text=(Paragraph(brief),) if brief else (),
        caveats=caveats,
    )
    if rule.values:
        values = tuple((name.replace("_", " ").capitalize(), amount) for name, amount in rule.values)
        yield ValuesSection(key="values", level=Level.CARD, repeats=True, values=values)
    yield ProseSection(key="text", level=Level.CARD, text=rule.text, caveats=caveats)
    yield from _runs(rule.clauses, context)
    yield from change_notes(rule.changes)
    yield from _runs(rule.parts[len(rule.clauses) :], context)


def _opening(rule: Rule) -> Inlines:
    """The whole of its first paragraph, which stands in for a summary."""
    opening = rule.text[:1] or next((clause.text[:1] for clause in rule.clauses), ())
    if opening and isinstance(opening[0], Paragraph):
        return opening[0].inlines
    return (plain(opening).replace("\n", "; "),) if opening else ()


def _runs(parts: Iterable[Entry], context: Context) -> Iterator[PartsSection]:
    for kind, run in groupby(parts, lambda part: part.kind):
        yield PartsSection(key=kind, level=Level.CARD, parts=tuple(map(context.describe, run)))


def change_notes(changes: Iterable[Change]) -> list[NoteSection]:
    """What a rule or a book does to the base game."""
    return [
        NoteSection(key=each.verb, level=Level.FULL, label=_(VERBS[each.verb]), inlines=each.inlines)
        for each in changes
    ]
