"""Markdown → blocks, by way of HTML, since people mix the two."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from html import escape
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from rulebinder.importer.document.blocks import Document, Heading, Paragraph
from rulebinder.importer.document.spans import Span, cut, legible, typed
from rulebinder.importer.formats.html import BLOCK_TAGS, INLINE_TAGS, read_html

_TAG = re.compile(r"""</?([a-zA-Z][a-zA-Z0-9]*)((?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>]+))*)\s*/?>""")
_MARKUP = re.compile(rf"<!--(?:(?!<!--).)*?-->|{_TAG.pattern}|<(?P<flag>details) open>|<", re.DOTALL)
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(\w[\w -]*:.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_HEADING_ID = re.compile(r"\s*\{:?\s*#([^\s{}]+)\s*\}$")
_UNSPACED_HEADING = re.compile(r"(?ms)^```.*?(?:^```|\Z)|^(#{1,6})(?=[^\W\d_a-z])")
_TIMES_LEFT = re.compile(r"(\d|\d\))$")
_TIMES_RIGHT = re.compile(r"\*\(?(\d|[dD]\d)")
_MAX_FRONT_MATTER = 10_000


def read_markdown(text: str, document: Document) -> None:
    text = _with_headings_spaced(_without_front_matter(text, document))
    parser = _parser()
    found: dict[str, Any] = {}
    tokens = parser.parse(text, found)
    if (widened := _with_wide_rows_kept(text, tokens)) != text:
        found = {}
        tokens = parser.parse(widened, found)
    addresses = {c.attrs.get("href") or c.attrs.get("src") for token in tokens for c in token.children or ()}
    for label, link in found.get("references", {}).items():
        if link["href"] not in addresses:
            document.set_aside(link["map"][0] + 1, "an unused link", [label, link["href"], link["title"]])
    for link in found.get("duplicate_refs", ()):
        document.set_aside(
            link["map"][0] + 1, "a repeated link", [link["label"], link["href"], link["title"]]
        )

    for block in read_html(parser.renderer.render(list(_located(tokens)), parser.options, found), document):
        if isinstance(block, Heading) and (named := _HEADING_ID.search(typed(block.spans))):
            document.anchors[named[1]] = block.line
            block = Heading(block.line, block.level, cut(block.spans, 0, named.start()) or block.spans)
        document.blocks.append(block)


def _with_headings_spaced(text: str) -> str:
    """Older blogs and wikis allow `##Hiding`. With no such line, `#Hiding` is only a tag."""
    if not any(len(found[1] or "") > 1 for found in _UNSPACED_HEADING.finditer(text)):
        return text
    return _UNSPACED_HEADING.sub(lambda found: f"{found[1]} " if found[1] else found[0], text)


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.block.ruler.at("html_block", _known_html_block, {"alt": ["paragraph", "reference", "blockquote"]})
    parser.inline.ruler.at("emphasis", _emphasis_or_times)
    return parser


def _known_html_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line such as `<your name>` is text."""
    opening = re.match(r"<(?:!--|/?(\w+))", state.src[state.bMarks[start] + state.tShift[start] :][:20])
    if not opening or (opening[1] or "p").lower() not in {*BLOCK_TAGS, "script", "style"}:
        return False
    return html_block(state, start, end, silent)


def _emphasis_or_times(state: StateInline, silent: bool) -> bool:
    """`2*D6 and 3*D3` is not in italics."""
    before = state.src[max(state.pos - 2, 0) : state.pos]
    if _TIMES_RIGHT.match(state.src, state.pos) and _TIMES_LEFT.search(before):
        return False
    return emphasis.tokenize(state, silent)


def _located(tokens: list[Token]) -> Iterator[Token]:
    """Tokens that will render with their lines, and with footnotes as Word's are."""
    for token in tokens:
        line = token.map[0] + 1 if token.map else 0
        if token.type == "html_block":
            token.content = _known_markup(token.content, line)
        elif token.type.startswith("footnote_reference_"):
            label = {"id": f"footnote-{token.meta['label']}"} if token.nesting == 1 else {}
            token = Token("aside", "aside", token.nesting, attrs={**label})
        elif token.children:
            token.children = [new for child in token.children for new in _inline(child, line)]
        if line and token.type != "inline":
            token.attrSet("data-line", line)
        yield token


def _inline(token: Token, line: int) -> list[Token]:
    if token.type == "html_inline":
        token.content = _known_markup(token.content, line)
    elif token.type == "footnote_ref":
        link = Token("link_open", "a", 1, attrs={"href": f"#footnote-{token.meta['label']}"})
        return [link, Token("text", "", 0, content=f"[{token.meta['label']}]"), Token("link_close", "a", -1)]
    return [token]


def _known_markup(html: str, line: int) -> str:
    """HTML in which each real tag has its line, and whatever only looks like one is text."""

    ends = [end.start() for end in re.finditer("\n", html)]

    def mended(match: re.Match[str]) -> str:
        here = line + bisect_left(ends, match.start())
        name = (match[1] or match["flag"] or "").lower()
        if match[0].startswith("<!--"):
            return f'<span data-line="{here}">{match[0]}</span>'
        if name not in BLOCK_TAGS and name not in INLINE_TAGS:
            return escape(match[0])
        if match[0].startswith("</"):
            return match[0]
        return f'<{name}{match[2] or ""} data-line="{here}">'

    return _MARKUP.sub(mended, html)


def _with_wide_rows_kept(text: str, tokens: list[Token]) -> str:
    """Markdown drops the cells of a row that is wider than its header, so widen the header."""
    lines = text.split("\n")
    for first, last in (token.map for token in tokens if token.type == "table_open" and token.map):
        rows = [re.sub(r"(?<!\\)\|$", "", line.rstrip()) for line in lines[first:last]]
        widths = [len(re.findall(r"(?<!\\)\|", row.lstrip("> \t")[1:])) for row in rows]
        if (extra := max(widths[1:]) - widths[1]) > 0:
            lines[first] = rows[0] + "|" + " |" * extra
            lines[first + 1] = rows[1] + "|" + "-|" * extra
    return "\n".join(lines)


def _without_front_matter(text: str, document: Document) -> str:
    """Take the title, author and description. Blank lines stand in, so that the others keep their numbers."""
    match = _FRONT_MATTER.match(text[:_MAX_FRONT_MATTER])
    if not match:
        return text
    try:
        front = yaml.compose(match[1], yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return text
    if not isinstance(front, yaml.MappingNode):
        return text
    first_line = text.count("\n", 0, match.start(1)) + 1
    for key, value in front.value:
        line = first_line + key.start_mark.line
        name = str(key.value).lower() if isinstance(value, yaml.ScalarNode) else ""
        written = " ".join(legible(value.value).split()) if name else ""
        if name == "title" and not document.title:
            document.title = written
        elif name in ("author", "credit") and not document.credit:
            document.credit = written
        elif name in ("description", "summary", "subtitle") and written:
            document.blocks.append(Paragraph(line, (Span(written),)))
        else:
            document.set_aside(line, "front matter", [match[1][key.start_mark.index : value.end_mark.index]])
    return "\n" * match[0].count("\n") + text[match.end() :]
