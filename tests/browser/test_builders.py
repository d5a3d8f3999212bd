"""The generated project builds with MkDocs and with Zensical, into sites that work alike."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from rulebinder.pipeline import generate
from tests.web.markup import SHOWCASE, broken_links

BOARDING = "books/harbour/chapters/boarding/"
INSTALL = """async (url) => {
  const worker = (await navigator.serviceWorker.register(url)).installing;
  await new Promise((go) => (worker.onstatechange = go));
  return worker.state;
}"""


@pytest.fixture(scope="module", params=["mkdocs", "zensical"])
def site(request, tmp_path_factory, host):
    folder = tmp_path_factory.mktemp(request.param) / "project"
    generate(SHOWCASE, folder)
    subprocess.run([sys.executable, "-m", request.param, "build", "--strict"], cwd=folder, check=True)
    return host(folder / "site")


def test_every_link_resolves(site):
    assert broken_links(site.folder) == []
    assert "https://example.org/rules/books/harbour/" in (site.folder / "sitemap.xml").read_text("utf-8")


def test_a_reader_goes_from_the_home_page_to_a_rule_and_asks_no_other_host(page, site):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site.url)
    page.get_by_role("link", name="Harbour Skirmish").click()
    page.get_by_role("button", name="Contents").click()
    page.get_by_role("navigation").get_by_role("link", name="In the water").click()

    expect(page.locator("#man-overboard")).to_contain_text("climbs out on a roll of 5+")
    assert [url for url in asked if not url.startswith((site.url, "data:"))] == []


def test_a_permalink_lands_on_its_entry_unfolded_and_highlighted(page, site):
    page.goto(f"{site.url}r/harbour/leap-on-a-six/")
    expect(page).to_have_url(f"{site.url}{BOARDING}#leap-on-a-six")
    expect(page.get_by_text("No. A roll of 6 fails.")).to_be_in_viewport()
    expect(page.locator("#leap-on-a-six")).to_have_css("outline-style", "solid")
    expect(page.locator("#leap-downwards")).to_have_css("outline-style", "none")


def test_a_permalink_sets_a_calculator(page, site):
    page.goto(f"{site.url}r/harbour/leap-odds/?agility=2")
    expect(page).to_have_url(f"{site.url}{BOARDING}?agility=2#leap-odds")
    expect(page.locator("[data-calculator]").get_by_role("status")).to_contain_text("33.3%")


def test_search_finds_a_rule(page, site):
    page.goto(f"{site.url}search/?q=overbord")
    expect(page.locator("[data-result]").first).to_have_attribute("data-result", "harbour/man-overboard")


def test_a_mistyped_permalink_offers_the_right_one(page, site):
    assert page.goto(f"{site.url}r/harbour/leap-abord/").status == 404
    page.get_by_role("listitem").first.get_by_role("link").click()
    expect(page).to_have_url(f"{site.url}{BOARDING}#leap-aboard")


def test_a_permalink_lands_with_the_host_stopped(open_page, site, host):
    own = host(site.folder)
    page = open_page(service_workers="allow")
    page.goto(own.url)
    expect(page.locator(".offline-notice")).to_have_text("Ready offline", timeout=60_000)
    own.stop()
    page.goto(f"{own.url}r/harbour/leap-on-a-six/")
    expect(page.get_by_text("No. A roll of 6 fails.")).to_be_in_viewport()
    expect(page).to_have_url(f"{own.url}{BOARDING}#leap-on-a-six")


def test_a_page_of_another_build_is_not_saved(open_page, site, host, tmp_path):
    own = host(shutil.copytree(site.folder, tmp_path / "site"))
    chapter = own.folder / BOARDING / "index.html"
    chapter.write_text(re.sub(r'data-stamp="\w+"', 'data-stamp="0"', chapter.read_text()))
    page = open_page(service_workers="allow")
    page.goto(f"{own.url}api/rules.json")
    assert page.evaluate(INSTALL, f"{own.url}sw.js") == "redundant"
