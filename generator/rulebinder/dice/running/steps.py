"""The chances of a step and all that follows it.

A step is remembered by the chances that it rolls, and not by the names that gave them. Combat 3 at +2 and
Combat 5 at 0 roll alike, so all that follows is worked out once for both.
"""

from collections.abc import Collection
from itertools import chain, islice, repeat
from typing import Any, TypeGuard

from rulebinder.dice.budget import product_cost
from rulebinder.dice.exact import mixtures, pools
from rulebinder.dice.exact.weights import COUNTS, TOTAL, Weights, branch, reduced, regrouped
from rulebinder.dice.language.syntax import Let, Node, Pool
from rulebinder.dice.running import dice_nodes, early_refusal
from rulebinder.dice.running.cases import Cases, Column, Groups, for_each
from rulebinder.dice.running.evaluator import Evaluator
from rulebinder.dice.running.formulas import values

_ROLL, _TIMES = "#roll", "#times"
_FEW = 2  # cases, for which packing would cost more than it could save


def rolled(evaluator: Evaluator, node: Let, cases: Cases) -> Cases:
    """The step's roll and the other names that are read after it. A count is its one test, and how many."""
    value, body = node.operands
    if value.certain:
        return cases.of_names(node.reads)
    others = cases.of_names(body.reads.difference(node.names))
    if _is_plain_pool(value) and value.counts and not body.certain:
        others.columns[_ROLL], others.columns[_TIMES] = dice_nodes.rolls_and_counts(evaluator, value, cases)
        outcomes = others.columns[_TIMES][-1] + 1
    else:
        others.columns[_ROLL] = evaluator.chances(value, cases)
        outcomes = len(others.columns[_ROLL][-1].counts)
    early_refusal.check_crowd(evaluator, node, cases, outcomes)
    return others


def _is_plain_pool(node: Node) -> TypeGuard[Pool]:
    return isinstance(node, Pool) and node.operands[0].certain and not node.keep


def let(evaluator: Evaluator, node: Let, cases: Cases) -> Column:
    """For cases that are already `rolled`."""
    (value, body), budget = node.operands, evaluator.budget
    budget.allow_for_tuples(len(node.names))
    if value.certain:
        return evaluator.chances(body, cases.naming(node.names, values(value, cases)))
    if body.certain:
        rolls = cases.columns[_ROLL]
        outcomes, bits = list(map(COUNTS, rolls)), min(map(TOTAL, rolls)).bit_length()
        budget.spend(sum(map(len, outcomes)) * (4 + 2 * body.size + product_cost(bits, 64)))
        found = for_each(outcomes, node.names, values, body, cases)
        return evaluator.kept(map(regrouped, rolls, repeat(found)))
    return _then_pool(evaluator, node, cases) or _then_roll(evaluator, node, cases)


def _then_roll(evaluator: Evaluator, node: Let, cases: Cases) -> Column:
    """Cases that differ only in the step's roll mix the same parts, in other shares."""
    body, budget = node.operands[1], evaluator.budget
    groups = Groups(cases, body.reads.difference(node.names))
    outcomes = [_outcomes(evaluator, group) for group in groups.each]
    budget.foresee(5 * sum(map(len, outcomes)))
    found = for_each(outcomes, node.names, evaluator.chances, body, groups.settings)
    answers = []
    for group, own in zip(groups.each, outcomes, strict=True):
        answers.append(_mixed(evaluator, node, group, dict(zip(own, found, strict=False))))
    return groups.merged(answers)


def _outcomes(evaluator: Evaluator, group: Cases) -> Collection[Any]:
    """All that the step can roll."""
    rolls, times = group.columns[_ROLL], group.columns.get(_TIMES)
    if times:
        if (max(times), 2) in zip(reversed(times), map(len, map(COUNTS, reversed(rolls))), strict=True):
            return range(max(times) + 1)
        rolls = evaluator.each_once(pools.sum_of, rolls, times)
    return rolls[0].counts if group.size == 1 else dict.fromkeys(chain.from_iterable(map(COUNTS, rolls)))


def _mixed(evaluator: Evaluator, node: Let, group: Cases, parts: dict[Any, Weights]) -> Column:
    rolls, times, budget = group.columns[_ROLL], group.columns.get(_TIMES), evaluator.budget
    if times:
        if group.size > _FEW and (found := mixtures.after_counts(rolls, times, parts, budget)):
            return _kept(evaluator, node, found)
        rolls = evaluator.each_once(pools.sum_of, rolls, times)
    if group.size > _FEW and (found := mixtures.after_rolls(rolls, parts, budget)):
        return _kept(evaluator, node, found)
    return evaluator.kept(branch(roll, parts.__getitem__, budget) for roll in rolls)


def _then_pool(evaluator: Evaluator, node: Let, cases: Cases) -> Column:
    """For a roll that all the dice of a pool go by, such as one defence die. Nothing, unless they are few."""
    body = node.operands[1]
    if (
        _TIMES in cases.columns
        or not _is_plain_pool(body)
        or not body.operands[0].reads.isdisjoint(node.names)
    ):
        return []
    cases = cases.naming((_TIMES,), values(body.operands[0], cases))
    groups = Groups(cases, body.operands[1].reads.difference(node.names) | {_ROLL})
    if not all(0 <= min(times := group.columns[_TIMES]) < max(times) for group in groups.each):
        return []
    rolls = groups.settings.columns[_ROLL]
    found = for_each(
        list(map(COUNTS, rolls)), node.names, evaluator.chances, body.operands[1], groups.settings
    )
    answers = []
    for roll, group in zip(rolls, groups.each, strict=True):
        dice = list(islice(found, len(roll.counts)))
        answers.append(mixtures.sums_after(roll, dice, group.columns[_TIMES], evaluator.budget))
        if not answers[-1]:
            return []
    return _kept(evaluator, node, groups.merged(answers))


def _kept(evaluator: Evaluator, node: Let, found: Column) -> Column:
    """In lowest terms, unless they are the mechanic's own answers, which a `Distribution` sees to."""
    if node is not evaluator.plan:
        return evaluator.kept(map(reduced, map(COUNTS, found), map(TOTAL, found)))
    size = sum(map(len, map(COUNTS, found)))
    evaluator.budget.hold_weights(len(found), size, min(map(TOTAL, found)).bit_length())
    return found
