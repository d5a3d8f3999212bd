"""Rule text as the records that the templates draw. Words stay data from here to the page."""

from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from hashlib import sha256
from typing import Any, assert_never

from rulebinder.model import (
    Block,
    CallOut,
    Code,
    Compendium,
    DocumentLink,
    Inlines,
    ItemList,
    LineBreak,
    Link,
    Notation,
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
    WebLink,
    document_path,
    joined,
    lines,
    plain,
)
from rulebinder.paper import widths

Data = dict[str, Any]
Runs = list[str | Data]

CARD_LINE = 23.0
"""In ems, like the next two: what a line of a card's smallest type holds."""
WIDEST_WORD = 12.0
WIDEST_IN_A_CELL = 10.0
"""Two such cells, or one such word in a title, fit across a card."""
HYPHENATED_FROM = 16
"""Shorter words are never hyphenated, so that a search of the PDF finds them."""
DEEPEST = 3
"""Lists and quotes further in are no longer indented, as a card would run out of width."""
LONGEST_LINK = 8000
SHORT_ASIDE = 700


class Prose:
    """Words one document. Links lead to its `anchored` entries, or else to the `site` if there is one."""

    def __init__(
        self,
        compendium: Compendium,
        anchored: Collection[Ref],
        site: str | None,
        table: Callable[["Prose", PipeTable], Data],
    ) -> None:
        self._table = table
        self.compendium, self.anchored, self._site = compendium, anchored, site
        self.pictures: dict[str, str] = {}
        """The name that the templates know each picture by, by its path in the compendium."""

    def picture(self, path: str) -> str:
        """A name that changes with the picture, so that a record which holds it does too."""
        if path not in self.pictures:
            self.pictures[path] = f"pictures/{sha256(self.compendium.pictures[path]).hexdigest()}"
        return self.pictures[path]

    def picture_files(self) -> dict[str, bytes]:
        return {name: self.compendium.pictures[path] for path, name in self.pictures.items()}

    def anchor(self, ref: Ref) -> str | None:
        return str(ref) if ref in self.anchored else None

    def runs(self, inlines: Inlines | str, widest: float = WIDEST_WORD) -> Runs:
        """A word wider than `widest` may break anywhere, even if its style changes part of the way."""
        spans = [(inlines, {})] if isinstance(inlines, str) else list(self._spans(inlines, {}))
        if _is_ordinary(
            "".join([text for text, _ in spans]), widest, any("code" in style for _, style in spans)
        ):
            return [
                {**style, "text": text} if style else text
                for text, style in spans
                if text or _is_no_word(style)
            ]
        runs: Runs = []
        used = 0.0
        for text, style in spans:
            if _is_no_word(style):
                runs.append({**style, "text": text})
                used = 0.0
            else:
                used = _add_words(runs, text, style, used, widest)
        return runs

    def line(self, kind: str, inlines: Inlines | str, **more: object) -> Data:
        return {"kind": kind, "runs": self.runs(inlines), **more}

    def blocks(self, text: Text, parts: dict[Ref, list[Data]] | None = None, depth: int = 0) -> list[Data]:
        """`parts` holds the blocks of the parts that the text places. Each is used once."""
        return [record for block in text for record in self._block(block, parts or {}, depth)]

    def _block(self, block: Block, parts: dict[Ref, list[Data]], depth: int) -> Iterator[Data]:
        match block:
            case Paragraph(inlines):
                yield self.line("paragraph", inlines)
            case Subheading(inlines):
                yield self.line("paragraph", (Styled("strong", inlines),), sticky=True)
            case Verbatim(text):
                typed = text.expandtabs(4).rstrip("\n").split("\n")
                yield self.line("paragraph", joined(((Code(line),) for line in typed), LineBreak()))
            case Quote() | CallOut():
                inner = self.blocks(block.blocks, parts, depth + 1)
                if isinstance(block, CallOut):
                    inner.insert(0, self.line("paragraph", (Styled("strong", block.heading),), sticky=True))
                style = "quote" if isinstance(block, Quote) else "call-out"
                yield from [aside(style, inner, block.blocks)] if depth < DEEPEST else inner
            case ItemList():
                items = [self.blocks(item, parts, depth + 1) for item in block.items]
                if depth < DEEPEST:
                    steps = None if block.start is None else [each[:-1] for each in block.markers]
                    yield {"kind": "list", "steps": steps, "items": items}
                else:
                    for marker, item in zip(block.markers, items, strict=True):
                        yield from led_by([marker.replace("-", "–")], item)
            case PipeTable():
                yield self._table(self, block)
            case Placement(link):
                yield from parts.pop(link.target, None) or [self.line("paragraph", (link,))]
            case _:
                assert_never(block)

    def _spans(self, inlines: Inlines, style: Data) -> Iterator[tuple[str, Data]]:
        for inline in inlines:
            match inline:
                case str():
                    yield inline, style
                case Notation(text):
                    yield text, {**style, "strong": True}
                case Code(text):
                    yield text, {**style, "code": True}
                case Styled(emphasis, inner):
                    yield from self._spans(inner, {**style, emphasis: True})
                case Link(target, label):
                    yield label, {**style, **self._destination(target)}
                case WebLink(url, inner):
                    yield from self._spans(inner, {**style, **_web_address(url), "underline": True})
                case Picture(path, description):
                    yield description, {"picture": self.picture(path)}
                case LineBreak():
                    yield "", {"line-break": True}
                case DocumentLink(path, fragment, inner):
                    url = f"{self._site}{document_path(path)}{fragment}" if self._site else ""
                    link = {**address, "underline": True} if (address := _web_address(url)) else {}
                    yield from self._spans(inner, {**style, **link})
                case ItemList():
                    items = joined((cell for cell, *_ in lines((inline,), marked=True)), LineBreak())
                    yield from self._spans(items if inline is inlines[0] else (LineBreak(), *items), style)
                    if inline is not inlines[-1]:
                        yield "", {"line-break": True}
                case _:
                    assert_never(inline)

    def _destination(self, target: Ref) -> Data:
        if anchor := self.anchor(target):
            return {"anchor": anchor, "coloured": True}
        if not self._site:
            return {}
        # Only a booklet has anchors, and only a booklet is read on a screen, where colour invites a click.
        address = _web_address(self._site + target.permalink)
        return {**address, "coloured": True} if self.anchored else address


def _web_address(url: str) -> Data:
    return {"url": url} if 0 < len(url.encode()) <= LONGEST_LINK else {}


def _is_no_word(style: Data) -> bool:
    return "picture" in style or "line-break" in style


@lru_cache(maxsize=4096)
def _is_ordinary(text: str, widest: float, code: bool) -> bool:
    """Whether, as nearly always, no word needs anything done. Each layout of a book asks the same."""
    safe = widest / widths.WIDEST_LETTER
    long = [word for word in widths.split(text) if len(word) > safe]
    return "\t" not in text and all(
        len(word) < HYPHENATED_FROM and widths.width(word, code) <= widest for word in long
    )


def _add_words(runs: Runs, text: str, style: Data, used: float, widest: float) -> float:
    """`used` is the width of the word that the last run left unfinished; so is the result."""
    code, split = "code" in style, widths.split(text.replace("\t", " "))
    ordinary = ""
    for index, word in enumerate(split):
        used = 0.0 if index % 2 else used + widths.width(word, code)
        if word and used > widest:
            special: Data = {"pieces": list(widths.pieces(word.replace(" ", "\u00a0"), code))}
        elif len(word) >= HYPHENATED_FROM and word.rstrip(".,;:").isalpha() and not code:
            special = {"text": word, "hyphenate": True}
        else:
            ordinary += word
            continue
        runs += [*_run(ordinary, style), {**style, **special}]
        ordinary = ""
    runs += _run(ordinary, style)
    return used


def _run(text: str, style: Data) -> Runs:
    return [{**style, "text": text} if style else text] if text else []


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


def holds(inlines: Inlines, *kinds: type) -> bool:
    """Whether there is an inline of one of these kinds, at any depth."""
    return any(
        isinstance(inline, kinds)
        or (isinstance(inline, Styled | WebLink | DocumentLink) and holds(inline.inlines, *kinds))
        for inline in inlines
    )
