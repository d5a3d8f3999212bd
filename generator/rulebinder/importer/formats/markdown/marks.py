"""Rewrites a dialect's marks as Markdown or HTML, leaving code alone and every line at its number."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from rulebinder.importer.document import Document
from rulebinder.importer.formats.markdown.dialects import BLOCK_ID, HEADING_ID, MARKS, TAGS, DialectMark

_CODE = re.compile(
    r"^[ \t>]*(`{3,}|~{3,})[^`\n]*\n(?s:.*?)(?:^[ \t>]*\1|\Z)|(?<![\\`])(`+)(?!`)[^\n]{1,500}?(?<!`)\2(?!`)",
    re.MULTILINE,
)
_UNSPACED_HEADING = re.compile(r"^(#{1,6})(?=[^\W\d_a-z])", re.MULTILINE)

Rewrite = Callable[[re.Match[str], int], str]
"""Gives what stands for a match on some line."""


def without_marks(text: str, document: Document) -> str:
    def anchor(found: re.Match[str], line: int) -> str:
        document.anchors[found[2]] = line
        return found[0][: found.start(1) - found.start()]

    def tags(found: re.Match[str], _: int) -> str:
        document.tags += found[2].replace("#", "").split()
        return ""

    # Older blogs and wikis allow `##Hiding`. With no such line, `#Hiding` is only a tag.
    if any(len(hashes) > 1 for hashes in _UNSPACED_HEADING.findall(_CODE.sub("", text))):
        text = rewritten(text, _UNSPACED_HEADING, lambda found, _: f"{found[1]} ")
    text = rewritten(rewritten(text, HEADING_ID, anchor), BLOCK_ID, anchor)
    for mark in MARKS:
        if document.is_page or not mark.in_pages_only:
            text = rewritten(text, re.compile(mark.pattern, re.MULTILINE), partial(_applied, mark, document))
    return rewritten(text, TAGS, tags) if document.is_page else text


def _applied(mark: DialectMark, document: Document, found: re.Match[str], line: int) -> str:
    if mark.what:
        said = next(filter(None, found.groups()), "") if mark.what == "a comment" else found[0]
        document.set_aside(line, mark.what, [said], mark.weight)
    return found.expand(mark.becomes)


def rewritten(text: str, pattern: re.Pattern[str], rewrite: Rewrite) -> str:
    found = pattern.search(text)
    code = [each.span() for each in _CODE.finditer(text)] if found else []
    pieces, done, line = [], 0, 1
    while found:
        within = bisect_right(code, (found.start(), 0)) - 1
        if within >= 0 and found.start() < code[within][1]:
            found = pattern.search(text, code[within][1])
            continue
        line += text.count("\n", done, found.start())
        new, ends = rewrite(found, line), found[0].count("\n")
        pieces += [text[done : found.start()], new, "\n" * (ends - new.count("\n"))]
        done, line = found.end(), line + ends
        found = pattern.search(text, done)
    return "".join([*pieces, text[done:]])
