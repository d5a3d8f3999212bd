"""A rule that several books share is found once, and its wording as written is a tap away."""

import pytest
from playwright.sync_api import expect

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
