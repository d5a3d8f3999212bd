"""Searching, previewing, going Back and printing leave the page as the reader had it."""

import pytest
from playwright.sync_api import expect

CHAPTER = "books/club/chapters/basics/"
LONG = "\\n\\n".join(f"Step {n} of the march." for n in range(40))
RULES = f"""
- {{id: march, title: March, text: "{LONG}"}}
- {{id: halt, title: Halt, text: "See [[march]]. Or see [[r3]]."}}
""" + "".join(
    f"- {{id: r{n}, title: Rule {n}, summary: Units march far and march fast., text: Onward.,"
    f" tables: [{{id: t{n}, title: Scores, columns: [Unit, Score], rows: {{First: 1, Last: 2}}}}]}}\n"
    for n in range(24)
)


@pytest.fixture(scope="module")
def url(write_content, url_of):
    return url_of(write_content(RULES))


@pytest.mark.parametrize("width", [390, 820, 1280])
def test_a_search_leaves_the_chapter_where_it_is_and_shows_its_best_result(open_page, url, width):
    page = open_page(viewport={"width": width, "height": 500})
    page.goto(url + CHAPTER)
    page.evaluate("scrollTo(0, 2500)")
    page.keyboard.type("/marc", delay=30)
    page.locator("[data-result]").nth(5).wait_for()
    panel = page.locator(".quick-search-panel")
    assert panel.evaluate("panel => (panel.scrollTop = 999, panel.scrollTop)") > 0
    page.keyboard.type("h")
    expect(panel).to_have_js_property("scrollTop", 0)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Escape")
    assert page.evaluate("scrollY") == 2500


def test_a_tap_on_a_previews_shade_only_closes_it(open_page, url):
    page = open_page(has_touch=True)
    page.goto(f"{url}{CHAPTER}#halt")
    for beneath in (
        page.locator(".running-head"),
        page.locator("#halt .cite"),
        page.get_by_role("searchbox"),
    ):
        box = beneath.bounding_box()
        page.locator("#halt").get_by_role("link", name="Rule 3").tap()
        expect(page.get_by_role("dialog")).to_contain_text("Units march")
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_load_state("networkidle")
        expect(page.locator(".floating:visible, .quick-search.open")).to_have_count(0)
        assert page.url == f"{url}{CHAPTER}#halt"


def test_the_keyboard_scrolls_a_long_preview_and_returns_to_its_link(open_page, url):
    page = open_page(viewport={"width": 1280, "height": 800})
    page.goto(f"{url}{CHAPTER}#halt")
    link = page.locator("#halt").get_by_role("link", name="March")
    page.locator("#halt .cite").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_role("dialog")).to_be_visible()
    top = page.evaluate("scrollY")
    page.keyboard.press("End")
    expect(page.get_by_role("dialog").get_by_text("Step 39")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(link).to_be_focused()
    assert page.evaluate("scrollY") == top


def test_a_page_that_back_brings_out_of_memory_takes_the_scheme_chosen_since(page, url):
    page.goto(url)
    # Playwright turns off the browser's store of whole pages, so this is what Back would do.
    page.evaluate("localStorage.setItem('rulebinder-scheme', 'dark')")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


# Columns of one height stand in for pages, whose layout a script cannot see.
PARTED = """() => {
  const parted = [];
  for (let height = 150; height < 500; height += 5) {
    document.body.style.cssText = `width: 680px; height: ${height}px; columns: 680px; column-fill: auto`;
    const lefts = [...document.querySelectorAll(".block tr")].map((row) => row.getClientRects()[0].left);
    if (new Set(lefts).size > 1) parted.push(height);
  }
  return parted;
}"""


def test_printing_keeps_a_small_table_in_one_column_wherever_the_page_ends(page, url):
    page.goto(f"{url}my-sheet/?pick=club/t0")
    page.locator(".block").wait_for()
    page.emulate_media(media="print")
    assert page.evaluate(PARTED) == []
    page.add_style_tag(content=".block { display: block !important } .sheet > h2 { border: 0; margin: 0 }")
    assert page.evaluate(PARTED) != []
