"""Entries that are looked up rather than read: tables and checklists."""

from dataclasses import dataclass, field
from typing import Literal

from rulebinder.dice import Distribution, Outcome
from rulebinder.model.entry import Entry
from rulebinder.model.ids import Ref
from rulebinder.model.text import Inlines, plain_line


@dataclass(frozen=True, slots=True)
class Cell:
    """`value` is what a mechanic sees: a number, yes or no, plain words, or None for an empty cell."""

    inlines: Inlines = ()
    value: Outcome | None = None
    original: str | None = None
    """The words that a mechanic reads, if readers see a translation of them."""

    @property
    def words(self) -> str:
        return plain_line(self.inlines).strip() if self.original is None else self.original


@dataclass(frozen=True, slots=True)
class Scores:
    """A run of scores, both ends included. None leaves that end open, as in `5+`."""

    low: int | None
    high: int | None


@dataclass(frozen=True, slots=True)
class Roll:
    """Some dice, as written. In a roll table, exactly one row covers each of their scores."""

    dice: str
    distribution: Distribution


@dataclass(frozen=True, slots=True, kw_only=True)
class Amount:
    """How much of a row a reader may take, in its `unit`. Its cells are what one `lot` is worth."""

    least: int = 0
    most: int | None = None
    lot: int = 1
    unit: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Row:
    """A heading for the first column and a cell for each other. Its id is unique in its table."""

    id: str
    heading: Inlines
    cells: tuple[Cell, ...]
    like: tuple[str, ...] = ()
    """The headings of the rows that this one was built from."""
    scores: tuple[Scores, ...] = ()
    """In a roll table, the scores that give this row."""
    entry: Ref | None = None
    """The rule or clause whose profile this is. The heading is then a link to it."""
    dice: tuple[Roll, ...] = ()
    """In a roll table, the dice that its cells go on to ask for."""
    amount: Amount = Amount()


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(Entry):
    kind = "table"

    columns: tuple[str, ...]
    default_columns: tuple[str, ...] = ()
    """If its author named none, the `columns` as they are in English, which is what an edition keeps."""
    rows: tuple[Row, ...]
    usual: tuple[Cell, ...] = field(default=(), compare=False)
    """What a row has in each of its cells unless it says otherwise. The rows hold these too."""
    roll: Roll | None = None
    add_up: Literal["ticks", "amounts"] | None = None
    """How a reader picks the rows to total: each at most once, or any number of each."""
    exclusive: tuple[tuple[str, ...], ...] = ()
    """Groups of row ids, of which at most one each may be ticked."""
    spends_from: Ref | None = None
    """A table in the same chapter, each of whose totals pays for the column here that has its name."""

    @property
    def number_columns(self) -> tuple[int, ...]:
        """The indexes, into `Row.cells`, of the columns that hold numbers and nothing else."""
        return tuple(
            index
            for index, cells in enumerate(zip(*(row.cells for row in self.rows), strict=True))
            if {type(cell.value) for cell in cells if cell.value is not None} == {int}
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Check:
    """A yes-or-no question, the answer that passes it, and the entry that says so."""

    question: Inlines
    needs: bool
    see: Ref


@dataclass(frozen=True, slots=True, kw_only=True)
class Checklist(Entry):
    """Its title is a question, and the answer is yes if every check passes."""

    kind = "table"

    checks: tuple[Check, ...]
