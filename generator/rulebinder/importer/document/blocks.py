"""What every kind of file is read into, before it is divided into chapters and rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from rulebinder.importer.document.spans import Spans
from rulebinder.model import ContentError, Place, Problem

RUN_IN = 9
"""The level of a heading that opened a paragraph: below every other."""


@dataclass(frozen=True, slots=True)
class Heading:
    """Level 0 is the document's title. Other levels matter only in relation to each other."""

    line: int
    level: int
    spans: Spans


@dataclass(frozen=True, slots=True)
class Paragraph:
    line: int
    spans: Spans


@dataclass(frozen=True, slots=True)
class ItemList:
    """Numbered from `start`, or bulleted if that is None."""

    line: int
    start: int | None
    items: tuple[tuple["Block", ...], ...]


@dataclass(frozen=True, slots=True)
class Quote:
    line: int
    blocks: tuple["Block", ...]


@dataclass(frozen=True, slots=True)
class Verbatim:
    line: int
    text: str


@dataclass(frozen=True, slots=True)
class Divider:
    line: int


@dataclass(frozen=True, slots=True)
class Grid:
    """A table. It is never inside another block. Unless it is `headed`, its first row is like the rest."""

    line: int
    rows: tuple[tuple[Spans, ...], ...]
    headed: bool = True
    caption: Spans = ()
    is_typed: bool = False
    """Whether it was only lines of text, which may be something else."""


Block = Heading | Paragraph | ItemList | Quote | Verbatim | Divider | Grid


@dataclass(slots=True)
class Document:
    """One file. A Word file has no lines, so its paragraphs are counted instead."""

    path: Path
    blocks: list[Block] = field(default_factory=list)
    title: str | None = None
    credit: str | None = None
    is_spreadsheet: bool = False
    anchors: dict[str, int] = field(default_factory=dict)
    """The line that each bookmark stands for."""
    pictures: dict[str, bytes] = field(default_factory=dict)
    """The pictures held in the file itself."""
    notes: list[Problem] = field(default_factory=list)
    """What was inferred."""
    warnings: list[Problem] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)
    """Words with no place in a book, which are kept as comments."""

    def place(self, line: int) -> Place:
        return Place(str(self.path), line)

    def note(self, line: int, text: str) -> None:
        self.notes.append(Problem(self.place(line), text))

    def warn(self, line: int, cause: str, hint: str | None = None) -> None:
        self.warnings.append(Problem(self.place(line), cause, hint, warning=True))

    def refusal(self, cause: str, hint: str | None = None, line: int = 1) -> ContentError:
        return ContentError([Problem(self.place(line), cause, hint)])

    def set_aside(self, line: int, what: str, pieces: Iterable[str]) -> None:
        """Keep words that are no part of the rules, and say so."""
        if text := " ".join(" ".join(pieces).split()):
            self.unplaced.append(f"{self.path.name}:{line}: {what}: {text}")
            shown = text if len(text) <= 60 else f"{text[:60]}…"
            self.warn(line, f'{what} could not be placed: "{shown}"', "it is kept as a comment in book.yml")
