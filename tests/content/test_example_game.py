"""The example game is sound, and its odds are those of playing its rules out die by die."""

from fractions import Fraction
from itertools import combinations, product

import pytest

import rulebinder
from rulebinder.reader import read_compendium
from tests.conftest import ROOT
from tests.content.asking import ask

FOLDER = ROOT / "examples/lantern-watch"
SPARKS = (-1, 0, 1, 1, 1, 2)


@pytest.fixture(scope="module")
def game():
    return read_compendium(FOLDER)[0]


def share(happenings):
    happenings = list(happenings)
    return Fraction(sum(happenings), len(happenings))


def test_it_has_no_warnings():
    assert rulebinder.check(FOLDER) == ()


@pytest.mark.parametrize(
    ("book", "needed"), [("lantern-watch", 2), ("thursday-club", 3), ("laternenwache", 2)]
)
def test_lighting_a_lamp_in_each_book(game, book, needed):
    for wits in range(1, 6):
        lit = share(sum(faces) >= needed for faces in product(SPARKS, repeat=wits))
        assert ask(game, f"{book}/lamp-odds", wits=wits).probability(True) == lit


def test_the_best_of_two_cards(game):
    hands = list(combinations([*range(1, 7)] * 4, 2))
    for pips in range(1, 7):
        assert ask(game, "lantern-watch/best-card").probability(pips) == share(max(h) == pips for h in hands)


@pytest.mark.parametrize(("book", "guard"), [("lantern-watch", 7), ("thursday-club", 6)])
def test_a_cudgel_against_two_skulkers(game, book, guard):
    kills = [hit >= 4 and guarding < guard for hit, guarding in product(range(1, 7), repeat=2)]
    fallen = ask(game, f"{book}/matchup", weapon="cudgel", attackers=1, defenders=2)
    for count in range(3):
        assert fallen.probability(count) == share(sum(blows) == count for blows in product(kills, repeat=2))
