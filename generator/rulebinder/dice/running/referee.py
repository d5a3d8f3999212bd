"""Finds out what one round does, for many games at once.

A round's lines take a state to a result, and `until` then takes that to the next state or to an ending. What
the lines do to a state is worked out once, for all rounds and all games that agree on the rest.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from rulebinder.dice.exact import chains
from rulebinder.dice.exact.weights import COUNTS, Counts, Weights, common_total
from rulebinder.dice.language.syntax import ROUND, Node, Rounds
from rulebinder.dice.running.cases import Cases, Setting, for_each
from rulebinder.dice.running.evaluator import Evaluator

Moves = dict[int, tuple[int, list[tuple[int, int]]]]
"""For each state: a total, and each result with its weight."""

Verdicts = tuple[int, dict[int, tuple[int, int]]]
"""A total, and the weights of no and yes for each thing that `until` has tested."""


@dataclass(eq=False, slots=True)
class Game:
    """One case in play. Its lines and its `until` each have a setting of the names that no round changes."""

    moving: Setting
    testing: Setting
    going: Counts  # the weight of each state or, in the middle of a round, of each result
    total: int = 1


class _Numbering(dict[Any, int]):
    def __init__(self) -> None:
        self.things: list[Any] = []

    def __missing__(self, thing: Any) -> int:
        number = self[thing] = len(self.things)
        self.things.append(thing)
        return number


class Referee:
    """It numbers states, results and what is tested, since a number is quicker to look up than a tuple."""

    def __init__(self, node: Rounds, evaluator: Evaluator) -> None:
        self.node, self.budget, self._chances = node, evaluator.budget, evaluator.chances
        self.solved: dict[tuple[Setting, Setting], chains.Rows] = defaultdict(dict)
        # For each result: what is tested, the state that goes on, and the values that an ending keeps.
        self.parts: list[tuple[int, int, Any]] = []
        self._lines, self._until = node.operands
        self._moving = self._lines.reads - {*node.carried, ROUND}
        self._testing = self._until.reads - {*node.tested, ROUND}
        self._moves: dict[tuple[Setting, int], Moves] = defaultdict(dict)
        self._states, self._tested, self._results = _Numbering(), _Numbering(), _Numbering()

    def games(self, cases: Cases) -> list[Game]:
        carried = self.node.carried
        starts = cases.columns[carried[0]] if len(carried) == 1 else cases.rows(carried)
        going = [{self._states[start]: 1} for start in starts]
        return list(map(Game, cases.rows(self._moving), cases.rows(self._testing), going))

    def moves(self, games: Sequence[Game], number: int) -> dict[Setting, Moves]:
        """In each setting, for at least the states that these games are in."""
        reached: dict[Setting, set[int]] = defaultdict(set)
        for game in games:
            reached[game.moving].update(game.going)
        moves = {each: self._moves[each, number if ROUND in self._lines.reads else 0] for each in reached}
        new = {each: states.difference(moves[each]) for each, states in reached.items()}
        rolls = list(self._ask(self._lines, self._moving, self.node.carried, self._states, new, number))
        size = sum(map(len, map(COUNTS, rolls)))
        self.budget.spend(5 * len(rolls) + 2 * size)
        self.budget.hold(200 * len(rolls) + 75 * size)
        result = self._results
        rows = ((each.total, [(result[own], count) for own, count in each.counts.items()]) for each in rolls)
        for each, states in new.items():
            moves[each].update(zip(states, rows, strict=False))
        results = self._results.things[len(self.parts) :]
        self.budget.spend(10 * len(results))
        self.budget.hold(200 * len(results))
        self.parts += [(self._tested[tested], self._states[state], kept) for tested, state, kept in results]
        return moves

    def verdicts(self, games: Sequence[Game], number: int) -> dict[Setting, Verdicts]:
        """In each setting, for the results that these games have come to."""
        reached: dict[Setting, set[int]] = defaultdict(set)
        for game in games:
            reached[game.testing].update(map(itemgetter(0), map(self.parts.__getitem__, game.going)))
        found = self._ask(self._until, self._testing, self.node.tested, self._tested, reached, number)
        return {each: _over_one_total(dict(zip(own, found, strict=False))) for each, own in reached.items()}

    def _ask(
        self,
        node: Node,
        fixed: frozenset[str],
        changing: Sequence[str],
        numbering: _Numbering,
        wanted: Mapping[Setting, set[int]],
        number: int,
    ) -> Iterator[Weights]:
        """The chances of a node in each setting, for each of the things that are wanted in it."""
        cases = Cases.of(fixed, list(wanted)).naming((ROUND,), [number] * len(wanted))
        things = [list(map(numbering.things.__getitem__, each)) for each in wanted.values()]
        return for_each(things, changing, self._chances, node, cases)


def _over_one_total(tests: dict[int, Weights]) -> Verdicts:
    total = common_total({test.total for test in tests.values()})
    return total, {
        tested: (test.counts.get(False, 0) * (scale := total // test.total), test.counts.get(True, 0) * scale)
        for tested, test in tests.items()
    }
