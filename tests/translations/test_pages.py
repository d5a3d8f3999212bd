"""A translation as its readers see it."""

from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from rulebinder.model import Ref
from rulebinder.pipeline import load
from tests.web.markup import Drawn

CHANGES = """
- change: bog
  title: Moore
  summary: Bei {stuck} oder weniger steckt man fest, mit {harm} Treffern.
  labels: {harm: Schaden}
- {change: bog-depth, title: Tiefe, rows: {1-4: Knietief, 5-6: 1 Runde aussetzen}}
- change: bog-odds
  title: Durchkommen
  labels: {load: Last, season: Jahreszeit, summer: Sommer, winter: Winter, skill: Können, roll: Wurf,
    Through: Durch, Stuck: Fest}
"""
CHAPTER = "books/moor/chapters/basics/"


@pytest.fixture(scope="module")
def folder(translated):
    club = {"verein/book.yml": "title: Verein\nextends: moor\nchapters: []"}
    return translated(CHANGES, club)


@pytest.fixture(scope="module")
def site(folder):
    return Drawn(folder)


def soup(page):
    return BeautifulSoup(page.source, "html.parser")


def marks(page):
    """By entry."""
    found = (each for each in soup(page).select(".source .label") if "übersetzt" in each.text)
    return {
        each.find_parent("section")["id"]: each.text.strip() for each in found if each.find_parent("section")
    }


@pytest.mark.parametrize("book", ["moor", "verein"])
def test_what_is_not_translated_is_the_original_and_says_so(site, book):
    page = site.page(CHAPTER.replace("moor", book))
    assert marks(page) == {
        "bog": "Teilweise übersetzt",
        "loads": "Noch nicht übersetzt",
        "rescue": "Noch nicht übersetzt",
    }
    in_english = [each.text.strip() for each in soup(page).select("#rescue [lang=en]:not(a)")]
    assert in_english[:2] == ["Rescue", "A friend may pull."]
    assert soup(page).select_one("#bog .summary").find_parent(lang="en") is None


def test_the_mark_goes_wherever_the_words_do(site):
    assert "Noch nicht übersetzt" in site.permalink("moor/two-friends").meta("og:description")
    assert "Noch nicht übersetzt" in site.page("books/moor/sheet/", "content").text
    assert marks(site.page(CHAPTER.replace("moor", "club"))) == {}


def test_each_rule_links_to_itself_in_the_other_language(site):
    for book, other, name in (("moor", "club", "English"), ("club", "moor", "Deutsch")):
        for rule in ("bog", "rescue"):
            (link,) = soup(site.page(CHAPTER.replace("moor", book))).select(f"#{rule} .languages a")
            assert link["href"].endswith(f"books/{other}/chapters/basics/#{rule}") and link["title"] == name
    assert not soup(site.page(CHAPTER.replace("moor", "verein"))).select(".languages")


def test_with_many_languages_the_links_are_named_in_full(translated):
    book = "title: {0}\ntranslates: {1}\nlanguage: {0}\nchapters: []"
    more = {"fr/book.yml": book.format("fr", "club"), "pl/book.yml": book.format("pl", "moor")}
    links = soup(Drawn(translated(CHANGES, more)).page(CHAPTER)).select("#bog .languages a")
    assert sorted(each.text for each in links) == ["English", "Français", "Polski"]


def test_a_ruling_from_a_book_in_another_language_has_our_words_in_this_one(translated):
    ruling = "{id: wet, about: club/bog, question: Wet, answer: Very, confidence: firm}"
    faq = {"faq/book.yml": "title: FAQ\nchapters: [all]", "faq/all.yml": f"title: All\nrulings: [{ruling}]"}
    site = Drawn(translated(CHANGES, faq))
    guests = (
        soup(site.page(each)).select_one('[data-entry="faq/wet"]')
        for each in (CHAPTER, CHAPTER.replace("moor", "club"))
    )
    assert [each.select_one(".badge.firm").text for each in guests] == ["Gesichert", "Firm"]


def test_pages_name_every_language_they_are_in(site):
    for page, path in ((site.page(CHAPTER), CHAPTER), (site.permalink("club/bog"), "r/moor/bog/")):
        found = {each["hreflang"]: each["href"] for each in soup(page).select("link[hreflang]")}
        address = f"https://example.org/rules/{path}"
        assert found == {"de": address, "en": address.replace("moor", "club")}


def test_results_and_dice_are_renamed_and_no_chance_moves(folder):
    loaded = load(folder)
    ours, theirs = (loaded.figures[Ref(book, "bog-odds")] for book in ("moor", "club"))
    assert (ours.table.columns, theirs.table.columns) == (("Durch", "Fest"), ("Through", "Stuck"))
    chances = [[cell.exact for row in each.table.rows for cell in row.cells] for each in (ours, theirs)]
    assert chances[0] == chances[1] and len(set(chances[0])) > 2
    assert ours.odds.examples[0].replay.outcome == "Durch"
    assert ours.odds.examples[0].replay.steps[0].dice == (("W6", 5),)
    rule = loaded.compendium.entries[Ref("moor", "bog")]
    assert rule.card.numbers == (("Schaden", "W3"),)
    assert rule.tables[0].columns == ("W6", "Ergebnis")


def test_results_that_come_from_a_die_are_renamed_too(write_content):
    odds = "{id: it, title: It, inputs: {n: 1..2}, result: 'D{n of hit, miss}'}"
    files = {
        "de/book.yml": "title: Deutsch\ntranslates: club\nlanguage: de\nchapters: [basics]",
        "de/basics.yml": "title: Eins\nrules: [{change: it, labels: {hit: Treffer}}]",
    }
    entries = load(write_content(f"- {{id: a, title: A, text: b, odds: [{odds}]}}", files)).compendium.entries
    chances = entries[Ref("de", "it")].mechanic.distribution({"n": 2})
    assert dict(chances.items()) == {"Treffer": Fraction(2, 3), "miss": Fraction(1, 3)}


@pytest.mark.parametrize(("change", "moved"), [("values: {stuck: 3}", True), ("title: Fens", False)])
def test_translated_house_rules_are_compared_with_the_book_in_their_own_language(translated, change, moved):
    files = {
        "ours/book.yml": "title: Ours\nextends: club\nchapters: [basics]",
        "ours/basics.yml": f"title: Basics\nrules: [{{change: bog, {change}}}]",
        "moor/book.yml": "title: Unsere\ntranslates: ours\nlanguage: de\nchapters: [basics]",
    }
    folder = translated(CHANGES, files)
    loaded = load(folder)
    tables = loaded.figures[Ref("moor", "bog-odds")].as_written
    assert bool(tables) is moved and (tables is not None) is moved
    said = Drawn(folder).permalink("moor/bog-odds").text
    assert ("Hausregel" in said) is moved and "likeliest" not in said
    if moved:
        assert [row.headings for row in tables[-1].rows] == [("Durch",), ("Fest",)]
        caveats = loaded.history.presenter.describe(
            loaded.compendium.entries[Ref("moor", "bog-odds")]
        ).caveats
        assert "„Durch“, in 2 von 3 Fällen" in "".join(map(str, caveats[0].brief))
