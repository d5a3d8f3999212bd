"""The books' tables hold the right data, and follow what they are built from."""

import shutil

from rulebinder._shipped import SHIPPED
from rulebinder.model import Ref, plain, plain_line
from rulebinder.reader import read_compendium
from tests.content.asking import ask, cells

MATRIX = "warmaster-terrain/terrain-matrix"
YES, NO = True, False

# Access for infantry, cavalry and chariots; whether anybody is defended; Command; Irregular.
TERRAIN = {
    "open": (YES, YES, YES, NO, 0, NO),
    "hill": (YES, YES, YES, YES, 0, NO),
    "fields": (YES, YES, NO, NO, 0, NO),
    "marsh": (YES, YES, NO, NO, -1, NO),
    "woods": (YES, NO, NO, YES, -1, NO),
    "dense-forest": (YES, NO, NO, YES, -1, YES),
    "village": (YES, YES, YES, YES, -1, YES),
    "stream": (YES, YES, NO, YES, 0, YES),
    "road": (YES, YES, YES, NO, "+1 next order", NO),
    "bridge-or-ford": (YES, YES, YES, NO, "+1 if part of a road", NO),
    "low-obstacle": (YES, YES, NO, YES, 0, NO),
}


def edited(folder, file, old, new):
    """A compendium of one bundled book, with one change to it."""
    book = file.split("/")[0]
    shutil.copytree(SHIPPED / "content" / book, folder / book)
    (folder / "compendium.yml").write_text("format: 1\ntitle: Edited\n")
    text = (folder / file).read_text(encoding="utf-8")
    assert text.count(old) == 1
    (folder / file).write_text(text.replace(old, new), encoding="utf-8")
    return read_compendium(folder)[0]


def test_the_terrain_matrix(bundled):
    matrix = cells(bundled, MATRIX)
    for barrier in ("river-or-ravine", "cliff-or-building"):
        assert matrix.pop(barrier)[:3] == [NO, NO, NO]
    assert {name: (*row[:3], bool(row[3]), *row[5:7]) for name, row in matrix.items()} == TERRAIN


def test_changing_rough_changes_every_rough_terrain_and_no_other(bundled, tmp_path):
    rough = '"[[rough|Rough]]":\n'
    changed = edited(
        tmp_path, "warmaster-terrain/types.yml", rough, f"{rough}            Cavalry, monsters: no\n"
    )
    before, after = cells(bundled, MATRIX), cells(changed, MATRIX)
    assert {name for name in before if before[name] != after[name]} == {"fields", "marsh", "stream"}


def test_the_charge_bonus_is_written_once(tmp_path):
    changed = edited(tmp_path, "empire-of-the-dead/turn.yml", "      bonus: 2\n", "      bonus: 3\n")
    assert cells(changed, "empire-of-the-dead/combat-modifier-table")["charging"] == [3]
    charge = changed.entries[Ref("empire-of-the-dead", "charge")]
    assert "+2" not in plain_line(charge.summary) + plain(charge.text)
    charging = ask(changed, "empire-of-the-dead/charge-odds", approach="charging", combat=3)
    assert charging == ask(changed, "empire-of-the-dead/charge-odds", approach="standing", combat=6)


def test_ogres_ally_with_anyone_and_others_with_their_own_side(bundled):
    order = {"bretonnia", "dwarfs", "empire", "high-elves"}
    races = order | {"beastmen", "dark-elves", "vampires", "warriors-of-chaos", "ogres"}
    for ours in races:
        for theirs in races:
            allowed = "ogres" in (ours, theirs) or (ours in order) == (theirs in order)
            assert (
                ask(bundled, "mighty-empires/race-by-race", ours=ours, theirs=theirs).probability(allowed)
                == 1
            )


def test_prices_in_crowns_and_timber(bundled):
    prices = cells(bundled, "mighty-empires/prices")
    assert {name: price for name, price in prices.items() if price != [1, None]} == {
        "fleet": [3, 1],
        "siege-battery": [2, 1],
        "village-to-fortress": [5, 1],
        "barren-tile-to-fortress": [10, 1],
        "village-to-city": [15, None],
        "great-wall": [3, None],
        "bridge": [1, 1],
    }
