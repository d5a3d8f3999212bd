"""Whole distributions of the published mechanics, worked out without the engine."""

import pytest

from tests.content.asking import ask

REFERENCE = [
    ("mordheim-wilderness/rip-door", {"strength": 2}, {False: "1"}),
    ("mordheim-wilderness/rip-door", {"strength": 3}, {False: "5/6", True: "1/6"}),
    ("mordheim-wilderness/rip-door", {"strength": 8}, {False: "1/6", True: "5/6"}),
    ("mordheim-wilderness/rush-door", {"strength": 3}, {False: "1/2", True: "1/2"}),
    ("mordheim-wilderness/rush-door", {"strength": 6}, {False: "1/6", True: "5/6"}),
    ("mordheim-wilderness/chop-door", {"helpers": 2}, {1: "2/3", 2: "1/3"}),
    (
        "mordheim-wilderness/bog-rescue",
        {"strength": 3, "helpers": 0, "method": "together"},
        {False: "7/48", True: "41/48"},
    ),
    (
        "mordheim-wilderness/bog-rescue",
        {"strength": 3, "helpers": 1, "method": "together"},
        {False: "13/243", True: "230/243"},
    ),
    (
        "mordheim-wilderness/bog-rescue",
        {"strength": 3, "helpers": 1, "method": "separately"},
        {False: "7/256", True: "249/256"},
    ),
    (
        "warmaster-terrain/orders-passed",
        {"command": 8, "modifier": 0},
        {0: "5/18", 1: "65/216", 2: "637/2592", 3: "455/2592"},
    ),
    (
        "warmaster-terrain/orders-passed",
        {"command": 8, "modifier": -1},
        {0: "5/12", 1: "49/144", 2: "455/2592", 3: "175/2592"},
    ),
    (
        "empire-of-the-dead/missile-odds",
        {"marksmanship": 4, "modifier": 0, "strength": 6, "fortitude": 3},
        {False: "121/200", True: "79/200"},
    ),
    (
        "empire-of-the-dead/missile-odds",
        {"marksmanship": 3, "modifier": -3, "strength": 4, "fortitude": 5},
        {False: "191/200", True: "9/200"},
    ),
    (
        "empire-of-the-dead/melee-odds",
        {"dice": 2, "combat": 3, "modifier": 0, "strength": 3, "fortitude": 3},
        {0: "777/1250", 1: "198/625", 2: "77/1250"},
    ),
    (
        "empire-of-the-dead/melee-odds",
        {"dice": 3, "combat": 5, "modifier": 2, "strength": 4, "fortitude": 6},
        {0: "36041/78125", 1: "21852/78125", 2: "15048/78125", 3: "5184/78125"},
    ),
    (
        "mighty-empires/fleets-sunk",
        {"ours": 1, "theirs": 1, "compare": "total"},
        {0: "587/972", 1: "385/972"},
    ),
    (
        "mighty-empires/fleets-sunk",
        {"ours": 2, "theirs": 1, "compare": "total"},
        {0: "555790013/2448880128", 1: "1893090115/2448880128"},
    ),
    (
        "mighty-empires/fleets-sunk",
        {"ours": 2, "theirs": 1, "compare": "highest"},
        {0: "14127166183/39182082048", 1: "25054915865/39182082048"},
    ),
    ("warhammer-6th/break-test", {"leadership": 7, "lost_by": 0}, {False: "5/12", True: "7/12"}),
    ("warhammer-6th/break-test", {"leadership": 7, "lost_by": 3}, {False: "5/6", True: "1/6"}),
    ("warhammer-6th/break-test", {"leadership": 7, "lost_by": 6}, {False: "35/36", True: "1/36"}),
    (
        "warhammer-6th/fire-and-flee-distance",
        {"move": 6},
        {1: "1/6", 2: "1/6", 3: "1/6", 4: "1/6", 5: "1/6", 6: "1/6"},
    ),
    (
        "warhammer-6th/fire-and-flee-distance",
        {"move": 7},
        {
            2: "1/36",
            3: "1/18",
            4: "1/12",
            5: "1/9",
            6: "5/36",
            7: "1/6",
            8: "5/36",
            9: "1/9",
            10: "1/12",
            11: "1/18",
            12: "1/36",
        },
    ),
    (
        "warhammer-6th/withdrawal-distance",
        {"keep": "higher"},
        {1: "1/36", 2: "1/12", 3: "5/36", 4: "7/36", 5: "1/4", 6: "11/36"},
    ),
]


@pytest.mark.parametrize(("name", "given", "expected"), REFERENCE)
def test_a_published_mechanic_gives_its_reference_values(bundled, name, given, expected):
    assert {outcome: str(chance) for outcome, chance in ask(bundled, name, **given).items()} == expected
