"""The blocks of a document, before it is divided into chapters and rules.

They are not the model's: each knows its line, its links are unchecked, and its words can be cut anywhere.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulebinder.importer.document.spans import Span, Spans, join

RUN_IN = 9
"""The level of a heading that opened a paragraph: below every other."""


@dataclass(frozen=True, slots=True)
class Headline:
    """Level 0 is the document's title. Other levels matter only in relation to each other."""

    line: int
    level: int
    spans: Spans


@dataclass(frozen=True, slots=True)
class Para:
    line: int
    spans: Spans


@dataclass(frozen=True, slots=True)
class ListBlock:
    """Numbered from `start`, or bulleted if that is None."""

    line: int
    start: int | None
    items: tuple[tuple["DocBlock", ...], ...]
    letters: str = ""
    """`a` or `A`, if it counts in letters."""

    def marker(self, index: int) -> str:
        if self.start is None:
            return "•"
        number = self.start + index
        return f"{chr(ord(self.letters) + number - 1) if self.letters and 0 < number <= 26 else number}."


@dataclass(frozen=True, slots=True)
class QuoteBlock:
    """With a `kind`, such as `note`, it is a call-out."""

    line: int
    blocks: tuple["DocBlock", ...]
    kind: str = ""
    title: Spans = ()


@dataclass(frozen=True, slots=True)
class CodeBlock:
    line: int
    text: str


@dataclass(frozen=True, slots=True)
class Divider:
    line: int


@dataclass(frozen=True, slots=True)
class DocTable:
    """A table. Unless it is `headed`, its first row is like the rest."""

    line: int
    rows: tuple[tuple[Spans, ...], ...]
    headed: bool = True
    caption: Spans = ()
    is_typed: bool = False
    """Whether it was only lines of text, which may be something else."""


@dataclass(frozen=True, slots=True)
class TableSpot:
    """Where a table stood, once it is an entry with an id."""

    line: int
    id: str


DocBlock = Headline | Para | ListBlock | QuoteBlock | CodeBlock | Divider | DocTable | TableSpot


def lines_of(blocks: Iterable[DocBlock]) -> Iterator[Spans]:
    """Blocks as lines, for a cell or a footnote."""
    for block in blocks:
        match block:
            case Headline(spans=spans) | Para(spans=spans):
                yield spans
            case ListBlock(items=items):
                for index, item in enumerate(items):
                    first, *others = lines_of(item)
                    yield from ((Span(f"{block.marker(index)} "), *first), *others)
            case QuoteBlock(blocks=inner, title=title):
                yield from (title, *lines_of(inner))
            case CodeBlock(text=text):
                yield (Span(text),)
            case DocTable(rows=rows, caption=caption):
                yield from (caption, *(join(row, " | ") for row in rows))
            case Divider():
                yield ()
