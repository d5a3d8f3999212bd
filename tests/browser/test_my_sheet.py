"""Picking rules and tables for one game, printing them, and sending them to an opponent."""

import shlex

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from rulebinder.cli.commands import rulebinder
from tests.editions.keeping import WITH_EDITIONS

BOARDING = "books/harbour/chapters/boarding/"


@pytest.fixture(scope="module")
def url(url_of):
    return url_of(WITH_EDITIONS)


def shows(page, *titles):
    expect(page.locator(".block-title")).to_have_text(list(titles))


def test_ticks_from_any_books_go_into_a_link_that_another_reader_can_open(page, open_page, url):
    page.goto(f"{url}my-sheet/")
    page.get_by_text("Harbour Skirmish").last.click()
    page.get_by_role("checkbox", name="Flotsam").check()
    page.get_by_role("checkbox", name="Leaping aboard").check()
    page.get_by_label("Find a rule").fill("shot HEAT")
    page.get_by_role("checkbox", name="Heated shot").check()
    shows(page, "Heated shot", "Leaping aboard", "Flotsam")
    page.get_by_label("Name this sheet").fill("Q&A night")
    expect(page).to_have_url(
        f"{url}my-sheet/?pick=forts/heated-shot,harbour/leap-aboard,flotsam&title=Q%26A%20night"
    )

    opponent = open_page()
    opponent.goto(page.url)
    shows(opponent, "Heated shot", "Leaping aboard", "Flotsam")
    expect(opponent.get_by_role("heading", level=1)).to_have_text("Q&A night")
    expect(opponent.locator(".my-sheet")).to_contain_text("These are house rules for an invented game.")


def test_a_rule_is_ticked_where_it_stands_and_going_back_shows_it(page, url):
    tick = page.get_by_role("button", name="Put on My sheet: Man overboard")
    page.goto(url + BOARDING)
    tick.click()
    page.get_by_role("link", name="My sheet (1)").click()
    shows(page, "Man overboard", "Flotsam")
    page.goto(url + BOARDING)
    expect(tick).to_have_attribute("aria-pressed", "true")
    tick.click()
    page.get_by_role("button", name="Put on My sheet: May I leap?").click()
    page.go_back()
    shows(page, "May I leap?")


def test_a_rule_brings_its_table_once(page, url):
    page.goto(f"{url}my-sheet/?pick=harbour/man-overboard,flotsam")
    shows(page, "Man overboard", "Flotsam")
    page.get_by_role("button", name="Take off: Man overboard").click()
    shows(page, "Flotsam")


def test_an_old_link_follows_renames_and_says_what_is_missing(page, url):
    page.goto(f"{url}my-sheet/?pick=harbour/jump,leap,sharks,constructor,old-forts/heated-shot,nowhere/x")
    shows(page, "Heated shot", "Leaping aboard")
    expect(page.get_by_label("Left off this sheet").get_by_role("listitem")).to_have_text(
        [
            "harbour/sharks has been withdrawn.",
            "harbour/constructor is not in these rules.",
            "nowhere/x is not in these rules.",
        ]
    )
    assert page.url.endswith("harbour/leap-aboard,sharks,constructor,nowhere/x")


def test_an_opponents_link_leaves_the_readers_own_sheet_alone(page, url):
    page.goto(url + BOARDING)
    page.get_by_role("button", name="Put on My sheet: Flotsam").click()
    page.goto(f"{url}my-sheet/?pick=forts/fog,heated-shot")
    page.get_by_role("button", name="Take off: Fog").click()
    shows(page, "Heated shot")
    page.get_by_role("link", name="Go to mine").click()
    shows(page, "Flotsam")
    page.goto(f"{url}my-sheet/?pick=forts/fog")
    page.get_by_role("button", name="Keep this one instead").click()
    page.goto(f"{url}my-sheet/")
    shows(page, "Fog")


def test_clearing_can_be_undone(page, url):
    page.goto(f"{url}my-sheet/?pick=forts/fog")
    page.get_by_role("button", name="Clear").click()
    shows(page)
    page.get_by_role("button", name="Undo").click()
    shows(page, "Fog")


def test_only_what_is_picked_from_is_fetched(page, url):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.removeprefix(url)))
    page.goto(f"{url}my-sheet/?pick=harbour/squalls")
    shows(page, "Squalls")
    assert [path for path in fetched if path.startswith("my-sheet/books/")] == [
        "my-sheet/books/harbour.json",
        "my-sheet/books/harbour/1.json",
    ]


def test_it_prints_without_its_controls_and_its_command_runs(page, url, tmp_path, monkeypatch):
    page.goto(f"{url}my-sheet/?pick=harbour/jump,leap-odds,may-i-leap,flotsam,nothing")
    shows(page, "Leaping aboard", "May I leap?", "Chance to land on deck", "Flotsam")
    _, *arguments = shlex.split(page.locator("#sheet_command code").inner_text())
    page.emulate_media(media="print")
    expect(page.locator(":is(button, input, summary):visible")).to_have_count(0)
    expect(page.locator(".block:visible")).to_have_count(4)

    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(rulebinder, [*arguments, "--content", str(WITH_EDITIONS)]).exit_code == 0
    assert (tmp_path / "my-sheet.pdf").read_bytes().startswith(b"%PDF")


def test_a_shared_sheet_in_a_fresh_browser_outlasts_a_tick_and_back_and_keeps_its_name(page, url):
    page.goto(f"{url}my-sheet/?pick=forts/fog,heated-shot&title=Friday")
    shows(page, "Heated shot", "Fog")
    page.goto(url + BOARDING)
    page.get_by_role("button", name="Put on My sheet: Flotsam").click()
    page.go_back()
    shows(page, "Heated shot", "Fog", "Flotsam")
    expect(page.get_by_role("heading", level=1)).to_have_text("Friday")

    page.get_by_label("Name this sheet").fill("Saturday")
    page.goto(f"{url}my-sheet/?pick=harbour/squalls&title=Theirs")
    expect(page.get_by_role("heading", level=1)).to_have_text("Theirs")
    page.get_by_role("link", name="Go to mine").click()
    shows(page, "Heated shot", "Fog", "Flotsam")
    expect(page.get_by_role("heading", level=1)).to_have_text("Saturday")


def test_the_picker_finds_what_the_sites_search_finds(page, url):
    page.goto(f"{url}my-sheet/")
    page.get_by_label("Find a rule").fill("jumping")
    page.get_by_role("checkbox", name="Chance to land on deck").check()
    shows(page, "Chance to land on deck")
    page.get_by_label("Find a rule").fill("kraken")
    expect(page.locator("#picker_found [data-unmatched]")).to_have_text("kraken")


def test_a_rule_with_a_language_switch_has_one_button(page, write_content, url_of):
    german = {"verein/book.yml": "title: Verein\ntranslates: club\nlanguage: de\nchapters: [basics]\n"}
    german["verein/basics.yml"] = "title: Grundlagen\n"
    url = url_of(write_content("- {id: fog, title: Fog, text: It is thick.}", german))
    page.goto(f"{url}r/club/fog/")
    expect(page.locator("#fog [hreflang=de]")).to_be_visible()
    expect(page.locator("#fog .sheet-tick")).to_have_count(1)


def test_with_storage_blocked_a_tick_is_still_offered_as_a_link(page, url):
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get() { throw new Error("Blocked"); } }); }""")
    page.goto(url + BOARDING)
    page.get_by_role("button", name="Switch between light and dark").click()
    expect(page.locator("html")).to_have_attribute("data-scheme", "dark")
    page.get_by_role("button", name="Put on My sheet: Man overboard").click()
    expect(page.locator(".sheet-toast")).to_contain_text("This browser cannot remember your picks.")
    page.get_by_role("link", name="My sheet (1)").click()
    expect(page.locator(".block-title").first).to_have_text("Man overboard")


def test_a_tick_has_its_icon_and_its_toast_stands_clear_of_the_offline_notice(open_page, url):
    page = open_page(service_workers="allow")
    page.clock.install()
    page.goto(url + BOARDING)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    expect(page.locator(".offline-notice")).to_have_text("Ready offline", timeout=60_000)
    page.get_by_role("button", name="Put on My sheet: Man overboard").click()
    tick = page.locator("#man-overboard .sheet-tick").first
    assert tick.evaluate("tick => getComputedStyle(tick, '::before').maskImage").startswith("url(")
    upper, lower = (each.bounding_box() for each in page.locator(".toasts p").all())
    assert upper["y"] + upper["height"] < lower["y"]
