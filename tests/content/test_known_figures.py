"""The figures that the books' rulings and comparisons turn on, worked out without the engine."""

from fractions import Fraction

import pytest

from tests.content.asking import ask

FAIRBANKS = {"dice": 2, "combat": 3, "strength": 3, "fortitude": 3}

# A mechanic, its inputs, an outcome, and that outcome's chance as a percentage.
CHANCES = {
    "mordheim-wilderness": [
        ("bog-rescue", {"strength": 3, "attempts": "own-phases"}, True, 85.4),
        ("bog-rescue", {"strength": 3, "attempts": "one-fewer"}, True, 70.8),
        ("bog-rescue", {"strength": 3, "attempts": "one-more"}, True, 92.7),
        ("bog-rescue", {"strength": 3, "attempts": "every-phase"}, True, 97.3),
        ("bog-odds", {"moves": 1}, True, 16.7),
        ("bog-odds", {"moves": 2}, True, 30.6),
        ("bog-odds", {"moves": 3}, True, 42.1),
        ("bog-teamwork", {"strength": 3, "helpers": 1, "method": "separately"}, True, 75),
        ("bog-teamwork", {"strength": 3, "helpers": 1, "method": "together"}, True, 66.7),
        ("bog-race", {"turns_left": 2, "first_delay": 0, "second_delay": 1}, True, 87.5),
        ("door-race", {"way": "rush", "turns": 2, "strength": 3}, True, 75),
        ("door-race", {"way": "chop", "turns": 2, "helpers": 0}, True, 33.3),
        ("rush-injury", {"strength": 3, "toughness": 3}, "Inside", 50),
        ("rush-injury", {"strength": 3, "toughness": 3}, "Wounded", 25),
        ("inhabitants-wounds", {"toughness": 3}, 0, 58.3),
        ("deep-water-odds", {"strength": 3, "turns": 2}, True, 25),
        ("drowning-odds", {"initiative": 4, "armour": "heavy"}, True, 100),
        ("drowning-odds", {"initiative": 4, "armour": "heavy", "heavy_armour": "tests"}, True, 33.3),
    ],
    "warmaster-terrain": [
        ("road-orders", {"command": 8, "route": "on a road"}, True, 30.4),
        ("road-orders", {"command": 8, "route": "on a road", "stacking": "builds-up"}, True, 37.7),
        ("road-orders", {"command": 8, "route": "in the open"}, True, 17.6),
        ("dense-orders", {"command": 8, "route": "stays inside"}, True, 6.8),
        ("dense-orders", {"command": 8, "route": "leaves on the first"}, True, 14.2),
        ("terrain-orders", {"command": 8, "terrain": "woods"}, 3, 6.8),
        ("order-chain", {"first": "open", "second": "road", "third": "road", "third_distance": 0}, 3, 30.4),
    ],
    "empire-of-the-dead": [
        ("shrug-off-odds", {"dice": 3, "bonus": 7, "lead": -2}, True, 46.1),
        ("shrug-off-odds", {"dice": 3, "bonus": 7, "lead": -2, "defending": "separate"}, True, 36.1),
        ("opposed-odds", {"lead": 0}, True, 55),
        ("charge-odds", {**FAIRBANKS, "approach": "standing"}, True, 37.8),
        ("charge-odds", {**FAIRBANKS, "approach": "charging"}, True, 52.1),
        ("charge-odds", {**FAIRBANKS, "approach": "charging", "counted": "twice"}, True, 63.4),
        ("melee-edges", {"edge": "second weapon"}, True, 37.8),
        ("hit-odds", {"bonus": -1}, True, 0),
        ("hit-odds", {"bonus": 9}, True, 100),
        ("hit-odds", {"bonus": 9, "naturals": "automatic"}, True, 90),
    ],
    "mighty-empires": [
        ("losing-a-fleet", {"ours": 1, "theirs": 2}, True, 77.3),
        ("losing-a-fleet", {"ours": 1, "theirs": 2, "compare": "highest"}, True, 63.9),
        ("losing-a-fleet", {"ours": 5, "theirs": 4}, True, 13.2),
        ("losing-a-fleet", {"ours": 5, "theirs": 4, "compare": "highest"}, True, 55),
        ("losing-a-fleet", {"ours": 3, "theirs": 3}, True, 40.7),
        ("losing-a-fleet", {"ours": 3, "theirs": 3, "wounds": "spread"}, True, 4.2),
        ("naval-round", {"ours": 5, "theirs": 4}, "Drawn", 6.1),
        ("naval-round", {"ours": 5, "theirs": 4, "compare": "highest"}, "Drawn", 40.2),
        ("recovery-odds", {"crowns": 3, "settlement": "village"}, True, 100),
        ("recovery-odds", {"crowns": 5, "settlement": "fortress-or-city"}, True, 100),
        ("recovery-odds", {"crowns": 5, "settlement": "village", "buying": "once"}, True, 66.7),
        ("recovery-odds", {"crowns": 5, "settlement": "fortress-or-city", "buying": "once"}, True, 33.3),
        ("baggage-odds", {"crowns": 1, "forces": 1}, True, 58.3),
        ("baggage-odds", {"crowns": 2, "forces": 1}, True, 90.7),
        ("breach-odds", {"assaults": 1}, True, 50),
    ],
    "warhammer-6th": [
        ("fear-odds", {}, True, 0),
        ("fear-odds", {"courage": "applies"}, True, 2.8),
        ("break-test", {"leadership": 7, "lost_by": 6, "base_game": True}, True, 0),
        ("fire-and-flee-escape", {"gap": 10, "charge": 16, "move": 6}, True, 0),
        ("fire-and-flee-escape", {"gap": 10, "charge": 16, "move": 6, "base_game": True}, True, 58.3),
        ("fire-and-flee-escape", {"gap": 10, "charge": 16, "move": 7}, True, 58.3),
        ("fire-and-flee-escape", {"gap": 10, "charge": 16, "move": 7, "base_game": True}, True, 90.7),
        ("shieldwall-odds", {"needed": 4}, True, 33.3),
        ("shieldwall-odds", {"needed": 5}, True, 16.7),
        ("casting-odds", {"dice": 4}, "Miscast", 13.2),
    ],
}

# A mechanic, its inputs, and its mean: for a look-up, its answer.
MEANS = {
    "mordheim-wilderness": [
        ("chop-door", {"helpers": 0}, "3"),
        ("chop-door", {"helpers": 1}, "2"),
        ("chop-door", {"helpers": 2}, "4/3"),
        ("chop-door", {"helpers": 2, "saving": "once"}, "2"),
        ("inhabitants-hits", {"turns": 3, "plan": "endure"}, "3"),
        ("inhabitants-hits", {"turns": 3, "plan": "endure", "attacks": "on-entry"}, "1"),
        ("inhabitants-hits", {"turns": 2, "plan": "quell", "leadership": 7}, "9/4"),
    ],
    "warmaster-terrain": [
        ("charge-hits", {"terrain": "open", "stands": 3, "attacks": 3}, "6"),
        ("marsh-charge", {"stands": 3, "attacks": 3}, "9/2"),
        ("marsh-charge", {"stands": 3, "attacks": 3, "base_game": True}, "3"),
        ("pace-by-ground", {"ground": "road", "pace": 20}, "30"),
        ("pace-by-ground", {"ground": "road", "pace": 30}, "45"),
    ],
    "mighty-empires": [
        ("naval-rounds", {"ours": 8, "theirs": 8}, "899/324"),
        ("recovery-cost", {"settlement": "village"}, "1"),
        ("recovery-cost", {"settlement": "fortress-or-city"}, "5/2"),
        ("wall-losses", {}, "350"),
        ("city-payback", {}, "15"),
        ("troops-instead", {"purchase": "village to city"}, "1500"),
    ],
    "warhammer-6th": [
        ("withdrawal-distance", {"keep": "both"}, "7"),
        ("withdrawal-distance", {"keep": "higher"}, "161/36"),
        ("supporting-attack-count", {"attacks": 3}, "1"),
        ("supporting-attack-count", {"attacks": 4}, "2"),
        ("unit-attacks", {"weapon": "spears that stood", "width": 5, "attacks": 1}, "15"),
        ("rank-bonus-total", {"models": 16, "width": 4, "troops": "man-sized"}, "0"),
        ("rank-bonus-total", {"models": 16, "width": 4, "troops": "man-sized", "base_game": True}, "3"),
        ("rank-bonus-total", {"models": 17, "width": 6, "troops": "man-sized"}, "2"),
        ("dice-to-draw-on", {"wizard": "level 4 wizard", "others": 4}, "6"),
        ("dice-to-draw-on", {"wizard": "level 4 wizard", "others": 4, "base_game": True}, "10"),
    ],
}


def cases(by_book):
    return [(f"{book}/{name}", *rest) for book, rows in by_book.items() for name, *rest in rows]


@pytest.mark.parametrize(("name", "given", "outcome", "percentage"), cases(CHANCES))
def test_a_chance(bundled, name, given, outcome, percentage):
    assert round(float(ask(bundled, name, **given).probability(outcome) * 100), 1) == percentage


@pytest.mark.parametrize(("name", "given", "mean"), cases(MEANS))
def test_a_mean(bundled, name, given, mean):
    assert ask(bundled, name, **given).mean == Fraction(mean)
