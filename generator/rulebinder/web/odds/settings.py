"""What a calculator's control needs to know about an input whose options are a table's rows."""

from rulebinder.model import Compendium, Odds, OddsInput, Option, Ref, Table, links, plain_line

LONGEST_STAT = 12


def places_offered(setting: OddsInput, odds: Odds) -> list[list[int]]:
    """For each option of the input that this one is linked from, the places of the options that it offers."""
    leader = next(each for each in odds.inputs if each.name == setting.linked_from)
    places = {option: place for place, option in enumerate(setting.options)}
    return [[places[each] for each in setting.offered[option]] for option in leader.options]


def option_profiles(setting: OddsInput, compendium: Compendium) -> dict[Option, tuple[Ref, str]]:
    """For each option that is a profile, its entry and its short cells: `Move 5" · Save 4+`."""
    table = compendium.entries[setting.table] if setting.table else None
    if not isinstance(table, Table):
        return {}
    profiles: dict[Option, tuple[Ref, str]] = {}
    for row in table.rows:
        if row.entry:
            cells = zip(table.columns[1:], (cell.inlines for cell in row.cells), strict=False)
            stats = ((name, plain_line(cell)) for name, cell in cells if not any(links(cell)))
            said = (
                f"{name}\N{NO-BREAK SPACE}{stat}" for name, stat in stats if 0 < len(stat) <= LONGEST_STAT
            )
            profiles[row.id] = row.entry, " · ".join(said)
    return profiles
