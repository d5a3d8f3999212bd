"""Lines of text as the runs that the templates draw. Words stay data from here to the page."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from hashlib import sha256
from typing import Any, assert_never

from rulebinder.model import (
    Code,
    Compendium,
    DocumentLink,
    Inlines,
    ItemList,
    LineBreak,
    Link,
    Notation,
    Picture,
    Ref,
    Styled,
    WebLink,
    document_path,
    joined,
    lines,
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
LONGEST_LINK = 8000


class Prose:
    """Words one document. Links lead to its `anchored` entries, or else to the `site` if there is one."""

    def __init__(
        self, compendium: Compendium, anchored: Collection[Ref] = (), site: str | None = None
    ) -> None:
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


def holds(inlines: Inlines, *kinds: type) -> bool:
    """Whether there is an inline of one of these kinds, at any depth."""
    return any(
        isinstance(inline, kinds)
        or (isinstance(inline, Styled | WebLink | DocumentLink) and holds(inline.inlines, *kinds))
        for inline in inlines
        if not isinstance(inline, str)
    )
