"""A ruling: its answer, how far that can be trusted, and its grounds."""

from collections.abc import Iterator

from rulebinder.messages import N_, _, format_date, ngettext, pgettext, slotted
from rulebinder.model import Compendium, Inlines, Link, Ruling, joined
from rulebinder.presentation.description import Context, Description, Fold, ProseSection, Section
from rulebinder.presentation.sections import Caveat, Level, NoteSection, ReadingsSection

# A label for each, and what it means.
_CONFIDENCE = {
    "official": (N_("ruling|Official"), N_("Official: settled by those whose rules these are.")),
    "firm": (N_("ruling|Firm"), N_("Firm: the rules leave little room for another answer.")),
    "likely": (N_("ruling|Likely"), N_("Likely: the best reading, though not the only one.")),
    "open": (N_("ruling|Open"), N_("Open: not settled, so agree on it before you play.")),
}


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


def confidence_label(confidence: str) -> str:
    """An edition may hold a word that this release does not know, which is shown as it is."""
    return _(_CONFIDENCE[confidence][0]) if confidence in _CONFIDENCE else confidence


def _caveats(ruling: Ruling, compendium: Compendium) -> Iterator[Caveat]:
    label, meaning = _CONFIDENCE[ruling.confidence]
    yield Caveat(
        key="confidence",
        style="standing",
        label=_(label),
        inlines=(_(meaning),),
        tone=ruling.confidence,
        recorded=(ruling.confidence,),
    )
    if successor := compendium.successor_of(ruling):
        link = Link(successor.ref, successor.title)
        yield Caveat(
            key="superseded by",
            style="warning",
            label=_("Superseded"),
            inlines=tuple(slotted(_("This ruling is superseded by {ruling}"), ruling=link)),
            icon="history",
            tone="superseded",
            recorded=(successor.title,),
        )
    if notice := compendium.book_of(ruling).rulings_notice:
        yield Caveat(key="rulings notice", style="note", inlines=notice, icon="ruling", reach="book")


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
