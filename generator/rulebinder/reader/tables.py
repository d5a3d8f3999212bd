"""Tables: their columns, their dice and their totals."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import Literal

from rulebinder.dice import DiceError, Distribution, evaluate
from rulebinder.model import Ref, Roll, Row, Table, plain_line
from rulebinder.reader.entries import identity
from rulebinder.reader.fields import read_word
from rulebinder.reader.nodes import Items, Scalar, quoted
from rulebinder.reader.rows import MAX_CELLS, RowReader, WrittenRow, find_row, written_rows
from rulebinder.reader.schema import WrittenTable
from rulebinder.reader.scope import Scope
from rulebinder.reader.scores import coverage, covered, parse_scores
from rulebinder.reader.shapes import items_of, line_of, words_of

_WAYS_TO_ADD_UP: tuple[Literal["ticks", "amounts"], ...] = ("ticks", "amounts")


def read_table(written: WrittenTable, scope: Scope, table_at: Callable[[Ref, Scalar], Table | None]) -> Table:
    """`table_at` gives another table, or None once it has reported why it cannot."""
    found = (
        scope.catalogue.find_kind(written.built_from, scope.book, WrittenTable)
        if written.built_from
        else None
    )
    base = table_at(found[0], written.built_from) if found else None
    columns = _named_columns(written, scope)
    sources = written_rows(written, columns, scope)
    columns = columns or _unnamed_columns(written, sources, scope)
    if len(sources) * len(columns) > MAX_CELLS:
        scope.problems.add(written.id, f"this table has more than {MAX_CELLS:,} cells", "split it")
        sources = []
    elif not sources and written.rows != "":
        scope.problems.add(written.rows, "this table has no rows", 'write each as "heading: cell"')
    rows = tuple(map(RowReader(written, columns, base, scope).read, sources))
    roll = _roll(written.roll, scope) if written.roll else None
    table = Table(
        **identity(written, scope),
        title=scope.title(written.title),
        text=scope.text(written.text),
        columns=tuple(columns),
        rows=_scored(rows, sources, roll, written, scope) if roll else rows,
        roll=roll,
        add_up=read_word(written.add_up, "add up", _WAYS_TO_ADD_UP, scope.problems),
        exclusive=_exclusive(written, rows, scope),
    )
    if table.add_up and rows and not table.number_columns:
        hint = "every cell of a column must be a whole number or empty"
        scope.problems.add(written.add_up, "this table has no column of numbers to add up", hint)
    return table


def _named_columns(written: WrittenTable, scope: Scope) -> list[str]:
    if isinstance(written.columns, Items):
        return [scope.title(line_of(name, scope.problems)) for name in written.columns]
    return [scope.title(name) for name in words_of(written.columns, scope.problems)]


def _unnamed_columns(written: WrittenTable, rows: list[WrittenRow], scope: Scope) -> list[str]:
    width = max((len(row.in_order) for row in rows), default=1)
    names = ["Result" if written.roll else "Value"] if width == 1 else [""] * width
    return [scope.title(written.roll), *names]


def _exclusive(written: WrittenTable, rows: tuple[Row, ...], scope: Scope) -> tuple[tuple[str, ...], ...]:
    groups = items_of(written.exclusive)
    if groups and all(isinstance(group, Scalar) for group in groups):
        groups = [written.exclusive]
    found = ([find_row(name, rows, scope) for name in words_of(group, scope.problems)] for group in groups)
    return tuple(tuple(row.id for row in group if row) for group in found)


def _roll(written: Scalar, scope: Scope) -> Roll | None:
    dice = scope.title(written)
    try:
        distribution = evaluate(dice)
    except DiceError as error:
        scope.problems.add(written, f"{quoted(dice)} cannot be rolled: {error.cause}", error.hint)
        return None
    if distribution.mean is None:
        scope.problems.add(
            written, f"{quoted(dice)} does not give a number", "write dice, such as 2D6 or D66"
        )
        return None
    return Roll(dice, distribution)


def _scored(
    rows: tuple[Row, ...], sources: list[WrittenRow], roll: Roll, written: WrittenTable, scope: Scope
) -> tuple[Row, ...]:
    possible = _scores_of(roll.distribution)
    scored, taken = [], set[int]()
    for row, source in zip(rows, sources, strict=True):
        heading = plain_line(row.heading)
        scores = parse_scores(heading, percentile=100 in possible and 0 not in possible) or ()
        own = covered(scores, possible)
        if not scores:
            hint = "write a score such as 3, 1-2, 5+ or 2 or less, lowest first"
            scope.problems.add(source.heading, f"{quoted(heading)} is not a score", hint)
        elif own & taken:
            cause = f"overlap: an earlier row also covers {_runs(sorted(own & taken), possible)}"
            scope.problems.add(source.heading, cause, "give each score exactly one row")
        elif not own and all(None not in (run.low, run.high) for run in scores):
            cause = f"{roll.dice} never rolls {heading}"
            scope.problems.add(source.heading, cause, "only a modifier could reach this row", warning=True)
        taken |= own
        scored.append(replace(row, scores=scores))
    gaps, _ = coverage((row.scores for row in scored), possible)
    if gaps and all(row.scores for row in scored):
        after = (s.heading for s, r in zip(sources, scored, strict=True) if (r.scores[0].low or 0) > gaps[0])
        cause = f"gap: no row of {quoted(written.id)} covers {_runs(gaps, possible)} on {roll.dice}"
        scope.problems.add(
            next(after, sources[-1].heading if sources else written.id), cause, "add or widen a row"
        )
    return tuple(scored)


def _scores_of(distribution: Distribution) -> dict[int, int]:
    """Each possible score, in order, with its rank among them."""
    return {int(score): rank for rank, (score, _) in enumerate(distribution.items())}


def _runs(scores: list[int], possible: dict[int, int]) -> str:
    """Neighbours among the possible scores make one run, as 16 and 21 do on a D66."""
    groups = groupby(enumerate(scores), key=lambda each: possible[each[1]] - each[0])
    runs = [[score for _, score in group] for _, group in groups]
    words = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(words[:8]) + (f" and {len(words) - 8} more" if len(words) > 8 else "")
