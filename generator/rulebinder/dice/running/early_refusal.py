"""Refuses, before any of it is done, work that is made of many small pieces and is sure to be too much.

Each figure here is a floor, set against a whole budget, so nothing is refused that could have been finished.
"""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from math import prod
from typing import NamedTuple

from rulebinder.dice.budget import Budget
from rulebinder.dice.exact import pools
from rulebinder.dice.exact.weights import Weights
from rulebinder.dice.language.syntax import Let, Node
from rulebinder.dice.running.cases import Cases
from rulebinder.dice.running.evaluator import Evaluator

FEW = 8  # outcomes of a roll, or terms of a sum, for which looking ahead would cost more than it could save
_SAMPLES = 8


class Crowd(NamedTuple):
    """Separate rolls that are all read at once, at a cost for every combination of their outcomes."""

    rolls: tuple[Node, ...]
    cost: int


def _largest_crowd(node: Node) -> Crowd:
    """Among the steps from here on, the most rolls that must be remembered together."""
    return max(_crowds(node, {}, frozenset()), key=lambda crowd: len(crowd.rolls))


def _crowds(node: Node, rolls: dict[Node, frozenset[str]], named: frozenset[str]) -> Iterator[Crowd]:
    """`named` has the names of all steps so far, and `rolls` those of each that reads no other step."""
    rolls = {roll: names for roll, names in rolls.items() if names <= node.reads}
    yield Crowd(tuple(rolls), 4 + 2 * node.size if node.certain else 20)
    if isinstance(node, Let) and not node.certain:
        (value, body), names = node.operands, frozenset(node.names)
        yield from _crowds(value, rolls, named)
        rolls = {roll: own for roll, own in rolls.items() if own.isdisjoint(names)}
        if not value.certain and named.isdisjoint(value.reads):
            rolls[value] = names
        yield from _crowds(body, rolls, named | names)


def check_crowd(evaluator: Evaluator, node: Let, cases: Cases, outcomes: int) -> None:
    """In the last case, which is mostly the largest. There the step's own roll has so many outcomes."""
    body = node.operands[1]
    if isinstance(body, Let) and (outcomes > FEW or any(isinstance(each, Let) for each in body.operands)):
        rolls, cost = evaluator.helper(_largest_crowd, node)
        Budget().spend(cost * prod(len(roll.counts) for (roll,) in evaluator.in_turn(rolls, cases.only(-1))))


def check_long_sum(rolls: Iterable[Weights]) -> None:
    """For adding different rolls one by one: each addition is at least as long as the sum so far."""
    budget, outcomes, bits = Budget(), 1, 0
    for roll in takewhile(lambda roll: roll.counts, rolls):
        budget.spend(pools.least_for_addition(outcomes, bits, roll))
        outcomes, bits = outcomes + len(roll.counts) - 1, bits + roll.total.bit_length() - 1


def check_sums(roll: Weights, counts: Iterable[int]) -> None:
    """For adding up each of several numbers of a roll. More dice never cost less, so a few stand for all."""
    ascending = sorted(counts)
    stride = -(-len(ascending) // _SAMPLES)
    budget = Budget()
    pools.charge_for_sum(roll, ascending.pop(), 1, budget)
    for start in range(0, len(ascending), stride):
        pools.charge_for_sum(roll, ascending[start], len(ascending[start : start + stride]), budget)
