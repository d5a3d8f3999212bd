"""A compendium's editions, and how they lead to the compendium as it stands."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from rulebinder.editions import files
from rulebinder.editions.comparison import Comparison
from rulebinder.editions.duplicate_ids import rival_claims
from rulebinder.editions.hidden_changes import hidden_changes
from rulebinder.editions.lineage import Fate, Lineage
from rulebinder.editions.names import EditionError, check_name, find_name
from rulebinder.editions.outrun_translations import outrun_translations
from rulebinder.editions.records import Edition, Record, Snapshot
from rulebinder.editions.revisions import comparable
from rulebinder.editions.snapshot import record_of, register_of, take_snapshot
from rulebinder.editions.vanished_ids import Vanished, reused_ids
from rulebinder.model import ContentError, Entry, Place, Problem, Ref, grouped
from rulebinder.presentation import Presenter


class History:
    """Reads a compendium's editions. Nothing is compared until asked.

    Raises ContentError for one that cannot be read, and for an id that has vanished or leads two ways.
    """

    def __init__(self, folder: Path, presenter: Presenter) -> None:
        compendium = self._compendium = presenter.compendium
        editions, warnings = files.read_editions(folder)
        self.presenter, self.editions = presenter, editions
        self.names = tuple(edition.name for edition in editions)
        register = register_of(compendium)
        self._lineage = Lineage([*(edition.register for edition in editions), register])
        self.warnings = (*warnings, *reused_ids(compendium, editions, self._lineage))
        if editions:
            last, fates = editions[-1], self._lineage.fates[len(editions) - 1]
            self.warnings += self._left_behind(last, fates, f"since edition {last.name}")
        vanished = Vanished(self.presenter, register, editions, self._lineage)
        if problems := [*rival_claims(compendium), *vanished.problems()]:
            raise ContentError([*self.warnings, *problems])

    @cached_property
    def former_ids(self) -> Mapping[Ref, Fate]:
        """Where each id leads that is no longer an entry's, in the order of the ids."""
        addresses = self._lineage.addresses
        return {ref: addresses[ref] for ref in sorted(addresses.keys() - self._compendium.entries.keys())}

    @cached_property
    def former_ids_by_book(self) -> Mapping[str, Mapping[str, Fate]]:
        """The same, for every book that there is or was."""
        former = grouped((ref.book, (ref.id, fate)) for ref, fate in self.former_ids.items())
        return {book: dict(former.get(book, ())) for book in (*self._compendium.books_by_id, *former)}

    @cached_property
    def now(self) -> Snapshot:
        return take_snapshot(self.presenter, self.editions[-1] if self.editions else None)

    def since(self, name: str) -> Comparison:
        """From an edition up to now. Raises EditionError if there is none of that name."""
        return self._up_to_now[self._index(name)]

    @cached_property
    def _up_to_now(self) -> Sequence[Comparison]:
        return [Comparison(each, self.now, self._lineage.fates[at]) for at, each in enumerate(self.editions)]

    def after_update(self, before: Snapshot) -> tuple[Comparison, tuple[Problem, ...]]:
        """From a snapshot that is no edition up to now, and the changes that layers hide."""
        comparison = Comparison(before, self.now)
        return comparison, self._left_behind(before, comparison.fates, "in this update")

    def _left_behind(self, before: Snapshot, fates: Mapping[Ref, Fate], when: str) -> tuple[Problem, ...]:
        """Warnings for the layers and translations that have not followed a change in their base."""
        earlier = {fate: before.records[ref] for ref, fate in fates.items()}

        def now(entry: Entry) -> Record:
            record = record_of(entry, self.presenter, before)
            return comparable(before, earlier.get(entry.ref, record), record)

        return (
            *hidden_changes(self._compendium, earlier, now, when),
            *outrun_translations(self._compendium, earlier, now, when),
        )

    def leading_to(self, name: str) -> Comparison | None:
        """From the edition before to this one; None for the first."""
        index = self._index(name)
        return Comparison(self.editions[index - 1], self.editions[index]) if index else None

    def held_in(self, name: str) -> Mapping[Ref, Ref]:
        """The entry of an edition that each id means, for every id, past or present, that means one."""
        index = self._index(name)
        fates = self._lineage.fates[index]
        sources = {fate: ref for ref, fate in reversed(list(fates.items()))}
        sources |= {fate: ref for ref, fate in fates.items() if isinstance(fate, Ref) and fate.id == ref.id}
        by_fate = {ref: sources[fate] for ref, fate in self._lineage.addresses.items() if fate in sources}
        return by_fate | {ref: ref for ref in fates}

    def changed_since(self, name: str) -> tuple[Ref, ...]:
        """In reading order: entries that are new, reworded or have other odds, and rules that lost a part."""
        comparison = self.since(name)
        changed: set[Fate] = set()
        for each in comparison.differences:
            regrouped = each.before is not None and comparison.changed_rule(each.before)
            if each.after and (each.changes_the_rules or regrouped):
                changed.add(each.after.ref)
            if each.before and each.before.parent and (regrouped or not each.after):
                changed.add(comparison.fates[each.before.parent])
        return tuple(ref for ref in self._compendium.entries if ref in changed)

    def cards_changed_since(self, name: str) -> tuple[Ref, ...] | None:
        """The rules whose `card` differs, or has a block that does. None if the edition kept no cards."""
        comparison, changed = self.since(name), set(self.changed_since(name))
        if not comparison.before.keeps("card"):
            return None
        was = {fate: comparison.before.records[ref].card for ref, fate in comparison.fates.items()}
        return tuple(
            rule.ref
            for book in self._compendium.books
            for rule in book.rules
            if was.get(rule.ref) != self.now.records[rule.ref].card or changed.intersection(rule.card.blocks)
        )

    def withdrawn_since(self, name: str) -> tuple[str, ...]:
        """The titles of the rules that an edition held and that have no successor."""
        comparison = self.since(name)
        gone = (each.record for each in comparison.differences if not each.after)
        return tuple(comparison.before.title_of(record) for record in gone if record.kind == "rule")

    def _index(self, name: str) -> int:
        if found := find_name(name, self.names):
            return self.names.index(found)
        known = ", ".join(self.names)
        hint = f"the editions are {known}" if known else "record one with `rulebinder edition NAME`"
        raise EditionError(f'there is no edition "{name}"', hint)


def record_edition(folder: Path, name: str, history: History) -> Path:
    """Write the next edition's file. Raises EditionError for a name that is unfit or taken."""
    check_name(name)
    if taken := find_name(name, history.names):
        hint = "an edition never changes, because citations are pinned to it: choose another name"
        raise EditionError(f'there is already an edition "{taken}"', hint)
    path = files.path_of(folder, name)
    now = take_snapshot(history.presenter)
    number = history.editions[-1].number + 1 if history.editions else 1
    edition = Edition(
        name=name,
        number=number,
        place=Place(str(path)),
        register=now.register,
        books=now.books,
        records=now.records,
    )
    files.write_edition(edition, path)
    return path
