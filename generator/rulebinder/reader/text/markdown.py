"""Markdown's tokens to the model's tree of text."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from typing import Literal
from urllib.parse import unquote

from markdown_it.token import Token

from rulebinder.messages import current_language
from rulebinder.model import (
    Block,
    Code,
    Inline,
    Inlines,
    ItemList,
    LineBreak,
    Link,
    Notation,
    Paragraph,
    Picture,
    Quote,
    Styled,
    Subheading,
    Text,
    Verbatim,
    WebLink,
    plain_line,
)
from rulebinder.reader.schema.fields import web_address
from rulebinder.reader.text.dialect import MAX_NESTING, PARSER

Question = Literal["value", "entry", "picture", "bad address", "too deep"]
Ask = Callable[[Question, str], str | Link]
"""All that parsing needs from outside the text. It reports what it cannot answer, and answers with words."""

_MARKED = re.compile(r"[\n\\`*_\[{<]")
_NOTATION = r"""(?=[\dDd+−–-])(?<![\w.,+−-])(
        \d*[Dd](?:\d+|%) (?:[+−–-]\d+(?![Dd\d]))? ["”]?   # dice, perhaps of inches
      | (?<![)"”%])[+−–-]\d+                        # a modifier
      | \d+\+                                       # a target number
    )(?![\w%]|[.,]\d)"""


@cache
def _notation(die_letter: str) -> re.Pattern[str]:
    return re.compile(_NOTATION.replace("Dd", f"Dd{die_letter}{die_letter.lower()}"), re.VERBOSE)


def parse_text(source: str, ask: Ask) -> Text:
    return _blocks(iter(PARSER.parse(source)), ask, 0)


def parse_line(source: str, ask: Ask) -> Inlines:
    """Text with no paragraphs or lists: what would start one is only characters here."""
    if not _MARKED.search(source):
        return _with_notation([source.strip()])
    return _inlines(iter(PARSER.parseInline(source.strip())[0].children or ()), ask, 0)


def _blocks(tokens: Iterator[Token], ask: Ask, depth: int) -> Text:
    """Read up to the token that closes the current block."""
    if depth > MAX_NESTING:
        return _too_deep(tokens, ask)
    blocks: list[Block] = []
    for token in tokens:
        match token.type:
            case "paragraph_open" | "heading_open":
                inlines = _inlines(iter(next(tokens).children or ()), ask, 0)
                blocks.append(Paragraph(inlines) if next(tokens).tag == "p" else Subheading(inlines))
            case "bullet_list_open" | "ordered_list_open":
                items = []
                while next(tokens).type == "list_item_open":
                    items.append(_blocks(tokens, ask, depth + 1))
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                blocks.append(ItemList(start, tuple(items)))
            case "blockquote_open":
                blocks.append(Quote(_blocks(tokens, ask, depth + 1)))
            case "fence":
                blocks.append(Verbatim(token.content.rstrip("\n") or token.info))
            case _:
                break
    return tuple(blocks)


def _inlines(tokens: Iterator[Token], ask: Ask, depth: int) -> Inlines:
    """Read up to the token that closes the current span."""
    if depth > MAX_NESTING:
        return _too_deep(tokens, ask)
    inlines: list[Inline] = []
    for token in tokens:
        match token.type:
            case "text":
                inlines.append(token.content)
            case "value":
                inlines.append(ask("value", token.content))
            case "entry":
                inlines.append(ask("entry", token.content))
            case "softbreak" | "hardbreak":
                inlines.append(" " if token.type == "softbreak" else LineBreak())
            case "code_inline":
                inlines.append(Code(token.content))
            case "strong_open" | "em_open":
                inner = _inlines(tokens, ask, depth + 1)
                inlines.append(Styled("strong" if token.tag == "strong" else "emphasis", inner))
            case "link_open":
                inlines.extend(_web_link(token, _inlines(tokens, ask, depth + 1), ask))
            case "image":
                inlines.append(_picture(token, ask, depth))
            case _:
                break
    return _with_notation(inlines)


def _too_deep(tokens: Iterator[Token], ask: Ask) -> tuple[()]:
    ask("too deep", "")
    level = 0
    while level >= 0:
        level += next(tokens).nesting
    return ()


def _web_link(token: Token, label: Inlines, ask: Ask) -> Inlines:
    written = str(token.attrs["href"])
    if url := web_address(written, email=True):
        return (WebLink(url, label or (written,)),)
    if token.markup == "autolink":
        return ("<", *label, ">")
    return ("[", *label, "](", ask("bad address", written), ")")


def _picture(token: Token, ask: Ask, depth: int) -> Inline:
    description = plain_line(_inlines(iter(token.children or ()), ask, depth + 1))
    path = ask("picture", unquote(str(token.attrs["src"])))
    return Picture(str(path), description) if path else description


def _with_notation(inlines: list[Inline]) -> Inlines:
    """Join neighbouring words first, since a modifier may be a typed sign and then a value."""
    marked: list[Inline] = []
    for are_words, run in groupby(inlines, key=lambda inline: isinstance(inline, str)):
        if are_words:
            pieces = _notation(current_language().die_letter).split("".join(map(str, run)))
            marked.extend(Notation(piece) if n % 2 else piece for n, piece in enumerate(pieces) if piece)
        else:
            marked.extend(run)
    return tuple(marked)
