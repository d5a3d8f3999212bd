"""Rules and their parts."""

from collections.abc import Callable
from typing import TypeVar, get_args

from rulebinder.dice import is_name
from rulebinder.hints import quoted
from rulebinder.model import (
    Change,
    Check,
    Checklist,
    Clause,
    Confidence,
    Odds,
    Reading,
    Ref,
    Rule,
    Ruling,
    Table,
    Topic,
    Verb,
    capitalised,
    slug,
)
from rulebinder.reader.entries.as_shown import odds_as_shown, table_as_shown
from rulebinder.reader.entries.cards import as_worded, read_card
from rulebinder.reader.entries.identity import identity
from rulebinder.reader.entries.odds import OddsReader
from rulebinder.reader.entries.tables import read_table
from rulebinder.reader.nodes import Scalar
from rulebinder.reader.schema.fields import read_date, read_word, read_yes_or_no
from rulebinder.reader.schema.keys import (
    WrittenChanges,
    WrittenCheck,
    WrittenChecklist,
    WrittenClause,
    WrittenEntry,
    WrittenOdds,
    WrittenRule,
    WrittenRuling,
    WrittenTable,
)
from rulebinder.reader.text.scope import Context, Scope

MAX_CHAIN = 20

_Made = TypeVar("_Made")
_Written = TypeVar("_Written", bound=WrittenEntry)


class RuleReader:
    """Tables and odds may rest on others in any book, so each is made once, when it is first needed."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._tables: dict[tuple[str, int], Table | None] = {}
        self._odds: dict[tuple[str, int], Odds | None] = {}
        self._chain: list[WrittenEntry] = []

    def read(self, written: WrittenRule, book: str) -> Rule:
        scope = Scope(self._context, book, written)
        title = scope.title(written.title)
        _check_values(written, scope)
        values = {str(name): as_worded(name, written, scope) for name in written.values}
        return Rule(
            **identity(written, scope),
            title=title,
            summary=scope.line(written.summary),
            text=scope.text(written.text),
            values=tuple(values.items()),
            card=read_card(written, values, scope),
            topics=tuple(dict.fromkeys(map(_topic, written.topics))),
            changes=read_changes(written, scope),
            base_game=scope.line(written.base_game) or None,
            clauses=tuple(_clause(clause, title, scope) for clause in written.clauses),
            tables=tuple(
                table_as_shown(table, each, scope)
                for each in written.tables
                if (table := self._table(each, scope))
            ),
            checklists=tuple(_checklist(checklist, scope) for checklist in written.checklists),
            odds=tuple(
                odds_as_shown(odds, each, scope)
                for each in written.odds
                if (odds := self._one_odds(each, scope))
            ),
            rulings=tuple(read_ruling(ruling, scope) for ruling in written.rulings),
        )

    def _table(self, written: WrittenTable, scope: Scope) -> Table | None:
        return self._once(self._tables, scope, written, lambda: read_table(written, scope, self._table_at))

    def _one_odds(self, written: WrittenOdds, scope: Scope) -> Odds | None:
        return self._once(
            self._odds, scope, written, OddsReader(written, scope, self._table_at, self._odds_at).read
        )

    def _table_at(self, ref: Ref, asked_at: Scalar) -> Table | None:
        written = self._follow(ref, asked_at, WrittenTable)
        table = self._table(written, Scope(self._context).of(ref)) if written else None
        return table if table and table.rows else None

    def _odds_at(self, ref: Ref, asked_at: Scalar) -> Odds | None:
        written = self._follow(ref, asked_at, WrittenOdds)
        return self._one_odds(written, Scope(self._context).of(ref)) if written else None

    def _once(
        self,
        made: dict[tuple[str, int], _Made],
        scope: Scope,
        written: WrittenEntry,
        make: Callable[[], _Made],
    ) -> _Made:
        if (key := (scope.book, id(written))) not in made:
            self._chain.append(written)
            made[key] = make()
            self._chain.pop()
        return made[key]

    def _follow(self, ref: Ref, asked_at: Scalar, kind: type[_Written]) -> _Written | None:
        listing = self._context.catalogue.get(ref)
        assert listing and isinstance(listing.written, kind)
        chain = " → ".join([*(each.id for each in self._chain), ref.id])
        if any(each is listing.written for each in self._chain):
            self._context.problems.add(asked_at, f"{quoted(ref.id)} depends on itself", chain)
        elif len(self._chain) >= MAX_CHAIN:
            self._context.problems.add(asked_at, f"more than {MAX_CHAIN} entries rest on one another", chain)
        else:
            return listing.written
        return None


def read_changes(written: WrittenChanges, scope: Scope) -> tuple[Change, ...]:
    return tuple(Change(verb, scope.line(line)) for verb in get_args(Verb) for line in getattr(written, verb))


def _check_values(written: WrittenRule, scope: Scope) -> None:
    for name, value in written.values.items():
        if not is_name(name):
            cause = f"{quoted(name)} cannot name a value: use a-z, 0-9 and _, and no keyword or die"
            better = slug(name).replace("-", "_")
            better = better if is_name(better) else f"the_{better}"
            scope.problems.add(name, cause, f'did you mean "{better}"?')
        elif not value:
            scope.problems.add(name, f"the value {quoted(name)} is empty", "give it a number or dice")
    for name in written.labels.keys() - {*written.values, *(written.card.numbers if written.card else ())}:
        hint = scope.problems.did_you_mean(name, written.values) or "remove it"
        scope.problems.add(name, f"there is no value {quoted(name)} to label", hint)


def _topic(title: Scalar) -> Topic:
    # A title with no Latin letters still needs an address of its own.
    lossless = all(slug(letter) for letter in title if letter.isalnum()) and slug(title)
    return Topic(lossless or title.casefold().encode().hex()[:100], capitalised(title))


def _clause(written: WrittenClause, rule_title: str, scope: Scope) -> Clause:
    if written.id and not (written.text or written.profile):
        scope.problems.add(written.id, 'a clause needs "text"', 'add "text: …"')
    return Clause(
        **identity(written, scope),
        title=scope.title(written.title) or rule_title,
        titled=bool(written.title),
        text=scope.text(written.text),
        base_game=scope.line(written.base_game) or None,
    )


def read_ruling(written: WrittenRuling, scope: Scope) -> Ruling:
    superseded = (scope.catalogue.find_kind(old, scope.book, WrittenRuling) for old in written.supersedes)
    supersedes = tuple(found[0] for found in superseded if found)
    if supersedes and _leads_back(Ref(scope.book, written.id), supersedes, scope):
        cause = "a ruling cannot supersede itself, or one that supersedes it"
        scope.problems.add(written.supersedes[0], cause, "name the earlier ruling only")
    confidence = read_word(written.confidence, "confidence", get_args(Confidence), scope.problems)
    return Ruling(
        **identity(written, scope),
        title=scope.title(written.question),
        text=scope.text(written.answer),
        confidence=confidence or "open",
        reasoning=scope.text(written.reasoning),
        by=scope.title(written.by) or None,
        date=read_date(written.date, scope.problems),
        supersedes=supersedes,
        about=tuple(dict.fromkeys(filter(None, (_subject(each, scope) for each in written.about)))),
        readings=tuple(
            Reading(str(word), scope.title(title) or str(word)) for word, title in written.readings.items()
        ),
    )


def _subject(written: Scalar, scope: Scope) -> Ref | None:
    return scope.catalogue.find(scope.catalogue.present(written, scope.book), scope.book, [written.place])


def _leads_back(ruling: Ref, superseded: tuple[Ref, ...], scope: Scope) -> bool:
    """Whether `ruling` is among those superseded, those that they supersede, and so on for a long way."""
    earlier = set(superseded)
    for _ in range(MAX_CHAIN):
        if ruling in earlier:
            return True
        earlier = {
            Ref.parse(old.lower(), ref.book)
            for ref in earlier
            if (listing := scope.catalogue.get(ref)) and isinstance(listing.written, WrittenRuling)
            for old in listing.written.supersedes
        }
    return False


def _checklist(written: WrittenChecklist, scope: Scope) -> Checklist:
    return Checklist(
        **identity(written, scope),
        title=scope.title(written.title),
        text=scope.text(written.text),
        checks=tuple(_check(check, scope) for check in written.checks),
    )


def _check(written: WrittenCheck, scope: Scope) -> Check:
    assert scope.rule
    see = scope.catalogue.find(written.see, scope.book, [written.see.place]) if written.see else None
    return Check(
        question=scope.line(written.ask),
        needs=read_yes_or_no(written.needs, "needs", scope.problems),
        see=see or Ref(scope.book, str(scope.rule.id)),
    )
