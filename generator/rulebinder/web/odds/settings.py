"""What a calculator's control needs to know about an input whose options are a table's rows."""

from rulebinder.model import Compendium, Odds, OddsInput, Option, Ref, Row, Table, plain_line
from rulebinder.presentation import stats_of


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
    return {row.id: (row.entry, _short_stats(table, row)) for row in table.rows if row.entry}


def _short_stats(table: Table, row: Row) -> str:
    stats = (each for each in stats_of(table, row) if each.short)
    said = (f"{each.label}\N{NO-BREAK SPACE}{plain_line(each.inlines)}" for each in stats)
    return "\N{NO-BREAK SPACE}· ".join(said)
