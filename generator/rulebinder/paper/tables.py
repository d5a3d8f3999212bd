"""Every kind of table as one kind of record, with the widths that its columns need."""

from collections.abc import Sequence
from itertools import groupby

from rulebinder.model import (
    Checklist,
    Code,
    Example,
    Inlines,
    LineBreak,
    Odds,
    Picture,
    Styled,
    Table,
    plain_line,
)
from rulebinder.odds import OddsTable, RollFigures, outcome_text
from rulebinder.paper import words
from rulebinder.paper.prose import WIDEST_IN_A_CELL, Prose, Record, holds

Line = Sequence[Inlines]

SNUG = 7.0
"""In ems: a column of sentences is not made narrower than this."""
ROOMY = 40.0
CENTRED_UP_TO = 5.5
SHORT_CELL = 100
"""In characters. A row with a longer cell may split between pages, and such a head is not repeated."""


def data_table(prose: Prose, table: Table, chances: RollFigures | None) -> Record:
    """With `chances`, a roll table has a last column for them."""
    rows = [[row.heading, *(cell.inlines for cell in row.cells)] for row in table.rows]
    head = [*table.columns, *[""] * (max(map(len, rows), default=1) - len(table.columns))]
    if table.roll and not head[0]:
        head[0] = table.roll.dice
    if chances:
        head.append("Chance")
        for line, row in zip(rows, table.rows, strict=True):
            line.append((chances.chances[row.id].text,))
    return _grid(prose, head, rows)


def checklist_table(prose: Prose, checklist: Checklist) -> Record:
    rows = [[check.question, ("Yes" if check.needs else "No",)] for check in checklist.checks]
    return {**_grid(prose, ["Only if every answer is as shown", "Answer"], rows), "bold": 0}


def odds_table(prose: Prose, table: OddsTable) -> Record:
    """Several columns of headings become one if they would leave no room for figures."""
    titles, headings = table.row_titles, [row.headings for row in table.rows]
    sides = [[(title,), *((each[index],) for each in headings)] for index, title in enumerate(titles)]
    if len(titles) > 1 and sum(_widths(side[0], side[1:])[0] + 1 for side in sides) > WIDEST_IN_A_CELL + 1:
        titles, headings = (_joined(titles),), [(_joined(each),) for each in headings]
    rows = [
        [(text,) for text in (*each, *(cell.text for cell in row.cells))]
        for each, row in zip(headings, table.rows, strict=True)
    ]
    return _grid(prose, [*titles, *table.columns], rows, fixed=len(titles), over=table.column_title)


def _joined(headings: Sequence[str]) -> str:
    return ", ".join(filter(None, headings))


def example_table(prose: Prose, odds: Odds, example: Example) -> Record:
    """Each step of a worked example, with the dice as they fell."""
    rows: list[Line] = []
    for step in example.replay.steps:
        label = odds.labels.get(step.name) or (
            "Over?" if step.name == "until" else step.name.replace("_", " ").capitalize()
        )
        name = f"Round {step.round}: {label}" if step.round else label
        thrown = groupby(step.dice, key=lambda die: die[0])
        dice = "; ".join(f"{name}: {', '.join(str(face) for _, face in faces)}" for name, faces in thrown)
        result = Styled("strong", (outcome_text(step.value),))
        rows.append([(name,), (dice,), (step.working,), (result,)])
    return _grid(prose, ["Step", "Dice", "Working", "Gives"], rows)


def _grid(prose: Prose, head: Sequence[str], rows: Sequence[Line], fixed: int = 1, over: str = "") -> Record:
    """The first `fixed` columns are headings, repeated if the table is split by columns."""
    columns = [[row[index] for row in rows] for index in range(len(head))]
    least, most = zip(
        *(_widths((title,), cells) for title, cells in zip(head, columns, strict=True)), strict=True
    )
    narrow = [all(words.width(plain_line(cell)) <= CENTRED_UP_TO for cell in cells) for cells in columns]
    return {
        "kind": "table",
        "head": [prose.runs(title, WIDEST_IN_A_CELL) for title in head] if any(head) or over else None,
        "over": prose.runs(over, WIDEST_IN_A_CELL) if over and len(head) > fixed else None,
        "repeat-head": max(map(len, (*head, over))) <= SHORT_CELL,
        "rows": [
            {"cells": [prose.runs(cell, WIDEST_IN_A_CELL) for cell in row], "tall": any(map(_is_tall, row))}
            for row in rows
        ],
        "fixed": fixed,
        "bold": fixed,
        "least": least,
        "most": most,
        "centred": [index >= fixed and short for index, short in enumerate(narrow)],
    }


def _is_tall(cell: Inlines) -> bool:
    return len(plain_line(cell)) > SHORT_CELL or holds(cell, Picture, LineBreak)


def _widths(title: Inlines, cells: Sequence[Inlines]) -> tuple[float, float]:
    """The least width in which a column reads well, and the most that it has a use for."""
    lines = {(plain_line(cell), holds(cell, Code)) for cell in cells}
    longest_line = max((words.width(*line) for line in lines), default=0.0)
    if any(holds(cell, Picture) for cell in cells):
        longest_line = max(longest_line, SNUG)
    heading = plain_line(title)
    every_word = (
        words.width(word, code) for line, code in (*lines, (heading, False)) for word in words.split(line)
    )
    least = min(
        max(*every_word, min(longest_line, SNUG), min(len(heading) / 12, SNUG), 1.0), WIDEST_IN_A_CELL
    )
    return round(least, 2), round(min(max(least, longest_line, words.width(heading)), ROOMY), 2)
