"""Plays games that differ only in where they start, from the last round back to the first.

Such games pass through the same states. Going backwards, the chances of the endings from each state are found
once for them all. Those are packed into one integer, so this suits only a few endings and a few rounds.
"""

from collections.abc import Sequence
from itertools import chain, compress
from operator import itemgetter
from typing import Any

from rulebinder.dice.exact.mixtures import Slots
from rulebinder.dice.exact.weights import Weights, short_total
from rulebinder.dice.running.referee import Game, Referee

_FEWEST_GAMES = 8
_MOST_BITS = 10_000  # of all the endings together
_MOST_WORK = 1_000_000
_FIRST, _SECOND = itemgetter(0), itemgetter(1)


def play(referee: Referee, games: Sequence[Game]) -> list[Weights]:
    """Gives nothing where playing forwards would do better."""
    most = referee.node.at_most
    if len(games) < _FEWEST_GAMES or referee.node.numbered or most is None:
        return []
    # First find where any of the games can be in each round, without asking how likely that is.
    starts = [state for game in games for state in game.going]
    anywhere = Game(games[0].moving, games[0].testing, dict.fromkeys(starts, 1))
    played, endings, whole, work = [], dict[Any, None](), 1, 0
    for number in range(1, most + 1):
        states = anywhere.going
        rolls = list(map(referee.moves([anywhere], number)[anywhere.moving].__getitem__, states))
        results = anywhere.going = dict.fromkeys(map(_FIRST, chain.from_iterable(map(_SECOND, rolls))), 1)
        if not results:
            return []
        total, shares = referee.verdicts([anywhere], number)[anywhere.testing]
        tested, following, kept = zip(*map(referee.parts.__getitem__, results), strict=True)
        noes, yeses = zip(*map(shares.__getitem__, tested), strict=True)
        common = short_total(set(map(_FIRST, rolls)), _MOST_BITS)
        played.append(
            (
                zip(states, rolls, strict=True),
                common,
                zip(results, following, kept, noes, yeses, strict=True),
                total,
            )
        )
        endings |= dict.fromkeys(compress(kept, yeses))
        whole *= common * total
        work += 60 + 4 * len(results) + 3 * len(rolls) + sum(map(len, map(_SECOND, rolls)))
        if work > _MOST_WORK or (1 + len(endings)) * max(whole.bit_length(), 64) > _MOST_BITS:
            return []
        anywhere.going = dict.fromkeys(compress(following, noes), 1)
        if not anywhere.going:
            break
    referee.budget.spend(work)
    slots = Slots(endings, [whole] * len(games))
    later, whole = dict[int, int](), 1
    for moves, common, fates, total in reversed(played):
        worth = {
            result: no * later.get(state, 0) + (yes and yes * whole << slots.shifts[ending])
            for result, state, ending, no, yes in fates
        }
        later, whole = {}, whole * common * total
        for state, (own_total, own) in moves:
            packed, scale = 0, common // own_total
            for result, weight in own:
                packed += weight * scale * worth[result]
            later[state] = packed
    return slots.unpack(list(map(later.__getitem__, starts)), referee.budget)
