"""Rules that are rows of a table, and inputs that follow their links."""

import pytest

from rulebinder.model import Ref, plain_line
from rulebinder.reader import read_compendium
from tests.reader.reading import line_at, only_problem

ARMY = """
- id: army
  title: Army
  tables:
    - {id: units, title: Units, columns: [Unit, Toughness, Weapons]}
    - {id: arms, title: Arms, columns: [Weapon, Strength], rows: {Fist: 1}}
  odds:
    - id: fight
      title: Fight
      inputs:
        attacker: rows of units
        weapon: rows of arms linked from attacker
      defaults: {}
      uses: {arms: arms}
      result: D6 <= arms(weapon, strength)
- id: scout
  title: Scout
  values: {tough: 3}
  profile:
    units: ["{tough}", "[[gun]], ~~[[axe]]~~"]
- id: ogre
  title: Ogre
  profile:
    units: {Weapons: "[[axe]]", Toughness: 5}
  clauses:
    - {id: bite, title: Bite, profile: {arms: [2]}}
- {id: axe, title: Axe, profile: {arms: [4]}}
- id: gun
  title: Gun
  clauses:
    - {id: single, title: Single, profile: {arms: [3]}}
    - {id: burst, title: Burst, profile: {arms: [5]}}
"""


def rows(compendium, table):
    return {
        row.id: [plain_line(row.heading), *(plain_line(cell.inlines) for cell in row.cells)]
        for row in compendium.entries[Ref.parse(table, "club")].rows
    }


def test_a_profile_is_a_row_with_its_rules_id_title_and_values(write_content):
    compendium, warnings = read_compendium(write_content(ARMY))
    assert rows(compendium, "units") == {
        "scout": ["Scout", "3", "Gun, ~~Axe~~"],
        "ogre": ["Ogre", "5", "Axe"],
    }
    assert list(rows(compendium, "arms")) == ["fist", "bite", "axe", "single", "burst"]
    assert not warnings


def test_a_linked_input_offers_what_the_row_links_to_and_its_clauses(write_content):
    _, weapon = read_compendium(write_content(ARMY))[0].entries[Ref("club", "fight")].inputs
    assert weapon.offered == {"scout": ("single", "burst"), "ogre": ("axe", "bite")}
    assert weapon.start == "single"


def test_a_row_that_links_to_nothing_is_left_out_with_a_warning(write_content):
    compendium, (warning,) = read_compendium(write_content(ARMY.replace("[[gun]]", "none")))
    attacker, weapon = compendium.entries[Ref("club", "fight")].inputs
    assert (attacker.options, attacker.start, weapon.start) == (("ogre",), "ogre", "axe")
    assert '"Scout"' in warning.cause


def test_a_layer_changes_one_cell_and_another_book_adds_a_row(write_content):
    files = {
        "ours/book.yml": "title: Ours\nextends: club\nchapters: [changes]\n",
        "ours/changes.yml": "title: C\nrules:\n- {change: ogre, profile: {units: {Toughness: 6}}}\n",
        "extra/book.yml": "title: Extra\nchapters: [more]\n",
        "extra/more.yml": "title: M\nrules:\n- {id: axe, title: Great axe, profile: {club/arms: [6]}}\n",
    }
    compendium, _ = read_compendium(write_content(ARMY, files))
    assert rows(compendium, "ours/units")["ogre"] == ["Ogre", "6", "Axe"]
    assert rows(compendium, "units")["ogre"] == ["Ogre", "5", "Axe"]
    assert (
        rows(compendium, "arms")["extra-axe"]
        == rows(compendium, "ours/arms")["extra-axe"]
        == ["Great axe", "6"]
    )


@pytest.mark.parametrize(
    ("old", "new", "cause", "line"),
    [
        ("{arms: [4]}", "{arm: [4]}", 'nothing has the id "arm"', "{arm: [4]}"),
        ("{arms: [4]}", "{arms: [4, 1]}", "this row has 3 cells", "id: axe"),
        ("Toughness: 5", "Tuffness: 5", 'no column "Tuffness"', "Tuffness"),
        ("from attacker", "from weapon", "not an earlier input", "linked from"),
        ("defaults: {}", "defaults: {weapon: axe}", '"scout" does not link to "axe"', "defaults"),
        (
            "defaults: {}",
            "examples: [{given: {attacker: ogre, weapon: burst}, rolls: [1], gives: yes}]",
            "does not link",
            "examples",
        ),
        ("title: Bite, profile: {arms: [2]}", "title: Bite", 'a clause needs "text"', "id: bite"),
        ("  odds:", "    - {id: bare, title: Bare}\n  odds:", "has no rows", "id: bare"),
    ],
)
def test_a_fault_is_reported_at_its_line(write_content, old, new, cause, line):
    problem = only_problem(write_content(ARMY.replace(old, new)))
    assert cause in problem.cause and line in line_at(problem)


def test_a_list_of_cells_that_is_short_gets_a_warning(write_content):
    _, warnings = read_compendium(
        write_content(ARMY + "- {id: imp, title: Imp, profile: {units: ['[[axe]]']}}")
    )
    assert any("only 1 of its table's 2 cells" in each.cause for each in warnings)
