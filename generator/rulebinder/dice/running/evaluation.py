"""A plan → a function from inputs to weights."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import neg
from typing import Any

from rulebinder.dice.budget import Budget
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact import pools
from rulebinder.dice.exact.weights import (
    Weights,
    blend,
    branch,
    certainly,
    combine,
    compare,
    transform,
    until_one_is,
)
from rulebinder.dice.language import operations as op
from rulebinder.dice.language.program import Call
from rulebinder.dice.language.syntax import (
    Apply,
    Casualties,
    Choose,
    Die,
    Explode,
    Hand,
    Let,
    Logic,
    Node,
    Pool,
    Retry,
    Rounds,
    Sum,
)
from rulebinder.dice.limits import bounded
from rulebinder.dice.running import dice_nodes, early_refusal
from rulebinder.dice.running.formulas import Names, formula, reader, writer
from rulebinder.dice.running.memory import Memory
from rulebinder.dice.running.rounds import Chances, RoundPlayer

Joiner = Callable[[Weights, Weights], Weights]


class Evaluator(Memory):
    """Serves one distribution or grid, and is thrown away after it."""

    def __init__(self) -> None:
        super().__init__(Budget())

    def _compile(self, node: Node) -> Chances:
        if node.certain:
            value = formula(node)
            return lambda known: certainly(value(known))
        match node:
            case Die():
                return dice_nodes.one_die(self, node)
            case Apply():
                return self._apply(node)
            case Sum():
                return self._sum(node)
            case Choose():
                return self._choose(node)
            case Logic():
                return self._logic(node.operands, settling=node.word == "or")
            case Retry():
                return self._logic(node.operands * 2, settling=True)
            case Pool():
                return dice_nodes.pool(self, node)
            case Explode():
                return dice_nodes.explode(self, node)
            case Casualties():
                return dice_nodes.casualties(self, node)
            case Hand():
                return dice_nodes.hand(self, node)
            case Call():
                return self._call(node)
            case Let():
                return self._let(node)
        assert isinstance(node, Rounds), "the checker leaves no other node"
        self.allow_for_tuples(2 + len(node.tested) + len(node.carried) + len(node.kept))
        one_round, until = map(self.chances, node.operands)
        return RoundPlayer(node, one_round, until, self.budget)

    def _apply(self, node: Apply) -> Chances:
        function, budget = node.operation.function, self.budget
        first, *rest = operands = list(map(self.chances, node.operands))
        if node.operation is op.ORDER or node.operation in op.ORDERINGS.values():
            return _in_turn(first, [(lambda *sides: self.once(compare, *sides, function), rest[0])])
        cost = 30 if node.operation.form == "value" else 3
        if len(operands) == 2 or node.operation in (op.MIN, op.MAX):
            join = partial(combine, function=function, budget=budget, cost=cost)
            return _in_turn(first, [(join, each) for each in rest])
        if not rest:
            return lambda known: transform(first(known), function, budget, cost)
        together = self._together(operands)
        return lambda known: transform(together(known), lambda outcomes: function(*outcomes), budget, cost)

    def _together(self, operands: list[Chances]) -> Chances:
        """The chances of every tuple of outcomes."""
        self.allow_for_tuples(len(operands))
        cost = 3 + len(operands) // 2
        join = partial(combine, function=lambda others, one: (*others, one), budget=self.budget, cost=cost)
        return _in_turn(lambda _: certainly(()), [(join, each) for each in operands])

    def _sum(self, node: Sum) -> Chances:
        plus = partial(pools.added, budget=self.budget)

        def minus(left: Weights, right: Weights) -> Weights:
            return plus(left, transform(right, neg, self.budget))

        first, *rest = terms = list(map(self.chances, node.operands))
        joiners: list[Joiner] = [plus if sign > 0 else minus for sign in node.signs[1:]]
        total = _in_turn(first, list(zip(joiners, rest, strict=True)))

        def add_up(known: Names) -> Weights:
            if len(terms) > early_refusal.FEW:
                early_refusal.check_long_sum(term(known) for term in terms)
            weights = total(known)
            bounded(max(map(abs, weights.counts), default=0))
            return weights

        return add_up

    def _choose(self, node: Choose) -> Chances:
        branches = [(self.chances(test), self.chances(then)) for test, then in node.branches]
        return partial(_first_true, branches, self.chances(node.operands[-1]), self.budget)

    def _logic(self, tests: Sequence[Node], settling: bool) -> Chances:
        rolls = list(map(self.chances, tests))
        return lambda known: until_one_is(settling, (roll(known) for roll in rolls), self.budget)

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
                raise node.place.restate(error, f"in {node.name}, {error.cause}") from None

        return lambda known: branch(arguments(known), call, self.budget)

    def _let(self, node: Let) -> Chances:
        """Besides the names that it reads, a step remembers by the chances that it rolled.

        Combat 3 at +2 and Combat 5 at 0 roll alike, so all that follows is worked out once for both.
        """
        value, body = node.operands
        self.allow_for_tuples(len(node.names))
        write, budget = writer(node.names), self.budget
        then = formula(body) if body.certain else self.chances(body)
        if value.certain:
            return self.depending_on(value, lambda known, outcome: then(write(known.copy(), outcome)))
        roll, others = self.chances(value), reader(tuple(sorted(body.reads.difference(node.names))))
        go_on = transform if body.certain else branch
        cost = 4 + 2 * body.size if body.certain else (len(node.names) + len(body.reads)) // 2
        key_size = 180 + 8 * len(body.reads)
        crowd = early_refusal.largest_crowd(node)
        crowded = list(map(self.chances, crowd.rolls)) if len(crowd.rolls) > 1 else []
        sizes_checked: set[int] = set()
        answers: dict[tuple[Weights, Any], Weights] = {}

        def let(known: Names) -> Weights:
            rolled = roll(known)
            key = (rolled, others(known))
            weights = answers.get(key)
            if weights is None:
                if crowded and len(rolled.counts) not in sizes_checked:
                    sizes_checked.add(len(rolled.counts))
                    early_refusal.check_crowd((each(known) for each in crowded), crowd.cost)
                inner = known.copy()
                weights = go_on(rolled, lambda outcome: then(write(inner, outcome)), budget, cost)
                answers[key] = weights.keep(budget, key_size)
            return weights

        return let


def _in_turn(first: Chances, rest: list[tuple[Joiner, Chances]]) -> Chances:
    """Join rolls from left to right. After one that never finishes, the rest are not rolled."""

    def in_turn(known: Names) -> Weights:
        weights = first(known)
        for join, operand in rest:
            if weights.counts:
                weights = join(weights, operand(known))
        return weights

    return in_turn


def _first_true(
    branches: list[tuple[Chances, Chances]], otherwise: Chances, budget: Budget, known: Names
) -> Weights:
    """A branch that cannot be reached is never worked out, so it cannot raise an error."""
    reached = []
    for test, then in branches:
        chances = test(known)
        yes = [(chances.counts[True], then(known))] if True in chances.counts else []
        if False not in chances.counts:
            weights = blend(yes, chances.total, budget)
            break
        reached.append((chances, yes))
    else:
        weights = otherwise(known)
    for chances, yes in reversed(reached):
        weights = blend([*yes, (chances.counts[False], weights)], chances.total, budget)
    return weights
