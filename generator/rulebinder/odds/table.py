"""A table of figures with its headings, in no particular medium."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil

from rulebinder.model import Inlines
from rulebinder.odds.wording import Figure

GUTTER = 2
SHORT_HEADING = 12


@dataclass(frozen=True, slots=True)
class OddsRow:
    """A heading for each of the table's `row_titles`, and a cell for each of its `columns`."""

    headings: tuple[str, ...]
    cells: tuple[Figure, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class OddsTable:
    caption: Inlines
    """What the cells are, where the other inputs stand, each reading used, and anything left out."""
    row_titles: tuple[str, ...]
    """What the rows' headings are, such as `Strength`. There is at least one, though it may be empty."""
    column_title: str
    """What the columns' headings are. Empty if they speak for themselves."""
    columns: tuple[str, ...]
    rows: tuple[OddsRow, ...]

    @property
    def heading_widths(self) -> list[int]:
        """In characters, for each column of row headings: its longest word, and a gutter."""
        return list(map(_width, zip(self.row_titles, *(row.headings for row in self.rows), strict=True)))

    @property
    def has_short_headings(self) -> bool:
        """Whether each row has one heading, short enough never to need wrapping."""
        return len(self.row_titles) == 1 and all(len(row.headings[0]) <= SHORT_HEADING for row in self.rows)

    def transposed(self) -> "OddsTable":
        """Rows for columns. The table must have one heading to a row."""
        (row_title,) = self.row_titles
        cells = zip(*(row.cells for row in self.rows), strict=True)
        return OddsTable(
            caption=self.caption,
            row_titles=(self.column_title,),
            column_title=row_title,
            columns=tuple(row.headings[0] for row in self.rows),
            rows=tuple(OddsRow((heading,), each) for heading, each in zip(self.columns, cells, strict=True)),
        )

    def wrapped(self, width: int) -> "tuple[OddsTable, ...]":
        """The columns dealt evenly into as few tables as fit `width` characters, each with every row.

        A heading counts as its longest word, since it can wrap. A table always holds at least one column.
        """
        room = width - sum(self.heading_widths)
        texts = zip(self.columns, *([cell.text for cell in row.cells] for row in self.rows), strict=True)
        widths = list(map(_width, texts))
        for parts in range(1, len(widths) + 1):
            spans = list(pairwise(ceil(len(widths) * part / parts) for part in range(parts + 1)))
            if all(sum(widths[start:stop]) <= room for start, stop in spans):
                break
        return tuple(self._between(start, stop) for start, stop in spans)

    def _between(self, start: int, stop: int) -> "OddsTable":
        rows = tuple(OddsRow(row.headings, row.cells[start:stop]) for row in self.rows)
        return replace(self, columns=self.columns[start:stop], rows=rows)


def _width(texts: tuple[str, ...]) -> int:
    return GUTTER + max((len(word) for text in texts for word in text.split()), default=0)
