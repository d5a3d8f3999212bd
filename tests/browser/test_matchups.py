"""Choosing among many units, a weapon list that follows its unit, and calculators that run live."""

import json
from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rulebinder.model import Ref
from rulebinder.reader import read_compendium
from tests.browser.calculating import assert_shows_case, calculator_on, set_case, settled
from tests.odds import matchups

SWING = {"id": "swing", "show": ["weapon"], "result": "D6 >= arm(weapon, hits_on)"}
FIGHT = {
    "id": "fight",
    "outcome": "models removed",
    "inputs": {"defender": "rows of units", "models": "1..20"},
    "show": ["weapon"],
    "steps": {"hits": "count(models, D6 >= arm(weapon, hits_on))"},
    "result": "casualties(hits, arm(weapon, damage), unit(defender, wounds))",
    "base game": "hits",
}
# It fails, or is too much, only where two inputs have both been moved to one value.
AWKWARD = {
    "id": "awkward",
    "inputs": {"a": "1..40", "b": "1..20"},
    "show": ["b"],
    "steps": {"dice": "if a = 13 and b = 7 then 1000 else 1", "parts": "if a = 13 and b = 5 then 0 else 1"},
    "result": "(dice)D1000 / parts rounded down > 500",
}


@pytest.fixture(scope="module")
def content(write_content):
    """The profiles have a chapter of their own, which keeps the calculators' page light."""
    fighting, *profiles = json.loads(matchups.rules(SWING, FIGHT, AWKWARD))
    files = {
        "club/book.yml": "title: House rules\nchapters: [basics, units]\n",
        "club/units.yml": json.dumps({"title": "Units", "rules": profiles}),
    }
    return write_content(json.dumps([fighting]), files)


@pytest.fixture(scope="module")
def game(content):
    return read_compendium(content)[0]


@pytest.fixture(scope="module")
def site(content, url_of):
    return url_of(content)


@pytest.fixture
def visit(page, site):
    def visit_(name, query=""):
        page.goto(f"{site}r/club/{name}/?{query}")
        return calculator_on(page, f"club/{name}")

    return visit_


def typing_box(calculator, name):
    """Not the plain list, which stands in for it until its script has come."""
    return calculator.locator(".typed-choice").get_by_role("combobox", name=name)


def weapons(calculator):
    return calculator.get_by_role("radiogroup", name="Weapon").locator("label")


def test_a_unit_is_chosen_by_typing_and_brings_its_weapons(page, visit, game):
    calculator = visit("swing")
    box, listed = typing_box(calculator, "Attacker"), calculator.get_by_role("option")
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
    settled(calculator)
    expect(box).to_have_value("Ogre")
    calculator.get_by_role("button", name="Reset").click()
    expect(box).to_have_value("Archer")
    expect(calculator.get_by_label("Bow")).to_be_checked()


def test_a_link_to_a_unit_takes_its_first_weapon_and_never_anothers(visit):
    calculator = visit("swing", "weapon=club&attacker=pikeman")
    expect(calculator.get_by_label("Pike", exact=True)).to_be_checked()
    expect(calculator.locator(".ignored")).to_contain_text("weapon=club")
    expect(calculator.locator(".following tbody th")).to_have_text(["Knife", "Pike"])


def test_a_live_calculator_loads_when_used_and_shows_what_python_gives(page, visit, game):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    calculator = visit("fight")
    expect(typing_box(calculator, "Defender")).to_have_value("Archer")
    assert [url for url in fetched if "/live/" in url or "/grids/" in url] == []
    for given in (
        {"attacker": "ogre", "weapon": "club", "defender": "unit-2", "models": 20},
        {"attacker": "pikeman", "weapon": "pike", "defender": "unit-199", "models": 7},
    ):
        assert_shows_case(set_case(calculator, given), game, game.entries[Ref("club", "fight")], given)
    assert sum(url.endswith(".plan.json") for url in fetched) == 1


@pytest.mark.parametrize("approach", ["hover", "focus"])
def test_a_live_calculator_loads_as_the_reader_makes_for_it(page, visit, approach):
    calculator = visit("fight")
    with page.expect_response("**/*.plan.json"):
        getattr(calculator.get_by_label("Increase Models"), approach)()
    expect(calculator.locator(".as-built")).to_be_visible()
    assert "?" not in page.url
    calculator.get_by_label("Increase Models").click()
    page.wait_for_url("**models=2*")


def test_a_live_calculator_loads_as_the_reader_unfolds_it(page, site):
    page.goto(f"{site}books/club/chapters/basics/")
    with page.expect_response("**/fight.*.plan.json"):
        page.locator("#fight > .fold > summary").click()


def test_taps_while_the_plan_is_on_its_way_do_not_start_it_again(page, visit, game):
    calculator, held = visit("fight"), []
    page.route("**/*.plan.json", lambda route: held.append(route))
    with page.expect_request("**/*.plan.json"):
        calculator.get_by_label("Increase Models").click()
    for _ in range(2):
        calculator.get_by_label("Increase Models").click()
        page.wait_for_timeout(250)
    expect(calculator.locator(".headline, [data-exact]:visible")).to_have_count(0)
    (route,) = held
    route.continue_()
    given = {"attacker": "archer", "weapon": "bow", "defender": "archer", "models": 4}
    assert_shows_case(settled(calculator), game, game.entries[Ref("club", "fight")], given)


def test_a_live_case_that_fails_or_is_too_much_gets_words_and_no_figure(visit):
    calculator = visit("awkward", "a=13&b=4")
    cells = calculator.locator(".following tbody td")
    expect(cells).to_have_text(["50%"] * 4 + ["?", "50%", "?"] + ["50%"] * 13)
    expect(calculator.locator(".following caption")).to_contain_text("could not be worked out")
    for b, words in [(5, "give no answer"), (7, "too much to work out")]:
        expect(set_case(calculator, {"b": b}).get_by_role("status")).to_contain_text(words)
        assert "%" not in calculator.inner_text()
    expect(set_case(calculator, {"b": 6}).locator(".headline b")).to_have_text("50%")


def test_each_side_shows_its_stats_and_the_two_can_be_swapped(visit):
    calculator = visit("fight", "attacker=ogre&defender=pikeman")
    stats = calculator.locator(".setting-stats")
    expect(stats).to_have_text(["Wounds 1", "Hits on 3 · Damage D3", "Wounds 2"])
    calculator.get_by_role("button", name="Swap").click()
    expect(stats).to_have_text(["Wounds 2", "Hits on 4 · Damage 2", "Wounds 1"])
    expect(calculator.get_by_role("link", name="Profile").last).to_have_attribute("data-preview", "club/ogre")
    expect(settled(calculator).locator(".following caption").first).to_contain_text("Pikeman; Defender: Ogre")


def test_a_live_calculator_that_was_never_used_works_with_the_server_stopped(
    open_page, host, site_of, content, game
):
    page, server = open_page(service_workers="allow"), host(site_of(content))
    page.goto(server.url)
    expect(page.locator(".offline-notice")).to_have_text("Ready offline", timeout=60_000)
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    given = {"attacker": "ogre", "weapon": "club", "defender": "pikeman", "models": 5}
    page.goto(f"{server.url}r/club/fight/?{urlencode(given)}")
    assert_shows_case(calculator_on(page, "club/fight"), game, game.entries[Ref("club", "fight")], given)


def test_a_linked_case_shows_no_answer_until_its_script_has_come(page, site):
    held = []
    page.route("**/look-ups/calculator.js", lambda route: held.append(route))
    with page.expect_request("**/look-ups/calculator.js"):
        page.goto(f"{site}books/club/chapters/basics/?attacker=ogre#swing")
    expect(page.locator("#swing .settings")).to_be_visible()
    expect(page.locator("#swing .headline")).to_be_hidden()
    held[0].continue_()
    expect(page.locator("#swing .headline b")).to_have_text("66.7%")


def test_the_plain_list_serves_until_the_box_for_typing_has_come(page, visit):
    held = []
    page.route("**/typed-choice.js", lambda route: held.append(route))
    with page.expect_request("**/typed-choice.js"):
        calculator = visit("swing")
    calculator.get_by_label("Attacker").focus()
    calculator.get_by_label("Attacker").select_option("ogre")
    held[0].continue_()
    expect(typing_box(calculator, "Attacker")).to_have_value("Ogre")
    expect(typing_box(calculator, "Attacker")).to_be_focused()
