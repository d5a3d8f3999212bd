"""Markdown's tokens to the model's tree of text."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, groupby
from typing import Literal
from urllib.parse import unquote

from markdown_it.token import Token

from rulebinder import model
from rulebinder.messages import current_language
from rulebinder.model import Inline, Inlines, Link, Text, joined, plain_line
from rulebinder.reader.schema.fields import web_address
from rulebinder.reader.text.dialect import MAX_NESTING, PARSER
from rulebinder.reader.text.foreign_markup import LINE_BREAK, foreign_markup
from rulebinder.reader.text.lettered_lists import Step, parse_with_steps

MAX_CELLS = 100_000

Enquiry = Literal[
    "value", "entry", "placement", "picture", "document", "bad address", "markup", "too deep", "too large"
]
Ask = Callable[[Enquiry, str], str | Link]
"""All that parsing needs from outside the text. It reports what it cannot answer, and answers with words."""

_MARKED = re.compile(r"[\n\\`*_\[{<~]")
_STYLES: dict[str, Literal["strong", "emphasis", "struck"]] = {
    "strong": "strong",
    "em": "emphasis",
    "s": "struck",
}
_CALL_OUT = re.compile(r"\[!([\w-]+)\][+-]?(.*)\n?")
_ITEM = re.compile(r"(?m)^ *(?:[-*+]|\d+[.)]|[a-zA-Z][.)]) +\S")
_DOCUMENT = re.compile(r"(?i)(?![a-z]+:)(.+\.pdf)(#[\w=&,.-]*)?")
_NOTATION = r"""(?=[\dDd+−–-])(?<![\w.,+−-])(
        \d*[Dd](?:\d+|%) (?:[+−–-]\d+(?![Dd\d]))? ["”]?   # dice, perhaps of inches
      | (?<![)"”%])[+−–-]\d+                        # a modifier
      | \d+\+                                       # a target number
    )(?![\w%]|[.,]\d)"""


@cache
def _notation(die_letter: str) -> re.Pattern[str]:
    return re.compile(_NOTATION.replace("Dd", f"Dd{die_letter}{die_letter.lower()}"), re.VERBOSE)


def parse_text(source: str, ask: Ask) -> Text:
    for mark in foreign_markup(source):
        ask("markup", mark)
    return _blocks(iter(parse_with_steps(source)), ask, 0)


def parse_cell(source: str, ask: Ask) -> Inlines:
    """A line, unless it holds a list of two items or more."""
    text = parse_text(source, ask) if "\n" in source and len(_ITEM.findall(source)) > 1 else ()
    shown = [block for block in text if isinstance(block, model.Paragraph | model.ItemList)]
    if not text or len(shown) < len(text):
        return parse_line(source, ask)
    runs = (block.inlines if isinstance(block, model.Paragraph) else (block,) for block in shown)
    return joined(runs, " ")


def parse_line(source: str, ask: Ask) -> Inlines:
    """Text with no paragraphs or lists: what would start one is only characters here."""
    if not _MARKED.search(source):
        return _with_notation([source.strip()])
    for mark in foreign_markup(source):
        ask("markup", mark)
    return _inlines(iter(PARSER.parseInline(source.strip())[0].children or ()), ask, 0)


def _blocks(tokens: Iterator[Token], ask: Ask, depth: int) -> Text:
    """Read up to the token that closes the current block."""
    if depth > MAX_NESTING:
        return _too_deep(tokens, ask)
    blocks: list[model.Block] = []
    for token in tokens:
        match token.type:
            case "paragraph_open" | "heading_open":
                inlines = _inlines(iter(next(tokens).children or ()), ask, 0)
                blocks.append(
                    model.Paragraph(inlines) if next(tokens).tag == "p" else model.Subheading(inlines)
                )
            case "bullet_list_open" | "ordered_list_open":
                blocks += _lists(list(_items(tokens, ask, depth)), ordered=token.tag == "ol")
            case "blockquote_open":
                blocks.append(_quote(tokens, ask, depth + 1))
            case "table":
                blocks.append(_table(token, ask))
            case "placement":
                link = ask("entry", token.content)
                placed = isinstance(link, Link) and ask("placement", token.content)
                blocks.append(
                    model.Placement(link) if placed and isinstance(link, Link) else model.Paragraph((link,))
                )
            case "fence":
                blocks.append(model.Verbatim(token.content.rstrip("\n") or token.info))
            case _:
                break
    return tuple(blocks)


def _items(tokens: Iterator[Token], ask: Ask, depth: int) -> Iterator[tuple[Step, Text]]:
    while (token := next(tokens)).type == "list_item_open":
        yield token.meta.get("step") or Step("1", int(token.info or 0)), _blocks(tokens, ask, depth + 1)


def _lists(items: list[tuple[Step, Text]], *, ordered: bool = True) -> Iterator[model.ItemList]:
    """A list for each run of numbers as they were typed. One number typed for every item counts up."""
    numbering, steps = items[0][0].numbering, list[tuple[int, Text]]()
    for own, run in groupby(items, lambda item: item[0].numbering == numbering):
        if own:
            steps += ((step.number, text) for step, text in run)
        else:  # Lettered steps belong to the step above them, even if they are not indented.
            steps[-1] = steps[-1][0], (*steps[-1][1], *_lists(list(run)))
    counting = numbering == "1" and len({number for number, _ in steps}) == 1
    for _, indexed in groupby(enumerate(steps), lambda each: counting or each[1][0] - each[0]):
        numbers, texts = zip(*(step for _, step in indexed), strict=True)
        yield model.ItemList(numbers[0] if ordered else None, texts, numbering)


def _quote(tokens: Iterator[Token], ask: Ask, depth: int) -> model.Quote | model.CallOut:
    opening = [next(tokens)]
    if opening[0].type == "paragraph_open":
        opening += (next(tokens), next(tokens))
        if found := _CALL_OUT.match(opening[1].content):
            rest = parse_line(opening[1].content[found.end() :], ask)
            blocks = (*([model.Paragraph(rest)] if rest else []), *_blocks(tokens, ask, depth))
            return model.CallOut(found[1].lower(), parse_line(found[2], ask), blocks)
    return model.Quote(_blocks(chain(opening, tokens), ask, depth))


def _table(token: Token, ask: Ask) -> model.PipeTable:
    """In a cell, `<br>` starts a new line, as it does elsewhere."""
    typed: list[list[str]] = token.meta["rows"]
    width = max(1, *map(len, typed))

    def cell(source: str) -> Inlines:
        pieces = [each.strip() for each in LINE_BREAK.split(source) if each.strip()]
        listed = sum(bool(_ITEM.match(each)) for each in pieces) > 1
        return parse_cell(("\n" if listed else "\\\n").join(pieces), ask)

    if width * len(typed) > MAX_CELLS:
        ask("too large", "")
        return model.PipeTable(((),), (), ("start",))
    head, *rows = (tuple(map(cell, row)) + ((),) * (width - len(row)) for row in typed)
    return model.PipeTable(head, tuple(rows), tuple(token.meta["sides"] + ["start"] * width)[:width])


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
                inlines.append(" " if token.type == "softbreak" else model.LineBreak())
            case "code_inline":
                inlines.append(model.Code(token.content))
            case "strong_open" | "em_open" | "s_open":
                inner = _inlines(tokens, ask, depth + 1)
                inlines.append(model.Styled(_STYLES[token.tag], inner))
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
        return (model.WebLink(url, label or (written,)),)
    if document := _DOCUMENT.fullmatch(written):
        if path := ask("document", unquote(document[1])):
            return (model.DocumentLink(str(path), document[2] or "", label or (written,)),)
        return ("[", *label, f"]({written})")
    if token.markup == "autolink":
        return ("<", *label, ">")
    return ("[", *label, "](", ask("bad address", written), ")")


def _picture(token: Token, ask: Ask, depth: int) -> Inline:
    description = plain_line(_inlines(iter(token.children or ()), ask, depth + 1))
    path = ask("picture", unquote(str(token.attrs["src"])))
    return model.Picture(str(path), description) if path else description


def _with_notation(inlines: list[Inline]) -> Inlines:
    """Join neighbouring words first, since a modifier may be a typed sign and then a value."""
    marked: list[Inline] = []
    for are_words, run in groupby(inlines, key=lambda inline: isinstance(inline, str)):
        if are_words:
            pieces = _notation(current_language().die_letter).split("".join(map(str, run)))
            marked.extend(
                model.Notation(piece) if n % 2 else piece for n, piece in enumerate(pieces) if piece
            )
        else:
            marked.extend(run)
    return tuple(marked)
