"""An outline → the files of a book."""

import re
from functools import partial
from pathlib import Path

from rulebinder.importer.document import Block, Document, Grid, ItemList, Paragraph
from rulebinder.importer.headings import reads_as_heading
from rulebinder.importer.links import Links
from rulebinder.importer.outline import Outline, Section
from rulebinder.importer.prose import block_text, line_text, title_text
from rulebinder.importer.spans import Span, Spans, is_bare, is_strong, legible, words
from rulebinder.importer.tables import shape_of, table_keys
from rulebinder.importer.yaml_text import Passage, chapter_text, comment_text, yaml_text

_LONGEST_CAPTION = 120
_CAPTION = re.compile(r"^(?:table|chart)\b ?\d*\s*[-–—:.]", re.IGNORECASE)


def book_files(outline: Outline, documents: list[Document], scratch: Path) -> dict[str, bytes]:
    """Each file by its name in the book's folder. What there is to report is left on the documents."""
    links = Links(outline, scratch)
    files = {
        f"{chapter.id}.yml": chapter_text(
            title_text(chapter.title), (_rule(rule, outline, links) for rule in chapter.rules)
        )
        for chapter in outline.chapters
    }
    book: dict[str, object] = {"title": title_text(outline.title)}
    if credits := dict.fromkeys(document.credit for document in documents if document.credit):
        book["credit"] = line_text((Span("; ".join(credits)),))
    files["book.yml"] = yaml_text({**book, "chapters": [chapter.id for chapter in outline.chapters]})
    if unplaced := [legible(text) for document in documents for text in document.unplaced]:
        files["book.yml"] += "\n" + comment_text(
            ["These words were imported, but are in no rule:", *unplaced]
        )
    return {name: text.encode() for name, text in files.items()} | links.pictures


def _rule(section: Section, outline: Outline, links: Links) -> dict[str, object]:
    """Tables follow a rule's text, so one from the midst of it leaves a link in its place."""
    document = section.document
    blocks: list[Block] = []
    tables: list[dict[str, object]] = []
    pointers: list[Paragraph] = []
    for block in section.blocks:
        if isinstance(block, Grid):
            if table := _table(block, blocks, section, outline, links, len(tables) + 1):
                tables.append(table[0])
                pointers.append(table[1])
                blocks += [table[1]] if blocks else []
        else:
            blocks.append(block)
    while blocks and blocks[-1] in pointers:
        blocks.pop()
    if not section.blocks and not section.clauses and section.children:
        pointers = [_pointer(section.line, child.id, child.title) for child in section.children]
        blocks = [ItemList(section.line, None, tuple((pointer,) for pointer in pointers))]

    def resolve(spans: Spans, line: int) -> Spans:
        ours = any(spans is pointer.spans for pointer in pointers)
        return spans if ours else links.resolve(document, spans, line)

    clauses = [_rule(clause, outline, links) for clause in section.clauses]
    keys = {
        "id": section.id,
        "title": title_text(section.title),
        "text": Passage(block_text(blocks, resolve)),
        "clauses": [{**clause, "text": clause.get("text", clause["title"])} for clause in clauses],
        "tables": tables,
    }
    return {key: value for key, value in keys.items() if value}


def _pointer(line: int, entry_id: str, title: str) -> Paragraph:
    return Paragraph(line, (Span(title, link=f"#{entry_id}"),))


def _table(
    grid: Grid, before: list[Block], section: Section, outline: Outline, links: Links, number: int
) -> tuple[dict[str, object], Paragraph] | None:
    """The table and a link to it. A caption is taken off `before`; one column goes there as a list."""
    shape = shape_of(grid, section.document)
    if grid.caption:
        before.append(Paragraph(grid.line, grid.caption))
    if shape.width < 2:
        before += [Paragraph(grid.line, cell) for cell in shape.header]
        items = tuple((Paragraph(grid.line, row[0]),) for row in shape.rows)
        before += [ItemList(grid.line, None, items)] if items else []
        return None
    context = " ".join([section.title, *(words(b.spans) for b in before[-2:] if isinstance(b, Paragraph))])
    above = before[-1] if before and not section.document.is_spreadsheet else None
    if caption := _caption(above, certain=bool(grid.caption)):
        before.pop()
    title = caption or (section.title if number == 1 else f"{section.title} ({number})")
    is_own_name = caption and caption.casefold() != section.title.casefold()
    table_id = outline.ids.new(
        _CAPTION.sub("", title) if is_own_name else f"{section.id} table", otherwise="table"
    )
    resolve = partial(links.resolve, section.document, line=grid.line)
    keys = table_keys(shape, context, section.document, grid.line, resolve)
    return {"id": table_id, "title": title_text(title), **keys}, _pointer(grid.line, table_id, title)


def _caption(block: Block | None, certain: bool) -> str:
    if not isinstance(block, Paragraph) or not is_bare(block.spans):
        return ""
    text = words(block.spans).rstrip(": ")
    is_title = certain or is_strong(block.spans) or _CAPTION.match(text) or reads_as_heading(text)
    return text if is_title and len(text) <= _LONGEST_CAPTION else ""
