"""The chances of the nodes that join other rolls, or choose between them."""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import repeat, starmap
from operator import add, neg, sub

from rulebinder.dice.budget import Budget
from rulebinder.dice.exact import comparisons, pools
from rulebinder.dice.exact.weights import Weights, blend, certainly, combine, transform, until_one_is
from rulebinder.dice.language import operations as op
from rulebinder.dice.language.syntax import Apply, Choose, Logic, Node, Retry, Sum
from rulebinder.dice.limits import bounded
from rulebinder.dice.running import early_refusal
from rulebinder.dice.running.cases import Cases, Column
from rulebinder.dice.running.evaluator import Evaluator
from rulebinder.dice.running.formulas import values

_COMPARING = {op.ORDER.function, *(each.function for each in op.COMPARISONS.values())}


def apply(evaluator: Evaluator, node: Apply, cases: Cases) -> Column:
    function, budget = node.operation.function, evaluator.budget
    if function in _COMPARING:
        return _compare(evaluator, node, cases)
    cost = 30 if node.operation.form == "value" else 3

    def applied(*rolls: Weights) -> Weights:
        if len(rolls) == 1:
            return transform(rolls[0], function, budget, cost)
        if len(rolls) == 2 or node.operation in (op.MIN, op.MAX):
            return reduce(partial(combine, function=function, budget=budget, cost=cost), rolls)
        return transform(together(rolls, budget), lambda outcomes: function(*outcomes), budget, cost)

    return evaluator.kept(map(applied, *evaluator.in_turn(node.operands, cases)))


def together(rolls: Sequence[Weights], budget: Budget) -> Weights:
    """The chances of every tuple of outcomes."""
    budget.allow_for_tuples(len(rolls))
    whole = certainly(())
    for roll in rolls:
        whole = combine(whole, roll, lambda others, one: (*others, one), budget, 3 + len(rolls) // 2)
    return whole


def _compare(evaluator: Evaluator, node: Apply, cases: Cases) -> Column:
    """`D6 + bonus >= score` is a D6 against `score - bonus`, so one roll serves every bonus and score."""
    ordering = node.operation.function
    rolled: list[tuple[int, Node]] = []
    fixed: list[tuple[int, Node]] = []
    for side, operand in zip((1, -1), node.operands, strict=True):
        terms = (
            zip(operand.signs, operand.operands, strict=True) if isinstance(operand, Sum) else [(1, operand)]
        )
        for sign, term in terms:
            (fixed if term.certain else rolled).append((side * sign, term))
    if len(rolled) > 1 or node.operation is op.ORDER:
        sides = evaluator.in_turn(node.operands, cases)
        return evaluator.each_once(comparisons.compare, *sides, repeat(ordering))
    side, roll = rolled[0]
    targets = [0] * cases.size
    for sign, term in fixed:
        evaluator.budget.spend(cases.size * term.size)
        targets = list(map(sub if sign == side else add, targets, values(term, cases)))
    return evaluator.by_roll(comparisons.against, evaluator.chances(roll, cases), targets, side, ordering)


def add_up(evaluator: Evaluator, node: Sum, cases: Cases) -> Column:
    budget, signs = evaluator.budget, node.signs[1:]

    def summed(total: Weights, *terms: Weights) -> Weights:
        if len(terms) >= early_refusal.FEW:
            early_refusal.check_long_sum([total, *terms])
        for sign, term in zip(signs, terms, strict=True):
            total = pools.added(total, term if sign > 0 else transform(term, neg, budget), budget)
        bounded(max(map(abs, total.counts), default=0))
        return total

    return evaluator.kept(map(summed, *evaluator.in_turn(node.operands, cases)))


def logic(evaluator: Evaluator, node: Logic, cases: Cases) -> Column:
    settling = node.word == "or"
    tests = zip(*_tests(evaluator, node.operands, settling, cases), strict=True)
    return evaluator.kept(until_one_is(settling, rolls, evaluator.budget) for rolls in tests)


def retry(evaluator: Evaluator, node: Retry, cases: Cases) -> Column:
    tests = evaluator.chances(node.operands[0], cases)
    return evaluator.kept(until_one_is(True, (test, test), evaluator.budget) for test in tests)


def _tests(evaluator: Evaluator, tests: Sequence[Node], settling: bool, cases: Cases) -> list[Column]:
    """The chances of each test, in the cases where all before it may fail to settle the matter."""
    columns, reached = [], [True] * cases.size
    for test in tests:
        columns.append(evaluator.where(reached, test, cases))
        reached = [(not settling) in each.counts for each in columns[-1]]
        if not any(reached):
            break
    return columns


def choose(evaluator: Evaluator, node: Choose, cases: Cases) -> Column:
    tests = _tests(evaluator, node.operands[:-1:2], True, cases)
    branches = [
        evaluator.where([True in each.counts for each in column], then, cases)
        for column, then in zip(tests, node.operands[1::2], strict=False)
    ]
    reached = [False in each.counts for each in tests[-1]] if tests else [True] * cases.size

    def chosen(case: int, weights: Weights) -> Weights:
        """From the last branch back to the first."""
        for column, then in zip(reversed(tests), reversed(branches), strict=True):
            if (test := column[case]).counts:
                parts = [(weight, then[case] if yes else weights) for yes, weight in test.counts.items()]
                weights = blend(parts, test.total, evaluator.budget)
        return weights

    return evaluator.kept(starmap(chosen, enumerate(evaluator.where(reached, node.operands[-1], cases))))
