"""Strangers' content is safe to build: nothing runs, on the site or in the build, and text shows as typed."""

import json
import re
import shutil
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from rulebinder.model import ContentError
from rulebinder.pipeline import build
from rulebinder.reader import json_schema, read_compendium
from tests.browser.hostile_content import ATTACK, MARKUP, as_files, compendium, earlier_compendium, hostile
from tests.editing import record
from tests.web.markup import Html

CHAPTER = "books/club/chapters/basics/"
SCHEMAS = {"compendium.yml": "compendium", "club/book.yml": "book", "club/basics.yml": "chapter"}
# These may be any text, and are hostile elsewhere in the compendium.
TEXT_KEYS = {"title", "text", "question", "answer", "url", "ask for a ruling"}
PLAIN_WORDS = {"", "Kind", "Place", "Note", "The other", "A third", "light", "synonym", "onerror"}
NAMING_KEYS = {
    "values",
    "inputs",
    "defaults",
    "uses",
    "steps",
    "each round",
    "given",
    "withdrawn",
}
INTRUDERS = """() => [...document.querySelectorAll("*")].filter((each) =>
  [...each.attributes].some(({ name, value }) =>
    /^(on|data-hostile)/.test(name) || (/^(href|src|action)$/.test(name) && /^\\s*javascript:/i.test(value))),
).map((each) => each.outerHTML.slice(0, 200))"""


def slots(data):
    """Each container, with each of its keys or indexes."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if not isinstance(data[key], str):
            yield from slots(data[key])


def keys_used(data, schema, definitions):
    for option in schema.get("anyOf", [schema]):
        shape = definitions[option["$ref"].rpartition("/")[2]] if "$ref" in option else option
        if isinstance(data, dict) and "properties" in shape and data.keys() >= set(shape.get("required", ())):
            for key, value in data.items():
                yield shape["title"], key
                yield from keys_used(value, shape["properties"][key], definitions)
        elif isinstance(data, list) and "items" in shape:
            for item in data:
                yield from keys_used(item, shape["items"], definitions)


@pytest.mark.parametrize("file", SCHEMAS)
def test_every_key_of_the_format_has_a_case(file):
    schema = json_schema(SCHEMAS[file])
    shapes = [schema, *schema["$defs"].values()]
    known = {(shape["title"], key) for shape in shapes for key in shape.get("properties", ())}
    kinds = {"compendium.yml": "compendium", "book.yml": "book"}
    files = [
        data for name, data in compendium().items() if kinds.get(Path(name).name, "chapter") == SCHEMAS[file]
    ]
    assert known <= {used for data in files for used in keys_used(data, schema, schema["$defs"])}


def attacked(data):
    """The data as JSON, once for each value and each name of an author's that is not hostile yet, made so."""
    for holder, key in list(slots(data)):
        was = holder[key]
        if isinstance(was, str) and ATTACK not in was and key not in TEXT_KEYS and was not in PLAIN_WORDS:
            holder[key] = ATTACK
            yield was, json.dumps(data, indent=1)
        elif key in NAMING_KEYS:
            holder[key] = {**was, ATTACK: next(iter(was.values()))}
            yield key, json.dumps(data, indent=1)
        holder[key] = was


@pytest.mark.parametrize("file", SCHEMAS)
def test_every_field_that_is_not_text_refuses_it(write_content, file):
    folder = write_content(files=as_files(compendium()))
    read_compendium(folder)
    taken = []
    for what, text in attacked(compendium()[file]):
        (folder / file).write_text(text)
        with suppress(ContentError):
            read_compendium(folder)
            taken.append(what)
    assert taken == []


@pytest.mark.parametrize("key", ["url", "ask for a ruling", "logo"])
@pytest.mark.parametrize("value", ["javascript:alert(1)", "data:text/html,x", "../outside.svg"])
def test_an_address_must_be_a_web_address_and_a_picture_inside_the_folder(write_content, key, value):
    data = compendium()
    data["compendium.yml"][key] = value
    folder = write_content(files=as_files(data))
    shutil.copy(next(folder.glob("club/*.svg")), folder.parent / "outside.svg")
    with pytest.raises(ContentError):
        read_compendium(folder)


@pytest.mark.parametrize("tagged", ["!!python/object/apply:os.mkdir ['{made}']", "!ENV SECRET"])
def test_a_yaml_tag_does_nothing(write_content, tmp_path, monkeypatch, tagged):
    monkeypatch.setenv("SECRET", "swordfish")
    made = tmp_path / "made"
    folder = write_content(files={"compendium.yml": f"format: 1\ntitle: {tagged.format(made=made)}\n"})
    try:
        outcome = repr(read_compendium(folder))
    except ContentError as error:
        outcome = str(error)
    assert ("swordfish" in outcome, made.exists()) == (False, False)


@pytest.fixture(scope="module")
def site(write_content, tmp_path_factory, host):
    """Built with an edition, in whose file a stranger has also put a hostile key."""
    earlier = write_content(files=as_files(earlier_compendium()))
    recorded = record(earlier, "1").read_text("utf-8")
    edited = recorded.replace('"amends":', f"{json.dumps(hostile('edition.key'))}:")
    folder = tmp_path_factory.mktemp("hostile") / "site"
    build(write_content(files=as_files(compendium()) | {"editions/1.json": edited.encode()}), folder)
    return host(folder)


@pytest.fixture
def page(open_page, site):
    """A page that fails the test if it opens an alert or asks another host for anything."""
    page, offences = open_page(has_touch=True), []
    page.on("dialog", lambda alert: (offences.append(alert.message), alert.dismiss()))
    page.route(
        lambda url: not url.startswith(site.url),
        lambda route: (offences.append(route.request.url), route.abort()),
    )
    yield page
    assert offences == []


def shows_as_text(part, text=MARKUP):
    expect(part).to_contain_text(text)
    assert part.page.evaluate(INTRUDERS) == []


def test_every_field_shows_as_typed_and_nothing_runs_on_any_page(page, site):
    files = sorted(site.folder.rglob("*.html"))
    pages = [Html(path.read_text("utf-8")) for path in files]
    assert [path for path, each in zip(files, pages, strict=True) if each.values("data-hostile")] == []
    written = json.dumps([compendium(), earlier_compendium(), hostile("edition.key")])
    fields = set(re.findall(r"(\w+\.[\w ]+) " + re.escape(json.dumps(MARKUP)[1:-1]), written))
    # A heading may have gained a capital.
    shown = " ".join(each.text for each in pages)
    unshown = {field for field in fields if hostile(field)[1:] not in shown}
    assert unshown == {"compendium.thesaurus", "odds.inputs", "card.label", "card.text", "card.numbers"}
    choice = " ".join(hostile("odds.inputs").replace("-", " ").split())
    assert choice[1:] in shown, "a choice is shown with spaces for its hyphens"

    permalinks = ("r/club/rule/", "r/club/old-rule/", "r/club/gone/", "r/navy/ram/")
    for path in (each.relative_to(site.folder).as_posix() for each in files):
        if not path.startswith("r/") or path.startswith(permalinks):
            page.goto(site.url + path)
            shows_as_text(page.locator("body"))


def test_the_printed_books_are_built(site):
    assert len(list(site.folder.glob("print/club-*.pdf"))) == 6


def test_look_ups(page, site):
    page.goto(f"{site.url}r/club/odds/")
    shows_as_text(page.locator("#odds [data-calculator]").get_by_role("status"), ATTACK)
    page.locator("#odds .modifiers input").first.check()
    page.locator("#table input").first.check()
    page.locator("#checklist").get_by_text("Yes", exact=True).click()
    page.get_by_role("button", name="Roll D6").click()
    shows_as_text(page.locator("#rolled").get_by_role("status"), hostile("row.cell"))
    page.goto(f"{site.url}r/club/rounds/")
    shows_as_text(page.locator("#rounds [data-calculator]").get_by_role("status"), ATTACK)


def test_previews_and_citations(page, site):
    page.goto(site.url + CHAPTER)
    for target in ("rule", "term"):
        page.locator(f"#linking [data-preview='club/{target}']").tap()
        shows_as_text(page.get_by_role("dialog"), hostile(f"{target}.text"))
        page.keyboard.press("Escape")
    page.locator("#rule > .entry-head .cite").tap()
    page.get_by_label("Wording").select_option("1")
    for format_ in ("Markdown", "BBCode"):
        page.get_by_role("button", name=format_).tap()
        shows_as_text(page.get_by_role("dialog"), hostile("rule.title"))
    assert re.findall(r"\[/?\w*", page.get_by_label("What is copied").input_value()) == [
        "[url",
        "[/url",
        "[quote",
        "[/quote",
    ]


def test_search_and_suggestions(page, site):
    for query in ("onerror", "synonym", ATTACK):
        page.goto(f"{site.url}search/?q={quote(query)}")
        shows_as_text(page.locator("[data-result]").first)
    page.goto(f"{site.url}r/club/rulee/")
    shows_as_text(page.get_by_role("listitem").first)


def test_pins_and_my_sheet(page, site):
    for cited, field in [("old-rule", "edition.key"), ("odds", "odds.labels"), ("gone", "withdrawn.text")]:
        page.goto(f"{site.url}r/club/{cited}/?edition=1")
        shows_as_text(page.locator(".pin"), hostile(field))
    page.goto(f"{site.url}my-sheet/?pick=club/rule,clause,table,checklist,odds,rounds,ruling,term")
    shows_as_text(page.locator(".my-sheet"), hostile("book.notice"))
    page.get_by_text("Choose rules and tables").click()
    page.locator("#picker_books [data-book=club] > summary").click()
    shows_as_text(page.locator("#picker_books"), hostile("table.title"))
    page.get_by_label("Find a rule").fill("onerror")
    shows_as_text(page.locator("#picker_found"), hostile("rule.title"))


@pytest.mark.parametrize(
    ("path", "where", "text"),
    [
        ("r/club/old-rule/?edition={0}&cited-id={0}", ".pin", MARKUP),
        ("r/club/gone/?edition={0}", ".pin", MARKUP),
        ("r/club/odds/?n={0}&{0}=1", "#odds .ignored", MARKUP[:40]),
        ("my-sheet/?pick={0},club/{0}&title={0}", "h1", MARKUP[:80]),
        ("search/?q={0}&book={0}", "body", MARKUP),
        ("r/club/{0}/?{0}#{0}", "body", MARKUP),
    ],
)
def test_hostile_addresses(page, site, path, where, text):
    page.goto(site.url + path.format(quote(MARKUP, safe="")))
    page.wait_for_load_state("networkidle")
    shows_as_text(page.locator(where), text)
