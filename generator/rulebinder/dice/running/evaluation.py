"""A plan → a function from inputs to weights.

Each node remembers its answers under the names that it reads, and no others. That is what makes a grid
cheap: the roll to hit is worked out once, however many values of Strength and Fortitude go with it.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from operator import neg
from typing import Any

from rulebinder.dice.budget import Budget
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact import hands, pools, repeated_rolls
from rulebinder.dice.exact.weights import (
    Weights,
    blend,
    branch,
    certainly,
    combine,
    compare,
    reduced,
    transform,
    until_one_is,
)
from rulebinder.dice.language import operations as op
from rulebinder.dice.language.program import Call
from rulebinder.dice.language.syntax import (
    FACE,
    Apply,
    Casualties,
    Choose,
    Constant,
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
from rulebinder.dice.running import early_refusal
from rulebinder.dice.running.formulas import Names, formula, reader, writer
from rulebinder.dice.running.rounds import Chances, RoundPlayer

Joiner = Callable[[Weights, Weights], Weights]

_FEW = 8  # sizes of a pool, or terms of a sum, for which refusing early would cost more than it could save


class Evaluator:
    """Holds the memory and the budget of one distribution or grid, and is thrown away after it."""

    def __init__(self) -> None:
        self.budget = Budget()
        self._compiled: dict[Node, Chances] = {}
        self._shared: dict[tuple[Any, ...], Weights] = {}

    def chances(self, node: Node) -> Chances:
        if isinstance(node, Constant):
            weights = certainly(node.value)
            return lambda _: weights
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
                    weights = answers[key] = work_out(known).keep(budget, key_size)
                except DiceError as error:
                    raise node.place.locate(error) from None
            return weights

        return remembered

    def _once(self, function: Callable[..., Weights], *arguments: Any) -> Weights:
        """Equal chances give equal answers, whichever node or names they come from."""
        key = (function, *arguments)
        weights = self._shared.get(key)
        if weights is None:
            weights = self._shared[key] = function(*arguments, self.budget).keep(self.budget, 200)
        return weights

    def _compile(self, node: Node) -> Chances:
        if node.certain:
            value = formula(node)
            return lambda known: certainly(value(known))
        match node:
            case Die():
                return self._die(node, lambda _, weights, top: weights)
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
                return self._pool(node)
            case Explode():
                return self._explode(node)
            case Casualties():
                return self._casualties(node)
            case Hand():
                return self._hand(node)
            case Call():
                return self._call(node)
            case Let():
                return self._let(node)
        assert isinstance(node, Rounds), "the checker leaves no other node"
        self._allow_for_tuples(2 + len(node.tested) + len(node.carried) + len(node.kept))
        one_round, until = map(self.chances, node.operands)
        return RoundPlayer(node, one_round, until, self.budget)

    def _apply(self, node: Apply) -> Chances:
        function, budget = node.operation.function, self.budget
        first, *rest = operands = list(map(self.chances, node.operands))
        if node.operation is op.ORDER or node.operation in op.ORDERINGS.values():
            return _in_turn(first, [(lambda *sides: self._once(compare, *sides, function), rest[0])])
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
        self._allow_for_tuples(len(operands))
        cost = 3 + len(operands) // 2
        join = partial(combine, function=lambda others, one: (*others, one), budget=self.budget, cost=cost)
        return _in_turn(lambda _: certainly(()), [(join, each) for each in operands])

    def _allow_for_tuples(self, width: int) -> None:
        self.budget.outcome_size = max(self.budget.outcome_size, 170 + 24 * width)

    def _sum(self, node: Sum) -> Chances:
        plus = partial(pools.added, budget=self.budget)

        def minus(left: Weights, right: Weights) -> Weights:
            return plus(left, transform(right, neg, self.budget))

        first, *rest = terms = list(map(self.chances, node.operands))
        joiners: list[Joiner] = [plus if sign > 0 else minus for sign in node.signs[1:]]
        total = _in_turn(first, list(zip(joiners, rest, strict=True)))

        def add_up(known: Names) -> Weights:
            if len(terms) > _FEW:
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

    def _pool(self, node: Pool) -> Chances:
        roll = self.chances(node.operands[1])

        def of_size(known: Names, count: int) -> Weights:
            pools.check_count(count)
            kept, highest = (node.keep.of(count), node.keep.highest) if node.keep else (count, True)
            return self._once(pools.pool, roll(known), count, kept, highest) if count else certainly(0)

        if node.operands[0].certain or node.keep:
            return self._depending_on(node.operands[0], of_size)
        size = self.chances(node.operands[0])

        def of_any_size(known: Names) -> Weights:
            sizes = size(known)
            if len(sizes.counts) > 2 and repeated_rolls.suits_one_pass(sizes, roll(known)):
                return self._once(repeated_rolls.summed, sizes, roll(known))
            if len(sizes.counts) > _FEW:
                self.budget.spend(100 * len(roll(known).counts))
                early_refusal.check_sums(roll(known), sizes.counts)
            return branch(sizes, partial(of_size, known), self.budget)

        return of_any_size

    def _die(self, die: Die, then: Callable[[Names, Weights, Any], Weights]) -> Chances:
        """Go on with a die's chances and its top face."""
        if not die.operands:
            return lambda known: then(known, self._once(_one_die, die, None), die.faces[-1])

        def with_faces(known: Names, runs: hands.Runs) -> Weights:
            weights = self._once(_one_die, die, runs)
            return then(known, weights, max(last for count, _, last in runs if count))

        return self._depending_on(die.operands[0], with_faces)

    def _explode(self, node: Explode) -> Chances:
        die, depths = node.operands[0], self.chances(node.operands[1])
        assert isinstance(die, Die)

        def explode(known: Names, weights: Weights, top: int) -> Weights:
            return branch(depths(known), lambda n: self._once(pools.exploded, weights, n, top), self.budget)

        return self._die(die, explode)

    def _casualties(self, node: Casualties) -> Chances:
        hits, damage, wounds = map(self.chances, node.operands)

        def removed(known: Names) -> Weights:
            struck = hits(known)
            if not struck.counts:
                return struck

            def against(each: int) -> Weights:
                roll = damage(known) if max(struck.counts) > 0 else certainly(0)
                return self._once(repeated_rolls.casualties, struck, roll, each)

            return branch(wounds(known), against, self.budget)

        return removed

    def _hand(self, node: Hand) -> Chances:
        count, source = node.operands[0], self.chances(node.operands[1])
        scores, budget = list(map(formula, node.operands[2:])), self.budget
        cost = 5 + 2 * sum(each.size for each in node.operands[2:])
        self._allow_for_tuples(len(scores) + 12 * ("faces" in node.questions))

        def deal(known: Names, size: int, faces: Weights) -> Weights:
            """Faces that score alike are one, as far as these questions can tell."""
            budget.spend(len(faces.counts) * cost)
            inner, scored = known.copy(), Counter[hands.Scores]()
            for face, quantity in faces.counts.items() if size else ():
                inner[FACE] = face
                scored[tuple([score(inner) for score in scores])] += quantity
            return self._once(hands.deal, size, Weights(scored, faces.total), node.drawn, node.questions)

        def of_size(known: Names, size: int) -> Weights:
            pools.check_count(size, "size of the hand")
            if not node.drawn:
                return deal(known, size, source(known) if size else certainly(0))
            return branch(
                source(known), lambda runs: deal(known, size, hands.quantities(runs, budget)), budget
            )

        return self._depending_on(count, of_size)

    def _depending_on(self, node: Node, then: Callable[[Names, Any], Weights]) -> Chances:
        """Work out a node, and go on in a way that depends on its outcome."""
        if node.certain:
            value = formula(node)
            return lambda known: then(known, value(known))
        roll = self.chances(node)
        return lambda known: branch(roll(known), partial(then, known), self.budget)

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
        self._allow_for_tuples(len(node.names))
        write, budget = writer(node.names), self.budget
        then = formula(body) if body.certain else self.chances(body)
        if value.certain:
            return self._depending_on(value, lambda known, outcome: then(write(known.copy(), outcome)))
        roll, others = self.chances(value), reader(tuple(sorted(body.reads.difference(node.names))))
        go_on = transform if body.certain else branch
        cost = 4 + 2 * body.size if body.certain else (len(node.names) + len(body.reads)) // 2
        key_size = 180 + 8 * len(body.reads)
        crowd = early_refusal.largest_crowd(node)
        crowded = list(map(self.chances, crowd.rolls)) if len(crowd.rolls) > 1 else []
        answers: dict[tuple[Weights, Any], Weights] = {}

        def let(known: Names) -> Weights:
            rolled = roll(known)
            key = (rolled, others(known))
            weights = answers.get(key)
            if weights is None:
                if crowded:
                    early_refusal.check_crowd((each(known) for each in crowded), crowd.cost)
                inner = known.copy()
                weights = go_on(rolled, lambda outcome: then(write(inner, outcome)), budget, cost)
                answers[key] = weights.keep(budget, key_size)
            return weights

        return let


def _one_die(die: Die, runs: hands.Runs | None, budget: Budget) -> Weights:
    if runs is None:
        budget.spend(4 * len(die.faces))
        faces = Weights(dict.fromkeys(die.faces, 1), len(die.faces))
    else:
        faces = hands.sides(runs, budget)
        faces = reduced(faces.counts, faces.total)
    return pools.rerolled(faces, die.again.matches, die.again.once) if die.again else faces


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
