"""Takes out a document's table of contents: a site has its own, and no page numbers."""

import re

from rulebinder.importer.document.blocks import Block, Document, Grid, Heading, Paragraph
from rulebinder.importer.document.spans import words

CONTENTS_TITLES = ("contents", "table of contents")


def without_contents(document: Document) -> list[Block]:
    titles = {_bare(words(block.spans)) for block in document.blocks if isinstance(block, Heading)}
    kept: list[Block] = []
    for block in document.blocks:
        if isinstance(block, Grid) and _lists_pages(block, titles):
            above = kept[-1] if kept and isinstance(kept[-1], Heading | Paragraph) else None
            cells = [cell for row in block.rows for cell in row]
            if above and _bare(words(above.spans)) in CONTENTS_TITLES:
                cells.insert(0, above.spans)
                kept.pop()
            document.set_aside(block.line, "a table of contents", map(words, cells))
        else:
            kept.append(block)
    return kept


def _lists_pages(grid: Grid, titles: set[str]) -> bool:
    """Whether each row ends in a number, the numbers never fall, and most rows name a heading."""
    rows = [[words(cell) for cell in row] for row in grid.rows]
    if not grid.is_typed or not all(row and re.fullmatch("[0-9]{1,3}", row[-1]) for row in rows):
        return False
    pages = [int(row[-1]) for row in rows]
    named = sum(_bare(" ".join(row[:-1])) in titles for row in rows)
    return pages == sorted(pages) and 2 * named > len(rows)


def _bare(title: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", title.lower()))
