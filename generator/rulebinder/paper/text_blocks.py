"""Rule text as blocks: paragraphs, lists, quotes and the tables that are typed in it."""

from collections.abc import Iterator
from typing import assert_never

from rulebinder.model import (
    Block,
    CallOut,
    Code,
    ItemList,
    LineBreak,
    Paragraph,
    Picture,
    PipeTable,
    Placement,
    Quote,
    Ref,
    Styled,
    Subheading,
    Text,
    Verbatim,
    joined,
    plain,
)
from rulebinder.paper.prose import Data, Prose, Runs, holds
from rulebinder.paper.tables import pipe_table

DEEPEST = 3
"""Lists and quotes further in are no longer indented, as a card would run out of width."""
SHORT_ASIDE = 700


def text_blocks(
    prose: Prose, text: Text, parts: dict[Ref, list[Data]] | None = None, depth: int = 0
) -> list[Data]:
    """`parts` holds the blocks of the parts that the text places. Each is used once."""
    return [record for block in text for record in _block(prose, block, parts or {}, depth)]


def _block(prose: Prose, block: Block, parts: dict[Ref, list[Data]], depth: int) -> Iterator[Data]:
    match block:
        case Paragraph(inlines):
            yield prose.line("paragraph", inlines)
        case Subheading(inlines):
            yield prose.line("paragraph", (Styled("strong", inlines),), sticky=True)
        case Verbatim(text):
            typed = text.expandtabs(4).rstrip("\n").split("\n")
            yield prose.line("paragraph", joined(((Code(line),) for line in typed), LineBreak()))
        case Quote() | CallOut():
            inner = text_blocks(prose, block.blocks, parts, depth + 1)
            if isinstance(block, CallOut):
                inner.insert(0, prose.line("paragraph", (Styled("strong", block.heading),), sticky=True))
            style = "quote" if isinstance(block, Quote) else "call-out"
            yield from [aside(style, inner, block.blocks)] if depth < DEEPEST else inner
        case ItemList():
            items = [text_blocks(prose, item, parts, depth + 1) for item in block.items]
            if depth < DEEPEST:
                steps = None if block.start is None else [each[:-1] for each in block.markers]
                yield {"kind": "list", "steps": steps, "items": items}
            else:
                for marker, item in zip(block.markers, items, strict=True):
                    yield from led_by([marker.replace("-", "–")], item)
        case PipeTable():
            yield pipe_table(prose, block)
        case Placement(link):
            yield from parts.pop(link.target, None) or [prose.line("paragraph", (link,))]
        case _:
            assert_never(block)


def led_by(lead: Runs, blocks: list[Data]) -> list[Data]:
    """The blocks with a heading run in to their first paragraph, or above them if they start otherwise."""
    if blocks and blocks[0]["kind"] in ("paragraph", "summary") and "lead" not in blocks[0]:
        return [{**blocks[0], "kind": "paragraph", "lead": lead}, *blocks[1:]]
    return [{"kind": "paragraph", "lead": lead, "runs": [], "sticky": bool(blocks)}, *blocks]


def aside(style: str, blocks: list[Data], text: Text | None) -> Data:
    """Blocks set apart. They are kept on one page if `text` is all that they hold, and it is brief."""
    brief = text is not None and len(plain(text)) < SHORT_ASIDE and all(map(_is_plain, text))
    return {"kind": "aside", "style": style, "blocks": blocks, "short": brief and len(blocks) < 12}


def _is_plain(block: Block) -> bool:
    return isinstance(block, Paragraph) and not holds(block.inlines, Picture, LineBreak)
