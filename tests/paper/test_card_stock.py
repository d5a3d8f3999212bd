"""Cards' sizes and backs, on paper and as pictures."""

import io
import re

import pytest
import zxingcpp
from click.testing import CliRunner
from PIL import Image

from rulebinder.cli.commands import rulebinder
from tests.paper.reading import CARD_SIZES, MM

LONG = {"id": "long", "title": "Long", "text": "Onward go. " * 120}
SHORTENED = {"id": "cut", "title": "Cut", "text": "All the detail.", "card": {"text": "In brief."}}


def rules(count):
    return [{"id": f"r{number}", "title": f"Rule{number}x", "text": "Do it."} for number in range(count)]


def placed(printed):
    """Each card's text, by its page and the middle of its outline in millimetres."""
    return {
        (box["page_number"], round((box["x0"] + box["x1"]) / 2 / MM, 1), round(box["top"] / MM, 1)): text
        for (box, _), text in zip(printed.cards, printed.card_texts, strict=True)
    }


def assert_backs_belong(pairs):
    backs = {re.search("Long|Cut|Rule", front)[0]: back for front, back in pairs}
    assert "Long(continued)" in backs["Long"] and "Onwardgo." in backs["Long"]
    assert "Allthedetail." in backs["Cut"]
    assert backs["Rule"] == "Houserules"


@pytest.mark.parametrize(
    ("size", "paper", "backs", "on_a_page"),
    [
        ("tarot", "a4", "none", 4),
        ("tarot", "letter", "fold", 4),
        ("a6", "a4", "none", 4),
        ("a6", "letter", "duplex", 2),
        ("poker", "letter", "fold", 8),
    ],
)
def test_each_size_fills_its_paper_within_a_printers_reach(print_rules, size, paper, backs, on_a_page):
    printed = print_rules(rules(5), "cards", paper=paper, size=size, backs=backs)
    assert sum(box["page_number"] == 1 for box, _ in printed.cards) == on_a_page
    for box, _ in printed.cards:
        assert (box["width"] / MM, box["height"] / MM) == pytest.approx(CARD_SIZES[size], abs=0.01)
    assert len(printed.codes()) == 5
    printed.assert_legible(least=8)


def test_duplex_backs_lie_behind_their_fronts(print_rules):
    printed = print_rules([LONG, *rules(8), SHORTENED], "cards", backs="duplex")
    cards = placed(printed)
    fronts = {place: text for place, text in cards.items() if place[0] % 2}
    assert (len(printed.pages), len(fronts), len(cards)) == (4, 10, 20)
    assert_backs_belong(
        (text, cards[page + 1, round(210 - x, 1), y]) for (page, x, y), text in fronts.items()
    )


def test_a_folded_back_lies_beside_its_front(print_rules):
    found = placed(print_rules([LONG, *rules(1), SHORTENED], "cards", backs="fold"))
    cards = [found[place] for place in sorted(found, key=lambda place: place[::-1])]
    assert len(cards) == 6
    assert_backs_belong(zip(cards[::2], cards[1::2], strict=True))


def test_what_is_left_out_goes_on_the_back_only_if_it_all_fits(print_rules):
    rule = {**SHORTENED, "text": "All the detail. " * 200}
    assert print_rules([rule], "cards", backs="fold").card_texts[1] == "Houserules"


def test_a_folder_gets_a_picture_of_each_face_and_loses_only_stale_ones(write_content, tmp_path):
    content = write_content("- {id: leap, title: Leap, text: Jump.}")

    def run(*options):
        command = ["print", "--content", str(content), "--layout", "cards", "--out", str(tmp_path / "cards")]
        assert CliRunner().invoke(rulebinder, [*command, *options]).exit_code == 0
        return {path.name: path.read_bytes() for path in (tmp_path / "cards").iterdir()}

    assert run("--backs", "duplex").keys() == {"club_leap.png", "club_leap.back.png"}
    (tmp_path / "cards/mine.back.png").touch()
    files = run("--size", "tarot")
    assert files.keys() == {"club_leap.png", "mine.back.png"}
    picture = Image.open(io.BytesIO(files["club_leap.png"]))
    assert picture.size == (827, 1417)
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [
        "https://example.org/rules/r/club/leap/"
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--layout sheet --size a6 --out a.pdf", "only cards"),
        ("--layout cards --out a.png", "name a folder"),
        ("--layout booklet --out .", "is a folder"),
    ],
)
def test_options_that_do_not_go_together_are_refused(tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(rulebinder, ["print", *options.split()])
    assert (result.exit_code, message in result.stderr, list(tmp_path.iterdir())) == (1, True, [])
