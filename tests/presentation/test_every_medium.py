"""Every section of every entry, and every caveat, is in each medium that its level calls for."""

import json
import re
from dataclasses import replace
from functools import cache
from html import unescape
from pathlib import Path

import pytest

from rulebinder.model import readable
from rulebinder.paper import selection_pdf
from rulebinder.presentation import Level, OddsSection, PartsSection, TableSection, caveat_text, lines_of
from rulebinder.web.editions.quotes import quote
from tests.paper.reading import Printed
from tests.web.markup import Drawn

FOLDER = Path(__file__).parent / "every-kind"


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def shown(html):
    return unescape(re.sub(r"<[^>]*>", " ", html))


class Media:
    """What each medium says of one entry, as text."""

    def __init__(self, folder):
        self.site = Drawn(folder)
        self.loaded = self.site.loaded

    def _element(self, entry):
        page = self.site.page(self.exported(entry)["url"].partition("#")[0], "content").source
        return page[page.index(f'data-entry="{entry.ref}"') :], page[: page.index("<section")]

    def exported(self, entry):
        entries = self.site.data("api/rules.json")["entries"]
        return next(each for each in entries if each["id"] == str(entry.ref))

    def chapter(self, entry):
        onward, head = self._element(entry)
        own = re.sub(r'<section [^>]*data-title="([^"]*).*?</section>', r"\1 ", onward, flags=re.S)
        own = own.partition("</section>")[0]
        inherited = self.chapter(self.loaded.compendium.rule_of(entry)) if entry.parent else shown(head)
        return inherited + shown(own.partition(">")[2])

    def permalink(self, entry):
        return shown(self.site.permalink(entry.ref).source.partition("<body")[2])

    def citation(self, entry):
        return unescape(re.search(r'data-quote="([^"]*)', self._element(entry)[0])[1])

    def link_preview(self, entry):
        return self.site.permalink(entry.ref).meta("og:description")

    def my_sheet(self, entry):
        blocks = {}
        for number in range(len(self.site.data("my-sheet/books/club.json")["chapters"])):
            blocks |= self.site.data(f"my-sheet/books/club/{number}.json")
        return shown(self.site.data("my-sheet/books/club.json")["head"] + blocks[entry.ref.id])

    def api(self, entry):
        return json.dumps(self.exported(entry), ensure_ascii=False).replace("\\n", " ")

    def search(self, entry):
        rules = self.site.data("search/index.json")["rules"]
        rule = next(each for each in rules if (each["book"], each["id"]) == (entry.parent or entry.ref))
        parts = [each for each in rule.pop("parts", ()) if each["id"] == entry.ref.id]
        return " ".join(str(field) for each in (rule, *parts) for field in each.values())

    def edition(self, entry):
        edition = self.loaded.history.now
        holders = (edition.books["club"], *(edition.records[ref] for ref in (entry.ref, entry.parent) if ref))
        kept = ((key, *line) for each in holders for key, lines in each.words.items() for line in lines)
        return " ".join(map(" ".join, kept))

    def pinned_citation(self, entry):
        edition = self.loaded.history.now
        return quote(edition.records[entry.ref], edition, self.loaded.history.presenter.describe(entry))

    def sheet(self, entry):
        return self._printed(entry.ref, "sheet")

    def card(self, entry):
        return self._printed(entry.ref, "cards")

    def booklet(self, entry):
        return self._printed(self.loaded.compendium.rule_of(entry).ref, "booklet")

    @cache  # noqa: B019
    def _printed(self, ref, layout):
        return Printed(selection_pdf(self.loaded.history.presenter, [ref], layout, "a4")).text


@pytest.fixture(scope="module")
def media():
    return Media(FOLDER)


@pytest.fixture(scope="module")
def layered():
    return Media(FOLDER.parent / "layered")


LEVELS = {
    "chapter": Level.FULL,
    "permalink": Level.FULL,
    "api": Level.FULL,
    "search": Level.FULL,
    "edition": Level.FULL,
    "booklet": Level.FULL,
    "card": Level.CARD,
    "sheet": Level.BRIEF,
    "my_sheet": Level.BRIEF,
    "citation": Level.BRIEF,
    "pinned_citation": Level.BRIEF,
    "link_preview": Level.BRIEF,
}
# What a medium words in its own way, such as a check's answer in a column, or has no use for.
OWN_WORDING = words("needs struck out amends ruled by supersedes is equal enough")
NOT_SEARCHED = words("wind modifier water river slow result d6 yes marjorie")


def expected(section, medium):
    if isinstance(section, PartsSection):
        return set()
    if isinstance(section, OddsSection) and LEVELS[medium] < Level.FULL:
        return words(section.figures.strip.rows[0].cells[0].text)
    if section.borrowed and medium in ("api", "search", "edition"):
        return set()
    if medium == "search" and isinstance(section, TableSection) and section.table.rows[0].entry:
        return set()  # Each profile is a result of its own.
    own = replace(section, borrowed=False)
    said = words(" ".join(readable(cell) for line in lines_of(own) for cell in line))
    return said - OWN_WORDING - (NOT_SEARCHED if medium == "search" else set())


@pytest.mark.parametrize("medium", LEVELS)
def test_a_medium_has_every_section_and_caveat_of_its_level(media, medium):
    missing, presenter = {}, media.loaded.history.presenter
    for ref, entry in media.loaded.compendium.entries.items():
        found, whole = words(getattr(media, medium)(entry)), presenter.describe(entry)
        for section in whole.at(LEVELS[medium]).sections:
            if lost := expected(section, medium) - found:
                missing[ref.id, section.key] = lost
        for caveat in whole.caveats:
            if not words(caveat.label or caveat_text(caveat)) <= found:
                missing[ref.id, caveat.key] = caveat.label or caveat_text(caveat)
    assert missing == {}


@pytest.mark.parametrize("medium", [each for each in LEVELS if each != "edition"])
def test_a_medium_has_the_caveats_that_a_layer_brings(layered, medium):
    presenter = layered.loaded.history.presenter
    entries = presenter.compendium.books_by_id["club"].entries()
    marks = [(entry, each.label) for entry in entries for each in presenter.describe(entry).caveats]
    assert {label for _, label in marks} >= {"House rule", "Replaced"}
    said = getattr(layered, medium)
    assert [(entry.ref.id, label) for entry, label in marks if not words(label) <= words(said(entry))] == []


def test_the_descriptions_hold_what_the_author_wrote(media):
    """The walk above trusts the descriptions, so they are held to the files."""
    presenter = media.loaded.history.presenter
    described = {ref.id: presenter.describe(entry) for ref, entry in presenter.compendium.entries.items()}
    keys = {id_: [section.key for section in each.sections] for id_, each in described.items()}
    caveats = {id_: [caveat.key for caveat in each.caveats[1:]] for id_, each in described.items()}

    assert keys["rowing"] == ["summary", "values", "text", "clause", "amends", "table", "odds", "ruling"]
    assert keys["sixes"] == ["text", "reasoning", "readings", "source"]
    assert caveats["winds"] == ["only one of"]
    assert caveats["old-sixes"] == ["confidence", "superseded by", "rulings notice"]
    assert caveats["oars"] == caveats["knots"] == caveats["posts"] == ["base game"]
    assert caveats["tired"] == []
    assert "Isis (Weedy)" in media.sheet(described["rivers"].entry)


def test_a_caveat_is_told_once_where_a_rule_stands_with_its_parts(media):
    chapter = media.site.page("books/club/chapters/crossing/", "content").text
    assert chapter.count("Harbour manual") == chapter.count("The club plays another version") == 1


def test_a_citation_keeps_its_caveats_however_long_its_words(write_content):
    book = "title: Old\nnotice: We no longer play this.\nchapters: [basics]\n"
    rule = f"- {{id: long, title: Long, base game: Page 3, text: {'word ' * 200}}}"
    said = Drawn(write_content(rule, {"club/book.yml": book})).permalink("club/long").meta("og:description")
    assert said.endswith("word… (We no longer play this. · Base game)")
    assert len(said) <= 281


def test_a_placed_table_stands_once_between_its_paragraphs(media):
    mooring = media.loaded.compendium.books[0].rules[1]
    page = media.site.page("books/club/chapters/crossing/", "content").text
    for said in (page, media.permalink(mooring), media.booklet(mooring), media.card(mooring)):
        assert said.count("Rotten") == 1
        assert said.index("any post") < said.index("Rotten") < said.index("Throw a line")


def test_text_is_drawn_with_the_elements_that_it_means(media):
    page = media.site.page("books/club/chapters/crossing/", "content")
    for html in ('type="a"', "<s>swim</s>", '<th scope="row">Ebb</th>', "<li><p>Oak", 'data-kind="tip"'):
        assert html in page.source
    assert "../../../../documents/club/chart.pdf" in page.values("href")
    assert media.site.file("documents/club/chart.pdf").startswith("%PDF")


def test_a_group_of_chapters_is_named_in_the_menu_the_contents_and_the_booklet(media):
    assert "Afloat 1 Crossing" in media.site.page("books/club/", "navigation").text
    assert "Afloat 1 Crossing" in media.site.page("books/club/", "content").text
    assert media.booklet(media.loaded.compendium.books[0].rules[0]).count("Afloat") == 2


def test_an_empty_page_is_built_but_not_listed(media, write_content):
    bare = Drawn(write_content("- {id: a, title: A}"))
    for name in ("rulings", "base-game"):
        assert f"../../books/club/{name}/" in media.site.page("books/club/").values("href")
        assert f"../../books/club/{name}/" not in bare.page("books/club/").values("href")
        assert bare.page(f"books/club/{name}/").text


def test_a_rule_that_is_quoted_by_its_first_clause_keeps_that_clauses_caveat(write_content):
    site = Drawn(write_content("- {id: a, title: A, clauses: [{id: b, text: Roll., base game: Page 3}]}"))
    assert site.page("books/club/chapters/basics/").values("data-quote") == ["Roll. (Base game)"] * 2
