"""Odds as plain text for a terminal: aligned tables with bars, and a caret under a mistake."""

import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest

from rich.cells import cell_len

from rulebinder.model import plain_line
from rulebinder.odds import OddsTable, Report

BAR = 30
EIGHTHS = " ▏▎▍▌▋▊▉"
LONGEST_FRACTION = 17
LONGEST_HEADING = 32
AROUND_A_CARET = 35

Column = tuple[list[str], list[list[str]], bool]
"""The lines of its heading, the lines of each cell, and whether it is ranged right."""


def report_text(report: Report) -> str:
    width = max(40, shutil.get_terminal_size().columns)
    blocks = ["\n".join(textwrap.fill(each, width) for each in (report.title, report.sentence) if each)]
    for table in report.tables:
        parts = (table,) if _has_bars(table) else table.wrapped(width)
        caption = textwrap.fill(plain_line(table.caption), width)
        blocks += ["\n".join(filter(None, (caption, "\n\n".join(_table(part, width) for part in parts))))]
    return "\n\n".join(blocks)


def caret(expression: str, column: int) -> str:
    """The stretch of an expression around a mistake, with a caret on the next line."""
    line = "".join(each if each.isprintable() else " " for each in expression)
    start, stop = max(0, column - AROUND_A_CARET), column + AROUND_A_CARET
    before = ("…" if start else "") + line[start:column]
    return f"{before}{line[column:stop]}{'…' if stop < len(line) else ''}\n{' ' * cell_len(before)}^"


def _has_bars(table: OddsTable) -> bool:
    return table.columns[0] == "Chance"


def _table(table: OddsTable, width: int) -> str:
    columns: list[Column] = []
    for place, title in enumerate(table.row_titles):
        cells = [textwrap.wrap(row.headings[place], LONGEST_HEADING) for row in table.rows]
        columns.append((textwrap.wrap(title, LONGEST_HEADING), cells, False))
    indent = sum(_width(column) + 2 for column in columns)
    for place, heading in enumerate(table.columns):
        cells = [[row.cells[place].text] for row in table.rows]
        room = max(len(cell) for (cell,) in cells)
        if len(table.columns) <= 4:
            room = max(room, 12)
        columns.append((textwrap.wrap(heading, room, break_long_words=False), cells, True))
    if _has_bars(table):
        columns += _exact_and_bars(table, width - sum(_width(column) + 2 for column in columns))
    over = [" " * indent + table.column_title] if table.column_title else []
    return "\n".join([*over, *_lines(columns)])


def _exact_and_bars(table: OddsTable, room: int) -> list[Column]:
    """The longest bar fills the room if the rows share out one whole; otherwise a full bar is certainty."""
    figures = [row.cells[0] for row in table.rows]
    columns: list[Column] = []
    if max(len(figure.fraction) for figure in figures) <= LONGEST_FRACTION:
        columns.append((["Fraction"], [[figure.fraction] for figure in figures], True))
        room -= _width(columns[0]) + 2
    chances = [figure.exact or Fraction(0) for figure in figures]
    full = max(chances) if "At least" in table.columns or len(table.row_titles) > 1 else 1
    length = min(BAR, max(8, room))
    return [*columns, ([], [[_bar(chance * length / (full or 1))] for chance in chances], False)]


def _bar(length: Fraction) -> str:
    """What is possible always has a sliver."""
    eighths = max(round(length * 8), length > 0)
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        return "#" * -(-eighths // 8)
    return "█" * (eighths // 8) + EIGHTHS[eighths % 8]


def _width(column: Column) -> int:
    heading, cells, _ = column
    return max((cell_len(line) for lines in (heading, *cells) for line in lines), default=0)


def _lines(columns: Sequence[Column]) -> Iterator[str]:
    widths = list(map(_width, columns))
    headings, cells, ranged_right = zip(*columns, strict=True)
    tallest = max(map(len, headings))
    head = [[""] * (tallest - len(heading)) + heading for heading in headings]
    for row in (head, *zip(*cells, strict=True)):
        for texts in zip_longest(*row, fillvalue=""):
            yield "  ".join(map(_padded, texts, widths, ranged_right)).rstrip()


def _padded(text: str, width: int, right: bool) -> str:
    space = " " * (width - cell_len(text))
    return space + text if right else text + space
