"""Rounding, and chances in words."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.odds.wording import chance, decimal, difference, fraction_text, how_often, mean, percent

uncertain = st.fractions(0, 1).filter(lambda each: 0 < each < 1)


@pytest.mark.parametrize(
    ("probability", "text"),
    [
        ("0", "0%"),
        ("1", "100%"),
        ("1/2", "50%"),
        ("1/6", "16.7%"),
        ("1/16", "6.3%"),
        ("5501/10000", "55.0%"),
        ("1/1000", "0.1%"),
        ("1/1001", "<0.1%"),
        ("999/1000", "99.9%"),
        ("1000/1001", ">99.9%"),
    ],
)
def test_percentages(probability, text):
    assert percent(Fraction(probability)) == text


@given(uncertain)
def test_the_possible_is_never_0_nor_the_uncertain_100(probability):
    shown = Fraction(percent(probability).strip("<>%"))
    assert 0 < shown < 100
    assert abs(shown - 100 * probability) < Fraction(1, 10)


@pytest.mark.parametrize(
    ("number", "text"),
    [
        ("7", "7"),
        ("100", "100"),
        ("0", "0"),
        ("-7/2", "-3.5"),
        ("161/36", "4.47"),
        ("2999/1000", "3.00"),
        ("1/999", "<0.01"),
    ],
)
def test_means(number, text):
    assert decimal(Fraction(number)) == text


@pytest.mark.parametrize(
    ("probability", "words"),
    [
        ("1/6", "1 time in 6"),
        ("11/36", "11 times in 36"),
        ("41/48", "about 6 times in 7"),
        ("79/200", "about 2 times in 5"),
        ("1/1296", "1 time in 1,296"),
        ("6664/6665", "almost every time"),
        ("71/72", "about 69 times in 70"),
        ("109/216", "about 1 time in 2"),
        ("5/1296", "about 1 time in 260"),
        ("1/10000000", "less than 1 time in a million"),
    ],
)
def test_how_often(probability, words):
    assert how_often(Fraction(probability)) == words


@given(st.fractions(Fraction(1, 10**5), Fraction(99, 100)))
def test_it_says_about_only_when_it_is_not_exact_and_is_then_close(probability):
    about, times, out_of = re.fullmatch(
        r"(about )?([\d,]+) times? in ([\d,]+)", how_often(probability)
    ).groups()
    said = Fraction(f"{times}/{out_of}".replace(",", ""))
    assert bool(about) == (said != probability)
    assert abs(said - probability) <= min(probability, 1 - probability) / 8


def test_a_difference_is_taken_before_rounding_and_is_never_rounded_away():
    assert difference(chance(Fraction(1, 6)), chance(Fraction(1, 3))).text == "+16.7 pts"
    assert (
        difference(chance(Fraction(1, 6)), chance(Fraction(1, 6) - Fraction(1, 10**6))).text == "barely down"
    )
    assert difference(chance(Fraction(1, 10**6)), chance(Fraction(1))).text == "+100.0 pts"
    assert difference(mean(Fraction(7)), mean(Fraction(7))).text == "same"


def test_a_fraction_too_long_for_str_is_still_written():
    assert fraction_text(Fraction(1, 10**5000)) == "1/1" + "0" * 5000
