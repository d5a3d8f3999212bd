"""A small game whose units each have their own weapons."""

import json

UNITS = ["Archer", "Pikeman", "Éclaireur", "Ogre", "King's guard", *(f"Levy {n}" for n in range(1, 196))]
ARMS = {"Archer": ["bow", "knife"], "Pikeman": ["pike", "knife"], "Ogre": ["club"]}
WEAPONS = {"knife": [5, 1], "bow": [4, 1], "pike": [4, 2], "club": [3, "D3"]}
INPUTS = {"attacker": "rows of units", "weapon": "rows of arms linked from attacker"}
USES = {"unit": "units", "arm": "arms"}


def rules(*odds, units=200):
    """As YAML. Each of `odds` is the keys that it adds to a unit and its weapon."""
    tables = [
        {"id": "units", "title": "Units", "columns": ["Unit", "Wounds", "Arms"]},
        {"id": "arms", "title": "Arms", "columns": ["Weapon", "Hits on", "Damage"]},
    ]
    written = [
        {"title": "Matchup", "uses": USES, **each, "inputs": INPUTS | each.get("inputs", {})} for each in odds
    ]
    return json.dumps(
        [
            {"id": "fighting", "title": "Fighting", "tables": tables, "odds": written},
            *(
                {"id": name, "title": name.title(), "profile": {"arms": cells}}
                for name, cells in WEAPONS.items()
            ),
            *(_unit(place, name) for place, name in enumerate(UNITS[:units])),
        ]
    )


def _unit(place, name):
    arms = ", ".join(f"[[{each}]]" for each in ARMS.get(name, ["knife"]))
    known_as = name.lower() if name in ARMS else f"unit-{place}"
    return {"id": known_as, "title": name, "profile": {"units": [place % 3 + 1, arms]}}
