"""Every mark on a chart, and every chance in a roll table, is read back from the built site."""

import re
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from rulebinder import dice
from rulebinder.model import Ref, Table
from rulebinder.reader import read_compendium
from tests.odds.read_back import percentage
from tests.odds.read_back_charts import chart_faults
from tests.odds.shapes import SHAPES


def chapters_of(site):
    pages = sorted(site.glob("books/*/chapters/*/index.html"))
    return [BeautifulSoup(page.read_text("utf-8"), "html.parser") for page in pages]


@pytest.fixture(scope="module")
def shapes(site_of):
    return read_compendium(SHAPES)[0], chapters_of(site_of(SHAPES))


@pytest.fixture(scope="module", params=["bundled", "shapes"])
def built(request):
    if request.param == "shapes":
        return request.getfixturevalue("shapes")
    return request.getfixturevalue("bundled"), chapters_of(request.getfixturevalue("bundled_site"))


def entry_around(part, compendium):
    return compendium.entries[Ref.parse(part.find_parent(attrs={"data-entry": True})["data-entry"])]


def altered(shapes, name, right, wrong):
    """An entry's section with the first match of `right` replaced."""
    (section,) = (each for page in shapes[1] for each in page.select(f'[data-entry="club/{name}"]'))
    html, found = re.subn(right, wrong, str(section), count=1)
    assert found
    return BeautifulSoup(html, "html.parser")


def test_every_mark_of_every_chart_is_what_the_engine_gives(built):
    compendium, pages = built
    charts = [chart for page in pages for chart in page.select("figure.chart")]
    assert {kind for chart in charts for kind in chart["class"]} >= {"chart-bars", "chart-lines"}
    assert [fault for chart in charts for fault in chart_faults(chart, entry_around(chart, compendium))] == []


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("number-0", r'(<rect [^>]*)height="[\d.]+"([^>]*)y="[\d.]+"', r'\1height="30"\2y="100"'),
        ("number-0", r'(<rect [^>]*)x="[\d.]+%"', r'\1x="90%"'),
        ("number-0", r"<rect .*?</rect>", ""),
        ("number-0", r"(<title>\d+): [\d.]+%", r"\1: 40%"),
        ("number-0", r'(?s)(class="chart-key".*?) Base game(.*?) This rule', r"\1 This rule\2 Base game"),
        ("number-0", r">10%</text>", ">12%</text>"),
        ("lines", r'(<circle [^>]*)cy="[\d.]+"', r'\1cy="3"'),
        ("lines", r'(?s)(class="chart-key".*?) Rip(.*?) Rush', r"\1 Rush\2 Rip"),
    ],
    ids=["height", "place", "missing", "title", "key", "scale", "point", "lines"],
)
def test_it_fails_when_a_chart_is_altered(shapes, name, right, wrong):
    chart = altered(shapes, name, right, wrong).select_one("figure.chart")
    assert chart_faults(chart, shapes[0].entries[Ref("club", name)]) != []


def scores_in(heading, possible):
    """The scores that a row's heading names, read afresh."""
    for run in heading.split(","):
        ends = [100 if each == "00" else int(each) for each in re.findall(r"\d+", run)]
        low = min(possible) if "less" in run else ends[0]
        high = max(possible) if "more" in run or "+" in run else ends[-1]
        yield from range(low, high + 1)


def roll_faults(section, table):
    rolled = dice.evaluate(table.roll.dice)
    rows = [(row.th.get_text(), row.select("td")[-1]) for row in section.select("tbody tr")]
    faults = [] if sum(Fraction(cell["data-exact"]) for _, cell in rows) == 1 else [f"{table.ref}: not all"]
    for heading, cell in rows:
        chance = sum(map(rolled.probability, scores_in(heading, dict(rolled.items()))))
        beyond = int(re.match(r"\d+", heading)[0]) - rolled.items()[-1][0]
        shown = f"Needs +{beyond}" if beyond > 0 and not chance else percentage(chance)
        if (cell.get_text(), cell["data-exact"]) != (shown, str(chance)):
            faults.append(f"{table.ref}: {heading} shows {cell}, not {chance}")
    return faults


def test_every_row_of_every_roll_table_has_the_chance_of_its_scores(built):
    compendium, pages = built
    shown = {
        entry_around(each, compendium).ref: each for page in pages for each in page.select("[data-roll]")
    }
    tables = [each for each in compendium.entries.values() if isinstance(each, Table) and each.roll]
    assert tables
    assert [fault for table in tables for fault in roll_faults(shown[table.ref], table)] == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (r">66.7%", ">66.6%"),
        (r'data-exact="2/3"', 'data-exact="3/4"'),
        (r"(?s)4 or less(</th>.*)5-9", r"5-9\g<1>4 or less"),
        (r"(?s)<tr data-scores.*?</tr>", ""),
    ],
    ids=["text", "fraction", "swapped", "missing"],
)
def test_it_fails_when_a_roll_table_is_altered(shapes, right, wrong):
    assert (
        roll_faults(altered(shapes, "weather", right, wrong), shapes[0].entries[Ref("club", "weather")]) != []
    )
