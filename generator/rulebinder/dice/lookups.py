"""Checks `table(row)` and `table(row, column)`, and turns them into an operation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulebinder.dice.definition import Lookup
from rulebinder.dice.distribution import Outcome
from rulebinder.dice.errors import DiceError
from rulebinder.dice.kinds import NUMBER, TEST, UNKNOWN, Checked, Kind, one_of
from rulebinder.dice.limits import bounded
from rulebinder.dice.operations import Operation
from rulebinder.dice.syntax import Apply, Constant, Invocation, Node
from rulebinder.dice.words import fold, listing, quote, spell, suggestion, whole_number

if TYPE_CHECKING:
    from rulebinder.dice.checker import Checker

Cell = Outcome | None


def check_lookup(checker: Checker, node: Invocation, table: Lookup) -> Checked:
    if not table.columns or not table.rows:
        return checker.fail(node.place, f"the table {node.name} has no cells to read")
    if len(node.operands) not in (1, 2):
        return checker.fail(node.place, f"{node.name} takes a row, or a row and a column")
    checker.budget.spend(60 * len(table.rows) * (1 + len(table.columns)))
    first_column = Constant(node.place, (), table.columns[0])
    row, rows = _heading(checker, node.operands[0], tuple(table.rows))
    column, columns = _heading(checker, (*node.operands, first_column)[1], table.columns)
    if not rows or not columns:
        return Checked(first_column, UNKNOWN)

    cells = {
        (_key(row_name), _key(column_name)): line[index] if index < len(line) else None
        for row_name, line in table.rows.items()
        for index, column_name in enumerate(table.columns)
        if _key(column_name) in columns
    }
    kind = _kind([cell for (key, _), cell in cells.items() if key in rows], list(cells.values()))

    def read(row: Outcome, column: Outcome) -> Outcome:
        key = (_key(row), _key(column))
        if key in cells:
            return _as_kind(cells[key], kind)
        what, name, known = (
            ("column", column, table.columns) if _key(row) in rows else ("row", row, table.rows)
        )
        cause = f"the table {node.name} has no {what} {quote(spell(name))}"
        raise DiceError(cause, suggestion(spell(name), known) or f"it has {listing(known, 'and')}")

    return Checked(Apply(node.place, (row, column), Operation(read, "value", may_fail=True, cost=15)), kind)


def _key(heading: Outcome) -> str | int:
    text = spell(heading)
    number = whole_number(text)
    return fold(text) if number is None else number


def _heading(checker: Checker, node: Node, headings: tuple[str, ...]) -> tuple[Node, set[str | int]]:
    """A row or column, and the headings that it can stand for."""
    expected = one_of(headings)
    checked, kind = checker.check(node, expected)
    if kind == UNKNOWN:
        return checked, set()
    keys = set(map(_key, headings))
    if kind == NUMBER:
        keys = {key for key in keys if isinstance(key, int)}
    else:
        keys &= set(map(_key, kind.words or ("yes", "no")))
    if not keys and kind.words:
        checker.not_among(listing(kind.words), expected, node.place)
    elif not keys:
        checker.fail(node.place, f"this is a {kind.name}, where {listing(headings)} is needed")
    return checked, keys


def _kind(reachable: list[Cell], column: list[Cell]) -> Kind:
    """A column that mixes kinds is read as words, unless only its numbers can be reached."""
    kinds = {type(cell) for cell in column if cell is not None}
    if kinds == {bool}:
        return TEST
    if kinds <= {int} or {type(cell) for cell in reachable if cell is not None} == {int}:
        return NUMBER
    return one_of(map(_as_word, column))


def _as_word(cell: Cell) -> str:
    return "none" if cell is None else spell(cell)


def _as_kind(cell: Cell, kind: Kind) -> Outcome:
    if kind.words:
        return _as_word(cell)
    return bool(cell) if kind == TEST else bounded(int(cell or 0))
