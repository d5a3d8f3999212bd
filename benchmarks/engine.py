"""Times the dice engine beside icepool, and checks that both give the same fractions.

    python -m benchmarks.engine

Each time is the best of several runs. No run reuses an earlier one's results: the engine keeps none, and
icepool is imported anew. The engine starts from an author's text, so it pays for parsing and checking.
The targets are for the time until each side holds its exact distributions. The last column goes on to make
every chance a `Fraction`, which is the same work for both, and is done by Python's own library.
Exits with 1 if the answers differ or a target is missed.
"""

import gc
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product
from statistics import geometric_mean
from typing import Any, NamedTuple

from rulebinder.dice import Definition, Distribution, Input, Mechanic, evaluate

TARGET_MEAN = 30
PASSES = 8
RUNS = 5

MELEE = Definition(
    inputs=(Input("dice", range(1, 7)), Input("combat", range(1, 9))),
    values={"to_hit": "10", "strength": "3", "fortitude": "3"},
    steps={"hits": "count(dice, D10 + combat >= to_hit)", "defence": "D10 + fortitude"},
    result="count(hits, D10 + strength >= defence)",
)
NAVAL = Definition(
    inputs=(Input("ours", range(1, 9)), Input("theirs", range(1, 9))),
    values={"wounds": "2", "ends_on": "7"},
    steps={"our_wounds": "ours x wounds", "their_wounds": "theirs x wounds"},
    each_round={
        "our_roll": "(our_wounds / wounds rounded up)D6",
        "their_roll": "(their_wounds / wounds rounded up)D6",
        "our_wounds": "if our_roll <= their_roll then our_wounds - 1 else our_wounds",
        "their_wounds": "if their_roll <= our_roll then their_wounds - 1 else their_wounds",
    },
    until="our_wounds = 0 or their_wounds = 0 or D6 + round >= ends_on",
    at_most=6,
    result="theirs - their_wounds / wounds rounded up",
)
MATCHUP = Definition(
    steps={
        "hits": "count(40, reroll(D6 >= 3))",
        "wounding": "count(hits, D6ro1 >= 4)",
        "unsaved": "count(wounding, D6 < 5)",
    },
    result="casualties(unsaved, D6, 3)",
)
SYMBOLS = Definition(
    steps={"shots": "pool(12, D{3 of hit, blast, 2 of smoke, 2 of miss})"},
    result="if how_many(shots, smoke) >= 4 then 0 else how_many(shots, hit) + 2 x how_many(shots, blast)",
)


def engine(source: str | Definition) -> list[Distribution]:
    if isinstance(source, str):
        return [evaluate(source)]
    names = [each.name for each in source.inputs]
    settings = product(*(each.options for each in source.inputs))
    cases = [dict(zip(names, setting, strict=True)) for setting in settings]
    return Mechanic(source).grid(cases)


def forty_attacks(icepool: Any) -> list[Any]:
    d6 = icepool.d6
    return [40 @ ((d6 >= 4) & (d6 >= 4) & (d6 < 5))]


def melee_grid(icepool: Any) -> list[Any]:
    d10 = icepool.d10
    wounds = {defence: d10 + 3 >= defence for defence in d10 + 3}

    @cache
    def wound_dice(hits: int) -> Any:
        return (d10 + 3).map(lambda defence: hits @ wounds[defence])

    hit = {combat: d10 + combat >= 10 for combat in range(1, 9)}
    return [
        (dice @ hit[combat]).map(wound_dice, star=False) for dice in range(1, 7) for combat in range(1, 9)
    ]


def naval_grid(icepool: Any) -> list[Any]:
    """Each clash of fleets, and each state of the battle, is worked out once for the whole grid."""
    d6 = icepool.d6
    ends = {number: d6 + number >= 7 for number in range(1, 7)}

    @cache
    def clash(ours: int, theirs: int) -> Any:
        return (ours @ d6).cmp(theirs @ d6)

    @cache
    def after_round(ours: int, theirs: int, number: int) -> Any:
        left = (theirs + 1) // 2
        if ours == 0 or theirs == 0 or number == 6:
            return left
        return ends[number].if_else(left, fleets_left(ours, theirs, number + 1))

    def fleets_left(ours: int, theirs: int, number: int) -> Any:
        return clash((ours + 1) // 2, (theirs + 1) // 2).map(
            lambda lead: after_round(ours - (lead <= 0), theirs - (lead >= 0), number)
        )

    return [theirs - fleets_left(2 * ours, 2 * theirs, 1) for ours in range(1, 9) for theirs in range(1, 9)]


def matchup(icepool: Any) -> list[Any]:
    """One die for the damage of a whole attack, and the wounds lost so far as the only state."""
    d6 = icepool.d6
    lands = (d6 >= 3).reroll([False], depth=1) & (d6.reroll([1], depth=1) >= 4) & (d6 < 5)
    damage = lands.if_else(d6.clip(max_outcome=3), 0)
    lost = icepool.map(lambda lost, more: min(lost + more, lost // 3 * 3 + 3), 0, damage, repeat=40)
    return [lost // 3]


def symbols(icepool: Any) -> list[Any]:
    vector = icepool.Vector
    die = icepool.Die({vector((1, 0)): 3, vector((2, 0)): 1, vector((0, 1)): 2, vector((0, 0)): 2})
    return [(12 @ die).map(lambda score, smoke: 0 if smoke >= 4 else score, star=True)]


def cards(icepool: Any) -> list[Any]:
    return [icepool.Deck(range(1, 14), times=4).deal(7).largest_count()]


class Case(NamedTuple):
    source: str | Definition
    in_icepool: Callable[[Any], list[Any]]
    target: int


ROLLS = {
    "100D6": Case("100D6", lambda icepool: [100 @ icepool.d6], 3),
    "20D10 keep 5": Case("20D10kh5", lambda icepool: [icepool.d10.highest(20, 5)], 3),
    "10D6 exploding to depth 5": Case(
        "explode(10D6, 5)", lambda icepool: [10 @ icepool.d6.explode(depth=5)], 3
    ),
    "40 attacks at 4+, 4+, 5+": Case("count(40, D6 >= 4 and D6 >= 4 and D6 < 5)", forty_attacks, 3),
    "melee grid": Case(MELEE, melee_grid, 15),
    "naval grid": Case(NAVAL, naval_grid, 15),
}
"""The cases whose mean has a target."""

CASES = ROLLS | {
    "40 attacks, with casualties": Case(MATCHUP, matchup, 10),
    "12 symbol dice": Case(SYMBOLS, symbols, 10),
    "7 cards, most alike": Case("most_alike(draw(7, {4 of 1..13}))", cards, 10),
}


def cold_icepool() -> Any:
    """icepool keeps its caches in modules and on shared dice, so only a new import is sure to be cold."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "icepool"]:
        del sys.modules[name]
    return __import__("icepool")


def icepool_items(die: Any) -> list[tuple[Any, Fraction]]:
    return list(zip(die.outcomes(), die.probabilities(), strict=True))


class Run(NamedTuple):
    """CPU seconds to the distributions, and on to the list of fractions."""

    distributions: float
    whole: float
    fractions: list[Any]


def timed(job: Callable[[Any], list[Any]], argument: Any, items: Callable[[Any], Any]) -> Run:
    """Like `timeit`, holds back the garbage collector, whose cost depends on what ran before."""
    gc.disable()
    start = time.process_time()
    distributions = job(argument)
    middle = time.process_time()
    fractions = list(map(items, distributions))
    end = time.process_time()
    gc.enable()
    return Run(middle - start, end - start, fractions)


def best_runs() -> dict[str, tuple[Run, Run]]:
    """The engine's and icepool's. Each case is run in several passes, so a busy spell cannot spoil it."""
    runs: dict[str, tuple[list[Run], list[Run]]] = {name: ([], []) for name in CASES}
    for _ in range(PASSES):
        for name, (source, job, _) in CASES.items():
            ours, theirs = runs[name]
            ours += [timed(engine, source, Distribution.items) for _ in range(RUNS)]
            theirs += [timed(job, cold_icepool(), icepool_items) for _ in range(RUNS)]
    return {name: (min(ours), min(theirs)) for name, (ours, theirs) in runs.items()}


def main() -> int:
    print(f"{'':28}{'engine':>11}{'icepool':>12}{'ratio':>9}{'with fractions':>17}{'target':>9}")
    ratios, whole = {}, {}
    for name, (ours, theirs) in best_runs().items():
        if ours.fractions != theirs.fractions:
            print(f"{name}: the engine and icepool disagree")
            return 1
        ratios[name], whole[name] = theirs.distributions / ours.distributions, theirs.whole / ours.whole
        times = f"{ours.distributions * 1000:8.2f} ms{theirs.distributions * 1000:9.2f} ms"
        print(f"{name:28}{times}{ratios[name]:8.1f}×{whole[name]:16.1f}×{CASES[name].target:8}×")
    mean, whole_mean = (geometric_mean(each[name] for name in ROLLS) for each in (ratios, whole))
    print(f"{'geometric mean of the first six':51}{mean:8.1f}×{whole_mean:16.1f}×{TARGET_MEAN:8}×")
    missed = [name for name in CASES if ratios[name] < CASES[name].target] + ["the mean"] * (
        mean < TARGET_MEAN
    )
    print(f"Missed: {', '.join(missed)}." if missed else "Every target is met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
