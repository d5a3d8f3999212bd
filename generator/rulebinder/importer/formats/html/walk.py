"""Walks an HTML tree, and gives its blocks."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bs4 import BeautifulSoup
from bs4.element import NavigableString, PageElement, Tag

from rulebinder.importer.document import Document, Weight
from rulebinder.importer.document.blocks import (
    CodeBlock,
    Divider,
    DocBlock,
    DocTable,
    Headline,
    ListBlock,
    Para,
    QuoteBlock,
    lines_of,
)
from rulebinder.importer.document.spans import (
    HARD_BREAK,
    SOFT_BREAK,
    Span,
    Spans,
    cut,
    is_bare,
    join,
    legible,
    merged,
    trim,
    typed,
    words,
)
from rulebinder.importer.formats.html.lists import lists_of
from rulebinder.importer.formats.html.tags import (
    BLOCK_TAGS,
    HEADINGS,
    UNSHOWN,
    is_hidden,
    number,
    off_the_line,
    styled,
)
from rulebinder.importer.layout.table_dice import scores_of

MAX_DEPTH = 60
_MAX_INDENTS = 5
_MAX_MERGED_CELLS = 100
_LONGEST_REPEATED_NOTE = 500

_PLAIN = Span("")
_CALL_OUT = re.compile(r"\[!([\w-]+)[^\]]*\][-+]? *([^\n\v]*)")
_KINDS = "note info tip hint important caution warning danger example question faq"
_NOTE = re.compile(r"(foot|end)note-(?!ref-)")


def read_html(html: str, document: Document) -> list[DocBlock]:
    """A tag's `data-line` says which line it came from. Where none has one, paragraphs are counted."""
    soup = BeautifulSoup(f"<body>{html}</body>", "html.parser")
    if not soup.find(None, {"data-line": True}):
        for count, tag in enumerate(soup.find_all(["p", "li", *HEADINGS]), 1):
            tag["data-line"] = str(count)
    for item in soup.find_all("li"):
        if item.parent and item.parent.name == "li":  # Its neighbour was never closed.
            item.parent.insert_after(item)
    return _Walk(document, soup).blocks(soup.children, _PLAIN, 0)


def _call_out(line: int, blocks: list[DocBlock], kinds: str = "", title: Spans = ()) -> list[DocBlock]:
    """A quote, which is a call-out if it has a kind or opens with one, as in `[!note] Title`."""
    first = blocks[0] if blocks else None
    if isinstance(first, Para) and (marked := _CALL_OUT.match(typed(first.spans))):
        kinds, title = marked[1], trim(cut(first.spans, *marked.span(2)))
        rest = trim(cut(first.spans, marked.end()))
        blocks = [Para(first.line + 1, rest)] * bool(rest) + blocks[1:]
    elif kinds and not title and isinstance(first, Headline):
        title, blocks = first.spans, blocks[1:]
    kind = next((kind for kind in kinds.lower().split() if kind in _KINDS.split()), "note" if kinds else "")
    if not is_bare(title):
        title, blocks = (), [Para(line, title), *blocks]
    if words(title).lower() == kind:
        title = ()
    if title and len(blocks) == 1 and isinstance(blocks[0], DocTable) and not blocks[0].caption:
        return [replace(blocks[0], caption=title)]
    if blocks:
        return [QuoteBlock(line, tuple(blocks), kind, tuple(replace(span, strong=False) for span in title))]
    return [Para(line, title)] if title else []


def _is_rolled_on(block: DocBlock) -> bool:
    rows = block.rows[1:] if isinstance(block, DocTable) else ()
    return len(rows) > 1 and bool(scores_of([words(row[0]) for row in rows if row]))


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

    def blocks(self, nodes: Iterable[PageElement], style: Span, depth: int) -> list[DocBlock]:
        blocks: list[DocBlock] = []
        spans: list[Span] = []
        line = self._line
        for node in (*nodes, None):
            if node is None or (isinstance(node, Tag) and self._is_block(node)):
                if paragraph := trim(merged(spans)):
                    blocks.append(Para(self._mark(line), paragraph))
                spans = []
                if node is not None:
                    self._enter(node, depth)
                    blocks.extend(self._block(node, styled(node, style), depth + 1))
                line = self._line
            else:
                spans.extend(self._spans(node, style, depth))
        return blocks

    @staticmethod
    def _is_block(tag: Tag) -> bool:
        if tag.name in UNSHOWN or is_hidden(tag):
            return False
        return tag.name in BLOCK_TAGS or any(getattr(t, "name", "") in BLOCK_TAGS for t in tag.descendants)

    def _enter(self, tag: Tag, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._document.refusal(f"this is nested more than {MAX_DEPTH} deep", line=self._line)
        self._line = number(tag, "data-line", self._line)
        self._bookmarks.extend(str(tag[key]) for key in ("id", "name") if tag.get(key))

    def _mark(self, line: int) -> int:
        """Give the waiting bookmarks to the words on this line, which are the first to follow them."""
        for name in self._bookmarks:
            self._document.anchors.setdefault(name, line)
        self._bookmarks.clear()
        return line

    def _block(self, tag: Tag, style: Span, depth: int) -> list[DocBlock]:
        line = self._line
        if tag.name in HEADINGS:
            level = 0 if "title" in tag.get_attribute_list("class") else HEADINGS[tag.name]
            spans = join(lines_of(self.blocks(tag.children, style, depth)), " ")
            return [Headline(line, level, spans)] if spans else []
        if tag.name == "hr":
            return [Divider(line)]
        if tag.name == "pre":
            text = legible(tag.get_text().replace(SOFT_BREAK, "\n")).expandtabs(4).strip("\n")
            return [CodeBlock(self._mark(line), text)] if text.strip() else []
        if tag.name == "table":
            return self._table(tag, style, depth)
        kinds = " ".join(tag.get_attribute_list("class") + tag.get_attribute_list("type"))
        is_boxed = tag.name in ("aside", "details") or (tag.name == "div" and "type" in tag.attrs)
        if (is_boxed or tag.name in ("ul", "ol", "blockquote")) and self._indents < _MAX_INDENTS:
            self._indents += 1
            blocks = self._indented(tag, f"{kinds} note" if is_boxed else "", style, depth)
            self._indents -= 1
            return blocks
        blocks = self.blocks(tag.children, style, depth)
        if "data-figure" in tag.attrs and blocks and isinstance(blocks[0], Headline):
            blocks[0] = Para(blocks[0].line, tuple(span.also("strong") for span in blocks[0].spans))
        return blocks

    def _indented(self, tag: Tag, kinds: str, style: Span, depth: int) -> list[DocBlock]:
        """A list, a quote or a call-out, followed by any roll tables that were in it."""
        line = self._line
        is_list = tag.name in ("ul", "ol")
        summary = tag.find("summary", recursive=False)
        title = trim((Span(legible(str(tag.get("title") or tag.get("label") or ""))),))
        title = join(lines_of(self.blocks([summary.extract()], style, depth)), " ") if summary else title
        nodes = [node for node in tag.children if isinstance(node, Tag) or node.get_text().strip()]
        groups = [[node] for node in nodes] if is_list else [list(tag.children)]
        parts = [self.blocks(group, style, depth) for group in groups]
        if not is_list and len(parts[0]) == 1:
            return (
                _call_out(line, parts[0], kinds, title)
                if kinds or not isinstance(parts[0][0], DocTable)
                else parts[0]
            )
        rolled = [block for part in parts for block in part if _is_rolled_on(block)]
        items = [[b for b in part if not isinstance(b, Divider) and b not in rolled] for part in parts]
        if not is_list:
            return [*_call_out(line, list(items[0]), kinds, title), *rolled]
        if [[type(block) for block in item] for item in items] == [[ListBlock]] and tag.name == "ul":
            return [*items[0], *rolled]  # It began at a deeper level, with nothing above.
        values = (str(node.get("value", "")) if isinstance(node, Tag) else "" for node in nodes)
        start = number(tag, "start", 1) if tag.name == "ol" else None
        letters = str(tag["type"]) if tag.get("type") in ("a", "A") else ""
        return [*lists_of(zip(values, map(tuple, items), strict=True), start, letters), *rolled]

    def _table(self, table: Tag, style: Span, depth: int) -> list[DocBlock]:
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
        first = next((number(p, "data-line", line) for row in cells for c in row for p in c("p")), line)
        return [DocTable(first, grid, caption=title), *self.blocks(table.children, style, depth)]

    def _laid_out(self, cells: list[list[Tag]], style: Span, depth: int) -> tuple[tuple[Spans, ...], ...]:
        """A cell merged downwards is repeated in each of its rows, and one merged across is padded."""
        rows: list[dict[int, Spans]] = [{} for _ in cells]
        for index, row in enumerate(cells):
            column = 0
            for cell in row:
                while column in rows[index]:
                    column += 1
                spans = self._lines(cell, style, depth)
                for below in rows[index : index + min(number(cell, "rowspan", 1) or 1, _MAX_MERGED_CELLS)]:
                    below[column] = spans
                column += min(number(cell, "colspan", 1), _MAX_MERGED_CELLS)
        return tuple(tuple(row.get(n, ()) for n in range(max(row, default=-1) + 1)) for row in rows)

    def _lines(self, tag: Tag, style: Span, depth: int) -> Spans:
        return join(lines_of(self.blocks([tag], style, depth)), HARD_BREAK)

    def _spans(self, node: PageElement, style: Span, depth: int) -> Iterator[Span]:
        if isinstance(node, NavigableString):
            yield style.saying(legible(node).replace("\n", SOFT_BREAK))
        elif isinstance(node, Tag):
            self._enter(node, depth)
            if node.get("title"):
                self._document.set_aside(self._line, "a tooltip", [legible(str(node["title"]))])
            yield from self._tag_spans(node, style, depth + 1)

    def _tag_spans(self, tag: Tag, style: Span, depth: int) -> Iterator[Span]:
        href = str(tag.get("href", ""))
        if tag.name in UNSHOWN:
            weight = Weight.LAYOUT if tag.name == "style" else Weight.DOUBT
            self._document.set_aside(self._line, UNSHOWN[tag.name], tag.strings, weight)
        elif is_hidden(tag):
            self._document.set_aside(self._line, "hidden text", tag.strings, Weight.HIDDEN)
        elif tag.name == "br":
            yield Span(HARD_BREAK)
        elif tag.name == "img":
            source = str(tag.get("src") or "") or None
            yield replace(style, text=legible(str(tag.get("alt", ""))), picture=source)
        elif href in self._notes and self._may_place(href):
            yield from self._footnote(href, depth)
        elif not re.match(r"#(foot|end)note-ref-", href):
            inner = tuple(s for child in tag.children for s in self._spans(child, styled(tag, style), depth))
            if tag.name in ("sup", "sub") and inner and not tag.find("a"):
                inner = off_the_line(inner, tag.name)
            elif tag.name == "q":
                inner = (style.saying("“"), *inner, style.saying("”"))
            yield from inner

    def _may_place(self, href: str) -> bool:
        return href not in self._placed or len(self._notes[href].get_text()) <= _LONGEST_REPEATED_NOTE

    def _footnote(self, href: str, depth: int) -> Spans:
        """A footnote goes in brackets where it is cited, so that it stays with its rule."""
        self._placed.add(href)
        outside = self._notes, self._line, self._bookmarks
        note, self._notes, self._bookmarks = self._notes[href], {}, []
        spans = join(lines_of(self.blocks(note.children, _PLAIN, depth)), " ")
        self._notes, self._line, self._bookmarks = outside
        return (Span(" ("), *spans, Span(")"))
