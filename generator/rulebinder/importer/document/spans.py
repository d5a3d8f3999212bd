"""Styled words as a flat run of spans, which can be cut at any character."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from unicodedata import normalize

HARD_BREAK = "\n"
SOFT_BREAK = "\v"
"""Where a line ended in the file. It reads as a space, but may divide the rows of a typed table."""

WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,200}?)(?:\\?\|([^\[\]]{1,200}))?\]\]")

_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|webp|svg|bmp|avif)$", re.IGNORECASE)
_UNSEEN = re.compile("[\u00ad\u200b\ufeff\ufffe\uffff\ud800-\udfff]|\x1b\\[[0-9;]*m")
_ODD_SPACE = re.compile("[\x00-\x08\x0c-\x1f\x7f-\x9f\u00a0\u2000-\u200a\u2028\u2029\u202f]")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"})


# It is never changed, but a frozen one takes four times as long to make.
@dataclass(slots=True, unsafe_hash=True)
class Span:
    """`link` and `picture` are addresses as the file gave them. A picture's text is its description."""

    text: str
    strong: bool = False
    emphasis: bool = False
    code: bool = False
    link: str | None = None
    picture: str | None = None
    struck: bool = False

    def saying(self, text: str) -> "Span":
        """Other words in the same style. It is several times faster than `dataclasses.replace`."""
        return Span(text, self.strong, self.emphasis, self.code, self.link, self.picture, self.struck)

    def also(self, style: str) -> "Span":
        """The same, and `strong`, `emphasis`, `code` or `struck` too."""
        span = self.saying(self.text)
        setattr(span, style, True)
        return span


Spans = tuple[Span, ...]


def legible(text: str) -> str:
    """Text without the control characters, invisible marks, ligatures and loose accents of a paste."""
    return _ODD_SPACE.sub(" ", _UNSEEN.sub("", normalize("NFC", text))).translate(_LIGATURES)


def wiki_link(found: re.Match[str], style: Span) -> Span:
    """`[[Page]]`, `[[Page#Heading|words]]`, `[[Page^block]]` or `![[picture.png|200]]`."""
    target, label = re.sub(r"#?\^", "#^", found[2].strip()), (found[3] or "").strip()
    if found[1] and _PICTURE.search(target):
        parts = (part for part in re.split(r"\\?\|", label) if not re.fullmatch(r"\d+(x\d+)?", part))
        return replace(style, text=" ".join(parts), picture=target)
    page, _, heading = target.partition("#")
    heading = heading.rpartition("#")[2]
    text = label or heading.lstrip("^") or page.rpartition("/")[2].removesuffix(".md")
    return replace(style, text=text, link=f"{page}#{heading}".rstrip("#"))


def typed(spans: Spans) -> str:
    """The characters, breaks and all. `cut` counts in these, and a picture counts as one."""
    return "".join("\ufffc" if span.picture else span.text for span in spans)


def words(spans: Spans) -> str:
    """The words alone, on one line. Struck ones keep their marks, or `~~6~~4` would read as 64."""
    marked = (f" {s.text} " if s.picture else f"~~{s.text}~~" if s.struck else s.text for s in spans)
    return " ".join("".join(marked).replace("~~~~", "").split())


def cut(spans: Spans, start: int, end: int | None = None) -> Spans:
    """The spans of `typed(spans)[start:end]`."""
    kept = []
    offset = 0
    for span in spans:
        length = 1 if span.picture else len(span.text)
        low, high = max(start - offset, 0), length if end is None else min(end - offset, length)
        if low < high:
            kept.append(span if span.picture else span.saying(span.text[low:high]))
        offset += length
    return tuple(kept)


def trim(spans: Spans) -> Spans:
    text = typed(spans)
    if len(text.strip()) == len(text) and all(span.text for span in spans):
        return spans
    return cut(spans, len(text) - len(text.lstrip()), len(text.rstrip()))


def split(spans: Spans, divider: re.Pattern[str]) -> list[Spans]:
    """The trimmed pieces between matches, empty ones included."""
    if not divider.search(typed(spans)):
        return [trim(spans)]
    starts = [0, *accumulate(1 if span.picture else len(span.text) for span in spans)]
    edges = [0, *(edge for match in divider.finditer(typed(spans)) for edge in match.span()), starts[-1]]
    pieces = []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        first, last = bisect_right(starts, start) - 1, bisect_left(starts, end)
        pieces.append(trim(cut(spans[first:last], start - starts[first], end - starts[first])))
    return pieces


def join(pieces: Iterable[Spans], divider: str) -> Spans:
    """Pieces end to end, leaving out empty ones."""
    return tuple(span for piece in pieces if piece for span in (Span(divider), *piece))[1:]


def merged(spans: Iterable[Span]) -> Spans:
    """Neighbours of one style as one span."""
    result: list[Span] = []
    for style, run in groupby(spans, lambda span: span.saying("")):
        alike = list(run)
        result += alike if style.picture else [style.saying("".join(span.text for span in alike))]
    return tuple(result)


def is_strong(spans: Spans) -> bool:
    """Whether there are words, and all of them are bold."""
    worded = [span for span in spans if re.search(r"\w", span.text)]
    return bool(worded) and all(span.strong for span in worded)


def is_bare(spans: Spans) -> bool:
    """Whether the words could be a title, and lose no link or picture by it."""
    return not any(span.link or span.picture for span in spans)
