"""A straightened grid → the keys of a table."""

import re
from collections.abc import Callable

from rulebinder.importer.document import Document
from rulebinder.importer.document.spans import Spans
from rulebinder.importer.layout.table_dice import roll_for
from rulebinder.importer.layout.table_shapes import TidyTable
from rulebinder.importer.writing.prose import cell_text, title_text
from rulebinder.spelling import fold
from rulebinder.starter.yaml_text import OneLine

_LONGEST_ROW_KEY = 100
_LONGEST_ROW_ON_A_LINE = 80


def table_keys(
    shape: TidyTable, context: str, document: Document, line: int, resolve: Callable[[Spans], Spans]
) -> dict[str, object]:
    """All but the id and the title. `context` is the title and the words before, which may name the dice."""
    names = shape.names
    keys: dict[str, object] = {}
    if dice := roll_for(shape.column(0), names[0], context, document, line):
        keys["roll"] = dice
        names = names if shape.header else [dice, "Result", *names[2:]]
    elif shape.holds_modifiers and re.match("(?i)$|.*modif", names[1]):
        keys["add up"] = "ticks"
        names = names if shape.header else ["Condition", "Modifier"]
    rows = [[cell_text(resolve(cell)) for cell in row] for row in shape.rows]
    return {**keys, "columns": OneLine(map(title_text, names)), "rows": _rows(rows, names[1:])}


def _rows(rows: list[list[str]], names: list[str]) -> object:
    """`heading: cells`, or a list of lists where a heading is blank, repeated or long."""
    headings = [row[0] for row in rows]
    fit_for_keys = all(0 < len(heading) <= _LONGEST_ROW_KEY and "\n" not in heading for heading in headings)
    if not fit_for_keys or len({heading.casefold() for heading in headings}) < len(headings):
        return [OneLine(row) if _is_short(row) else row for row in rows]
    if len(names) == 1:
        return {row[0]: row[1] for row in rows}
    if all(map(_is_short, rows)):
        return {heading: OneLine(cells) for heading, *cells in rows}
    return {heading: cells_keys(names, cells, one_line=False) for heading, *cells in rows}


def cells_keys(names: list[str], cells: list[str], *, one_line: bool = True) -> object:
    """In brackets if they are short; else by name, if every column has a plain name of its own."""
    if one_line and _is_short(cells):
        return OneLine(cells)
    plain_names = {fold(name) for name in names if re.fullmatch(r"\w[\w ()-]{0,40}", name)} - {"id", "like"}
    if len(plain_names) == len(names):
        return {name: cell for name, cell in zip(names, cells, strict=True) if cell}
    return cells


def _is_short(row: list[str]) -> bool:
    return len(", ".join(row)) <= _LONGEST_ROW_ON_A_LINE and "\n" not in "".join(row)
