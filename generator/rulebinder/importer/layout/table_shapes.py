"""Straightens a table as it was laid out for the page into one header and rows that are alike."""

import re
from dataclasses import dataclass, replace

from rulebinder.importer.document import Document
from rulebinder.importer.document.blocks import DocTable
from rulebinder.importer.document.spans import Span, Spans, is_strong, join, words
from rulebinder.importer.layout.table_dice import dice_in, fit, is_roll_heading, scores_of
from rulebinder.reader import MAX_CELLS

_LONGEST_COLUMN_NAME = 200
_MODIFIER = re.compile(r"[-+−–]\d{1,3}|0")
_DIGITS = re.compile(r"([1-6])(?:[-–]([1-6]))? ?; ?([1-6])(?:[-–]([1-6]))?")

SpanRow = list[Spans]


@dataclass(frozen=True, slots=True)
class TidyTable:
    """Rows of one width, none of them empty. `header` is empty if there is none."""

    header: SpanRow
    rows: list[SpanRow]
    caption: Spans = ()
    """A row across the top that names the whole table."""
    notes: tuple[Spans, ...] = ()
    """Rows across the foot of a roll table."""

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    @property
    def names(self) -> list[str]:
        return [words(cell) for cell in self.header] or [""] * self.width

    @property
    def holds_modifiers(self) -> bool:
        cells = self.column(1) if self.width == 2 else []
        return bool(set(cells) - {"0"}) and all(map(_MODIFIER.fullmatch, cells))

    def column(self, index: int) -> list[str]:
        return [words(row[index]) for row in self.rows]


def shape_of(grid: DocTable, document: Document) -> TidyTable:
    """Without blank rows and columns, and with the scores of a roll table down its first column."""
    used = sorted({n for row in grid.rows for n, cell in enumerate(row) if _is_filled(cell)})
    if len(used) * len(grid.rows) > MAX_CELLS:
        raise document.refusal(f"this table has more than {MAX_CELLS:,} cells", "divide it", grid.line)
    first, *others = [[row[n] if n < len(row) else () for n in used] for row in grid.rows] or [[]]
    others = [row for row in others if _filled(row)]
    caption: Spans = ()
    is_title = len(_filled(first)) == 1 and _is_filled(first[0])
    if (is_title or not _filled(first)) and len(others) > 1 and _is_clearly_header(others[0]):
        caption, (first, *others) = first[0], others
    if not _filled(first):
        shape = _unfolded(TidyTable([], others), document)
    elif not grid.headed or not others or _is_no_header(first, others):
        shape = _unfolded(TidyTable([], [first, *others]), document)
    else:
        shape = _unfolded(_with_whole_header(TidyTable(first, others)), document)
        shape = _scores_first(_upright(_with_digits_joined(shape, document)))
    return replace(_without_unscored_rows(shape), caption=join([grid.caption, caption], " "))


def _is_filled(cell: Spans) -> bool:
    return bool(words(cell)) or any(span.picture for span in cell)


def _filled(row: SpanRow) -> SpanRow:
    return [cell for cell in row if _is_filled(cell)]


def _cell_by_cell(upper: SpanRow, lower: SpanRow) -> SpanRow:
    return [join(pair, " ") for pair in zip(upper, lower, strict=True)]


def _is_clearly_header(row: SpanRow) -> bool:
    cells = _filled(row)
    return len(cells) > 1 and (is_roll_heading(words(row[0])) or all(map(is_strong, cells)))


def _is_no_header(first: SpanRow, others: list[SpanRow]) -> bool:
    whole = TidyTable([], [first, *others])
    has_more_than_words = any(s.picture or s.link for cell in first for s in cell)
    too_long = any(len(words(cell)) > _LONGEST_COLUMN_NAME for cell in first)
    return whole.holds_modifiers or has_more_than_words or too_long or bool(scores_of(whole.column(0)))


def _with_whole_header(shape: TidyTable) -> TidyTable:
    """A roll table's header may have a row of titles above it."""
    second, *scores = shape.column(0)
    if not is_roll_heading(second) or scores_of([second]) or len(scores) < 2 or not scores_of(scores):
        return shape
    return TidyTable(_cell_by_cell(shape.header, shape.rows[0]), shape.rows[1:])


def _scores_first(shape: TidyTable) -> TidyTable:
    """The scores may be in a later column, if its heading says so and they cover the dice."""
    rolled = [n for n, name in enumerate(shape.names) if is_roll_heading(name) and _is_rolled(shape, n)]
    if len(rolled) != 1 or scores_of(shape.column(0)):
        return shape
    order = sorted(range(shape.width), key=lambda n: n != rolled[0])
    header, *rows = ([row[n] for n in order] for row in (shape.header, *shape.rows))
    return TidyTable(header, rows)


def _is_rolled(shape: TidyTable, column: int) -> bool:
    found = fit(shape.column(column), shape.names[column], "")
    return found is not None and not found.fault


def _unfolded(shape: TidyTable, document: Document) -> TidyTable:
    """A long roll table is often printed as two or three parts, side by side, with or without its header."""
    names = shape.names
    for width in (
        range(2, shape.width // 2 + 1) if names and (is_roll_heading(names[0]) or not names[0]) else ()
    ):
        if shape.width % width or any(name not in ("", names[n % width]) for n, name in enumerate(names)):
            continue
        rows = [row[start : start + width] for start in range(0, shape.width, width) for row in shape.rows]
        whole = TidyTable(shape.header[:width], [row for row in rows if _filled(row)])
        scores = [row[0].low or 0 for row in scores_of(whole.column(0)) or ()]
        is_one_count = bool(scores) and (
            scores == sorted(set(scores)) or sorted(scores) == list(range(1, len(scores) + 1))
        )
        if (names[width] and names[0]) or is_one_count:
            document.absorbed += names[width:]
            return whole
    return shape


def _with_digits_joined(shape: TidyTable, document: Document) -> TidyTable:
    """Under `1d6;1d6`, a notebook's `1-2;5-6` is 15-16 and 25-26 on a D66."""
    digits = [_DIGITS.fullmatch(heading) for heading in shape.column(0)]
    if not re.fullmatch(r"(?i)1?d6 ?; ?1?d6", shape.names[0]) or not all(digits):
        return shape
    document.absorbed += [shape.names[0], *shape.column(0)]
    rows = []
    for found, row in zip(filter(None, digits), shape.rows, strict=True):
        tens = range(int(found[1]), int(found[2] or found[1]) + 1)
        runs = ("-".join(f"{ten}{unit}" for unit in found.group(3, 4) if unit) for ten in tens)
        rows.append([(Span(", ".join(runs)),), *row[1:]])
    return TidyTable([(Span("D66"),), *shape.header[1:]], rows)


def _upright(shape: TidyTable) -> TidyTable:
    """A short one is often printed with its scores along the top."""
    corner, *names = shape.names
    is_rolled = dice_in(corner) or (is_roll_heading(corner) and len(shape.rows) == 1)
    if len(names) < 2 or not is_rolled or not scores_of(names) or scores_of(shape.column(0)):
        return shape
    header, *rows = map(list, zip(shape.header, *shape.rows, strict=True))
    return shape if _is_no_header(header, rows) else TidyTable(header, rows)


def _without_unscored_rows(shape: TidyTable) -> TidyTable:
    """In a roll table, a row with no score goes on from the one above, or at the foot is a note."""
    header, rows, notes = shape.header, list(shape.rows), list[Spans]()
    most_cells = shape.width if dice_in(" ".join(shape.names[:1])) else 1
    while rows and len(_filled(rows[-1])) <= most_cells and not re.match(r"\W*\d", words(rows[-1][0])):
        notes.append(join(rows.pop(), " "))
    if header and rows and not _is_filled(rows[0][0]):
        header = _cell_by_cell(header, rows.pop(0))
    joined = rows[:1]
    for row in rows[1:]:
        if _is_filled(row[0]):
            joined.append(row)
        else:
            joined[-1] = _cell_by_cell(joined[-1], row)
    mended = TidyTable(header, joined, notes=tuple(reversed(notes)))
    return mended if 1 < len(joined) < len(shape.rows) and _is_rolled(mended, 0) else shape
