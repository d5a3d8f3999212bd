"""A grid's cases are worked out together, by methods that one case alone never uses."""

from random import Random

import pytest

from rulebinder.dice import DiceError, TooMuch, limits
from rulebinder.dice.exact import mixtures
from rulebinder.dice.running import backwards, cases, programs
from tests.dice.random_mechanics import random_mechanic
from tests.dice.writing import every_case, mechanic, span

DICE, BONUS, WOUNDS = span("n", 0, 7), span("bonus", -3, 4), span("wounds", 1, 9)
HITS = {"hits": "count(n, D6 + bonus >= 4)"}
SLOW = {"slow": mechanic("r", each_round={"r": "D3"}, until="r > 1", at_most=1)}


def after(result, steps):
    return mechanic(result, DICE, BONUS, steps=steps, uses=SLOW)


def fight(line, until, result="wounds", at_most=5):
    return mechanic(
        result, WOUNDS, BONUS, each_round={"wounds": line}, until=until, at_most=at_most, uses=SLOW
    )


METHODS = {
    (mixtures, "after_counts"): [
        after("hits + count(hits, D6 = 6)", HITS),
        after({"Routed": "D3 < hits", "Shaken": "hits > 0", "Steady": "otherwise"}, HITS),
        after("hits - D(hits + 1)", {"hits": "count(n, slow() + bonus > 2)"}),
        after("D4 x (6 / (hits + 1) rounded up) > hits", {"hits": "count(3 x n, D100 > 50 + bonus)"}),
    ],
    (mixtures, "after_rolls"): [
        after("if D6 > best then best else slow()", {"best": "highest(n, D6) + bonus"}),
        after("D2 x (12 / hits rounded up) + hits", {"hits": "count(n + 1, D6 > 0) + bonus x 0"}),
    ],
    (mixtures, "sums_after"): [
        after("count(hits, D10 + 3 >= defence)", HITS | {"defence": "D10 + 2"}),
        after("sum(n, max(D3 - armour, 0))", {"armour": "D4 + bonus + 3 - 4 x (bonus / 9 rounded up)"}),
        after("count(n, slow() > wind)", {"wind": "slow() + bonus"}),
    ],
    (backwards, "play"): [
        fight("wounds - D3", "wounds <= 0 or D6 + round + bonus > 9"),
        fight("wounds + (if D6 + bonus > round then 1 else -1)", "wounds in [0, 10]", "wounds > 0"),
        fight("max(wounds - slow(), 0)", "wounds = 0 and slow() = 2"),
        fight("wounds", "no", at_most=2),
    ],
}


@pytest.mark.parametrize(
    ("method", "subject"), [(method, each) for method, subjects in METHODS.items() for each in subjects]
)
def test_each_shared_method_gives_what_the_cases_do_alone(monkeypatch, method, subject):
    alone = [subject.distribution(case) for case in every_case(subject)]
    function, given = getattr(*method), []
    monkeypatch.setattr(*method, lambda *arguments: given.append(function(*arguments)) or given[-1])
    assert [each.items() for each in subject.grid(every_case(subject))] == [each.items() for each in alone]
    assert any(given)


def test_made_up_grids_give_what_their_cases_do_alone_in_batches_of_any_size(monkeypatch):
    for seed in range(200):
        subject, _ = random_mechanic(Random(seed), most=9)
        alone = [subject.distribution(case) for case in every_case(subject)]
        with monkeypatch.context() as patch:
            for module in (cases, programs) if seed % 2 else ():
                patch.setattr(module, "BATCH", 4)
            assert subject.grid(every_case(subject)) == alone


def test_a_grid_names_the_first_case_that_fails():
    subject = mechanic("D6 / ((n - 2) x (n - 5) + bonus - 1) rounded up", DICE, span("bonus", 0, 1))
    with pytest.raises(DiceError, match="divides by zero, with n = 2, bonus = 1"):
        subject.grid(every_case(subject))


def test_a_grid_may_be_held_to_a_share_of_the_budget():
    subject = mechanic("(n)D6", span("n", 1, 60))
    assert len(subject.grid(every_case(subject))) == 60
    with pytest.raises(TooMuch, match="too much work to calculate exactly, for all 60 combinations"):
        subject.grid(every_case(subject), share=10_000 / limits.WORK)
