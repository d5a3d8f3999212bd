"""A rule that several books share is found once, and its wording as written is a tap away."""

import pytest
from playwright.sync_api import expect

from rulebinder.pipeline import build
from tests.browser.searching import found_by
from tests.conftest import ROOT


@pytest.fixture(scope="module")
def site(tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("layered") / "site"
    build(ROOT / "tests/presentation/layered", folder, with_print=False)
    return host(folder)


def test_search_gives_a_rule_once_as_the_book_being_read_has_it(open_page, site):
    searches = [{"query": "carts"}, {"query": "carts", "from": "base"}, {"query": "carts", "book": "base"}]
    assert found_by(open_page(), site.url, searches) == [["club/carts"], ["base/carts"], ["base/carts"]]


def test_the_wording_as_written_is_one_tap_away(open_page, site):
    page = open_page(has_touch=True)
    page.goto(f"{site.url}books/club/chapters/wilds/")
    page.locator("#bogs [data-preview='base/bogs']").tap()
    expect(page.get_by_role("dialog")).to_contain_text("stuck on 1 or less")
