"""Plays "each round" forwards, one round at a time, or solves it where it can come round again."""

from collections import defaultdict
from collections.abc import Callable
from math import lcm
from typing import Any

from rulebinder.dice import limits
from rulebinder.dice.budget import Budget, check_bits, check_outcomes, product_cost
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact import chains
from rulebinder.dice.exact.weights import Counts, Weights, blend, reduced, transform
from rulebinder.dice.language.syntax import ROUND, Rounds
from rulebinder.dice.running.formulas import Names, reader, writer

Chances = Callable[[Names], Weights]

_STOP = 'say when to stop, as in "at most: 20"; what is left is shown as unfinished'


class RoundPlayer:
    """Gives the chances of the names that the result reads. What is still going at the end is unfinished.

    What a round does to a state is worked out once, for all rounds and all cases that agree on the rest.
    """

    def __init__(self, node: Rounds, one_round: Chances, until: Chances, budget: Budget) -> None:
        self.node, self.one_round, self.until, self.budget = node, one_round, until, budget
        moving, testing = (each.reads for each in node.operands)
        self._carry, self._show = writer(node.carried), writer(node.tested)
        self._start = reader(node.carried)
        self._for_moves = reader(tuple(sorted(moving.difference(node.carried))))
        self._for_tests = reader(tuple(sorted(testing.difference(node.tested))))
        self._moves: dict[Any, dict[Any, Weights]] = defaultdict(dict)
        self._tests: dict[Any, dict[Any, Weights]] = defaultdict(dict)
        self._solved: dict[Any, chains.Rows] = defaultdict(dict)
        # What a round can give is numbered, since a number is much quicker to look up than its three tuples.
        self._numbers: dict[Any, int] = {}
        self._results: list[tuple[Any, Any, Any]] = []

    def __call__(self, known: Names) -> Weights:
        inner, start = known.copy(), self._start(known)
        if not self.node.solvable:
            return self._play(inner, start, self.node.at_most or limits.UNSTATED_ROUNDS)
        solved = self._solved[self._for_moves(inner), self._for_tests(inner)]
        if (False, start) not in solved:
            rows = self._explore(inner, start, solved)
            if rows is None:
                return self._play(inner, start, limits.UNSTATED_ROUNDS)
            order, circular = chains.last_first(rows, (False, start))
            if not circular and not solved:
                return self._play(inner, start, len(order))
            chains.solve(rows, order, solved, self.budget)
        return transform(solved[False, start], lambda position: position[1], self.budget)

    def _play(self, inner: Names, start: Any, rounds: int) -> Weights:
        node, budget = self.node, self.budget
        going, total = {start: 1}, 1
        ended: list[tuple[int, Weights]] = []
        for number in range(1, rounds + 1):
            inner[ROUND] = number
            going, stopped, total = self._round(inner, going, total)
            if stopped:
                if node.numbered:
                    alone = len(node.kept) == 1
                    stopped = {
                        (kept, number) if alone else (*kept, number) if kept else number: weight
                        for kept, weight in stopped.items()
                    }
                ended.append((1, Weights(stopped, total).keep(budget)))
            if not going:
                break
            if total.bit_length() > 256:
                shorter = reduced(going, total)
                going, total = shorter.counts, shorter.total
        if going and node.at_most is None:
            raise DiceError(
                f"these rounds can still be going after {rounds}, and perhaps for ever", self._hint
            )
        if total.bit_length() > 256 or len(ended) == 1:
            ended = [(1, reduced(each.counts, each.total)) for _, each in ended]
        return blend(ended, 1, budget)

    @property
    def _hint(self) -> str:
        reason = "a line keeps growing" if self.node.solvable else 'they read "round"'
        return f"{reason}, so {_STOP}"

    def _round(self, inner: Names, going: Counts, total: int) -> tuple[Counts, Counts, int]:
        """Share each state's weight between the states that go on and the endings, over a new total."""
        moves, results = self._moves[self._for_moves(inner)], self._results
        for state in [state for state in going if state not in moves]:
            moves[state] = self._numbered(self.one_round(self._carry(inner, state)))
        rolls = [moves[state] for state in going]
        common = _common_total({roll.total for roll in rolls})
        cost = product_cost(total.bit_length() + common.bit_length() // 4, common.bit_length())
        self.budget.spend(60 + (sum([len(roll.counts) for roll in rolls]) + 3 * len(rolls)) * cost)
        after: Counts = {}
        for weight, roll in zip(going.values(), rolls, strict=True):
            weight *= common // roll.total
            for result, count in roll.counts.items():
                after[result] = after.get(result, 0) + weight * count
        check_outcomes(len(after))
        total *= common
        shares, common = self._shares(inner, {results[result][0]: None for result in after})
        self.budget.spend(len(after) * (2 + 2 * product_cost(total.bit_length(), common.bit_length())))
        going = {}
        stopped: Counts = {}
        for result, weight in after.items():
            tested, carried, kept = results[result]
            no, yes = shares[tested]
            if no:
                going[carried] = going.get(carried, 0) + weight * no
            if yes:
                stopped[kept] = stopped.get(kept, 0) + weight * yes
        return going, stopped, total * common

    def _numbered(self, roll: Weights) -> Weights:
        numbers = self._numbers
        self.budget.spend(5 + 2 * len(roll.counts))
        for result in roll.counts:
            if result not in numbers:
                numbers[result] = len(numbers)
                self._results.append(result)
        self.budget.hold(400 + 80 * len(roll.counts))
        return Weights({numbers[result]: weight for result, weight in roll.counts.items()}, roll.total)

    def _shares(self, inner: Names, wanted: dict[Any, None]) -> tuple[dict[Any, tuple[int, int]], int]:
        """For each thing that `until` may see, the weights of no and yes, and their common total."""
        tests = self._tests[self._for_tests(inner)]
        self.budget.spend(10 * len(wanted))
        for tested in wanted:
            if tested not in tests:
                tests[tested] = self.until(self._show(inner, tested))
        common = _common_total({tests[tested].total for tested in wanted})
        shares = {}
        for tested in wanted:
            test = tests[tested]
            scale = common // test.total
            shares[tested] = (test.counts.get(False, 0) * scale, test.counts.get(True, 0) * scale)
        return shares, common

    def _explore(self, inner: Names, start: Any, solved: chains.Rows) -> chains.Rows | None:
        """Where one round leads from each unsolved state. None if there seems no end to them."""
        rows: chains.Rows = {}
        new = [(False, start)]
        for _ in range(limits.ROUNDS):
            for position in new:
                going, stopped, total = self._round(inner, {position[1]: 1}, 1)
                counts = {(False, state): weight for state, weight in going.items()}
                counts |= {(True, kept): weight for kept, weight in stopped.items()}
                rows[position] = Weights(counts, total)
            reached = dict.fromkeys(each for position in new for each in rows[position].counts)
            new = [each for each in reached if not each[0] and each not in rows and each not in solved]
            if not new:
                return rows
            if len(rows) + len(new) > limits.STATES:
                break
        return None


def _common_total(totals: set[int]) -> int:
    common = 1
    for total in totals:
        common = lcm(common, total)
        check_bits(common.bit_length())
    return common
