import pytest

from rulebinder.dice import UNFINISHED, DiceError, Input, Lookup, ReplayStep
from tests.dice.writing import mechanic, span

USES = {
    "nerve_test": mechanic("roll <= nerve", span("nerve", 2, 12), steps={"roll": "2D6"}),
    "cover": Lookup(("n",), {"wall": (-2,)}),
}
CLIMB = mechanic("round", steps={"need": "D3 + 3"}, each_round={"out": "D6 >= need"}, until="out", at_most=2)


@pytest.mark.parametrize(
    ("result", "rolls", "working", "outcome"),
    [
        ("D10 + 4 + 0 >= 10", [7], "7 + 4 + 0 ≥ 10", True),
        ("D10 + cover(wall) - cover(wall)", [7], "7 − 2 − (−2)", 7),
        ("10 - 2D6", [3, 4], "10 − (3 + 4)", 3),
        ("(D6 + 1) x 2 / 3 rounded up", [4], "(4 + 1) × 2 ÷ 3 rounded up", 4),
        ("4D6kh3", [6, 1, 4, 4], "highest 3 of 6, 1, 4, 4", 14),
        ("lowest(2, D6) + 1", [5, 2], "(lowest of 5, 2) + 1", 3),
        ("D66", [3, 5], "35", 35),
        ("2dF", [-1, 1], "−1 + 1", 0),
        ("D6ro1", [1, 1], "1, rerolled: 1", 1),
        ("D6r1", [1, 1, 4], "1, rerolled: 1, rerolled: 4", 4),
        ("explode(D6, 1)", [6, 6], "6 + 6", 12),
        ("reroll(D6 > 3)", [2, 5], "2 > 3, rerolled: 5 > 3", True),
        ("count(2, D6 > 3 and D6 > 4)", [2, 4, 6], "2 > 3: no; 4 > 3 and 6 > 4: yes", 1),
        ("if kit = heavy then D6 else D3", [2], "kit (light) = heavy: no, so 2", 2),
        ("not D6 in 2..5", [1], "not (1 is from 2 to 5)", True),
        ("nerve_test(7)", [3, 5], "nerve test (roll 3 + 5: 8; 8 ≤ 7)", False),
        ({"Hit": "D6 > 3", "Miss": "otherwise"}, [1], "1 > 3: no, so Miss", "Miss"),
    ],
)
def test_the_working_reads_as_a_player_would_say_it(result, rolls, working, outcome):
    replay = mechanic(result, Input("kit", ("light", "heavy"), "light"), uses=USES).replay({}, rolls)
    (step,) = replay.steps
    assert (step.name, step.working, replay.outcome) == ("result", working, outcome)
    assert [face for _, face in step.dice] == rolls


@pytest.mark.parametrize("rolls", [[2, 4, 5], {"out": [4, 5], "need": [2]}])
def test_rounds_are_shown_one_by_one(rolls):
    assert CLIMB.replay({}, rolls).steps == (
        ReplayStep("need", None, (("D3", 2),), "2 + 3", 5),
        ReplayStep("out", 1, (("D6", 4),), "4 ≥ 5", False),
        ReplayStep("until", 1, (), "out (no)", False),
        ReplayStep("out", 2, (("D6", 5),), "5 ≥ 5", True),
        ReplayStep("until", 2, (), "out (yes)", True),
        ReplayStep("result", None, (), "2", 2),
    )


def test_rounds_can_run_out_in_a_mechanic_or_in_one_that_it_calls():
    assert CLIMB.replay({}, [2, 1, 1]).outcome == UNFINISHED
    caller = mechanic("climb() + D6", uses={"climb": CLIMB})
    assert caller.replay({}, {"result": [2, 1, 1]}).outcome == UNFINISHED


@pytest.mark.parametrize(
    ("rolls", "words"),
    [
        ([2], "out needs another D6"),
        ([2, 6, 3], "left over: 3"),
        ([5, 6], "D3, which cannot show 5"),
        ({"need": [2, 2], "out": [6]}, "left over for need: 2"),
        ({"ned": [2]}, 'did you mean "need"?'),
    ],
)
def test_wrong_rolls_are_refused(rolls, words):
    with pytest.raises(DiceError) as caught:
        CLIMB.replay({}, rolls)
    assert caught.value.part == ("rolls",)
    assert words in str(caught.value)
