"""Rules and their parts."""

from dataclasses import replace
from typing import get_args

from rulebinder import model
from rulebinder.dice import is_name
from rulebinder.hints import quoted
from rulebinder.model import Ref, capitalised, slug
from rulebinder.reader.entries.as_shown import odds_as_shown, table_as_shown
from rulebinder.reader.entries.cards import as_worded, read_card
from rulebinder.reader.entries.dependencies import MAX_CHAIN, once
from rulebinder.reader.entries.identity import identity
from rulebinder.reader.entries.odds import read_odds
from rulebinder.reader.entries.tables import read_table
from rulebinder.reader.nodes import Scalar
from rulebinder.reader.schema.fields import read_date, read_word, read_yes_or_no
from rulebinder.reader.schema.keys import (
    WrittenChanges,
    WrittenCheck,
    WrittenChecklist,
    WrittenClause,
    WrittenRule,
    WrittenRuling,
)
from rulebinder.reader.text.scope import Scope


def read_rule(written: WrittenRule, book: Scope) -> model.Rule:
    scope = replace(book, rule=written)
    title = scope.title(written.title)
    _check_values(written, scope)
    values = {str(name): as_worded(name, written, scope) for name in written.values}
    tables = (table_as_shown(once(read_table, each, scope), each, scope) for each in written.tables)
    odds = (
        odds_as_shown(made, each, scope) for each in written.odds if (made := once(read_odds, each, scope))
    )
    return model.Rule(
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
        tables=tuple(tables),
        checklists=tuple(_checklist(checklist, scope) for checklist in written.checklists),
        odds=tuple(odds),
        rulings=tuple(read_ruling(ruling, scope) for ruling in written.rulings),
    )


def read_changes(written: WrittenChanges, scope: Scope) -> tuple[model.Change, ...]:
    return tuple(
        model.Change(verb, scope.line(line))
        for verb in get_args(model.Verb)
        for line in getattr(written, verb)
    )


def _check_values(written: WrittenRule, scope: Scope) -> None:
    for name, value in written.values.items():
        if not is_name(name):
            cause = f"{quoted(name)} cannot name a value: use a-z, 0-9 and _, and no keyword or die"
            better = slug(name).replace("-", "_")
            better = better if is_name(better) else f"the_{better}"
            scope.problems.add(name, cause, f'did you mean "{better}"?')
        elif not value:
            scope.problems.add(name, f"the value {quoted(name)} is empty", "give it a number or dice")
    numbers = written.card.numbers if written.card else {}
    labelled = (name for name in written.labels if name not in numbers)
    scope.problems.check_known(labelled, written.values, "there is no value {} to label", "remove it")


def _topic(title: Scalar) -> model.Topic:
    # A title with no Latin letters still needs an address of its own.
    lossless = all(slug(letter) for letter in title if letter.isalnum()) and slug(title)
    return model.Topic(lossless or title.casefold().encode().hex()[:100], capitalised(title))


def _clause(written: WrittenClause, rule_title: str, scope: Scope) -> model.Clause:
    if written.id and not (written.text or written.profile):
        scope.problems.add(written.id, 'a clause needs "text"', 'add "text: …"')
    return model.Clause(
        **identity(written, scope),
        title=scope.title(written.title) or rule_title,
        titled=bool(written.title),
        text=scope.text(written.text),
        base_game=scope.line(written.base_game) or None,
    )


def read_ruling(written: WrittenRuling, scope: Scope) -> model.Ruling:
    catalogue, book = scope.catalogue, scope.book
    superseded = (catalogue.find_kind(old, book, WrittenRuling) for old in written.supersedes)
    supersedes = tuple(found[0] for found in superseded if found)
    if supersedes and _leads_back(Ref(scope.book, written.id), supersedes, scope):
        cause = "a ruling cannot supersede itself, or one that supersedes it"
        scope.problems.add(written.supersedes[0], cause, "name the earlier ruling only")
    subjects = (catalogue.find(catalogue.present(each, book), book) for each in written.about)
    confidence = read_word(written.confidence, "confidence", get_args(model.Confidence), scope.problems)
    return model.Ruling(
        **identity(written, scope),
        title=scope.title(written.question),
        text=scope.text(written.answer),
        confidence=confidence or "open",
        reasoning=scope.text(written.reasoning),
        by=scope.title(written.by) or None,
        date=read_date(written.date, scope.problems),
        supersedes=supersedes,
        about=tuple(dict.fromkeys(filter(None, subjects))),
        readings=tuple(
            model.Reading(str(word), scope.title(title) or str(word))
            for word, title in written.readings.items()
        ),
    )


def _leads_back(ruling: Ref, superseded: tuple[Ref, ...], scope: Scope) -> bool:
    """Whether `ruling` is among those superseded, those that they supersede, and so on for a long way."""
    earlier = set(superseded)
    for _ in range(MAX_CHAIN):
        if ruling in earlier:
            return True
        earlier = {
            scope.catalogue.ref(old, ref.book)
            for ref in earlier
            if (listing := scope.catalogue.get(ref)) and isinstance(listing.written, WrittenRuling)
            for old in listing.written.supersedes
        }
    return False


def _checklist(written: WrittenChecklist, scope: Scope) -> model.Checklist:
    return model.Checklist(
        **identity(written, scope),
        title=scope.title(written.title),
        text=scope.text(written.text),
        checks=tuple(_check(check, scope) for check in written.checks),
    )


def _check(written: WrittenCheck, scope: Scope) -> model.Check:
    assert scope.rule
    see = scope.catalogue.find(written.see, scope.book) if written.see else None
    return model.Check(
        question=scope.line(written.ask),
        needs=read_yes_or_no(written.needs, "needs", scope.problems),
        see=see or Ref(scope.book, str(scope.rule.id)),
    )
