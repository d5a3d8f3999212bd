import pytest

from rulebinder.dice import UNFINISHED, Input, Lookup
from tests.dice.writing import chances, fault, mechanic, refusal, span

STANCE = Input("charging", ("standing", "charging"), "standing")
GROUND = Input("ground", ("open", "dense-wood", "lava"))
USES = {
    "test": mechanic("D6 <= value", span("value", 1, 6)),
    "attack": mechanic("base + (if charging = charging then 10 else 0)", span("base", 0, 9, 1), STANCE),
    "bonus": mechanic("if aimed then 1 else 0", Input("aimed", ("yes", "no"))),
    "shot": mechanic({"Clean hit": "D2 = 1", "Miss": "otherwise"}),
    "slow": mechanic("1", each_round={"roll": "D2"}, until="roll = 1", at_most=1),
    "terrain": Lookup(
        ("Command", "Blocks sight", "Defends", "Cost"),
        {"Open": (None, None, None, 2), "Dense wood": (-1, True, "infantry", "varies")},
    ),
    "by_roll": Lookup(("n",), {"-1": (5,), "+1": (7,), "0": (6,)}),
}


@pytest.mark.parametrize(
    ("result", "same_as"),
    [
        ("test(2) and test(2)", "D6 <= 2 and D6 <= 2"),
        ("test(D3)", "D6 <= D3"),
        ("attack()", "1"),
        ("attack(2, charging)", "12"),
        ("attack(charging = if D2 = 1 then charging else standing, base = 0)", "10 x D2 - 10"),
        ("bonus(D6 > 4) + bonus(yes)", "if D6 > 4 then 2 else 1"),
        ("shot() = clean_hit", "D2 = 1"),
        ('"miss" != shot()', "D2 = 1"),
        ("if D6 > 6 then test(7) else no", "no"),
        ("terrain(dense_wood) + terrain(open)", "-1"),
        ('terrain("Dense wood", blocks_sight) and not terrain(open, "blocks sight")', "yes"),
        ("terrain(dense-wood, defends) = infantry and terrain(open, defends) = none", "yes"),
        ("terrain(open, cost) + 1", "3"),
        ("terrain(dense_wood, cost) = varies", "yes"),
        ("by_roll(dF)", "dF + 6"),
    ],
)
def test_calls_and_look_ups(result, same_as):
    assert chances(mechanic(result, uses=USES)) == chances(same_as)


def test_a_choice_is_passed_on_even_if_it_is_named_like_one_of_its_options():
    subject = mechanic("attack(0, charging)", STANCE, uses=USES)
    assert (chances(subject), chances(subject, charging="charging")) == ({0: 1}, {10: 1})


def test_a_call_has_its_callees_kind():
    assert mechanic("shot()", uses=USES).labels == ("Clean hit", "Miss")
    yes_or_no = mechanic({"Yes": "D2 = 1", "No": "otherwise"})
    assert mechanic("ask()", uses={"ask": yes_or_no}).kind == "label"


def test_a_name_under_uses_hides_a_built_in_function():
    assert chances(mechanic("max(3)", uses={"max": USES["attack"]})) == {3: 1}


@pytest.mark.parametrize("result", ["slow() + 1", "slow() > 0", "highest(1, slow())", "(slow())D6dl1"])
def test_unfinished_spreads_to_the_caller(result):
    assert chances(mechanic(result, uses=USES))[UNFINISHED] == 0.5


def test_unfinished_spreads_from_a_step_that_nothing_reads():
    assert chances(mechanic("1", steps={"unread": "slow()"}, uses=USES)) == {1: 0.5, UNFINISHED: 0.5}


def test_an_argument_out_of_range_is_an_error_and_is_never_clamped():
    subject = mechanic("no or test(strength - 2)", span("strength", 2, 3), uses=USES)
    assert chances(subject, strength=3) == chances("D6 = 1")
    error = refusal(subject, strength=2)
    assert error.cause == "in test, value must be from 1 to 6, not 0, with strength = 2"
    assert (error.part, error.column) == (("result",), 6)


def test_a_missing_row_is_an_error_only_where_it_is_read():
    guarded = mechanic("if ground = lava then -9 else terrain(ground)", GROUND, uses=USES)
    assert [chances(guarded, ground=each) for each in GROUND.options] == [{0: 1}, {-1: 1}, {-9: 1}]
    assert 'no row "lava"' in refusal(mechanic("terrain(ground)", GROUND, uses=USES), ground="lava").cause


def test_a_column_may_be_a_choice():
    table = Lookup(("Foot", "Horse"), {"Wood": (True, False)})
    subject = mechanic("enters(wood, troop)", Input("troop", ("foot", "horse")), uses={"enters": table})
    assert (chances(subject, troop="foot"), chances(subject, troop="horse")) == ({True: 1}, {False: 1})


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ("test()", "needs its value"),
        ("test(1, 2)", "too many"),
        ("test(valu = 1)", 'did you mean "value"?'),
        ("test(1, value = 1)", "given twice"),
        ("attack(base = 1, standing)", "need names too"),
        ("test(D6 > 1)", "a test, where a number"),
        ("attack(1, stnding)", 'did you mean "standing"?'),
        ("test", "needs brackets"),
        ("shot() = mis", 'did you mean "Miss"?'),
        ("terrain(opn) + 1", 'did you mean "Open"?'),
        ("terrain(open, comand)", 'did you mean "Command"?'),
        ("terrain(D6)", "Open or Dense wood"),
        ("terrain()", "takes a row"),
    ],
)
def test_a_bad_use_gives_one_error(result, words):
    assert words in str(fault(result, uses=USES))
