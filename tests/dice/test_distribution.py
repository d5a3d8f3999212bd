import pickle
from fractions import Fraction

from rulebinder.dice import UNFINISHED, evaluate
from tests.dice.writing import mechanic


def test_equal_probabilities_are_equal_however_they_came_about():
    assert len({evaluate("D6 > 3"), evaluate("D2 = 1"), evaluate("count(3, D2 = 1) >= 2")}) == 1
    assert evaluate("D6 > 3") != evaluate("D6 > 4")


def test_yes_is_not_one():
    test, number = evaluate("D2 = 2"), evaluate("D2 - 1")
    assert test != number
    assert (test.probability(1), test.at_least(0), test.mean) == (0, 0, None)
    assert (number.probability(True), number.probability(1)) == (0, Fraction(1, 2))


def test_numbers_ascend_no_comes_before_yes_and_the_impossible_is_left_out():
    assert [outcome for outcome, _ in evaluate("10 - 2 x D3").items()] == [4, 6, 8]
    assert [outcome for outcome, _ in evaluate("D6 < 3").items()] == [False, True]
    assert evaluate("D6 < 7").items() == [(True, 1)]


def test_unfinished_comes_last_and_has_no_mean():
    odds = mechanic("round", each_round={"roll": "D2"}, until="roll = 2", at_most=2).distribution({})
    assert odds.items() == [(1, Fraction(1, 2)), (2, Fraction(1, 4)), (UNFINISHED, Fraction(1, 4))]
    assert (odds.mean, odds.at_least(2)) == (None, Fraction(1, 4))


def test_it_survives_pickling():
    assert pickle.loads(pickle.dumps(evaluate("2D6"))) == evaluate("2D6")
