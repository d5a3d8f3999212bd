"""Custom faces, lists, hands, decks and casualties, beside icepool."""

from fractions import Fraction

import icepool
import pytest

from rulebinder import ContentError
from rulebinder.dice import DiceError, Input, Lookup, evaluate, limits
from rulebinder.reader import read_compendium
from tests.dice.writing import chances, fault, mechanic, of_icepool, refusal, span

CARDS = icepool.Deck(range(1, 14), times=4)


@pytest.mark.parametrize(
    ("expression", "die"),
    [
        ("5D{2,3,3,4,4,5}kh2", lambda: icepool.Die([2, 3, 3, 4, 4, 5]).highest(5, 2)),
        (
            "(D3)d{-1, 3 of 2..3}ro<0",
            lambda: icepool.d3 @ icepool.Die({-1: 1, 2: 3, 3: 3}).reroll([-1], depth=1),
        ),
        ("explode(3D{1, 1, 4}, 2)", lambda: 3 @ icepool.Die([1, 1, 4]).explode(depth=2)),
        ("2xD(D6)", lambda: 2 * icepool.d6.map(icepool.d, star=False)),
        ("3D(66)dl1", lambda: icepool.d(66).highest(3, 2)),
        ("most_alike(pool(20, D6))", lambda: icepool.d6.pool(20).largest_count()),
        ("most_alike(draw(7, {4 of 1..13}))", lambda: CARDS.deal(7).largest_count()),
        ("total(draw(7, {4 of 1..13}))", lambda: CARDS.deal(7).sum()),
        ("lowest(draw(5, {4 of 1..13}))", lambda: CARDS.deal(5).lowest(1).sum()),
        ("count(count(30, D6 > 2), D8 > 5)", lambda: (30 @ (icepool.d6 > 2)) @ (icepool.d8 > 5)),
        ("sum(3D6 - 3, D4)", lambda: (3 @ icepool.d6 - 3) @ icepool.d4),
    ],
)
def test_a_roll_matches_icepool(expression, die):
    assert chances(expression) == of_icepool(die())


@pytest.mark.parametrize(("damage", "wounds"), [(6, 3), (3, 7), (1, 2), (4, 1)])
def test_casualties_match_icepool(damage, wounds):
    def hit(lost, amount):
        return min(lost + amount, (lost // wounds + 1) * wounds)

    hits = 12 @ (icepool.d6 > 2)
    lost = hits.map(lambda n: icepool.map(hit, 0, icepool.d(damage), repeat=n))
    assert chances(f"casualties(count(12, D6 > 2), D{damage}, {wounds})") == of_icepool(lost // wounds)


@pytest.mark.parametrize(
    ("hand", "result"),
    [
        ("pool(20, D6)", "most_alike(hand) + highest(hand)"),
        (
            "pool(12, D{a, b, c, e, f, g, h, i})",
            " + ".join(f"{n} x how_many(hand, {f})" for n, f in enumerate("abcefghi")),
        ),
        ("draw(7, {4 of 1..13})", "most_alike(hand) >= 3 or how_many(hand, 1, 11..13) > 4"),
        ("pool(30, D6)", "how_many(hand, need..6) - how_many(hand, 1)"),
    ],
)
def test_a_hand_keeps_only_what_it_is_asked(monkeypatch, hand, result):
    monkeypatch.setattr(limits, "WORK", 600_000)
    assert sum(chances(mechanic(result, steps={"hand": hand, "need": "D3 + 2"})).values()) == 1


def test_a_question_that_could_fail_is_asked_only_where_the_author_asks_it():
    hand = {"dice": "pool(2, D{2, 4, misfire})"}
    guarded = mechanic("if how_many(dice, misfire) > 0 then 0 else total(dice)", steps=hand)
    assert guarded.distribution({}).mean == Fraction(24, 9)
    assert chances(mechanic("total(dice)", each_round=hand, until="how_many(dice, misfire) = 0"))[6] == 0.5
    assert "misfire" in refusal(mechanic("total(dice)", steps=hand)).cause


def test_a_face_is_a_word_even_where_a_name_is_spelt_alike():
    bag = mechanic("how_many(draw(1, {ours of ours, 3 of theirs}), ours)", span("ours", 0, 3))
    assert [chances(bag, ours=n).get(1) for n in (0, 1)] == [None, Fraction(1, 4)]
    assert chances(mechanic("D{0, (n)}", span("n", 5, 5)), n=5).keys() == {0, 5}
    assert "(n)" in fault("D{0, n}", span("n", 5, 5)).hint


def test_values_and_cells_may_hold_such_dice():
    values = {"deck": "{2 of 1..2}", "drift": 'D{1, 3}"'}
    table = Lookup(("Damage",), {"axe": ("D{2, 4}",)})
    subject = mechanic("total(draw(4, deck)) + drift + arms(axe)", values=values, uses={"arms": table})
    assert subject.distribution({}).mean == 11


def test_a_list_may_hold_the_choices_of_an_input():
    subject = mechanic('ground in [wood, "soft cover"]', Input("ground", ("Open", "Wood", "Soft cover")))
    assert [chances(subject, ground=each) for each in ("open", "soft cover")] == [{False: 1}, {True: 1}]


def test_the_new_words_are_still_free_as_names():
    names = ["pool", "draw", "total", "how_many", "most_alike", "casualties", "of", "d"]
    assert chances(mechanic(" + ".join(names), steps=dict.fromkeys(names, "1"))) == {8: 1}
    double = mechanic("2 x n", span("n", 1, 3))
    calls = " + ".join(f"{name}(3)" for name in names)
    assert chances(mechanic(calls, uses=dict.fromkeys(names, double))) == {48: 1}
    assert chances(mechanic("d(1)x2", uses={"d": Lookup(("A",), {"1": (5,)})})) == {10: 1}


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("D{}", "nothing in these brackets"),
        ("D{3 hit}", "3 of hit"),
        ("D{1-3}", "1..3"),
        ("D6 in [5-6]", "5..6"),
        ("D{3..1}", "backwards"),
        ("D{D6, 1}", "cannot itself roll"),
        ("D{0 of 1}", "no faces"),
        ("D{-1 of 1, 2}", "can be -1"),
        ("D{1, 2}r<3", "for ever"),
        ("D{hit, miss}ro1", "has words"),
        ("3D{hit, miss}", "pool(3"),
        ("D(0)", "0 sides"),
        ("D(999999999999)", "outcomes"),
        ("D{1..9999, joker}", "at most 1,000"),
        ("D6 in (1, 2)", "square brackets"),
        ("D6 in {1, 2}", "square brackets"),
        ("3d6kh2dl1", "drop both ends"),
        ("D6 >= {safe}", "without braces"),
        ("pool(3, D6)", "how_many"),
        ("pool(1, D6) = pool(1, D6)", "how_many"),
        ("highest(3D6)", "pool(2, D6)"),
        ("total(pool(2, D6 > 3))", "count(n, test)"),
        ("total(pool(2, {1, 2}))", "write draw"),
        ("total(draw(2, D6))", "write pool"),
        ("total(pool(2, D{hit, miss}))", "a number is needed"),
        ("total(draw(3, {1, 2}))", "draw 3 from a deck of 2"),
        ("how_many(pool(2, D{hit, miss}), hti)", '"hit"'),
        ("how_many(pool(2, D6), D6)", "make it a step"),
        ("how_many(pool(2, D6), 5+)", "4..6"),
        ("most_alike(pool(99999, D6))", "the most is 10,000"),
        ("most_alike(pool(9999, D6))", "digits"),
        ("casualties(2, D6 - 3, 2)", "damage here can be -2"),
        ("casualties(2, D6, 0)", "0 wounds"),
        ("casualties(D6 - 2, 1, 1)", "hits here can be -1"),
    ],
)
def test_a_mistake_is_explained(expression, words):
    assert words in str(refusal(expression))


def test_an_example_gives_faces_and_cards_as_written():
    subject = mechanic(
        "casualties(how_many(shots, hit, blast) + lowest(cards), D6, 3)",
        steps={"shots": "pool(2, D{Hit, blast, miss})", "cards": "draw(2, {2 of 1..2})"},
    )
    shots, cards, result = subject.replay({}, ["hit", "miss", 2, 2, 1, 4, 2]).steps
    assert (shots.value, cards.value, result.value) == ("Hit, miss", "2, 2", 1)
    assert result.working == "1 + 4 ≥ 3: yes; 2 ≥ 3: no"
    with pytest.raises(DiceError, match='cannot show "crit"'):
        subject.replay({}, ["crit"])
    with pytest.raises(DiceError, match="not in the deck by then"):
        mechanic("total(draw(2, {1, 2}))").replay({}, [1, 1])


def test_an_empty_hand_answers_nought():
    assert evaluate("highest(draw(0, {5})) + most_alike(pool(0, D6)) + lowest(pool(0, D6))").mean == 0


def test_one_mistake_among_faces_is_reported_once():
    assert "unknown name" in fault("D{1..n}").cause


def test_another_rule_may_borrow_a_die_whose_face_is_spelt_like_a_value(write_content):
    rules = """
- {id: guns, title: Guns, text: Fire., values: {die: "D{2 of hit, miss}", hit: 3, shots: "D{hit of 1, 2}"}}
- {id: war, title: War, text: Fire., odds: [{id: fire, title: Fire, uses: {die: guns.die}, result: die}]}
"""
    assert not read_compendium(write_content(rules))[1]
    with pytest.raises(ContentError, match="other values"):
        read_compendium(write_content(rules.replace("guns.die", "guns.shots")))
