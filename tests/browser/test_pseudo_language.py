"""A site in a pseudo-language has no English left in its pages, in what its scripts say, or in its PDFs."""

import json
import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from rulebinder import build
from rulebinder.paper import link_batches
from rulebinder.paper.typesetter import open_typesetter
from rulebinder.pipeline import load
from tests.browser import pseudo_language
from tests.browser.pseudo_language import respelt
from tests.paper.reading import Printed

SPOKEN = ("aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-gist", "data-quote")
NAMES = {"Letter", "Markdown", "BBCode", "https", "RU", "UK"}
CHAPTER, WATER = "books/zz-deck/chapters/zz-leaps/", "books/zz-deck/chapters/zz-water/"

# Keeps all that the page has ever said, however briefly.
LISTEN = """(spoken) => {
  window.heard = new Set();
  const hear = (node) => {
    if (["SCRIPT", "STYLE", "NOSCRIPT", "CODE", "PRE"].includes(node.nodeName)) return;
    if (node.nodeType === Node.TEXT_NODE) heard.add(node.data);
    for (const name of spoken) heard.add(node.getAttribute?.(name) ?? "");
    node.childNodes.forEach(hear);
  };
  hear(document.body);
  new MutationObserver((changes) => changes.forEach(({ target }) => hear(target)))
    .observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: spoken });
}"""
USE_EVERY_CONTROL = """async () => {
  const used = new Set();
  const controls = "summary, button:not([type=submit], form > button), [type=checkbox], [type=radio]";
  for (let control; (control = [...document.querySelectorAll(controls)].find((each) => !used.has(each))); ) {
    used.add(control);
    control.click();
    await new Promise((done) => setTimeout(done, 10));
    if (used.size > 250) break;
  }
}"""


def english(texts):
    """Each text that has a Latin word which is no id, address or name."""
    words = {
        text.strip(): re.findall(r"[A-Za-z]{2,}", re.sub(r"\S*zz\S*|D6\w+", "", text, flags=re.I))
        for text in texts
    }
    return sorted(text[:200] for text, found in words.items() if set(found) - NAMES)


def said_in(html):
    page = BeautifulSoup(html, "html.parser")
    for code in page(["script", "style"]):
        code.decompose()
    yield from (text for text in page.find_all(string=True) if type(text).__name__ != "Doctype")
    yield from (each[name] for name in SPOKEN for each in page.select(f"[{name}]"))
    yield from (
        each["content"] for each in page.select("meta[name=description], meta[property$=description]")
    )


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    assert build(pseudo_language.write(folder / "content"), folder / "site") == ()
    return folder / "site"


@pytest.fixture(scope="module")
def url(site, host):
    return host(site).url


def test_english_would_be_found():
    html = f'<p title="Close">{respelt("Rule")} zz-leap 2D6</p><template>Ready {respelt("now")}</template>'
    assert english(said_in(html)) == ["Close", f"Ready {respelt('now')}"]


def test_pages(site):
    pages = [path.read_text("utf-8") for path in site.rglob("*.html")]
    pins = site.glob("changes/pins/*/1.json")
    pinned = [html for path in pins for html in json.loads(path.read_bytes()).values()]
    assert len(pages) > 30 and pinned
    assert english(text for html in (*pages, *pinned) for text in said_in(html)) == []


def test_pdfs(site):
    pdfs = [Printed(path.read_bytes()) for path in site.glob("print/zz-[dc]*a4.pdf")]
    assert len(pdfs) >= 3
    assert english(word for pdf in pdfs for word in pdf.text.split()) == []


def test_link_pictures(site):
    """Each is set again as a PDF, whose words can be read."""
    words = []
    for batch in link_batches(load(site.parent / "content").history.presenter):
        with open_typesetter(batch.document) as typesetter:
            words += Printed(typesetter.pages("link", batch.document.content).pdf()).text.split()
    assert respelt("Open the link") in " ".join(words)
    assert english(words) == []


@pytest.mark.parametrize(
    "path",
    [
        f"{CHAPTER}?edition=1&zzskill=9#zz-land",
        f"{WATER}?edition=2#zz-swim",
        f"search/?q={respelt('leapnig dragons')}",
        f"search/?q={respelt('dragons')}",
        "my-sheet/",
        "r/zz-deck/zz-gone/?edition=1",
        "r/zz-deck/zz-laep/",
    ],
)
def test_scripts(url, page, path):
    page.goto(url + path, wait_until="networkidle")
    page.evaluate(LISTEN, SPOKEN)
    page.evaluate(USE_EVERY_CONTROL)
    assert english([page.title(), *page.evaluate("[...heard]")]) == []


@pytest.mark.parametrize(
    ("path", "lost", "notice"),
    [
        (f"{WATER}?zzguns=14#zz-live", None, "A question mark is a case"),
        (f"{WATER}?zzguns=14&zzrange=5#zz-live", None, "These rules give no answer"),
        (f"{WATER}?zzguns=13&zzrange=7#zz-live", None, "This case is too much"),
        (f"{WATER}?zzguns=2#zz-live", "**/*.plan.json", "These odds could not be loaded"),
        (f"{CHAPTER}?zzskill=2#zz-land", "**/grids/**", "These odds could not be loaded"),
        (f"{CHAPTER}?edition=1#zz-leap", "**/pins/**", "could not be loaded"),
        (f"{CHAPTER}#zz-lost", None, "which is not in this copy"),
        (f"search/?q={respelt('leap')}", "**/search/index.json", "The search could not be loaded"),
        ("my-sheet/?pick=zz-deck/zz-gone,zz-deck/zz-lost", None, "has been withdrawn"),
        ("my-sheet/?pick=zz-deck/zz-leap", "**/my-sheet/books/**", "could not be loaded"),
    ],
)
def test_notices_of_what_went_wrong(url, page, path, lost, notice):
    if lost:
        page.context.route(lost, lambda route: route.abort())
    page.goto(url + path)
    expect(page.locator("body")).to_contain_text(respelt(notice), timeout=30_000)
    page.evaluate(LISTEN, SPOKEN)
    assert english(page.evaluate("[...heard]")) == []
