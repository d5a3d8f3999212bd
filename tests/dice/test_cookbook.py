"""Holds each recipe in docs/cookbook.md to its rule, played in plain Python."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from tests.dice.brute_force import odds
from tests.dice.recipes import cookbook
from tests.dice.writing import chances


def shooting(d):
    removed = lost = 0
    for _ in range(2):
        if d(6) >= 3 and d(6) >= 4 and d(6) < 5:
            lost += d(3)
            removed, lost = (removed + 1, 0) if lost >= 2 else (removed, lost)
    return removed


def frenzy(d):
    rolls = [d(6), d(6)]
    return sum((roll == 6) + (d(6) >= 5) for roll in rolls if roll >= 4)


def dogfight(d):
    damage = sorted(each for each in ([1, 1, 1, 2, 0, 0, 0, 0][d(8) - 1] for _ in range(2)) if each)
    return sum(damage[(d(8) <= 3) + (d(8) <= 3) :])


def block(d):
    best = max(d(6), d(6))
    return "Defender down" if best == 6 else "Pushed" if best >= 3 else "Attacker down"


def evenly(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def duel(challenger, champion):
    if not challenger or not champion:
        return Fraction(not champion)
    hit, miss = duel(challenger, champion - 1), duel(challenger - 1, champion)
    after_hit = hit if champion == 1 else (hit + 2 * duel(challenger - 1, champion - 1)) / 3
    return (after_hit / 2 + miss / 3) * Fraction(6, 5)


DECK = [0, *range(1, 14), *range(1, 14), *range(1, 14), *range(1, 14), 14]
RECIPES = {
    "shooting-odds": ({"shots": 2, "toughness": 4}, lambda: odds(shooting)),
    "frenzy-odds": ({"attacks": 2}, lambda: odds(frenzy)),
    "dogfight-odds": ({"attack": 2, "defence": 2}, lambda: odds(dogfight)),
    "block-odds": ({"dice": 2, "dodge": "yes"}, lambda: odds(block)),
    "order-bag-odds": (
        {"our_units": 4, "their_units": 6},
        lambda: evenly(map(sum, combinations([1] * 4 + [0] * 6, 3))),
    ),
    "flip-odds": (
        {"cards": 3, "skill": 5},
        lambda: evenly(0 not in cards and max(cards) >= 9 for cards in combinations(DECK, 3)),
    ),
    "injury-odds": ({}, lambda: evenly(["Dead"] * 6 + ["Scarred"] * 15 + ["Recovers"] * 12)),
    "duelling-odds": ({"challenger": 4, "champion": 3}, lambda: {True: duel(4, 3), False: 1 - duel(4, 3)}),
}


def test_no_recipe_is_missed():
    assert cookbook().keys() == RECIPES.keys()


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_gives_the_odds_of_its_rule(name):
    given, expected = RECIPES[name]
    assert chances(cookbook()[name], **given) == expected()
