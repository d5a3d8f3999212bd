"""Cases that stand for a mechanic which has too many to work out them all."""

import random
from collections.abc import Iterator, Sequence

from rulebinder.model import OddsInput, Option
from rulebinder.odds.answers import Answers, Case, count_cases

MIXED_CASES = 24
MOST_OPTIONS = 1000
"""A range that is longer is tried at this many places, its ends among them."""


def every_option(answers: Answers) -> list[Case]:
    """Each option of each input, and each linked pair, with all else as near the start as it may be."""
    inputs = {each.name: each for each in answers.odds.inputs}

    def led(setting: OddsInput, option: Option) -> dict[str, Option]:
        if not setting.linked_from:
            return {setting.name: option}
        leaders = (leader for leader, offered in setting.offered.items() if option in offered)
        leader = next(leaders, None)
        return {} if leader is None else {**led(inputs[setting.linked_from], leader), setting.name: option}

    def moves(setting: OddsInput) -> Iterator[dict[str, Option]]:
        if not setting.linked_from:
            yield from ({setting.name: option} for option in _tried(setting))
        for leader, offered in setting.offered.items():
            way = led(inputs[setting.linked_from or ""], leader)
            yield from ({**way, setting.name: option} for option in offered)

    return list(dict.fromkeys(answers.nearest(move) for each in inputs.values() for move in moves(each)))


def spread(answers: Answers) -> list[Case]:
    """`every_option`, and then some cases at random, which are the same at every build."""
    choose = random.Random(0).choice
    mixed = []
    for _ in range(MIXED_CASES):
        given: dict[str, Option] = {}
        for each in answers.odds.inputs:
            options = each.offered[given[each.linked_from]] if each.linked_from else _tried(each)
            given[each.name] = choose(options)
        mixed.append(tuple(given.values()))
    return [*every_option(answers), *mixed]


def _tried(setting: OddsInput) -> Sequence[Option]:
    options, count = setting.options, count_cases([setting])
    if not isinstance(options, range) or count <= MOST_OPTIONS:
        return options
    return [options.start + place * (count - 1) // (MOST_OPTIONS - 1) for place in range(MOST_OPTIONS)]
