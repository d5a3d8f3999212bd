"""Plays "each round" forwards: all the states that are still going, one round at a time."""

from collections.abc import Callable
from typing import Any

from rulebinder.dice.budget import Budget
from rulebinder.dice.formulas import Names, reader, writer
from rulebinder.dice.syntax import ROUND, Rounds
from rulebinder.dice.weights import Counts, Weights, blend, branch, certainly


def play_rounds(node: Rounds, one_round: Callable[[Names], Weights], budget: Budget, known: Names) -> Weights:
    """The chances of the names that the result reads. What is still going at the end is unfinished."""
    inner, write = known.copy(), writer(node.carried)

    def play(state: Any) -> Weights:
        write(inner, state)
        return one_round(inner)

    going = certainly(reader(node.carried)(known))
    ended: list[tuple[int, Weights]] = []
    for number in range(1, node.at_most + 1):
        inner[ROUND] = number
        budget.spend(len(going.counts) * (3 + len(node.carried)))
        going, stopped = _split(branch(going, play, budget))
        if stopped.counts:
            budget.hold(stopped.claim())
            ended.append((1, stopped))
        if not going.counts:
            break
    return blend(ended, 1, budget)


def _split(states: Weights) -> tuple[Weights, Weights]:
    going: Counts = {}
    stopped: Counts = {}
    for (is_last, state), weight in states.counts.items():
        (stopped if is_last else going)[state] = weight
    return Weights(going, states.total), Weights(stopped, states.total)
