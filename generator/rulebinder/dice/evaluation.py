"""A plan → a function from inputs to weights.

Each node remembers its answers under the names that it reads, and no others. That is what makes a grid
cheap: the roll to hit is worked out once, however many values of Strength and Fortitude go with it.
"""

from collections.abc import Callable
from functools import partial
from operator import add, sub
from typing import Any

from rulebinder.dice import operations as op
from rulebinder.dice import pools
from rulebinder.dice.budget import Budget
from rulebinder.dice.errors import DiceError
from rulebinder.dice.formulas import Names, formula, reader, writer
from rulebinder.dice.limits import bounded
from rulebinder.dice.rounds import play_rounds
from rulebinder.dice.syntax import (
    Apply,
    Call,
    Choose,
    Constant,
    Die,
    Explode,
    Keep,
    Let,
    Logic,
    Node,
    Pool,
    Retry,
    Rounds,
    Sum,
)
from rulebinder.dice.weights import Weights, blend, branch, certainly, combine, compare, transform

Chances = Callable[[Names], Weights]


class Evaluator:
    """Holds the memory and the budget of one distribution or grid, and is thrown away after it."""

    def __init__(self) -> None:
        self.budget = Budget()
        self._compiled: dict[Node, Chances] = {}
        self._pools: dict[tuple[Weights, int, Keep | None], Weights] = {}

    def chances(self, node: Node) -> Chances:
        if node not in self._compiled:
            self._compiled[node] = self._remembering(node, self._compile(node))
        return self._compiled[node]

    def _remembering(self, node: Node, work_out: Chances) -> Chances:
        key_of, budget = reader(tuple(sorted(node.reads))), self.budget
        cost = 20 + len(node.reads) + 2 * sum(each.size if each.certain else 1 for each in node.operands)
        key_size = 120 + 8 * len(node.reads)
        answers: dict[Any, Weights] = {}

        def remembered(known: Names) -> Weights:
            key = key_of(known)
            weights = answers.get(key)
            if weights is None:
                try:
                    budget.spend(cost)
                    weights = answers[key] = work_out(known)
                    budget.hold(key_size + weights.claim())
                except DiceError as error:
                    raise node.place.locate(error) from None
            return weights

        return remembered

    def _compile(self, node: Node) -> Chances:
        if node.certain:
            value = formula(node)
            return lambda known: certainly(value(known))
        match node:
            case Die():
                return lambda _: pools.one_die(node, self.budget)
            case Apply():
                return self._apply(node)
            case Sum():
                return self._sum(node)
            case Choose() | Logic() | Retry():
                return self._choose(_as_choice(node))
            case Pool():
                return self._pool(node)
            case Explode():
                return self._explode(node)
            case Call():
                return self._call(node)
            case Let():
                return self._let(node)
        assert isinstance(node, Rounds), "the checker leaves no other node"
        return partial(play_rounds, node, self.chances(node.operands[0]), self.budget)

    def _apply(self, node: Apply) -> Chances:
        function, budget = node.operation.function, self.budget
        operands = list(map(self.chances, node.operands))
        if node.operation in op.ORDERINGS.values():
            return lambda known: compare(operands[0](known), operands[1](known), function, budget)
        cost = 30 if node.operation.form == "value" else 3
        if len(operands) == 2 or node.operation in (op.MIN, op.MAX):
            return partial(self._fold, operands[0], [(function, each) for each in operands[1:]], cost)
        together = self._together(operands)
        return lambda known: transform(together(known), lambda outcomes: function(*outcomes), budget, cost)

    def _fold(
        self, first: Chances, rest: list[tuple[Callable[[Any, Any], Any], Chances]], cost: int, known: Names
    ) -> Weights:
        """Combine rolls from left to right. After one that never finishes, the rest are not rolled."""
        weights = first(known)
        for function, operand in rest:
            if weights.counts:
                weights = combine(weights, operand(known), function, self.budget, cost)
        return weights

    def _together(self, operands: list[Chances]) -> Chances:
        """The chances of every tuple of outcomes."""
        rest = [(lambda outcomes, one: (*outcomes, one), each) for each in operands]
        return partial(self._fold, lambda _: certainly(()), rest, 3 + len(operands) // 2)

    def _sum(self, node: Sum) -> Chances:
        rest = [
            (add if sign > 0 else sub, self.chances(term))
            for sign, term in zip(node.signs[1:], node.operands[1:], strict=True)
        ]
        first = self.chances(node.operands[0])

        def add_up(known: Names) -> Weights:
            weights = self._fold(first, rest, 1, known)
            bounded(max(map(abs, weights.counts), default=0))
            return weights

        return add_up

    def _choose(self, node: Choose) -> Chances:
        branches = [(self.chances(test), self.chances(then)) for test, then in node.branches]
        otherwise = self.chances(node.operands[-1])

        def choose(known: Names) -> Weights:
            """A branch that cannot be reached is never worked out, so it cannot raise an error."""
            reached = []
            for test, then in branches:
                chances = test(known)
                yes = [(chances.counts[True], then(known))] if True in chances.counts else []
                reached.append((chances, yes))
                if False not in chances.counts:
                    weights = blend(reached.pop()[1], chances.total, self.budget)
                    break
            else:
                weights = otherwise(known)
            for chances, yes in reversed(reached):
                weights = blend([*yes, (chances.counts[False], weights)], chances.total, self.budget)
            return weights

        return choose

    def _pool(self, node: Pool) -> Chances:
        how_many, roll = map(self.chances, node.operands)

        def of_size(known: Names, count: int) -> Weights:
            pools.check_count(count)
            if count == 0:
                return certainly(0)
            key = (roll(known), count, node.keep)
            if key not in self._pools:
                self._pools[key] = pools.pool(*key, self.budget)
                self.budget.hold(self._pools[key].claim())
            return self._pools[key]

        return lambda known: branch(how_many(known), partial(of_size, known), self.budget)

    def _explode(self, node: Explode) -> Chances:
        die, depth = map(self.chances, node.operands)

        def to_depth(known: Names, times: int) -> Weights:
            weights = pools.exploded(die(known), times, node.top, self.budget)
            self.budget.hold(weights.claim())
            return weights

        return lambda known: branch(depth(known), partial(to_depth, known), self.budget)

    def _call(self, node: Call) -> Chances:
        arguments = self._together(list(map(self.chances, node.operands)))
        inputs, callee = node.program.inputs, self.chances(node.program.plan)

        def call(values: tuple[Any, ...]) -> Weights:
            self.budget.spend(10 + sum(10 + 10 * len(each.choices) for each in inputs))
            try:
                return callee(
                    {each.name: each.admit(value) for each, value in zip(inputs, values, strict=True)}
                )
            except DiceError as error:
                raise node.place.error(f"in {node.name}, {error.cause}", error.hint) from None

        return lambda known: branch(arguments(known), call, self.budget)

    def _let(self, node: Let) -> Chances:
        """Besides the names that it reads, a step remembers by the chances that it rolled.

        Combat 3 at +2 and Combat 5 at 0 roll alike, so all that follows is worked out once for both.
        """
        value, body = node.operands
        write, budget = writer(node.names), self.budget
        then = formula(body) if body.certain else self.chances(body)
        if value.certain:
            return partial(_with_name, formula(value), write, then)
        roll, others = self.chances(value), reader(tuple(sorted(body.reads.difference(node.names))))
        key_size = 180 + 8 * len(body.reads)
        answers: dict[tuple[Weights, Any], Weights] = {}

        def let(known: Names) -> Weights:
            rolled = roll(known)
            key = (rolled, others(known))
            weights = answers.get(key)
            if weights is None:
                inner = known.copy()

                def go_on(outcome: Any) -> Any:
                    write(inner, outcome)
                    return then(inner)

                if body.certain:
                    weights = transform(rolled, go_on, budget, 4 + 2 * body.size)
                else:
                    budget.spend(len(rolled.counts) * (len(node.names) + len(body.reads)) // 2)
                    weights = branch(rolled, go_on, budget)
                budget.hold(key_size)
                answers[key] = weights
            return weights

        return let


def _with_name(
    value: Callable[[Names], Any], write: Callable[[Names, Any], None], then: Chances, known: Names
) -> Weights:
    inner = known.copy()
    write(inner, value(known))
    return then(inner)


def _as_choice(node: Choose | Logic | Retry) -> Choose:
    """`a or b` is `if a then yes else b`; `a and b` is `if not a then no else b`; `reroll(a)` is `a or a`"""
    if isinstance(node, Choose):
        return node
    *tests, last = node.operands * 2 if isinstance(node, Retry) else node.operands
    settled = Constant(node.place, (), isinstance(node, Retry) or node.word == "or")
    if not settled.value:
        tests = [Apply(test.place, (test,), op.NOT) for test in tests]
    return Choose(node.place, (*(each for test in tests for each in (test, settled)), last))
