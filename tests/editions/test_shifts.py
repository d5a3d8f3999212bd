"""How the odds moved."""

import pytest

from tests.editions.keeping import rule

WIDE = {"a": "1..10", "b": "1..10", "c": "1..10", "d": "1..3"}


@pytest.fixture
def shifts(keeper):
    def between(before, after, key="odds"):
        keeper.write(rule("r", **{key: [{"id": "it", "title": "It", **before}]})).record("1")
        history = keeper.write(rule("r", **{key: [{"id": "it", "title": "It", **after}]})).history()
        return next((each.shifts for each in history.since("1").differences), None)

    return between


def rows(found):
    return [(*row.options, row.outcome, row.before.fraction, row.after.fraction) for row in found.rows]


def test_only_the_cases_that_moved_are_listed(shifts):
    inputs = {"skill": "4..6", "kit": ["light"]}
    found = shifts(
        {"inputs": inputs, "result": "D6 <= skill"}, {"inputs": inputs, "result": "D6 <= min(skill, 4)"}
    )
    assert (found.varied, found.fixed) == (("Skill",), (("Kit", "Light"),))
    assert rows(found) == [("5", "", "5/6", "2/3"), ("6", "", "1", "2/3")]


def test_the_same_odds_written_another_way_have_not_moved(shifts):
    before = {"inputs": WIDE, "result": "D6 + d >= 5"}
    assert shifts(before, {"inputs": dict(reversed(WIDE.items())), "result": "D6 > 4 - d"}) is None


def test_a_number_gives_its_average_and_each_outcome(shifts):
    found = shifts({"result": "D3"}, {"result": "D3+1"})
    assert rows(found) == [("Average", "2", "3"), ("1", "1/3", "0"), ("4", "0", "1/3")]


def test_a_change_that_leaves_the_average_alone_is_still_shown(shifts):
    inputs = {"bonus": "0..1"}
    found = shifts({"inputs": inputs, "result": "2D3 + bonus"}, {"inputs": inputs, "result": "D7 + bonus"})
    assert rows(found) == [("0", "4", "1/3", "1/7"), ("1", "5", "1/3", "1/7")]


def test_labels(shifts):
    found = shifts(*({"result": {"Hit": f"D6 >= {score}", "Miss": "otherwise"}} for score in (4, 5)))
    assert rows(found) == [("Hit", "1/2", "1/3"), ("Miss", "1/2", "2/3")]


def test_a_look_up_gives_its_values(shifts):
    found = shifts(*({"inputs": {"move": "3..4"}, "result": f"move * {times}"} for times in (2, 3)))
    assert [(row.before.text, row.after.text) for row in found.rows] == [("6", "9"), ("8", "12")]


def test_a_new_input_is_compared_at_its_default(shifts):
    after = {"inputs": {"bonus": "0..2"}, "defaults": {"bonus": 1}, "result": "D6 + bonus >= 4"}
    assert rows(shifts({"result": "D6 >= 4"}, after)) == [("", "1/2", "2/3")]


def test_a_change_off_the_static_table_is_found(shifts):
    found = shifts(
        {"inputs": WIDE, "result": "D6 >= 4"}, {"inputs": WIDE, "result": "D6 >= 4 or (c = 9 and d = 3)"}
    )
    assert rows(found) == [("", "1/2", "1")]


def test_a_change_in_a_case_that_was_not_recorded_is_still_noticed(shifts):
    after = {"inputs": WIDE, "result": "D6 >= 4 or (b = 9 and c = 9 and d = 3)"}
    assert shifts({"inputs": WIDE, "result": "D6 >= 4"}, after).rows == ()


def test_a_test_that_becomes_a_number(shifts):
    assert ("Yes", "1/2", "0") in rows(shifts({"result": "D6 >= 4"}, {"result": "D2"}))


def test_a_mechanic_that_may_not_finish(shifts):
    def chopping(most):
        return {"each round": {"through": "D2 = 2"}, "until": "through", "at most": most, "result": "round"}

    found = shifts(chopping(1), chopping(2))
    assert rows(found) == [("Average", "1", "4/3"), ("2", "0", "1/4"), ("Unfinished", "1/2", "1/4")]


def test_a_roll_table_is_compared_by_what_its_rows_give(shifts):
    before = {"roll": "D6", "rows": {"1-3": "Weed", "4-5": "Rope", "6": "Gold"}}
    found = shifts(before, {"roll": "D6", "rows": {"1": "Weed", "2-5": "Rope", "6": "Coins"}}, "tables")
    assert rows(found) == [("Weed", "1/2", "1/6"), ("Rope", "1/3", "2/3")]
