"""Blocks → rule text that reads as the same words, wrapped for editing and with no needless escape."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rulebinder import model
from rulebinder.importer.document.blocks import (
    CodeBlock,
    DocBlock,
    DocTable,
    Headline,
    ListBlock,
    Para,
    QuoteBlock,
    TableSpot,
)
from rulebinder.importer.document.spans import HARD_BREAK, Span, Spans, join, merged, split, words
from rulebinder.reader import escape, parse_line, parse_text

WIDTH = 90

Resolve = Callable[[Spans, int], Spans]
"""Gives the spans of a line with each link as `#id` or a web address, and each picture as its new name."""

_SPACES = re.compile(r"[^\S\n]{2,}|[^\S\n ]")
_MARK = re.compile(r"[\n\\`*_{\[<~]")
# Most paragraphs are words, with a few in bold or italics between spaces. They need no trial reading.
_PLAINLY_READ = re.compile(
    r"(?!(?:[a-zA-Z]|[ivxIVX]+)[.)] )(?=\**[^\W\d_])"
    r"(?:[^*~]++|(?<!\S)(\*\*?)[^\s*~][^*~]*+\1(?=$| |(?<=\w\*)[.,;:]|(?<=\w\*\*)[.,;:]))*+"
)
_ITEM = r"(?:•|\d+\.|[a-zA-Z]\.) "
_OTHERS_MARKS = re.compile(r"~~|<[/!a-zA-Z]|\{[{%]")
_BREAKS = re.compile(r"\n\s*")
# A line may not start with what would open a block, nor end with what would make a line break.
_SAFE_SPACE = re.compile(
    r"(?<!\\) (?![-+*](?: |$)|[#>~`]|(?:\d+|[a-zA-Z]|[ivxIVX]+)[.)](?: |$)|\||!?\[\[?!|!\[\[)"
)


def title_text(title: str) -> str:
    """A title knows only values and links, so only they are escaped."""
    return re.sub(r"(?<=\\)[{\[]|\{(?=[\w./-]+\})|\[(?=\[)", r"\\\g<0>", title)


def line_text(spans: Spans) -> str:
    """Text for a cell, where nothing opens a block."""
    return _first_faithful(spans, lambda text: (model.Paragraph(parse_line(text, _answer)),))


def cell_text(spans: Spans) -> str:
    """Two lines or more that open with a bullet or a number are a list. Those with a minus sign are not."""
    text = line_text(spans)
    if "\n" not in text:
        return text
    text = re.sub(r"(?m)^[-+*] ", r"\\\g<0>", text)
    if len(re.findall(rf"(?m)^{_ITEM}", text)) < 2:
        return text
    return re.sub(r"(?m)^• ", "- ", re.sub(rf"\\\n(?={_ITEM})", "\n", text))


def question_text(spans: Spans) -> str:
    """A question may hold links to entries, but no other marks."""
    plain = merged(
        Span(words((span,)) if span.struck else " ".join(span.text.split("\v")), link=span.link)
        for span in spans
    )
    pieces = (
        _linked(s.link, (s,), False)
        if s.link and s.link[0] == "#"
        else title_text(s.text + (f" ({s.link})" if s.link and s.link != s.text else ""))
        for s in _tidied(plain)
    )
    return " ".join("".join(pieces).split())


def block_text(blocks: Sequence[DocBlock], resolve: Resolve, width: int = WIDTH) -> str:
    text = ""
    stop = "."
    for before, block in zip((None, *blocks), blocks, strict=False):
        # Two numbered lists would run together, were their stops the same.
        stop = ")" if isinstance(before, ListBlock) and stop == "." else "."
        if written := _block(block, resolve, width, stop):
            hangs = width < WIDTH and isinstance(before, Para) and written.startswith(("- ", "a. "))
            text += ("\n" if hangs else "\n\n") + written
    return text.lstrip("\n")


def _block(block: DocBlock, resolve: Resolve, width: int, stop: str) -> str:
    match block:
        case Para(line, spans):
            return _wrapped(_first_faithful(resolve(spans, line), lambda t: parse_text(t, _answer)), width)
        case Headline(line, _, spans):
            return _block(Para(line, tuple(replace(s, strong=True) for s in spans)), resolve, width, stop)
        case ListBlock(items=items):
            markers = (
                f"{block.marker(index).replace('.', stop).replace('•', '-')} " for index in range(len(items))
            )
            return "\n".join(
                _indented(block_text(item, resolve, width - len(marker)), marker, " " * len(marker))
                for marker, item in zip(markers, items, strict=True)
            )
        case QuoteBlock(_, inner, kind, title):
            opening = f"[!{kind}] {line_text(_on_one_line(title))}\n" if kind else ""
            return _indented(opening + block_text(inner, resolve, width - 2), "> ", "> ")
        case DocTable(line, rows, _, caption):
            cells = [[_pipe_cell(resolve(cell, line)) for cell in row] for row in rows]
            columns = max(map(len, cells))
            cells.insert(1, ["---"] * columns)
            table = "\n".join(f"| {' | '.join(row + [''] * (columns - len(row)))} |" for row in cells)
            return f"{_block(Headline(line, 1, caption), resolve, width, stop)}\n\n{table}".lstrip()
        case TableSpot(_, table):
            return f"![[{table}]]"
        case CodeBlock(_, text):
            fence = "`" * max(3, _longest_ticks(text) + 1)
            return "\n".join([fence, *(line.rstrip() for line in text.split("\n")), fence])
    return ""


def _pipe_cell(spans: Spans) -> str:
    return re.sub(r"\\?\n", "<br>", cell_text(spans).replace("|", "\\|"))


def _on_one_line(spans: Spans) -> Spans:
    return join(split(spans, _BREAKS), " ")


def _indented(text: str, first: str, others: str) -> str:
    return "\n".join(((others if n else first) + line).rstrip() for n, line in enumerate(text.split("\n")))


def _wrapped(text: str, width: int) -> str:
    lines = []
    for hard_line in text.split("\n"):
        first, *others = _SAFE_SPACE.split(hard_line)
        lines.append(first)
        for word in others:
            if len(lines[-1]) + len(word) < width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return "\n".join(lines)


def _first_faithful(spans: Spans, parse: Callable[[str], model.Text]) -> str:
    """Markdown cannot put bold or italics everywhere, so find a spelling that the reader gives back."""
    spans = _tidied(spans)
    if not any(span.link or span.code or span.picture or _MARK.search(span.text) for span in spans):
        text = _styled(spans, False, 0)
        if _PLAINLY_READ.fullmatch(text):
            return text
    unstyled = merged(replace(span, strong=False, emphasis=False) for span in spans)
    expected = "".join("".join(span.text for span in spans).split())
    attempts = ((spans, False), (spans, True), (unstyled, True))
    for attempt, escaped in attempts[any(_OTHERS_MARKS.search(span.text) for span in spans) :]:
        text = "".join(_marked_up(attempt, escaped))
        read = parse(text)
        said = "".join(model.plain_line(b.inlines) if isinstance(b, model.Paragraph) else "\0" for b in read)
        if "".join(said.replace("~~", "").split()) == expected.replace("~~", ""):
            return text
    return escape(words(spans))


def _answer(question: str, written: str) -> str:
    """What the reader would make of our own links and pictures. Anything else is a misreading."""
    if question == "entry" and "|" in written:
        return re.sub(r"\\([{\[])", r"\1", written[2:-2].partition("|")[2])
    return {"picture": "", "document": written}.get(question, "\0")


def _tidied(spans: Spans) -> Spans:
    """Single spaces and line breaks, outside the marks of whatever they were at the edge of."""
    tidy: list[Span] = []
    for span in merged(join(split(spans, _BREAKS), HARD_BREAK)):
        text = _SPACES.sub(" ", span.text)
        if span.picture:
            tidy.append(replace(span, text=" ".join(text.split())))
            continue
        if text.startswith(" ") and tidy and tidy[-1].text.endswith(" "):
            text = text[1:]
        if span.link and span.link.startswith("#"):
            span, text = replace(span, code=False), text.replace("[", "(").replace("]", ")")
        tidy += [span.saying(text)] if text else []
    return tuple(tidy)


_MARKS: tuple[tuple[Callable[[Span], bool], str], ...] = (
    (lambda span: span.struck, "~~"),
    (lambda span: span.strong, "**"),
    (lambda span: span.emphasis, "*"),
)


def _marked_up(spans: Spans, escaped: bool) -> Iterator[str]:
    for number, line in enumerate(split(spans, _BREAKS)):
        yield "\\\n" if number else ""
        text = _styled(line, escaped, 0)
        opens_a_block = escaped and line and text.startswith(line[0].text[:1])
        yield _opening_escaped(text) if opens_a_block else text


def _opening_escaped(text: str) -> str:
    opening = re.match(r"(?:[-+*#>~]+|(?:\d+|[a-zA-Z]|[ivxIVX]+)[.)])(?: |$)|[>~]+", text)
    return escape(opening[0]) + text[opening.end() :] if opening else text


def _styled(spans: Spans, escaped: bool, depth: int) -> str:
    if depth == len(_MARKS):
        return "".join(_linked(link, tuple(run), escaped) for link, run in groupby(spans, lambda s: s.link))
    applies, mark = _MARKS[depth]
    runs = ((marked, _styled(tuple(run), escaped, depth + 1)) for marked, run in groupby(spans, applies))
    return "".join(_around(text, mark, mark) if marked else text for marked, text in runs)


def _around(text: str, opening: str, closing: str) -> str:
    core = text.strip()
    return text.replace(core, f"{opening}{core}{closing}", 1) if core else text


def _linked(link: str | None, spans: Spans, escaped: bool) -> str:
    if link and link.startswith("#"):
        return _around(title_text("".join(span.text for span in spans)), f"[[{link[1:]}|", "]]")
    text = "".join(_leaf(span, escaped, bracketed=bool(link)) for span in spans)
    if link and text == link:
        return f"<{link}>"
    return _around(text, "[", f"]({link})") if link else text


def _leaf(span: Span, escaped: bool, bracketed: bool) -> str:
    if span.code and not span.picture:
        ticks, pad = "`" * (_longest_ticks(span.text) + 1), " " * ("`" in span.text)
        return _around(span.text, ticks + pad, pad + ticks)
    # The leading comma stands for whatever comes before: a span is not the start of a line.
    text = escape(f",{span.text}")[1:] if escaped else span.text
    if escaped and (bracketed or span.picture):
        text = text.replace("]", "\\]")
    return f"![{text}]({span.picture})" if span.picture else text


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
