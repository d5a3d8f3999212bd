"""Addresses as people pass them on: out of date, newer than the reader's copy, or mangled by a forum."""

import pytest
from playwright.sync_api import expect

from rulebinder.pipeline import build
from tests.editions.keeping import WITH_EDITIONS

BOARDING = "books/harbour/chapters/boarding/"


@pytest.fixture(scope="module")
def url(url_of):
    return url_of(WITH_EDITIONS)


def test_a_chapters_address_arrives_though_its_entry_has_another_id_chapter_or_book(page, url):
    for asked, id_ in [
        ("?agility=2#jump", "leap-aboard"),
        ("#squalls", "squalls"),
        ("#fog", "fog"),
        ("#Crossings)", "crossings"),
    ]:
        page.goto(url)
        page.goto(url + BOARDING + asked, wait_until="commit")
        page.wait_for_url(f"**/{asked.partition('#')[0]}#{id_}")
        expect(page.locator(f"#{id_}:target")).to_be_in_viewport()
    page.go_back()
    expect(page).to_have_url(url)


def test_a_chapters_address_says_when_its_entry_is_withdrawn_or_unknown(page, url):
    page.goto(f"{url}{BOARDING}#flotsum")
    expect(page.get_by_role("note")).to_contain_text("“flotsum”, which is not in this copy of the book")
    page.get_by_role("link", name="Show the nearest").click()
    expect(page.get_by_role("listitem").first).to_contain_text("harbour/flotsam")
    page.goto(f"{url}{BOARDING}#sharks", wait_until="commit")
    expect(page.get_by_text("They slowed the game down.")).to_be_visible()


def test_a_link_to_a_new_rule_arrives_for_a_reader_with_an_older_saved_site(
    open_page, write_content, tmp_path, host
):
    rules = "".join(f"- {{id: r{n}, title: Rule {n}, text: Wait.}}\n" for n in range(20))
    build(write_content(rules), tmp_path / "old", with_print=False)
    build(
        write_content(rules + "- {id: dive, title: Diving, text: Hold your breath.}"),
        tmp_path / "new",
        with_print=False,
    )
    server, page = host(tmp_path / "old"), open_page(service_workers="allow")
    page.goto(server.url)
    expect(page.locator(".offline-notice")).to_have_text("Ready offline", timeout=60_000)

    (tmp_path / "new/sw.js").rename(tmp_path / "sw.js")  # So that the update is slow in coming.
    server.folder = tmp_path / "new"
    page.goto(f"{server.url}r/club/dive/", wait_until="commit")
    expect(page.get_by_role("note").get_by_text("Hold your breath.")).to_be_in_viewport()
    (tmp_path / "sw.js").rename(tmp_path / "new/sw.js")
    (tmp_path / "new/sw.js").touch()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#dive")).to_be_in_viewport(timeout=30_000)


def test_the_404_page_offers_first_the_id_that_is_in_a_mangled_address(page, url):
    for path, ref in {
        "r/harbour/leap-odds/)": "harbour/leap-odds",
        "r/harbour/leap-odds).": "harbour/leap-odds",
        "R/Harbour/Leap-Aboard/": "harbour/leap-aboard",
        "r/harbour/flotsam/[/url]": "harbour/flotsam",
        "r/harbour/flotsam%5B/url%5D": "harbour/flotsam",
        "r/harbour/flotsam/]Flotsam[/url]": "harbour/flotsam",
        "r/harbour/Jump)": "harbour/jump",
        "books/harbour/chapters/gone/#ropes": "harbour/ropes",
    }.items():
        page.goto(url + path)
        expect(page.get_by_role("listitem").first.get_by_role("link")).to_have_attribute(
            "href", f"{url}r/{ref}/"
        )


def test_the_404_page_answers_any_address_offline(open_page, host, site_of):
    server, page = host(site_of(WITH_EDITIONS)), open_page(service_workers="allow")
    page.goto(server.url)
    expect(page.locator(".offline-notice")).to_have_text("Ready offline", timeout=60_000)
    server.stop()
    for path in ("R/Harbour/Flotsam/", "harbour/flotsam", "topics/gone/#flotsam"):
        page.goto(server.url + path)
        expect(page.get_by_role("listitem").first).to_contain_text("harbour/flotsam")
