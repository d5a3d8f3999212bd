"""A rule that several books share is found once, and its wording as written is a tap away."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.calculating import calculator_on, set_case, settled
from tests.browser.searching import found_by
from tests.conftest import ROOT


@pytest.fixture(scope="module")
def url(url_of):
    return url_of(ROOT / "tests/presentation/layered")


def test_search_gives_a_rule_once_as_the_book_being_read_has_it(open_page, url):
    searches = [{"query": "carts"}, {"query": "carts", "from": "base"}, {"query": "carts", "book": "base"}]
    assert found_by(open_page(), url, searches) == [["club/carts"], ["base/carts"], ["base/carts"]]


def test_the_wording_as_written_is_one_tap_away(open_page, url):
    page = open_page(has_touch=True)
    page.goto(f"{url}books/club/chapters/wilds/")
    page.locator("#bogs [data-preview='base/bogs']").tap()
    expect(page.get_by_role("dialog")).to_contain_text("stuck on 1 or less")


def test_only_a_change_has_a_bar_beside_it_and_no_figure_does(page, url):
    page.goto(f"{url}books/club/differences/")
    expect(page.locator(".content > section").first).to_have_css("border-left-width", "3px")
    expect(page.locator("td.difference").first).to_have_css("border-left-width", "0px")


def as_written(calculator):
    rows = settled(calculator).locator(".following [data-odds-as-written]").first.locator("tbody tr")
    return [row.locator("th, td").all_text_contents() for row in rows.all()]


def test_the_odds_as_written_follow_a_calculators_case(page, url):
    page.goto(f"{url}r/club/cart-odds/")
    calculator = calculator_on(page, "club/cart-odds")
    expect(calculator.locator(".answer")).to_contain_text("As written: 16.7% (+16.7 pts).")
    calculator.get_by_label("Increase Axles").click()
    expect(calculator.locator(".answer")).to_contain_text("As written: 30.6% (+25 pts).")
    assert as_written(calculator) == [
        ["1", "16.7%", "33.3%", "+16.7 pts"],
        ["2", "30.6%", "55.6%", "+25 pts"],
    ]
    expect(calculator.locator("[data-odds-as-written]:visible")).to_have_count(1)


@pytest.mark.parametrize("spare", [1, 100_000], ids=["grid", "live"])
def test_a_case_that_a_layer_adds_has_no_figure_as_written(page, write_content, url_of, spare):
    def odds(most, need):
        inputs = {"n": f"1..{most}", "a": f"1..{min(spare, 400)}", "b": f"1..{min(spare, 400)}"}
        return {"inputs": inputs, "show": ["n"], "result": f"D6 + n >= {need}"}

    base = odds(2, 6)
    base["inputs"]["gone"], base["result"] = "0..1", "D6 + n + gone >= 6"
    rules = [{"id": "r", "title": "R", "text": "Roll.", "odds": [{"id": "it", "title": "It", **base}]}]
    files = {
        "ours/book.yml": "title: Ours\nextends: club\nchapters: [changes]\n",
        "ours/changes.yml": json.dumps({"title": "Changes", "rules": [{"change": "it", **odds(3, 7)}]}),
    }
    page.goto(f"{url_of(write_content(json.dumps(rules), files))}r/ours/it/?n=2")
    calculator = calculator_on(page, "ours/it")
    assert ("plan" in json.loads(calculator.get_attribute("data-about"))) == (spare > 1)
    expect(calculator.locator(".answer")).to_contain_text("As written: 50% (-16.7 pts).")
    assert as_written(calculator)[1:] == [["2", "50%", "33.3%", "-16.7 pts"], ["3", "–", "50%", "–"]]
    expect(set_case(calculator, {"n": 3}).locator(".answer")).not_to_contain_text("As written")
