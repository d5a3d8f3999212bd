"""The caveats that an edition keeps, each worded from the line that it keeps, and a book's own."""

from dataclasses import replace

from rulebinder.messages import N_, SLOT, _, slotted
from rulebinder.model import Book, Clause, Compendium, Entry, Inline, Rule, Styled, plain_line
from rulebinder.presentation.sections import Caveat

NO_REASON = "yes"
"""The line of a house rule that has no `why`."""

# The line has a cell for each slot.
_LIMITS = {
    "only one of": N_("Only one of: {rows}."),
    "at least": N_("At least {amount}: {rows}."),
    "at most": N_("At most {amount}: {rows}."),
    "exactly": N_("Exactly {amount}: {rows}."),
    "per": N_("Per {amount}: {rows}."),
    "spends from": N_("Spends from: {table}."),
}
# A label for each, and what it means.
_CONFIDENCE = {
    "official": (N_("ruling|Official"), N_("Official: settled by those whose rules these are.")),
    "firm": (N_("ruling|Firm"), N_("Firm: the rules leave little room for another answer.")),
    "likely": (N_("ruling|Likely"), N_("Likely: the best reading, though not the only one.")),
    "open": (N_("ruling|Open"), N_("Open: not settled, so agree on it before you play.")),
}
RECORDED_CAVEATS = {*_LIMITS, "confidence", "superseded by", "base game", "house rule"}


def caveat(key: str, *line: Inline) -> Caveat:
    """One of the `RECORDED_CAVEATS`. An entry's and a pinned citation's are both made here, so they agree."""
    recorded = tuple(plain_line((cell,)) for cell in line)
    blank, first = Caveat(key=key, style="source", recorded=recorded), recorded[0]
    match key:
        case "base game":
            return replace(blank, label=_("Base game"), icon="base-game", tone="base-game")
        case "house rule":
            why = () if first == NO_REASON else line
            return replace(blank, label=_("House rule"), brief=why, icon="changes", tone="house-rule")
        case "superseded by":
            said = tuple(slotted(_("This ruling is superseded by {ruling}"), ruling=line[0]))
            label = _("Superseded")
            return replace(
                blank, style="warning", label=label, inlines=said, icon="history", tone="superseded"
            )
        case "confidence":
            label, meaning = _CONFIDENCE.get(first, (first, first))
            return replace(blank, style="standing", label=_(label), inlines=(_(meaning),), tone=first)
    slots = dict(zip(SLOT.findall(_LIMITS[key]), line, strict=False))
    return replace(blank, style="note", inlines=tuple(slotted(_(_LIMITS[key]), **slots)))


def base_game(entry: Entry, compendium: Compendium) -> tuple[Caveat, ...]:
    """The mark of a fact from the base game: the entry's own, or else its rule's."""
    for holder in (entry, compendium.rule_of(entry)):
        if isinstance(holder, Rule | Clause) and holder.base_game is not None:
            mark = replace(caveat("base game", plain_line(holder.base_game)), inlines=holder.base_game)
            return (mark if holder is entry else replace(mark, reach="rule", recorded=()),)
    return ()


def book_notice(book: Book) -> tuple[Caveat, ...]:
    """Where there is no room for it all, any bold words that it opens with stand for it."""
    if not book.notice:
        return ()
    label = plain_line(book.notice[:1]).rstrip(".:!") if isinstance(book.notice[0], Styled) else ""
    return (Caveat(key="notice", style="warning", label=label, inlines=book.notice, reach="book"),)


def rulings_notice(book: Book) -> tuple[Caveat, ...]:
    notice = Caveat(
        key="rulings notice", style="note", inlines=book.rulings_notice, icon="ruling", reach="book"
    )
    return (notice,) if book.rulings_notice else ()
