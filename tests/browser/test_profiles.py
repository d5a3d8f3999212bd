"""Units on a phone: the stat line, the table that compares them, and the way to the calculator."""

import pytest
from playwright.sync_api import expect

from tests.browser.calculating import calculator_on
from tests.presentation.test_profiles import RULES

GIANT = """
- id: giant
  title: Giant
  profile:
    fighters: [2D6", 5+, 10+, "[[cutlass]]", "", "1,200"]
"""


@pytest.fixture(scope="module")
def url(write_content, url_of):
    return url_of(write_content(RULES + GIANT))


@pytest.fixture
def chapter(open_page, url):
    page = open_page(viewport={"width": 360, "height": 740})
    page.goto(f"{url}books/club/chapters/basics/")
    return page


def test_a_stat_line_reads_whole_at_360_px(chapter):
    fits = "cell => cell.scrollWidth <= cell.clientWidth && cell.getBoundingClientRect().right <= 360"
    cells = chapter.locator("#deckhand .stat-line :is(dt, dd)").all()
    assert len(cells) == 12 and all(cell.evaluate(fits) for cell in cells)


def test_the_table_sorts_and_filters_and_a_reload_keeps_both(chapter):
    table = chapter.locator("#fighters")
    names = table.locator("tbody tr:not([hidden]) th")
    for column, order in [
        ("Move", ["Marine", "Deckhand", "Giant"]),
        ("Save", ["Marine", "Giant", "Deckhand"]),
        ("Save", ["Giant", "Marine", "Deckhand"]),
        ("Points", ["Deckhand", "Marine", "Giant"]),
        ("Points", ["Giant", "Marine", "Deckhand"]),
    ]:
        table.get_by_role("button", name=column).click()
        expect(names).to_have_text(order)
    for typed, left in [("pistol", ["Deckhand"]), ("cutlass, points > 10", ["Giant", "Marine"])]:
        table.get_by_role("searchbox").fill(typed)
        expect(names).to_have_text(left)
    chapter.reload()
    expect(names).to_have_text(["Giant", "Marine"])
    expect(table.get_by_role("status")).to_have_text("2 of 3 rows")


def test_one_tap_opens_the_calculator_with_the_unit_as_defender(chapter):
    chapter.locator("#giant").get_by_role("link", name="Defender").click()
    chapter.wait_for_url("**/*defender=giant*")
    calculator = calculator_on(chapter, "club/matchup")
    expect(calculator.get_by_role("status")).to_be_in_viewport()
    expect(calculator.locator('[data-input="defender"] :checked')).to_have_attribute("value", "giant")


def test_search_shows_a_unit_with_its_stats(page, url):
    page.goto(f"{url}search/?q=marine")
    expect(page.locator("[data-result]").first).to_contain_text('Move 4" · Skill 3+')
