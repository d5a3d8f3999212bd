"""Drive each kind of calculator, and compare what it shows with the engine."""

import random
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from rulebinder.model import Odds, Ref
from rulebinder.reader import read_compendium
from tests.odds.read_back import percentage, two_places
from tests.odds.shapes import SHAPES, built_shapes


@pytest.fixture(scope="module")
def club(host, tmp_path_factory):
    return f"{host(built_shapes(tmp_path_factory)).url}r/club/"


@pytest.fixture(scope="module")
def odds():
    entries = read_compendium(SHAPES)[0].entries
    return lambda name: entries[Ref("club", name)]


@pytest.fixture
def visit(page, club):
    def visit_(name, query=""):
        page.goto(f"{club}{name}/?{query}")
        return calculator_on(page, f"club/{name}")

    return visit_


def calculator_on(page, ref):
    return settled(page.locator(f'[data-calculator="{ref}"]'))


def settled(calculator):
    calculator.and_(calculator.page.locator('[aria-busy="false"]')).wait_for(state="attached")
    return calculator


def lines(calculator):
    """Each line's heading, with the text and `data-exact` of each of its cells."""
    script = """rows => rows.map(row => [row.cells[0].textContent,
        [...row.cells].slice(1).map(cell => [cell.firstChild.data, cell.dataset.exact ?? null])])"""
    return dict(settled(calculator).locator("tbody tr").evaluate_all(script))


def worded(chance):
    return [percentage(chance), str(chance)]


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


def test_a_number_exactly_and_at_least_beside_the_base_game(page, visit, odds):
    calculator = visit("number-2", "dice=3&need=5")
    given = {"dice": 3, "need": 5}
    both = [each.distribution(given) for each in (odds("number-2").base_game, odds("number-2").mechanic)]
    shown = lines(calculator)
    assert [shown[str(hits)][:2] for hits in range(4)] == [
        [worded(each.probability(hits)) for each in both] for hits in range(4)
    ]
    assert [text for text, _ in shown["Mean"]] == [*(two_places(each.mean) for each in both), "-1"]
    calculator.get_by_label("At least").check()
    page.reload()
    assert lines(calculator)["2 or more"][:2] == [worded(each.at_least(2)) for each in both]


def test_labels_values_and_the_unfinished(visit, odds):
    swim = odds("label-1").mechanic.distribution({"armour": 2})
    assert lines(visit("label-1", "armour=2")) == {label: [worded(each)] for label, each in swim.items()}
    endless = odds("endless-number").mechanic.distribution({"need": 6})
    for view in ("", "&at-least=yes"):
        assert lines(visit("endless-number", f"need=6{view}"))["Unfinished"] == [
            worded(endless.probability("unfinished"))
        ]
    expect(visit("rank-bonus", "ranks=3&files=5").locator(".headline b")).to_have_text("2")


def test_a_grid_in_several_parts(visit, odds):
    calculator = visit("volley", "skill=8&shots=40")
    calculator.get_by_label("Target").select_option("g")
    for skill in (8, 2):
        calculator.get_by_label("Skill", exact=True).fill(str(skill))
        hits = odds("volley").mechanic.distribution({"skill": skill, "shots": 40, "target": "g"})
        assert lines(calculator)["30"] == [worded(hits.probability(30))]


def test_ticks_add_up_exclude_one_another_and_may_pass_the_range(visit, odds):
    calculator = visit("shot")
    for tick, modifier in [("Aimed", 1), ("Light cover", 0), ("Heavy cover", -1), ("Night", -3)]:
        calculator.get_by_label(tick, exact=True).check()
        assert_chance(calculator, odds("shot").mechanic, modifier=modifier, weapon="bow")
    expect(calculator.get_by_label("Light cover", exact=True)).not_to_be_checked()
    calculator.get_by_label("Moved", exact=True).check()
    expect(calculator.get_by_role("status")).to_contain_text("Modifier comes to -4")
    expect(calculator.locator("[data-exact]")).to_have_count(0)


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


def test_a_link_sets_only_its_own_calculator_and_does_not_follow_the_reader_to_another(page, visit):
    expect(visit("shot", "skill=7").get_by_label("Skill", exact=True)).to_have_value("7")
    expect(calculator_on(page, "club/volley").get_by_label("Skill", exact=True)).to_have_value("1")
    page.evaluate("location.hash = 'volley'")
    page.wait_for_url("**/look-ups/#volley")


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
    expect(calculator.locator("[data-exact]")).to_have_count(0)
    calculator.get_by_label("Increase Strength").click()
    assert_chance(calculator, odds("test-1").mechanic, strength=5)


def test_every_calculator_of_the_five_books_in_a_random_case(page, site_url, bundled):
    """The first in each chapter is set by a link, and the rest by their controls."""
    choose = random.Random(1).choice
    script = """(calculator, given) => { for (const [name, value] of Object.entries(given)) {
        const setting = calculator.querySelector(`[data-input="${name}"]`);
        const radio = [...setting.querySelectorAll("[type=radio]")].find(each => each.value === `${value}`);
        const control = radio ?? setting.querySelector("input, select");
        if (radio) radio.checked = true; else control.value = value;
        control.dispatchEvent(new Event("input", {bubbles: true})); } }"""
    chapter = None
    for entry in (each for each in bundled.entries.values() if isinstance(each, Odds) and each.inputs):
        given = {each.name: choose(each.options) for each in entry.inputs}
        if chapter is bundled.chapter_of(entry):
            calculator_on(page, entry.ref).evaluate(script, given)
        else:
            page.goto(f"{site_url}{entry.ref.permalink}?{urlencode(given)}")
        chapter = bundled.chapter_of(entry)
        ours = 1 if entry.base_game else 0
        shown = {heading: cells[ours] for heading, cells in lines(calculator_on(page, entry.ref)).items()}
        distribution = entry.mechanic.distribution(given)
        if "Result" in shown:
            ((value, _),) = distribution.items()
            assert shown["Result"][0] == ("Yes" if value is True else "No" if value is False else str(value))
        elif entry.mechanic.kind == "test":
            assert shown["Chance"] == worded(distribution.probability(True)), (entry.ref, given)
        else:
            for outcome, chance in distribution.items():
                heading = "Unfinished" if outcome == "unfinished" else str(outcome)
                assert shown[heading][0] == percentage(chance), (entry.ref, given)
