"""Rule text as a tree. Values are filled in and links are checked; no node holds markup."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal, assert_never

from rulebinder.messages import N_, _
from rulebinder.model.ids import Ref

Numbering = Literal["1", "a", "A", "i", "I"]
_ROMAN_PLACES = (" c cc ccc", " x xx xxx xl l lx lxx lxxx xc", " i ii iii iv v vi vii viii ix")
ROMAN = ["".join(places) for places in product(*(each.split(" ") for each in _ROMAN_PLACES))][1:]
_CALL_OUTS = {
    "note": N_("Note"),
    "info": N_("Note"),
    "tip": N_("Tip"),
    "example": N_("Example"),
    "important": N_("Important"),
    "warning": N_("Warning"),
    "caution": N_("Caution"),
    "danger": N_("Danger"),
}


@dataclass(frozen=True, slots=True)
class Notation:
    """Dice, a modifier or a target number, such as `D3+1`, `-2` or `4+`, which should stand out in a line."""

    text: str


@dataclass(frozen=True, slots=True)
class Code:
    text: str


@dataclass(frozen=True, slots=True)
class Styled:
    style: Literal["strong", "emphasis", "struck"]
    inlines: "Inlines"


@dataclass(frozen=True, slots=True)
class Link:
    """A link to an entry that exists."""

    target: Ref
    label: str


@dataclass(frozen=True, slots=True)
class WebLink:
    """A link to an http, https or mailto address."""

    url: str
    inlines: "Inlines"


@dataclass(frozen=True, slots=True)
class DocumentLink:
    """`path` is a key of `Compendium.documents`. A `fragment` is empty, or such as `#page=2`."""

    path: str
    fragment: str
    inlines: "Inlines"


@dataclass(frozen=True, slots=True)
class Picture:
    """`path` is a key of `Compendium.pictures`."""

    path: str
    description: str


@dataclass(frozen=True, slots=True)
class LineBreak:
    pass


@dataclass(frozen=True, slots=True)
class ItemList:
    """Numbered from `start`, or bulleted if that is None. In a table's cell it stands among the inlines."""

    start: int | None
    items: tuple["Text", ...]
    numbering: Numbering = "1"

    @property
    def markers(self) -> list[str]:
        """What stands before each item: `-`, `2.` or `b.`."""
        if self.start is None:
            return ["-"] * len(self.items)
        return [f"{self._numeral(self.start + index)}." for index in range(len(self.items))]

    def _numeral(self, number: int) -> str:
        if self.numbering == "1":
            return str(number)
        numeral = ROMAN[number - 1] if self.numbering in "iI" else chr(ord("a") + number - 1)
        return numeral.upper() if self.numbering.isupper() else numeral


Inline = str | Notation | Code | Styled | Link | WebLink | DocumentLink | Picture | LineBreak | ItemList
Inlines = tuple[Inline, ...]


@dataclass(frozen=True, slots=True)
class Paragraph:
    inlines: Inlines


@dataclass(frozen=True, slots=True)
class Subheading:
    """A heading inside an entry's text. It has no id, and no place in any contents."""

    inlines: Inlines


@dataclass(frozen=True, slots=True)
class CallOut:
    """Words in a box. `kind` is any word, such as `note` or `warning`."""

    kind: str
    title: Inlines
    blocks: "Text"

    @property
    def heading(self) -> Inlines:
        return self.title or (
            _(_CALL_OUTS[self.kind]) if self.kind in _CALL_OUTS else capitalised(self.kind),
        )


@dataclass(frozen=True, slots=True)
class PipeTable:
    """A table inside a text. It has no id, and no mechanic can read it. Each row is as wide as its head."""

    head: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    sides: tuple[Literal["start", "center", "end"], ...]


@dataclass(frozen=True, slots=True)
class Placement:
    """Where one of a rule's parts stands in its text. Where the part cannot be shown, the link is."""

    link: Link


@dataclass(frozen=True, slots=True)
class Quote:
    blocks: "Text"


@dataclass(frozen=True, slots=True)
class Verbatim:
    """Lines whose spacing is kept."""

    text: str


Block = Paragraph | Subheading | ItemList | Quote | CallOut | PipeTable | Placement | Verbatim
Text = tuple[Block, ...]


def lines(text: Text, *, marked: bool = False) -> Iterator[tuple[Inlines, ...]]:
    """Each paragraph or item as a line of one cell, and each row as its cells.

    If `marked`, an item starts with its number or a dash, and nothing is added that the author did not write.
    """
    for block in text:
        match block:
            case Paragraph(inlines) | Subheading(inlines):
                yield (inlines,)
            case ItemList():
                for marker, item in zip(block.markers, block.items, strict=True):
                    (first, *cells), *rest = list(lines(item, marked=marked)) or [((),)]
                    yield from [((f"{marker} ", *first) if marked else first, *cells), *rest]
            case Quote(blocks):
                yield from lines(blocks, marked=marked)
            case CallOut():
                yield (block.title if marked else block.heading,)
                yield from lines(block.blocks, marked=marked)
            case PipeTable(head, rows):
                yield from (head, *rows) if any(head) else rows
            case Placement(link):
                yield ((link,),)
            case Verbatim(typed):
                yield from (((line,),) for line in typed.split("\n"))
            case _:
                assert_never(block)


def placed(text: Text) -> Iterator[Ref]:
    """The parts that it places, in order."""
    for block in text:
        if isinstance(block, Placement):
            yield block.link.target
        elif isinstance(block, Quote | CallOut):
            yield from placed(block.blocks)
        elif isinstance(block, ItemList):
            yield from (ref for item in block.items for ref in placed(item))


def plain(text: Text) -> str:
    """The words alone, for a reader, with a line for each paragraph, item or row."""
    return "\n".join(filter(None, (" | ".join(map(readable, line)) for line in lines(text))))


def plain_line(inlines: Inlines) -> str:
    """The words alone, on one line and in no language of ours: struck words keep their tildes."""
    return _words(inlines, "~~{}~~".format)


def readable(inlines: Inlines) -> str:
    """The same, for a reader who cannot be shown a line through struck words."""
    return _words(inlines, lambda words: _("[struck out: {words}]", words=words))


def joined(runs: Iterable[Inlines], between: Inline) -> Inlines:
    """As `str.join` does for plain words."""
    return tuple(piece for run in runs for piece in (between, *run))[1:]


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


def _words(inlines: Inlines, struck: Callable[[str], str]) -> str:
    words = ""
    for inline in inlines:
        match inline:
            case str():
                words += inline
            case Notation(text) | Code(text) | Link(label=text) | Picture(description=text):
                words += text
            case Styled(style="struck"):
                words += struck(_words(inline.inlines, struck))
            case Styled(inlines=inner) | WebLink(inlines=inner) | DocumentLink(inlines=inner):
                words += _words(inner, struck)
            case LineBreak():
                words += " "
            case ItemList():
                words += " ".join(
                    _words(cell, struck) for line in lines((inline,), marked=True) for cell in line
                )
            case _:
                assert_never(inline)
    return words


def links(inlines: Inlines) -> Iterator[Ref]:
    """The target of every link to an entry, in reading order. One that is struck out no longer counts."""
    for inline in inlines:
        if isinstance(inline, Link):
            yield inline.target
        elif isinstance(inline, Styled) and inline.style != "struck":
            yield from links(inline.inlines)
        elif isinstance(inline, ItemList):
            yield from (ref for line in lines((inline,)) for cell in line for ref in links(cell))
