"""What changed between two snapshots. Entries are matched by lineage, and then compared by words and odds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rulebinder.editions.lineage import Fate, Lineage
from rulebinder.editions.odds_shifts import Shifts, shifts
from rulebinder.editions.records import Record, Snapshot
from rulebinder.editions.revisions import comparable, known_to
from rulebinder.editions.word_differences import MarkedSpan, MarkedWords, mark_keyed, mark_words
from rulebinder.model import Ref, grouped

Verdict = Literal["added", "merged", "renamed", "moved", "reworded", "odds", "withdrawn"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Difference:
    """How one entry changed. `before` is None if it was added, and `after` if it was withdrawn."""

    before: Record | None
    after: Record | None
    verdicts: tuple[Verdict, ...]
    reason: str | None = None

    @property
    def record(self) -> Record:
        """The later of the two."""
        record = self.after or self.before
        assert record
        return record

    @property
    def shifts(self) -> Shifts | None:
        """Made when asked for, since they are worded in the language of the page."""
        return shifts(self.before.odds, self.after.odds) if self.before and self.after else None

    @property
    def changes_the_rules(self) -> bool:
        """False if the entry only has a new id or place."""
        return not set(self.verdicts) <= {"renamed", "moved"}

    @property
    def title(self) -> tuple[MarkedSpan, ...]:
        """Word by word. Empty if it is the same."""
        if not (self.before and self.after) or self.before.title == self.after.title:
            return ()
        return mark_words(self.before.title or "", self.after.title or "")

    @property
    def words(self) -> MarkedWords:
        return mark_keyed(*(record.words if record else {} for record in (self.before, self.after)))


class Comparison:
    """`fates` says what each entry of `before` is in `after`. Give them if other editions lie between."""

    def __init__(self, before: Snapshot, after: Snapshot, fates: Mapping[Ref, Fate] | None = None) -> None:
        self.before, self.after = before, after
        self.fates = fates or Lineage([before.register, after.register]).fates[0]

    @cached_property
    def differences(self) -> tuple[Difference, ...]:
        """In the later reading order, and then whatever was withdrawn."""
        return (*self._surviving(), *self._withdrawn())

    @cached_property
    def renamed_books(self) -> Mapping[str, str]:
        """A book that has gone counts as renamed to the one that took most of its entries."""
        moves = ((ref.book, fate.book) for ref, fate in self._survivors.items())
        heirs = grouped((old, new) for old, new in moves if old not in self.after.books)
        likeliest = {old: max(dict.fromkeys(books), key=books.count) for old, books in heirs.items()}
        return {old: new for old, new in likeliest.items() if new not in self.before.books}

    @cached_property
    def changed_notices(self) -> Mapping[str, MarkedWords]:
        """By the later id of each book that is in both, and whose notices differ."""
        books = ((self.renamed_books.get(name, name), book) for name, book in self.before.books.items())
        return {
            name: marked
            for name, old in books
            if (new := self.after.books.get(name))
            and (marked := mark_keyed(known_to(self.after, old.words), known_to(self.before, new.words)))
        }

    def touching(self, old: Record) -> Sequence[Difference]:
        """The differences in an earlier entry, in its parts, and in the parts that it has gained."""
        fate = self.fates[old.ref]
        had = [self._by_old_ref.get(each.ref) for each in (old, *self.before.parts_of(old))]
        gained = self._new_parts.get(fate, ()) if isinstance(fate, Ref) else ()
        return [*filter(None, had), *gained]

    @cached_property
    def _survivors(self) -> Mapping[Ref, Ref]:
        return {ref: fate for ref, fate in self.fates.items() if isinstance(fate, Ref)}

    @cached_property
    def _by_old_ref(self) -> Mapping[Ref, Difference]:
        return {each.before.ref: each for each in self.differences if each.before}

    @cached_property
    def _new_parts(self) -> Mapping[Ref | None, list[Difference]]:
        arrivals = (each for each in self.differences if not each.before or self.changed_rule(each.before))
        return grouped((each.record.parent, each) for each in arrivals)

    def changed_rule(self, old: Record) -> bool:
        """Whether an entry that survives has joined or left a rule."""
        fate = self.fates[old.ref]
        parent = self.fates[old.parent] if old.parent else None
        return isinstance(fate, Ref) and self.after.records[fate].parent != parent

    def _surviving(self) -> Iterator[Difference]:
        sources = grouped((fate, self.before.records[ref]) for ref, fate in self._survivors.items())
        for ref, new in self.after.records.items():
            if ref not in sources:
                yield Difference(before=None, after=new, verdicts=("added",))
                continue
            heir, *merged = sorted(sources[ref], key=lambda old: (old.ref != ref, old.ref.id != ref.id))
            if difference := self._compare(heir, new):
                yield difference
            yield from (Difference(before=old, after=new, verdicts=("merged",)) for old in merged)

    def _compare(self, old: Record, new: Record) -> Difference | None:
        new = comparable(self.before, old, new, self.after.parts_of(new))
        old = comparable(self.after, new, old, self.before.parts_of(old))
        found: dict[Verdict, bool] = {
            "renamed": old.ref.id != new.ref.id,
            "moved": self._moved(old, new),
            "reworded": (old.title, old.words) != (new.title, new.words),
            "odds": shifts(old.odds, new.odds) is not None,
        }
        verdicts = tuple(verdict for verdict, holds in found.items() if holds)
        return Difference(before=old, after=new, verdicts=verdicts) if verdicts else None

    def _moved(self, old: Record, new: Record) -> bool:
        """A part does not move when its rule does, nor a rule when its chapter or book is only renamed."""
        if old.parent or new.parent:
            return self.changed_rule(old)
        if self.renamed_books.get(old.ref.book, old.ref.book) != new.ref.book:
            return True
        return old.chapter != new.chapter and self.before.chapter_of(old) != self.after.chapter_of(new)

    def _withdrawn(self) -> Iterator[Difference]:
        for ref, fate in self.fates.items():
            if not isinstance(fate, Ref):
                old = self.before.records[ref]
                yield Difference(before=old, after=None, verdicts=("withdrawn",), reason=fate.reason)
