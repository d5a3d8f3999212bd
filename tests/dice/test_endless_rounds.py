"""Rounds with no "at most", which end with certainty but at no fixed time."""

from fractions import Fraction
from random import Random

import icepool
import pytest

from rulebinder.dice import UNFINISHED
from tests.dice.writing import chances, every_case, mechanic, of_icepool, refusal, span


@pytest.mark.parametrize("seed", range(12))
def test_any_game_of_positions_matches_icepool(seed):
    """Positions 1 to 6 lead to one another at random, and on towards the endings 7 to 9."""
    random = Random(seed)
    moves = {at: [at + 1, *random.choices(range(1, 10), k=3)] for at in range(1, 7)}
    line = " else ".join(f"if at = {at} then D{{{str(to)[1:-1]}}}" for at, to in moves.items()) + " else at"
    subject = mechanic("at", span("at", 1, 6), each_round={"at": line}, until="at > 6")
    for case, odds in zip(every_case(subject), subject.grid(every_case(subject)), strict=True):
        game = icepool.Die([case["at"]]).map(lambda at: icepool.Die(moves.get(at, [at])), repeat="inf")
        assert dict(odds.items()) == of_icepool(game)


def test_a_tug_of_war_has_its_known_odds():
    tug = mechanic("at = 30", span("at", 1, 29), each_round={"at": "at + D{-1, 0, 1}"}, until="at in [0, 30]")
    assert [odds.probability(True) for odds in tug.grid(every_case(tug))] == [
        Fraction(n, 30) for n in range(1, 30)
    ]


def test_until_may_roll_and_a_call_may_be_unfinished():
    stalling = mechanic("1", each_round={"a": "D2"}, until="a = 1", at_most=1)
    subject = mechanic("a", each_round={"a": "stall()"}, until="D2 = 1", uses={"stall": stalling})
    assert chances(subject) == {1: Fraction(1, 3), UNFINISHED: Fraction(2, 3)}


def test_rounds_that_never_come_round_again_may_be_long():
    assert chances(mechanic("n", steps={"n": "0"}, each_round={"n": "n + 1"}, until="n = 500")) == {500: 1}


@pytest.mark.parametrize(
    ("line", "until", "words"),
    [
        ("if n = 0 then D2 else n", "n = 1", "go on for ever"),
        ("D2", "n = 3", "go on for ever"),
        ("n + 1", "D6 = 6", "keeps growing"),
        ("D6", "n = 6 and round > 1", '"round"'),
    ],
)
def test_what_cannot_be_solved_is_refused(line, until, words):
    error = refusal(mechanic("n", steps={"n": "0"}, each_round={"n": line}, until=until))
    assert words in str(error)
    assert "at most" in error.hint


def test_an_example_may_run_long():
    subject = mechanic("roll", each_round={"roll": "D6"}, until="roll != 1")
    assert subject.replay({}, [1] * 150 + [4]).outcome == 4
