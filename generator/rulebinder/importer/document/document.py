"""One file of an import: its blocks, what it says of itself, and what was found on the way."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from rulebinder.hints import quoted
from rulebinder.importer.document.blocks import DocBlock
from rulebinder.importer.document.spans import legible
from rulebinder.model import ContentError, Place, Problem


class Weight(IntEnum):
    """The most serious first."""

    LOST = 0
    """Words or numbers that readers will not see, though the author meant them to."""
    DOUBT = 1
    """Something is in the book, but not as it was: a dead link, or a table that cannot be rolled on."""
    HIDDEN = 2
    """What the author hid has stayed hidden."""
    LAYOUT = 3
    GUESS = 4


class Finding(NamedTuple):
    weight: Weight
    problem: Problem


@dataclass(eq=False, slots=True)
class Document:
    """A Word file has no lines, so its paragraphs are counted instead."""

    path: Path
    folder: Path | None = None
    """The folder that was imported, if it came with one."""
    is_spreadsheet: bool = False
    blocks: list[DocBlock] = field(default_factory=list)

    title: str = ""
    credit: str = ""
    summary: str = ""
    aliases: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    position: float | None = None
    """Where it stands among the pages of its folder."""
    parent: str = ""
    """The title of the page that it stands under."""
    addresses: list[str] = field(default_factory=list)
    """What links may call it, besides its path."""
    is_published: bool | None = None
    """False for a draft or a private note, and None if it does not say."""

    own_lines: list[int] = field(default_factory=list)
    """If it includes other files, the line of its own that each line came from."""
    anchors: dict[str, int] = field(default_factory=dict)
    """The line that each bookmark stands for."""
    pictures: dict[str, bytes] = field(default_factory=dict)
    """The pictures held in the file itself."""
    source: list[tuple[int, str]] = field(default_factory=list)
    """Its words by line, taken from the file before it is converted. The book is checked against them."""
    absorbed: list[str] = field(default_factory=list)
    """Words of the source that were set aside, or became structure, as the `Q:` of a question does."""
    unplaced: list[str] = field(default_factory=list)
    """Words with no place in a book, which are kept as comments."""
    entries: list[str] = field(default_factory=list)
    """The ids of the rules and loose rulings that it went into."""
    findings: list[Finding] = field(default_factory=list)

    @property
    def is_page(self) -> bool:
        """Whether it came with its whole site, so that its templates and wiki links mean something."""
        return self.folder is not None

    def place(self, line: int) -> Place:
        own = self.own_lines[min(line, len(self.own_lines)) - 1] if self.own_lines else line
        return Place(str(self.path), own)

    def note(self, line: int, text: str) -> None:
        self.findings.append(Finding(Weight.GUESS, Problem(self.place(line), text)))

    def warn(self, line: int, cause: str, hint: str | None = None, weight: Weight = Weight.DOUBT) -> None:
        self.findings.append(Finding(weight, Problem(self.place(line), cause, hint, warning=True)))

    def refusal(self, cause: str, hint: str | None = None, line: int = 1) -> ContentError:
        return ContentError([Problem(self.place(line), cause, hint)])

    def keep(self, line: int, text: str) -> None:
        self.unplaced.append(f"{self.path.name}:{self.place(line).line}: {text}")

    def set_aside(self, line: int, what: str, pieces: Iterable[str], weight: Weight = Weight.LAYOUT) -> None:
        """Keep words that are no part of the rules, and say so."""
        if text := " ".join(legible(" ".join(pieces)).split()):
            self.absorbed.append(text)
            self.keep(line, f"{what}: {text}")
            hint = "it is kept as a comment in book.yml"
            hint += ", so delete it there before you share that file" * (weight is Weight.HIDDEN)
            self.warn(line, f"{what} was set aside: {quoted(text)}", hint, weight)
