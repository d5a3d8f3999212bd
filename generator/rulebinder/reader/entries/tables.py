"""Tables: their columns, their dice and their totals."""

from dataclasses import replace
from typing import Literal

from rulebinder.dice import DiceError, Heading, Headings, evaluate
from rulebinder.hints import quoted
from rulebinder.model import Ref, Roll, Row, Table, plain_line
from rulebinder.reader.entries.amounts import with_amounts, with_funds
from rulebinder.reader.entries.as_shown import RESULT, VALUE
from rulebinder.reader.entries.columns import Columns, read_columns
from rulebinder.reader.entries.dependencies import needed
from rulebinder.reader.entries.further_dice import further_dice
from rulebinder.reader.entries.identity import identity
from rulebinder.reader.entries.lookups import as_lookup
from rulebinder.reader.entries.profiles import profile_rows, without_profiles
from rulebinder.reader.entries.row_names import find_rows
from rulebinder.reader.entries.rows import RowReader
from rulebinder.reader.entries.scores import Tally, parse_scores
from rulebinder.reader.entries.written_rows import WrittenRow, written_rows
from rulebinder.reader.nodes import Overlaid, Scalar
from rulebinder.reader.schema.fields import read_word
from rulebinder.reader.schema.keys import WrittenTable
from rulebinder.reader.schema.shapes import items_of, words_of
from rulebinder.reader.text.markdown import MAX_CELLS
from rulebinder.reader.text.scope import Scope

_WAYS_TO_ADD_UP: tuple[Literal["ticks", "amounts"], ...] = ("ticks", "amounts")


def table_named(name: Scalar, scope: Scope) -> Table | None:
    """None if the name is blank, or once it has been reported why the table cannot be used."""
    found = scope.catalogue.find_kind(name, scope.book, WrittenTable) if name else None
    table = needed(read_table, found[0], name, scope) if found else None
    return table if table and table.rows else None


def read_table(written: WrittenTable, scope: Scope) -> Table:
    """A table whose cells could not all be had is left with no rows, so that nothing is judged by them."""
    base = table_named(written.built_from, scope)
    columns = read_columns(written.columns, scope)
    sources = written_rows(written.rows, columns.shown, scope, rolled=bool(written.roll))
    ref = Ref(scope.book, str(written.id))
    profiled = scope.catalogue.profiles_in(ref)
    if profiled and not columns.names[1:]:
        hint = 'name them, starting with what a row is: "columns: [Unit, Move, Toughness]"'
        scope.problems.add(written.id, 'a table of profiles needs "columns"', hint)
    profiles = list(profile_rows(ref, columns.shown, scope)) if columns.names[1:] else []
    if profiles and isinstance(written.rows, Overlaid):
        sources = without_profiles(sources, [link for _, link, _ in profiles], scope)
    if not columns.names:
        columns = Columns(_unnamed_columns(written, sources, scope))
    if (len(sources) + len(profiles)) * len(columns.names) > MAX_CELLS:
        scope.problems.add(written.id, f"this table has more than {MAX_CELLS:,} cells", "split it")
        sources, profiles = [], []
    elif not (sources or profiled or (written.rows == "" and scope.files.lost_ids)):
        hint = f'write each under "rows" as "heading: cell", or give rules a "profile" in {quoted(ref.id)}'
        scope.problems.add(written.id if written.rows == "" else written.rows, "this table has no rows", hint)
    reader = RowReader(written, columns, base, scope)
    rows = (*map(reader.read, sources), *(reader.read_profile(*each) for each in profiles))
    roll = _roll(written.roll, scope) if written.roll else None
    if roll and rows:
        rows = _scored(rows, [source.heading for source in sources], roll, written.id, scope)
    headings, original = reader.names.headings(), _original(written, scope)
    lookup = scope.context.lookups[original.ref] if original else None
    if lookup and len(lookup.rows) == len(rows):
        headings = lookup.row_headings
        rows = tuple(replace(row, id=own) for row, own in zip(rows, lookup.rows, strict=True))
    table = Table(
        **identity(written, scope),
        title=scope.title(written.title),
        text=scope.text(written.text),
        columns=tuple(columns.shown),
        rows=rows if reader.sound else (),
        usual=reader.usual,
        roll=roll,
        add_up=read_word(written.add_up, "add up", _WAYS_TO_ADD_UP, scope.problems),
        exclusive=_exclusive(written, headings, scope),
    )
    scope.context.lookups[table.ref] = lookup or as_lookup(table, columns.names, headings, written, scope)
    if table.add_up and table.rows and not table.number_columns:
        hint = "every cell of a column must be a whole number or empty"
        scope.problems.add(written.add_up, "this table has no column of numbers to add up", hint)
    table = with_amounts(table, written, headings, original, scope)
    funds = table_named(written.spends_from, scope) if table.rows else None
    return with_funds(table, funds, written.spends_from, scope) if funds else table


def _original(written: WrittenTable, scope: Scope) -> Table | None:
    """A translation's mechanics read the original's table, in which no link's title is translated."""
    book = scope.files
    if not (book.is_translation and written.id in book.inherited):
        return None
    return table_named(written.id, Scope(scope.context, book.bases[0].id))


def _unnamed_columns(written: WrittenTable, rows: list[WrittenRow], scope: Scope) -> list[str]:
    width = max((len(row.in_order) for row in rows), default=1)
    names = [RESULT if written.roll else VALUE] if width == 1 else [""] * width
    return [scope.title(written.roll), *names]


def _exclusive(written: WrittenTable, rows: tuple[Heading, ...], scope: Scope) -> tuple[tuple[str, ...], ...]:
    groups = items_of(written.exclusive)
    if not groups or not rows:
        return ()
    if all(isinstance(group, Scalar) for group in groups):
        groups = [written.exclusive]
    headings = Headings(rows)
    return tuple(tuple(find_rows(words_of(group, scope.problems), headings, scope)) for group in groups)


def _roll(written: Scalar, scope: Scope) -> Roll | None:
    dice = scope.title(written)
    try:
        distribution = evaluate(scope.as_dice(dice))
    except DiceError as error:
        scope.problems.add(written, f"{quoted(dice)} cannot be rolled: {error.cause}", error.hint)
        return None
    if distribution.mean is None:
        hint = "write dice, such as 2D6 or D66"
        scope.problems.add(written, f"{quoted(dice)} does not give a number", hint)
        return None
    return Roll(dice, distribution)


def _scored(
    rows: tuple[Row, ...], headings: list[Scalar], roll: Roll, table_id: str, scope: Scope
) -> tuple[Row, ...]:
    """The rows with their scores. Each score that the dice can give must have exactly one."""
    problems, possible = scope.problems, {int(score) for score, _ in roll.distribution.items()}
    tally, scored = Tally(possible), []
    for row, heading in zip(rows, headings, strict=True):
        words = plain_line(scope.line(heading))
        scores = parse_scores(words, percentile=100 in possible and 0 not in possible) or ()
        if not scores:
            hint = "write a score such as 3, 1-2, 5+ or 2 or less, lowest first"
            problems.add(heading, f"{quoted(words)} is not a score", hint)
        elif overlaps := tally.take(scores):
            cause = f"overlap: an earlier row also covers {tally.describe(overlaps)}"
            problems.add(heading, cause, "give each score exactly one row")
        elif not any(tally.ranks_of(run) or None in (run.low, run.high) for run in scores):
            hint = "only a modifier could reach this row"
            problems.add(heading, f"{roll.dice} never rolls {words}", hint, warning=True)
        scored.append(replace(row, scores=scores, dice=further_dice(row, scope)))
    if (gaps := tally.gaps()) and all(row.scores for row in scored):
        starts = (tally.ranks_of(row.scores[0]).start for row in scored)
        after = (heading for heading, start in zip(headings, starts, strict=True) if start > gaps[0].start)
        cause = f"gap: no row of {quoted(table_id)} covers {tally.describe(gaps)} on {roll.dice}"
        problems.add(next(after, headings[-1]), cause, "add or widen a row")
    return tuple(scored)
