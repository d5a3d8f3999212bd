import pickle
from fractions import Fraction

import pytest

from rulebinder.dice import DiceError, Input, Lookup, evaluate
from tests.dice.writing import chances, fault, faults, mechanic, refusal, span

KIT = Input("kit", ("Light armour", "heavy"), "light-armour")
LOOP = {"until": "round = 2", "at_most": 2}


def test_each_mention_of_a_value_is_a_fresh_roll_and_a_step_keeps_its_roll():
    values = {"roll": "die", "die": "D6", "unread": '3" or so'}
    subject = mechanic("roll - roll", values=values)
    assert chances(subject) == chances("D6 - D6")
    assert subject.values_read == {"roll", "die"}
    assert chances(mechanic("roll - roll", values=values, steps={"roll": "roll"})) == {0: 1}


def test_an_input_hides_a_value_but_not_from_another_value():
    assert chances(mechanic("a + b", span("a", 1, 1, 1), values={"a": "10", "b": "a x 2"})) == {21: 1}


@pytest.mark.parametrize(
    "test",
    [
        "kit = light_armour",
        "kit = light-armour",
        "kit = “Light Armour”",
        "light_armour = kit",
        "Kit != heavy",
    ],
)
def test_a_word_compared_with_a_choice_is_that_choice(test):
    subject = mechanic(test, KIT, values={"light_armour": "1"}, steps={"heavy": "2"})
    assert (chances(subject), chances(subject, kit="HEAVY")) == ({True: 1}, {False: 1})


def test_choices_may_look_like_dice_numbers_or_functions():
    subject = mechanic("how = 2D6 or how = 3 or how = highest", Input("how", ("2D6", "3", "highest", "down")))
    assert [chances(subject, how=how) for how in ("2d6", 3, "down")] == [{True: 1}, {True: 1}, {False: 1}]


def test_yes_or_no_is_a_test_and_whole_numbers_are_numbers():
    inputs = (Input("fast", ("No", "Yes")), Input("base", ("20", "+25")))
    subject = mechanic("if fast and fast = yes then base + 1 else 0", *inputs)
    assert subject.inputs[1].options == (20, 25)
    assert chances(subject, fast="yes", base="25") == {26: 1}
    assert mechanic("fast", *inputs).kind == "test"


def test_labels_keep_their_order_and_the_first_true_one_wins():
    labels = {"Win": "roll > 4", "Never": "roll = 6", "Draw": "roll > 3", "Lose": "Otherwise"}
    subject = mechanic(labels, steps={"roll": "D6"})
    assert (subject.kind, subject.labels) == ("label", tuple(labels))
    expected = [("Win", Fraction(1, 3)), ("Draw", Fraction(1, 6)), ("Lose", Fraction(1, 2))]
    assert subject.distribution({}).items() == expected


def test_no_label_true_is_an_error_only_where_it_can_happen():
    subject = mechanic({"Hit": "D6 <= skill"}, span("skill", 5, 6))
    assert chances(subject, skill=6) == {"Hit": 1}
    error = refusal(subject, skill=5)
    assert (error.part, error.cause) == (("result",), "it can happen that no label is true, with skill = 5")


def test_a_round_can_test_for_a_word_that_a_later_line_sets():
    lines = {"soaked": 'state = "wet"', "state": 'if D2 = 1 then "wet" else state'}
    subject = mechanic("soaked", steps={"state": '"dry"'}, each_round=lines, **LOOP)
    assert chances(subject) == chances("D2 = 1")


def test_a_guarded_division_is_not_worked_out_early():
    subject = mechanic("a != 0 and 2 / a rounded up > 1", steps={"a": "D3 - 1", "b": "D6"})
    assert chances(subject) == chances("D3 = 1")


def test_a_pure_look_up_rolls_no_dice():
    bonus = mechanic("min(ranks - 1, 3)", span("ranks", 1, 9), values={"unread": "D6"})
    assert not bonus.rolls_dice
    assert not mechanic("bonus(2)", uses={"bonus": bonus}).rolls_dice
    assert mechanic("roll()", uses={"roll": mechanic("D6")}).rolls_dice


@pytest.mark.parametrize(
    ("result", "inputs", "parts", "part", "words"),
    [
        ("strenght", [span("strength", 1, 2)], {}, ("result",), 'did you mean "strength"?'),
        ("kit = hevy", [KIT], {}, ("result",), 'did you mean "heavy"?'),
        ('kit = "none"', [KIT], {}, ("result",), "not one of Light armour and heavy"),
        ("kit + 1", [KIT], {}, ("result",), "where a number is needed"),
        ("nD6", [span("n", 1, 2)], {}, ("result",), "(n)D6"),
        ("a", [span("a", 2, 1)], {}, ("inputs", "a"), "backwards"),
        ("a", [Input("a", ("b c", "B-c"))], {}, ("inputs", "a"), "the same"),
        ("lost_by", [span("Lost by", 1, 2)], {}, ("inputs", "Lost by"), "write lost_by"),
        ("a", [span("a", 1, 2, 3)], {}, ("defaults", "a"), "from 1 to 2, not 3"),
        ("1", [], {"steps": {"d6": "1"}}, ("steps", "d6"), "cannot be a name"),
        ("a + a", [], {"steps": {"a": "b", "b": "1"}}, ("steps", "a"), "before its step"),
        ("a + a", [], {"values": {"a": "4 + 1 +"}}, ("values", "a"), "missing"),
        ("a", [], {"values": {"a": "b", "b": "a"}}, ("values", "b"), "a → b → a"),
        ("a", [span("n", 1, 2)], {"values": {"a": "n"}}, ("values", "a"), "cannot use the input"),
        ("round", [], {}, ("result",), "counts the rounds"),
        ("a", [], {"each_round": {"a": "a + 1"}, **LOOP}, ("each round", "a"), "first value under steps"),
        ("1", [], {"values": {"a": "1"}, "each_round": {"a": "a"}, **LOOP}, ("each round", "a"), "a: a"),
        ("a", [span("a", 1, 2)], {"each_round": {"a": "no"}, **LOOP}, ("each round", "a"), "a test, where"),
        ("1", [], {"each_round": {"round": "1"}, **LOOP}, ("each round", "round"), "by itself"),
        ("1", [], {"each_round": {"a": "1"}}, ("each round",), 'needs "until" or "at most"'),
        ("1", [], {"each_round": {"a": "1"}, "until": "a", "at_most": 2}, ("until",), "a test is needed"),
        ("1", [], {"at_most": 2}, ("at most",), "needs an"),
        ({"A": "otherwise", "B": "yes"}, [], {}, ("result", "B"), "can never win"),
        ({"Unfinished": "yes"}, [], {}, ("result", "Unfinished"), "kept for rounds"),
        ({"A": "D6"}, [], {}, ("result", "A"), "a test is needed"),
    ],
)
def test_one_mistake_gives_one_error(result, inputs, parts, part, words):
    error = fault(result, *inputs, **parts)
    assert error.part == part
    assert words in str(error)


def test_every_fault_is_reported_at_once():
    errors = faults("a + b + nope", steps={"a": "D6 +", "b": "if a = big then huh else 1"})
    assert [(error.part, error.column) for error in errors] == [
        (("steps", "a"), 4),
        (("steps", "b"), 16),
        (("result",), 8),
    ]


@pytest.mark.parametrize(
    ("given", "name", "words"),
    [
        ({}, "skill", "no default"),
        ({"skill": 7}, "skill", "from 1 to 6, not 7"),
        ({"skill": True}, "skill", 'not "yes"'),
        ({"skill": 1, "kit": "hevy"}, "kit", "Light armour or heavy"),
        ({"skil": 1}, "skil", 'did you mean "skill"?'),
    ],
)
def test_bad_inputs_are_refused(given, name, words):
    error = refusal(mechanic("D6 <= skill", span("skill", 1, 6), KIT), **given)
    assert error.part == ("given", name)
    assert words in str(error)


def test_an_input_reads_what_people_type():
    assert [span("n", -3, 3).read(text) for text in ("−2", " +1 ", "03")] == [-2, 1, 3]
    assert KIT.read("LIGHT_ARMOUR") == "Light armour"
    with pytest.raises(DiceError, match="from -3 to 3"):
        span("n", -3, 3).read("9" * 5000)


def test_the_fingerprint_follows_all_that_the_odds_depend_on():
    def fingerprint(callee="D6", cell=1, read="1", unread="1"):
        uses = {"roll": mechanic(callee), "table": Lookup(("n",), {"row": (cell,)})}
        return mechanic("roll() + table(row) + a", uses=uses, values={"a": read, "b": unread}).fingerprint

    assert fingerprint() == fingerprint(unread="2")
    assert len({fingerprint(), fingerprint(callee="D8"), fingerprint(cell=2), fingerprint(read="2")}) == 4


def test_mechanics_and_errors_survive_pickling():
    subject = mechanic("roll() + 1", uses={"roll": mechanic("D6")})
    assert pickle.loads(pickle.dumps(subject)).distribution({}) == evaluate("D6 + 1")
    assert vars(pickle.loads(pickle.dumps(refusal("1 + D0")))) == vars(refusal("1 + D0"))
