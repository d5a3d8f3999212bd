"""Plays "each round" forwards: all the states that are still going, one round at a time."""

from collections.abc import Callable
from math import lcm
from typing import Any

from rulebinder.dice.budget import Budget, check_bits, product_cost
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact.weights import Counts, Weights, blend, branch, certainly, reduced, transform
from rulebinder.dice.language.syntax import ROUND, Rounds
from rulebinder.dice.limits import UNSTATED_ROUNDS
from rulebinder.dice.running.formulas import Names, reader, writer

Chances = Callable[[Names], Weights]


def play_rounds(node: Rounds, one_round: Chances, until: Chances, budget: Budget, known: Names) -> Weights:
    """The chances of the names that the result reads. What is still going at the end is unfinished."""
    inner, carry, show = known.copy(), writer(node.carried), writer(node.tested)

    def play(carried: Any) -> Weights:
        return one_round(carry(inner, carried))

    def ends(tested: Any) -> Weights:
        return until(show(inner, tested))

    restore, with_round = writer(node.kept), reader((*node.kept, ROUND))
    going = certainly(reader(node.carried)(known))
    ended: list[tuple[int, Weights]] = []
    for number in range(1, (node.at_most or UNSTATED_ROUNDS) + 1):
        inner[ROUND] = number
        budget.spend(60)
        going, stopped = _split(branch(going, play, budget, 3 + len(node.carried)), ends, budget)
        if node.numbered:
            stopped = transform(stopped, lambda kept: with_round(restore(inner, kept)), budget, 4)
        if stopped.counts:
            ended.append((1, stopped.keep(budget)))
        if not going.counts:
            break
    if going.counts and node.at_most is None:
        raise DiceError(
            f"these rounds can still be going after {UNSTATED_ROUNDS}, and perhaps for ever",
            'say when to stop, as in "at most: 20"; what is left is shown as unfinished',
        )
    return blend(ended, 1, budget)


def _split(states: Weights, ends: Callable[[Any], Weights], budget: Budget) -> tuple[Weights, Weights]:
    """Share each state's weight between going on and stopping."""
    tests = {tested: ends(tested) for tested in dict.fromkeys([state[0] for state in states.counts])}
    common = 1
    for test in tests.values():
        common = lcm(common, test.total)
        check_bits(common.bit_length())
    cost = 3 + 2 * product_cost(states.total.bit_length(), common.bit_length())
    budget.spend(len(states.counts) * cost + len(tests) * (cost + 10))
    shares = {
        tested: [test.counts.get(answer, 0) * (common // test.total) for answer in (False, True)]
        for tested, test in tests.items()
    }
    going: Counts = {}
    stopped: Counts = {}
    for (tested, carried, kept), weight in states.counts.items():
        no, yes = shares[tested]
        if no:
            going[carried] = going.get(carried, 0) + weight * no
        if yes:
            stopped[kept] = stopped.get(kept, 0) + weight * yes
    return Weights(going, states.total * common), reduced(stopped, states.total * common)
