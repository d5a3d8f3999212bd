"""Mechanics as a stranger would write them, from the YAML to the exact odds."""

from fractions import Fraction
from itertools import product
from textwrap import dedent, indent

import pytest

from rulebinder.model import Link, Ref
from rulebinder.pipeline import load
from tests.reader.reading import entry, line_at, only_problem

RULE = """\
- id: rule
  title: Rule
  values: {bonus: +1, save: 4+, reach: 2", charge: 2D6”, pace: 20cm, share: 1.5}
  rulings:
    - {id: six, question: Six, answer: Fails, confidence: open, readings: {fails: Fails, passes: Passes}}
  tables:
    - id: loot
      title: Loot
      roll: 2D6
      columns: [2D6, Crowns, Find]
      rows: {4 or less: [0, Dust], 5-9: [10, Rope], 10+: [50, Gold]}
    - id: grid
      title: Grid
      roll: D6
      columns: [D6, 2-6, 7, 8-12]
      rows: {1-3: [1, 2, 3], 4-6: [4, 5, 6]}
    - {id: steps, title: Steps, rows: {-1: 5, 0: 6, +1: 7}}
    - {id: ranks, title: Ranks, rows: {1: 5, 2: 6}}
    - {id: vague, title: Vague, rows: {1-3: 5, 3-6: 6}}
  odds:
    - id: test
      title: Test
      inputs: {six: readings of six}
      result: D6 < 6 or six = passes
    - id: odds
      title: Odds
"""


@pytest.fixture
def written(write_content):
    return lambda keys: write_content(RULE + indent(dedent(keys).strip("\n"), " " * 6))


def by_hand(dice, outcome):
    falls = [outcome(*faces) for faces in product(range(1, 7), repeat=dice)]
    return {each: Fraction(falls.count(each), len(falls)) for each in falls}


def crowns(a, b):
    return 0 if a + b <= 4 else 10 if a + b <= 9 else 50


@pytest.mark.parametrize(
    ("keys", "dice", "outcome"),
    [
        ("steps: {t: 0}\neach round: {t: t + D6}\nat most: 3\nresult: t", 3, lambda *faces: sum(faces)),
        ("each round: {a: D6}\nuntil: a = 6 or round = 2\nresult: round", 1, lambda a: 1 if a == 6 else 2),
        ("steps: {a: D6}\nresult: {Low: a < 3, High: a >= 3}", 1, lambda a: "Low" if a < 3 else "High"),
        ("result: {Six: D6 = 6, Other: else}", 1, lambda a: "Six" if a == 6 else "Other"),
        ("result: D6 + bonus >= save", 1, lambda a: a >= 3),
        ("result: charge + reach + pace", 2, lambda a, b: a + b + 22),
        ("inputs: {n: [2..3]}\nresult: (n)D6", 2, lambda a, b: a + b),
        ("inputs: {n: [+1, -1]}\nresult: D6 + n", 1, lambda a: a + 1),
        ("inputs: {on: [true, false]}\ndefaults: {on: yes}\nresult: on and D6 = 6", 1, lambda a: a == 6),
        ("inputs: {on: [Yes, No]}\nresult: if on = true then D6 else 0", 1, lambda a: a),
        ("steps: {done: false}\nresult: done or D6 = 6", 1, lambda a: a == 6),
        ("uses: {loot: loot}\nresult: loot(2D6)", 2, crowns),
        ("uses: {loot: loot}\nresult: loot(2D6, find) = gold", 2, lambda a, b: a + b >= 10),
        ("uses: {loot: loot}\nresult: loot(11) + loot(7) + D6", 1, lambda a: 60 + a),
        (
            "uses: {t: grid}\nresult: t(D6, 2D6)",
            3,
            lambda a, b, c: 1 + 3 * (a > 3) + (b + c > 6) + (b + c > 7),
        ),
        ("uses: {t: steps}\nresult: t(D3 - 2)", 1, lambda a: 5 + a % 3),
        (
            "uses: {t: ranks}\ninputs: {n: rows of ranks}\ndefaults: {n: 2}\nresult: t(n) + D6",
            1,
            lambda a: a + 6,
        ),
        *[
            (f"steps: {{{name}: D6}}\nresult: max({name}, count({name}, yes)) x {name}", 1, lambda a: a * a)
            for name in ("dice", "d", "max", "count", "round", "result", "total", "up", "x2", "d6_roll")
        ],
    ],
)
def test_the_odds_are_those_of_every_fall_of_the_dice(written, keys, dice, outcome):
    odds = load(written(keys)).compendium.entries[Ref("club", "odds")]
    assert all(each.start in each.options for each in odds.inputs)
    found = odds.mechanic.distribution({each.name: each.start for each in odds.inputs})
    assert dict(found.items()) == by_hand(dice, outcome)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("uses: {t: vague}\nresult: t(D6)", "either of two rows"),
        ("result: D6 + other.gap", "no meaning"),
        ("result: [D6, D6]", "text is expected"),
        ("result: D6\nsteps: {a: [D6]}", "text is expected"),
    ],
)
def test_a_fault_is_one_problem_on_its_line(written, keys, cause):
    problem = only_problem(written(keys))
    assert (line_at(problem), cause in problem.cause) == (keys.splitlines()[-1], True)


@pytest.mark.parametrize(
    ("keys", "assumed"),
    [
        ("result: test()", ["Fails"]),
        ("result: test(fails)", ["Fails"]),
        ("result: test(passes)", ["Passes"]),
        ("result: test(passes) and test()", ["Passes", "Fails"]),
        ("steps: {passes: D6}\nresult: test() and passes > 1", ["Fails"]),
        ("inputs: {six: readings of six}\nresult: test(six)", []),
        ("result: D6", []),
    ],
)
def test_a_reading_is_assumed_only_if_a_call_takes_it(written, keys, assumed):
    odds = entry(written(f"uses: {{test: test}}\n{keys}"), "odds")
    assert odds.assumes == tuple(Link(Ref("club", "six"), reading) for reading in assumed)
