"""A table's rows, with their cells filled in."""

import re
from dataclasses import replace
from typing import TypeVar

from rulebinder.dice import Headings, cell_reading, cell_value
from rulebinder.hints import quoted
from rulebinder.model import Cell, Link, Row, Table, plain_line
from rulebinder.reader.entries.columns import Columns
from rulebinder.reader.entries.row_names import RowNames, find_rows
from rulebinder.reader.entries.written_rows import WrittenRow
from rulebinder.reader.nodes import UNRESOLVED, Scalar
from rulebinder.reader.schema.keys import WrittenTable
from rulebinder.reader.text.scope import Scope
from rulebinder.spelling import plain_spelling

_NO_SUCH_COLUMN = 'name it under "columns", or put quotes around a cell that holds a comma or colon'

_Cell = TypeVar("_Cell", Cell, Scalar)


class RowReader:
    """Makes one table's rows.

    `sound` turns false if a cell could not be had, after which nothing should be judged by the cells.
    """

    def __init__(self, written: WrittenTable, columns: Columns, base: Table | None, scope: Scope) -> None:
        self._scope, self._base, self._columns = scope, base, columns
        self.sound = base is not None or not written.built_from
        self._base_rows = {row.id: row for row in base.rows} if base else {}
        self._base_headings = Headings(scope.context.lookups[base.ref].row_headings) if base else None
        self._has_base = bool(written.built_from)
        self._usually = self._placed([(name, self._cell(cell)) for name, cell in written.usually.items()])
        self.usual = tuple(self._usually.get(index, Cell()) for index in range(len(columns.names) - 1))
        self.names = RowNames(str(written.id), scope.problems)

    def read_profile(self, written: WrittenRow, entry: Link, scope: Scope) -> Row:
        """`scope` is the entry's, whose values its cells read."""
        tables, self._scope = self._scope, scope
        row = replace(self.read(written), heading=(entry,), entry=entry.target)
        self._scope = tables
        return row

    def read(self, written: WrittenRow) -> Row:
        cells, like = dict(self._usually), self._like(written)
        for row in like:
            cells |= self._taken_from(row, written.heading)
        versions = [(each, self._own(each)) for each in (written, *written.changes)]
        # A cell that a layer replaces is never read, since it may link to what the layer drops.
        last = {index: at for at, (each, own) in enumerate(versions) if not each.words_only for index in own}
        for at, (version, own) in enumerate(versions):
            for index in (index for index in own if at >= last.get(index, 0)):
                cell, under = self._cell(own[index]), cells.get(index, Cell())
                cells[index] = self._translated(under, cell, version) if version.words_only else cell
        return Row(
            id=self.names.add(plain_line(self._scope.line(written.heading)), written.id),
            heading=self._scope.line(written.shown_heading),
            cells=tuple(cells.get(index, Cell()) for index in range(len(self._columns.names) - 1)),
            like=tuple(plain_line(row.heading) for row in like),
        )

    def _own(self, written: WrittenRow) -> dict[int, Scalar]:
        width = len(self._columns.names) - 1
        if any(written.in_order[width:]):
            cause = f"this row has {len(written.in_order) + 1} cells, but the table has {width + 1} columns"
            self._scope.problems.add(written.heading, cause, "put quotes around a cell that holds a comma")
            self.sound = False
        in_order = {index: cell for index, cell in enumerate(written.in_order) if cell}
        return in_order | self._placed(list(written.by_name.items()))

    def _translated(self, original: Cell, cell: Cell, change: WrittenRow) -> Cell:
        if not cell.inlines:
            return original
        was, now = original.words, cell.words
        meant = cell_reading(was)
        if (type(meant.constant) is int or meant.dice) and _figures(was) != _figures(now):
            cause = f"a translation changes only words, so {quoted(was)} cannot become {quoted(now)}"
            self._scope.problems.add(
                change.heading, cause, "leave that cell out, or write it as the original does"
            )
        return Cell(cell.inlines, original.value, was)

    def _like(self, written: WrittenRow) -> list[Row]:
        if written.like and not self._has_base:
            cause = '"like" names rows of another table, but this one is not built from any'
            self._scope.problems.add(written.heading, cause, 'add "built from: TABLE-ID" to the table')
        found = find_rows(written.like, self._base_headings, self._scope) if self._base_headings else []
        rows = [self._base_rows[row_id] for row_id in found]
        self.sound &= len(rows) == len(written.like)
        return rows

    def _taken_from(self, row: Row, asked_at: Scalar) -> dict[int, Cell]:
        assert self._base
        named = zip(self._scope.context.lookups[self._base.ref].columns, row.cells, strict=True)
        filled = [(name, cell) for name, cell in named if cell.inlines and self._columns.called(name)]
        return self._placed([(asked_at.part(name), cell) for name, cell in filled])

    def _placed(self, named: list[tuple[Scalar, _Cell]]) -> dict[int, _Cell]:
        problems, cells = self._scope.problems, {}
        for name, cell in named:
            found = self._columns.called(name)
            if not found:
                hint = problems.did_you_mean(name, self._columns.shown[1:]) or _NO_SUCH_COLUMN
                problems.add(name, f"this table has no column {quoted(name)}", hint)
            elif found[1:] or found[0] in cells:
                problems.add(
                    name, f"{quoted(name)} names more than one column or cell", "give each its own name"
                )
            else:
                cells[found[0]] = cell
        self.sound &= len(cells) == len(named)
        return cells

    def _cell(self, written: Scalar) -> Cell:
        inlines = self._scope.cell(written)
        words = plain_line(inlines).strip()
        self.sound &= UNRESOLVED not in words + written
        thousands = cell_reading(words).constant if "," in words and words[-1].isdigit() else None
        return Cell(inlines, thousands or cell_value(words))


def _figures(words: str) -> str:
    """Its digits and signs, however they are grouped."""
    return re.sub(r"[^-+0-9]", "", plain_spelling(words))
