from fractions import Fraction

import pytest

from rulebinder.dice import Input, evaluate, is_name
from rulebinder.spelling import fold, plain_spelling
from tests.dice.brute_force import odds
from tests.dice.writing import chances, fault, refusal, span


@pytest.mark.parametrize(
    ("expression", "mean_or_chance"),
    [
        ("4d8+2d10", "29"),
        ("d%", "101/2"),
        ("1d20+-5", "11/2"),
        ("4d10dl1", "194667/10000"),
        ("4d6kh3", "15869/1296"),
        ("0d6", "0"),
        ("2 * 1d6", "7"),
        ("2d6 <= 7", "7/12"),
        ("d6 < d10", "13/20"),
        ("d4ro1", "23/8"),
        ("D66", "77/2"),
        ("(4d6+1)*5", "75"),
        ("D6 x 100", "350"),
        ("D3−1", "1"),
        ("count(40, D6 >= 4 and D6 >= 4 and D6 < 5)", "20/3"),
        ("1000D6", "3500"),
    ],
)
def test_known_values(expression, mean_or_chance):
    answer = evaluate(expression)
    assert (answer.probability(True) if answer.mean is None else answer.mean) == Fraction(mean_or_chance)


def once_more_on_a_one(d):
    return d(4) if (face := d(4)) == 1 else face


@pytest.mark.parametrize(
    ("expression", "game"),
    [
        ("D666", lambda d: 100 * d(6) + 10 * d(6) + d(6)),
        ("2D66kl", lambda d: min(10 * d(6) + d(6), 10 * d(6) + d(6))),
        ("4dFkh2", lambda d: sum(sorted(d(3) - 2 for _ in range(4))[2:])),
        ("3D4ro1kh2", lambda d: sum(sorted(once_more_on_a_one(d) for _ in range(3))[1:])),
        ("3D4kl2r2", lambda d: sum(sorted([1, 3, 4][d(3) - 1] for _ in range(3))[:2])),
        ("(D3 - 1)D4dl1", lambda d: sum(sorted(d(4) for _ in range(d(3) - 1))[1:])),
        ("explode(D4, D2 - 1)", lambda d: d(4) if d(2) == 1 else (a := d(4)) + (d(4) if a == 4 else 0)),
        ("D6 in D2..D4", lambda d: d(6) in range(d(2), d(4) + 1)),
        ("max(D4, D6, 3)", lambda d: max(d(4), d(6), 3)),
        ("(D6 - 4) / (D2 - 3) rounded down", lambda d: (d(6) - 4) // (d(2) - 3)),
        ("(D4 > 1) = (D4 > 3)", lambda d: (d(4) > 1) == (d(4) > 3)),
    ],
)
def test_against_brute_force(expression, game):
    assert chances(expression) == odds(game)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("D6x100", "D6 * 100"),
        ("2xD6", "2 * D6"),
        ("(D6)X2", "D6 * 2"),
        ("D6×D6", "D6 * D6"),
        ("2 d6\u00a0–\u00a01", "2D6 - 1"),
        ("IF D6 ≥ 4 THEN +1 ELSE −1", "if D6 >= 4 then 1 else -1"),
        ("D6 ≠ 2 AND D6 ≤ 3", "D6 != 2 and D6 <= 3"),
        ("D6 == 2", "D6 = 2"),
        ("MAX(D6, 2) ÷ 2 Rounded Up", "max(D6, 2) / 2 rounded up"),
        ("4D6K3", "4d6kh3"),
        ("D6rr≤2", "D4 + 2"),
        ("010", "10"),
        ("2 + 3 x 4 - 1 - 1", "12"),
        ("3 x 3 / 2 rounded down x 2", "8"),
        ("-3 / 2 rounded up", "-1"),
        ("-3 / 2 rounded down", "-2"),
        ("not 1 = 2 and no or yes", "yes"),
        ("1 + if no then 1 else 2 + 3", "6"),
        ("D6 not in 1..1 + 1", "D6 > 2"),
        ("2D6kh5", "2D6"),
        ("2D6dl5", "0"),
        ("highest(0, D6)", "0"),
        ("count(3, yes)", "3"),
        ("if D6 > 6 then 1 / 0 rounded up else 2", "2"),
        ("D6 < 7 or (-1)D6 > 0", "yes"),
        ("sum(0, (-1)D6)", "0"),
    ],
)
def test_two_spellings_agree(typed, plain):
    assert evaluate(typed) == evaluate(plain)


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("^", "nothing here"),
        ("D6 >= 4+^", "with no plus"),
        ("D6^!", "explode(D6, 3)"),
        ("D6 / 2^", "rounded up"),
        ("1^.5", "whole"),
        ("(D6^", "still open"),
        ("D6^)", "no bracket is open"),
        ("1 < 2 ^< 3", "do not chain"),
        ("D6 =^> 4", "write >="),
        ("(D6 ^> 3) + 1", "a test, where a number"),
        ("if ^D6 then 1 else 0", "a number, where a test"),
        ("if D6 > 3 then 1^", '"else" is missing'),
        ("if D6 > 3 then 1 else ^no", "a test, where a number"),
        ("1 + ^cout(3, D6 > 3)", 'did you mean "count"'),
        ("^max(2D6)", "highest(2, D6)"),
        ("4^d6d1", "4D6dl1"),
        ("D6 in ^5..2", "write 2..5"),
        ("1 + ^D0", "at least one side"),
        ("^D6r<7", "for ever"),
        ("^D1r1", "for ever"),
        ("^4D6kh3kl1", "one keep or drop"),
        ("explode(^D6 + 1, 2)", "only dice"),
        ("^explode(D6, -1)", "depth here can be -1"),
        ("(^D3 - 2)D6", "can be -1"),
        ("D6 ^/ (D2 - 1) rounded up", "divides by zero"),
        ("^{gap}", "without braces"),
        ("6^”", "inch mark"),
        ("D6 + (2 ^if D2 = 1 else 0)", "with the test first"),
        ("(D2 = 1 ^? 2 : 0)", "if … then … else"),
        ("if(D6 > 3^, 1, 0)", "if … then … else"),
        ("if D6 > 3 then 1 ^elif D6 > 2 then 2 else 0", "else if"),
        ("count(3, D6 ^4+)", "D6 >= 4"),
        ("how_many(pool(5, D6), ^>= 5)", "5..6"),
        ("D6 ^is 6", "="),
        ("D6 ^% 2", "remainder"),
        ("D(1^, 2, 3)", "D{1, 1, 2}"),
        ("D^[1, 2, 3]", "D{1, 1, 2}"),
        ("D{3 x ^hit, miss}", "3 of hit"),
        ("D{hit^: 3, miss: 3}", "3 of hit"),
        ("D{+^, -, 0}", "in quotes"),
        ("total(draw(2, 1^..13))", "{1..13}"),
        ("6 in pool(5, D6)^", "how_many(hand, 6)"),
        ("2D6 = 7 or ^11", "in [5, 6]"),
        ("4D6 ^drop lowest", "4D6dl1"),
    ],
)
def test_a_mistake_is_explained_at_its_place(marked, words):
    error = refusal(marked.replace("^", ""))
    assert words in str(error)
    assert error.column == marked.index("^")


def test_an_input_in_the_wrong_form_is_shown_the_right_one():
    assert "D(n)" in fault("Dn", span("n", 4, 6)).hint
    assert "then 1 else 0" in fault("D6 + cover", Input("cover", ("yes", "no"))).hint


def test_names():
    assert all(map(is_name, ["a", "lost_by", "count", "dice", "d6_roll", "x2", "up", "round"]))
    assert not any(map(is_name, ["", "x", "d6", "df", "d6kh1", "if", "Strength", "2a", "a-b", "a\n", "é"]))


def test_spelling():
    assert plain_spelling("“a”\u00a0—\u00a0‘b’") == "\"a\" - 'b'"
    assert fold(" Soft  Cover") == fold("soft-cover") == fold("soft_cover")
    assert fold("-1") != fold("1")
