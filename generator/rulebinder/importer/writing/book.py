"""An outline → the files of a book."""

import re
from functools import partial
from pathlib import Path

from rulebinder.importer.document.blocks import Block, Document, Grid, ItemList, Paragraph, Quote
from rulebinder.importer.document.spans import Span, Spans, is_bare, is_strong, legible, words
from rulebinder.importer.layout.headings import reads_as_heading
from rulebinder.importer.layout.table_shapes import Shape, shape_of
from rulebinder.importer.outline.chapters import Ids, Outline, Section, continued
from rulebinder.importer.writing.links import Links
from rulebinder.importer.writing.prose import block_text, line_text, title_text
from rulebinder.importer.writing.tables import table_keys
from rulebinder.importer.writing.yaml_text import Passage, chapter_text, comment_text, yaml_text

_LONGEST_CAPTION = 120
_CAPTION = re.compile(r"^(?:table|chart)\b ?\d*\s*[-–—:.]", re.IGNORECASE)


def book_files(outline: Outline, documents: list[Document], scratch: Path) -> dict[str, bytes]:
    """Each file by its name in the book's folder. What there is to report is left on the documents."""
    links = Links(outline, scratch)
    files = {
        f"{chapter.id}.yml": chapter_text(
            title_text(chapter.title), (_Rule(rule, outline.ids, links).keys() for rule in chapter.rules)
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


class _Rule:
    """A rule or a clause. Tables follow its text, so one from the midst of it leaves a link in its place."""

    def __init__(self, section: Section, ids: Ids, links: Links) -> None:
        self._section, self._ids, self._links = section, ids, links
        self._text: list[Block] = []
        self._tables: list[dict[str, object]] = []
        self._pointers: list[Paragraph] = []

    def keys(self) -> dict[str, object]:
        section = self._section
        for block in section.blocks:
            if isinstance(block, Grid):
                self._add_grid(shape_of(block, section.document), block.line)
            else:
                self._text.append(block)
        while self._text and self._text[-1] in self._pointers:
            self._text.pop()
        if not section.blocks and not section.clauses and section.children:
            items = tuple((self._pointer(section.line, each.id, each.title),) for each in section.children)
            self._text = [ItemList(section.line, None, items)]
        clauses = [_Rule(clause, self._ids, self._links).keys() for clause in section.clauses]
        keys = {
            "id": section.id,
            "title": title_text(section.title),
            "text": Passage(block_text(self._text, self._resolve)),
            "clauses": [{**clause, "text": clause.get("text", clause["title"])} for clause in clauses],
            "tables": self._tables,
        }
        return {key: value for key, value in keys.items() if value}

    def _pointer(self, line: int, entry_id: str, title: str) -> Paragraph:
        self._pointers.append(Paragraph(line, (Span(title, link=f"#{entry_id}"),)))
        return self._pointers[-1]

    def _resolve(self, spans: Spans, line: int) -> Spans:
        is_ours = any(spans is pointer.spans for pointer in self._pointers)
        return spans if is_ours else self._links.resolve(self._section.document, spans, line)

    def _add_grid(self, shape: Shape, line: int) -> None:
        """A single column is a list."""
        if shape.caption:
            self._text.append(Paragraph(line, shape.caption))
        if shape.width > 1:
            self._add_table(shape, line)
        else:
            self._text += [Paragraph(line, cell) for cell in shape.header]
            items = tuple((Paragraph(line, row[0]),) for row in shape.rows)
            self._text += [ItemList(line, None, items)] if items else []
        if shape.notes:
            self._text.append(Quote(line, tuple(Paragraph(line, note) for note in shape.notes)))

    def _add_table(self, shape: Shape, line: int) -> None:
        section = self._section
        lead = [words(block.spans) for block in self._text[-2:] if isinstance(block, Paragraph)]
        caption = self._take_caption(certain=bool(shape.caption))
        title = caption or continued(section.title, len(self._tables))
        is_own_name = caption and caption.casefold() != section.title.casefold()
        name = _CAPTION.sub("", title) if is_own_name else f"{section.id} table"
        table_id = self._ids.new(name, otherwise="table")
        resolve = partial(self._resolve, line=line)
        keys = table_keys(shape, " ".join([section.title, *lead]), section.document, line, resolve)
        self._tables.append({"id": table_id, "title": title_text(title), **keys})
        if self._text:
            self._text.append(self._pointer(line, table_id, title))

    def _take_caption(self, *, certain: bool) -> str:
        """The last paragraph so far, if it is more like a table's title than a sentence."""
        last = self._text[-1] if self._text else None
        if not isinstance(last, Paragraph) or not is_bare(last.spans):
            return ""
        text = words(last.spans).rstrip(": ")
        is_title = is_strong(last.spans) or _CAPTION.match(text) or reads_as_heading(text)
        if not (certain or (is_title and not self._section.document.is_spreadsheet)):
            return ""
        if not 0 < len(text) <= _LONGEST_CAPTION:
            return ""
        self._text.pop()
        return text
