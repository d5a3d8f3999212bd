"""Each node remembers its answers under the names that it reads, and no others.

That is what makes a grid cheap: the roll to hit is worked out once, however many values of Strength and
Fortitude go with it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

from rulebinder.dice.budget import Budget
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact.weights import (
    Weights,
    branch,
    certainly,
)
from rulebinder.dice.language.syntax import (
    Constant,
    Node,
)
from rulebinder.dice.running.formulas import Names, formula, reader
from rulebinder.dice.running.rounds import Chances


class Memory(ABC):
    """Holds the answers so far, and the budget that pays for them."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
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

    def once(self, function: Callable[..., Weights], *arguments: Any) -> Weights:
        """Equal chances give equal answers, whichever node or names they come from."""
        key = (function, *arguments)
        weights = self._shared.get(key)
        if weights is None:
            weights = self._shared[key] = function(*arguments, self.budget).keep(self.budget, 200)
        return weights

    @abstractmethod
    def _compile(self, node: Node) -> Chances: ...

    def depending_on(self, node: Node, then: Callable[[Names, Any], Weights]) -> Chances:
        """Work out a node, and go on in a way that depends on its outcome."""
        if node.certain:
            value = formula(node)
            return lambda known: then(known, value(known))
        roll = self.chances(node)
        return lambda known: branch(roll(known), partial(then, known), self.budget)

    def allow_for_tuples(self, width: int) -> None:
        self.budget.outcome_size = max(self.budget.outcome_size, 170 + 24 * width)
