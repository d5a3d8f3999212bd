"""Rules of games unlike the cookbook's, each beside a plain Python game that is played in every way."""

from collections import Counter
from fractions import Fraction
from functools import cache

import icepool
import pytest

from rulebinder.dice import Input, Lookup
from tests.dice.brute_force import odds, ways
from tests.dice.writing import chances, every_case, mechanic, of_icepool, span


def rolled(d, count, sides=6):
    return [d(sides) for _ in range(count)]


def drawn(d, count, deck):
    deck = list(deck)
    return [deck.pop(deck.index(d(len(deck), list(deck)))) for _ in range(count)]


def blades_in_the_dark(d, dice):
    faces = rolled(d, dice or 2)
    best = max(faces) if dice else min(faces)
    return (
        "Critical"
        if dice and faces.count(6) > 1
        else "Full"
        if best == 6
        else "Partial"
        if best > 3
        else "Bad"
    )


def savage_worlds(d, sides):
    def acing(die):
        first = d(die)
        return first + d(die) if first == die else first

    trait, wild = acing(sides), acing(6)
    return -1 if trait == wild == 1 else max(trait, wild) // 4


def ironsworn(d, stat):
    score, challenge = min(d(6) + stat, 10), rolled(d, 2, 10)
    beaten = sum(score > each for each in challenge)
    return "Twist" if not beaten and len(set(challenge)) == 1 else ("Miss", "Weak hit", "Strong hit")[beaten]


def gloomhaven(d, curses):
    deck = ["0", "0", "1", "-1", "double", "miss"] + ["miss"] * curses
    cards = drawn(d, 2, deck)
    return max(6 if card == "double" else 0 if card == "miss" else 3 + int(card) for card in cards)


def blackjack(d, cards):
    hand = drawn(d, cards, [1, 1, 5, 6, 9, 10, 10, 10])
    return sum(hand) + 10 * (1 in hand and sum(hand) <= 11)


def yahtzee(d):
    faces = rolled(d, 5, 4)
    return sorted(Counter(faces).values()) == [2, 3]


def shadowrun(d, dice):
    faces = rolled(d, dice)
    return -1 if 2 * faces.count(1) > dice else sum(face >= 5 for face in faces)


def descent(d, dice):
    faces = rolled(d, dice, 4)
    hearts, surges = (sum(each[face - 1] for face in faces) for each in ([0, 1, 2, 2], [1, 1, 0, 1]))
    return max(hearts + 2 * min(surges, 1) - d(3, [0, 1, 3]), 0)


def memoir_44(d, target):
    faces = [d(6, ["infantry", "infantry", "armour", "grenade", "star", "flag"]) for _ in range(3)]
    return sum(face in (target, "grenade") for face in faces)


def infinity(d, burst):
    dodge = d(6)
    return sum((dodge if dodge <= 3 else 0) < face <= 5 for face in rolled(d, burst))


def quacks(d, whites):
    bag, pot = ["white"] * whites + ["orange"] * 2, 0
    for _ in range(3):
        (chip,) = drawn(d, 1, bag)
        bag.remove(chip)
        pot += chip == "white"
        if pot == 2:
            break
    return pot == 2


def kill_team(d, weapon):
    slain = lost = 0
    for _ in range(sum(face >= 3 for face in rolled(d, 3, 3))):
        lost += 2 if weapon == "bolter" else d(3) + 1
        slain, lost = (slain + 1, 0) if lost >= 3 else (slain, lost)
    return slain


GAMES = {
    blades_in_the_dark: mechanic(
        {
            "Critical": "dice > 0 and how_many(faces, 6) >= 2",
            "Full": "best = 6",
            "Partial": "best in [4, 5]",
            "Bad": "otherwise",
        },
        span("dice", 0, 4),
        steps={
            "faces": "pool(if dice = 0 then 2 else dice, D6)",
            "best": "if dice = 0 then lowest(faces) else highest(faces)",
        },
    ),
    savage_worlds: mechanic(
        "if trait = 1 and wild = 1 then -1 else max(trait, wild) / 4 rounded down",
        Input("sides", (4, 6, 8, 12)),
        steps={"trait": "explode(D(sides), 1)", "wild": "explode(D6, 1)"},
    ),
    ironsworn: mechanic(
        {
            "Strong hit": "score > highest(challenge)",
            "Weak hit": "score > lowest(challenge)",
            "Twist": "most_alike(challenge) = 2",
            "Miss": "else",
        },
        span("stat", 1, 5),
        steps={"score": "min(D6 + stat, 10)", "challenge": "pool(2, D10)"},
    ),
    gloomhaven: mechanic(
        "if how_many(cards, double) > 0 then 6 else if how_many(cards, 1) > 0 then 4 "
        "else if how_many(cards, 0) > 0 then 3 else if how_many(cards, -1) > 0 then 2 else 0",
        span("curses", 0, 2),
        steps={"cards": "draw(2, {2 of 0, +1, -1, double, curses + 1 of miss})"},
    ),
    blackjack: mechanic(
        "total(hand) + (if how_many(hand, 1) > 0 and total(hand) <= 11 then 10 else 0)",
        span("cards", 2, 4),
        steps={"hand": "draw(cards, {2 of 1, 5..6, 9, 3 of 10})"},
    ),
    yahtzee: mechanic(
        "most_alike(dice) = 3 and how_many(dice, highest(dice), lowest(dice)) = 5",
        steps={"dice": "pool(5, D4)"},
    ),
    shadowrun: mechanic(
        "if how_many(roll, 1) x 2 > dice then -1 else how_many(roll, 5, 6)",
        span("dice", 1, 4),
        steps={"roll": "pool(dice, D6)"},
    ),
    descent: mechanic(
        "max(how_many(faces, heart) + 2 x how_many(faces, hearts, hearts_surge) + bonus - D{0, 1, 3}, 0)",
        span("dice", 1, 3),
        steps={"faces": "pool(dice, D4)", "bonus": "if how_many(faces, 1, 2, 4) > 0 then 2 else 0"},
        values={"heart": "2", "hearts": "3", "hearts_surge": "4"},
    ),
    memoir_44: mechanic(
        "how_many(pool(3, D{2 of infantry, armour, grenade, star, flag}), target, grenade)",
        Input("target", ("infantry", "armour", "artillery")),
    ),
    infinity: mechanic(
        "how_many(pool(burst, D6), to_beat + 1..5)",
        span("burst", 1, 3),
        steps={"dodge": "D6", "to_beat": "if dodge <= 3 then dodge else 0"},
    ),
    quacks: mechanic(
        "pot = 2",
        span("whites", 1, 4),
        steps={"oranges": "2", "pot": "0"},
        each_round={
            "white": "how_many(draw(1, {whites of white, oranges of orange}), white)",
            "whites": "whites - white",
            "oranges": "oranges - (1 - white)",
            "pot": "pot + white",
        },
        until="pot = 2 or round = 3",
    ),
    kill_team: mechanic(
        "casualties(count(3, D3 >= 3), weapons(weapon, damage), 3)",
        Input("weapon", ("bolter", "melta")),
        uses={"weapons": Lookup(("Damage",), {"bolter": ("2",), "melta": ("D3+1",)})},
    ),
}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.__name__)
def test_the_odds_and_worked_examples_match_the_game(game):
    subject, cases = GAMES[game], every_case(GAMES[game])
    for case, found in zip(cases, subject.grid(cases), strict=True):
        assert dict(found.items()) == odds(lambda d, case=case: game(d, **case))
    played = list(ways(lambda d: game(d, **cases[-1])))
    for faces, _, outcome in played[:: 1 + len(played) // 40]:
        assert subject.replay(cases[-1], faces).outcome == outcome


def test_craps():
    craps = mechanic(
        "first in [7, 11] or (first not in [2, 3, 12] and roll = first)",
        steps={"first": "2D6"},
        each_round={"roll": "2D6"},
        until="first in [2, 3, 7, 11, 12] or roll in [first, 7]",
    )
    assert chances(craps)[True] == Fraction(244, 495)
    assert craps.replay({}, [2, 2, 3, 3, 1, 3]).outcome is True


def test_risk_to_the_last_army():
    risk = mechanic(
        "defenders = 0",
        span("attackers", 1, 12),
        span("defenders", 1, 12),
        each_round={
            "red": "pool(min(attackers, 3), D6)",
            "white": "pool(min(defenders, 2), D6)",
            "pairs": "min(attackers, defenders, 2)",
            "second": "if attackers > 2 then total(red) - highest(red) - lowest(red) else lowest(red)",
            "won": "count(1, highest(red) > highest(white)) + count(pairs - 1, second > lowest(white))",
            "attackers": "attackers - (pairs - won)",
            "defenders": "defenders - won",
        },
        until="attackers = 0 or defenders = 0",
    )

    @cache
    def clash(red, white):
        def best_first(d, count):
            return sorted(rolled(d, count), reverse=True)

        return odds(lambda d: sum(map(int.__gt__, best_first(d, red), best_first(d, white))))

    @cache
    def conquers(attackers, defenders):
        if not attackers or not defenders:
            return int(not defenders)
        pairs, wins = min(attackers, defenders, 2), clash(min(attackers, 3), min(defenders, 2))
        return sum(
            chance * conquers(attackers - pairs + won, defenders - won) for won, chance in wins.items()
        )

    cases = every_case(risk)
    assert [each.probability(True) for each in risk.grid(cases)] == [conquers(**case) for case in cases]


def test_axis_and_allies_to_the_last_unit():
    battle = mechanic(
        "tanks - infantry",
        span("tanks", 1, 5),
        span("infantry", 1, 5),
        each_round={
            "hits": "count(tanks, D6 <= 3)",
            "tanks": "max(tanks - count(infantry, D6 <= 2), 0)",
            "infantry": "max(infantry - hits, 0)",
        },
        until="tanks = 0 or infantry = 0",
    )

    def fire(tanks, infantry):
        if not tanks or not infantry:
            return tanks, infantry
        hits = tanks @ (icepool.d6 <= 3), infantry @ (icepool.d6 <= 2)
        return icepool.map(lambda ours, theirs: (max(tanks - theirs, 0), max(infantry - ours, 0)), *hits)

    left = icepool.Die([(5, 4)]).map(fire, star=True, repeat="inf").map(int.__sub__, star=True)
    assert chances(battle, tanks=5, infantry=4) == of_icepool(left)
