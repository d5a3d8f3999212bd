"""CSV and its relatives → a table, with whatever was typed above and below it."""

import csv
import io
import re
from collections import Counter
from typing import NamedTuple

from rulebinder.importer.document import Document
from rulebinder.importer.document.blocks import DocBlock, DocTable, Headline, Para
from rulebinder.importer.document.spans import Span, legible
from rulebinder.importer.layout.table_dice import is_roll_heading

_DELIMITERS = "\t;,|"
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_DECLARED = re.compile(r'"?sep=(.)"?[ \t]*(?=\n)', re.IGNORECASE)
# How people stop a spreadsheet from turning 1-2 into a date.
_GUARDED = re.compile(r"""^(?:="|')([0-9][-–0-9,+ ]*)"?$""")


class _Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_spreadsheet(text: str, document: Document) -> None:
    document.is_spreadsheet = True
    text = _FENCE.sub("", text)
    declared = _DECLARED.match(text)
    if declared:
        text = text[declared.end() :]
    delimiter = declared[1] if declared else max(_DELIMITERS, key=lambda each: _regularity(text, each))
    document.source = list(enumerate(text.split("\n"), 1))
    text = _with_typed_quotes_kept(text, delimiter)
    for number, rows in enumerate(_apart(_rows(text, delimiter, document))):
        document.blocks += _blocks(rows, delimiter, document, is_first=not number)


def _apart(rows: list[_Row]) -> list[list[_Row]]:
    """After an empty row, a header for rolls starts another table. A title above it goes with it."""
    groups: list[list[_Row]] = [[]]
    has_table = False
    for index, row in enumerate(rows):
        if has_table and row.line > rows[index - 1].line + 1:
            header = next((each.filled for each in rows[index : index + 3] if len(each.filled) > 1), [""])
            if is_roll_heading(header[0]):
                groups.append([])
                has_table = False
        groups[-1].append(row)
        has_table = has_table or sum(len(each.filled) > 1 for each in groups[-1][-2:]) == 2
    return groups


def _blocks(rows: list[_Row], delimiter: str, document: Document, *, is_first: bool) -> list[DocBlock]:
    """One table, with its title and notes. The first title is the file's."""
    wide = [index for index, row in enumerate(rows) if len(row.filled) > 1]
    first, last = (wide[0], wide[-1] + 1) if wide else (0, len(rows))
    if first and not rows[first - 1].cells[0] and rows[first].cells[0]:
        first -= 1  # A header whose corner is blank.
    while last < len(rows) and (rows[last].line == rows[last - 1].line + 1 or rows[last].filled[0].isdigit()):
        last += 1
    above, table, below = rows[:first], rows[first:last], rows[last:]

    blocks: list[DocBlock] = [
        Headline(row.line, 0 if is_first else 1, (Span(row.filled[0]),)) for row in above[:1]
    ]
    blocks += [Para(row.line, (Span(row.filled[0]),)) for row in above[1:]]
    if table:
        _warn_of_long_rows(table, delimiter, document)
        cells = tuple(tuple((Span(cell),) if cell else () for cell in row.cells) for row in table)
        blocks.append(DocTable(table[0].line, cells))
    return blocks + [Para(row.line, (Span(row.filled[0]),)) for row in below]


def _with_typed_quotes_kept(text: str, delimiter: str) -> str:
    """Quote afresh each cell that opens with a quotation mark of its own: a ditto, or `"Old Bess" cannon`.

    Where tabs divide the cells, one such shows that none of the file's marks were put there by a spreadsheet.
    """
    d = re.escape(delimiter)
    end = rf"(?= *(?:{d}|\n|\Z))"
    ditto = rf'"{end}(?!(?:[^"{d}]|"")+"{end}|[^"\n\t]*\w[^"\n\t]*"{end})'
    typed = r'"[^\t\n]*' if delimiter == "\t" else rf'"[^"\n]*"[^{d}\n]*'
    cells = re.compile(rf'(?<![^{d}\n]) *(?:({ditto})|"(?:[^"]|"")*+"{end}|({typed}))')
    if delimiter == "\t" and any(cell[2] for cell in cells.finditer(text)) and '""' not in text:
        cells = re.compile(rf"(?<![^\t\n]) *({typed})")
    return cells.sub(
        lambda c: '"{}"'.format(c[c.lastindex].replace('"', '""')) if c.lastindex else c[0], text
    )


def _regularity(text: str, delimiter: str) -> tuple[int, int]:
    """How many of the first rows this delimiter divides alike, and then how few stray quotes it leaves.

    `1,2;Rain` is a tie, which `;` wins.
    """
    try:
        quoted = _with_typed_quotes_kept(text[:50_000], delimiter)
        rows = list(csv.reader(io.StringIO(quoted), delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return 0, 0
    alike = max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)
    return alike, -sum(cell.count('"') for row in rows for cell in row)


def _rows(text: str, delimiter: str, document: Document) -> list[_Row]:
    """The rows that hold anything."""
    reader = csv.reader(io.StringIO(f"{text}\n\0"), delimiter=delimiter, skipinitialspace=True)
    rows = []
    line = 1
    try:
        for cells in reader:
            if cells and cells != ["\0"] and cells[-1].endswith("\0"):
                hint = 'close it, or write a " inside a cell as ""'
                raise document.refusal('a cell opens with " and is never closed', hint, line)
            rows.append(_Row(line, [_GUARDED.sub(r"\1", legible(cell).strip()) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise document.refusal(f"this row cannot be read: {error}", 'look for an unclosed "', line) from error
    return [row for row in rows if row.filled]


def _warn_of_long_rows(table: list[_Row], delimiter: str, document: Document) -> None:
    for row in table[1:]:
        if any(row.cells[len(table[0].cells) :]):
            hint = f"if a {delimiter!r} is part of a cell, put the cell in double quotes"
            document.warn(row.line, "this row has more cells than the first, so a column was added", hint)
