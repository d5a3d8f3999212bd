"""Accessibility, width and weight."""

import gzip

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.markup import SHOWCASE

NARROW, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
MOST_BYTES = 80_000

# Between them, these use every template and style. The showcase's colours are as unreadable as can be.
KINDS_OF_PAGE = [
    "",
    "books/harbour/",
    "books/harbour/whole/#leap-in-armour",
    "books/harbour/sheet/",
    "books/harbour/rulings/",
    "books/harbour/a-z/",
    "topics/water/",
    "r/harbour/leap-abord/",
]


@pytest.fixture(scope="module")
def url(url_of):
    return url_of(SHOWCASE)


def violations(page):
    found = Axe().run(page).response["violations"]
    return [(page.url, each["id"], node["html"]) for each in found for node in each["nodes"]]


def test_axe_finds_nothing_on_any_kind_of_page(open_page, url):
    page = open_page(viewport=NARROW)
    for path in KINDS_OF_PAGE:
        page.goto(url + path)
        assert violations(page) == []


@pytest.mark.parametrize("viewport", [NARROW, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_a_chapter_or_what_floats_over_it(open_page, url, viewport, scheme):
    page = open_page(viewport=viewport, color_scheme=scheme, has_touch=True)
    page.goto(f"{url}books/harbour/chapters/boarding/#leap-on-a-six")
    page.get_by_role("link", name="Man overboard").first.tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert violations(page) == []
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Copy link: Taking the test").tap()
    assert violations(page) == []


def test_no_entry_of_the_five_books_makes_a_page_scroll_sideways(open_page, bundled, site_url):
    page = open_page(viewport=NARROW)
    for path in (f"books/{book.id}/{name}/" for book in bundled.books for name in ("whole", "sheet")):
        page.goto(site_url + path)
        assert page.evaluate("document.documentElement.scrollWidth") == NARROW["width"], path


def test_a_long_word_wraps_wherever_it_stands(open_page, write_content, url_of):
    word = "Unbreakable" * 7
    rule = f"- {{id: a, title: {word}, summary: {word}, topics: {word}, amends: {word}, also: {word}s}}"
    files = {"club/book.yml": f"title: {word}\ngame: {word}\nnotice: {word}\nchapters: [basics]"}
    page, url = open_page(viewport=NARROW), url_of(write_content(rule, files))
    for path in ("", "topics/", "books/club/", "books/club/chapters/basics/", "books/club/a-z/"):
        page.goto(url + path)
        assert page.evaluate("document.documentElement.scrollWidth") == NARROW["width"], path


def test_a_wide_table_scrolls_by_itself_and_keeps_its_headings(open_page, url):
    page = open_page(viewport=NARROW)
    page.goto(f"{url}books/harbour/chapters/boarding/#leap-modifiers")
    last_column = page.get_by_role("columnheader", name="Frozen over")
    expect(last_column).not_to_be_in_viewport(ratio=0.9)
    last_column.scroll_into_view_if_needed()
    expect(last_column).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_role("rowheader", name="Laden")).to_be_in_viewport(ratio=0.9)


def test_a_wide_table_of_odds_opens_on_the_figure_that_its_sentence_gives(open_page, site_url):
    page = open_page(viewport={"width": 320, "height": 740})
    page.goto(f"{site_url}r/warhammer-6th/break-test/")
    expect(page.locator("#break-test .quoted")).to_be_in_viewport(ratio=0.99)
    scroller = page.get_by_role("group", name="Passing a Break test", exact=True)
    expect(scroller).to_have_attribute("tabindex", "0")
    page.set_viewport_size(DESKTOP)
    expect(scroller).not_to_have_attribute("tabindex", "0")


def test_a_price_list_shows_every_column_and_keeps_its_total_in_view(open_page, site_url):
    page = open_page(viewport=NARROW)
    page.goto(f"{site_url}r/mighty-empires/prices/")
    expect(page.locator("#prices tbody tr").last).not_to_be_in_viewport()
    expect(page.locator("#prices [data-total]").last).to_be_in_viewport(ratio=0.9)


def test_a_price_list_that_scrolls_sideways_keeps_its_total_in_view(open_page, site_url):
    page = open_page(viewport={"width": 260, "height": 740})
    page.goto(f"{site_url}r/mighty-empires/prices/")
    total = page.locator("#prices").get_by_role("rowheader", name="Total")
    expect(total).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#prices [data-total]").last).not_to_be_in_viewport()
    page.set_viewport_size(DESKTOP)
    expect(page.locator("#prices .scroller")).not_to_have_attribute("tabindex", "0")


def test_a_title_stays_in_view_unless_it_would_hide_its_rule(open_page, write_content, url_of):
    titles = {"short": "Leaping", "long": "Leaping from deck to deck " * 8}
    rules = [f"- {{id: {id_}, title: {title}, text: {'Leap on. ' * 400}}}" for id_, title in titles.items()]
    url = url_of(write_content("\n".join(rules)))
    page = open_page(viewport=NARROW)
    page.goto(f"{url}books/club/chapters/basics/")
    page.locator("#short").evaluate("(rule) => rule.scrollIntoView(false)")
    expect(page.locator("#short > .entry-head")).to_be_in_viewport(ratio=0.9)
    page.locator("#long").evaluate("(rule) => rule.scrollIntoView(false)")
    expect(page.locator("#long > .entry-head")).not_to_be_in_viewport()


def test_the_heaviest_chapter_is_light_and_asks_no_other_host(open_page, bundled_site, site_url):
    chapters = bundled_site.glob("books/*/chapters/*/index.html")
    heaviest = max(chapters, key=lambda path: len(gzip.compress(path.read_bytes())))
    page, asked = open_page(viewport=DESKTOP), []
    page.on("request", lambda request: asked.append(request))
    page.goto(site_url + heaviest.relative_to(bundled_site).as_posix(), wait_until="networkidle")

    assert [request.url for request in asked if not request.url.startswith(site_url)] == []
    assert sum(len(gzip.compress(request.response().body())) for request in asked) < MOST_BYTES
