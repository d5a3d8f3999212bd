"""Cases that stand for a mechanic which has too many to work out them all."""

import random
from collections.abc import Iterator, Sequence

from rulebinder.dice import TooMuch
from rulebinder.model import OddsInput, Option, Problem
from rulebinder.odds.answers import Answers
from rulebinder.odds.cases import Case, Given, InputCases, count_cases

MIXED_CASES = 24
BATCH = 500
PATIENCE = 2
GLANCE = 1 / 100
"""The share of a budget that each case gets once `PATIENCE` of its input's have used up a whole one."""
MOST_OPTIONS = 1000
"""A range that is longer is sampled at this many places, its ends among them."""


def every_option(cases: InputCases) -> list[Case]:
    """Each option of each input, and each linked pair, with all else as near the start as it may be."""
    return list(dict.fromkeys(case for each in _by_input(cases) for case in each))


def within_reach(answers: Answers, cases: Sequence[Case]) -> list[Case]:
    """Those that are not too much work."""
    refused = set(_too_much(answers, [case for case in cases if not answers.knows(case)]))
    return [case for case in cases if case not in refused]


def moves_of(cases: InputCases, setting: OddsInput) -> Iterator[Given]:
    """Each of an input's options; if it is linked, once for each option of its leader that offers it."""
    if not setting.linked_from:
        yield from ({setting.name: option} for option in _sampled(setting))
    for leader, offered in setting.offered.items():
        way = cases.leading_to(setting.linked_from or "", leader)
        yield from ({**way, setting.name: option} for option in offered)


def try_a_spread(answers: Answers) -> Iterator[Problem]:
    """Raises DiceError if any option fails, or any of some cases at random, the same at every build.

    A case that is too much work is only a warning, since a reader is told so.
    """
    odds = answers.odds
    tried = (*_by_input(answers), _suspects(answers), _at_random(answers))
    if refused := list(dict.fromkeys(case for cases in tried for case in _too_much(answers, cases))):
        case = ", ".join(f"{name} = {option}" for name, option in answers.given(refused[0]).items())
        cause = f'some cases of the odds "{odds.ref.id}" are too much work, such as {case}'
        if refused[PATIENCE:]:
            cause += f"; {len(refused):,} of those tried were given up"
        hint = "a reader who sets one gets no figure: narrow the ranges of its inputs"
        yield Problem(odds.place, cause, hint, warning=True)
    for each in odds.inputs:
        if len(_sampled(each)) < len(each.options) and not _tries_whole(answers, each):
            cause = f'the odds "{odds.ref.id}" were tried at only {MOST_OPTIONS:,} values of "{each.name}"'
            yield Problem(odds.place, cause, "narrow its range, so that all can be tried", warning=True)


def _too_much(answers: Answers, cases: Sequence[Case]) -> list[Case]:
    """Tries every one. To give each a whole budget could hold a build up for many minutes."""
    refused: list[Case] = []
    for start in range(0, len(cases), BATCH):
        if not answers.can_work_out(batch := cases[start : start + BATCH]):
            for case in batch:
                if not answers.can_work_out([case], GLANCE if refused[PATIENCE - 1 :] else 1):
                    refused.append(case)
    return refused


def _tries_whole(answers: Answers, setting: OddsInput) -> bool:
    """Whether all of a long range is within one budget. Its answers are too many to keep."""
    start = answers.given(answers.start)
    try:
        for mechanic in filter(None, (answers.odds.mechanic, answers.odds.base_game)):
            mechanic.grid([start | {setting.name: option} for option in setting.options])
    except TooMuch:
        return False
    return True


def _by_input(cases: InputCases) -> list[list[Case]]:
    return [list(map(cases.nearest, moves_of(cases, each))) for each in cases.inputs.values()]


def _suspects(answers: Answers) -> list[Case]:
    """Such as the one Strength and Toughness that meet at a dash."""
    cases = []
    for suspect in answers.odds.mechanic.suspects():
        ways = [answers.leading_to(name, option) for name, option in suspect.items()]
        cases.append(answers.nearest({name: option for way in ways for name, option in way.items()}))
    return cases


def _at_random(answers: Answers) -> list[Case]:
    choose = random.Random(0).choice
    cases = []
    for _ in range(MIXED_CASES):
        given: Given = {}
        for each in answers.odds.inputs:
            given[each.name] = choose(
                each.offered[given[each.linked_from]] if each.linked_from else each.options
            )
        cases.append(tuple(given.values()))
    return cases


def _sampled(setting: OddsInput) -> Sequence[Option]:
    options, count = setting.options, count_cases([setting])
    if not isinstance(options, range) or count <= MOST_OPTIONS:
        return options
    return [options.start + place * (count - 1) // (MOST_OPTIONS - 1) for place in range(MOST_OPTIONS)]
