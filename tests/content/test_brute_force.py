"""The hardest mechanics against the rules as written, played out die by die."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from tests.content.asking import ask

D6, D10 = range(1, 7), range(1, 11)


def chances(outcomes):
    tally = Counter(outcomes)
    return {outcome: Fraction(count, tally.total()) for outcome, count in tally.items()}


@pytest.mark.parametrize("method", ["together", "separately"])
def test_bog_rescue(bundled, method):
    for strength, helpers in product(range(1, 11), range(4)):
        pulls = [strength + helpers] if method == "together" else [strength] * (helpers + 1)
        turn = chances(
            any(roll <= pull and roll != 6 for roll, pull in zip(rolls, pulls, strict=True))
            for rolls in product(D6, repeat=len(pulls))
        )
        lost = sum(turn[False] ** turns for turns in (2, 3, 4)) / 3
        found = ask(
            bundled, "mordheim-wilderness/bog-rescue", strength=strength, helpers=helpers, method=method
        )
        assert found.probability(False) == lost


@pytest.mark.parametrize(
    ("combat", "modifier", "strength", "fortitude"),
    [(3, 0, 3, 3), (8, 4, 1, 8), (1, -9, 4, 4), (5, -2, 7, 2)],
)
def test_melee_with_two_dice(bundled, combat, modifier, strength, fortitude):
    def wounds(to_hit, blow, defence):
        return to_hit + combat + modifier >= 10 and blow + strength >= defence + fortitude

    expected = chances(
        wounds(a, b, defence) + wounds(c, d, defence) for a, b, c, d, defence in product(D10, repeat=5)
    )
    given = {"combat": combat, "modifier": modifier, "strength": strength, "fortitude": fortitude}
    assert dict(ask(bundled, "empire-of-the-dead/melee-odds", dice=2, **given).items()) == expected


@pytest.mark.parametrize("wounds", ["piled", "spread"])
@pytest.mark.parametrize("compare", ["total", "highest"])
def test_naval_battle(bundled, compare, wounds):
    score = sum if compare == "total" else max

    @cache
    def leads(ours, theirs):
        return chances(score(dice[:ours]) - score(dice[ours:]) for dice in product(D6, repeat=ours + theirs))

    def wounded(fleets):
        """Each fleet is the wounds that it has left."""
        struck, *rest = sorted(fleets, reverse=wounds == "spread")
        return tuple(filter(None, (struck - 1, *rest)))

    @cache
    def survivors(ours, theirs, rounds):
        found = Counter()
        for lead, chance in leads(len(ours), len(theirs)).items():
            us, them = (wounded(ours) if lead <= 0 else ours), (wounded(theirs) if lead >= 0 else theirs)
            ends = Fraction(sum(roll + rounds >= 7 for roll in D6), 6) if us and them else 1
            found[len(us), len(them)] += chance * ends
            for left, later in survivors(us, them, rounds + 1).items() if ends < 1 else ():
                found[left] += chance * (1 - ends) * later
        return found

    for ours, theirs in [(1, 1), (1, 3), (2, 2), (3, 2)]:
        sunk, better = Counter(), Counter()
        for (us, them), chance in survivors((2,) * ours, (2,) * theirs, 1).items():
            lead = (theirs - them) - (ours - us)
            sunk[theirs - them] += chance
            better["Losses are even" if not lead else f"{'We' if lead > 0 else 'They'} come off better"] += (
                chance
            )
        given = {"ours": ours, "theirs": theirs, "compare": compare, "wounds": wounds}
        assert dict(ask(bundled, "mighty-empires/fleets-sunk", **given).items()) == sunk
        assert dict(ask(bundled, "mighty-empires/naval-battle-odds", **given).items()) == better
