"""One book's changes, drops and new rules, applied to the book under it."""

from dataclasses import replace
from typing import Any, TypeVar

from rulebinder.hints import quoted
from rulebinder.model import Ref
from rulebinder.reader.layers.merging import (
    entries_in,
    entry_lists,
    extended,
    given,
    scalars_in,
    translated,
)
from rulebinder.reader.layers.untouched import is_untouched, overwritten, overwritten_keys
from rulebinder.reader.layers.values import check_new_values, check_typed_figures
from rulebinder.reader.nodes import BLANK, Problems, Scalar
from rulebinder.reader.schema.edits import Edit
from rulebinder.reader.schema.keys import (
    WrittenBook,
    WrittenChapter,
    WrittenClause,
    WrittenEntry,
    WrittenRule,
)
from rulebinder.reader.schema.loading import BookFiles
from rulebinder.reader.schema.shapes import Written, some_keys

_W = TypeVar("_W", bound=Written)


class Layer:
    def __init__(self, base: BookFiles, own: BookFiles, problems: Problems) -> None:
        assert base.written and own.written
        self._translation = bool(own.written.translates)
        if self._translation:
            chapters = {name: overwritten(chapter) for name, chapter in own.chapters.items()}
            own = replace(own, written=overwritten(own.written), chapters=chapters)
        self._base, self._own, self._problems = base, own, problems
        held = (entry for each in (base.written, *base.chapters.values()) for entry in entries_in(each))
        self._inherited = {str(entry.id): entry for entry in held}
        self._renamed = base.renamed | {
            old.id: entry_id
            for entry_id, entry in self._inherited.items()
            for old in (Ref.parse(each.lower(), base.id) for each in entry.formerly)
            if old.book == base.id and old.id not in self._inherited
        }
        self._edits: dict[str, Edit] = {}
        self._dropped: dict[str, Edit] = {}
        self._given: dict[str, WrittenEntry] = {}

    def whole(self) -> BookFiles:
        base, own = self._base, self._own
        assert base.written and own.written
        self._collect_edits()
        chapters = {name: self._changed(chapter) for name, chapter in base.chapters.items()}
        for name, chapter in own.chapters.items():
            self._check_new(chapter)
            chapters[name] = extended(chapters[name], chapter) if name in chapters else chapter
        chapters = {name: self._without_dropped(each) for name, each in self._placed(chapters).items()}
        self._check_new(own.written)
        book = self._without_dropped(self._over(self._changed(base.written), own.written))
        self._check_values(chapters)
        held = {entry.id for each in (book, *chapters.values()) for entry in entries_in(each)}
        return replace(
            own,
            written=book,
            chapters={name: each for name, each in chapters.items() if each.text or any(entries_in(each))},
            lost_ids=own.lost_ids | base.lost_ids,
            bases=(base, *base.bases),
            inherited=frozenset(self._inherited),
            edits=self._edits,
            given=self._given,
            groups=own.groups | base.groups | {name: group for name, group in own.groups.items() if group},
            dropped={name: edit for name, edit in base.dropped.items() if name not in held} | self._dropped,
            renamed=self._renamed,
        )

    def _collect_edits(self) -> None:
        for edit in (edit for chapter in self._own.chapters.values() for edit in chapter.edits):
            if (entry_id := self._find(edit.target, edit.verb)) is None:
                continue
            if self._translation and is_untouched(edit.why):
                edit = edit._replace(why=BLANK)
            if self._translation and edit.verb == "drop":
                hint = 'leave it as it is, or drop it in a book that "extends" this one'
                self._problems.add(edit.target, "a translation changes only words, so it cannot drop", hint)
            elif (first := self._edits.setdefault(entry_id, edit)) is not edit:
                cause = f"{quoted(entry_id)} already has a {first.verb}, at {first.target.place}"
                self._problems.add(edit.target, cause, "make the two into one")

    def _find(self, target: Scalar, key: str) -> str | None:
        """The id that an inherited entry has now."""
        base = self._base
        assert base.written
        ref = Ref.parse(target.lower(), base.id)
        entry_id = self._renamed.get(ref.id, ref.id)
        if entry_id in self._inherited and ref.book in (each.id for each in (base, *base.bases)):
            return entry_id
        if target and entry_id not in base.lost_ids:
            reason = base.dropped[entry_id].why if entry_id in base.dropped else None
            reason = base.written.withdrawn.get(Scalar(entry_id), reason)
            hint = f'remove this "{key}"' + (", or make it a new rule with an id" if key == "change" else "")
            if reason is None:
                cause = f"{base.id} has nothing with the id {quoted(target)}"
                hint = self._problems.did_you_mean(ref.id, self._inherited) or hint
            else:
                cause = f"{quoted(target)} has gone from {base.id}" + (
                    f": {quoted(reason)}" if reason else ""
                )
            self._problems.add(target, cause, hint)
        return None

    def _changed(self, written: _W) -> _W:
        """It, and every entry inside it, with this layer's changes."""
        parts = {
            name: list(map(self._changed, getattr(written, name))) for name in entry_lists(type(written))
        }
        if not isinstance(written, WrittenEntry):
            return written.model_copy(update=parts)
        written = written.model_copy(update=parts | self._on_inheriting(written))
        if (edit := self._edits.get(written.id)) is None or edit.verb != "change":
            return written
        keys = overwritten_keys(edit.keys) if self._translation else edit.keys
        over = self._given[written.id] = some_keys(type(written), keys, self._problems, self._translation)
        if over.id:
            self._problems.add(over.id, "a change keeps the id of what it changes", 'remove this "id"')
            return written
        if self._translation:
            return translated(written, over, edit.target, self._problems)
        if not given(over) and not edit.why:
            cause = f"this changes nothing in {quoted(written.id)}"
            self._problems.add(edit.target, cause, "give the keys that differ", warning=True)
        self._check_new(over)
        return extended(written, over)

    def _on_inheriting(self, entry: WrittenEntry) -> dict[str, Any]:
        """The keys that a layer cannot take as they stand."""
        # An id that came from another book forwards to the original alone.
        keys: dict[str, Any] = {
            "formerly": [old for old in map(self._bare, entry.formerly) if "/" not in old]
        }
        if isinstance(entry, WrittenRule | WrittenClause):
            keys["profile"] = {self._bare(table): cells for table, cells in entry.profile.items()}
        if isinstance(entry, WrittenRule) and self._outdates_card(entry):
            keys["card"] = None
        return keys

    def _bare(self, name: Scalar) -> Scalar:
        """An id as this layer would write it, where the base has written its own in full."""
        book, _, entry_id = name.partition("/")
        return name.part(entry_id) if entry_id and book.lower() == self._base.id else name

    def _outdates_card(self, rule: WrittenRule) -> bool:
        """Whether this layer changes words that the inherited card has put in short, or left out."""
        card, edit = rule.card, self._edits.get(rule.id)
        if not card or not (card.text or card.numbers or card.blocks or card.own_cards):
            return False
        keys = {key.lower() for key in edit.keys} if edit else set()
        if self._translation and (not card.text or "card" in keys):
            return False
        parts = (self._edits.get(part.id) for part in rule.parts)
        own_cards = list(map(self._bare, card.own_cards))
        return (
            bool(keys & {"summary", "text", "clauses", "tables"})
            or any(part.id in self._edits for part in (*rule.clauses, *rule.tables))
            or any(each and each.verb == "drop" and each.target in own_cards for each in parts)
        )

    def _check_new(self, own: Written) -> None:
        for entry in entries_in(own):
            if entry.id in self._inherited:
                hint = (
                    f'write "- change: {entry.id}" among the rules to change that one, or choose another id'
                )
                self._problems.add(entry.id, f"{self._base.id} already has the id {quoted(entry.id)}", hint)
            elif self._translation:
                cause = f"a translation changes only words, so it cannot add {quoted(entry.id)}"
                self._problems.add(entry.id, cause, 'add it in a book that "extends" this one')

    def _over(self, base: WrittenBook, own: WrittenBook) -> WrittenBook:
        """The base's credit is never lost, and its page limit was set for its own rules."""
        update: dict[str, object] = {key: getattr(own, key) for key in ("extends", "translates", "formerly")}
        update["withdrawn"] = base.withdrawn | own.withdrawn
        if own.credit and base.credit and not self._translation:
            update["credit"] = own.credit.part(f"{own.credit.strip()} {base.credit}")
        if base.sheet:
            sheet = base.sheet.model_copy(update={"sides": BLANK})
            update["sheet"] = extended(sheet, own.sheet) if own.sheet else sheet
        return extended(base, own).model_copy(update=update)

    def _placed(self, chapters: dict[str, WrittenChapter]) -> dict[str, WrittenChapter]:
        """With each rule moved to follow the rule that it comes `after`."""
        rules = [rule for chapter in chapters.values() for rule in chapter.rules]
        owners = {str(entry.id): str(rule.id) for rule in rules for entry in (rule, *entries_in(rule))}
        followers: dict[str, list[WrittenRule]] = {}
        for rule in (rule for rule in rules if rule.after):
            after = rule.after.lower() if rule.after.lower() in owners else self._find(rule.after, "after")
            if after and after not in owners:
                self._problems.add(rule.after, f"{quoted(rule.after)} is not a rule", "name a rule")
            elif after:
                followers.setdefault(owners[after], []).append(rule)
        moving = {id(rule) for each in followers.values() for rule in each}
        placed: dict[str, list[WrittenRule]] = {name: [] for name in chapters}
        for name, chapter in chapters.items():
            waiting = [rule for rule in reversed(chapter.rules) if id(rule) not in moving]
            while waiting:
                rule = waiting.pop()
                placed[name].append(rule.model_copy(update={"after": BLANK}) if rule.after else rule)
                waiting += reversed(followers.pop(rule.id, ()))
        for rule in (rule for each in followers.values() for rule in each):
            self._problems.add(rule.after, f"{quoted(rule.id)} would come after itself", 'remove one "after"')
            self._own.lost_ids.update(entry.id for entry in (rule, *entries_in(rule)))
        return {name: each.model_copy(update={"rules": placed[name]}) for name, each in chapters.items()}

    def _without_dropped(self, written: _W) -> _W:
        parts: dict[str, list[WrittenEntry]] = {name: [] for name in entry_lists(type(written))}
        for name, kept in parts.items():
            for entry in getattr(written, name):
                if (edit := self._edits.get(entry.id)) and edit.verb == "drop":
                    self._drop(entry, edit)
                else:
                    kept.append(self._without_dropped(entry))
        return written.model_copy(update=parts)

    def _drop(self, entry: WrittenEntry, edit: Edit) -> None:
        for each in (entry, *entries_in(entry)):
            if each.id in self._inherited:
                self._dropped[str(each.id)] = edit
            if (own := self._edits.get(each.id)) and own.verb == "change":
                cause = f"{quoted(each.id)} is dropped with {quoted(entry.id)}, so this changes nothing"
                self._problems.add(own.target, cause, "remove this change, or the drop", warning=True)

    def _check_values(self, chapters: dict[str, WrittenChapter]) -> None:
        typed = list(scalars_in([[edit.keys for edit in self._edits.values()], self._own.chapters]))
        for rule in (rule for chapter in chapters.values() for rule in chapter.rules):
            under = self._inherited.get(rule.id)
            if isinstance(under, WrittenRule) and under is not rule and not self._translation:
                check_new_values(under, rule, typed, self._problems)
                check_typed_figures(under, rule, self._problems)
