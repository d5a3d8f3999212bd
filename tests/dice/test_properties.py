from collections import Counter
from random import Random

import icepool
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from rulebinder.dice import DiceError, evaluate
from tests.dice.brute_force import TooManyWays, ways
from tests.dice.random_mechanics import random_mechanic
from tests.dice.writing import chances, every_case, of_icepool


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


@seeded(400)
@given(st.integers(0, 2**32))
def test_the_odds_and_every_replay_of_any_mechanic_match_brute_force(seed):
    subject, play = random_mechanic(Random(seed))
    cases = every_case(subject)
    try:
        all_ways = [list(ways(lambda d, case=case: play(d, **case), most=600)) for case in cases]
    except TooManyWays:
        reject()
    for case, odds, played in zip(cases, subject.grid(cases), all_ways, strict=True):
        expected = Counter()
        for _, chance, outcome in played:
            expected[repr(outcome)] += chance
        assert {repr(outcome): chance for outcome, chance in odds.items()} == expected
        for faces, _, outcome in played[:: 1 + len(played) // 10]:
            assert repr(subject.replay(case, faces).outcome) == repr(outcome)


@seeded(60)
@given(st.integers(1, 60), st.integers(1, 12))
def test_sums_match_icepool(count, sides):
    assert chances(f"{count}D{sides}") == of_icepool(count @ icepool.d(sides))


@seeded(100)
@given(st.integers(1, 9), st.integers(1, 10), st.integers(1, 9))
def test_kept_and_dropped_dice_match_icepool(count, sides, keep):
    die, kept = icepool.d(sides), min(keep, count)
    assert chances(f"{count}D{sides}kh{keep}") == of_icepool(die.highest(count, kept))
    assert chances(f"{count}D{sides}kl{keep}") == of_icepool(die.lowest(count, kept))
    assert chances(f"{count + keep}D{sides}dl{keep}") == of_icepool(die.highest(count + keep, count))
    assert chances(f"{count + keep}D{sides}dh{keep}") == of_icepool(die.lowest(count + keep, count))


@seeded(40)
@given(st.integers(1, 25), st.integers(2, 8), st.integers(0, 3))
def test_exploding_dice_match_icepool(count, sides, depth):
    die = icepool.d(sides).explode(depth=depth)
    assert chances(f"explode({count}D{sides}, {depth})") == of_icepool(count @ die)
    assert chances(f"explode(4D{sides}kh2, {depth})") == of_icepool(die.highest(4, 2))


@seeded(40)
@given(st.integers(1, 50), st.integers(3, 10), st.integers(1, 2))
def test_rerolls_match_icepool(count, sides, worst):
    die, faces = icepool.d(sides), range(1, worst + 1)
    assert chances(f"{count}D{sides}ro<={worst}") == of_icepool(count @ die.reroll(faces, depth=1))
    assert chances(f"{count}D{sides}r<={worst}") == of_icepool(count @ die.reroll(faces, depth="inf"))


@seeded(60)
@given(st.lists(st.integers(-9, 9) | st.integers(-999, 999), min_size=1, max_size=4), st.integers(1, 12))
def test_a_die_with_any_faces_matches_icepool(faces, count):
    die = " else ".join(f"if D{len(faces) - i} = 1 then {face}" for i, face in enumerate(faces)) + " else 0"
    assert chances(f"sum({count}, {die})") == of_icepool(count @ icepool.Die(faces))
    assert chances(f"lowest({count}, {die})") == of_icepool(icepool.Die(faces).lowest(count))


@seeded(30)
@given(st.integers(1, 9), st.integers(1, 9))
def test_two_pools_against_each_other_match_icepool(ours, theirs):
    one, other = ours @ icepool.d6, theirs @ icepool.d8
    assert chances(f"{ours}D6 - {theirs}D8") == of_icepool(one - other)
    assert chances(f"{ours}D6 >= {theirs}D8") == of_icepool(one >= other)


VOCABULARY = """
    D6 2d6 d% dF D66 D0 4d6kh3 d6ro1 d6r<7 kh ! 0 1 7 99999999999999999999 + - − * x / ( ( ) ) , .. . = != <=
    if then else and or not in rounded up down otherwise yes no round min count sum highest explode reroll abs
    D{ D( { } [ ] of hit pool( draw( how_many( total( casualties(
    min( count( explode( ≥ " “a” 'b' é ² ٣ ſ İ \0
"""
PIECES = VOCABULARY.split()


@seeded(1500)
@given(
    st.text(max_size=20)
    | st.builds(str.join, st.sampled_from(["", " "]), st.lists(st.sampled_from(PIECES), max_size=9))
)
def test_any_text_gives_odds_or_a_located_message(text):
    try:
        odds = evaluate(text)
    except DiceError as error:
        assert error.cause
        assert error.source == text
        assert 0 <= error.column <= len(text)
    else:
        assert sum(chance for _, chance in odds.items()) == 1
