"""Drive each kind of calculator, and compare what it shows with the engine."""

import random
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from rulebinder.model import Odds, Ref
from rulebinder.reader import read_compendium
from tests.browser.calculating import assert_shows_case, calculator_on, following, set_case, settled
from tests.odds.read_back import faults, percentage, tables_in
from tests.odds.shapes import SHAPES


@pytest.fixture(scope="module")
def club(url_of):
    return f"{url_of(SHAPES)}r/club/"


@pytest.fixture(scope="module")
def shapes():
    return read_compendium(SHAPES)[0]


@pytest.fixture(scope="module")
def odds(shapes):
    return lambda name: shapes.entries[Ref("club", name)]


@pytest.fixture
def visit(page, club):
    def visit_(name, query=""):
        page.goto(f"{club}{name}/?{query}")
        return calculator_on(page, f"club/{name}")

    return visit_


def assert_chance(calculator, mechanic, **given):
    expected = mechanic.distribution(given).probability(True)
    expect(calculator.locator(".headline b")).to_have_attribute("data-exact", str(expected))
    expect(calculator.locator(".headline b")).to_contain_text(percentage(expected))


def test_steppers_and_choices_fetch_the_grid_only_once_it_is_needed(page, visit, odds):
    fetched = []
    page.on("request", lambda request: "/grids/" in request.url and fetched.append(request.url))
    calculator = visit("test-1")
    assert_chance(calculator, odds("test-1").mechanic)
    assert fetched == []
    more = calculator.get_by_label("Increase Strength")
    assert min(more.bounding_box()["width"], more.bounding_box()["height"]) >= 44
    for strength in (4, 5, 6, 7, 8, 9, 10, 10):
        more.click()
        assert_chance(calculator, odds("test-1").mechanic, strength=strength)
    calculator.get_by_label("A 6 can pass").check()
    assert_chance(calculator, odds("test-1").mechanic, strength=10, six="passes")
    assert len(fetched) == 1
    calculator.get_by_role("button", name="Reset").click()
    calculator.get_by_label("Fractions").check()
    expect(calculator.locator(".headline .fraction")).to_have_text("1/6")


def test_the_answer_comes_first_and_stays_in_view_down_the_figures(page, visit):
    calculator = visit("number-2", "dice=3&need=5")
    parts = (".answer", ".settings", ".following [data-odds]", ".following .chart")
    tops = [calculator.locator(each).bounding_box()["y"] for each in parts]
    assert tops == sorted(tops)
    assert tops[0] < 350
    calculator.locator("[data-odds-readings]").scroll_into_view_if_needed()
    box = calculator.locator(".headline b").bounding_box()
    on_top = "([x, y]) => document.elementFromPoint(x + 2, y + 2).matches('.headline b')"
    assert page.evaluate(on_top, [box["x"], box["y"]])


def test_the_controls_stay_under_the_thumb_as_the_answer_grows(visit):
    calculator = visit("endless-number", "need=4")
    more = calculator.get_by_label("Increase Need")
    before = more.bounding_box()["y"]
    for _ in range(3):
        more.click()
        assert abs(settled(calculator).get_by_label("Increase Need").bounding_box()["y"] - before) < 1


@pytest.mark.parametrize("name", ["number-2", "endless-number", "label-1", "test-2"])
def test_the_script_draws_the_starting_case_as_python_did(visit, name):
    calculator = visit(name)
    built = [calculator.locator(each).first.inner_text() for each in (".answer", ".as-built [data-odds]")]
    for _ in range(2):
        settled(calculator).get_by_label("Fractions").click()
    drawn = [
        settled(calculator).locator(each).first.inner_text() for each in (".answer", ".following [data-odds]")
    ]
    assert drawn == built


def test_at_least_is_kept_and_turns_every_table(page, visit, shapes, odds):
    calculator = visit("number-2", "dice=3&need=5")
    calculator.get_by_label("At least").check()
    page.reload()
    tables = tables_in(following(calculator))
    assert [table.kind for table in tables if "2+" in str(table)] == [
        "data-odds",
        "data-odds-change",
        "data-odds-readings",
    ]
    assert [fault for table in tables for fault in faults(table, shapes)] == []
    chance = odds("number-2").mechanic.distribution({"dice": 3, "need": 5}).at_least(2)
    expect(calculator.locator(".following .series-1 title").nth(2)).to_have_text(f"2+: {percentage(chance)}")


def test_readings_are_compared_for_the_readers_own_case(visit):
    calculator = visit("test-1")
    calculator.get_by_text("By each reading").click()
    cells = calculator.locator("[data-odds-readings] tbody td")
    expect(cells).to_have_text(["16.7%", "16.7%"])
    calculator.get_by_label("Strength", exact=True).fill("9")
    expect(cells).to_have_text(["83.3%", "100%"])


def test_print_has_the_static_table_whatever_is_set(page, visit):
    calculator = visit("shot", "skill=5&weapon=long+rifle")
    expect(calculator.locator("caption:visible")).to_contain_text("Weapon: Long rifle")
    page.emulate_media(media="print")
    expect(calculator.locator("caption:visible")).to_contain_text("Weapon: Bow")
    expect(calculator.locator(".answer")).to_be_hidden()
    expect(page.locator("#shot .odds-sentence")).to_be_visible()


def test_no_figure_is_shown_or_quoted_while_its_grid_is_on_the_way(page, visit, odds):
    calculator = visit("volley", "skill=2&shots=1")
    held = []
    page.route("**/grids/**", lambda route: held.append(route))
    with page.expect_request("**/grids/**"):
        calculator.get_by_label("Shots", exact=True).fill("40")
    assert "%" not in calculator.inner_text()
    expect(calculator.locator("[data-exact]:visible, .headline")).to_have_count(0)
    calculator.get_by_role("button", name="Copy link").click()
    page.get_by_role("button", name="Markdown").click()
    assert page.get_by_label("What is copied").input_value().endswith("> Skill: 2; Shots: 40; Target: A.")
    page.keyboard.press("Escape")
    calculator.get_by_label("Shots", exact=True).fill("2")
    expect(calculator.locator(".headline b")).to_have_text("0.2")
    with page.expect_response("**/grids/**"):
        held[0].continue_()
    calculator.get_by_label("Shots", exact=True).fill("3")
    expect(settled(calculator).locator(".headline b")).to_have_text("0.3")


def test_what_is_set_before_the_script_arrives_hides_the_figures_and_then_counts(page, club, odds):
    held = []
    page.route("**/look-ups/calculator.js", lambda route: held.append(route))
    page.goto(f"{club}shot/")
    calculator = page.locator('[data-calculator="club/shot"]')
    calculator.get_by_label("Long rifle").check()
    calculator.get_by_label("Night", exact=True).check()
    calculator.get_by_label("Increase Skill").click()
    assert "%" not in calculator.inner_text()
    held[0].continue_()
    assert_chance(settled(calculator), odds("shot").mechanic, skill=4, modifier=-2, weapon="long rifle")


def test_a_page_whose_calculators_are_folded_fetches_none_of_their_code(page, club):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{club}tests/")
    page.wait_for_url("**/books/**", wait_until="networkidle")
    assert [
        url for url in fetched if "/javascripts/look-ups/calc" in url or "/javascripts/odds/" in url
    ] == []


def test_ticks_add_up_exclude_one_another_and_may_pass_the_range(visit, odds):
    calculator = visit("shot")
    for tick, modifier in [("Aimed", 1), ("Light cover", 0), ("Heavy cover", -1), ("Night", -3)]:
        calculator.get_by_label(tick, exact=True).check()
        assert_chance(calculator, odds("shot").mechanic, modifier=modifier, weapon="bow")
    expect(calculator.get_by_label("Light cover", exact=True)).not_to_be_checked()
    calculator.get_by_label("Moved", exact=True).check()
    expect(calculator.get_by_role("status")).to_contain_text("Modifier comes to -4")
    expect(calculator.locator("[data-exact]:visible")).to_have_count(0)


def test_the_address_and_the_copied_link_both_reproduce_the_case(page, visit, odds, club):
    calculator = visit("shot")
    calculator.get_by_label("Night", exact=True).check()
    calculator.get_by_label("Increase Modifier").click()
    calculator.get_by_label("Long rifle").check()
    calculator.get_by_role("button", name="Copy link").click()
    copied = page.get_by_label("What is copied").input_value()
    assert copied == f"{club}shot/?skill=3&modifier=-1&modifier.shot-modifiers=night&weapon=long+rifle"
    for address in (page.url, copied):
        page.goto("about:blank")
        page.goto(address)
        assert_chance(calculator, odds("shot").mechanic, modifier=-1, weapon="long rifle")
        expect(calculator.get_by_label("Night", exact=True)).to_be_checked()
        expect(calculator.get_by_role("status")).to_be_in_viewport()


def test_a_link_sets_only_its_own_calculator_wherever_the_reader_goes_next(page, visit):
    expect(visit("shot", "skill=7").get_by_label("Skill", exact=True)).to_have_value("7")
    expect(calculator_on(page, "club/volley").get_by_label("Skill", exact=True)).to_have_value("1")
    page.evaluate("location.hash = 'volley'")
    page.wait_for_url("**/look-ups/?skill.shot=7&*#volley")
    page.reload()
    expect(calculator_on(page, "club/volley").get_by_label("Skill", exact=True)).to_have_value("1")


@pytest.mark.parametrize(
    "bad",
    ["modifier=9", "modifier=x", "weapon=<b>", "skil=2", "modifier.shot-modifiers=light-cover heavy-cover"],
)
def test_a_bad_value_is_ignored_and_the_page_says_so(visit, odds, bad):
    calculator = visit("shot", f"skill=5&{bad}")
    expect(calculator.locator(".ignored")).to_contain_text(bad)
    assert_chance(calculator, odds("shot").mechanic, skill=5, weapon="bow")


def test_a_grid_that_cannot_be_fetched_shows_no_stale_answer_and_is_tried_again(page, visit, odds):
    calculator = visit("test-1")
    page.route("**/grids/**", lambda route: route.abort(), times=1)
    calculator.get_by_label("Increase Strength").click()
    expect(calculator.get_by_role("status")).to_contain_text("could not be loaded")
    expect(calculator.locator("[data-exact]:visible")).to_have_count(0)
    calculator.get_by_label("Increase Strength").click()
    assert_chance(calculator, odds("test-1").mechanic, strength=5)


def random_cases(page, url, compendium, times):
    """Each calculator in random cases: the first of each chapter set by a link, and the rest by controls."""
    choose = random.Random(1).choice
    chapter = None
    for entry in (each for each in compendium.entries.values() if isinstance(each, Odds) and each.inputs):
        for _ in range(times):
            given = {each.name: choose(each.options) for each in entry.inputs}
            if chapter is compendium.chapter_of(entry):
                set_case(calculator_on(page, entry.ref), given)
            else:
                page.goto(f"{url}{entry.ref.permalink}?{urlencode(given)}")
            chapter = compendium.chapter_of(entry)
            calculator = calculator_on(page, entry.ref)
            if "moved" in calculator.get_attribute("class"):
                yield calculator, entry, given


def test_every_shape_of_calculator_follows_its_controls(page, club, shapes):
    shown = set()
    for calculator, entry, given in random_cases(page, club.removesuffix("r/club/"), shapes, 2):
        assert_shows_case(calculator, shapes, entry, given)
        shown.add(entry.ref)
    assert len(shown) >= 15


def test_every_calculator_of_the_five_books_follows_its_controls(page, site_url, bundled):
    shown = 0
    for calculator, entry, given in random_cases(page, site_url, bundled, 1):
        assert_shows_case(calculator, bundled, entry, given)
        shown += 1
    assert shown > 50
