"""Arrange a comparison for reading: by book, then by rule."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rulebinder.editions import Comparison, Difference, Record
from rulebinder.model import Ref


@dataclass(slots=True)
class RuleChanges:
    """A rule or a term, with the differences in it and in its parts."""

    record: Record
    title: str
    own: list[Difference] = field(default_factory=list)
    parts: list[Difference] = field(default_factory=list)


@dataclass(slots=True)
class BookChanges:
    id: str
    title: str
    formerly: list[str]
    rules: dict[tuple[Ref, bool], RuleChanges] = field(default_factory=dict)
    """By id, and whether it survives: a withdrawn rule's id may since have been given to another."""


def by_book(comparison: Comparison) -> list[BookChanges]:
    """The books in which anything changed, if only their name or their notices."""
    renamed = comparison.renamed_books
    before, after = comparison.before.books, comparison.after.books
    gone = {name: book for name, book in before.items() if name not in after}
    books = {
        name: BookChanges(name, book.title, [old for old, new in renamed.items() if new == name])
        for name, book in {**after, **gone}.items()
    }
    for difference in _told(comparison):
        rule, survives = _rule_of(difference, comparison)
        snapshot = comparison.after if survives else comparison.before
        rules = books[renamed.get(rule.ref.book, rule.ref.book)].rules
        changes = rules.setdefault((rule.ref, survives), RuleChanges(rule, snapshot.title_of(rule)))
        (changes.parts if difference.record.parent else changes.own).append(difference)
    return [
        book
        for book in books.values()
        if book.rules or book.formerly or book.id in comparison.changed_notices
    ]


def tally(comparison: Comparison) -> Mapping[str, int]:
    """How many entries have each verdict."""
    return Counter(verdict for difference in _told(comparison) for verdict in difference.verdicts)


def _told(comparison: Comparison) -> Iterator[Difference]:
    """All differences, but for the parts that simply came or went with their rule."""
    added = {each.record.ref for each in comparison.differences if not each.before}
    withdrawn = {each.record.ref for each in comparison.differences if not each.after}
    for each in comparison.differences:
        along_with = added if not each.before else withdrawn if not each.after else ()
        if each.record.parent not in along_with:
            yield each


def _rule_of(difference: Difference, comparison: Comparison) -> tuple[Record, bool]:
    ref = difference.record.parent or difference.record.ref
    fate = ref if difference.after else comparison.fates[ref]
    if isinstance(fate, Ref):
        heir = comparison.after.records[fate]
        return comparison.after.records[heir.parent or heir.ref], True
    return comparison.before.records[ref], False
