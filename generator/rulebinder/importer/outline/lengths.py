"""Divides what is too long for one rule or one file."""

import textwrap
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import TypeVar

from rulebinder.importer.document.blocks import (
    CodeBlock,
    DocBlock,
    DocTable,
    Headline,
    ListBlock,
    Para,
    QuoteBlock,
)
from rulebinder.importer.document.spans import cut, typed

# Far below the format's limits, since marks, escapes and indents are still to be added.
LONGEST_RULE = 50_000
LONGEST_CHAPTER = 1_000_000

_Item = TypeVar("_Item")


def length_of(blocks: Iterable[DocBlock]) -> int:
    """Roughly the characters that they will take."""
    return sum(10 + _length(block) for block in blocks)


def _length(block: DocBlock) -> int:
    match block:
        case Headline(spans=spans) | Para(spans=spans):
            return sum(len(span.text) for span in spans)
        case ListBlock(items=items):
            return sum(map(length_of, items))
        case QuoteBlock(blocks=inner):
            return length_of(inner)
        case CodeBlock(text=text):
            return len(text)
        case DocTable(rows=rows):
            return sum(10 + len(typed(cell)) for row in rows for cell in row)
    return 0


def batches(items: Iterable[_Item], length: Callable[[_Item], int], limit: int) -> list[list[_Item]]:
    """Runs of items, each within the limit unless it is a single item. There is always at least one."""
    runs: list[list[_Item]] = [[]]
    total = 0
    for item in items:
        total += length(item)
        if total > limit and runs[-1]:
            runs.append([])
            total = length(item)
        runs[-1].append(item)
    return runs


def rule_sized(blocks: Iterable[DocBlock]) -> list[list[DocBlock]]:
    """Runs of blocks that each fit a rule. Tables do not count, as they are no part of its text."""
    pieces = (piece for block in blocks for piece in _pieces(block))
    return batches(pieces, lambda each: 0 if isinstance(each, DocTable) else length_of([each]), LONGEST_RULE)


def _pieces(block: DocBlock) -> Iterator[DocBlock]:
    if isinstance(block, DocTable) or _length(block) <= LONGEST_RULE:
        yield block
    elif isinstance(block, Para):
        text = typed(block.spans)
        lines = textwrap.wrap(text, LONGEST_RULE, expand_tabs=False, drop_whitespace=False)
        for start, end in pairwise([0, *accumulate(map(len, lines))]):
            yield Para(block.line, cut(block.spans, start, end))
    elif isinstance(block, ListBlock):
        start = 0
        for run in batches(block.items, length_of, LONGEST_RULE):
            first = None if block.start is None else block.start + start
            yield replace(block, line=run[0][0].line, start=first, items=tuple(run))
            start += len(run)
    elif isinstance(block, QuoteBlock):
        yield from (
            replace(block, line=inner[0].line, blocks=tuple(inner)) for inner in rule_sized(block.blocks)
        )
    elif isinstance(block, CodeBlock):
        runs = batches(block.text.splitlines(keepends=True), len, LONGEST_RULE)
        yield from (replace(block, text="".join(lines).strip("\n")) for lines in runs)
    else:
        yield block
