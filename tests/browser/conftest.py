"""A real browser, and hosts for it to visit."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.hosting import Host

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
PHONE = {"width": 390, "height": 844}


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        if path is None:
            pytest.fail("Chromium was not found. `make test` installs it.")
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser):
    """Open a page in a fresh context: a phone with no service worker, unless options say otherwise.

    A script error on any such page fails the test.
    """
    contexts, errors = [], []

    def open_(**options):
        context = browser.new_context(**{"viewport": PHONE, "service_workers": "block", **options})
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        contexts.append(context)
        return context.new_page()

    yield open_
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture(scope="session")
def host():
    """Put a built site on a `Host`."""
    hosts = []

    def start(folder):
        hosts.append(Host(folder))
        return hosts[-1]

    yield start
    for each in hosts:
        each.stop()


@pytest.fixture(scope="session")
def url_of(host, site_of):
    """The address of a content folder's site, ending in a slash."""
    return lambda content: host(site_of(content)).url


@pytest.fixture(scope="session")
def site_url(host, bundled_site):
    """The address of the five books' site, ending in a slash."""
    return host(bundled_site).url
