"""Record the exact chances of a mechanic or a roll table."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import combinations

from rulebinder.editions.records import Chances, Given, RecordedInput, RecordedOdds
from rulebinder.model import Table, plain_line
from rulebinder.odds import (
    Answers,
    OddsFigures,
    RollFigures,
    count_cases,
    every_option,
    fraction_text,
    option_text,
    record_mechanic,
    within_reach,
)

_FEW_CASES = 120
_MOST_CHANCES = 1500
_MOST_AMONG_MANY = 15_000
"""Enough for every unit of a large game to be recorded as attacker and as defender."""


def record_odds(figures: OddsFigures, earlier: RecordedOdds | None = None) -> RecordedOdds:
    """`earlier` lends its figures if the mechanic is the same."""
    odds = figures.odds
    if odds.result_labels:  # To translate a result is not to move its chance to another.
        odds = odds.with_results_called({new: old for old, new in odds.result_labels.items()})
    fingerprint = odds.mechanic.fingerprint[:20]
    inputs = tuple(
        RecordedInput(
            each.name,
            each.label,
            each.start,
            {
                str(option): text
                for option in each.options
                if (text := option_text(each, option)) != str(option)
            },
        )
        for each in odds.inputs
    )
    if earlier and (earlier.fingerprint, earlier.inputs) == (fingerprint, inputs):
        return earlier
    answers = Answers(odds, None if figures.odds.result_labels else figures.answers)
    live = bool(figures.calculator and figures.calculator.plan)
    cases = dict(_within_budget(answers, live))
    return RecordedOdds(
        kind=odds.mechanic.kind,
        inputs=inputs,
        cases=cases,
        digest=_digest(answers) if len(cases) < count_cases(odds.inputs) else None,
        fingerprint=fingerprint,
        mechanic=record_mechanic(odds) if live else None,
    )


def record_roll(table: Table, figures: RollFigures) -> RecordedOdds:
    """By what each row gives, since its scores are the very thing that may change."""
    totals: dict[str, Fraction] = defaultdict(Fraction)
    for row in table.rows:
        if chance := figures.chances[row.id].exact:
            totals[", ".join(filter(None, (plain_line(cell.inlines) for cell in row.cells)))] += chance
    return RecordedOdds(kind="roll", cases={(): {key: fraction_text(each) for key, each in totals.items()}})


def _within_budget(answers: Answers, live: bool) -> Iterator[tuple[Given, Chances]]:
    """The static table's cases; then all others if they are few, or else the inputs alone and in pairs."""
    inputs = answers.odds.inputs
    few = count_cases(inputs) <= _FEW_CASES
    sweeps = [answers.axes, *([inputs] if few else [*combinations(inputs, 1), *combinations(inputs, 2)])]
    spent, most = 0, _MOST_AMONG_MANY if answers.are_many else _MOST_CHANCES
    if answers.are_many:
        cases = [*answers.along(answers.axes, answers.start), *every_option(answers)]
    else:
        cases = [case for axes in sweeps for case in answers.along(axes, answers.start)]
    for case in dict.fromkeys(within_reach(answers, cases) if live else cases):
        if spent < most or case == answers.start:
            (answer,) = answers.ours([case])
            spent += len(answer.weights)
            yield case, recorded_chances(answer.chances.items())


def recorded_chances(chances: Iterable[tuple[bool | int | str, Fraction]]) -> Chances:
    return {_outcome(outcome): fraction_text(chance) for outcome, chance in chances}


def _outcome(outcome: bool | int | str) -> str:
    if isinstance(outcome, bool):
        return "yes" if outcome else "no"
    return fraction_text(outcome) if isinstance(outcome, int) else outcome


def _digest(answers: Answers) -> str | None:
    """Part of the file's format. It does not depend on the order of inputs, options or outcomes.

    Where the cases are too many, it is of each option alone, and each linked pair. None if they are too
    much work.
    """
    inputs = sorted(answers.odds.inputs, key=lambda each: each.name)
    places = [answers.odds.inputs.index(each) for each in inputs]
    cases = every_option(answers) if answers.are_many else answers.along(inputs, answers.start)
    cases.sort(key=lambda case: [case[place] for place in places])
    if not answers.can_work_out(cases):
        return None
    found = answers.ours(cases)
    digests = {
        each: hashlib.sha256(
            json.dumps(recorded_chances(each.chances.items()), sort_keys=True).encode()
        ).digest()
        for each in set(found)
    }
    return hashlib.sha256(b"".join(digests[each] for each in found)).hexdigest()[:32]
