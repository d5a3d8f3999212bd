"""Rule text as a tree. Values are filled in and links are checked; no node holds markup."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, assert_never

from rulebinder.model.ids import Ref


@dataclass(frozen=True, slots=True)
class Notation:
    """Dice, a modifier or a target number, such as `D3+1`, `-2` or `4+`, which should stand out in a line."""

    text: str


@dataclass(frozen=True, slots=True)
class Code:
    text: str


@dataclass(frozen=True, slots=True)
class Styled:
    style: Literal["strong", "emphasis"]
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
class Picture:
    """`path` is a key of `Compendium.pictures`."""

    path: str
    description: str


@dataclass(frozen=True, slots=True)
class LineBreak:
    pass


Inline = str | Notation | Code | Styled | Link | WebLink | Picture | LineBreak
Inlines = tuple[Inline, ...]


@dataclass(frozen=True, slots=True)
class Paragraph:
    inlines: Inlines


@dataclass(frozen=True, slots=True)
class Subheading:
    """A heading inside an entry's text. It has no id, and no place in any contents."""

    inlines: Inlines


@dataclass(frozen=True, slots=True)
class ItemList:
    """Numbered from `start`, or bulleted if that is None."""

    start: int | None
    items: tuple["Text", ...]

    @property
    def markers(self) -> list[str]:
        return ["-" if self.start is None else f"{self.start + index}." for index in range(len(self.items))]


@dataclass(frozen=True, slots=True)
class Quote:
    blocks: "Text"


@dataclass(frozen=True, slots=True)
class Verbatim:
    """Lines whose spacing is kept."""

    text: str


Block = Paragraph | Subheading | ItemList | Quote | Verbatim
Text = tuple[Block, ...]


def lines(text: Text, *, marked: bool = False) -> Iterator[tuple[Inlines, ...]]:
    """Each paragraph or item as a line of one cell. If `marked`, an item starts with its number or a dash."""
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
            case Verbatim(typed):
                yield from (((line,),) for line in typed.split("\n"))
            case _:
                assert_never(block)


def plain(text: Text) -> str:
    """The words alone, with a line for each paragraph or list item."""
    return "\n".join(filter(None, (" | ".join(map(plain_line, line)) for line in lines(text))))


def plain_line(inlines: Inlines) -> str:
    """The words alone, on one line."""
    return "".join(map(_plain_inline, inlines))


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


def _plain_inline(inline: Inline) -> str:
    match inline:
        case str():
            return inline
        case Notation(text) | Code(text) | Link(label=text) | Picture(description=text):
            return text
        case Styled(inlines=inlines) | WebLink(inlines=inlines):
            return plain_line(inlines)
        case LineBreak():
            return " "


def links(inlines: Inlines) -> Iterator[Ref]:
    """The target of every link to an entry, in reading order."""
    for inline in inlines:
        if isinstance(inline, Link):
            yield inline.target
        elif isinstance(inline, Styled):
            yield from links(inline.inlines)
