"""Totals, roll tables, checklists and plain tables, with and without JavaScript."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.odds.shapes import built_shapes


@pytest.fixture(scope="module")
def site(host, tmp_path_factory):
    return host(built_shapes(tmp_path_factory)).url


@pytest.fixture
def visit(page, site):
    def visit_(name, query=""):
        page.goto(f"{site}r/club/{name}/?{query}")
        page.wait_for_url("**/books/**", wait_until="networkidle")
        return page.locator(f'[data-entry="club/{name}"]')

    return visit_


def test_amounts_are_totalled_in_each_column_and_kept_in_the_address(page, visit):
    prices = visit("prices")
    prices.get_by_label("Skiff", exact=True).fill("12")
    prices.get_by_label("Increase Spare mast").click()
    prices.get_by_label("Decrease Rope").click()
    expect(prices.locator("[data-total]")).to_have_text(["36", "14"])
    assert page.url.endswith("?picked=skiff.12+spare-mast#prices")
    page.reload()
    expect(prices.locator("[data-total]")).to_have_text(["36", "14"])
    prices.get_by_label("Rope", exact=True).fill("-2")
    expect(prices.locator("[data-total]")).to_have_text(["?", "?"])
    prices.get_by_role("button", name="Clear").click()
    expect(prices.locator("[data-total]")).to_have_text(["0", "0"])


def test_ticks_are_totalled_and_exclusive_ones_exclusive(visit):
    modifiers = visit("shot-modifiers", "picked=aimed")
    expect(modifiers.locator("[data-total]")).to_have_text("+1")
    modifiers.get_by_label("Heavy cover", exact=True).check()
    modifiers.get_by_label("Light cover", exact=True).check()
    expect(modifiers.locator("[data-total]")).to_have_text("0")


def test_the_notice_of_a_bad_link_goes_at_the_first_change(visit):
    prices = visit("prices", "picked=unicorn")
    expect(prices.locator(".ignored")).to_contain_text("picked=unicorn")
    prices.get_by_label("Increase Rope").click()
    expect(prices.locator(".ignored")).to_be_hidden()


def test_the_number_rolled_finds_its_row(page, visit):
    finds = visit("finds", "rolled=07")
    expect(finds.get_by_role("status")).to_have_text("7 Gold")
    for typed, said in [("00", "100 A dragon"), ("96", "96 Nothing"), ("101", "D100 cannot give 101.")]:
        finds.get_by_label("or I rolled").fill(typed)
        expect(finds.get_by_role("status")).to_have_text(said)
    flotsam = page.locator('[data-entry="club/flotsam"]')
    flotsam.get_by_label("or I rolled").fill("17")
    expect(flotsam.get_by_role("status")).to_have_text("D66 cannot give 17.")


def test_the_roll_button_gives_each_score_its_share(visit):
    weather = visit("weather")
    script = """button => Array.from({length: 36}, (_, place) => {
        Math.random = () => (place + 0.5) / 36;
        button.click();
        return Number(button.parentElement.querySelector("input").value); })"""
    rolled = weather.get_by_role("button", name="Roll 2D6").evaluate(script)
    assert rolled == sorted(first + second for first in range(1, 7) for second in range(1, 7))
    expect(weather.locator(".picked")).to_contain_text("Gale")
    shown = weather.locator("[data-exact]").evaluate_all("cells => cells.map(each => each.dataset.exact)")
    assert shown == ["1/6", "2/3", "1/6"]


def test_a_checklist_names_and_links_each_check_that_fails(page, visit):
    checklist = visit("may-i-trade")
    verdict = checklist.get_by_role("status")

    def answer(question, word):
        checklist.get_by_role("radiogroup", name=question).get_by_label(word).check()

    answer("in port", "Yes")
    expect(verdict).to_contain_text("1 still to answer")
    answer("blockaded", "No")
    expect(verdict).to_contain_text("Yes.")
    answer("blockaded", "Yes")
    expect(verdict.get_by_role("link")).to_have_text(["Blockades"])
    answer("in port", "No")
    page.reload()
    expect(verdict.get_by_role("link")).to_have_text(["Being in port", "Blockades"])
    assert verdict.get_by_role("link").last.get_attribute("href").endswith("#blockade")


def test_a_checklists_verdict_stays_in_view(open_page, site):
    page = open_page(viewport={"width": 390, "height": 500})
    page.goto(f"{site}books/club/chapters/look-ups/", wait_until="networkidle")
    first = page.locator("#may-i-trade .checks li").first
    first.get_by_label("No").check()
    first.evaluate("each => scrollBy(0, each.getBoundingClientRect().bottom - innerHeight + 110)")
    expect(page.locator("#may-i-trade").get_by_role("status")).to_be_in_viewport(ratio=1)


def fill_in_one_of_each(page):
    page.locator("#prices").get_by_label("Skiff", exact=True).fill("2")
    page.locator("#shot-modifiers").get_by_label("Night", exact=True).check()
    page.locator("#finds").get_by_label("or I rolled").fill("7")
    page.locator("#may-i-trade").get_by_role("radiogroup", name="in port").get_by_label("No").check()
    page.locator("#shot > details > summary").click()
    page.locator("#shot").get_by_label("Increase Skill").click()


def expect_one_of_each(page):
    expect(page.locator("#prices [data-total]")).to_have_text(["6", "2"])
    expect(page.locator("#shot-modifiers [data-total]")).to_have_text("-2")
    expect(page.locator("#finds").get_by_role("status")).to_have_text("7 Gold")
    expect(page.locator("#may-i-trade").get_by_role("status")).to_contain_text("No.")
    expect(page.locator("#shot .headline b")).to_have_text("60%")
    expect(page.locator(".ignored:not([hidden])")).to_have_count(0)


def test_every_look_up_survives_a_reload_an_in_page_link_back_and_another_page(page, open_page, visit, site):
    visit("prices")
    fill_in_one_of_each(page)
    page.reload()
    expect_one_of_each(page)
    page.locator("#may-i-trade .verdict a").click()
    page.wait_for_url("**#in-port")
    expect_one_of_each(page)
    page.locator("#prices").get_by_label("Increase Rope").click()
    page.go_back()
    page.reload()
    page.locator("#prices").get_by_label("Decrease Rope").click()
    expect(page.locator("#prices").get_by_label("Rope", exact=True)).to_have_value("0")
    expect_one_of_each(page)

    elsewhere = open_page()
    elsewhere.goto(page.url)
    expect_one_of_each(elsewhere)

    page.goto(f"{site}books/club/chapters/shapes/")
    page.goto(f"{site}books/club/chapters/look-ups/")
    expect_one_of_each(page)


def test_a_link_has_the_last_word_on_its_own_look_up_and_what_is_cleared_stays_so(page, visit):
    visit("prices")
    fill_in_one_of_each(page)
    page.locator("#shot-modifiers").get_by_role("button", name="Clear").click()
    expect(visit("prices", "picked=rope").locator("[data-total]")).to_have_text(["1", "0"])
    expect(page.locator("#shot-modifiers [data-total]")).to_have_text("0")
    expect(page.locator("#finds").get_by_role("status")).to_have_text("7 Gold")


def test_without_javascript_everything_reads_and_no_control_is_left_dead(open_page, site):
    page = open_page(java_script_enabled=False)
    page.goto(f"{site}books/club/chapters/look-ups/")
    page.locator("#shot > details > summary").click()
    expect(page.locator('[data-odds="club/shot"]')).to_be_visible()
    expect(page.locator("#may-i-trade li").last).to_contain_text("Needs no · Blockades")
    expect(page.locator("#decks tbody tr").last.locator("th, td")).to_have_text(
        ["Bilge Wet, Cluttered", "no", "-1"]
    )
    expect(page.locator(".entry :is(input, button, select):visible")).to_have_count(0)


@pytest.mark.parametrize(("chapter", "scheme"), [("shapes", "dark"), ("look-ups", "light")])
def test_every_shape_is_accessible_and_fits_a_small_phone(open_page, site, chapter, scheme):
    page = open_page(viewport={"width": 360, "height": 740}, color_scheme=scheme)
    page.goto(f"{site}books/club/chapters/{chapter}/?answers=nn&picked=night&rolled=11&as-fractions=yes")
    page.wait_for_load_state("networkidle")
    page.evaluate("document.querySelectorAll('.entry details').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
