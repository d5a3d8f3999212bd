"""From a rule to the same rule in another language."""

import pytest
from playwright.sync_api import expect

from tests.browser.calculating import calculator_on, set_case
from tests.translations.conftest import write_translated
from tests.translations.test_pages import CHANGES


@pytest.fixture(scope="module")
def site(write_content, url_of):
    return url_of(write_translated(write_content, CHANGES))


def test_the_switch_keeps_the_place_and_the_calculator_there_and_back(site, page):
    page.goto(f"{site}r/club/bog-odds/")
    english = set_case(calculator_on(page, "club/bog-odds"), {"load": "heavy", "skill": 2})
    expect(english.locator(".says")).to_have_text("The likeliest result is “Through”, 5 times in 6 (83.3%).")

    page.locator("#bog").get_by_title("Deutsch").click()
    german = calculator_on(page, "moor/bog-odds")
    expect(german.locator(".says")).to_have_text(
        "Das wahrscheinlichste Ergebnis ist „Durch“, in 5 von 6 Fällen (83,3 %)."
    )
    expect(page.locator("#bog-odds")).to_be_in_viewport()
    assert page.locator("html").get_attribute("lang") == "de"

    set_case(german, {"load": "light", "skill": 0})
    page.locator("#bog").get_by_title("English").click()
    expect(calculator_on(page, "club/bog-odds").locator(".says")).to_contain_text("2 times in 3")


def test_the_menus_switch_keeps_the_rule_in_view(site, open_page):
    page = open_page(viewport={"width": 1280, "height": 300})
    page.goto(f"{site}books/club/chapters/basics/")
    page.locator("#rescue").evaluate("rule => rule.scrollIntoView()")
    page.locator(".navigation").get_by_role("link", name="Deutsch").click()
    page.wait_for_url(f"{site}books/moor/chapters/basics/#rescue")
