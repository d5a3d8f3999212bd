"""A roll table's chances under a modifier."""

import json
from fractions import Fraction

import pytest
from click.testing import CliRunner

from rulebinder.cli.commands import rulebinder
from rulebinder.odds.roll_tables import NO_ROW, places_rolled, roll_figures
from tests.odds.shapes import SHAPES
from tests.reader.reading import entry


@pytest.fixture
def table(write_content):
    def table_(dice, *headings):
        rows = ", ".join(f"{heading}: Words" for heading in headings)
        table = f"{{id: b, title: B, roll: {dice}, rows: {{{rows}}}}}"
        return entry(write_content(f"[{{id: a, title: A, tables: [{table}]}}]"), "b")

    return table_


@pytest.mark.parametrize(
    ("dice", "headings", "modifiers", "shown"),
    [
        ("D6", ["1-3", "4+"], (0, 0), ["50%", "50%"]),
        ("D6", ["1-3", "4-6", "7+"], (0, 6), ["50%", "50%", "Needs +1"]),
        ("D6", ["1-6", "7", "8"], (0, 2), ["100%", "Needs +1", "Needs +2"]),
        (
            "2D6",
            ["0 or less", "1-12", "15+", "13-14"],
            (-12, 13),
            ["Needs -2", "100%", "Needs +3", "Needs +1"],
        ),
    ],
)
def test_rows_beyond_the_dice_call_for_a_modifier(table, dice, headings, modifiers, shown):
    rolled = table(dice, *headings)
    figures = roll_figures(rolled.roll, rolled.rows)
    assert (figures.modifiers[0], figures.modifiers[-1]) == modifiers
    assert [each.text for each in figures.chances.values()] == shown


def test_a_modified_score_in_a_gap_or_an_overlap_counts_for_no_row(table):
    rolled = table("D6", "1-6", "8-9", "9+")
    chances = dict(places_rolled(rolled.roll, rolled.rows, 4).items())
    assert chances == {0: Fraction(2, 6), NO_ROW: Fraction(2, 6), 1: Fraction(1, 6), 2: Fraction(1, 6)}


def test_the_terminal_takes_a_modifier():
    arguments = ["odds", "club/reef", "--content", str(SHAPES), "--set", "modifier=+2", "--json"]
    outcomes = json.loads(CliRunner().invoke(rulebinder, arguments).stdout)["outcomes"]
    assert [each["probability"] for each in outcomes] == ["1/6", "1/3", "1/6", "1/3"]
