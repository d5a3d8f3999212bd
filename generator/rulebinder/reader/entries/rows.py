"""A table's rows, in any of the forms that an author may write them."""

from dataclasses import dataclass, field

from rulebinder.dice import Headings, cell_reading, cell_value, column_headings
from rulebinder.hints import quoted
from rulebinder.model import Cell, Row, Table, plain_line
from rulebinder.reader.entries.row_names import RowNames, find_rows
from rulebinder.reader.nodes import BLANK, UNRESOLVED, Items, Keys, Node, Scalar
from rulebinder.reader.schema.keys import WrittenTable
from rulebinder.reader.schema.shapes import id_of, items_of, line_of, text_of
from rulebinder.reader.text.scope import Scope

_NO_SUCH_COLUMN = 'name it under "columns", or put quotes around a cell that holds a comma or colon'


@dataclass
class WrittenRow:
    heading: Scalar
    in_order: list[Scalar] = field(default_factory=list)
    by_name: dict[Scalar, Scalar] = field(default_factory=dict)
    like: list[Scalar] = field(default_factory=list)
    id: Scalar = BLANK


def written_rows(written: WrittenTable, columns: list[str], scope: Scope) -> list[WrittenRow]:
    problems, rows = scope.problems, []
    for item in items_of(written.rows):
        if isinstance(item, Keys):
            rows += [
                _row(line_of(heading, problems), cells, columns, scope) for heading, cells in item.items()
            ]
        elif isinstance(item, Items) and item:
            heading, *cells = (text_of(cell, problems) for cell in item)
            rows.append(WrittenRow(heading, cells))
        elif item:
            problems.add(item, "a row is expected here", 'write each as "heading: cell" or "heading: [a, b]"')
    return rows


def _row(heading: Scalar, cells: Node, columns: list[str], scope: Scope) -> WrittenRow:
    row, problems = WrittenRow(heading), scope.problems
    if isinstance(cells, Items):
        row.in_order = [text_of(cell, problems) for cell in cells]
    elif isinstance(cells, Scalar) or (len(cells) == 1 and not any(cells.values())):
        row.in_order = [text_of(cells, problems)]
    else:
        for name, cell in cells.items():
            if name == "id" and name not in columns:
                row.id = id_of(cell, problems)
            elif name == "like" and name not in columns:
                row.like = [line_of(each, problems) for each in items_of(cell)]
            else:
                row.by_name[name] = text_of(cell, problems)
    return row


class RowReader:
    """Makes one table's rows. `columns` are all of its columns' names, the headings' first.

    `sound` turns false if a cell could not be had, after which nothing should be judged by the cells.
    """

    def __init__(self, written: WrittenTable, columns: list[str], base: Table | None, scope: Scope) -> None:
        self._scope, self._base, self._columns = scope, base, columns
        self.sound = base is not None or not written.built_from
        self._base_rows = {row.id: row for row in base.rows} if base else {}
        self._base_headings = Headings(scope.context.lookups[base.ref].row_headings) if base else None
        self._has_base = bool(written.built_from)
        self._named = Headings(column_headings(columns[1:]))
        self._indexes = {each: index for index, each in enumerate(self._named.all)}
        self._usually = self._by_name(written.usually)
        self.names = RowNames(str(written.id), scope.problems)

    def read(self, written: WrittenRow) -> Row:
        width = len(self._columns) - 1
        if any(written.in_order[width:]):
            cause = f"this row has {len(written.in_order) + 1} cells, but the table has {width + 1} columns"
            self._scope.problems.add(written.heading, cause, "put quotes around a cell that holds a comma")
            self.sound = False
        cells, like = dict(self._usually), self._like(written)
        for row in like:
            cells |= self._taken_from(row, written.heading)
        cells |= {index: self._cell(cell) for index, cell in enumerate(written.in_order) if cell}
        cells |= self._by_name(written.by_name)
        heading = self._scope.line(written.heading)
        return Row(
            id=self.names.add(plain_line(heading), written.id),
            heading=heading,
            cells=tuple(cells.get(index, Cell()) for index in range(width)),
            like=tuple(plain_line(row.heading) for row in like),
        )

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
        named = zip(self._base.columns[1:], row.cells, strict=True)
        filled = [(name, cell) for name, cell in named if cell.inlines and self._named.named(name)]
        return self._placed([(asked_at.part(name), cell) for name, cell in filled])

    def _by_name(self, written: dict[Scalar, Scalar]) -> dict[int, Cell]:
        return self._placed([(name, self._cell(cell)) for name, cell in written.items()])

    def _placed(self, named: list[tuple[Scalar, Cell]]) -> dict[int, Cell]:
        problems, cells = self._scope.problems, {}
        for name, cell in named:
            found = self._named.named(name)
            if not found:
                hint = problems.did_you_mean(name, self._columns[1:]) or _NO_SUCH_COLUMN
                problems.add(name, f"this table has no column {quoted(name)}", hint)
            elif found[1:] or self._indexes[found[0]] in cells:
                problems.add(
                    name, f"{quoted(name)} names more than one column or cell", "give each its own name"
                )
            else:
                cells[self._indexes[found[0]]] = cell
        self.sound &= len(cells) == len(named)
        return cells

    def _cell(self, written: Scalar) -> Cell:
        inlines = self._scope.cell(written)
        words = plain_line(inlines).strip()
        self.sound &= UNRESOLVED not in words + written
        thousands = cell_reading(words).constant if "," in words and words[-1].isdigit() else None
        return Cell(inlines, thousands or cell_value(words))
