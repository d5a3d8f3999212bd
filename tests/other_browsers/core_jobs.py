"""What a player does most, in Firefox and in Safari's engine. Only `make browsers` runs this."""

import shutil

import pytest

from rulebinder.odds import Answers
from rulebinder.pipeline import build, load
from tests.browser.hosting import Host
from tests.conftest import ROOT
from tests.other_browsers import drivers
from tests.other_browsers.drivers import DOWN, ENTER, ESCAPE

DOORS = "books/mordheim-wilderness/chapters/buildings/"
RIP = "[data-calculator='mordheim-wilderness/rip-door']"
MATCHUP = "lantern-watch/matchup"
# These drivers tell of no script errors, so each page keeps its own.
KEEP_ERRORS = """
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => (sessionStorage.errors = `${event.message ?? event.reason}`));
}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browsers") / "site"
    build(ROOT / "content", folder, with_print=False)
    return folder


@pytest.fixture(scope="module")
def url(site):
    watched = shutil.copytree(site, site.with_name("watched"), ignore=shutil.ignore_patterns("sw.js"))
    with (watched / "javascripts/first-paint.js").open("a") as script:
        script.write(KEEP_ERRORS)
    host = Host(watched)
    yield host.url
    host.stop()


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def started(request, tmp_path_factory):
    with getattr(drivers, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


@pytest.fixture
def browser(started, url):
    started.driver.set_window_rect(width=500, height=900)
    started.go(url)
    started.run("localStorage.clear(); sessionStorage.clear()")
    yield started
    assert started.run("return sessionStorage.errors") is None


def test_search_finds_a_rule_and_admits_what_it_lacks(browser, url):
    browser.go(f"{url}search/?q=how+do+I+sell+wyrdstone")
    browser.until("text('.search-status').includes('wyrdstone') && $('[data-guess]')")
    browser.go(url + DOORS)
    browser.type("[name=q]", "sheildwall")
    browser.until("text('[data-result] strong') === 'Shieldwall'")
    browser.click("[data-result] a")
    browser.until("inView('#shieldwall')")


def test_search_leaves_a_wide_page_where_it_is(browser, url):
    browser.driver.set_window_rect(width=1280, height=900)
    browser.go(url + DOORS)
    browser.run("scrollTo(0, 1500)")
    browser.press("/")
    browser.press("swamp")
    browser.until("$('[data-result]')?.dataset.result === 'mordheim-wilderness/swamps'")
    browser.press(DOWN + ESCAPE)
    assert browser.run("return scrollY") == pytest.approx(1500, abs=1)


def test_a_permalink_arrives_unfolded_and_back_leaves_it(browser, url):
    browser.follow(f"{url}r/mordheim-wilderness/rip-door/")
    browser.until("inView('#rip-door') && $('#rip-door > details').open")
    browser.back()
    browser.until(f"location.href === '{url}'")


def test_a_calculator_answers_and_keeps_its_settings(browser, url):
    headline = f"""$("{RIP} .headline b").dataset.exact"""
    browser.follow(f"{url}r/mordheim-wilderness/rip-door/?strength=4")
    browser.until(f"{headline} === '1/3'")
    browser.click(f"{RIP} [data-input=strength] [data-step='1']")
    browser.until(
        f"""{headline} === '1/2' && $("{RIP} [data-shows=table] td") && /strength=5/.test(location)"""
    )
    browser.driver.refresh()
    browser.until(f"{headline} === '1/2' && document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """The address of a site with a calculator that works its cases out in the browser, and that mechanic."""
    content, folder = ROOT / "examples/lantern-watch", tmp_path_factory.mktemp("game") / "site"
    build(content, folder, with_print=False)
    host = Host(folder)
    yield (
        host.url,
        next(each for ref, each in load(content).compendium.entries.items() if str(ref) == MATCHUP),
    )
    host.stop()


def test_a_live_calculator_gives_the_engines_chances(browser, game):
    address, odds = game
    answers = Answers(odds)
    case = tuple(7 if each.name == "attackers" else each.start for each in odds.inputs)
    (answer,) = answers.ours([case])
    browser.follow(f"{address}r/{MATCHUP}/?attackers=7")
    browser.until(
        f"""$("[data-calculator='{MATCHUP}'][data-about*=plan] [data-exact='{answer.chances[1]}']")"""
    )


def test_a_citation_is_copied_and_pinned(browser, url):
    browser.go(url + DOORS)
    browser.click("#clutter > .entry-head .cite")
    browser.until("text('.citing [role=status]') === 'Link copied'")
    browser.click(".citing .formats button:nth-child(2)")
    browser.type(".citing select", "Pinned")
    browser.until(
        f"$('.citing textarea').value.startsWith('[Clutter]({url}r/mordheim-wilderness/clutter/?edition=')"
    )
    browser.follow(f"{url}r/mordheim-wilderness/clutter/?edition=2026-12")
    browser.until("inView('#clutter .pin')")


def test_a_click_on_the_drawers_shade_only_closes_it(browser, url):
    browser.go(url + DOORS)
    browser.click(".menu-button")
    browser.until("$('.navigation:popover-open')")
    browser.click_at(browser.run("return innerWidth") - 25, 25)
    browser.until("!$(':popover-open')")
    assert browser.run("return document.documentElement.dataset.scheme") == "auto"


def test_back_shows_what_was_ticked_and_the_scheme_chosen_since(browser, url):
    browser.go(f"{url}my-sheet/?pick=warhammer-6th/stomp")
    browser.until("$('.block')")
    browser.follow(url + DOORS)
    browser.click("#clutter .sheet-tick")
    browser.click(".scheme-button")
    browser.back()
    browser.until("document.querySelectorAll('.block').length === 2 && $('[data-scheme=dark]')")


def test_links_are_underlined(browser, url):
    browser.go(url + DOORS)
    browser.until("getComputedStyle($('.rule-body p a')).textDecorationLine === 'underline'")


def test_a_mangled_link_is_put_right(browser, url):
    browser.go(f"{url}r/mordheim-wilderness/Clutter)")
    browser.click("#_nearest a")
    browser.until("inView('#clutter')")


def test_the_site_works_with_its_host_stopped(browser, site):
    host = Host(site)
    try:
        browser.go(host.url)
        if not browser.run("return 'serviceWorker' in navigator"):
            pytest.skip("This driver has no service workers.")
        browser.until("!$('.offline-status').hidden", seconds=180)
    finally:
        host.stop()
    browser.follow(f"{host.url}r/mordheim-wilderness/rip-door/?strength=5")
    browser.until(f"""$("{RIP} .headline b").dataset.exact === '1/2'""")
    browser.type("[name=q]", "bog" + ENTER)
    browser.until("/search/.test(location) && $('[data-result$=swamps]')")
