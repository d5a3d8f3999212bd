"""Totals, roll tables, checklists and plain tables, with and without JavaScript."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.odds.shapes import SHAPES


@pytest.fixture(scope="module")
def site(url_of):
    return url_of(SHAPES)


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


def cited(page, section):
    """The link and the quote that an entry's copy button gives."""
    section.get_by_role("button", name="Copy link").first.click()
    link = page.get_by_label("What is copied").input_value()
    page.get_by_role("button", name="BBCode").click()
    quote = page.get_by_label("What is copied").input_value().split("[quote]")[1].removesuffix("[/quote]")
    page.keyboard.press("Escape")
    return link, quote


def test_what_is_left_stays_in_view_and_overspending_is_warned_of(page, open_page, visit):
    hiring = visit("hiring")
    left, warning = hiring.locator("[data-left]"), hiring.locator(".warning")
    expect(left).to_have_text(["5", "0"])
    for _ in range(3):
        hiring.get_by_label("Increase Troops").click()
    expect(hiring.get_by_label("Troops", exact=True)).to_have_value("300")
    expect(left).to_have_text(["2", "0"])
    hiring.get_by_label("Increase Catapult").click()
    expect(warning).to_have_text("Overspent: Crowns 1, Timber 1.")
    expect(warning).to_be_in_viewport()
    page.locator("#income").get_by_label("Village", exact=True).fill("2")
    page.locator("#income").get_by_label("Increase Forest").click()
    page.locator("#bribes").get_by_label("Pilot").check()
    expect(left).to_have_text(["1", "0"])
    expect(warning).to_be_hidden()

    link, quote = cited(page, hiring)
    assert quote == "Troops (300 points), Catapult. Total: Crowns 6, Timber 1. Left: Crowns 1, Timber 0."
    elsewhere = open_page()
    elsewhere.goto(link)
    expect(elsewhere.locator("#hiring [data-left]")).to_have_text(["1", "0"])


def test_a_row_keeps_within_its_limits_and_a_bad_amount_is_explained(page, visit):
    hiring = visit("hiring", "picked=troops.3+catapult.3")
    warning, troops = hiring.locator(".warning"), hiring.get_by_label("Troops", exact=True)
    expect(warning).to_have_text("Catapult: the most is 2.")
    hiring.get_by_label("Increase Catapult").click()
    expect(hiring.locator("[data-total]")).to_have_text(["9", "2"])
    for typed, words in [
        ("-100", "Troops: the least is 0 points."),
        ("1.5", "Troops: enter a whole number."),
        ("250", "Troops: this goes up by 100 points at a time. Try 200 or 300."),
    ]:
        troops.fill(typed)
        expect(warning).to_have_text(words)
        expect(hiring.locator("[data-total], [data-left]")).to_have_text(["?"] * 4)
    page.reload()
    expect(warning).to_contain_text("Try 200 or 300")
    hiring.get_by_label("Increase Troops").click()
    expect(troops).to_have_value("300")

    income = page.locator("#income")
    for button in ("Increase Harbour", "Decrease Harbour", "Clear"):
        income.get_by_role("button", name=button).click()
        expect(income.locator("[data-total]")).to_have_text(["5", "0"])


def test_a_modifier_moves_the_chances_and_the_result(page, visit):
    reef = visit("reef", "rolled=5")
    chances = reef.locator("td.chance")
    expect(chances).to_have_text(["50%", "33.3%", "16.7%", "Needs +1"])
    reef.get_by_label("Modifier", exact=True).fill("2")
    page.reload()
    expect(chances).to_have_text(["16.7%", "33.3%", "16.7%", "33.3%"])
    expect(chances.last).to_have_attribute("data-exact", "1/3")
    expect(reef.get_by_role("status")).to_have_text("7 (5+2) Sunk")
    reef.get_by_label("Modifier", exact=True).fill("-1")
    expect(reef.get_by_role("status")).to_have_text("Modifier must be a whole number from 0 to 6.")
    expect(reef.locator("[data-exact]")).to_have_count(0)


def test_a_roll_is_followed_to_its_end_and_the_trail_is_in_the_link(page, open_page, visit):
    reef = visit("reef")

    def press(name, point, place=0):
        page.evaluate("point => { Math.random = () => point }", point)
        before = reef.locator(".further-roll").count()
        reef.locator(".result").get_by_role("button", name=name).nth(place).click()
        expect(reef.locator(".further-roll")).to_have_count(before + 1)

    def trail(section):
        script = "rolls => rolls.map(each => `${each.firstChild.value} ${each.textContent.trim()}`)"
        expect(section.locator(".further-roll")).to_have_count(6)
        return section.locator(".further-roll").evaluate_all(script)

    reef.get_by_label("or I rolled").fill("6")
    press("Roll on: Lost cargo", 0.99)
    press("Roll on: Lost cargo", 0.1, place=1)
    press("Roll 2D6", 0.5)
    press("Roll on: Lost cargo", 0.99)
    reef.get_by_label("Score: Lost cargo").last.fill("5")
    press("Roll on: What is saved", 0.1)
    press("Roll D6 x 10", 0.6)
    rolled = [
        "6 Lost cargo Roll again on Lost cargo",
        "1 Lost cargo 2D6 crowns",
        "7 2D6",
        "5 Lost cargo The chart",
        "1 What is saved D6 x 10 planks, as Numbers and labels has it",
        "40 D6 x 10",
    ]
    assert trail(reef) == rolled
    assert reef.locator(".further-roll a").last.get_attribute("href").endswith("/chapters/shapes/#numbers")
    link, quote = cited(page, reef)
    assert "→ Lost cargo: 1 2D6 crowns → 2D6: 7 →" in quote
    page.reload()
    assert trail(reef) == rolled
    elsewhere = open_page()
    elsewhere.goto(link)
    assert trail(elsewhere.locator("#reef")) == rolled

    reef.get_by_label("Take back: Lost cargo").first.click()
    expect(reef.locator(".further-roll")).to_have_count(3)
    reef.get_by_role("button", name="Roll D6", exact=True).click()
    expect(reef.locator(".further-roll")).to_have_count(0)


def test_a_trail_that_the_table_does_not_offer_is_cut_short_with_a_word(visit):
    reef = visit("reef", "rolled=4&then=0.d3.2+0.d3_.9+0.cargo.1")
    expect(reef.locator(".said")).to_have_text(["D3", "D3 D3 cannot give 9."])
    expect(reef.locator(".ignored")).to_contain_text("could not be shown")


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
