"""Cases in which two versions of a mechanic differ, though they agree on each option taken alone."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, product
from typing import NamedTuple

from rulebinder.dice import DiceError, Distribution, Lookup, Mechanic
from rulebinder.model import OddsInput, Option, grouped
from rulebinder.odds.cases import Case, Given, InputCases
from rulebinder.odds.spread import BATCH, GLANCE, moves_of

MOST_LEVELS = 60
MOST_REFUSED = 100


class Move(NamedTuple):
    given: Given
    before: Distribution
    after: Distribution


def hidden_moves(
    inputs: Sequence[OddsInput], now: Mechanic, was: Mechanic, was_start: Mapping[str, Option]
) -> list[Move] | None:
    """The first few found, which may be none. None if the two are sure to agree in every case."""
    if now.exported() == was.exported():
        return None

    def moves(batch: Sequence[Given], share: float) -> list[Move]:
        theirs = [{name: given.get(name, start) for name, start in was_start.items()} for given in batch]
        found = map(Move, batch, was.grid(theirs, share=share), now.grid(batch, share=share))
        return [each for each in found if each.before != each.after]

    cases, refused = _every_pair(InputCases(inputs), now, was), 0
    for start in range(0, len(cases), BATCH):
        try:
            found = moves(batch := cases[start : start + BATCH], 1)
        except DiceError:
            found = []
            for given in batch:
                try:
                    found += moves([given], GLANCE)
                except DiceError:
                    if (refused := refused + 1) == MOST_REFUSED:
                        return found
        if found:
            return found
    return []


def _every_pair(cases: InputCases, now: Mechanic, was: Mechanic) -> list[Given]:
    """Cases in which each telling option of an input meets each of every other input's.

    They are the lines of an orthogonal array, so they number only the square of the most that an input has.
    """
    tables, known = [*_tables(now), *_tables(was)], {each.name: each.options for each in was.inputs}
    leaders = {each.linked_from for each in cases.inputs.values()}

    def in_both(move: Given) -> bool:
        return all(option in known.get(name, [cases.inputs[name].start]) for name, option in move.items())

    factors = [
        _telling(list(filter(in_both, moves_of(cases, each))), tables) or [{}]
        for each in cases.inputs.values()
        if each.name not in leaders
    ]
    least = max(2, len(factors), *map(len, factors))
    prime = next(n for n in count(least) if all(n % each for each in range(2, n)))
    found: dict[Case, None] = {}
    for first, step in product(range(prime), repeat=2):
        moves = (levels[(first + step * at) % prime % len(levels)] for at, levels in enumerate(factors))
        found[cases.nearest({name: option for move in moves for name, option in move.items()})] = None
    return list(map(cases.given, found))


def _telling(moves: list[Given], tables: Sequence[Lookup]) -> list[Given]:
    """Two hundred units have only a few Strengths, so one stands for all with the same, before and after."""
    if len(moves) <= MOST_LEVELS:
        return moves
    first: dict[tuple[str, str], dict[object, Given]] = {}
    for move in moves:
        for name, option in move.items():
            rows = [zip(each.columns, each.rows.get(str(option), ()), strict=False) for each in tables]
            cells: dict[str, list[object]] = grouped(pair for row in rows for pair in row)
            for column, versions in (cells or {"": [option]}).items():
                first.setdefault((name, column), {}).setdefault(tuple(versions), move)
    fewest_first = sorted(first.values(), key=len)
    distinct = {tuple(move.items()): move for values in fewest_first for move in values.values()}
    return list(distinct.values())[:MOST_LEVELS]


def _tables(mechanic: Mechanic) -> Iterator[Lookup]:
    for used in mechanic.definition.uses.values():
        if isinstance(used, Mechanic):
            yield from _tables(used)
        elif isinstance(used, Lookup):
            yield used
