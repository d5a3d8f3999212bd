"""Runs what docs/mechanics.md says."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from rulebinder.dice import evaluate, limits
from rulebinder.reader import read_compendium
from tests.dice.writing import refusal

MANUAL = (Path(__file__).parents[2] / "docs/mechanics.md").read_text(encoding="utf-8")
ROWS = [line[2:-2].split(" | ") for line in MANUAL.splitlines() if line.startswith("| ")]
FIGURES = [
    ((row[1] if row[1].startswith("`") else row[0]).strip("`"), Fraction(row[2]))
    for row in ROWS
    if len(row) == 3 and re.fullmatch(r"[\d/]+", row[2])
]


def test_no_example_is_missed():
    assert len(FIGURES) == sum(len(row) == 3 and row[2] != "Gives" for row in ROWS) > 0


@pytest.mark.parametrize(("expression", "figure"), FIGURES)
def test_an_expression_gives_its_figure(expression, figure):
    odds = evaluate(expression)
    assert (odds.probability(True) if odds.mean is None else odds.mean) == figure


@pytest.mark.parametrize(("roll", "verdict"), [row for row in ROWS if row[1] in ("accepted", "refused")])
def test_a_roll_is_accepted_or_refused(roll, verdict):
    assert evaluate(roll.strip("`")).mean if verdict == "accepted" else refusal(roll.strip("`")).cause


def test_the_limits_are_the_engines():
    stated = [int(row[1].replace(",", "")) for row in ROWS if len(row) == 2 and row[1][0].isdigit()]
    assert stated == [value for name, value in vars(limits).items() if name.isupper() and name != "BITS"]


def test_the_rules_are_read_without_a_problem_and_their_examples_come_out(write_content):
    rules = "".join(re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL))
    assert "gives: Sunk" in rules
    _, problems = read_compendium(write_content(rules))
    assert not problems
