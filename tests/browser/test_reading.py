"""Permalinks, citations, previews and folds, as a reader meets them."""

import pytest
from playwright.sync_api import expect

from tests.web.markup import SHOWCASE

BOARDING = "books/harbour/chapters/boarding/"
DESKTOP = {"width": 1280, "height": 800}
CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.fixture(scope="module")
def url(url_of):
    return url_of(SHOWCASE)


def copied(page, format):
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text(f"{format} copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_back_from_a_permalink_returns_to_where_the_reader_was(page, url):
    page.goto(url)
    page.goto(f"{url}r/harbour/the-tide/")
    page.wait_for_url("**/water/#the-tide")
    page.go_back()
    expect(page).to_have_url(url)


def test_a_permalink_and_a_chapter_read_without_script(open_page, url):
    page = open_page(java_script_enabled=False)
    page.goto(f"{url}r/harbour/leap-on-a-six/")
    expect(page.get_by_text("No. A roll of 6 fails.")).to_be_visible()
    page.get_by_role("link", name="Read it in its chapter: Boarding").click()
    expect(page.locator(".cite").first).to_be_hidden()
    page.get_by_text("Does height count").click()
    expect(page.get_by_text("No, for 2*D6 and 3*D3")).to_be_visible()
    page.get_by_role("button", name="Contents").click()
    expect(page.get_by_role("link", name="Quick reference")).to_be_visible()


def test_every_entry_copies_its_own_permalink(open_page, url):
    page = open_page(permissions=CLIPBOARD)
    page.goto(url + BOARDING)
    for id in ("leap-aboard", "leap-in-armour", "leap-modifiers", "leap-on-a-six"):
        page.locator(f"#{id} > .entry-head .cite").click()
        assert copied(page, "Link") == f"{url}r/harbour/{id}/"
        page.keyboard.press("Escape")


def test_a_citation_keeps_its_words_as_words_in_markdown_and_bbcode(open_page, url):
    page = open_page(permissions=CLIPBOARD)
    page.goto(url + BOARDING)
    page.get_by_role("button", name="Copy link: Does height count").click()
    title, link = "Does height count towards the gap?", f"{url}r/harbour/leap-downwards/"

    page.get_by_role("button", name="Markdown").click()
    caveats = "(Agree on these rules before you play. · Open · Rulings are the committee's.)"
    quote = f"No, for 2\\*D6 and 3\\*D3 \\[or so\\] of any drop. {caveats}"
    assert copied(page, "Markdown") == f"[{title}]({link})\n> {quote}"
    page.get_by_role("button", name="BBCode").click()
    quote = f"No, for 2*D6 and 3*D3 ［or so］ of any drop. {caveats}"
    assert copied(page, "BBCode") == f"[url={link}]{title}[/url]\n[quote]{quote}[/quote]"


def test_a_citation_goes_to_the_share_sheet_with_the_calculators_state(page, url):
    page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    page.goto(f"{url}r/harbour/leap-odds/?agility=5")
    expect(page.locator("[data-calculator]").get_by_role("status")).to_contain_text("83.3%")
    page.get_by_role("button", name="Copy link: Chance to land").click()
    page.get_by_role("button", name="Share").click()
    assert page.evaluate("shared.url") == f"{url}r/harbour/leap-odds/?agility=5"


def test_a_tap_on_a_link_reads_it_in_place_and_its_own_links_work(open_page, url):
    page = open_page(has_touch=True)
    page.goto(url + BOARDING)
    page.get_by_role("link", name="Man overboard").first.tap()
    preview = page.get_by_role("dialog")
    expect(preview).to_contain_text("climbs out on a roll of 5+")
    expect(page).to_have_url(url + BOARDING)

    preview.get_by_role("link", name="leaping").tap()
    expect(preview).to_contain_text("An armoured model")
    preview.get_by_role("link", name="Agility").tap()
    preview.get_by_role("link", name="Go to the glossary").tap()
    expect(page).to_have_url(f"{url}books/harbour/glossary/#agility")


def test_a_preview_from_another_book_carries_that_books_notice(open_page, url):
    page = open_page(has_touch=True)
    page.goto(f"{url}books/river/chapters/crossing/")
    page.get_by_role("link", name="overboard").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Agree on these rules before you play.")


def test_the_mouse_or_the_keyboard_previews_by_resting_on_a_link(open_page, url):
    page = open_page(viewport=DESKTOP)
    page.goto(url + BOARDING)
    preview = page.get_by_role("dialog")
    page.get_by_role("link", name="Agility", exact=True).hover()
    expect(preview).to_contain_text("How nimble a model is")
    page.get_by_role("heading", name="Boarding").hover()
    expect(preview).to_be_hidden()

    page.get_by_role("link", name="Agility", exact=True).focus()
    page.keyboard.press("Tab")
    expect(preview).to_contain_text("climbs out")
    page.keyboard.press("Escape")
    expect(preview).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{url}books/harbour/chapters/water/#man-overboard")


def test_a_phone_folds_odds_and_rulings_and_printing_opens_them(page, url):
    page.goto(url + BOARDING)
    folded = [page.locator("table[data-odds]"), page.get_by_text("No. A roll of 6 fails.")]
    for each in folded:
        expect(each).to_be_hidden()

    page.emulate_media(media="print", color_scheme="dark")
    for each in folded:
        expect(each).to_be_visible()
    expect(page.get_by_role("banner")).to_be_hidden()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_a_permalink_reaches_a_ruling_in_a_long_run_that_is_folded_away(page, write_content, url_of):
    rulings = ", ".join(
        f"{{id: q{n}, question: Why {n}, answer: So {n}, confidence: firm}}" for n in range(5)
    )
    url = url_of(write_content(f"- {{id: a, title: A, text: b, rulings: [{rulings}]}}"))
    page.goto(f"{url}r/club/a/")
    expect(page.get_by_text("3 more rulings")).to_be_visible()
    expect(page.get_by_text("Why 4")).to_be_hidden()
    page.goto(f"{url}r/club/q4/")
    expect(page.get_by_text("So 4")).to_be_in_viewport()


def test_a_tap_beside_the_drawer_only_closes_it(open_page, url):
    page = open_page(has_touch=True)
    page.goto(url)
    book = page.locator(".shelf > li").first.bounding_box()
    page.get_by_role("button", name="Contents").tap()
    page.touchscreen.tap(book["x"] + book["width"] - 10, book["y"] + 10)
    expect(page.get_by_role("navigation")).to_be_hidden()
    page.wait_for_load_state("networkidle")
    assert page.url == url


def test_the_chosen_scheme_outlasts_the_page(page, url):
    page.goto(url)
    page.get_by_role("button", name="Switch between light and dark").click()
    page.goto(url + BOARDING)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_404_page_finds_a_site_that_has_no_address(page, write_content, url_of):
    rules = "- {id: rush-door, title: Rushing, text: x}\n- {id: rip-door, title: Ripping, text: x}"
    content = write_content(rules, {"compendium.yml": "format: 1\ntitle: Club"})
    url = url_of(content)
    for path in ("r/club/Rip_Dor/", "r/old-name/rip-door", "books/club/gone/#rip-door"):
        page.goto(url + path)
        nearest = page.get_by_role("listitem").first.get_by_role("link")
        expect(nearest).to_have_attribute("href", f"{url}r/club/rip-door/")
        expect(page.get_by_role("link", name="Go to the home page")).to_have_attribute("href", url)
