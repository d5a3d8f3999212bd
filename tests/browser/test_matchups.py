"""Choosing among many units, and a weapon list that follows its unit."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rulebinder.model import Ref
from rulebinder.pipeline import build
from rulebinder.reader import read_compendium
from tests.browser.calculating import assert_shows_case, calculator_on, settled
from tests.odds import matchups

SWING = {"id": "swing", "show": ["weapon"], "result": "D6 >= arm(weapon, hits_on)"}


@pytest.fixture(scope="module")
def content(write_content):
    return write_content(matchups.rules(SWING))


@pytest.fixture(scope="module")
def game(content):
    return read_compendium(content)[0]


@pytest.fixture(scope="module")
def site(host, content, tmp_path_factory):
    folder = tmp_path_factory.mktemp("matchups") / "site"
    build(content, folder, with_print=False)
    return host(folder).url


@pytest.fixture
def visit(page, site):
    def visit_(name, query=""):
        page.goto(f"{site}r/club/{name}/?{query}")
        return calculator_on(page, f"club/{name}")

    return visit_


def weapons(calculator):
    return calculator.get_by_role("radiogroup", name="Weapon").locator("label")


def test_a_unit_is_chosen_by_typing_and_brings_its_weapons(page, visit, game):
    calculator = visit("swing")
    box, listed = calculator.get_by_role("combobox", name="Attacker"), calculator.get_by_role("option")
    expect(weapons(calculator)).to_have_text(["Knife", "Bow"])
    for typed, names in [
        ("eclair", ["Éclaireur"]),
        ("guard kings", ["King's guard"]),
        ("levy 19", ["Levy 19", *(f"Levy {n}" for n in (190, 191, 192, 193, 194, 195, 119))]),
        ("dragon", ["Nothing has that name."]),
    ]:
        box.fill(typed)
        expect(listed).to_have_text(names)
    results = Axe().run(page, context='[data-input="attacker"]')
    assert results.violations_count == 0, results.generate_report()
    box.press("Escape")
    expect(box).to_have_value("Archer")

    calculator.get_by_label("Knife").check()
    box.fill("pik")
    box.press("Enter")
    expect(weapons(calculator)).to_have_text(["Knife", "Pike"])
    expect(calculator.get_by_label("Knife")).to_be_checked()
    box.click()
    listed.get_by_text("Ogre").click()
    expect(weapons(calculator)).to_have_text(["Club"])
    given = {"attacker": "ogre", "weapon": "club"}
    assert_shows_case(settled(calculator), game, game.entries[Ref("club", "swing")], given)
    page.reload()
    expect(box).to_have_value("Ogre")
    calculator.get_by_role("button", name="Reset").click()
    expect(box).to_have_value("Archer")
    expect(calculator.get_by_label("Bow")).to_be_checked()


def test_a_link_to_a_unit_takes_its_first_weapon_and_never_anothers(visit):
    calculator = visit("swing", "weapon=club&attacker=pikeman")
    expect(calculator.get_by_label("Pike", exact=True)).to_be_checked()
    expect(calculator.locator(".ignored")).to_contain_text("weapon=club")
    expect(calculator.locator(".following tbody th")).to_have_text(["Knife", "Pike"])
