"""Markdown → blocks, by way of HTML, since people mix the two."""

import re
from collections.abc import Iterator
from functools import cache, partial
from html import escape, unescape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from rulebinder.importer.document import Document
from rulebinder.importer.document.spans import WIKI_LINK, Span, wiki_link
from rulebinder.importer.formats.html.tags import BLOCK_TAGS, UNSHOWN
from rulebinder.importer.formats.html.walk import read_html
from rulebinder.importer.formats.markdown.data_blocks import with_data_as_lists
from rulebinder.importer.formats.markdown.front_matter import without_front_matter
from rulebinder.importer.formats.markdown.includes import with_includes
from rulebinder.importer.formats.markdown.marks import rewritten, without_marks
from rulebinder.importer.formats.markdown.raw_html import TRUE_TAG, escaped, with_true_tags
from rulebinder.reader import as_typed

_TIMES = re.compile(r"(?:(?<=\d)|(?<=\d\)))\*(?=\(?[dD]?\d)")  # 2*D6 and 3*D3 is not in italics
_WRAPPER = re.compile(r"(?:</?(?:div|aside|details|section|center)\b[^<]*>|<(summary|h\d) .*</\1>|\s)+")
_CONTAINER = re.compile(r"\s*\{?\.?([\w-]+)\}?\s*(?:\[(.*)\]|\"(.*)\"|(.*))\s*")
_NO_WORDS = re.compile(
    r"\]\((?:<[^>\n]*>|(?:[^()\s]|\([^()\s]*\))*)(?=\)| +[\"'(])|\]\[[^\]\n]*\]|\[\^[^\]\s]*\]"
    r"|^[ >]*\[[^\]\n]+\]:.*"
    r"|^[ \t>]*(?:`{3,}|~{3,}).*|(?<!\S)(?::{3,}|!!!|\?\?\?\+?) *[\w -]*?(?=[\"\[]|$)|\[![\w-]+[^\]\n]*\]"
    r"|(?<!\S)(?::{3,}|!!!|\?\?\?\+?) *\S+|!?\[\[[^\[\]|\n]*(?:\||\]\])|(?<=\|)\d+(?:x\d+)?(?=\]\])",
    re.MULTILINE,
)


def read_markdown(text: str, document: Document) -> None:
    text = without_marks(with_includes(without_front_matter(text, document), document), document)
    text = with_true_tags(text, document)
    document.absorbed.clear()  # All that is out of the text already.
    parser = _parser(document.is_page)
    found: dict[str, Any] = {"is_page": document.is_page}
    tokens = parser.parse(text, found)
    if (widened := _with_wide_rows_kept(text, tokens)) != text:
        found = {"is_page": document.is_page}
        tokens = parser.parse(widened, found)
    _set_aside_definitions(tokens, found, document)
    _keep_numbers(tokens, document)
    tokens = with_data_as_lists(
        tokens, lambda lists: parser.parse(with_true_tags(lists, document), found), document
    )
    html = parser.renderer.render(list(_located(tokens, document)), parser.options, found)
    document.blocks += read_html(html, document)

    said = _NO_WORDS.sub(" ", rewritten(text, TRUE_TAG, lambda tag, _: " "))
    document.source = list(enumerate(map(unescape, said.split("\n")), 1))


@cache
def _parser(is_page: bool) -> MarkdownIt:
    """In a site's pages, an indent is the inside of a box or a tab far more often than it is code."""
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])
    parser.disable(["code"] if is_page else [])
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.use(admon_plugin).use(deflist_plugin).use(container_plugin, "any", validate=lambda *_: True)
    parser.block.ruler.at("html_block", _html_block, {"alt": ["paragraph", "reference", "blockquote"]})
    parser.inline.ruler.before("emphasis", "times_sign", partial(as_typed, _TIMES))
    parser.inline.ruler.before("link", "wiki_link", _wiki_link)
    return parser


def _html_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """What stands inside a lone `<div>` is still Markdown, with or without a blank line."""
    line = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]]
    opening = TRUE_TAG.match(line)
    if not opening or re.split("[ >]", opening[0].lstrip("</"))[0] not in {*BLOCK_TAGS, *UNSHOWN}:
        return False
    if not _WRAPPER.fullmatch(line) or state.is_code_block(start):
        return html_block(state, start, end, silent)
    if not silent:
        token = state.push("html_block", "", 0)
        token.content, token.map, state.line = line, [start, start + 1], start + 1
    return True


def _wiki_link(state: StateInline, silent: bool) -> bool:
    """In a lone file it stays as typed, until it is known whether it leads anywhere."""
    found = WIKI_LINK.match(state.src, state.pos, state.posMax)
    if not found or state.src.startswith("(", found.end()):
        return False
    state.pos = found.end()
    if silent:
        return True
    if not state.env["is_page"]:
        state.pending += found[0].replace("\\|", "|")
        return True
    span = wiki_link(found, Span(""))
    text, address = escape(span.text), escape(span.picture or span.link or "")
    html = f'<img src="{address}" alt="{text}">' if span.picture else f'<a href="{address}">{text}</a>'
    state.push("html_inline", "", 0).meta = {"html": html}
    return True


def _set_aside_definitions(tokens: list[Token], found: dict[str, Any], document: Document) -> None:
    addresses = {c.attrs.get("href") or c.attrs.get("src") for token in tokens for c in token.children or ()}
    for label, link in found.get("references", {}).items():
        if link["href"] not in addresses:
            document.set_aside(link["map"][0] + 1, "an unused link", [label, link["href"], link["title"]])
    for link in found.get("duplicate_refs", ()):
        document.set_aside(
            link["map"][0] + 1, "a repeated link", [link["label"], link["href"], link["title"]]
        )


def _keep_numbers(tokens: list[Token], document: Document) -> None:
    """Markdown would count `1. 2. 5.` up. Only a list typed all with one number means that."""
    lists: list[list[Token]] = []
    for token in tokens:
        if token.type == "ordered_list_open":
            lists.append([])
        elif token.type == "list_item_open" and token.info:
            lists[-1].append(token)
        elif token.type == "ordered_list_close":
            items = lists.pop()
            is_lazy = len({item.info for item in items}) == 1
            for item in items:
                if is_lazy or item.info.startswith("0"):
                    document.absorbed.append(item.info)
                if not is_lazy:
                    item.attrSet("value", item.info)


def _located(tokens: list[Token], document: Document) -> Iterator[Token]:
    """Tokens that will render with their lines, with call-outs alike and with footnotes as Word's are."""
    for token in tokens:
        line = token.map[0] + 1 if token.map else 0
        if token.type == "code_block" and TRUE_TAG.search(token.content):
            token.type = "html_block"
        if token.type == "html_block":
            token.content = escaped(token.content)
        elif token.type.startswith("footnote_reference_"):
            label = {"id": f"footnote-{token.meta['label']}"} if token.nesting == 1 else {}
            token = Token("div", "div", token.nesting, attrs={**label})
        elif token.type.startswith("admonition_title"):
            token = Token("summary", "summary", token.nesting)
        elif token.type.startswith(("admonition", "container")):
            token = Token("aside", "aside", token.nesting, attrs={**_call_out(token)})
        elif token.type == "fence" and token.info.startswith("mermaid"):
            hint = "save it as a picture in the book's folder, and write ![description](its-name.png)"
            document.warn(line, "a Mermaid diagram is not drawn, so it shows as it was typed", hint)
        elif token.children:
            token.children = list(_inlines(token.children))
        if line and token.type != "inline":
            token.attrSet("data-line", line)
        yield token


def _call_out(token: Token) -> dict[str, str]:
    if token.type == "admonition_open":
        return {"type": token.meta["tag"]}
    found = _CONTAINER.fullmatch(token.info)
    return {"type": found[1], "title": found[2] or found[3] or found[4] or ""} if found else {}


def _inlines(tokens: list[Token]) -> Iterator[Token]:
    for index, token in enumerate(tokens):
        if token.type == "html_inline":
            token.content = token.meta.get("html") or escaped(token.content)
        elif token.type == "softbreak" and _opens_with_label(tokens[index + 1 : index + 7]):
            token.type = "hardbreak"
        elif token.type == "footnote_ref":
            yield Token("link_open", "a", 1, attrs={"href": f"#footnote-{token.meta['label']}"})
            yield Token("text", "", 0, content=f"[{token.meta['label']}]")
            token = Token("link_close", "a", -1)
        yield token


def _opens_with_label(tokens: list[Token]) -> bool:
    """Notebooks show lines such as `**Range:** 12` apart, as their authors meant."""
    marked = "".join(token.content if token.type == "text" else token.markup for token in tokens)
    return bool(re.match(r"(\*\*|__)[^*_]{1,40}(:\1|\1:)", marked))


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
