"""For a table that adds up: how much of each row may be taken, and the table that pays for it."""

import re
from collections.abc import Mapping
from dataclasses import replace

from rulebinder.dice import Heading, Headings
from rulebinder.hints import listing, quoted
from rulebinder.model import Amount, Ref, Table
from rulebinder.reader.entries.row_names import find_rows
from rulebinder.reader.nodes import Scalar
from rulebinder.reader.schema.keys import WrittenTable
from rulebinder.reader.text.scope import Scope

_QUANTITY = re.compile(r"([0-9]{1,9}(?![0-9]))?\s*((?![\W\d]*\d).*)")
"""A whole number, a unit, or both. `1,000 points` and `2.5 kg` are neither."""


def with_amounts(
    table: Table, written: WrittenTable, headings: tuple[Heading, ...], original: Table | None, scope: Scope
) -> Table:
    keys = {"per": written.per, "at least": written.at_least, "at most": written.at_most}
    if not (table.rows and any(keys.values())):
        return table
    if table.add_up != "amounts":
        key, rows = next(pair for pair in keys.items() if pair[1])
        cause = f"{quoted(key)} is for a table whose rows are counted"
        scope.problems.add(next(iter(rows)), cause, 'give it "add up: amounts"')
        return table
    per, least, most = (_by_row(each, Headings(headings), scope) for each in keys.values())
    amounts = (_amount(per.get(row.id), least.get(row.id), most.get(row.id), scope) for row in table.rows)
    counted = tuple(replace(row, amount=each) for row, each in zip(table.rows, amounts, strict=True))
    for row, was in zip(counted, original.rows if original else (), strict=False):
        if row.amount.lot != was.amount.lot:
            cause = f"a translation changes only words, and this row is counted per {was.amount.lot}"
            scope.problems.add(per[row.id], cause)
    return replace(table, rows=counted)


def _by_row(written: Mapping[Scalar, Scalar], headings: Headings, scope: Scope) -> dict[str, Scalar]:
    return {row: given for name, given in written.items() for row in find_rows([name], headings, scope)}


def _amount(per: Scalar | None, least: Scalar | None, most: Scalar | None, scope: Scope) -> Amount:
    lot, unit = 1, ""
    if per:
        found = _QUANTITY.fullmatch(scope.title(per))
        if found and int(found[1] or 1):
            lot, unit = int(found[1] or 1), found[2]
        else:
            hint = "write a whole number with no commas, a unit, or both, as in 100 points"
            scope.problems.add(per, f"a row cannot be counted per {quoted(per)}", hint)

    def limit(given: Scalar | None) -> int | None:
        if not given:
            return None
        found = _QUANTITY.fullmatch(scope.title(given))
        if not (found and found[1] and found[2] in ("", unit)):
            scope.problems.add(given, f"{quoted(given)} is not an amount", "write a whole number, from 0 up")
            return None
        if int(found[1]) % lot:
            cause = f"this row goes up by {lot} at a time, so it can never be {found[1]}"
            scope.problems.add(given, cause, f"write a multiple of {lot}")
        return int(found[1])

    amount = Amount(least=limit(least) or 0, most=limit(most), lot=lot, unit=unit)
    if most and amount.most is not None and amount.most < amount.least:
        scope.problems.add(most, f"this row cannot be at most {amount.most} and at least {amount.least}")
    return amount


def with_funds(table: Table, funds: Table, named: Scalar, scope: Scope) -> Table:
    problems = scope.problems
    spent, held = ([each.columns[at + 1] for at in each.number_columns] for each in (table, funds))
    if not (table.add_up and funds.add_up):
        problems.add(named, "one table can spend from another only if both add up", 'give each "add up"')
    elif _chapter_of(table.ref, scope) != _chapter_of(funds.ref, scope):
        hint = "move one of them, so that a player has both on one page"
        problems.add(named, f"{quoted(named)} is in another chapter", hint)
    elif unpaid := [name for name in spent if name not in held]:
        cause = f"{quoted(named)} has no column of numbers called {listing(map(quoted, unpaid), 'or')}"
        hint = f"a column is paid for from the one of the same name: {listing(map(quoted, held), 'or')}"
        problems.add(named, cause, hint, warning=len(unpaid) < len(spent))
    return replace(table, spends_from=funds.ref)


def _chapter_of(ref: Ref, scope: Scope) -> tuple[str, list[str]]:
    rule, chapters = scope.of(ref).rule, scope.catalogue.books[ref.book].chapters
    return ref.book, [
        name for name, chapter in chapters.items() if any(each is rule for each in chapter.rules)
    ]
