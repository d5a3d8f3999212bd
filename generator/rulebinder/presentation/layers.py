"""What other books add to an entry: that it is a house rule, that one changes it, and rulings about it."""

from collections.abc import Iterator
from dataclasses import replace

from rulebinder.messages import N_, _, slotted
from rulebinder.model import (
    Book,
    Compendium,
    Entry,
    Inline,
    Inlines,
    Link,
    Odds,
    Rule,
    Ruling,
    Table,
    plain_line,
)
from rulebinder.odds import Figures, OddsFigures
from rulebinder.presentation.caveats import NO_REASON, caveat
from rulebinder.presentation.changed_cells import cells_as_written
from rulebinder.presentation.description import Description
from rulebinder.presentation.sections import Caveat, Level, NoteSection

_LONGEST_BRIEF = 200
_OVERRULED = {
    "replaces": (N_("Replaced"), N_("Replaced by: {link}")),
    "amends": (N_("Amended"), N_("Amended by: {link}")),
    "drops": (N_("Dropped"), N_("Dropped by: {link}")),
}


def is_own_change(entry: Entry, compendium: Compendium, figures: Figures) -> bool:
    """Whether a layer added it, or it differs from the book as written in more than its parts."""
    layers = compendium.layers
    moved = isinstance(entry, Odds) and figures[entry.ref].as_written is not None
    return moved or layers.is_added(entry) or layers.is_changed(entry)


def is_comparison(entry: Entry) -> bool:
    """Whether it is a table that no layer has touched but through the profiles of other rules."""
    edited = entry.origin is None or entry.origin.changed_at
    return isinstance(entry, Table) and not edited and all(row.entry for row in entry.rows)


def is_house_rule(entry: Entry, compendium: Compendium, figures: Figures) -> bool:
    """A rule is one if a part of it is changed or dropped too, since its summary speaks for them all."""
    book, layers = compendium.book_of(entry), compendium.layers
    if not book.base:
        return False
    if entry.parent and layers.is_added(compendium.rule_of(entry)):
        return True
    written = layers.as_written(entry)
    if isinstance(entry, Rule) and isinstance(written, Rule):
        ours, theirs = (
            [each for each in rule.parts if not isinstance(each, Odds | Ruling)] for rule in (entry, written)
        )
        dropped = any(part.ref.id in book.dropped for part in theirs)
        changed = (part for part in ours if layers.is_changed(part) and not is_comparison(part))
        if dropped or any(map(layers.is_added, ours)) or any(changed):
            return True
    return is_own_change(entry, compendium, figures)


def house_rule(entry: Entry, compendium: Compendium, figures: Figures) -> Iterator[Caveat]:
    if not is_house_rule(entry, compendium, figures):
        return
    layers = compendium.layers
    why, written = layers.why(entry), layers.as_written(entry)
    brief = why or _nearest_reason(entry, compendium)
    if written is None:
        said: Inlines = (_("This is not in the book as written."),)
    else:
        if isinstance(entry, Odds) and (was := _said_as_written(figures[entry.ref], figures[written.ref])):
            brief = _followed_by(brief, _("As written: {wording}", wording=was))
        said = why
        if isinstance(entry, Table) and (cells := cells_as_written(entry, compendium)):
            were = _("As written: {wording}", wording=f"{cells}.")
            brief = _followed_by(brief, were) if len(were) <= _LONGEST_BRIEF else brief
            said = _followed_by(said, _("What differs is in bold."), " ", were)
        link = Link(written.ref, compendium.book_of(written).title)
        said = _followed_by(said, *slotted(_("Read it as written: {book}"), book=link))
    with_its_rule = entry.parent and layers.is_added(compendium.rule_of(entry))
    mark = caveat("house rule", plain_line(why) or NO_REASON)
    yield replace(mark, inlines=said, brief=brief, reach="rule" if with_its_rule else "entry")


def _followed_by(reason: Inlines, *sentence: Inline) -> Inlines:
    return (*reason, " ", *sentence) if reason else sentence


def _nearest_reason(entry: Entry, compendium: Compendium) -> Inlines:
    """A sheet may show a clause without the rule whose change it follows, or a rule without its parts."""
    near = entry.parts if isinstance(entry, Rule) else (compendium.rule_of(entry),)
    return next(filter(None, map(compendium.layers.why, near)), ())


def _said_as_written(ours: OddsFigures, written: OddsFigures) -> str:
    """Nothing, if that is what it says now."""
    if ours.language != written.language:
        return ours.said_as_written
    return written.sentence if written.sentence != ours.sentence else ""


def overruled(entry: Entry, compendium: Compendium) -> Iterator[Caveat]:
    """That a rule or a book links to it under `replaces`, `amends` or `drops`."""
    for verb, by in compendium.layers.changers_of(entry):
        name: Inline = compendium.link_to(by.ref, entry) if isinstance(by, Rule) else by.title
        label, sentence = map(_, _OVERRULED[verb])
        said = tuple(slotted(sentence, link=name))
        yield Caveat(
            key="overruled", style="warning", label=label, inlines=said, icon="changes", tone="overruled"
        )


def changed_in_layers(entry: Entry, compendium: Compendium, figures: Figures) -> Iterator[NoteSection]:
    """Only where there is room, since the entry stands as it is for those who play its own book."""
    layers = compendium.layers
    for copy in layers.copies(entry):
        book = compendium.book_of(copy)
        edited, below = copy.origin and copy.origin.changed_at, layers.lineage(copy)[1]
        anew = edited or not is_house_rule(below, compendium, figures)
        if anew and not book.is_translation and is_house_rule(copy, compendium, figures):
            yield _note(_("Changed in"), (Link(copy.ref, book.title),))
    for book in layers.dropping(entry):
        yield replace(_note(_("Dropped in"), (book.title,)), leads_to=entry.ref._replace(book=book.id))


def _note(label: str, inlines: Inlines) -> NoteSection:
    return NoteSection(key="layers", level=Level.FULL, label=label, inlines=inlines, recorded={})


def as_guest(ruling: Description, home: Book) -> Description:
    """A ruling as it is shown on an entry that it is about."""
    link = Link(ruling.entry.ref, home.title)
    source = Caveat(
        key="from",
        style="source",
        label=home.title,
        inlines=tuple(slotted(_("Read it in its book: {book}"), book=link)),
        icon="ruling",
        tone="guest",
    )
    first, *others = (each for each in ruling.sections if each.key != "about")
    return replace(ruling, guest=True, sections=(replace(first, caveats=(*first.caveats, source)), *others))
