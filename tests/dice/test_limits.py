import contextlib
import inspect
import pickle
import sys

import pytest

from rulebinder.dice import DiceError, MechanicErrors, evaluate, limits
from rulebinder.dice.budget import Budget
from tests.dice.writing import chances, every_case, fault, faults, mechanic, refusal, span


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("999999999999D6", "the most is 10,000"),
        ("count(999999999999, D6 = 1)", "the most is 10,000"),
        ("explode(D6, 999999999)", "the most is 10,000"),
        ("D999999999999", "sides"),
        ("9" * 5000, "larger than"),
        ("D" + "9" * 5000, "larger than"),
        ("99999999 x 99999999 x D6", "grows beyond"),
        ("sum(10000, 999999999999999)", "grows beyond"),
        ("(" * 10_000 + "1" + ")" * 10_000, "brackets"),
        ("-" * 10_000 + "1", "signs"),
        ("1" + "*1" * 10_000, "inside one another"),
        ("1" + "+1" * 100_000, "longer than"),
        ("count(1000, count(100, D6 > 3) > 50)", "4,000 digits"),
        ("sum(100, sum(100, D6))", "4,000 digits"),
        ("D3000 x D3000", "outcomes"),
        ("1000D6dl1", "too much work"),
        ("sum(3, 1000D6)", "too much work"),
    ],
    ids=lambda text: text[:30],
)
def test_too_much_is_refused_in_words(expression, words):
    assert words in refusal(expression).cause


def test_long_flat_chains_are_fine():
    assert chances("+".join(["1"] * 10_000)) == {10_000: 1}
    assert chances(" and ".join(["D2 > 0"] * 2_000)) == {True: 1}
    assert chances("if no then 1 else " * 2_000 + "D1") == {1: 1}


def test_the_longest_fraction_can_be_printed():
    assert len(str(evaluate("highest(3990, D10)").mean.denominator)) > 3900
    assert "digits" in refusal("highest(4001, D10)").cause


def test_a_huge_range_costs_nothing_until_it_is_a_grid():
    subject = mechanic("D6 + n", span("n", 0, 10**15))
    assert subject.distribution({"n": 10**12}).mean == 10**12 + 3.5
    with pytest.raises(DiceError, match="combinations of inputs"):
        subject.grid([{"n": 1}] * (limits.CASES + 1))
    assert "beyond" in fault("n", span("n", 0, 10**5000)).cause


def test_rounds_are_bounded():
    assert fault("1", each_round={"a": "1"}, until="yes", at_most=10**12).part == ("at most",)
    doubling = mechanic("n", steps={"n": "1"}, each_round={"n": "n + n"}, until="no", at_most=1000)
    assert refusal(doubling).part == ("each round", "n")


@pytest.mark.parametrize(("limit", "words"), [("WORK", "too much work"), ("MEMORY", "too much memory")])
def test_a_grid_and_its_calls_share_one_budget(monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 500_000)
    subject = mechanic("roll(n)", span("n", 1, 500), uses={"roll": mechanic("30D6 + n", span("n", 1, 500))})
    assert subject.distribution({"n": 500}).mean == 605
    with pytest.raises(DiceError, match=words):
        subject.grid(every_case(subject))


@pytest.fixture
def work_done(monkeypatch):
    """The units that the evaluator's own budget has paid out so far."""
    budget = Budget()
    monkeypatch.setattr("rulebinder.dice.mechanic.Budget", lambda share: budget)
    return lambda: limits.WORK - budget.work


@pytest.mark.parametrize(
    "subject",
    [
        mechanic(" x ".join("abcefghijk"), steps=dict.fromkeys("abcefghijk", "D20")),
        mechanic("a x b + c x e > a x e + b x c", steps=dict.fromkeys("abce", "D100")),
        mechanic("a", each_round=dict.fromkeys("abce", "D100"), until="a x b > c x e", at_most=2),
        mechanic("a x b > D6", steps=dict.fromkeys("ab", "D3000")),
        "(100D6)D100",
        "sum(D100, 10D100)",
        "sum(D20, sum(D20, sum(D20, D20)))",
        "+".join(["D100"] * 900),
    ],
    ids=lambda subject: str(subject)[:30],
)
def test_what_is_sure_to_be_too_much_is_refused_before_the_work(work_done, subject):
    assert "too much" in refusal(subject).cause
    assert work_done() < limits.WORK / 100


def test_a_grid_whose_largest_case_is_too_much_is_refused_at_once(work_done):
    subject = mechanic("(n)D6", span("n", 1, 9000))
    with pytest.raises(DiceError, match="n = 9000"):
        subject.grid(every_case(subject))
    assert work_done() < limits.WORK / 100


@pytest.mark.parametrize(("expression", "mean"), [("(D200)D6", 351.75), ("+".join(["D20"] * 60), 630)])
def test_foresight_lets_through_what_can_be_done(expression, mean):
    assert evaluate(expression).mean == mean


def test_rounds_with_no_limit_must_be_sure_to_end():
    endless = mechanic("round", each_round={"a": "D6"}, until="a = 6")
    assert refusal(endless).part == ("each round",)
    assert "at most" in refusal(endless).hint


def test_a_replay_without_dice_is_bounded_too(monkeypatch):
    monkeypatch.setattr(limits, "WORK", 1_000_000)
    with pytest.raises(DiceError, match="too much work"):
        mechanic("count(10000, count(10000, yes) > 0)").replay({}, [])


def test_values_cannot_double_or_nest_without_end():
    doubling = {f"v{n}": f"v{n + 1} + v{n + 1}" for n in range(25)} | {"v25": "D6"}
    assert "too large" in faults("v0", values=doubling)[0].cause
    chain = {f"v{n}": f"v{n + 1}" for n in range(5000)} | {"v5000": "D6"}
    assert "inside one another" in fault("v0", values=chain).cause


@contextlib.contextmanager
def stack_of(frames):
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + frames)
    try:
        yield
    finally:
        sys.setrecursionlimit(usual)


WRAPPERS = [
    ("D1", "abs({})"),
    ("D1", "sum(D1, {})"),
    ("D1", "({})D1"),
    ("D1", "explode(D1, {} - 1)"),
    ("D1", "if D1 = 1 then {} else 0"),
    ("D1 = 1", "({} and yes)"),
    ("D1 = 1", "reroll({})"),
    ("D1", "(1 + {})"),
    ("D1", "D({})"),
    ("D1", "D{{{} of 1}}"),
    ("D1", "most_alike(pool(1, {}))"),
    ("D1", "total(draw({}, {{1}}))"),
    ("D1", "casualties(1, {}, 1)"),
    ("D1", "(if {} in [1] then 1 else 2)"),
]


@pytest.mark.parametrize(("core", "wrapper"), WRAPPERS)
@pytest.mark.parametrize("layers", [0, 1, 10])
@pytest.mark.parametrize("through", ["calls", "values"])
def test_the_deepest_mechanic_allowed_leaves_room_on_the_stack(core, wrapper, layers, through):
    def wrapped(text):
        for _ in range(layers):
            text = wrapper.format(text)
        return text

    deepest, values = mechanic(core), {"v0": core}
    with stack_of(800):
        with pytest.raises(MechanicErrors, match=r"inside one another|too large|in a chain"):
            for n in range(200):
                values[f"v{n + 1}"] = wrapped(f"v{n}")
                if through == "calls":
                    deepest = mechanic(wrapped("inner()"), uses={"inner": deepest})
                else:
                    deepest = mechanic(f"v{n}", values=dict(values))
        outcome = deepest.distribution({}).items()[0][0]
        assert pickle.loads(pickle.dumps(deepest)).fingerprint == deepest.fingerprint
        with pytest.raises(DiceError, match="left over"):
            deepest.replay({}, [1] * 500)
    assert outcome >= 1


@pytest.mark.parametrize("in_rounds", [False, True])
def test_the_longest_chain_of_steps_and_calls_leaves_room_on_the_stack(in_rounds):
    """Every step is remembered to the end, and only some cases reach each call."""
    deepest = mechanic("D1 + n", span("n", 0, 1))
    with stack_of(850):
        with pytest.raises(MechanicErrors, match=r"too large|in a chain"):
            for _ in range(30):
                lines = dict.fromkeys("abce", "D1 + n") | {"f": "if n = 0 then D1 else inner(D2 - 1)"}
                parts = {"each_round": lines, "until": "D2 = 1"} if in_rounds else {"steps": lines}
                result = "min(a + b + c + e + f + a, D1)"
                deepest = mechanic(result, span("n", 0, 1), uses={"inner": deepest}, **parts)
        assert deepest.grid(every_case(deepest)) == [evaluate("1")] * 2
