"""Cases that stand for a mechanic which has too many to work out them all."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

from rulebinder.dice import TooMuch
from rulebinder.model import OddsInput, Option, Problem
from rulebinder.odds.answers import Answers, Case, count_cases

MIXED_CASES = 24
BATCH = 500
PATIENCE = 2
MOST_OPTIONS = 1000
"""A range that is longer is tried at this many places, its ends among them."""


def every_option(answers: Answers) -> list[Case]:
    """Each option of each input, and each linked pair, with all else as near the start as it may be."""
    return list(dict.fromkeys(case for cases in _by_input(answers) for case in cases))


def _led(answers: Answers, name: str, option: Option) -> dict[str, Option]:
    """An option, with whatever other inputs must be for it to be offered."""
    setting = next(each for each in answers.odds.inputs if each.name == name)
    if not setting.linked_from:
        return {name: option}
    leader = next((leader for leader, offered in setting.offered.items() if option in offered), None)
    return {} if leader is None else {**_led(answers, setting.linked_from, leader), name: option}


def _suspects(answers: Answers) -> list[Case]:
    """Such as the one Strength and Toughness that meet at a dash."""
    cases = []
    for suspect in answers.odds.mechanic.suspects():
        ways = [_led(answers, name, option) for name, option in suspect.items()]
        cases.append(answers.nearest({name: option for way in ways for name, option in way.items()}))
    return cases


def _by_input(answers: Answers) -> list[list[Case]]:
    def moves(setting: OddsInput) -> Iterator[dict[str, Option]]:
        if not setting.linked_from:
            yield from ({setting.name: option} for option in _tried(setting))
        for leader, offered in setting.offered.items():
            way = _led(answers, setting.linked_from or "", leader)
            yield from ({**way, setting.name: option} for option in offered)

    return [list(map(answers.nearest, moves(each))) for each in answers.odds.inputs]


def try_a_spread(answers: Answers) -> tuple[Problem, ...]:
    """Raises DiceError if `every_option` fails, or any of some cases at random, the same at every build.

    A case that is too much work is only a warning, since a reader is told so. After a few, the rest of that
    input's are passed over, or a build would take a whole budget for each.
    """
    too_much: list[Case] = []
    untried = 0
    for cases in (*_by_input(answers), _suspects(answers), _at_random(answers)):
        refused = list(islice(_too_much(answers, cases), PATIENCE))
        too_much += refused
        untried += len(cases) - cases.index(refused[-1]) - 1 if len(refused) == PATIENCE else 0
    if not too_much:
        return ()
    case = ", ".join(f"{name} = {option}" for name, option in answers.given(too_much[0]).items())
    cause = f'some cases of the odds "{answers.odds.ref.id}" are too much work, such as {case}'
    if untried:
        cause += f"; {untried:,} more were not tried"
    hint = "a reader who sets one gets no figure: narrow the ranges of its inputs"
    return (Problem(answers.odds.place, cause, hint, warning=True),)


def _too_much(answers: Answers, cases: Sequence[Case]) -> Iterator[Case]:
    for start in range(0, len(cases), BATCH):
        if not _can_work_out(answers, batch := cases[start : start + BATCH]):
            yield from (case for case in batch if not _can_work_out(answers, [case]))


def _can_work_out(answers: Answers, cases: Sequence[Case]) -> bool:
    try:
        answers.ours(cases)
        answers.base_game(cases)
    except TooMuch:
        return False
    return True


def _at_random(answers: Answers) -> list[Case]:
    choose = random.Random(0).choice
    cases = []
    for _ in range(MIXED_CASES):
        given: dict[str, Option] = {}
        for each in answers.odds.inputs:
            given[each.name] = choose(
                each.offered[given[each.linked_from]] if each.linked_from else each.options
            )
        cases.append(tuple(given.values()))
    return cases


def _tried(setting: OddsInput) -> Sequence[Option]:
    options, count = setting.options, count_cases([setting])
    if not isinstance(options, range) or count <= MOST_OPTIONS:
        return options
    return [options.start + place * (count - 1) // (MOST_OPTIONS - 1) for place in range(MOST_OPTIONS)]
