"""What HTML's tags mean to a book."""

import re
from dataclasses import replace

from bs4.element import Tag

from rulebinder.importer.document.spans import Span, Spans, typed

HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = (
    "address article aside blockquote body caption center dd details div dl dt figcaption figure footer "
    "header hr html li main nav ol p pre section summary table tbody td tfoot th thead tr ul"
)
_INLINES = (
    "a abbr b big br cite code col colgroup del em font i img input ins kbd mark picture q s small source "
    "span strike strong sub sup tt u wbr"
)
BLOCK_TAGS = frozenset([*_BLOCKS.split(), *HEADINGS])
INLINE_TAGS = frozenset(_INLINES.split())
UNSHOWN = {"script": "a script", "style": "a style", "template": "a template", "svg": "a drawing"}

_STYLES = {
    **dict.fromkeys(("b", "strong", "dt", "summary", "mark"), "strong"),
    **dict.fromkeys(("i", "em", "cite"), "emphasis"),
    **dict.fromkeys(("code", "kbd", "tt"), "code"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
}
_HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_FIGURES = "0123456789+-−=()"
_SMALL_FIGURES = {
    "sup": ("^", str.maketrans(_FIGURES, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾")),
    "sub": ("_", str.maketrans(_FIGURES, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")),
}
_SAME_ON_THE_LINE = re.compile(r"st|nd|rd|th|er?|re|ère|ème|[ºª]|\W*|[\[(].*[\])]")


def number(tag: Tag, attribute: str, otherwise: int) -> int:
    value = tag.attrs.get(attribute)
    return int(str(value)) if value and re.fullmatch("[0-9]{1,9}", str(value)) else otherwise


def styled(tag: Tag, style: Span) -> Span:
    if tag.name == "a" and tag.get("href"):
        return replace(style, link=str(tag["href"]))
    name = "struck" if "line-through" in str(tag.attrs.get("style")) else _STYLES.get(tag.name)
    return style.also(name) if name else style


def is_hidden(tag: Tag) -> bool:
    return "hidden" in tag.attrs or ("style" in tag.attrs and bool(_HIDING.search(str(tag["style"]))))


def off_the_line(spans: Spans, tag: str) -> Spans:
    """Raised or lowered characters, so written that they cannot run into a number: 10², 2^n."""
    sign, small = _SMALL_FIGURES[tag]
    text = typed(spans).strip()
    if re.fullmatch(r"[-−+=()\d\s,/]*\d[-−+=()\d\s,/]*", text):
        return tuple(span.saying(span.text.translate(small)) for span in spans)
    if _SAME_ON_THE_LINE.fullmatch(text):
        return spans
    opening, closing = (sign, "") if len(text) == 1 else (f"{sign}(", ")")
    return spans[0].saying(opening), *spans, spans[-1].saying(closing)
