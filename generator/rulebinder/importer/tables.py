"""A grid → the keys of a table."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from rulebinder.dice import fold
from rulebinder.importer.document import Document, Grid
from rulebinder.importer.prose import line_text, title_text
from rulebinder.importer.rolls import dice_in, fit, is_roll_heading, scores_of
from rulebinder.importer.spans import Spans, join, words
from rulebinder.importer.yaml_text import OneLine
from rulebinder.reader.rows import MAX_CELLS

_LONGEST_COLUMN_NAME = 200
_LONGEST_ROW_KEY = 100
_LONGEST_ROW_ON_A_LINE = 80
_MODIFIER = re.compile(r"[-+−–]\d{1,3}|0")
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(rf"\d\d?[-. ]+(?:{_MONTHS})|(?:{_MONTHS})[-. ]+\d\d?|\d+[-/.]\d+[-/.]\d+", re.IGNORECASE)

Row = list[Spans]


@dataclass(frozen=True, slots=True)
class Shape:
    """Rows of one width, none of them empty. `header` is empty if there is none."""

    header: Row
    rows: list[Row]

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    def column(self, index: int) -> list[str]:
        return [words(row[index]) for row in self.rows]


def shape_of(grid: Grid, document: Document) -> Shape:
    """Without blank rows and columns, and with the scores of a roll table down its first column."""
    used = sorted({n for row in grid.rows for n, cell in enumerate(row) if _is_filled(cell)})
    if len(used) * len(grid.rows) > MAX_CELLS:
        raise document.refusal(f"this table has more than {MAX_CELLS:,} cells", "divide it", grid.line)
    first, *others = [[row[n] if n < len(row) else () for n in used] for row in grid.rows] or [[]]
    others = [row for row in others if any(map(_is_filled, row))]
    if not any(map(_is_filled, first)):
        return Shape([], others)
    if not grid.headed or not others or _is_no_header(first, others):
        return Shape([], [first, *others])
    return _scores_first(_upright(_unfolded(_with_whole_header(Shape(first, others)))))


def _is_filled(cell: Spans) -> bool:
    return bool(words(cell)) or any(span.picture for span in cell)


def _is_no_header(first: Row, others: list[Row]) -> bool:
    whole = Shape([], [first, *others])
    if whole.width == 2 and _are_modifiers(whole.column(1)):
        return True
    has_more_than_words = any(s.picture or s.link for cell in first for s in cell)
    too_long = any(len(words(cell)) > _LONGEST_COLUMN_NAME for cell in first)
    return has_more_than_words or too_long or bool(scores_of(whole.column(0)))


def _are_modifiers(cells: list[str]) -> bool:
    return all(map(_MODIFIER.fullmatch, cells)) and set(cells) != {"0"}


def _with_whole_header(shape: Shape) -> Shape:
    """A roll table's header may have a row of titles above it."""
    second, *scores = shape.column(0)
    if not is_roll_heading(second) or scores_of([second]) or len(scores) < 2 or not scores_of(scores):
        return shape
    return Shape([join(pair, " ") for pair in zip(shape.header, shape.rows[0], strict=True)], shape.rows[1:])


def _scores_first(shape: Shape) -> Shape:
    """The scores may be in a later column, if its heading says so and they cover the dice."""
    names = list(map(words, shape.header))
    fits = {n: fit(shape.column(n), name, "") for n, name in enumerate(names) if is_roll_heading(name)}
    rolled = [n for n, found in fits.items() if found and not found.fault]
    if len(rolled) != 1 or scores_of(shape.column(0)):
        return shape
    order = sorted(range(shape.width), key=lambda n: n != rolled[0])
    header, *rows = ([row[n] for n in order] for row in (shape.header, *shape.rows))
    return Shape(header, rows)


def _unfolded(shape: Shape) -> Shape:
    """A long roll table is often printed as two halves, side by side."""
    half, names = shape.width // 2, list(map(words, shape.header))
    if half < 2 or names[:half] != names[half:] or not is_roll_heading(names[0]):
        return shape
    rows = [row[:half] for row in shape.rows] + [row[half:] for row in shape.rows]
    return Shape(shape.header[:half], [row for row in rows if any(map(_is_filled, row))])


def _upright(shape: Shape) -> Shape:
    """A short one is often printed with its scores along the top."""
    corner, *names = map(words, shape.header)
    if len(names) < 2 or not dice_in(corner) or not scores_of(names) or scores_of(shape.column(0)):
        return shape
    header, *rows = map(list, zip(shape.header, *shape.rows, strict=True))
    return shape if _is_no_header(header, rows) else Shape(header, rows)


def table_keys(
    shape: Shape, context: str, document: Document, line: int, resolve: Callable[[Spans], Spans]
) -> dict[str, object]:
    """All but the id and the title. `context` is the title and the words before, which may name the dice."""
    names = [words(cell) for cell in shape.header] or [""] * shape.width
    keys: dict[str, object] = {}
    if dice := _dice(shape.column(0), names[0], context, document, line):
        keys["roll"] = dice
        names = names if shape.header else [dice, "Result", *names[2:]]
    elif shape.width == 2 and _are_modifiers(shape.column(1)) and re.match("(?i)$|.*modif", names[1]):
        keys["add up"] = "ticks"
        names = names if shape.header else ["Condition", "Modifier"]
    rows = [[line_text(resolve(cell)) for cell in row] for row in shape.rows]
    return {**keys, "columns": OneLine(map(title_text, names)), "rows": _rows(rows, names[1:])}


def _dice(headings: list[str], column: str, context: str, document: Document, line: int) -> str | None:
    dates = [heading for heading in headings if _DATE.fullmatch(heading)]
    if dates and is_roll_heading(column):
        hint = (
            "a spreadsheet turns a range such as 1-2 into a date: format that column as text, and retype it"
        )
        document.warn(line, f'this stays an ordinary table, as "{dates[0]}" is a date and not a score', hint)
        return None
    found = fit(headings, column, context)
    if found is None:
        if dice_in(column) and (odd := [heading for heading in headings if not scores_of([heading])]):
            hint = f"write it as 3, 1-2, 5+ or 2 or less, and add `roll: {dice_in(column)[0]}` to the table"
            document.warn(line, f'this stays an ordinary table, as "{odd[0][:40]}" is not a score', hint)
        return None
    if found.fault:
        hint = f"give each score exactly one row, and add `roll: {found.dice}` to the table"
        document.warn(line, f"this stays an ordinary table, as {found.fault}", hint)
        return None
    if found.dice not in dice_in(column):
        source = "its rows" if found.inferred else "the words before it"
        document.note(line, f"this roll table names no die: {found.dice} was inferred from {source}")
    return found.dice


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
    plain_names = {fold(name) for name in names if re.fullmatch(r"\w[\w ()-]{0,40}", name)}
    if len(plain_names) == len(names):
        return {heading: {n: c for n, c in zip(names, cells, strict=True) if c} for heading, *cells in rows}
    return {heading: cells for heading, *cells in rows}


def _is_short(row: list[str]) -> bool:
    return len(", ".join(row)) <= _LONGEST_ROW_ON_A_LINE and "\n" not in "".join(row)
