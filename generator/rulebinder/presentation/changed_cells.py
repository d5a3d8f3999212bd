"""Which cells a layer has changed in a table of profiles, where no one rule's mark could say."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from rulebinder.messages import _
from rulebinder.model import Cell, Compendium, Entry, Row, Styled, Table, plain_line, readable
from rulebinder.model.layers import alike
from rulebinder.presentation.description import Description
from rulebinder.presentation.sections import TableSection


def with_changes_in_bold(description: Description, compendium: Compendium) -> Description:
    table = description.entry
    changed = {(row.id, place) for row, cells in _changes(table, compendium) for place in cells}
    if not changed or not isinstance(table, Table):
        return description

    def marked(row: Row, place: int, cell: Cell) -> Cell:
        bold = cell.inlines and (row.id, place) in changed
        return replace(cell, inlines=(Styled("strong", cell.inlines),)) if bold else cell

    rows = (
        replace(row, cells=tuple(marked(row, *each) for each in enumerate(row.cells))) for row in table.rows
    )
    table = replace(table, rows=tuple(rows))
    sections = (
        replace(each, table=table) if isinstance(each, TableSection) else each
        for each in description.sections
    )
    return replace(description, sections=tuple(sections))


def cells_as_written(table: Table, compendium: Compendium) -> str:
    """Such as `Skulker: Guard 5+, Points 7`, for each profile that differs. Empty if none does."""
    said = []
    for row, cells in _changes(table, compendium):
        was = [
            f"{table.columns[at + 1]} {readable(cell.inlines) or '–'}" for at, cell in cells.items() if cell
        ]
        said.append(_("{label}: {value}", label=plain_line(row.heading), value=", ".join(was) or "–"))
    return "; ".join(said)


def _changes(table: Entry, compendium: Compendium) -> Iterator[tuple[Row, dict[int, Cell | None]]]:
    """Each profile that differs, with those cells as written, by their place. A new one's are all None."""
    written = compendium.layers.as_written(table) if isinstance(table, Table) else None
    if isinstance(table, Table) and isinstance(written, Table):
        before = {row.id: row.cells for row in written.rows}
        for row in (row for row in table.rows if row.entry):
            if row.id not in before:
                yield row, dict.fromkeys(range(len(row.cells)))
                continue
            pairs = enumerate(zip_longest(row.cells, before[row.id], fillvalue=Cell()))
            if cells := {
                at: old for at, (new, old) in pairs if new.words != old.words and not alike(new, old)
            }:
                yield row, {**cells}
