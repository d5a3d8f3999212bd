"""What profiles and a matchup calculator add to a build, beside the same rules without them, in one run.

Usage: python -m benchmarks.profiles [--repeats 3]
"""

import argparse
import random
import statistics
import tempfile
from pathlib import Path

import yaml

from benchmarks.build import RULEBINDER, run
from benchmarks.compendia import write_compendium

RULES = 300
UNITS = ["Unit", "Move", "Skill", "Attacks", "Toughness", "Wounds", "Save", "Weapons", "Special", "Points"]
WEAPONS = ["Weapon", "Range", "Strength", "Pierce", "Damage"]
MATCHUP = """
id: matchup
title: One unit attacks another
outcome: models removed
inputs:
  attacker: rows of units
  weapon: rows of weapons linked from attacker
  attackers: 1..30
  defender: rows of units
  defenders: 1..30
  modifier: -3..3
defaults: {attacker: rule-0, attackers: 5, defenders: 10, modifier: 0}
show: [defender]
uses: {unit: units, arms: weapons}
steps:
  swings: sum(attackers, unit(attacker, attacks))
  hits: count(swings, D6 + modifier >= unit(attacker, skill))
  wounding: count(hits, D6 + arms(weapon, strength) - unit(defender, toughness) >= 4)
  unsaved: count(wounding, D6 - arms(weapon, pierce) < unit(defender, save))
result: min(casualties(unsaved, arms(weapon, damage), unit(defender, wounds)), defenders)
"""


def give_profiles(book: Path, count: int) -> None:
    """Two rules in three become units, with two weapons and a special rule; the rest are weapons."""
    chance, units = random.Random(count), count * 2 // 3
    pick, roll = chance.choice, chance.randint

    def profile(number: int) -> dict[str, list[object]]:
        if number >= units:
            return {"weapons": [f'{roll(1, 8) * 3}"', roll(3, 8), roll(0, 3), pick([1, 1, 2, "D3", "D6"])]}
        weapons = ", ".join(f"[[rule-{each}]]" for each in chance.sample(range(units, count), 2))
        stats = [f'{roll(4, 9)}"', f"{roll(2, 5)}+", pick([1, 1, 2, 3, "D3"]), roll(3, 7), roll(1, 5)]
        return {"units": [*stats, f"{roll(2, 6)}+", weapons, f"[[special-{roll(0, 9)}]]", roll(5, 200)]}

    for path in sorted(book.glob("chapter-*.yml")):
        chapter = yaml.safe_load(path.read_text("utf-8"))
        for rule in chapter["rules"]:
            rule["profile"] = profile(int(rule["id"].removeprefix("rule-")))
        if path.stem == "chapter-0":
            chapter["rules"][0]["odds"].append(yaml.safe_load(MATCHUP))
            chapter["rules"][0]["tables"] = [
                {"id": "units", "title": "Units", "columns": UNITS},
                {"id": "weapons", "title": "Weapons", "columns": WEAPONS},
            ]
            chapter["rules"] += (
                {"id": f"special-{number}", "title": f"Special {number}", "text": "It rerolls a 1."}
                for number in range(10)
            )
        path.write_text(yaml.safe_dump(chapter, sort_keys=False), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats
    with tempfile.TemporaryDirectory() as name:
        folders = Path(name) / "with", Path(name) / "without"
        for folder in folders:
            write_compendium(folder / "content", RULES)
        give_profiles(folders[0] / "content" / "book-0", RULES)
        rounds = [
            [run([*RULEBINDER, "build", "--no-print"], each).cpu for each in folders] for _ in range(repeats)
        ]
    profiled, bare = map(statistics.median, zip(*rounds, strict=True))
    print(f"build --no-print, {RULES} rules, in CPU time")
    print(f"  with profiles and a matchup: {profiled:.2f} s; without: {bare:.2f} s; {profiled / bare:.2f}×")


if __name__ == "__main__":
    main()
