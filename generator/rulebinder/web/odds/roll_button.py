"""What a roll table's buttons need: how to pick a score, and what each result goes on to roll."""

from itertools import accumulate

from rulebinder.model import Compendium, Roll, Row, Rule, Table, links


def roll_steps(roll: Roll) -> list[tuple[int, float]]:
    """Each score, with the point from 0 to 1 at which its share ends. The last ends at exactly 1."""
    scores, chances = zip(*roll.distribution.items(), strict=True)
    return [(score, round(float(end), 12)) for score, end in zip(scores, accumulate(chances), strict=True)]


def further_tables(row: Row, compendium: Compendium) -> list[Table]:
    """The roll tables that a result links to. A rule stands for its roll table, if it has only one."""
    found = {}
    for entry in (compendium.entries[ref] for cell in row.cells for ref in links(cell.inlines)):
        within = entry.tables if isinstance(entry, Rule) else [entry]
        rolled = [each for each in within if isinstance(each, Table) and each.roll]
        if len(rolled) == 1:
            found[rolled[0].ref] = rolled[0]
    return list(found.values())
