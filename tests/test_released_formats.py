"""Files written for a release open whole, and mean what they meant."""

from fractions import Fraction

import pytest

import rulebinder
from rulebinder.model import Ref
from rulebinder.pipeline import load
from rulebinder.web.editions.listing import by_book
from rulebinder.web.editions.quotes import quote
from tests.conftest import ROOT
from tests.content.asking import ask

WHOLE_GAME = ROOT / "tests/formats/1/whole-game"


@pytest.fixture(scope="module")
def whole_game():
    return load(WHOLE_GAME)


def test_a_whole_game_builds_with_its_own_wording(tmp_path):
    assert rulebinder.build(WHOLE_GAME, tmp_path / "site", with_print=False) == ()
    assert "Crib sheet" in (tmp_path / "site/books/club/sheet/index.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["whole-game", "with-notices", "typed-markup", "opening-clause"])
def test_an_upgrade_alone_changes_nothing(name):
    assert by_book(load(WHOLE_GAME.parent / name).history.since("first")) == []


def test_its_layers_play_as_they_say(whole_game):
    compendium = whole_game.compendium
    breaking_in = {
        book: ask(compendium, f"{book}/digging-odds").probability(True) for book in ("game", "club", "spiel")
    }
    assert breaking_in == {"game": Fraction(1, 2), "club": Fraction(2, 3), "spiel": Fraction(1, 2)}
    assert ask(compendium, "club/tug-of-war").probability(True) == Fraction(4, 5)
    assert Ref("game", "curses") in compendium.entries and Ref("club", "curses") not in compendium.entries


@pytest.mark.parametrize(
    ("name", "marked"), [("club/digging", True), ("club/digger", True), ("game/digger", False)]
)
def test_a_pinned_quote_of_a_house_rule_says_so(whole_game, name, marked):
    (edition,) = whole_game.history.editions
    assert ("(House rule" in quote(edition.records[Ref.parse(name)], edition, None)) == marked
