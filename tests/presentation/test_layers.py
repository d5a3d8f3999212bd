"""House rules, the rules that they change and the rulings about them, in each medium."""

import shutil
from pathlib import Path

import pytest

from rulebinder.dice import Mechanic
from rulebinder.model import ContentError, Ref, plain_line
from rulebinder.odds import compute
from rulebinder.paper import selection_pdf
from rulebinder.pipeline import load
from rulebinder.presentation import differences, excerpt
from rulebinder.reader import read_compendium
from tests.editing import edit, record
from tests.paper.reading import Printed
from tests.web.markup import Drawn

FOLDER = Path(__file__).parent / "layered"


@pytest.fixture(scope="module")
def loaded(site):
    return site.loaded


@pytest.fixture(scope="module")
def site():
    return Drawn(FOLDER)


@pytest.fixture
def copy(tmp_path):
    return Path(shutil.copytree(FOLDER, tmp_path / "content"))


def printed(loaded, book, layout):
    chosen = [loaded.compendium.books_by_id[book]]
    return " ".join(Printed(selection_pdf(loaded.history.presenter, chosen, layout, "a4")).text.split())


def test_only_what_differs_is_a_house_rule(loaded):
    describe = loaded.history.presenter.describe
    entries = loaded.compendium.entries
    marked = [str(ref) for ref, each in entries.items() if "House rule" in excerpt(describe(each))]
    assert marked == [
        "club/bogs",
        "club/stuck-odds",
        "club/stilts",
        "club/cart-odds",
        "club/finds",
        "club/finds-table",
    ]


@pytest.mark.parametrize(
    ("page", "mark"),
    [("chapters/wilds/", "House rule"), ("sheet/", "House rule"), ("differences/", "Changed")],
)
def test_a_page_gives_the_mark_and_the_reason(site, page, mark):
    text = site.page(f"books/club/{page}", "content").text
    assert f"Bogs {mark}" in text and "Nobody feared them." in text


@pytest.mark.parametrize("layout", ["sheet", "cards", "booklet"])
def test_a_pdf_gives_the_mark_and_the_reason(loaded, layout):
    text = printed(loaded, "club", layout)
    assert "house rule nobody feared them." in text.lower()
    assert "Stuck on 2 or less" in text and "Nobody sees" not in text


def test_a_citation_gives_the_reason_of_the_change_that_it_follows(loaded):
    odds = loaded.history.presenter.describe(loaded.compendium.entries[Ref("club", "stuck-odds")])
    assert "(House rule: Nobody feared them. As written: The model is stuck 1 time in 6" in excerpt(odds)


def test_odds_that_only_use_a_change_are_shown_before_and_after(loaded, site):
    (table,) = loaded.figures[Ref("club", "cart-odds")].as_written
    assert [[str(cell.exact) for cell in row.cells[:2]] for row in table.rows] == [
        ["1/6", "1/3"],
        ["11/36", "5/9"],
    ]
    assert "30.6%" in site.permalink(Ref("club", "cart-odds")).text
    assert loaded.figures[Ref("club", "rope-odds")].as_written is None


def test_a_layer_works_out_only_the_odds_that_differ(monkeypatch):
    compendium, asked, grid = read_compendium(FOLDER)[0], [], Mechanic.grid

    def counted(mechanic, cases, **share):
        asked.extend((mechanic.fingerprint, *case.items()) for case in cases)
        return grid(mechanic, cases, **share)

    monkeypatch.setattr(Mechanic, "grid", counted)
    compute(compendium)
    assert len(asked) == len(set(asked)) == 2 * (1 + 2) + 1


def test_each_version_leads_to_the_other(site):
    assert "books/base/chapters/wilds/#bogs" in site.permalink(Ref("club", "bogs")).source
    assert "books/club/chapters/wilds/#bogs" in site.permalink(Ref("base", "bogs")).source
    assert "r/club/fog/" in site.permalink(Ref("base", "fog")).source
    assert "Games took all night." in site.permalink(Ref("club", "fog")).text
    assert "Our Fen" not in site.permalink(Ref("base", "ropes")).text


def test_a_replaced_rule_does_not_read_as_current(loaded, site):
    assert "Replaced by: Stilts (Our Fen)" in site.permalink(Ref("base", "wading")).text
    for book in ("base", "club"):
        entry = loaded.compendium.entries[Ref(book, "wading")]
        assert excerpt(loaded.history.presenter.describe(entry)).startswith("(Replaced)")


def test_the_differences_are_only_the_lines_that_differ(loaded):
    found = differences(loaded.compendium.books_by_id["club"], loaded.history.presenter)
    lines = {
        each.entry.ref.id: [*map(plain_line, each.now), "|", *map(plain_line, each.was)]
        for run in found.values()
        for each in run
    }
    assert list(lines) == ["bogs", "stuck-odds", "stilts", "cart-odds", "finds-table", "fog"]
    assert lines["finds-table"] == ["5-6: An eel", "|", "5-6: A purse"]
    sheet = printed(loaded, "club", "differences")
    for words in ("stuck on 2", "stuck on 1", "55.6%", "all night"):
        assert words in sheet
    assert "still shoot" not in sheet


def test_a_profile_a_limit_and_an_unspoken_value_each_differ_once(write_content):
    base = """
    title: Base
    rules:
      - id: hiring
        title: Hiring
        values: {purse: 50}
        tables:
          - {id: crew, title: Crew, columns: [Fighter, Move, Save]}
          - {id: kit, title: Kit, add up: ticks, rows: {Axe: 1, Bow: 2}}
      - {id: cook, title: Cook, profile: {crew: [4, 6+]}}
    """
    changes = """
    - {change: hiring, values: {purse: 60}}
    - {change: kit, exclusive: [Axe, Bow]}
    - {change: cook, profile: {crew: {Save: 5+}}}
    """
    files = {
        "base/book.yml": "title: B\nchapters: [c]",
        "base/c.yml": base,
        "club/book.yml": "title: C\nextends: base\nchapters: [basics]",
    }
    loaded = load(write_content(changes, files))
    (found,) = differences(loaded.compendium.books_by_id["club"], loaded.history.presenter).values()
    assert [list(map(plain_line, each.now)) for each in found] == [
        ["Purse: 60"],
        ["Only one of: Axe; Bow."],
        ["Save: 5+"],
    ]


def test_a_visitor_sees_an_added_profiles_stat_line_and_an_added_rulings_caveats(write_content):
    table = "{id: crew, title: Crew, columns: [Who, Move], rows: {Mate: 5}}"
    files = {
        "base/book.yml": "title: B\nchapters: [c]",
        "base/c.yml": f"{{title: C, rules: [{{id: a, title: A, tables: [{table}]}}]}}",
        "club/book.yml": "title: C\nextends: base\nrulings notice: Ann made these up.\nchapters: [basics]",
    }
    changes = """
    - id: cook
      title: Cook
      profile: {crew: [4]}
      rulings: [{id: ladle, question: Armed, answer: Hardly., confidence: open}]
    """
    folder = write_content(changes, files)
    page = Drawn(folder).page("books/club/differences/", "content")
    assert "<dt>Move</dt> <dd>4</dd>" in page.source
    for said in (page.text, printed(load(folder), "club", "differences")):
        assert "Open: not settled" in said and "Ann made these up." in said
        assert "Move 4" in said and "Move: 4" not in said


def test_a_ruling_shows_on_its_rule_in_every_layer_and_keeps_one_permalink(loaded, site):
    for book in ("base", "club"):
        page = site.page(f"books/{book}/chapters/wilds/", "content")
        assert "Faster than riders." in page.text and "Game night" in page.text
        assert page.values("id").count("ropes") == 1
        assert "faq/ropes" in page.values("data-entry")
        assert "Do horses sink? (Game night)" in site.permalink(Ref(book, "bogs")).text
    assert "Faster than riders." in printed(loaded, "club", "booklet")


@pytest.mark.parametrize("layout", ["sheet", "cards", "booklet"])
def test_a_faq_prints_alone(loaded, layout):
    text = printed(loaded, "faq", layout)
    assert "Who brings snacks?" in text and "Faster than riders." in text and "official" in text.lower()


def test_a_faq_reads_alone(site):
    for page in ("chapters/autumn/", "rulings/", "sheet/", "whole/", ""):
        assert "Who brings snacks?" in site.page(f"books/faq/{page}", "content").text
    assert "snacks" in [each["id"] for each in site.data("search/index.json")["rules"]]


def test_topics_show_a_rule_once_and_the_home_page_leaves_out_the_base(site):
    def shown(page):
        links = dict.fromkeys(site.page(page, "content").values("href"))
        return [each.partition("books/")[2].replace("chapters/wilds/#", "") for each in links if "#" in each]

    assert shown("topics/terrain/") == ["club/bogs", "club/ropes", "base/fog"]
    assert shown("books/club/topics/terrain/") == ["club/bogs", "club/ropes"]
    assert shown("books/base/topics/terrain/") == ["base/bogs", "base/ropes", "base/fog"]
    assert "books/base/" not in site.page("", "content").source


def test_a_fix_that_a_layer_hides_is_warned_of_until_the_layer_answers(copy):
    edit(copy / "club/ours.yml", "    values:", "    summary: Beware.\n    values:")
    record(copy)
    edit(copy / "base/wilds.yml", "It may still shoot.", "It may not shoot.")
    assert load(copy).warnings == ()
    edit(copy / "base/wilds.yml", "Stuck on {stuck} or less.", "Stuck for a turn.")
    (warning,) = load(copy).warnings
    assert warning.place.file.endswith("ours.yml") and warning.place.line == 3
    assert "wilds.yml:3" in warning.hint and "Stuck for a turn." in warning.hint
    edit(copy / "club/ours.yml", "Beware.", "Beware, for a turn.")
    assert load(copy).warnings == ()


def test_a_rule_may_be_dropped_after_an_edition_holds_it(copy):
    record(copy)
    edit(copy / "club/ours.yml", "  - drop: fog", "  - drop: carts\n  - drop: fog")
    assert load(copy).history.withdrawn_since("1") == ("Carts",)


def test_odds_that_fail_only_in_a_layer_are_reported_there(copy):
    edit(copy / "base/wilds.yml", "D6 <= stuck", "D6 <= 6 / stuck rounded down")
    edit(copy / "club/ours.yml", "stuck: 2", "stuck: 0")
    with pytest.raises(ContentError) as raised:
        load(copy)
    assert {Path(each.place.file).parent.name for each in raised.value.problems} == {"club"}
