"""A table as a mechanic reads it."""

from rulebinder.dice import Heading, Lookup, Run, cell_reading, column_headings
from rulebinder.hints import quoted
from rulebinder.model import Scores, Table
from rulebinder.reader.entries.scores import parse_scores
from rulebinder.reader.schema.keys import WrittenTable
from rulebinder.reader.text.scope import Scope


def as_lookup(
    table: Table, columns: list[str], headings: tuple[Heading, ...], written: WrittenTable, scope: Scope
) -> Lookup:
    rows = {row.id: tuple(cell.words for cell in row.cells) for row in table.rows}
    cells = dict.fromkeys(cell for line in rows.values() for cell in line)
    foreign_dice = {
        cell: dice for cell in cells if (dice := scope.as_dice(cell)) != cell and cell_reading(dice).dice
    }
    scores = {row.id: row.scores for row in table.rows}
    return Lookup(
        tuple(columns[1:]),
        rows,
        tuple(each._replace(runs=_runs(each.text, scores.get(each.id, ()))) for each in headings),
        tuple(each._replace(runs=_runs(each.text)) for each in column_headings(columns[1:])),
        foreign_dice | _counts_as(written, scope),
    )


def _counts_as(written: WrittenTable, scope: Scope) -> dict[str, str]:
    meanings = {}
    for cell, typed in written.counts_as.items():
        meaning = scope.as_dice(scope.title(typed))
        reading = cell_reading(meaning)
        if reading.constant is None and reading.dice is None:
            cause = f"{quoted(cell)} must count as a number, dice, yes or no, not {quoted(meaning)}"
            scope.problems.add(cell, cause, f"write, say, {quoted(cell)}: 7")
        meanings[scope.title(cell)] = meaning
    return meanings


def _runs(heading: str, scores: tuple[Scores, ...] = ()) -> tuple[Run, ...]:
    return tuple((run.low, run.high) for run in scores or parse_scores(heading) or ())
