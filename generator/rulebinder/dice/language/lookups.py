"""Checks `table(row)` and `table(row, column)`, and turns them into an operation."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import inf

from rulebinder.dice.distribution import Outcome
from rulebinder.dice.errors import DiceError
from rulebinder.dice.language.checker import Checker
from rulebinder.dice.language.definition import Lookup, Run
from rulebinder.dice.language.kinds import NUMBER, TEST, UNKNOWN, Checked, Kind, one_of, unknown
from rulebinder.dice.language.operations import Operation
from rulebinder.dice.language.syntax import Apply, Constant, Invocation, Node
from rulebinder.dice.limits import bounded
from rulebinder.hints import did_you_mean, listing, quoted
from rulebinder.spelling import fold, spell, synonyms, whole_number

Cell = Outcome | None


class _Headings:
    """A table's rows or its columns, found by a word or by a number."""

    def __init__(self, what: str, names: Iterable[str], runs: Mapping[str, tuple[Run, ...]]) -> None:
        self.what, self.names = what, tuple(names)
        self._by_word = {_key(name): name for name in reversed(self.names)}
        self._runs = sorted(
            (-inf if low is None else low, inf if high is None else high, name)
            for name, own in runs.items()
            for low, high in own
        )
        self._lows = [low for low, _, _ in self._runs]

    def find(self, heading: Outcome) -> str | None:
        key = _key(heading)
        if isinstance(key, str):
            return next(
                (self._by_word[each] for each in (key, *synonyms(key)) if each in self._by_word), None
            )
        index = bisect_right(self._lows, key) - 1
        return self._runs[index][2] if index >= 0 and key <= self._runs[index][1] else self._by_word.get(key)

    def require(self, heading: Outcome, table: str) -> str:
        if (name := self.find(heading)) is not None:
            return name
        hint = did_you_mean(spell(heading), self.names) or f"it has {listing(self.names, 'and')}"
        raise DiceError(f"the table {table} has no {self.what} {quoted(spell(heading))}", hint)

    def reached_by(self, kind: Kind) -> set[str]:
        """The headings that something of this kind can stand for."""
        if kind == NUMBER:
            numbered = {name for key, name in self._by_word.items() if isinstance(key, int)}
            return numbered | {name for _, _, name in self._runs}
        return {name for name in map(self.find, kind.words or ("yes", "no")) if name is not None}

    @property
    def overlap(self) -> bool:
        return any(low <= high for (_, high, _), (low, _, _) in pairwise(self._runs))


def check_lookup(checker: Checker, node: Invocation, table: Lookup) -> Checked:
    if not table.columns or not table.rows:
        return checker.fail(node.place, f"the table {node.name} has no cells to read")
    if len(node.operands) not in (1, 2):
        return checker.fail(node.place, f"{node.name} takes a row, or a row and a column")
    checker.budget.spend(60 * len(table.rows) * (1 + len(table.columns)))
    rows = _Headings("row", table.rows, table.row_runs)
    columns = _Headings("column", table.columns, table.column_runs)
    first_column = Constant(node.place, (), table.columns[0])
    row, rows_reached = _heading(checker, node.operands[0], rows)
    column, columns_reached = _heading(checker, (*node.operands, first_column)[1], columns)
    if not rows_reached or not columns_reached:
        return unknown(node.place)

    indexes = {name: table.columns.index(name) for name in table.columns if name in columns_reached}
    cells = {
        (row_name, column_name): line[index]
        for row_name, line in table.rows.items()
        for column_name, index in indexes.items()
    }
    kind = _kind([cell for (name, _), cell in cells.items() if name in rows_reached], list(cells.values()))

    def read(row: Outcome, column: Outcome) -> Outcome:
        return _as_kind(cells[rows.require(row, node.name), columns.require(column, node.name)], kind)

    return Checked(Apply(node.place, (row, column), Operation(read, "value", may_fail=True, cost=15)), kind)


def _key(heading: Outcome) -> str | int:
    text = spell(heading)
    number = whole_number(text)
    return fold(text) if number is None else number


def _heading(checker: Checker, node: Node, headings: _Headings) -> tuple[Node, set[str]]:
    """A row or column, and the headings that it can stand for: none, once a fault has been reported."""
    expected = one_of(headings.names)
    checked, kind = checker.check(node, expected)
    if kind == UNKNOWN:
        return checked, set()
    reached = headings.reached_by(kind)
    if not reached and kind.words:
        checker.not_among(listing(kind.words), expected, node.place)
    elif not reached:
        checker.fail(node.place, f"this is a {kind.name}, where {listing(headings.names)} is needed")
    elif kind == NUMBER and headings.overlap:
        cause = f"a number could mean either of two {headings.what}s of this table"
        checker.fail(node.place, cause, "make the ranges of their headings stop short of one another")
    return checked, reached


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
