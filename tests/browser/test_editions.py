"""Old links, pinned citations and "What changed", as a reader meets them."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.editions.keeping import WITH_EDITIONS, Keeper, rule
from tests.web.markup import broken_links

BOARDING = "books/harbour/chapters/boarding/"


@pytest.fixture(scope="module")
def url(url_of):
    return url_of(WITH_EDITIONS)


def test_no_link_is_broken(site_of):
    assert broken_links(site_of(WITH_EDITIONS)) == []


def test_an_old_permalink_forwards_with_its_query_and_does_not_trap_back(page, url):
    page.goto(url)
    page.goto(f"{url}r/harbour/jump/?agility=5")
    page.wait_for_url(f"{url}{BOARDING}?agility=5#leap-aboard")
    page.go_back()
    expect(page).to_have_url(url)


def test_old_permalinks_preview_and_read_without_script(open_page, url):
    page = open_page(java_script_enabled=False)
    page.goto(f"{url}r/old-forts/heated-shot/")
    expect(page.locator("[property='og:title']")).to_have_attribute("content", "Heated shot")
    expect(page.get_by_text("sets a ship alight")).to_be_visible()
    page.goto(f"{url}r/harbour/sharks-in-harbour/")
    expect(page.locator("article")).to_contain_text("This has been withdrawn. They slowed the game down.")
    expect(page.locator("article")).to_contain_text("Only at high tide.")


@pytest.mark.parametrize(
    ("link", "state", "said"),
    [
        ("harbour/leap-aboard/?edition=1.0", "changed", 'a gap of up to 3"'),
        ("harbour/jump/?edition=SPRING-2027", "changed", "at -1 Agility"),
        ("harbour/leap-in-armour/?edition=1.0", "changed", "at -1 Agility"),
        ("harbour/leap-odds/?edition=1.0&agility=2", "changed", "16.7%"),
        ("harbour/ropes/?edition=1.0", "changed", "swing on a rope"),
        ("harbour/crossings/?edition=1.0", "changed", "A gangplank is open ground"),
        ("harbour/sharks/?edition=1.0", "changed", "withdrawn since edition 1.0"),
        ("harbour/leap-from-rigging/?edition=1.0", "same", "the wording of edition 1.0"),
        ("harbour/fog/?edition=1.0", "same", "It is the same today"),
        ("harbour/agility/?edition=1.0", "same", "It is the same today"),
        ("harbour/squalls/?edition=1.0", "absent", "not in edition 1.0"),
        ("harbour/squalls/?edition=1999", "unknown", "The editions are: 1.0, spring-2027"),
    ],
)
def test_a_pinned_citation(page, url, link, state, said):
    page.goto(f"{url}r/{link}")
    pin = page.locator(f".pin[data-pin={state}]")
    expect(pin).to_be_in_viewport()
    expect(pin).to_contain_text(said, use_inner_text=True)


def test_the_copy_button_pins_a_citation_and_quotes_the_wording_of_then(open_page, url):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    copied = page.get_by_label("What is copied")
    page.goto(url + BOARDING)
    page.locator("#leap-aboard > .entry-head .cite").click()
    expect(copied).to_have_value(f"{url}r/harbour/leap-aboard/")
    page.get_by_label("Wording").select_option("1.0")
    page.get_by_role("button", name="Markdown").click()
    pinned = f"{url}r/harbour/leap-aboard/?edition=1.0"
    then = 'Leap up to 3" on an Agility test. (These are house rules for an invented game.)'
    expect(copied).to_have_value(f"[Leaping aboard]({pinned})\n> {then}")

    page.goto(pinned)
    page.locator("#leap-aboard > .entry-head .cite").click()
    expect(copied).to_have_value(pinned)


def test_what_changed(page, url):
    page.goto(f"{url}changes/")
    leaping = page.locator(".changed-rule", has_text="Leaping aboard").first
    expect(leaping.locator("del, ins")).to_have_text(["-1", "-2"])
    figures = leaping.locator("tbody tr").first.locator("[data-exact]")
    assert [figure.get_attribute("data-exact") for figure in figures.all()] == ["1/6", "0"]
    page.get_by_role("link", name="All that changed since edition 1.0").click()
    expect(leaping.locator("del")).to_have_text(['3"', '3"', "-1"])
    expect(page.locator(".changed-rule", has_text="Right of way")).to_contain_text("Withdrawn")


def test_a_pin_to_the_last_edition_that_held_a_withdrawn_rule_gives_its_text_once(page, url):
    page.goto(f"{url}r/harbour/sharks/")
    last = page.locator("[data-last-text]").get_attribute("data-last-text")
    page.goto(f"{url}r/harbour/sharks/?edition={last}")
    expect(page.locator(".pin")).to_contain_text("is bitten")
    expect(page.get_by_text("is bitten")).to_have_count(1)


def test_pins_forwards_and_my_sheet_work_with_the_server_stopped(open_page, host, site_of):
    server, page = host(site_of(WITH_EDITIONS)), open_page(service_workers="allow")
    page.goto(server.url)
    expect(page.locator(".offline-notice")).to_have_text("Ready offline", timeout=60_000)
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for cited, said in [("leap-aboard", 'up to 3"'), ("ropes", "swing on a rope"), ("sharks", "is bitten")]:
        page.goto(f"{server.url}r/harbour/{cited}/?edition=1.0")
        expect(page.locator(".pin")).to_contain_text(said)
    page.goto(f"{server.url}my-sheet/?pick=harbour/jump,flotsam")
    expect(page.locator(".block-title")).to_have_text(["Leaping aboard", "Flotsam"])


@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (1280, "dark")])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(open_page, url, width, scheme):
    page = open_page(viewport={"width": width, "height": 800}, color_scheme=scheme)
    for path, ready in [
        ("changes/", "ins"),
        ("r/harbour/jump/?edition=1.0", ".pin"),
        ("r/harbour/sharks/?edition=1.0", ".pin"),
        ("my-sheet/?pick=harbour/leap,leap-odds,may-i-leap,flotsam,sharks,forts/fog", ".block"),
    ]:
        page.goto(url + path)
        page.wait_for_selector(ready)
        page.evaluate("document.querySelectorAll('.content details').forEach((fold) => (fold.open = true))")
        page.wait_for_load_state("networkidle")
        found = Axe().run(page).response["violations"]
        assert [(path, each["id"], node["html"]) for each in found for node in each["nodes"]] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path


def test_a_pin_stays_with_its_own_entry(page, url):
    page.goto(f"{url}r/harbour/ropes/?edition=1.0")
    expect(page.locator("#crossings .pin")).to_contain_text("swing on a rope")
    pinned = page.url
    page.evaluate("location.hash = 'man-overboard'")
    expect(page).to_have_url(f"{url}{BOARDING}#man-overboard")
    page.goto(url)
    page.goto(pinned.replace("#crossings", "#man-overboard"))
    expect(page.locator("#man-overboard .pin")).to_contain_text("edition 1.0")
    expect(page.get_by_text("swing on a rope")).to_have_count(0)


def test_without_script_a_pin_says_that_the_wording_is_todays(open_page, url):
    page = open_page(java_script_enabled=False)
    for path in ("r/harbour/jump/?edition=1.0", f"{BOARDING}?edition=1.0"):
        page.goto(url + path)
        expect(page.locator("noscript .notice")).to_be_in_viewport()
        assert "today’s wording" in page.locator("noscript .notice").inner_text()


def test_a_pinned_citation_has_the_title_and_words_of_its_edition(page, tmp_path, url_of):
    def write(question, answer, score):
        odds = {"id": "o", "title": "Odds", "inputs": {"skill": "2..3"}, "result": f"D6 + skill >= {score}"}
        table = {
            "id": "t",
            "title": "Hits",
            "columns": ["Range", "Score", "Hits"],
            "rows": {"Long": [score, 1], "Short": [3, 2]},
        }
        ruling = {"id": "q", "question": question, "answer": answer, "confidence": "firm"}
        return keeper.write(rule("r", odds=[odds], tables=[table], rulings=[ruling]))

    keeper = Keeper(tmp_path / "content")
    keeper.folder.mkdir()
    write("May it run?", "No.", 7).record("1")
    write("Must it walk?", "Yes.", 5)
    url = url_of(keeper.folder)
    for path, id_, title, quote in [
        ("chapters/basics/?skill=3#o", "o", "Odds", "Skill: 2 · 33.3%"),
        ("chapters/basics/#t", "t", "Hits", "Range: Score, Hits · Long: 7, 1 · Short: 3, 2"),
        ("rulings/", "q", "May it run?", "No. (Firm)"),
    ]:
        page.goto(f"{url}books/club/{path}")
        page.locator(f"[data-entry='club/{id_}'] .tools .cite").click()
        page.get_by_label("Wording").select_option("1")
        page.get_by_role("button", name="Markdown").click()
        cited = f"[{title}]({url}r/club/{id_}/?edition=1)\n> {quote}"
        expect(page.get_by_label("What is copied")).to_have_value(cited)
        page.keyboard.press("Escape")
