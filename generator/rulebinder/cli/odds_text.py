"""Odds as plain text for a terminal: aligned tables with bars."""

import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len

from rulebinder.messages import _
from rulebinder.model import plain_line
from rulebinder.odds import OddsTable, Report

BAR = 30
EIGHTHS = " ▏▎▍▌▋▊▉"
LONGEST_FRACTION = 17
LONGEST_HEADING = 32


class Column(NamedTuple):
    """Its heading and each of its cells are lists of lines."""

    heading: list[str]
    cells: list[list[str]]
    ranged_right: bool = False

    @property
    def width(self) -> int:
        return max((cell_len(line) for lines in (self.heading, *self.cells) for line in lines), default=0)


def report_text(report: Report) -> str:
    width = max(40, shutil.get_terminal_size().columns)
    blocks = ["\n".join(textwrap.fill(each, width) for each in (report.title, report.sentence) if each)]
    for table in report.tables:
        parts = (table,) if _has_bars(table) else table.wrapped(width)
        caption = textwrap.fill(plain_line(table.caption), width)
        body = "\n\n".join(_table(part, width) for part in parts)
        blocks.append(f"{caption}\n{body}" if caption else body)
    return "\n\n".join(blocks)


def _has_bars(table: OddsTable) -> bool:
    return table.columns[0] == _("Chance")


def _table(table: OddsTable, width: int) -> str:
    columns: list[Column] = []
    for place, title in enumerate(table.row_titles):
        cells = [textwrap.wrap(row.headings[place], LONGEST_HEADING) for row in table.rows]
        columns.append(Column(textwrap.wrap(title, LONGEST_HEADING), cells))
    indent = sum(column.width + 2 for column in columns)
    for place, heading in enumerate(table.columns):
        cells = [[row.cells[place].text] for row in table.rows]
        room = max(len(cell) for (cell,) in cells)
        if len(table.columns) <= 4:
            room = max(room, 12)
        columns.append(Column(textwrap.wrap(heading, room, break_long_words=False), cells, ranged_right=True))
    if _has_bars(table):
        fractions = [[row.cells[0].fraction] for row in table.rows]
        if max(len(fraction) for (fraction,) in fractions) <= LONGEST_FRACTION:
            columns.insert(len(table.row_titles) + 1, Column(["Fraction"], fractions, ranged_right=True))
        columns.append(_bars(table, width - sum(column.width + 2 for column in columns)))
    over = [" " * indent + table.column_title] if table.column_title else []
    return "\n".join([*over, *_lines(columns)])


def _bars(table: OddsTable, room: int) -> Column:
    """A full bar is certainty, except in the spread of a number, where it is the likeliest result."""
    chances = [row.cells[0].exact or Fraction(0) for row in table.rows]
    scale = min(BAR, max(8, room)) / (max(chances) if _("At least") in table.columns else Fraction(1))
    return Column([], [[_bar(chance * scale)] for chance in chances])


def _bar(length: Fraction) -> str:
    """What is possible always has a sliver."""
    eighths = max(round(length * 8), length > 0)
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        return "#" * -(-eighths // 8)
    return "█" * (eighths // 8) + EIGHTHS[eighths % 8]


def _lines(columns: Sequence[Column]) -> Iterator[str]:
    widths = [column.width for column in columns]
    headings, cells, ranged_right = zip(*columns, strict=True)
    tallest = max(map(len, headings))
    head = [[""] * (tallest - len(heading)) + heading for heading in headings]
    for row in (head, *zip(*cells, strict=True)):
        for texts in zip_longest(*row, fillvalue=""):
            yield "  ".join(map(_padded, texts, widths, ranged_right)).rstrip()


def _padded(text: str, width: int, right: bool) -> str:
    space = " " * (width - cell_len(text))
    return space + text if right else text + space
