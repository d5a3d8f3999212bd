"""Limits, units and spending in tables that add up; and the dice that a roll table's results ask for."""

import pytest

from rulebinder.model import Amount, Ref
from rulebinder.reader import read_compendium
from tests.conftest import ROOT
from tests.reader.reading import entry, line_at, only_problem

TABLES = """
- id: money
  title: Money
  values: {lot: 100}
  tables:
    - {id: income, title: Income, columns: [Holding, Crowns], add up: amounts, rows: {City: 2}}
    - {id: notes, title: Notes, columns: [Holding, Crowns], rows: {City: 2}}
    - id: prices
      title: Prices
      columns: [Purchase, Crowns]
      rows: {Troops: 1, Fleet: 3}
"""


def prices(*keys, add_up="amounts"):
    return TABLES + "".join(f"      {key}\n" for key in (f"add up: {add_up}", *keys))


def test_limits_are_in_the_rows_unit_and_may_be_values(write_content):
    keys = (
        "per: {Troops: '{lot} points'}",
        "at least: {troops: 200 points}",
        "at most: {Troops: 500, Fleet: 0}",
    )
    table = entry(write_content(prices(*keys, "spends from: income")), "prices")
    assert [row.amount for row in table.rows] == [
        Amount(least=200, most=500, lot=100, unit="points"),
        Amount(most=0),
    ]
    assert table.spends_from == Ref("club", "income")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (["at most: {Feet: 1}"], 'there is no row "Feet"'),
        (["at most: {Fleet: few}"], "is not an amount"),
        (["at most: {Fleet: -1}"], "is not an amount"),
        (["at most: {Fleet: 1.5}"], "is not an amount"),
        (["at least: {Fleet: 3}", "at most: {Fleet: 2}"], "at most 2 and at least 3"),
        (["per: {Troops: 100 points}", "at most: {Troops: 3}"], "can never be 3"),
        (["per: {Troops: '1,000 points'}"], "cannot be counted per"),
        (["per: {Troops: 1 000 points}"], "cannot be counted per"),
        (["per: {Troops: 0 points}"], "cannot be counted per"),
        (["spends from: notes"], "only if both add up"),
        (["spends from: money"], "a table is needed"),
        (["spends from: prices"], "depends on itself"),
    ],
)
def test_a_bad_key_is_reported_at_its_line(write_content, keys, words):
    problem = only_problem(write_content(prices(*keys)))
    assert words in problem.cause
    assert line_at(problem) == keys[-1]


def test_ticks_take_no_limits(write_content):
    assert (
        "add up: amounts" in only_problem(write_content(prices("at most: {Fleet: 1}", add_up="ticks"))).hint
    )


def test_a_column_that_nothing_pays_for_is_reported(write_content):
    rules = prices("spends from: income").replace("[Purchase, Crowns]", "[Purchase, Crown]")
    assert 'no column of numbers called "Crown"' in only_problem(write_content(rules)).cause


def test_a_table_spends_only_from_its_own_chapter(write_content):
    purse = "{id: purse, title: Purse, columns: [A, Crowns], add up: ticks, rows: {B: 1}}"
    files = {
        "club/book.yml": "title: House rules\nchapters: [basics, more]\n",
        "club/more.yml": f"title: More\nrules: [{{id: more, title: More, tables: [{purse}]}}]",
    }
    assert "another chapter" in only_problem(write_content(prices("spends from: purse"), files)).cause


def test_a_translation_may_reword_a_unit_but_not_resize_it(write_content):
    def translated(per):
        files = {
            "verein/book.yml": "title: Verein\ntranslates: club\nlanguage: de\nchapters: [basics]\n",
            "verein/basics.yml": f"title: Grund\nrules: [{{change: prices, per: {{Troops: {per}}}}}]",
        }
        return write_content(prices("per: {Troops: 100 points}", "spends from: income"), files)

    table = read_compendium(translated("100 Punkte"))[0].entries[Ref("verein", "prices")]
    assert (table.rows[0].amount.unit, table.spends_from) == ("Punkte", Ref("verein", "income"))
    assert "counted per 100" in only_problem(translated("10 Punkte")).cause


@pytest.mark.parametrize(
    ("words", "dice"),
    [
        ("2D6 crowns, and roll d6 times", {"2D6": (2, 12), "d6": (1, 6)}),
        ('Flee D6+1" or 3D6cm', {"D6+1": (2, 7), "3D6": (3, 18)}),
        ("5 + D3 men and **D6 x 10** gold", {"5 + D3": (6, 8), "D6 x 10": (10, 60)}),
        ("(D3+1)×5, 10×D3 or D6x2", {"(D3+1)×5": (10, 20), "10×D3": (10, 30), "D6x2": (2, 12)}),
        ("D6 - 2 of them are officers", {"D6": (1, 6)}),
        ("D6×1,000 gold or D66", {"D6": (1, 6), "D66": (11, 66)}),
        ("R2D2, a D0, a D1, 4+ and 900D900", {}),
    ],
)
def test_the_dice_in_a_result(write_content, words, dice):
    rules = f"[{{id: a, title: A, tables: [{{id: b, title: B, roll: D6, rows: {{1-6: '{words}'}}}}]}}]"
    found = {each.dice: each.distribution.items() for each in entry(write_content(rules), "b").rows[0].dice}
    assert {name: (scores[0][0], scores[-1][0]) for name, scores in found.items()} == dice


def test_the_dice_in_a_result_are_spelt_as_the_books_language_has_them(write_content):
    rules = "[{id: a, title: A, tables: [{id: b, title: B, roll: W6, rows: {1-6: 2W6 x 10 oder W3}}]}]"
    files = {"club/book.yml": "title: Regeln\nlanguage: de\nchapters: [basics]\n"}
    found = entry(write_content(rules, files), "b").rows[0].dice
    assert [(each.dice, each.distribution.mean) for each in found] == [("2W6 x 10", 70), ("W3", 2)]


def test_a_released_file_with_limits_units_and_spending_opens():
    table = entry(ROOT / "tests/formats/1/totals", "hiring")
    assert table.spends_from == Ref("club", "takings")
    assert table.rows[0].amount == Amount(least=100, most=500, lot=100, unit="points")
