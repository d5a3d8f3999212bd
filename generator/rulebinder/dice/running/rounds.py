"""The chances of "each round": played forwards or backwards, or solved where it can come round again."""

from collections import defaultdict
from collections.abc import Sequence
from operator import itemgetter

from rulebinder.dice import limits
from rulebinder.dice.exact import chains
from rulebinder.dice.exact.weights import Weights, transform
from rulebinder.dice.language.syntax import Rounds
from rulebinder.dice.running import backwards, forwards
from rulebinder.dice.running.cases import Cases, Column, Setting
from rulebinder.dice.running.evaluator import Evaluator
from rulebinder.dice.running.referee import Game, Referee

_Key = tuple[Setting, Setting, int]
"""A game's two settings, and one state."""


def rounds(evaluator: Evaluator, node: Rounds, cases: Cases) -> Column:
    """The chances of the names that the result reads. What is still going at the end is unfinished."""
    evaluator.budget.allow_for_tuples(2 + len(node.tested) + len(node.carried) + len(node.kept))
    referee = evaluator.helper(Referee, node, evaluator)
    games = referee.games(cases)
    found = _solve(referee, games) if node.solvable else _play(referee, games)
    return list(map(found.__getitem__, games))


def _play(referee: Referee, games: Sequence[Game]) -> dict[Game, Weights]:
    alike, found = defaultdict(list), dict[Game, Weights]()
    for game in games:
        alike[game.moving, game.testing].append(game)
    for group in alike.values():
        found.update(zip(group, backwards.play(referee, group), strict=False))
    rest = [game for game in games if game not in found]
    return found | forwards.play(referee, rest, referee.node.at_most or limits.UNSTATED_ROUNDS)


def _solve(referee: Referee, games: Sequence[Game]) -> dict[Game, Weights]:
    starts = [(game.moving, game.testing, state) for game in games for state in game.going]
    known, _ = _explore(referee, starts, {})  # for all at once, which is quicker than for each alone
    found, straight = dict[Game, Weights](), []
    for game, key in zip(games, starts, strict=True):
        start, solved = (False, key[2]), referee.solved[game.moving, game.testing]
        if start not in solved:
            reached, is_all = _explore(referee, [key], known)
            if not is_all:
                found |= forwards.play(referee, [game], limits.UNSTATED_ROUNDS)
                continue
            rows = {(False, state): row for (_, _, state), row in reached.items()}
            order, circular = chains.last_first(rows, start)
            if not circular and not solved:
                straight.append(game)
                continue
            chains.solve(rows, order, solved, referee.budget)
        found[game] = transform(solved[start], itemgetter(1), referee.budget).keep(referee.budget)
    return found | forwards.play(referee, straight, limits.STATES)


def _explore(
    referee: Referee, new: list[_Key], known: dict[_Key, Weights]
) -> tuple[dict[_Key, Weights], bool]:
    """Where one round leads from each unsolved state that can be reached, and whether that is all of them."""
    rows: dict[_Key, Weights] = {}
    for depth in range(limits.ROUNDS + 1):
        new = [
            key
            for key in dict.fromkeys(new)
            if key not in rows and (False, key[2]) not in referee.solved[key[:2]]
        ]
        if not new or depth == limits.ROUNDS or len(rows) + len(new) > limits.STATES:
            break
        games = {key: Game(key[0], key[1], {key[2]: 1}) for key in new if key not in known}
        endings = forwards.one_round(referee, list(games.values()), 0) if games else []
        for (key, game), stopped in zip(games.items(), endings, strict=True):
            counts = {(False, state): weight for state, weight in game.going.items()}
            counts |= {(True, kept): weight for kept, weight in stopped.items()}
            rows[key] = Weights(counts, game.total)
        rows |= {key: known[key] for key in new if key in known}
        new = [(key[0], key[1], state) for key in new for over, state in rows[key].counts if not over]
    return rows, not new
