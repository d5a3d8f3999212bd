"""Takes out a document's table of contents: a site has its own, and no page numbers."""

import re
from collections.abc import Iterator

from rulebinder.importer.document import Document
from rulebinder.importer.document.blocks import DocBlock, DocTable, Headline, ListBlock, Para, lines_of
from rulebinder.importer.document.spans import Spans, split, words

CONTENTS_TITLES = (
    *("contents", "table of contents", "toc", "index", "on this page", "in this chapter", "map of content"),
    *("inhalt", "inhaltsverzeichnis", "sommaire", "table des matières", "índice", "indice", "spis treści"),
)

_BREAK = re.compile("[\n\v]")


def without_contents(document: Document) -> list[DocBlock]:
    headings = [block for block in document.blocks if isinstance(block, Headline)]
    titles = {_bare(words(heading.spans)) for heading in headings}
    kept: list[DocBlock] = []
    is_under_title = False
    for index, block in enumerate(document.blocks):
        above = kept[-1] if kept and isinstance(kept[-1], Headline | Para) else None
        label = above.spans if above and _bare(words(above.spans)) in CONTENTS_TITLES else ()
        is_at_top = index < 4 and not (isinstance(above, Para) and words(above.spans).endswith(":"))
        is_at_top = is_at_top and sum(isinstance(each, Headline) for each in kept) < 2
        is_under_title = (bool(label) or is_under_title) and _lists_sections(block, titles, certain=True)
        if is_under_title or _lists_pages(block, titles) or (is_at_top and _lists_sections(block, titles)):
            del kept[len(kept) - bool(label) :]
            document.set_aside(block.line, "a table of contents", map(words, [label, *lines_of([block])]))
        else:
            kept.append(block)
    return kept


def _lists_pages(grid: DocBlock, titles: set[str]) -> bool:
    """Whether each row ends in a number, the numbers never fall, and most rows name a heading."""
    rows = (
        [[words(cell) for cell in row] for row in grid.rows]
        if isinstance(grid, DocTable) and grid.is_typed
        else []
    )
    if not rows or not all(row and re.fullmatch("[0-9]{1,3}", row[-1]) for row in rows):
        return False
    pages = [int(row[-1]) for row in rows]
    named = sum(_bare(" ".join(row[:-1])) in titles for row in rows)
    return pages == sorted(pages) and 2 * named > len(rows)


def _lists_sections(block: DocBlock, titles: set[str], *, certain: bool = False) -> bool:
    """Whether its lines are only the names of headings.

    With no title over it, it must name most of them, and not be the numbered steps of a turn.
    """
    lines = list(_entries(block))
    is_linked = [all(span.link or not _bare(span.text) for span in line) for line in lines]
    is_named = [_bare(words(line)) in titles for line in lines]
    if certain:
        return bool(lines) and 4 * sum(map(max, is_linked, is_named)) >= 3 * len(lines)
    are_steps = isinstance(block, ListBlock) and block.start is not None and not all(is_linked)
    return not are_steps and len(lines) > 2 and all(is_named) and 2 * len(lines) >= len(titles)


def _entries(block: DocBlock) -> Iterator[Spans]:
    if isinstance(block, ListBlock):
        yield from (line for item in block.items for inner in item for line in _entries(inner))
    elif isinstance(block, Para):
        yield from split(block.spans, _BREAK)


def _bare(title: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", title.lower()))
