"""Finds the tables that were typed as lines: rolls and their results, modifiers, and aligned columns."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from rulebinder.importer.document.blocks import DocBlock, DocTable, Headline, ListBlock, Para, lines_of
from rulebinder.importer.document.spans import HARD_BREAK, Span, Spans, cut, join, split, trim, typed, words
from rulebinder.importer.layout.table_dice import (
    dice_in,
    has_range,
    is_roll_heading,
    names_die_for,
    scores_of,
)

_OPEN_END = r"(?:\+| ?(?:or|and|&) (?:more|less|higher|lower|above|below|over|under|up|fewer)\b)?"
_AFTER = r"(?:\)[.:]?|\s*:|\.(?!\d)|\s+[-–—=](?=\s)|(?=\s))\s*(?=\S)"
# `1 - 2 goblins` may be a range or a score and a dash, so a run of lines is tried both ways.
_SPACED_SCORE = re.compile(rf"\(?(\d{{1,3}}(?: ?(?:[-–—−,/]|to|or) ?\d{{1,3}})*{_OPEN_END}){_AFTER}", re.I)
_TIGHT_SCORE = re.compile(rf"\(?(\d{{1,3}}(?:[-–—−,/]\d{{1,3}})*{_OPEN_END}){_AFTER}", re.I)
_GAP = re.compile(r" *\t *| *\| *| *\.{4,} *| {3,}|(?<![.!?:,;]) {2}")
_MODIFIER = r"[-+−–]\d+"
_MODIFIER_LAST = re.compile(rf"(.{{2,70}}?)(?:\s*[:=]|\s+[-–—])?\s+({_MODIFIER})")
_MODIFIER_FIRST = re.compile(rf"({_MODIFIER}):?\s+(.{{2,70}})")
_COUNT = re.compile(r"[\d/,+–-]+ (?!or |to |and )[a-z]")
_FIGURE = re.compile(r"""[-+−–]?\d*[dD]?\d+[+"”]?|[-–]""")
_BREAK = re.compile("[\n\v]")
_SPACE = re.compile(" ")
_BRACKETED_SCORE = re.compile(r"[,;]?\s+(?=\(\d+(?:[-–]\d+|\+)?\))")

Cells = tuple[Spans, ...]


class _Line(NamedTuple):
    number: int
    spans: Spans
    divider: str
    """What came before it in its paragraph. Empty for the first line."""


class _Found(NamedTuple):
    rows: list[Cells]
    length: int
    """How many lines the rows took."""
    headed: bool = False


def opens_with_score(text: str) -> bool:
    return bool(_SPACED_SCORE.match(text))


def is_row(text: str) -> bool:
    """Whether a line has columns, or a modifier at one end."""
    return bool(_GAP.search(text) or _MODIFIER_LAST.fullmatch(text) or _MODIFIER_FIRST.fullmatch(text))


def with_typed_tables(blocks: list[DocBlock]) -> list[DocBlock]:
    result: list[DocBlock] = []
    for are_paragraphs, run in groupby(blocks, lambda block: isinstance(block, Para)):
        if are_paragraphs:
            _add_lines([line for p in run if isinstance(p, Para) for line in _lines(p)], result)
        else:
            for block in run:
                result.append(_list_as_table(block, _lead(result)) if isinstance(block, ListBlock) else block)
    return result


def _lines(paragraph: Para) -> list[_Line]:
    """`(1-2) Rain, (3-6) Sun` counts as two lines, if that is all that it says."""
    text = typed(paragraph.spans)
    pieces, dividers = split(paragraph.spans, _BREAK), ["", *_BREAK.findall(text)]
    if len(pieces) == 1 and text.startswith("(") and ". " not in text:
        pieces, dividers = split(paragraph.spans, _BRACKETED_SCORE), ["", *_BRACKETED_SCORE.findall(text)]
    number = paragraph.line
    lines = []
    for spans, divider in zip(pieces, dividers, strict=True):
        number += bool(_BREAK.match(divider))
        lines.append(_Line(number, spans, divider))
    return lines


def _lead(blocks: Sequence[DocBlock]) -> str:
    """The words just before a table, which may name its die."""
    return " ".join(words(block.spans) for block in blocks[-2:] if isinstance(block, Headline | Para))


def _add_lines(lines: list[_Line], result: list[DocBlock]) -> None:
    prose: list[_Line] = []

    def close_paragraph() -> None:
        if spans := trim(tuple(span for line in prose for span in (Span(line.divider), *line.spans))):
            result.append(Para(prose[0].number, spans))
        prose.clear()

    index = 0
    while index < len(lines):
        if not lines[index].divider:
            close_paragraph()
        lead = " ".join([_lead(result), *(words(line.spans) for line in prose[-3:])])
        # Lines that were no roll table from their first are not tried again from each of the others.
        follows_scores = index > 2 and all(opens_with_score(typed(n.spans)) for n in lines[index - 3 : index])
        found = (
            None if follows_scores and not _roll_header(lines[index].spans) else _rolls(lines, index, lead)
        )
        if found := found or _columns(lines, index) or _modifiers(lines, index) or _profiles(lines, index):
            close_paragraph()
            result.append(DocTable(lines[index].number, tuple(found.rows), found.headed, is_typed=True))
            index += found.length
        else:
            prose.append(lines[index])
            index += 1
    close_paragraph()


def _list_as_table(items: ListBlock, lead: str) -> DocBlock:
    """A list is a table if each item opens with a score, or if it is numbered to fit the die above it."""
    paragraphs = [item[0] for item in items.items if isinstance(item[0], Para)]
    if len(paragraphs) < len(items.items) or items.letters:
        return items
    if items.start is not None:
        scores = range(items.start, items.start + len(paragraphs))
        rows: list[Cells] = [
            ((Span(str(score)),), each.spans) for score, each in zip(scores, paragraphs, strict=True)
        ]
        found = _Found(rows, len(rows)) if names_die_for(re.split(r"(?<=[.!?]) ", lead)[-1], scores) else None
    else:
        lines = [_Line(each.line, each.spans, "") for each in paragraphs]
        has_only_lines = all(len(item) == 1 for item in items.items)
        found = _rolls(lines, 0, lead) or (_modifiers(lines, 0) if has_only_lines else None)
    if not found or len(found.rows) != len(paragraphs):
        return items
    whole = zip(found.rows, items.items, strict=True)
    rows_in_full = ((*row[:-1], join([row[-1], *lines_of(item[1:])], HARD_BREAK)) for row, item in whole)
    return DocTable(items.line, tuple(rows_in_full), found.headed)


def _cells(spans: Spans) -> Cells:
    """A line's columns, less the empty ones outside a `|` at each end."""
    cells = split(spans, _GAP) if any(sign in typed(spans) for sign in ("\t", "|", "  ", "....")) else [spans]
    return tuple(cells[not cells[0] : len(cells) - (not cells[-1])])


def _rolls(lines: list[_Line], start: int, lead: str) -> _Found | None:
    header = _roll_header(lines[start].spans)
    rows, end = _scored_rows(lines, start + bool(header), _SPACED_SCORE)
    if not _ascend(rows):
        tight = _scored_rows(lines, start + bool(header), _TIGHT_SCORE)
        rows, end = tight if _ascend(tight[0]) else (rows, end)
    scores = scores_of([words(row[0]) for row in rows])
    if len(rows) < 2 or not scores:
        return None
    ranged = has_range(scores)
    fills_a_die = [row[0].low for row in scores] in (list(range(1, 7)), list(range(2, 13)))
    signs = (ranged, _ascend(rows), len(rows) > 2 and ranged, bool(dice_in(lead)))
    counts_things = all(_COUNT.match(typed(line.spans)) for line in lines[start:end])
    if counts_things and not dice_in(lead):
        return None
    if header or fills_a_die or sum(signs) >= 2:
        return _Found([header, *rows] if header else rows, end - start, bool(header))
    return None


def _ascend(rows: list[Cells]) -> bool:
    scores = scores_of([words(row[0]) for row in rows])
    return bool(scores) and all((a[-1].high or 0) < (b[0].low or 0) for a, b in pairwise(scores or ()))


def _roll_header(spans: Spans) -> Cells:
    """The cells of a line such as `2D6 Result`, or none."""
    cells = _cells(spans)
    text = typed(spans)
    if len(cells) > 1:
        return cells if is_roll_heading(words(cells[0])) and not opens_with_score(text) else ()
    match = re.fullmatch(r"((?:\d*[dDW][\d%]+)(?: (?i:roll|score))?|Roll|Score) ([A-Z]\w+(?: \w+)?)", text)
    if not match or dice_in(match[2]) or match[2].lower().endswith(("table", "chart")):
        return ()
    return cut(spans, *match.span(1)), cut(spans, *match.span(2))


def _scored_rows(lines: list[_Line], start: int, pattern: re.Pattern[str]) -> tuple[list[Cells], int]:
    """The rows from `start` on, and the index after them. A row may run on to its paragraph's next line."""
    rows: list[Cells] = []
    end = start
    while end < len(lines):
        line = lines[end]
        text = typed(line.spans)
        if match := pattern.match(text):
            rows.append((cut(line.spans, *match.span(1)), *_cells(trim(cut(line.spans, match.end())))))
        elif rows and line.divider and (text[:1].islower() or _more_rows_follow(lines, end, pattern)):
            rows[-1] = (*rows[-1][:-1], join([rows[-1][-1], line.spans], " "))
        else:
            break
        end += 1
    return rows, end


def _more_rows_follow(lines: list[_Line], index: int, pattern: re.Pattern[str]) -> bool:
    return any(line.divider and pattern.match(typed(line.spans)) for line in lines[index + 1 : index + 3])


def _run(lines: list[_Line], start: int, read: Callable[[Spans], Cells]) -> list[Cells]:
    rows = []
    for index in range(start, len(lines)):
        if len(cells := read(lines[index].spans)) < 2:
            break
        rows.append(cells)
    return rows


def _columns(lines: list[_Line], start: int) -> _Found | None:
    def short_cells(spans: Spans) -> Cells:
        """In prose, a wide gap is a slip of the thumb."""
        text, cells = typed(spans), _cells(spans)
        return cells if "\t" in text or "|" in text or all(len(typed(c)) <= 60 for c in cells) else ()

    rows = _run(lines, start, short_cells)
    if len(rows) < 2:
        return None
    if len(rows[0]) == len(rows[1]) - 1 and len(rows[0]) > 2:
        rows[0] = ((), *rows[0])  # A header whose corner is blank.
    ruled = [all(re.fullmatch(r":?[-=]{2,}:?", words(cell)) for cell in row) for row in rows]
    kept = [row for row, is_rule in zip(rows, ruled, strict=True) if not is_rule]
    return _Found(kept, len(rows), headed=not any(re.search(r"\d", words(cell)) for cell in rows[0][1:]))


def _profiles(lines: list[_Line], start: int) -> _Found | None:
    """A PDF's table pastes with single spaces: a header, and rows of a name and as many figures each."""

    def cells(spans: Spans) -> Cells:
        count = len(list(takewhile(_FIGURE.fullmatch, reversed(typed(spans).split(" ")))))
        return _last_words(spans, count) if count > 1 else ()

    rows = _run(lines, start + 1, cells)
    if not rows or re.search(r"[\d.:,]", typed(lines[start].spans)):
        return None
    width = len(rows[0])
    rows = list(takewhile(lambda row: len(row) == width, rows))
    header = _last_words(lines[start].spans, width - 1)
    is_header = len(header) == width and not any(typed(cell)[:1].islower() for cell in header)
    return _Found([header, *rows], len(rows) + 1, True) if is_header and len(rows) * width > 5 else None


def _last_words(spans: Spans, count: int) -> Cells:
    """The last few words each as a cell, after one for all that comes before them."""
    pieces = split(spans, _SPACE)
    return join(pieces[:-count], " "), *pieces[-count:]


def _modifiers(lines: list[_Line], start: int) -> _Found | None:
    def cells(spans: Spans) -> Cells:
        if match := _MODIFIER_LAST.fullmatch(typed(spans)):
            return cut(spans, *match.span(1)), cut(spans, *match.span(2))
        match = _MODIFIER_FIRST.fullmatch(typed(spans))
        return (cut(spans, *match.span(2)), cut(spans, *match.span(1))) if match else ()

    rows = _run(lines, start, cells)
    is_wrapped_prose = len(rows) == 2 and (lines[start].divider or not words(rows[1][0])[:1].isupper())
    return _Found(rows, len(rows)) if len(rows) > 1 and not is_wrapped_prose else None
