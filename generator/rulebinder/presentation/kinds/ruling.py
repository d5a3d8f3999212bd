"""A ruling: its answer, how far that can be trusted, and its grounds."""

from collections.abc import Iterator

from rulebinder.messages import _, format_date, ngettext, pgettext, slotted
from rulebinder.model import Compendium, Inlines, Ruling, joined
from rulebinder.presentation.caveats import caveat, rulings_notice
from rulebinder.presentation.description import Context, Description, Fold, ProseSection, Section
from rulebinder.presentation.sections import Caveat, Level, NoteSection, ReadingsSection


def describe(ruling: Ruling, context: Context) -> Description:
    return Description(
        entry=ruling,
        label=_("Ruling"),
        heading="question",
        level=Level.FULL,
        fold=Fold("ruling", lambda count: ngettext("{count} more ruling", "{count} more rulings", count)),
        sections=tuple(_sections(ruling, context)),
    )


def _sections(ruling: Ruling, context: Context) -> Iterator[Section]:
    compendium = context.compendium
    caveats = tuple(_caveats(ruling, compendium))
    yield ProseSection(key="text", level=Level.BRIEF, style="verdict", text=ruling.text, caveats=caveats)
    if ruling.reasoning:
        yield ProseSection(key="reasoning", level=Level.FULL, label=_("Why"), text=ruling.reasoning)
    if ruling.about:
        subjects = joined(((compendium.link_to(ref, ruling),) for ref in ruling.about), " · ")
        yield NoteSection(key="about", level=Level.CARD, label=pgettext("ruling", "About"), inlines=subjects)
    if ruling.readings:
        odds = tuple(context.figures[each.ref] for each in compendium.odds_depending_on(ruling))
        yield ReadingsSection(key="readings", level=Level.FULL, ruling=ruling, odds=odds)
    yield NoteSection(
        key="source",
        level=Level.FULL,
        inlines=joined(_source(ruling, compendium), " "),
        recorded={"by": ruling.by or "", "date": ruling.date.isoformat() if ruling.date else ""},
        caveats=caveats,
    )


def _caveats(ruling: Ruling, compendium: Compendium) -> Iterator[Caveat]:
    yield caveat("confidence", ruling.confidence)
    if successor := compendium.successor_of(ruling):
        yield caveat("superseded by", compendium.link_to(successor.ref))
    yield from rulings_notice(compendium.book_of(ruling))


def _source(ruling: Ruling, compendium: Compendium) -> Iterator[Inlines]:
    """A sentence at a time."""
    date = ruling.date and format_date(ruling.date)
    if ruling.by and date:
        yield (_("Ruled by {name} on {date}.", name=ruling.by, date=date),)
    elif date:
        yield (_("Ruled on {date}.", date=date),)
    elif ruling.by:
        yield (_("Ruled by {name}.", name=ruling.by),)
    for ref in ruling.supersedes:
        yield tuple(slotted(_("Supersedes “{ruling}”."), ruling=compendium.link_to(ref)))
