"""A site in a pseudo-language has no English left in its pages, in what its scripts say, or in its PDFs."""

import json
import re

import pytest
from bs4 import BeautifulSoup

from rulebinder import build
from tests.browser import pseudo_language
from tests.browser.pseudo_language import respelt
from tests.paper.reading import Printed

SPOKEN = ("aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-gist", "data-quote")
NAMES = {"Letter", "Markdown", "BBCode", "https", "RU", "UK"}
CHAPTER = "books/zz-deck/chapters/zz-leaps/"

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


def test_english_would_be_found():
    html = f'<p title="Close">{respelt("Rule")} zz-leap 2D6</p><template>Ready {respelt("now")}</template>'
    assert english(said_in(html)) == ["Close", f"Ready {respelt('now')}"]


def test_pages(site):
    pages = [path.read_text("utf-8") for path in site.rglob("*.html")]
    pinned = json.loads((site / "changes/pins/zz-deck/1.json").read_bytes()).values()
    assert len(pages) > 30 and pinned
    assert english(text for html in (*pages, *pinned) for text in said_in(html)) == []


def test_pdfs(site):
    pdfs = [Printed(path.read_bytes()) for path in site.glob("print/zz-[dc]*a4.pdf")]
    assert len(pdfs) >= 3
    assert english(word for pdf in pdfs for word in pdf.text.split()) == []


@pytest.mark.parametrize(
    "path",
    [
        f"{CHAPTER}?edition=1&zzskill=9#zz-land",
        "books/zz-deck/chapters/zz-water/?edition=2#zz-swim",
        f"search/?q={respelt('leapnig dragons')}",
        f"search/?q={respelt('dragons')}",
        "my-sheet/",
        "r/zz-deck/zz-gone/?edition=1",
        "r/zz-deck/zz-laep/",
    ],
)
def test_scripts(site, host, page, path):
    page.goto(host(site).url + path, wait_until="networkidle")
    page.evaluate(LISTEN, SPOKEN)
    page.evaluate(USE_EVERY_CONTROL)
    assert english([page.title(), *page.evaluate("[...heard]")]) == []
