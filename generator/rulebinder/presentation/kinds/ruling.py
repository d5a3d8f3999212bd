"""A ruling: its answer, how far that can be trusted, and its grounds."""

from collections.abc import Iterator

from rulebinder.messages import N_, _, format_date, ngettext, pgettext, slotted
from rulebinder.model import Compendium, Inline, Link, Ref, Ruling
from rulebinder.presentation.description import Context, Description, Fold, ProseSection, Section
from rulebinder.presentation.sections import Caveat, Level, NoteSection, ReadingsSection

CONFIDENCE = {
    "official": N_("Official: settled by those whose rules these are."),
    "firm": N_("Firm: the rules leave little room for another answer."),
    "likely": N_("Likely: the best reading, though not the only one."),
    "open": N_("Open: not settled, so agree on it before you play."),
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
        subjects = (piece for ref in ruling.about for piece in (" · ", _subject(ref, ruling, compendium)))
        yield NoteSection(
            key="about", level=Level.CARD, label=pgettext("ruling", "About"), inlines=tuple(subjects)[1:]
        )
    if ruling.readings:
        odds = tuple(context.figures[each.ref] for each in compendium.odds_depending_on(ruling))
        yield ReadingsSection(key="readings", level=Level.FULL, ruling=ruling, odds=odds)
    yield NoteSection(
        key="source",
        level=Level.FULL,
        inlines=tuple(_source(ruling, compendium))[:-1],
        recorded={"by": ruling.by or "", "date": ruling.date.isoformat() if ruling.date else ""},
        caveats=caveats,
    )


def confidence_label(confidence: str) -> str:
    labels = {
        "official": pgettext("ruling", "Official"),
        "firm": pgettext("ruling", "Firm"),
        "likely": pgettext("ruling", "Likely"),
        "open": pgettext("ruling", "Open"),
    }
    return labels.get(confidence, confidence)


def _subject(ref: Ref, ruling: Ruling, compendium: Compendium) -> Link:
    title, book = compendium.entries[ref].title, compendium.books_by_id[ref.book]
    return Link(ref, title if ref.book == ruling.ref.book else f"{title} ({book.title})")


def _caveats(ruling: Ruling, compendium: Compendium) -> Iterator[Caveat]:
    yield Caveat(
        key="confidence",
        style="standing",
        label=confidence_label(ruling.confidence),
        inlines=(_(CONFIDENCE[ruling.confidence]),),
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
    if notice := compendium.books_by_id[ruling.ref.book].rulings_notice:
        yield Caveat(key="rulings notice", style="note", inlines=notice, icon="ruling", reach="book")


def _source(ruling: Ruling, compendium: Compendium) -> Iterator[Inline]:
    """Sentences, each followed by a space."""
    date = ruling.date and format_date(ruling.date)
    if ruling.by and date:
        yield from (_("Ruled by {name} on {date}.", name=ruling.by, date=date), " ")
    elif ruling.by or date:
        yield _("Ruled on {date}.", date=date) if date else _("Ruled by {name}.", name=ruling.by)
        yield " "
    for ref in ruling.supersedes:
        yield from slotted(_("Supersedes “{ruling}”."), ruling=Link(ref, compendium.entries[ref].title))
        yield " "
