"""The blocks of a document, before it is divided into chapters and rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulebinder.importer.document.spans import Span, Spans, join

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
    letters: str = ""
    """`a` or `A`, if it counts in letters."""

    def marker(self, index: int) -> str:
        if self.start is None:
            return "•"
        number = self.start + index
        return f"{chr(ord(self.letters) + number - 1) if self.letters and 0 < number <= 26 else number}."


@dataclass(frozen=True, slots=True)
class Quote:
    """With a `kind`, such as `note`, it is a call-out."""

    line: int
    blocks: tuple["Block", ...]
    kind: str = ""
    title: Spans = ()


@dataclass(frozen=True, slots=True)
class Verbatim:
    line: int
    text: str


@dataclass(frozen=True, slots=True)
class Divider:
    line: int


@dataclass(frozen=True, slots=True)
class Grid:
    """A table. Unless it is `headed`, its first row is like the rest."""

    line: int
    rows: tuple[tuple[Spans, ...], ...]
    headed: bool = True
    caption: Spans = ()
    is_typed: bool = False
    """Whether it was only lines of text, which may be something else."""


@dataclass(frozen=True, slots=True)
class Placement:
    """Where a table stood, once it is an entry with an id."""

    line: int
    id: str


Block = Heading | Paragraph | ItemList | Quote | Verbatim | Divider | Grid | Placement


def lines_of(blocks: Iterable[Block]) -> Iterator[Spans]:
    """Blocks as lines, for a cell or a footnote."""
    for block in blocks:
        match block:
            case Heading(spans=spans) | Paragraph(spans=spans):
                yield spans
            case ItemList(items=items):
                for index, item in enumerate(items):
                    first, *others = lines_of(item)
                    yield from ((Span(f"{block.marker(index)} "), *first), *others)
            case Quote(blocks=inner, title=title):
                yield from (title, *lines_of(inner))
            case Verbatim(text=text):
                yield (Span(text),)
            case Grid(rows=rows, caption=caption):
                yield from (caption, *(join(row, " | ") for row in rows))
            case Divider():
                yield ()
