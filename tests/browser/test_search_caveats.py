"""A search result says what qualifies it, whichever of its words matched."""

import pytest
from playwright.sync_api import expect

from tests.conftest import ROOT


@pytest.mark.parametrize(
    ("query", "caveats"),
    [
        ("must the score be beaten", "The umpire made these up."),
        ("grain", "Per 10 sacks: Grain. At most 2: Cart. Spends from: Purse."),
    ],
)
def test_a_ruling_has_its_notice_and_a_row_its_limits(page, url_of, query, caveats):
    page.goto(f"{url_of(ROOT / 'tests/presentation/every-kind')}search/?q={query}")
    expect(page.locator(".full-search .result-caveats")).to_have_text([caveats])
