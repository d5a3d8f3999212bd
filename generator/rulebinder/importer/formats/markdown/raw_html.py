"""Tells the tags in a Markdown file from words that only stand in angle brackets, such as `<Style>`."""

import re
from functools import partial

from rulebinder.importer.document import Document, Weight
from rulebinder.importer.formats.html.tags import BLOCK_TAGS, INLINE_TAGS, UNSHOWN
from rulebinder.importer.formats.markdown.dialects import CALL_OUT_TAGS
from rulebinder.importer.formats.markdown.marks import rewritten

_VALUE = r"""(?:"[^"]*"|'[^']*'|\{(?:[^{}]|\{[^{}]*\})*\}|[^\s<>"'{]+?)"""
_TAG = re.compile(rf"(?<!\\)<(/?)([a-zA-Z][^\W_]*)((?:\s+[\w:-]+(?:\s*=\s*{_VALUE})?)*)\s*(/?)>")
_NEED_NO_END = frozenset(
    ["br", "hr", "wbr", "p", "li", "dt", "dd", "tr", "td", "th", "div", "tbody", "thead"]
)
_SAID = re.compile(r'\b(?:title|label|caption|text)="([^"]*)"')
_EXPRESSION = re.compile(r"\s+[\w:-]+=\{(?:[^{}]|\{[^{}]*\})*\}")


def with_true_tags(text: str, document: Document) -> str:
    """Each tag that is left is one that we read, and knows its line. Any other `<` is for `escaped`."""
    closed = set(re.findall(r"</([a-zA-Z][a-zA-Z0-9]*)\s*>", text))
    return rewritten(text, _TAG, partial(_tag, closed, document))


def _tag(closed: set[str], document: Document, found: re.Match[str], line: int) -> str:
    slash, written, attributes, self_closing = found.groups()
    name = written.lower()
    is_html = written in (name, name.upper()) and name in {*BLOCK_TAGS, *INLINE_TAGS, *UNSHOWN}
    has_end = written in closed or (is_html and name in closed and written.isupper() and len(name) > 1)
    stands_alone = name not in UNSHOWN and (self_closing or "=" in attributes or name in _NEED_NO_END)
    if not has_end and not (stands_alone and (is_html or self_closing)):
        return found[0]
    if not is_html and name in CALL_OUT_TAGS:
        name, attributes = "aside", f' type="{name}"{attributes}'
    elif not is_html and name not in ("link", "image"):
        if not slash:
            drawn = ("a component that may draw something", Weight.LOST)
            what, weight = drawn if self_closing or name == "iframe" else ("a layout mark", Weight.LAYOUT)
            document.set_aside(line, what, [found[0]], weight)
        return " ".join(f"**{said}**" for said in _SAID.findall(attributes) if said and not self_closing)
    elif not is_html:
        name, attributes = {"link": "a", "image": "img"}[name], attributes.replace(" to=", " href=")
    attributes = " ".join(_EXPRESSION.sub("", attributes).split())
    return f"</{name}>" if slash else f'<{name} {attributes} data-line="{line}"{self_closing}>'


TRUE_TAG = re.compile(r'</[a-z0-9]+>|<[a-z0-9]+ (?:"[^"\n]*"|[^<"\n])*?data-line="\d+"/?>')


def escaped(html: str) -> str:
    """HTML in which whatever only looks like a tag is text."""
    return re.sub(f"({TRUE_TAG.pattern})|<", lambda found: found[1] or "&lt;", html)
