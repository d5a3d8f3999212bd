"""Find what `rulebinder odds` was asked about, and answer it."""

import json
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path

from rulebinder.cli.names import find_entry
from rulebinder.cli.odds_text import report_text
from rulebinder.cli.shared import Failure, find_content
from rulebinder.dice import DiceError, Outcome, evaluate
from rulebinder.hints import did_you_mean
from rulebinder.messages import in_language
from rulebinder.model import Compendium, Entry, Odds, Option, Ref, Rule, Table, point_at
from rulebinder.odds import (
    Answers,
    distribution_of,
    expression_report,
    fraction_text,
    odds_report,
    roll_report,
    roll_results,
)
from rulebinder.spelling import fold, whole_number


def of_expression(expression: str, settings: Sequence[str], as_json: bool) -> str:
    if settings:
        raise Failure("an expression has no inputs to set", "--set is for a mechanic, named as BOOK/ID")
    try:
        distribution = evaluate(expression)
    except DiceError as error:
        hint = filter(None, (point_at(expression, error.column or 0), error.hint))
        raise Failure(error.cause, "\n".join(hint)) from None
    if as_json:
        return _json(distribution.items(), distribution.mean)
    return report_text(expression_report(expression, distribution))


def of_entry(written: str, content: Path | None, settings: Sequence[str], as_json: bool) -> str:
    """A rule stands for all its odds and roll tables."""
    from rulebinder.reader import read_compendium

    compendium, _ = read_compendium(find_content(content))
    entries = _rollable(compendium, _find(compendium, Ref.parse(written)))
    if len(entries) > 1 and (as_json or settings):
        raise Failure(f"{written} has more than one roll", f"name one of {_refs(entries)}")
    with in_language(compendium.language_of(entries[0].ref.book)):
        return "\n\n".join(_answer(entry, settings, as_json) for entry in entries)


def _find(compendium: Compendium, ref: Ref) -> Entry:
    try:
        return find_entry(compendium, ref)
    except Failure:
        if not (ref.book.isdigit() or ref.id.isdigit()):
            raise
        raise Failure(
            f"there is no {ref}", f'to divide, write "{ref.book} / {ref.id} rounded down"'
        ) from None


def _is_rollable(entry: Entry) -> bool:
    return isinstance(entry, Odds) or (isinstance(entry, Table) and entry.roll is not None)


def _rollable(compendium: Compendium, entry: Entry) -> Sequence[Entry]:
    if _is_rollable(entry):
        return [entry]
    rule = compendium.rule_of(entry)
    beside = list(filter(_is_rollable, rule.parts)) if isinstance(rule, Rule) else []
    if beside and rule is entry:
        return beside
    raise Failure(f"{entry.ref} is a {entry.kind} with no odds", f"try {_refs(beside)}" if beside else None)


def _refs(entries: Iterable[Entry]) -> str:
    return ", ".join(str(entry.ref) for entry in entries)


def _answer(entry: Entry, settings: Sequence[str], as_json: bool) -> str:
    if isinstance(entry, Table) and entry.roll:
        modifier = _modifier(entry, settings)
        if as_json:
            return _json(roll_results(entry, entry.roll, modifier).items(), None)
        return report_text(roll_report(entry, entry.roll, modifier))
    assert isinstance(entry, Odds)
    given = _given(entry, settings)
    if not as_json:
        return report_text(odds_report(entry, given))
    _need_every_input(entry, given)
    distribution = distribution_of(entry, given)
    return _json(distribution.items(), distribution.mean)


def _modifier(table: Table, settings: Sequence[str]) -> int:
    modifier: int | None = 0
    for name, _equals, value in (each.partition("=") for each in settings):
        if name.strip() != "modifier" or (modifier := whole_number(value)) is None:
            hint = "it takes only a modifier, as in --set modifier=1"
            raise Failure(f"{table.ref} is a roll table, which has no inputs to set", hint)
    return modifier or 0


def _given(odds: Odds, settings: Sequence[str]) -> dict[str, Option]:
    """An input that is set twice takes the later value."""
    inputs = {each.name: each for each in odds.mechanic.inputs}
    given = {}
    for setting in settings:
        written, equals, value = setting.partition("=")
        if not equals:
            raise Failure(f'--set needs NAME=VALUE, not "{setting}"', _takes(odds))
        if (name := fold(written)) not in inputs:
            raise Failure(f'{odds.ref} has no input "{written}"', did_you_mean(name, inputs) or _takes(odds))
        try:
            given[name] = inputs[name].read(value)
        except DiceError as error:
            raise Failure(error.cause, error.hint) from None
    nearest = dict(zip(inputs, Answers(odds).nearest(given), strict=True))
    for each in (each for each in odds.inputs if each.linked_from):
        if given.get(each.name, nearest[each.name]) != nearest[each.name]:
            leader = nearest[each.linked_from or ""]
            cause = f'the {each.linked_from} "{leader}" has no {each.name} "{given[each.name]}"'
            raise Failure(cause, f"it has {', '.join(map(str, each.offered[leader]))}")
        if nearest[each.name] != each.start:
            given[each.name] = nearest[each.name]
    return given


def _takes(odds: Odds) -> str:
    return f"it takes {', '.join(each.name for each in odds.inputs) or 'no inputs'}"


def _need_every_input(odds: Odds, given: Mapping[str, Option]) -> None:
    if missing := [each for each in odds.mechanic.inputs if each.default is None and each.name not in given]:
        raise Failure(
            f"--json needs a value for {', '.join(each.name for each in missing)}",
            "for example: " + " ".join(f"--set {each.name}={each.options[0]}" for each in missing),
        )


def _json(chances: Iterable[tuple[Outcome, Fraction]], mean: Fraction | None) -> str:
    outcomes = [{"value": value, "probability": fraction_text(chance)} for value, chance in chances]
    return json.dumps({"outcomes": outcomes, "mean": None if mean is None else fraction_text(mean)})
