"""Finds the steps that were typed as `a.`, `b.` and so on, which would otherwise run into the line above."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rulebinder.importer.document.blocks import DocBlock, ListBlock, Para, QuoteBlock
from rulebinder.importer.document.spans import cut, trim, typed

_STEP = re.compile(r"(?:^|(?<=[\n\v]))\s*\(?([a-zA-Z])[.)] +(?=\S)")


def with_lettered_steps(blocks: Sequence[DocBlock]) -> list[DocBlock]:
    result: list[DocBlock] = []
    for index, block in enumerate(blocks):
        if isinstance(block, ListBlock):
            result.append(replace(block, items=tuple(tuple(with_lettered_steps(i)) for i in block.items)))
        elif isinstance(block, QuoteBlock):
            result.append(replace(block, blocks=tuple(with_lettered_steps(block.blocks))))
        elif isinstance(block, Para) and _STEP.search(typed(block.spans)):
            _add_steps(block, blocks[index + 1 : index + 2], result)
        else:
            result.append(block)
    return result


def _add_steps(paragraph: Para, following: Sequence[DocBlock], result: list[DocBlock]) -> None:
    """`A.` may be an answer or an initial, so it opens a list only if `B.` comes next."""
    marks = list(_STEP.finditer(typed(paragraph.spans)))
    first = marks[0][1]
    letters = "A" if first.isupper() else "a"
    start = ord(first) - ord(letters) + 1
    before = result[-1] if result and isinstance(result[-1], ListBlock) and not marks[0].start() else None
    goes_on = (
        before is not None and before.letters == letters and before.marker(len(before.items)) == f"{first}."
    )
    next_marks = (_STEP.match(typed(each.spans)) for each in following if isinstance(each, Para))
    typed_letters = [ord(mark[1]) for mark in [*marks, *next_marks] if mark]
    in_step = typed_letters[: len(marks)] == list(range(ord(first), ord(first) + len(marks)))
    opens = first == "a" or (first == "A" and typed_letters[1:2] == [ord("B")])
    if not in_step or not (goes_on or opens):
        result.append(paragraph)
        return
    ends = [*(mark.start() for mark in marks[1:]), None]
    steps = (trim(cut(paragraph.spans, mark.end(), end)) for mark, end in zip(marks, ends, strict=True))
    items = tuple((Para(paragraph.line, step),) for step in steps)
    if before and goes_on:
        result[-1] = replace(before, items=(*before.items, *items))
        return
    if lead := trim(cut(paragraph.spans, 0, marks[0].start())):
        result.append(Para(paragraph.line, lead))
    result.append(ListBlock(paragraph.line, start, items, letters))
