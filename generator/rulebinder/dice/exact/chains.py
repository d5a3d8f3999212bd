"""Solves a game that can return to where it has been, such as a duel in which both may miss.

Each state's chances are written in terms of other states and of endings. Putting one into another, and
dropping a state's chance of returning to itself, leaves only endings: Gaussian elimination, in whole numbers.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from rulebinder.dice.budget import Budget
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact.weights import Weights, blend, reduced

Position = tuple[bool, Any]
"""Whether the game is over, and then its ending, or else its state."""

Rows = dict[Position, Weights]


def last_first(rows: Mapping[Position, Weights], start: Position) -> tuple[list[Position], bool]:
    """The states, each after those that it leads to where that is possible, and whether it is not."""
    done: dict[Position, None] = {}
    path: dict[Position, Iterator[Position]] = {start: iter(rows[start].counts)}
    circular = False
    while path:
        for following in path[next(reversed(path))]:
            circular |= following in path
            if following in rows and following not in path and following not in done:
                path[following] = iter(rows[following].counts)
                break
        else:
            done[path.popitem()[0]] = None
    return list(done), circular


def solve(rows: Rows, order: list[Position], solved: Rows, budget: Budget) -> None:
    """Add to `solved` the chances of each ending, from each of these states."""
    rank: dict[Position, int] = {}
    for state in order:
        row = _substituted(rows[state], solved, budget)
        while earlier := [each for each in row.counts if each in rank]:
            first = min(earlier, key=rank.__getitem__)
            row = _substituted(row, {first: rows[first]}, budget)
        budget.hold(400)
        counts = dict(row.counts)
        total = row.total - counts.pop(state, 0)
        if not total:
            hint = 'look for a way in which "until" is never true, or say when to stop, as in "at most: 20"'
            raise DiceError("these rounds can go on for ever", hint)
        rows[state] = reduced(counts, total).keep(budget)
        if all(over for over, _ in counts):
            solved[state] = rows[state]
        else:
            rank[state] = len(rank)
    for state in reversed(rank):
        solved[state] = _substituted(rows[state], solved, budget).keep(budget)


def _substituted(row: Weights, known: Mapping[Position, Weights], budget: Budget) -> Weights:
    budget.spend(10 + 4 * len(row.counts))
    parts = [(weight, known[each]) for each, weight in row.counts.items() if each in known]
    rest = {each: weight for each, weight in row.counts.items() if each not in known}
    return blend([*parts, (1, Weights(rest, 1))], row.total, budget) if parts else row
