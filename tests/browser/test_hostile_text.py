"""No field can run script, or be taken for a template, Markdown or front matter."""

import json

import pytest
from playwright.sync_api import expect

from rulebinder.pipeline import build
from tests.web.markup import Html

MARKUP = (
    "\"'></title></script><img src=x onerror=alert(1) data-hostile><script data-hostile>alert(1)</script>"
)
HOSTILE = f"{MARKUP} {{{{ 7*191 }}}} {{% raw %}} <root> !ENV \u2028😀"
TYPED = HOSTILE.replace("{", "\\{")


def compendium():
    """JSON is YAML too."""
    named = {"title": TYPED, "text": f"{TYPED}\n\n---\n\n```\n---\n{MARKUP}\n```", "also": [TYPED]}
    table = {"columns": [TYPED, f"{TYPED} 2"], "rows": {TYPED: TYPED}}
    odds = {"outcome": TYPED, "inputs": {"n": "1..2"}, "labels": {"n": TYPED}, "result": "D6 > n"}
    example = {"title": TYPED, "text": TYPED, "given": {"n": "1"}, "rolls": ["2"], "gives": "yes"}
    ruling = dict.fromkeys(("question", "answer", "reasoning", "by"), TYPED)
    rule = {
        **named,
        **dict.fromkeys(("summary", "topics", "amends", "base game"), TYPED),
        "id": "rule",
        "clauses": [{"id": "clause", **named, "base game": TYPED}],
        "tables": [{"id": "table", **named, **table}],
        "checklists": [{"id": "checklist", **named, "checks": [{"ask": TYPED}]}],
        "odds": [{"id": "odds", **named, **odds, "examples": [example]}],
        "rulings": [{"id": "ruling", **ruling, "confidence": "open", "readings": {"a": TYPED, "b": TYPED}}],
    }
    linking = {"id": "linking", "title": "Linking", "text": "See [[rule]]. [Go](javascript:alert(1))"}
    book_fields = ("title", "game", "status", "credit", "text", "notice", "rulings notice", "adds")
    book = {
        **dict.fromkeys(book_fields, TYPED),
        "chapters": ["basics"],
        "glossary": [{"id": "term", **named}],
        "sheet": {"blocks": [{TYPED: ["rule", "clause", "table", "checklist", "odds", "ruling", "term"]}]},
    }
    files = {
        "compendium.yml": {
            "format": "1",
            "ask for a ruling": "umpire@example.org",
            **dict.fromkeys(("title", "text", "notice"), TYPED),
        },
        "club/book.yml": book,
        "club/basics.yml": {"title": TYPED, "text": TYPED, "rules": [linking, rule]},
    }
    return {
        name: json.dumps(data, ensure_ascii=False).replace("\u2028", "\\L") for name, data in files.items()
    }


@pytest.fixture(scope="module")
def site(write_content, tmp_path_factory, host):
    folder = tmp_path_factory.mktemp("hostile") / "site"
    build(write_content(files=compendium()), folder, with_print=False)
    return host(folder)


def test_every_page_holds_the_text_as_text(site):
    for path in site.folder.rglob("*.html"):
        page = Html(path.read_text("utf-8"))
        assert page.values("data-hostile", "onerror") == [], path
        assert not any(link.startswith("javascript:") for link in page.values("href", "src")), path
        assert f"{MARKUP} {{{{ 7*191 }}}} {{% raw %}} <root>" in page.text, path


def test_nothing_runs_in_a_page_a_preview_a_citation_or_a_suggestion(open_page, site):
    page, alerts = open_page(has_touch=True), []
    page.on("dialog", lambda alert: (alerts.append(alert.message), alert.dismiss()))

    def shows_as_text(part):
        expect(part).to_contain_text(MARKUP)
        assert (alerts, page.locator("[data-hostile]").count()) == ([], 0)

    page.goto(f"{site.url}r/club/odds/")
    shows_as_text(page.locator("[data-calculator]").get_by_role("status"))
    page.locator("#linking [data-preview]").first.tap()
    shows_as_text(page.get_by_role("dialog"))
    page.keyboard.press("Escape")
    page.locator("#clause .cite").tap()
    shows_as_text(page.get_by_role("dialog"))
    page.goto(f"{site.url}r/club/rulee/")
    shows_as_text(page.get_by_role("listitem").first)
    page.goto(f"{site.url}search/?q=onerror")
    shows_as_text(page.locator("[data-result]").first)
