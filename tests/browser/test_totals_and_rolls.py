"""Spending from a total, and following a roll to its end."""

import pytest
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
