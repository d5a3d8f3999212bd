"""Tables and odds with the words that readers see. Other tables and mechanics have used them as written."""

from collections.abc import Mapping
from dataclasses import replace

from rulebinder.dice import UNFINISHED, MechanicErrors, Outcome
from rulebinder.hints import quoted
from rulebinder.messages import N_, _, in_language
from rulebinder.model import Example, Odds, Table
from rulebinder.reader.schema.keys import WrittenOdds, WrittenTable
from rulebinder.reader.text.scope import Scope
from rulebinder.spelling import fold

RESULT, VALUE = N_("Result"), N_("Value")


def table_as_shown(table: Table, written: WrittenTable, scope: Scope) -> Table:
    roll = table.roll and replace(table.roll, dice=scope.shown_dice(table.roll.dice))
    if written.columns:
        first, *others = table.columns or ("",)
        return replace(table, roll=roll, columns=(scope.shown_dice(first), *others))
    with in_language(scope.language):
        columns = (_(each) if each in (RESULT, VALUE) else scope.shown_dice(each) for each in table.columns)
        return replace(table, roll=roll, columns=tuple(columns), default_columns=table.columns)


def odds_as_shown(odds: Odds, written: WrittenOdds, scope: Scope) -> Odds:
    """In a translation, `labels` also renames the words that a mechanic gives."""
    if "result" not in written.labels:
        with in_language(scope.language):
            odds = replace(odds, labels={**odds.labels, "result": _(RESULT)})
    mechanics = [odds.mechanic, *filter(None, [odds.base_game])]
    given = {fold(name): scope.title(label) for name, label in written.labels.items()}
    words = {word: given.get(fold(word), word) for each in mechanics for word in each.labels}
    if not scope.is_translated or all(old == new for old, new in words.items()):
        return odds
    if len({UNFINISHED, *map(fold, words.values())}) <= len(set(map(fold, words))):
        cause = f"two of the results of {quoted(odds.ref.id)} now have the same label"
        scope.problems.add(list(written.labels.values())[-1], cause, "give each its own")
        return odds
    try:
        renamed = odds.with_results_called(words)
    except MechanicErrors as errors:
        cause = f"the results of {quoted(odds.ref.id)} cannot have these labels: {errors.errors[0].cause}"
        scope.problems.add(list(written.labels.values())[-1], cause)
        return odds
    return replace(renamed, examples=tuple(_renamed_in(example, words) for example in odds.examples))


def _renamed_in(example: Example, words: Mapping[str, str]) -> Example:
    def renamed(value: Outcome) -> Outcome:
        return words.get(value, value) if isinstance(value, str) else value

    *steps, last = example.replay.steps
    before = last.working.removesuffix(str(last.value))
    working = f"{before}{renamed(last.value)}" if before != last.working else last.working
    steps.append(replace(last, value=renamed(last.value), working=working))
    return replace(example, replay=replace(example.replay, steps=tuple(steps), outcome=renamed(last.value)))
