"""Ways to question a compendium."""

from rulebinder.model import Ref


def ask(compendium, name, *, base_game=False, **given):
    """A mechanic's distribution, with the inputs that are not given at their defaults."""
    odds = compendium.entries[Ref.parse(name)]
    mechanic = odds.base_game if base_game else odds.mechanic
    return mechanic.distribution({each.name: each.start for each in odds.inputs} | given)


def cells(compendium, name):
    """A table as a mechanic sees it, by row id."""
    return {row.id: [cell.value for cell in row.cells] for row in compendium.entries[Ref.parse(name)].rows}
