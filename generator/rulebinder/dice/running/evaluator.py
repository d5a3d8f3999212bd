"""Each node remembers its answers under the names that it reads, and no others.

That is what makes a grid cheap: the roll to hit is worked out once, however many values of Strength and
Fortitude go with it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from itertools import filterfalse, repeat
from operator import getitem
from typing import Any, TypeVar

from rulebinder.dice.budget import Budget
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact.weights import COUNTS, NEVER, Weights, branch, certainly
from rulebinder.dice.language.syntax import Let, Node
from rulebinder.dice.running.cases import Cases, Column, only_where
from rulebinder.dice.running.formulas import values

Method = Callable[["Evaluator", Any, Cases], Column]
"""Gives the chances of one kind of node in each of some cases, with their memory paid for."""

_Helper = TypeVar("_Helper")


class Evaluator:
    """Holds the answers so far, and the budget that pays for them. It serves one distribution or grid."""

    def __init__(
        self,
        plan: Node,
        methods: Mapping[type[Node], Method],
        rolled: Callable[[Evaluator, Let, Cases], Cases],
        budget: Budget,
    ) -> None:
        """`rolled` gives what a step is remembered by."""
        self.plan, self.budget = plan, budget
        self._methods, self._rolled = methods, rolled
        self._answers: dict[Node, dict[Any, Weights]] = defaultdict(dict)
        self._unfiled: dict[Node, tuple[Column, Column]] = {}  # first answers; few nodes are asked again
        self._shared: dict[tuple[Any, ...], Any] = {}

    def chances(self, node: Node, cases: Cases) -> Column:
        """Its method is applied only to those settings of its names that it has not met before."""
        if node.certain and not node.operands:
            return _certain(self, node, cases)
        names: Collection[str] = node.reads
        budget = self.budget
        if isinstance(node, Let):
            cases = self._rolled(self, node, cases)
            names = cases.columns
        answers, rows = self._answers[node], cases.rows(names)
        if node in self._unfiled:
            answers.update(zip(*self._unfiled.pop(node), strict=True))
        new = list(filterfalse(answers.__contains__, dict.fromkeys(rows)) if answers else dict.fromkeys(rows))
        if new:
            cost = 15 + len(names)
            for each in node.operands:
                cost += 2 * each.size if each.certain else 2
            try:
                budget.spend(len(new) * cost)
                budget.hold(len(new) * (120 + 8 * len(names)))
                method = _certain if node.certain else self._methods[type(node)]
                found = method(self, node, cases if len(new) == len(rows) else Cases.of(names, new))
            except DiceError as error:
                raise node.spot.locate(error) from None
            if len(new) == len(rows) and not answers:
                self._unfiled[node] = new, found
                return found
            answers.update(zip(new, found, strict=True))
        return list(map(answers.__getitem__, rows))

    def kept(self, found: Iterable[Weights]) -> Column:
        """Each is paid for before the next is made."""
        return list(map(Weights.keep, found, repeat(self.budget)))

    def in_turn(self, nodes: Iterable[Node], cases: Cases) -> list[Column]:
        """The chances of each. After a roll that never finishes, the rest are not rolled."""
        columns: list[Column] = []
        for node in nodes:
            if columns and not all(map(COUNTS, columns[-1])):
                columns.append(self.where(list(map(COUNTS, columns[-1])), node, cases))
            else:
                columns.append(self.chances(node, cases))
        return columns

    def where(self, wanted: Column, node: Node, cases: Cases, elsewhere: Weights = NEVER) -> Column:
        return only_where(wanted, self.chances, node, cases, [elsewhere] * cases.size)

    def once(self, function: Callable[..., Weights], *arguments: Any) -> Weights:
        """Equal chances give equal answers, whichever node or names they come from."""
        key = (function, *arguments)
        weights: Weights | None = self._shared.get(key)
        if weights is None:
            self.budget.hold(200)
            weights = self._shared[key] = function(*arguments, self.budget).keep(self.budget)
        return weights

    def after(self, roll: Weights, function: Callable[..., Weights], *arguments: Any) -> Weights:
        """As `once`, where the outcome of a roll is the last argument."""
        return branch(roll, partial(self.once, function, *arguments), self.budget).keep(self.budget)

    def each_once(self, function: Callable[..., Weights], *columns: Iterable[Any]) -> Column:
        return list(map(self.once, repeat(function), *columns))

    def by_roll(
        self, function: Callable[..., Iterable[Weights]], rolls: Column, numbers: Column, *rest: Any
    ) -> Column:
        """As `each_once`, for a function that takes a roll and all the numbers that go with it."""
        keys, wanted = list(map(id, rolls)), defaultdict(set)
        for key, number in zip(keys, numbers, strict=True):
            wanted[key].add(number)
        known = {}
        for key, roll in dict(zip(keys, rolls, strict=True)).items():
            answers = known[key] = self._shared.setdefault((function, roll, *rest), {})
            if new := wanted[key].difference(answers):
                answers.update(zip(new, function(roll, new, *rest, self.budget), strict=True))
        return list(map(getitem, map(known.__getitem__, keys), numbers))

    def helper(self, kind: Callable[..., _Helper], *arguments: Any) -> _Helper:
        """The one object of its kind that keeps what is known about a node or a roll."""
        key = (kind, *arguments)
        found: _Helper | None = self._shared.get(key)
        if found is None:
            found = self._shared[key] = kind(*arguments)
        return found


def _certain(evaluator: Evaluator, node: Node, cases: Cases) -> Column:
    outcomes = values(node, cases)
    chances = {outcome: certainly(outcome) for outcome in set(outcomes)}
    if node.operands:
        evaluator.budget.hold_weights(len(chances), len(chances), 1)
    return list(map(chances.__getitem__, outcomes))
