"""Plays games forwards, one round at a time."""

from collections.abc import Sequence
from copy import copy
from operator import itemgetter
from typing import Any

from rulebinder.dice.budget import Budget, check_outcomes, product_cost
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact.weights import Counts, Weights, blend, common_total, reduced
from rulebinder.dice.language.syntax import Rounds
from rulebinder.dice.running.referee import Game, Moves, Referee, Verdicts

_LONG = 256  # bits, beyond which weights are worth reducing
_TOTAL, _MOVES = itemgetter(0), itemgetter(1)


def play(referee: Referee, games: Sequence[Game], most: int) -> dict[Game, Weights]:
    node, budget = referee.node, referee.budget
    meanwhile = copy(budget)  # for the memory of each round's endings, which is freed once they are gathered
    endings: dict[Game, list[Weights]] = {game: [] for game in games}
    for number in range(1, most + 1):
        if not games:
            break
        for game, stopped in zip(games, one_round(referee, games, number), strict=True):
            if stopped:
                if node.numbered:
                    stopped = {_numbered(node, kept, number): weight for kept, weight in stopped.items()}
                endings[game].append(Weights(stopped, game.total).keep(meanwhile))
            if game.going and game.total.bit_length() > _LONG:
                shorter = reduced(game.going, game.total)
                game.going, game.total = shorter.counts, shorter.total
        games = [game for game in games if game.going]
    if games and node.at_most is None:
        reason = "a line keeps growing" if node.solvable else 'they read "round"'
        hint = f'{reason}, so say when to stop, as in "at most: 20"; what is left is shown as unfinished'
        raise DiceError(f"these rounds can still be going after {most}, and perhaps for ever", hint)
    return {game: _gathered(ended, game.total, budget) for game, ended in endings.items()}


def _numbered(node: Rounds, kept: Any, number: int) -> Any:
    return (kept, number) if len(node.kept) == 1 else (*kept, number) if kept else number


def _gathered(ended: list[Weights], total: int, budget: Budget) -> Weights:
    if total.bit_length() > _LONG or len(ended) == 1:
        ended = [reduced(each.counts, each.total) for each in ended]
    return blend([(1, each) for each in ended], 1, budget).keep(budget)


def one_round(referee: Referee, games: Sequence[Game], number: int) -> list[Counts]:
    """Move each game on, and give the endings that it reaches, over its new total."""
    moves = referee.moves(games, number)
    for game in games:
        _move(game, moves[game.moving], referee.budget)
    verdicts = referee.verdicts(games, number)
    return [_judge(game, verdicts[game.testing], referee) for game in games]


def _move(game: Game, moves: Moves, budget: Budget) -> None:
    """Share each state's weight between its results."""
    rolls = list(map(moves.__getitem__, game.going))
    common = common_total(set(map(_TOTAL, rolls)))
    cost = product_cost(game.total.bit_length() + common.bit_length() // 4, common.bit_length())
    budget.spend(60 + (sum(map(len, map(_MOVES, rolls))) + 3 * len(rolls)) * cost)
    results: Counts = {}
    for weight, (total, own) in zip(game.going.values(), rolls, strict=True):
        weight *= common // total
        for result, count in own:
            results[result] = results[result] + weight * count if result in results else weight * count
    check_outcomes(len(results))
    game.going, game.total = results, game.total * common


def _judge(game: Game, verdicts: Verdicts, referee: Referee) -> Counts:
    """Share each result's weight between the state that goes on and an ending."""
    (total, shares), parts = verdicts, referee.parts
    referee.budget.spend(
        len(game.going) * (2 + 2 * product_cost(game.total.bit_length(), total.bit_length()))
    )
    going: Counts = {}
    stopped: Counts = {}
    for result, weight in game.going.items():
        tested, state, kept = parts[result]
        no, yes = shares[tested]
        if no:
            going[state] = going[state] + weight * no if state in going else weight * no
        if yes:
            stopped[kept] = stopped[kept] + weight * yes if kept in stopped else weight * yes
    game.going, game.total = going, game.total * total
    return stopped
