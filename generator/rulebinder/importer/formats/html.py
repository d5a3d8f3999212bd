"""HTML → blocks. Markdown and Word files both come this way."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bs4 import BeautifulSoup
from bs4.element import Comment, NavigableString, PageElement, Tag

from rulebinder.importer.document.blocks import (
    Block,
    Divider,
    Document,
    Grid,
    Heading,
    ItemList,
    Paragraph,
    Quote,
    Verbatim,
)
from rulebinder.importer.document.spans import (
    HARD_BREAK,
    SOFT_BREAK,
    Span,
    Spans,
    join,
    legible,
    merged,
    trim,
    typed,
)

MAX_DEPTH = 60
_MAX_INDENTS = 5
_MAX_MERGED_CELLS = 100
_LONGEST_REPEATED_NOTE = 500

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = (
    "address article aside blockquote body caption center dd details div dl dt figcaption figure footer "
    "header hr html li main nav ol p pre section summary table tbody td tfoot th thead tr ul"
)
_INLINES = (
    "a abbr b big br cite code col colgroup del em font i img ins kbd mark picture s script small source "
    "span strike strong style sub sup tt u wbr"
)
BLOCK_TAGS = frozenset([*_BLOCKS.split(), *_HEADINGS])
INLINE_TAGS = frozenset(_INLINES.split())
_PLAIN = Span("")
_NOTE = re.compile(r"(foot|end)note-(?!ref-)")


def read_html(html: str, document: Document) -> list[Block]:
    """A tag's `data-line` says which line it came from. Where none has one, paragraphs are counted."""
    soup = BeautifulSoup(f"<body>{html}</body>", "html.parser")
    if not soup.find(None, {"data-line": True}):
        for number, tag in enumerate(soup.find_all(["p", "li", *_HEADINGS]), 1):
            tag["data-line"] = str(number)
    return _Walk(document, soup).blocks(soup.children, _PLAIN, 0)


def _number(tag: Tag, attribute: str, otherwise: int) -> int:
    value = str(tag.get(attribute, ""))
    return int(value) if re.fullmatch("[0-9]{1,9}", value) else otherwise


def _styled(tag: Tag, style: Span) -> Span:
    if tag.name in ("b", "strong", "dt", "summary"):
        return replace(style, strong=True)
    if tag.name in ("i", "em", "cite"):
        return replace(style, emphasis=True)
    if tag.name in ("code", "kbd", "tt"):
        return replace(style, code=True)
    if tag.name == "a" and tag.get("href"):
        return replace(style, link=str(tag["href"]))
    return style


def _flattened(blocks: Iterable[Block]) -> Iterator[Spans]:
    """Blocks as lines, for a cell or a footnote."""
    for block in blocks:
        match block:
            case Heading(spans=spans) | Paragraph(spans=spans):
                yield spans
            case ItemList(items=items):
                yield from (line for item in items for line in _flattened(item))
            case Quote(blocks=inner):
                yield from _flattened(inner)
            case Verbatim(text=text):
                yield (Span(text),)
            case Grid(rows=rows, caption=caption):
                yield from (caption, *(join(row, " | ") for row in rows))


def _lists(items: Iterable[tuple[str, tuple[Block, ...]]], start: int | None) -> list[ItemList]:
    """A new list begins where an item's `value` breaks the count. A letter becomes text, after a bullet."""
    runs: list[tuple[int | None, list[tuple[Block, ...]]]] = [(start, [])]
    for value, item in items:
        if not item:
            continue
        first, run = runs[-1]
        number = next_number = None if first is None else first + len(run)
        if re.fullmatch("[0-9]{1,6}", value):
            number = int(value)
        elif value.isalpha() and isinstance(item[0], Paragraph):
            number, item = None, (Paragraph(item[0].line, (Span(f"{value}) "), *item[0].spans)), *item[1:])
        if number != next_number:
            runs.append((number, []))
        runs[-1][1].append(item)
    return [ItemList(run[0][0].line, first, tuple(run)) for first, run in runs if run]


def _take_cited_notes(soup: BeautifulSoup) -> dict[str, Tag]:
    """Footnotes by their address. One that the main text never cites stays where it was written."""
    notes = soup.find_all(id=_NOTE)
    inner = {id(link) for note in notes for link in note.find_all("a")}
    cited = {str(link.get("href")) for link in soup.find_all("a") if id(link) not in inner}
    firsts = {f"#{note['id']}": note for note in reversed(notes)}
    return {address: note.extract() for address, note in firsts.items() if address in cited}


class _Walk:
    def __init__(self, document: Document, soup: BeautifulSoup) -> None:
        self._document = document
        self._line = 1
        self._indents = 0
        self._bookmarks: list[str] = []
        self._notes = _take_cited_notes(soup)
        self._placed: set[str] = set()

    def blocks(self, nodes: Iterable[PageElement], style: Span, depth: int) -> list[Block]:
        blocks: list[Block] = []
        spans: list[Span] = []
        line = self._line
        for node in (*nodes, None):
            if node is None or (isinstance(node, Tag) and self._is_block(node)):
                if paragraph := trim(merged(spans)):
                    blocks.append(Paragraph(self._mark(line), paragraph))
                spans = []
                if node is not None:
                    self._enter(node, depth)
                    blocks.extend(self._block(node, _styled(node, style), depth + 1))
                line = self._line
            else:
                spans.extend(self._spans(node, style, depth))
        return blocks

    @staticmethod
    def _is_block(tag: Tag) -> bool:
        return tag.name in BLOCK_TAGS or any(getattr(t, "name", "") in BLOCK_TAGS for t in tag.descendants)

    def _enter(self, tag: Tag, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._document.refusal(f"this is nested more than {MAX_DEPTH} deep", line=self._line)
        self._line = _number(tag, "data-line", self._line)
        self._bookmarks.extend(str(tag[key]) for key in ("id", "name") if tag.get(key))

    def _mark(self, line: int) -> int:
        """Give the waiting bookmarks to the words on this line, which are the first to follow them."""
        for name in self._bookmarks:
            self._document.anchors.setdefault(name, line)
        self._bookmarks.clear()
        return line

    def _block(self, tag: Tag, style: Span, depth: int) -> list[Block]:
        line = self._line
        if tag.name in _HEADINGS:
            level = 0 if "title" in tag.get_attribute_list("class") else _HEADINGS[tag.name]
            spans = join(_flattened(self.blocks(tag.children, style, depth)), " ")
            return [Heading(line, level, spans)] if spans else []
        if tag.name == "hr":
            return [Divider(line)]
        if tag.name == "pre":
            text = legible(tag.get_text().replace(SOFT_BREAK, "\n")).expandtabs(4).strip("\n")
            return [Verbatim(self._mark(line), text)] if text.strip() else []
        if tag.name == "table":
            return self._table(tag, style, depth)
        if tag.name in ("ul", "ol", "blockquote") and self._indents < _MAX_INDENTS:
            return self._indented(tag, style, depth)
        return self.blocks(tag.children, style, depth)

    def _indented(self, tag: Tag, style: Span, depth: int) -> list[Block]:
        """A list or a quote, followed by any tables that were in it."""
        line = self._line
        self._indents += 1
        groups = [list(tag.children)] if tag.name == "blockquote" else [[item] for item in tag.children]
        parts = [self.blocks(group, style, depth) for group in groups]
        self._indents -= 1
        grids = [block for part in parts for block in part if isinstance(block, Grid)]
        items = [tuple(block for block in part if not isinstance(block, Grid | Divider)) for part in parts]
        if tag.name == "blockquote":
            return [Quote(line, items[0]), *grids] if items[0] else [*grids]
        values = (str(node.get("value", "")) if isinstance(node, Tag) else "" for node in tag.children)
        start = _number(tag, "start", 1) if tag.name == "ol" else None
        return [*_lists(zip(values, items, strict=True), start), *grids]

    def _table(self, table: Tag, style: Span, depth: int) -> list[Block]:
        """The cells are taken out one by one, so that unclosed tags do no harm and stray words remain."""
        line = self._line
        rows = [row for row in table.find_all("tr") if row.find_parent("table") is table]
        cells = [[c for c in row.find_all(["td", "th"]) if c.find_parent("tr") is row] for row in rows]
        if max(map(len, cells), default=0) < 2 and not table.find("th"):
            return self.blocks(table.children, style, depth)
        for cell in (cell for row in cells for cell in row):
            cell.extract()
        caption = table.find("caption")
        title = self._lines(caption.extract(), style, depth) if caption else ()
        grid = self._laid_out(cells, style, depth)
        first = next((_number(p, "data-line", line) for row in cells for c in row for p in c("p")), line)
        return [Grid(first, grid, caption=title), *self.blocks(table.children, style, depth)]

    def _laid_out(self, cells: list[list[Tag]], style: Span, depth: int) -> tuple[tuple[Spans, ...], ...]:
        """A cell merged downwards is repeated in each of its rows, and one merged across is padded."""
        rows: list[dict[int, Spans]] = [{} for _ in cells]
        for index, row in enumerate(cells):
            column = 0
            for cell in row:
                while column in rows[index]:
                    column += 1
                spans = self._lines(cell, style, depth)
                for below in rows[index : index + min(_number(cell, "rowspan", 1) or 1, _MAX_MERGED_CELLS)]:
                    below[column] = spans
                column += min(_number(cell, "colspan", 1), _MAX_MERGED_CELLS)
        return tuple(tuple(row.get(n, ()) for n in range(max(row, default=-1) + 1)) for row in rows)

    def _lines(self, tag: Tag, style: Span, depth: int) -> Spans:
        return join(_flattened(self.blocks([tag], style, depth)), HARD_BREAK)

    def _spans(self, node: PageElement, style: Span, depth: int) -> Iterator[Span]:
        if isinstance(node, Comment):
            self._document.set_aside(self._line, "a comment", [legible(node)])
        elif isinstance(node, NavigableString):
            yield style.saying(legible(node).replace("\n", SOFT_BREAK))
        elif isinstance(node, Tag):
            self._enter(node, depth)
            if node.get("title"):
                self._document.set_aside(self._line, "a tooltip", [legible(str(node["title"]))])
            yield from self._tag_spans(node, style, depth + 1)

    def _tag_spans(self, tag: Tag, style: Span, depth: int) -> Iterator[Span]:
        href = str(tag.get("href", ""))
        if tag.name in ("script", "style"):
            self._document.set_aside(self._line, f"a {tag.name}", [legible(tag.get_text())])
        elif tag.name == "br":
            yield Span(HARD_BREAK)
        elif tag.name == "img":
            source = str(tag.get("src") or "") or None
            yield replace(style, text=legible(str(tag.get("alt", ""))), picture=source)
        elif href in self._notes and self._may_place(href):
            yield from self._footnote(href, depth)
        elif not re.match(r"#(foot|end)note-ref-", href):
            inner = tuple(s for child in tag.children for s in self._spans(child, _styled(tag, style), depth))
            if tag.name in ("s", "del", "strike") and typed(inner).strip():
                self._document.warn(self._line, "struck-out words are kept, between ~~ and ~~")
                inner = (Span("~~"), *inner, Span("~~"))
            yield from inner

    def _may_place(self, href: str) -> bool:
        return href not in self._placed or len(self._notes[href].get_text()) <= _LONGEST_REPEATED_NOTE

    def _footnote(self, href: str, depth: int) -> Spans:
        """A footnote goes in brackets where it is cited, so that it stays with its rule."""
        self._placed.add(href)
        outside = self._notes, self._line, self._bookmarks
        note, self._notes, self._bookmarks = self._notes[href], {}, []
        spans = join(_flattened(self.blocks(note.children, _PLAIN, depth)), " ")
        self._notes, self._line, self._bookmarks = outside
        return (Span(" ("), *spans, Span(")"))
