"""The caveats that more than one kind of entry may have."""

from rulebinder.messages import _
from rulebinder.model import Book, Clause, Compendium, Entry, Rule, Styled, plain_line
from rulebinder.presentation.sections import Caveat


def book_notice(book: Book) -> tuple[Caveat, ...]:
    """Where there is no room for it all, any bold words that it opens with stand for it."""
    if not book.notice:
        return ()
    label = plain_line(book.notice[:1]).rstrip(".:!") if isinstance(book.notice[0], Styled) else ""
    return (Caveat(key="notice", style="warning", label=label, inlines=book.notice, reach="book"),)


def base_game(entry: Entry, compendium: Compendium) -> tuple[Caveat, ...]:
    """The mark of a fact from the base game: the entry's own, or else its rule's."""
    for holder in (entry, compendium.rule_of(entry)):
        if isinstance(holder, Rule | Clause) and holder.base_game is not None:
            mark = Caveat(
                key="base game",
                style="source",
                label=_("Base game"),
                inlines=holder.base_game,
                icon="base-game",
                tone="base-game",
                reach="entry" if holder is entry else "rule",
                recorded=(plain_line(holder.base_game),) if holder is entry else (),
            )
            return (mark,)
    return ()
