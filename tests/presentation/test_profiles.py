"""A profile in each place that a reader meets it. The content is the manual's own."""

import re
import shutil

import pytest

from tests.conftest import ROOT
from tests.editing import edit, record
from tests.web.markup import Drawn, Html

RULES = "".join(re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/profiles.md").read_text("utf-8"), re.DOTALL))
STATS = 'Move 5" · Skill 4+ · Save - · Weapons: Cutlass, Pistol · Special: Sea legs · Points 10'


@pytest.fixture(scope="module")
def content(write_content):
    return write_content(RULES)


@pytest.fixture(scope="module")
def site(content):
    return Drawn(content)


def rule_in(site, id_, book="club"):
    page = site.page(f"books/{book}/chapters/basics/", "content").source
    return Html(
        next(each for each in page.split('<section class="entry rule') if f' id="{id_}"' in each[:60])
    )


def test_the_manuals_example_is_sound(site):
    assert site.loaded.warnings == ()


def test_a_unit_shows_its_weapons_and_special_rules_in_place(site):
    text = rule_in(site, "deckhand").text
    assert 'CutlassMelee1 Pistol: Aimed shot12"1 Pistol: Both barrels6"D3' in text
    assert "Sea legs: This fighter never slips on a wet deck." in text


def test_a_special_rule_and_a_weapon_say_who_has_them_once(site):
    assert rule_in(site, "sea-legs").text.endswith("Who has it Deckhand")
    assert rule_in(site, "cutlass").text.endswith("Who has it Deckhand · Marine")


def test_a_unit_is_cited_searched_and_exported_with_its_own_stats_only(site):
    found = next(each for each in site.data("search/index.json")["rules"] if each["id"] == "deckhand")
    exported = next(each for each in site.data("api/rules.json")["entries"] if "deckhand" in each["id"])

    assert (
        site.permalink("club/deckhand").meta("og:description") == f"{STATS} — Cheap, willing and unarmoured."
    )
    assert found["stats"] == STATS
    assert exported["kind"] == "rule" and "Skill: 4+" in exported["text"]
    assert "wet deck" not in str(found) + str(exported)


@pytest.mark.parametrize(
    ("id_", "queries"),
    [
        ("marine", ["attacker=marine", "defender=marine"]),
        ("pistol", ["attacker=deckhand&weapon=aimed", "attacker=deckhand&weapon=both-barrels"]),
    ],
)
def test_one_tap_opens_the_calculator_with_a_profile_chosen(site, id_, queries):
    links = [each.partition("?")[2] for each in rule_in(site, id_).values("href") if "?" in each]
    assert links == [f"{query}#matchup" for query in queries]


def test_what_changed_shows_the_stat_and_the_odds_that_moved(content, tmp_path):
    folder = shutil.copytree(content, tmp_path / "content")
    record(folder, "1")
    edit(folder / "club/basics.yml", "Save: 4+", "Save: 3+")
    site = Drawn(folder)

    assert "Marine Reworded Save 4+ → 3+" in site.page("changes/", "content").text
    differences = site.loaded.history.since("1").differences
    assert {each.record.ref.id: each.verdicts for each in differences} == {
        "fighters": ("reworded",),
        "marine": ("reworded",),
        "matchup": ("odds",),
    }


def test_a_weapon_that_a_layer_changes_is_marked_under_its_unit(write_content):
    files = {
        "ours/book.yml": "title: Ours\nextends: club\nchapters: [changes]\n",
        "ours/changes.yml": "title: C\nrules:\n- {change: cutlass, profile: {weapons: {Shots: 2}}}\n",
    }
    site = Drawn(write_content(RULES, files))
    assert "Cutlass (House rule)Melee2" in rule_in(site, "marine", "ours").text
    assert "CutlassMelee1" in rule_in(site, "marine").text
