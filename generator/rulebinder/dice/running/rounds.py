"""Plays "each round" forwards, one round at a time, or solves it where it can come round again."""

from collections import defaultdict
from collections.abc import Callable
from operator import itemgetter
from typing import Any

from rulebinder.dice import limits
from rulebinder.dice.budget import Budget, check_outcomes, product_cost
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact import chains
from rulebinder.dice.exact.weights import Counts, Weights, blend, common_total, reduced, transform
from rulebinder.dice.language.syntax import ROUND, Rounds
from rulebinder.dice.running.formulas import Names, reader, writer

Chances = Callable[[Names], Weights]

_STOP = 'say when to stop, as in "at most: 20"; what is left is shown as unfinished'


_Moves = tuple[int, list[tuple[int, int]]]
"""What a round does to one state: a total, and the number and weight of each result."""
_TOTAL, _MOVES, _TESTED = itemgetter(0), itemgetter(1), itemgetter(0)


class _Numbering(dict[Any, int]):
    """Numbers things as they are met, since a number is much quicker to look up than a tuple."""

    def __init__(self) -> None:
        self.things: list[Any] = []

    def __missing__(self, thing: Any) -> int:
        number = self[thing] = len(self.things)
        self.things.append(thing)
        return number


class _Verdicts:
    """For the number of each thing that `until` has tested: the weights of no and yes, out of `total`."""

    def __init__(self) -> None:
        self.total = 1
        self.shares: dict[int, tuple[int, int]] = {}

    def add(self, tested: int, test: Weights, budget: Budget) -> None:
        scale = common_total({self.total, test.total}) // self.total
        if scale > 1:
            budget.spend(4 * len(self.shares) * product_cost(self.total.bit_length(), scale.bit_length()))
            self.total *= scale
            self.shares = {each: (no * scale, yes * scale) for each, (no, yes) in self.shares.items()}
        budget.spend(10)
        budget.hold(200)
        scale = self.total // test.total
        self.shares[tested] = (test.counts.get(False, 0) * scale, test.counts.get(True, 0) * scale)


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
        self._moves: dict[Any, dict[int, _Moves]] = defaultdict(dict)
        self._verdicts: dict[Any, _Verdicts] = defaultdict(_Verdicts)
        self._solved: dict[Any, chains.Rows] = defaultdict(dict)
        self._states, self._tested, self._results = _Numbering(), _Numbering(), _Numbering()
        # For each result: the numbers of what is tested and of the state that goes on, and what is kept.
        self._parts: list[tuple[int, int, Any]] = []

    def __call__(self, known: Names) -> Weights:
        inner, start = known.copy(), self._states[self._start(known)]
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

    def _play(self, inner: Names, start: int, rounds: int) -> Weights:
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
        moves = self._moves[self._for_moves(inner)]
        for state in going:
            if state not in moves:
                moves[state] = self._numbered(self.one_round(self._carry(inner, self._states.things[state])))
        rolls = list(map(moves.__getitem__, going))
        common = common_total(set(map(_TOTAL, rolls)))
        cost = product_cost(total.bit_length() + common.bit_length() // 4, common.bit_length())
        self.budget.spend(60 + (sum(map(len, map(_MOVES, rolls))) + 3 * len(rolls)) * cost)
        after: Counts = {}
        for weight, (own_total, own_moves) in zip(going.values(), rolls, strict=True):
            weight *= common // own_total
            for result, count in own_moves:
                after[result] = after[result] + weight * count if result in after else weight * count
        check_outcomes(len(after))
        total *= common
        parts = list(map(self._parts.__getitem__, after))
        verdicts = self._verdicts[self._for_tests(inner)]
        for tested in dict.fromkeys(map(_TESTED, parts)):
            if tested not in verdicts.shares:
                verdicts.add(tested, self.until(self._show(inner, self._tested.things[tested])), self.budget)
        self.budget.spend(
            len(after) * (2 + 2 * product_cost(total.bit_length(), verdicts.total.bit_length()))
        )
        going, shares = {}, verdicts.shares
        stopped: Counts = {}
        for weight, (tested, carried, kept) in zip(after.values(), parts, strict=True):
            no, yes = shares[tested]
            if no:
                going[carried] = going[carried] + weight * no if carried in going else weight * no
            if yes:
                stopped[kept] = stopped[kept] + weight * yes if kept in stopped else weight * yes
        return going, stopped, total * verdicts.total

    def _numbered(self, roll: Weights) -> _Moves:
        self.budget.spend(5 + 2 * len(roll.counts))
        self.budget.hold(300 + 120 * len(roll.counts))
        moves = [(self._results[result], weight) for result, weight in roll.counts.items()]
        for tested, carried, kept in self._results.things[len(self._parts) :]:
            self.budget.spend(10)
            self.budget.hold(200)
            self._parts.append((self._tested[tested], self._states[carried], kept))
        return roll.total, moves

    def _explore(self, inner: Names, start: int, solved: chains.Rows) -> chains.Rows | None:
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
