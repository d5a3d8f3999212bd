"""Every kind of table as one kind of record, with the widths that its columns need."""

import math
import sys
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, repeat
from typing import NamedTuple

from rulebinder.messages import _
from rulebinder.model import (
    Cell,
    Checklist,
    Code,
    Example,
    Inlines,
    ItemList,
    LineBreak,
    Notation,
    Odds,
    Picture,
    PipeTable,
    Styled,
    Table,
    plain_line,
    readable,
)
from rulebinder.odds import OddsTable, RollFigures, outcome_text
from rulebinder.paper import widths
from rulebinder.paper.key_numbers import panel
from rulebinder.paper.prose import CARD_LINE, WIDEST_IN_A_CELL, Data, Prose, holds
from rulebinder.presentation import full_heading

Line = Sequence[Inlines]

SNUG = 7.0
"""In ems: a column of sentences is not made narrower than this."""
SNUG_FIGURES = 4.5
SHORT_HEAD = 2.8
"""A head that is no wider is kept on one line."""
ROOMY = 40.0
TERSE = 5.5
FEW_LINES = 10
"""A row that is no taller is never split between pages, and such a head is repeated."""
FEW_COLUMNS = 6
CELL_PADDING = 0.5
WORTH_CHANGING = 0.9


def data_table(prose: Prose, table: Table, chances: RollFigures | None, *, narrow: bool) -> Data:
    """With `chances`, a roll table has a last column for them.

    A `narrow` table, which is one for a card, changes its shape if that takes less room.
    """
    head, rows = _head_and_rows(table, chances)
    grid = _grid(prose, head, rows)
    if narrow and _parts_on_a_card(grid) > 1:
        best = min(_other_shapes(prose, head, rows), key=_lines_on_cards)
        return best if _lines_on_cards(best) < WORTH_CHANGING * _lines_on_cards(grid) else grid
    return {**grid, "may-span": True}


def by_rows(prose: Prose, table: Table, chances: RollFigures | None, line: float) -> list[Data]:
    """The table, if it fits a `line` of so many ems. If not, each row is a panel of labelled cells."""
    head, rows = _head_and_rows(table, chances)
    for snug in (SNUG, SNUG_FIGURES):
        grid = _grid(prose, head, rows, snug=snug)
        if least_width(grid) <= line:
            return [grid]
    usual = [_cell(each) for each in table.usual]
    rows = [[(_("Unless it says otherwise"),), *usual], *rows] if any(usual) else rows
    return [_row_panel(prose, head, row, usual if index else ()) for index, row in enumerate(rows)]


def _row_panel(prose: Prose, head: Sequence[str], row: Line, usual: Line) -> Data:
    """Only the cells that are not as `usual`."""
    cells = zip(head[1:], row[1:], chain(usual, repeat(())), strict=False)
    pairs = [(title, cell or ("–",)) for title, cell, as_usual in cells if cell != as_usual]
    return panel(prose, pairs) | {"lead": prose.runs(row[0])}


def least_width(grid: Data) -> float:
    return float(sum(least + CELL_PADDING for least in grid["least"]))


def _head_and_rows(table: Table, chances: RollFigures | None) -> tuple[list[str], list[list[Inlines]]]:
    rows = [[full_heading(row), *map(_cell, row.cells)] for row in table.rows]
    head = [*table.columns, *[""] * (max(map(len, rows), default=1) - len(table.columns))]
    if table.roll and not head[0]:
        head[0] = table.roll.dice
    if chances:
        head.append(_("Chance"))
        for line, row in zip(rows, table.rows, strict=True):
            line.append((chances.chances[row.id].text,))
    return head, rows


def pipe_table(prose: Prose, table: PipeTable) -> Data:
    grid = _grid(prose, list(map(readable, table.head)), table.rows)
    centred = [terse or side != "start" for terse, side in zip(grid["centred"], table.sides, strict=True)]
    return {**grid, "centred": centred, "may-span": True}


def _other_shapes(prose: Prose, head: Sequence[str], rows: Sequence[Line]) -> Iterator[Data]:
    """The table with narrower columns, and on its side if its rows' headings would do as a head."""
    yield _grid(prose, head, rows, snug=SNUG_FIGURES)
    if all(head[1:]) and not any(holds(row[0], Picture, LineBreak, ItemList) for row in rows):
        first, *others = zip([(title,) for title in head], *rows, strict=True)
        yield _grid(prose, [plain_line(each) for each in first], others)


def _parts_on_a_card(grid: Data) -> int:
    """How many groups of columns a table with one column of headings is split into."""
    headings, *others = (least + CELL_PADDING for least in grid["least"])
    parts, used = 1, headings
    for width in others:
        parts, used = (parts + 1, headings + width) if used + width > CARD_LINE else (parts, used + width)
    return parts


def _lines_on_cards(grid: Data) -> float:
    return _parts_on_a_card(grid) * (float(grid["lines"]) + 1)


def _cell(cell: Cell) -> Inlines:
    """A yes is bold, so that a matrix of yes and no can be read at a glance."""
    return (Styled("strong", cell.inlines),) if cell.value is True else cell.inlines


def checklist_table(prose: Prose, checklist: Checklist) -> Data:
    rows = [[check.question, (_("Yes") if check.needs else _("No"),)] for check in checklist.checks]
    return {**_grid(prose, [_("Only if every answer is as shown"), _("Answer")], rows), "bold": 0}


def odds_table(prose: Prose, table: OddsTable, *, narrow: bool) -> Data:
    """Several columns of headings become one if they would leave no room for figures."""
    table = _on_its_side(table)
    titles, headings = table.row_titles, [row.headings for row in table.rows]
    sides = (
        _Column.of(title, [(each[index],) for each in headings], SNUG_FIGURES, bold=True)
        for index, title in enumerate(titles)
    )
    if len(titles) > 1 and sum(side.least + 1 for side in sides) > WIDEST_IN_A_CELL + 1:
        titles, headings = (_joined(titles),), [(_joined(each),) for each in headings]
    over, narrow = table.column_title, narrow or len(table.columns) > FEW_COLUMNS
    if narrow and titles == ("",) and headings == [(_("Chance"),)]:
        titles, headings = (), [()]  # The caption says as much, and the room is worth a column of figures.
    elif titles == ("",) and not narrow:
        titles, over = (over,), ""
    rows = [
        [(text,) for text in (*each, *(cell.text for cell in row.cells))]
        for each, row in zip(headings, table.rows, strict=True)
    ]
    return _grid(prose, [*titles, *table.columns], rows, fixed=len(titles), over=over, snug=SNUG_FIGURES)


def _on_its_side(table: OddsTable) -> OddsTable:
    """A lone column of figures with short headings takes less room as a row."""
    terse = all(len(row.headings) == 1 and widths.width(row.headings[0]) <= 2 for row in table.rows)
    lone = len(table.columns) == 1 and 1 < len(table.rows) <= 2 * FEW_COLUMNS
    return table.transposed() if lone and terse else table


def _joined(headings: Sequence[str]) -> str:
    return ", ".join(filter(None, headings))


def example_table(prose: Prose, odds: Odds, example: Example) -> Data:
    """Each step of a worked example, with the dice as they fell."""
    rows: list[Line] = []
    for step in example.replay.steps:
        unlabelled = _("Is it over?") if step.name == "until" else step.name.replace("_", " ").capitalize()
        label = odds.labels.get(step.name) or unlabelled
        name = _("Round {number}: {step}", number=step.round, step=label) if step.round else label
        thrown = groupby(step.dice, key=lambda die: die[0])
        dice = "; ".join(f"{die}: {', '.join(str(face) for _die, face in faces)}" for die, faces in thrown)
        rows.append([(name,), (dice,), (step.working,), (Styled("strong", (outcome_text(step.value),)),)])
    return _grid(prose, [_("Step"), _("Dice"), _("Working"), _("Gives")], rows)


def _grid(
    prose: Prose,
    head: Sequence[str],
    rows: Sequence[Line],
    fixed: int = 1,
    over: str = "",
    snug: float = SNUG,
) -> Data:
    """The first `fixed` columns are headings, repeated if the table is split by columns."""
    columns = [
        _Column.of(title, [row[index] for row in rows], snug, bold=index < fixed)
        for index, title in enumerate(head)
    ]
    head_lines = _lines([(title,) for title in head], columns) + widths.width(over) // SNUG
    row_lines = [_lines(row, columns) for row in rows]
    return {
        "kind": "table",
        "head": [prose.runs(title, WIDEST_IN_A_CELL) for title in head] if any(head) or over else None,
        "over": prose.runs(over, WIDEST_IN_A_CELL) if over and len(head) > fixed else None,
        "repeat-head": head_lines <= FEW_LINES,
        "lines": min(head_lines + sum(row_lines), sys.maxsize),
        "rows": [
            {"cells": [prose.runs(cell, WIDEST_IN_A_CELL) for cell in row], "tall": lines > FEW_LINES}
            for row, lines in zip(rows, row_lines, strict=True)
        ],
        "may-span": False,
        "fixed": fixed,
        "bold": fixed,
        "least": [column.least for column in columns],
        "most": [column.most for column in columns],
        "centred": [index >= fixed and column.terse for index, column in enumerate(columns)],
    }


class _Column(NamedTuple):
    """The least width in which a column reads well, and the most that it has a use for."""

    least: float
    most: float
    terse: bool

    @classmethod
    def of(cls, title: str, cells: Sequence[Inlines], snug: float, *, bold: bool) -> "_Column":
        light = not bold and not any(holds(cell, Styled, Notation, Code) for cell in cells)
        scale = widths.REGULAR if light else 1.0
        lines = {(plain_line(cell), holds(cell, Code)) for cell in cells}
        longest = scale * max((widths.width(*line) for line in lines), default=0.0)
        if any(holds(cell, Picture) for cell in cells):
            longest = max(longest, snug)
        each_word = [scale * widths.width(word, code) for line, code in lines for word in widths.split(line)]
        each_word += map(widths.width, widths.split(title))
        head = widths.width(title)
        unsqueezed = min(max(longest, head if head <= SHORT_HEAD else head / 3), snug)
        least = min(max(*each_word, unsqueezed, 1.0), WIDEST_IN_A_CELL)
        most = min(max(least, longest, widths.width(title)), ROOMY)
        return cls(round(least, 2), round(most, 2), longest <= TERSE)


def _lines(row: Line, columns: Sequence[_Column]) -> float:
    """About how many lines a row takes with every column at its narrowest; endless if there is no telling."""
    if any(holds(cell, Picture, LineBreak, ItemList) for cell in row):
        return math.inf
    sizes = (widths.width(plain_line(cell)) for cell in row)
    return max(
        1,
        *(
            math.ceil(widths.REGULAR * width / (each.least + 0.01))
            for width, each in zip(sizes, columns, strict=True)
        ),
    )
