"""A weapon is only ever worked out, or shown, for a unit that has it."""

import pytest
from click.testing import CliRunner

from rulebinder.cli.commands import rulebinder
from rulebinder.model import Ref
from rulebinder.odds import compute
from rulebinder.reader import read_compendium
from tests.odds import matchups

# An ogre with anything but a club would divide by zero.
HITS = "D6 >= arm(weapon, hits_on) / (if attacker = ogre and weapon != club then 0 else 1) rounded down"


@pytest.fixture
def content(write_content):
    return lambda **keys: write_content(matchups.rules({"id": "it", "result": HITS, **keys}, units=4))


def figures_of(folder):
    return compute(read_compendium(folder)[0])[Ref("club", "it")]


def shown(table):
    return {row.headings[0]: [cell.text for cell in row.cells] for row in table.rows}


def test_a_pair_that_is_not_offered_has_no_figure(content):
    table = figures_of(content(show=["attacker", "weapon"])).table
    assert table.columns == ("Knife", "Bow", "Pike", "Club")
    assert shown(table)["Archer"] == ["33.3%", "50%", "–", "–"]
    assert shown(table)["Ogre"] == ["–", "–", "–", "66.7%"]


def test_an_axis_lists_only_what_goes_with_the_other_input(content):
    assert shown(figures_of(content(show=["weapon"])).table) == {"Knife": ["33.3%"], "Bow": ["50%"]}
    keys = {"show": ["attacker"], "defaults": {"weapon": "knife"}, "base game": "D6 >= 6"}
    figures = figures_of(content(**keys))
    for table in (figures.table, *figures.before_and_after):
        assert list(shown(table)) == ["Archer", "Pikeman", "Éclaireur"]


def test_the_terminal_takes_a_units_own_weapon_and_refuses_another(content):
    arguments = ["odds", "club/it", "--content", str(content()), "--json", "--set", "attacker=ogre"]
    assert '"2/3"' in CliRunner().invoke(rulebinder, arguments).output
    refused = CliRunner().invoke(rulebinder, [*arguments, "--set", "weapon=bow"])
    assert 'the attacker "ogre" has no weapon "bow"' in refused.output
