"""The pictures that chats show for links: named by their pages, and holding the right figures."""

import io
from fractions import Fraction
from urllib.parse import urlsplit

import pdfplumber
import pypdfium2
import pytest
from bs4 import BeautifulSoup
from PIL import Image, ImageChops, ImageFilter

from rulebinder.paper import link_batches
from rulebinder.paper.typesetter import open_typesetter
from rulebinder.pipeline import build, load

URL = "https://example.org/rules/"
RULES = """
- id: leap
  title: Leaping
  base game: Page 4
  text: Jump the gap.
  odds:
    - {id: leap-odds, title: Landing, inputs: {agility: 1..4, load: 0..1}, show: [load, agility],
       result: D6 <= agility - load + 1}
  tables:
    - {id: finds, title: Finds, roll: D6, rows: {1: Weed, 2-4: Rope, 5-6: Gold}}
    - {id: cover, title: "#Cover *", columns: [Cover, Shot], rows: {Soft: -1, Hard: -2}, add up: ticks,
       exclusive: [[Soft, Hard]]}
    - {id: long, title: Long, columns: [Name, Cost], rows: {ROWS}}
    - {id: wide, title: Wide, columns: [Name, COLUMNS], rows: {CELLS}}
    - {id: crew, title: Crew, columns: [Name, Move, Skill, Gear]}
- {id: mate, title: Mate, profile: {crew: [5", 4+, A cutlass and a brace of pistols]}}
"""
RULES = RULES.replace("ROWS", ", ".join(f"Item{n}: {n * 7}" for n in range(300)))
RULES = RULES.replace("COLUMNS", ", ".join(f"Column{n}" for n in range(30)))
RULES = RULES.replace(
    "CELLS", ", ".join(f"Row{row}: {[row * 100 + n for n in range(30)]}" for row in range(6))
)


@pytest.fixture(scope="module")
def content(write_content):
    return write_content(
        RULES, {"club/book.yml": "title: House rules\nnotice: '**Draft.** Untested.'\nchapters: [basics]"}
    )


@pytest.fixture(scope="module")
def site(content, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures") / "site"
    build(content, folder)
    return folder


@pytest.fixture(scope="module")
def read_back(content, site):
    """A picture's page as a PDF, which has words and places, once it is seen to look like the site's PNG."""
    pages = {}
    for batch in link_batches(load(content).history.presenter):
        with open_typesetter(batch.document) as typesetter:
            pdf = typesetter.pages("link", batch.document.content).pdf()
        for number, (key, picture) in enumerate(batch.pictures.items()):
            png = Image.open(site / picture.path).convert("L")
            page = pypdfium2.PdfDocument(pdf)[number]
            drawn = (
                page.render(scale=png.width / page.get_width()).to_pil().convert("L").crop((0, 0, *png.size))
            )
            blur = ImageFilter.GaussianBlur(
                1
            )  # Two renderers then differ by up to 55, and a wrong digit by 130.
            assert ImageChops.difference(png.filter(blur), drawn.filter(blur)).getextrema()[1] < 85, key
            pages[str(key)] = pdfplumber.open(io.BytesIO(pdf)).pages[number]
    return pages


def tags(site, path):
    found = BeautifulSoup((site / path / "index.html").read_text("utf-8"), "html.parser")
    return {each["property"]: each["content"] for each in found.select("meta[property^='og:image']")}


def cell(page, row, column):
    """The word that is level with a row's heading and under a column's."""
    words = page.extract_words()
    heading = min((each for each in words if each["text"] == row), key=lambda each: each["x0"])
    above = [
        each
        for each in words
        if each["text"] == column and each["x0"] > heading["x1"] and each["top"] < heading["top"]
    ]
    head = above[-1]
    level = (each for each in words if abs(each["top"] - heading["top"]) < 2)
    return min(level, key=lambda each: abs(each["x0"] + each["x1"] - head["x0"] - head["x1"]))["text"]


@pytest.mark.parametrize(
    ("path", "picture", "alt"),
    [
        ("r/club/leap-odds", "club/leap-odds", "Landing: "),
        ("r/club/finds", "club/finds", "2-4: Rope"),
        ("r/club/long", "club/long", "Item1: 7"),
        ("r/club/mate", "club/mate", "4+"),
        ("r/club/leap", "club", "House rules"),
        ("books/club/chapters/basics", "club", "House rules"),
    ],
)
def test_a_page_names_its_picture_with_its_size_and_words(site, path, picture, alt):
    found = tags(site, path)
    assert found["og:image"].startswith(f"{URL}previews/{picture}.png?v=")
    size = Image.open(site / f"previews/{picture}.png").size
    assert size == (int(found["og:image:width"]), int(found["og:image:height"]))
    assert alt in found["og:image:alt"]


def test_each_figure_stands_in_its_own_row_and_column(read_back):
    for carried in range(2):
        for agility in range(1, 5):
            shown = cell(read_back["club/leap-odds"], str(carried), str(agility))
            assert float(shown.rstrip("%")) == round(float(100 * Fraction(agility - carried + 1, 6)), 1)
    chances = [cell(read_back["club/finds"], row, "Chance") for row in ("1", "2-4", "5-6")]
    assert chances == ["16.7%", "50%", "33.3%"]


def test_a_profile_is_drawn_as_its_stat_line(read_back):
    assert read_back["club/mate"].extract_text().splitlines()[2:] == [
        "Move Skill",
        '5" 4+',
        "Gear A cutlass and a brace of pistols",
    ]


def test_a_picture_keeps_its_caveats(read_back):
    words = " ".join(read_back["club/cover"].extract_text().split())
    for said in ("#Cover *", "Draft", "Base game", "Only one of: Soft; Hard."):
        assert said in words


def test_a_table_that_is_too_large_is_cut_and_says_so(read_back):
    long, wide = read_back["club/long"], read_back["club/wide"]
    shown = long.extract_text().count("Item")
    assert shown > 10
    assert cell(long, f"Item{shown - 1}", "Cost") == str(7 * (shown - 1))
    assert f"the other rows: {300 - shown} more" in long.extract_text()
    assert cell(wide, "Row5", "Column2") == "502"
    assert "only a part of the table" in wide.extract_text()


def test_all_type_is_inside_the_picture_and_can_be_read_in_a_column_of_400_pixels(read_back):
    for page in read_back.values():
        assert min(char["size"] for char in page.chars) * 400 / page.width > 9.5
        assert all(
            0 < char["x0"] < char["x1"] < page.width and 0 < char["bottom"] < page.height
            for char in page.chars
        )


def test_pictures_stay_out_of_the_offline_download(site):
    assert "previews/" not in (site / "sw.js").read_text()


def test_a_changed_table_has_a_new_address_and_a_missing_character_costs_only_its_own_picture(
    site, write_content, tmp_path
):
    rules = RULES.partition("    - {id: long")[0].replace("Gold", "Silver").replace("Shot", "射")
    build(write_content(rules), tmp_path / "site")
    address = urlsplit(tags(tmp_path / "site", "r/club/finds")["og:image"])
    assert address.path.endswith("club/finds.png")
    assert address.geturl() != tags(site, "r/club/finds")["og:image"]
    assert "previews/club.png" in tags(tmp_path / "site", "r/club/cover")["og:image"]
    assert not (tmp_path / "site/previews/club/cover.png").exists()


def test_a_layer_shows_its_bases_picture_of_whatever_it_leaves_as_it_is(write_content, tmp_path):
    layer = {
        "ours/book.yml": "title: Ours\nextends: club\nchapters: [changes]",
        "ours/changes.yml": "title: Changes\nrules:\n  - {change: finds, rows: {1: Eels}}",
    }
    build(write_content(RULES.partition("    - {id: long")[0], layer), tmp_path / "site")

    def is_shared(name):
        assert f"previews/ours/{name}.png" in tags(tmp_path / "site", f"r/ours/{name}")["og:image"]
        base, ours = (
            (tmp_path / f"site/previews/{book}/{name}.png").read_bytes() for book in ("club", "ours")
        )
        return base == ours

    assert [is_shared(name) for name in ("cover", "leap-odds", "finds")] == [True, True, False]


@pytest.mark.parametrize(("about", "with_print"), [("", True), (f"url: {URL}", False)])
def test_there_are_none_without_an_address_or_without_printing(write_content, tmp_path, about, with_print):
    content = write_content(
        "- {id: a, title: A, text: b}", {"compendium.yml": f"format: 1\ntitle: Club\n{about}"}
    )
    build(content, tmp_path / "site", with_print=with_print)
    assert not (tmp_path / "site/previews").exists()
    assert tags(tmp_path / "site", "r/club/a") == {}
