"""Checks `table(row)` and `table(row, column)`, and turns them into an operation."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rulebinder.dice.distribution import Outcome
from rulebinder.dice.errors import DiceError
from rulebinder.dice.language.cells import DASH, cell_reading
from rulebinder.dice.language.checker import Checker
from rulebinder.dice.language.definition import Lookup
from rulebinder.dice.language.headings import Heading, Headings, indexed
from rulebinder.dice.language.kinds import NUMBER, TEST, UNKNOWN, Checked, Kind, one_of, one_row_of, unknown
from rulebinder.dice.language.operations import Data, Operation, answer_or_none, folded
from rulebinder.dice.language.syntax import Apply, Constant, Invocation, Name, Node, as_word
from rulebinder.dice.language.table_cells import cell_outcomes, doubtful_zero
from rulebinder.dice.limits import NUMBER as LARGEST
from rulebinder.dice.limits import bounded
from rulebinder.hints import did_you_mean, listing, quoted
from rulebinder.spelling import spell, whole_number


@dataclass
class _Axis:
    """A look-up's row or column: the tree that picks it, and the heading that each of its words means."""

    what: str
    table: str
    headings: Headings
    node: Node
    meanings: dict[Outcome, Heading | str]
    """The words as a reader knows them, where they mean no heading."""
    reached: set[Heading]
    takes_numbers: bool = False

    def id_for(self, outcome: Outcome) -> str:
        found = self.meanings.get(outcome, spell(outcome))
        if isinstance(found, Heading):
            return found.id
        if outcome not in self.meanings and len(fits := _by_word(self.headings, found)) == 1:
            return fits[0].id
        names = [each.text for each in self.headings.all]
        hint = did_you_mean(found, names) or f"it has {listing(names, 'and')}"
        raise DiceError(f"the table {self.table} has no {self.what} {quoted(found)}", hint)

    def exported(self, ids: list[str]) -> Data:
        """The place among `ids` of each word's heading, and of the heading of each run of numbers."""
        places = {each: place for place, each in enumerate(ids)}
        words = {key: places.get(own.id) for key, own in self.meanings.items() if isinstance(own, Heading)}
        # What a number finds can change only beside a number that some heading mentions.
        ends = {end for each in self.headings.all for run in each.runs for end in run if end is not None}
        written = " ".join(f"{each.text} {each.id}" for each in self.headings.all)
        ends |= {sign * int(digits) for digits in re.findall("[0-9]{1,16}", written) for sign in (1, -1)}
        starts = sorted({-LARGEST, *ends, *(end + 1 for end in ends)}) if self.takes_numbers else []
        found = [self.headings.holding(start) for start in starts]
        runs = [
            [n, places.get(own[0].id) if len(own) == 1 else None]
            for n, own in zip(starts, found, strict=True)
        ]
        return {"words": [[folded(key), place] for key, place in words.items()], "runs": runs}


def check_lookup(checker: Checker, node: Invocation, table: Lookup) -> Checked:
    if not table.columns or not table.rows:
        return checker.fail(node.spot, f"the table {node.name} has no cells to read")
    if len(node.operands) not in (1, 2):
        return checker.fail(node.spot, f"{node.name} takes a row, or a row and a column")
    checker.budget.spend(60 * len(table.rows) * (1 + len(table.columns)))
    row = _axis(checker, node.operands[0], "row", node.name, indexed(table.row_headings))
    columns = indexed(table.column_headings)
    if node.operands[1:]:
        column = _axis(checker, node.operands[1], "column", node.name, columns)
    else:
        first = columns.all[0]
        column = _Axis(
            "column", node.name, columns, Constant(node.spot, (), first.id), {first.id: first}, {first}
        )
    if not row.reached or not column.reached:
        return unknown(node.spot)

    cells = {
        (row_id, heading.id): "" if line[index] is None else spell(line[index])
        for index, heading in enumerate(columns.all)
        if heading in column.reached
        for row_id, line in table.rows.items()
    }
    rows = {each.id for each in row.reached}
    reached = {key: cell for key, cell in cells.items() if key[0] in rows}
    kind, outcomes = cell_outcomes(cells, reached, table.counts_as, node.name)
    zeros = {each.word for each in kind.cells if each.constant == 0 and not each.counted and table.counts_as}
    as_zero = {key: cell for key, cell in reached.items() if kind == NUMBER or outcomes[cell] in zeros}
    if doubt := doubtful_zero(cells, as_zero):
        checker.warn(node.spot, *_explain_zero(doubt, cells[doubt], row, column))

    operation = _reading(row, column, {key: outcomes[cell] for key, cell in cells.items()})
    return Checked(Apply(node.spot, (row.node, column.node), operation), kind)


def _reading(row: _Axis, column: _Axis, outcomes: Mapping[tuple[str, str], Outcome]) -> Operation:
    def cell(row_id: str, column_id: str) -> Outcome:
        outcome = outcomes[row_id, column_id]
        return bounded(outcome) if type(outcome) is int else outcome

    def read(row_key: Outcome, column_key: Outcome) -> Outcome:
        return cell(row.id_for(row_key), column.id_for(column_key))

    def details() -> Data:
        rows, columns = (sorted(each.id for each in axis.reached) for axis in (row, column))
        cells = [[answer_or_none(cell, one, other) for other in columns] for one in rows]
        return {"row": row.exported(rows), "column": column.exported(columns), "cells": cells}

    return Operation(read, "value", "lookUp", may_fail=True, cost=15, details=details)


def _axis(checker: Checker, node: Node, what: str, table: str, headings: Headings) -> _Axis:
    """It reaches nothing once a fault has been reported."""
    expected, typed = one_row_of(headings.all), as_word(node)
    is_number = isinstance(node, Constant) and isinstance(node.value, int)
    if typed and not is_number and not checker.holds_a_word(node) and len(headings.named(typed)) > 1:
        checked, kind = Checked(Constant(node.spot, (), typed), one_of([typed]))
    else:
        checked, kind = checker.check(node, UNKNOWN if is_number else expected)
    checker.note_word(checked)
    axis = _Axis(what, table, headings, checked, {}, set(), kind == NUMBER)
    if kind == UNKNOWN:
        return axis
    options = _options(checker, checked, kind)
    for outcome, own in options.items():
        words = own.text if own else spell(outcome)
        fits = (headings.like(own) or _by_score(headings, words)) if own else _by_word(headings, words)
        if len(fits) > 1:
            hint = "give them different names" + (", or give each an id" if what == "row" else "")
            checker.fail(node.spot, f"the table {table} has {len(fits)} {what}s called {quoted(words)}", hint)
            return axis
        axis.meanings[outcome] = fits[0] if fits else words
        if fits and not own and (warning := fits[0].warning(words)):
            checker.warn(node.spot, *warning)
    axis.reached = {each for each in axis.meanings.values() if isinstance(each, Heading)}
    if kind == NUMBER and not (axis.reached and (is_number or any(options.values()))):
        axis.reached = headings.numbered
        if headings.overlap:
            cause = f"a number could mean either of two {what}s of this table"
            checker.fail(node.spot, cause, "make the ranges of their headings stop short of one another")
    if not axis.reached and kind.words:
        checker.not_among(listing(kind.spellings), expected, node.spot)
    elif not axis.reached and is_number:
        hint = f"it has {listing(expected.spellings, 'and')}; for a run of scores, write 1-2, 4+ or 2 or less"
        checker.fail(node.spot, f"no {what} of the table {table} holds {typed}", hint)
    elif not axis.reached:
        checker.fail(node.spot, f"this is a {kind.name}, where {listing(expected.spellings)} is needed")
    return axis


def _options(checker: Checker, node: Node, kind: Kind) -> dict[Outcome, Heading | None]:
    """What the tree is known to give, each with the heading that it stands for, if it is a row."""
    if kind.words:
        rows = {each.id: each for each in kind.rows}
        return {word: rows.get(word) for word in kind.words}
    if kind == TEST:
        return {True: None, False: None}
    definition = checker.definition
    if isinstance(node, Name) and node.name not in {*definition.steps, *definition.each_round}:
        given = next((each for each in definition.inputs if each.name == node.name and each.rows), None)
        return {given.options[n]: row for n, row in enumerate(given.rows)} if given else {}
    return {node.value: None} if isinstance(node, Constant) else {}


def _by_word(headings: Headings, word: str) -> list[Heading]:
    number = whole_number(word)
    return headings.named(word) if number is None else headings.holding(number)


def _by_score(headings: Headings, text: str) -> list[Heading]:
    number = cell_reading(text).constant
    return headings.holding(number) if type(number) is int else []


def _explain_zero(key: tuple[str, str], cell: str, row: _Axis, column: _Axis) -> tuple[str, str]:
    names = [
        next(each.text for each in axis.reached if each.id == own)
        for axis, own in zip((row, column), key, strict=True)
    ]
    where = " under ".join(map(quoted, filter(None, names)))
    cause = f"the {'dash' if cell else 'blank'} for {where} in the table {row.table} is read as 0"
    mend = f'counts as: {{"{DASH if cell else ""}": 7}}'
    return (
        cause,
        f"add {mend} to the table, for a score that no D6 makes; or give it 0, if that is right",
    )
