"""Odds that moved in only a few of a live calculator's cases, between editions and in a layer."""

import json
import shutil
from copy import deepcopy
from pathlib import Path

import pytest

from rulebinder.model import Odds, Ref
from rulebinder.odds.kept_mechanics import _Live, _mechanic, record_mechanic
from rulebinder.pipeline import load
from rulebinder.reader import read_compendium
from tests.conftest import ROOT
from tests.editing import edit
from tests.editions.keeping import book, rule

CHART = {str(strength): {str(toughness): "4+" for toughness in range(1, 10)} for strength in range(1, 10)}
ODDS = {
    "id": "fight",
    "title": "Fight",
    "inputs": {"attacker": "rows of units", "defender": "rows of units", "models": "1..60"},
    "show": ["models"],
    "uses": {"unit": "units", "chart": "wounding"},
    "result": "D6 >= chart(unit(attacker, strength), unit(defender, toughness))",
}


def game(*, toughness=2, cost=5, cell="4+", **odds):
    """Only `u69` has Strength 9, and only `u68` has Toughness 8. Against any other Strength all are alike."""
    chart = deepcopy(CHART)
    chart["9"] |= {"8": cell, "3": "2+"}
    stats = [[n % 5 + 1, n % 3 + 1, 5] for n in range(67)] + [[1, toughness, cost], [1, 8, 5], [9, 1, 5]]
    tables = [
        {"id": "units", "title": "Units", "columns": ["Unit", "Strength", "Toughness", "Cost"]},
        {
            "id": "wounding",
            "title": "Wounding",
            "columns": ["Strength", *CHART],
            "rows": {name: list(cells.values()) for name, cells in chart.items()},
        },
    ]
    units = (rule(f"u{n}", title=f"U{n}", profile={"units": cells}) for n, cells in enumerate(stats))
    return [rule("r", tables=tables, odds=[ODDS | odds]), *units]


@pytest.fixture
def shifts(keeper):
    def after(**changes):
        keeper.write(*game()).record("1")
        differences = keeper.write(*game(**changes)).history().since("1").differences
        return next((each.shifts for each in differences if each.after.ref.id == "fight"), None)

    return after


@pytest.mark.parametrize(
    ("change", "defender", "after"), [({"toughness": 3}, "U67", "5/6"), ({"cell": "6+"}, "U68", "1/6")]
)
def test_a_move_in_one_matchup_is_listed_with_its_figures(shifts, change, defender, after):
    found = shifts(**change)
    assert found.fixed[:2] == (("Attacker", "U69"), ("Defender", defender))
    assert {(row.before.fraction, row.after.fraction) for row in found.rows} == {("1/2", after)}


def test_a_column_that_the_odds_do_not_read_moves_nothing(shifts):
    assert shifts(cost=6) is None


def test_a_move_that_cannot_be_found_is_not_ruled_out(shifts):
    special = 'attacker = "U3" and defender = "U41" and models = 17'
    found = shifts(result=f"if {special} then D6 > 5 else {ODDS['result']}")
    assert found.in_doubt and not found.rows


def test_an_altered_mechanic_in_an_edition_leaves_the_odds_in_doubt(keeper):
    path = Path(keeper.write(*game()).record("1"))
    data = json.loads(path.read_text())
    data["books"]["club"]["entries"]["fight"]["odds"]["mechanic"] = "{}"
    path.write_text(json.dumps(data))
    differences = keeper.write(*game(cost=6)).history().since("1").differences
    assert [each.shifts.in_doubt for each in differences if each.shifts] == [True]


def test_an_edition_is_recorded_though_some_cases_are_too_much_work(keeper):
    def heavy(need):
        inputs = {"a": "1..600", "b": "1..600"}
        result = f"(if a > 597 then 1000 else 1)D1000 > {need} + b"
        return rule(
            "r", odds=[{"id": "it", "title": "It", "inputs": inputs, "show": ["b"], "result": result}]
        )

    keeper.write(heavy(0)).record("1")
    (difference,) = keeper.write(heavy(1)).history().since("1").differences
    assert difference.shifts.rows[0].after.fraction == "499/500"


@pytest.mark.parametrize(("cells", "expected"), [({"Toughness": 3}, ["1/2", "5/6"]), ({"Cost": 6}, None)])
def test_a_layer_shows_the_one_matchup_that_it_moves(keeper, cells, expected):
    layer = book({"change": "u67", "profile": {"units": cells}}, extends="club")
    figures = load(keeper.write(club=book(*game()), ours=layer).folder).figures[Ref("ours", "fight")]
    tables = figures.as_written
    assert (tables and [cell.fraction for cell in tables[0].rows[0].cells[:2]]) == expected


def test_the_mechanic_in_a_released_edition_is_still_asked(tmp_path):
    folder = shutil.copytree(ROOT / "tests/formats/1/live-odds", tmp_path / "content")
    assert not load(folder).history.since("first").differences
    edit(folder / "club/fighting.yml", "[3+, 4+]", "[3+, 2+]")
    (found,) = [each.shifts for each in load(folder).history.since("first").differences if each.shifts]
    assert found.fixed[:2] == (("Strength", "70"), ("Toughness", "70"))
    assert (found.rows[0].before.fraction, found.rows[0].after.fraction) == ("1/2", "5/6")


def test_any_mechanic_can_be_kept_and_read_back(bundled):
    for compendium in (bundled, read_compendium(ROOT / "examples/lantern-watch")[0]):
        for odds in (each for each in compendium.entries.values() if isinstance(each, Odds)):
            kept = _Live.model_validate_json(record_mechanic(odds))
            assert _mechanic(kept.definition) == odds.mechanic, odds.ref
