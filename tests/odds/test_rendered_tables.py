"""The central test: every figure on the built site is the engine's, for the headings that it stands under."""

import re
import shutil
from collections import Counter
from fractions import Fraction

import jinja2
import pytest

from rulebinder.model import Odds, Ref
from rulebinder.pipeline import build
from rulebinder.reader import read_compendium
from tests.odds.read_back import KINDS, faults, tables_in
from tests.odds.shapes import SHAPES


@pytest.fixture(scope="module")
def shapes():
    return read_compendium(SHAPES)[0]


@pytest.fixture(scope="module")
def shapes_site(site_of):
    return site_of(SHAPES)


@pytest.fixture(params=["bundled", "shapes"])
def built(request):
    return request.getfixturevalue(request.param), request.getfixturevalue(f"{request.param}_site")


def tables_on(site, pages="**/*.html"):
    """Each table once, however many pages repeat it."""
    html = (page.read_text("utf-8") for page in sorted(site.glob(pages)))
    found = (table for text in html for table in re.findall(r"(?s)<table data-odds.*?</table>", text))
    return tables_in("".join(dict.fromkeys(re.sub(r' href="[^"]*"', "", table) for table in found)))


def faults_on(site, compendium):
    return [fault for table in tables_on(site) for fault in faults(table, compendium)]


def test_every_cell_of_every_table_is_what_the_engine_gives(built):
    compendium, site = built
    assert {table.kind for table in tables_on(site)} >= set(KINDS[:3])
    assert faults_on(site, compendium) == []


def test_strips_are_read_back_too(bundled_site):
    assert any(table.kind == "data-odds-strip" for table in tables_on(bundled_site))


def test_each_mechanic_has_one_table_in_its_chapter_and_each_comparison_that_it_calls_for(built):
    compendium, site = built
    pages = site.glob("books/*/chapters/*/index.html")
    shown = Counter((table.kind, table.ref) for page in pages for table in tables_in(page.read_text("utf-8")))
    for odds in (entry for entry in compendium.entries.values() if isinstance(entry, Odds)):
        assert shown["data-odds", odds.ref] == 1
        assert bool(shown["data-odds-change", odds.ref]) == bool(odds.base_game)
        assert bool(shown["data-odds-readings", odds.ref]) == any(each.ruling for each in odds.inputs)


def test_no_case_or_outcome_is_left_out(built):
    """The chances of a number or label add up to one for each case on the axes."""
    compendium, site = built
    for table in (table for table in tables_on(site) if table.kind == "data-odds"):
        odds = compendium.entries[table.ref]
        cases = 1
        for each in odds.inputs:
            cases *= len(each.options) if each.name in odds.show else 1
        cells = [cell for headings, cell in table.cells() if headings[-1][1] != "At least"]
        if odds.mechanic.kind != "test" and odds.mechanic.rolls_dice:
            assert sum(Fraction(cell.exact) for cell in cells if cell.exact) == cases, table.ref
        else:
            assert len(cells) in (cases, 2 * cases), table.ref


def test_strength_3_rips_a_door_off_one_time_in_six(bundled_site):
    page = bundled_site / "r/mordheim-wilderness/rip-door/index.html"
    assert re.search(r"With Strength 3\b[^<]* 1 time in 6 \(16\.7%\)\.", page.read_text("utf-8"))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('data-exact="1/6" style="--chance:0.17">16.7%', 'data-exact="1/6" style="--chance:0.17">16.6%'),
        ('data-exact="1/6"', 'data-exact="1/5"'),
        (' data-exact="1/6"', ""),
        ("A 6 always fails", "A 6 can pass"),
    ],
)
def test_it_fails_when_a_cell_or_caption_is_altered(shapes, shapes_site, right, wrong):
    html = (shapes_site / "r/club/test-1/index.html").read_text("utf-8")
    (table,), (altered,) = tables_in(html), tables_in(html.replace(right, wrong))
    assert faults(table, shapes) == []
    assert faults(altered, shapes) != []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("in row.cells", "in rows[-loop.index].cells"), ("in row.cells", "in row.cells | reverse")],
    ids=["rows", "columns"],
)
def test_it_fails_when_a_template_swaps_cells_from_under_their_headings(
    example, tmp_path, monkeypatch, right, wrong
):
    class Faulty(jinja2.PackageLoader):
        def get_source(self, environment, template):
            source, *rest = super().get_source(environment, template)
            return source.replace(right, wrong) if template == "odds/table.html" else source, *rest

    monkeypatch.setattr(jinja2, "PackageLoader", Faulty)
    build(example, tmp_path / "site", with_print=False)
    found = faults_on(tmp_path / "site", read_compendium(example)[0])
    assert any(fault.startswith("harbour-skirmish/leap-odds") for fault in found)


def test_changing_one_value_changes_the_prose_the_summary_the_odds_and_the_quick_reference(example, tmp_path):
    def shown(content):
        build(content, tmp_path / "site", with_print=False)
        book = tmp_path / "site/books/harbour-skirmish"
        chapter, sheet = (
            (book / page / "index.html").read_text("utf-8") for page in ("chapters/boarding", "sheet")
        )
        assert faults_on(tmp_path / "site", read_compendium(content)[0]) == []
        (table,) = (
            each for each in tables_in(chapter) if each.ref == Ref("harbour-skirmish", "overboard-odds")
        )
        chapter, sheet = (" ".join(re.sub(r"<[^>]*>", "", html).split()) for html in (chapter, sheet))
        return {
            "prose": re.search(r"out on a roll of (\d)\+", chapter)[1],
            "summary": re.search(r"Climb out on (\d)\+", chapter)[1],
            "quick reference": re.search(r"Climb out on (\d)\+", sheet)[1],
            "odds": next(table.cells())[1].exact,
        }

    changed = shutil.copytree(example, tmp_path / "content")
    source = changed / "harbour-skirmish/boarding.yml"
    source.write_text(source.read_text("utf-8").replace("climb: 5", "climb: 4"), "utf-8")
    assert shown(example) == {"prose": "5", "summary": "5", "quick reference": "5", "odds": "167/243"}
    assert shown(changed) == {"prose": "4", "summary": "4", "quick reference": "4", "odds": "41/48"}
