"""Plays games that differ only in where they start, from the last round back to the first.

Such games pass through the same states. Going backwards, the chances of the endings from each state are found
once for them all. Those are packed into one integer, so this suits only a few endings and a few rounds.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, compress
from operator import itemgetter
from typing import Any, NamedTuple

from rulebinder.dice.exact.mixtures import Slots
from rulebinder.dice.exact.weights import Weights, reduced, short_total
from rulebinder.dice.running.referee import Game, Moves, Referee

_FEWEST_GAMES = 8
_MOST_BITS = 10_000  # of all the endings together
_MOST_WORK = 1_000_000
_FIRST, _SECOND = itemgetter(0), itemgetter(1)


class _Round(NamedTuple):
    """All that can happen in one round, in any of the games."""

    moves: Moves
    moves_total: int
    fates: Iterable[tuple[int, int, Any, int, int]]  # a result, its state and its ending, and no and yes
    fates_total: int


def play(referee: Referee, games: Sequence[Game]) -> list[Weights]:
    """Gives nothing where playing forwards would do better."""
    most = referee.node.at_most
    if len(games) < _FEWEST_GAMES or referee.node.numbered or most is None:
        return []
    starts = [state for game in games for state in game.going]
    anywhere = Game(games[0].moving, games[0].testing, dict.fromkeys(starts, 1))
    rounds, endings, whole, work = list[_Round](), dict[Any, None](), 1, 0
    while anywhere.going and len(rounds) < most:
        known = referee.moves([anywhere], len(rounds) + 1)[anywhere.moving]
        moves = {state: known[state] for state in anywhere.going}
        reached = list(map(_FIRST, chain.from_iterable(map(_SECOND, moves.values()))))
        if not reached:
            return []
        results = anywhere.going = dict.fromkeys(reached, 1)
        total, shares = referee.verdicts([anywhere], len(rounds) + 1)[anywhere.testing]
        tested, states, kept = zip(*map(referee.parts.__getitem__, results), strict=True)
        noes, yeses = zip(*map(shares.__getitem__, tested), strict=True)
        common = short_total(set(map(_FIRST, moves.values())), _MOST_BITS)
        rounds.append(_Round(moves, common, zip(results, states, kept, noes, yeses, strict=True), total))
        anywhere.going = dict.fromkeys(compress(states, noes), 1)
        endings |= dict.fromkeys(compress(kept, yeses))
        whole *= common * total
        work += 60 + 3 * len(moves) + len(reached) + 4 * len(results)
        if work > _MOST_WORK or (1 + len(endings)) * max(whole.bit_length(), 64) > _MOST_BITS:
            return []
    referee.budget.spend(work)
    slots = Slots(endings, [whole] * len(games))
    first = _from_the_last(rounds, slots)
    found = slots.unpack(packed * scale for packed, scale in map(first.__getitem__, starts))
    return [reduced(each.counts, each.total).keep(referee.budget) for each in found]


def _from_the_last(rounds: list[_Round], slots: Slots) -> dict[int, tuple[int, int]]:
    """The packed endings from each state of the first round, and a factor that is still to be applied."""
    later, whole = dict[int, tuple[int, int]](), 1
    for moves, moves_total, fates, fates_total in reversed(rounds):
        worth = {}
        for result, state, ending, no, yes in fates:
            packed = yes and yes * whole << slots.shifts[ending]
            if no and later:
                going, scale = later[state]
                packed += no * scale * going
            worth[result] = packed
        later, whole = {}, whole * moves_total * fates_total
        for state, (total, own) in moves.items():
            packed = 0
            for result, weight in own:
                packed += weight * worth[result]
            later[state] = packed, moves_total // total
    return later
