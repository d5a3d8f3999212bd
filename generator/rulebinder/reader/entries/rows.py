"""A table's rows, in any of the forms that an author may write them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from rulebinder.dice import Outcome
from rulebinder.hints import quoted
from rulebinder.model import Cell, Row, Table, plain_line, slug
from rulebinder.reader.nodes import BLANK, UNRESOLVED, Items, Keys, Node, Scalar
from rulebinder.reader.schema.keys import WrittenTable
from rulebinder.reader.schema.shapes import id_of, items_of, line_of, text_of
from rulebinder.reader.text.scope import Scope
from rulebinder.spelling import YES_OR_NO, fold, whole_number

MAX_CELLS = 100_000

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
        self._base_rows = RowFinder(base.rows, scope) if base else None
        self._has_base = bool(written.built_from)
        self._indexes = {fold(name): index for index, name in enumerate(columns[1:]) if name}
        self._usually = self._by_name(written.usually)
        self._ids: set[str] = set()
        self._repeats: Counter[str] = Counter()

    def read(self, written: WrittenRow) -> Row:
        width = len(self._columns) - 1
        if any(written.in_order[width:]):
            cause = f"this row has {len(written.in_order) + 1} cells, but the table has {width + 1} columns"
            self._scope.problems.add(written.heading, cause, "put quotes around a cell that holds a comma")
            self.sound = False
        cells, like = dict(self._usually), self._like(written)
        for row in like:
            cells |= self._taken_from(row)
        cells |= {index: self._cell(cell) for index, cell in enumerate(written.in_order) if cell}
        cells |= self._by_name(written.by_name)
        heading = self._scope.line(written.heading)
        return Row(
            id=self._id(written, plain_line(heading)),
            heading=heading,
            cells=tuple(cells.get(index, Cell()) for index in range(width)),
            like=tuple(plain_line(row.heading) for row in like),
        )

    def _id(self, written: WrittenRow, heading: str) -> str:
        if written.id and written.id in self._ids:
            self._scope.problems.add(written.id, f"duplicate row id {quoted(written.id)}", "choose another")
        row_id = stem = str(written.id) or _heading_as_id(heading) or f"row-{len(self._ids) + 1}"
        while row_id in self._ids:
            self._repeats[stem] += 1
            row_id = f"{stem}-{self._repeats[stem] + 1}"
        self._ids.add(row_id)
        return row_id

    def _like(self, written: WrittenRow) -> list[Row]:
        if written.like and not self._has_base:
            cause = '"like" names rows of another table, but this one is not built from any'
            self._scope.problems.add(written.heading, cause, 'add "built from: TABLE-ID" to the table')
        rows = self._base_rows.find(written.like) if self._base_rows else []
        self.sound &= len(rows) == len(written.like)
        return rows

    def _taken_from(self, row: Row) -> dict[int, Cell]:
        assert self._base
        named = zip(map(fold, self._base.columns[1:]), row.cells, strict=True)
        return {self._indexes[name]: cell for name, cell in named if cell.inlines and name in self._indexes}

    def _by_name(self, written: dict[Scalar, Scalar]) -> dict[int, Cell]:
        cells = {}
        for name, cell in written.items():
            if (index := self._indexes.get(fold(name))) is not None:
                cells[index] = self._cell(cell)
            else:
                hint = self._scope.problems.did_you_mean(name, self._columns[1:]) or _NO_SUCH_COLUMN
                self._scope.problems.add(name, f"this table has no column {quoted(name)}", hint)
                self.sound = False
        return cells

    def _cell(self, written: Scalar) -> Cell:
        inlines = self._scope.line(written)
        words = plain_line(inlines).strip()
        self.sound &= UNRESOLVED not in words + written
        return Cell(inlines, _value(words))


class RowFinder:
    """Finds one table's rows by their headings or ids."""

    def __init__(self, rows: tuple[Row, ...], scope: Scope) -> None:
        self._scope = scope
        self._by_heading = {plain_line(row.heading): row for row in reversed(rows)}
        self._by_spelling = {fold(row.id): row for row in rows}
        self._by_spelling |= {fold(heading): row for heading, row in self._by_heading.items()}

    def find(self, names: Iterable[Scalar]) -> list[Row]:
        """The rows that are there. Any other name is reported."""
        problems, rows = self._scope.problems, []
        for name in names:
            words = self._scope.title(name)
            if row := self._by_spelling.get(fold(words)):
                rows.append(row)
            else:
                hint = problems.did_you_mean(words, self._by_heading)
                hint = hint or "put quotes around a heading that holds a comma"
                problems.add(name, f"there is no row {quoted(words)}", hint)
        return rows


def _heading_as_id(heading: str) -> str:
    """Without its sign, −1 would be taken for 1."""
    return slug(f"minus {heading}" if (whole_number(heading) or 0) < 0 else heading)


def _value(words: str) -> Outcome | None:
    if words in ("", "-", "–", "—"):
        return None
    number = whole_number(words)
    return YES_OR_NO.get(words.lower(), words) if number is None else number
