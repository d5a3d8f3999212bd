"""Mechanics of real games, as authors write them, against known odds and brute force."""

from fractions import Fraction

import pytest

from rulebinder.dice import Input
from tests.dice.brute_force import odds
from tests.dice.writing import chances, every_case, mechanic, span

BOG_RESCUE = mechanic(
    "freed",
    span("strength", 1, 10),
    span("helpers", 0, 3),
    Input("method", ("together", "separately")),
    values={"sinks_in": "D3+1"},
    uses={"test": mechanic("D6 <= min(value, 5)", span("value", 1, 13))},
    steps={"turns": "sinks_in"},
    each_round={
        "freed": "if method = together then test(strength + helpers) "
        "else count(helpers + 1, test(strength)) > 0"
    },
    until="freed or round = turns",
    at_most=4,
)
MELEE = mechanic(
    "count(hits, D10 + strength >= defence)",
    span("dice", 1, 5),
    *(span(name, 1, 8) for name in ("combat", "strength", "fortitude")),
    span("modifier", -9, 4),
    steps={"hits": "count(dice, D10 + combat + modifier >= 10)", "defence": "D10 + fortitude"},
)


def fleets(side):
    return f"(if damage = piled then {side}_wounds / 2 rounded up else min({side}s, {side}_wounds))"


NAVAL = mechanic(
    f"theirs - {fleets('their')}",
    span("ours", 1, 8),
    span("theirs", 1, 8),
    Input("compare", ("total", "highest")),
    Input("damage", ("piled", "spread"), "piled"),
    steps={"our_wounds": "2 x ours", "their_wounds": "2 x theirs"},
    each_round={
        "us": f"if compare = total then {fleets('our')}D6 else highest({fleets('our')}, D6)",
        "them": f"if compare = total then {fleets('their')}D6 else highest({fleets('their')}, D6)",
        "our_wounds": "our_wounds - (if us <= them then 1 else 0)",
        "their_wounds": "their_wounds - (if us >= them then 1 else 0)",
    },
    until="our_wounds = 0 or their_wounds = 0 or D6 + round >= 7",
    at_most=6,
)


@pytest.mark.parametrize(
    ("helpers", "method", "freed"),
    [(0, "together", "41/48"), (1, "together", "230/243"), (1, "separately", "249/256")],
)
def test_bog_rescue(helpers, method, freed):
    assert chances(BOG_RESCUE, strength=3, helpers=helpers, method=method)[True] == Fraction(freed)


def test_melee_shares_one_defence_die():
    def melee(d):
        hits, defence = sum(d(10) + 3 - 1 >= 10 for _ in range(2)), d(10) + 5
        return sum(d(10) + 4 >= defence for _ in range(hits))

    assert chances(MELEE, dice=2, combat=3, modifier=-1, strength=4, fortitude=5) == odds(melee)


@pytest.mark.parametrize(
    ("ours", "compare", "sunk"),
    [
        (1, "total", "385/972"),
        (2, "total", "1893090115/2448880128"),
        (2, "highest", "25054915865/39182082048"),
    ],
)
def test_fleets_against_one(ours, compare, sunk):
    assert chances(NAVAL, ours=ours, theirs=1, compare=compare)[1] == Fraction(sunk)


def test_spread_wounds_sink_fewer_fleets():
    def loses_one(damage):
        answer = NAVAL.distribution({"ours": 3, "theirs": 3, "compare": "total", "damage": damage})
        return round(100 * float(answer.at_least(1)), 1)

    assert (loses_one("piled"), loses_one("spread")) == (40.7, 4.2)


@pytest.mark.parametrize("subject", [BOG_RESCUE, MELEE, NAVAL])
def test_a_whole_grid_fits_the_budget_and_agrees_with_its_cases_alone(subject):
    cases = every_case(subject)
    grid = subject.grid(cases)
    step = 1 + len(cases) // 37
    assert grid[::step] == [subject.distribution(case) for case in cases[::step]]
