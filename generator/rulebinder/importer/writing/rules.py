"""A section → the keys of a rule."""

import re
from dataclasses import dataclass
from functools import partial

from rulebinder.importer.document.blocks import DocBlock, DocTable, ListBlock, Para, QuoteBlock, TableSpot
from rulebinder.importer.document.spans import Span, Spans, is_bare, is_strong, words
from rulebinder.importer.layout.headings import reads_as_heading
from rulebinder.importer.layout.questions import Query
from rulebinder.importer.layout.table_shapes import TidyTable, shape_of
from rulebinder.importer.outline.ids import Ids, continued, id_for
from rulebinder.importer.outline.sections import DocSection
from rulebinder.importer.writing.links import Links
from rulebinder.importer.writing.prose import Resolve, block_text, line_text, question_text, title_text
from rulebinder.importer.writing.tables import table_keys
from rulebinder.starter.yaml_text import OneLine, Passage

_LONGEST_CAPTION = 120
_CAPTION = re.compile(r"^(?:table|chart)\b ?\d*\s*[-–—:.]", re.IGNORECASE)
_CONFIDENCE = "firm"


@dataclass(frozen=True, slots=True)
class _Table:
    id: str
    title: str
    line: int
    shape: TidyTable
    context: str


class RuleWriter:
    """Every id is given out when it is made, so that links can be resolved when its keys are asked for."""

    def __init__(self, section: DocSection, ids: Ids, *, is_first: bool, is_rule: bool) -> None:
        """The first rule of a document has what the document says of itself.

        A section that is no rule gives only rulings, and a link to it leads to the first.
        """
        self.document = section.document
        self._section, self._ids, self._is_first = section, ids, is_first
        self._tables: list[_Table] = []
        self._pointers: list[Para] = []
        self.entry_ids: dict[int, str] = {}
        self._texts = {part: self._laid_out(part) for part in (section, *section.clauses)}
        for question in section.questions:
            question.id = ids.new(words(question.spans), section.title, "ruling")
        section.id = section.id if is_rule else section.questions[0].id
        self.entry_ids |= {each.line: each.id for each in section.questions}
        self.entry_ids |= {part.line: part.id for part in self._texts}
        self.table_ids = {table.line: table.id for table in self._tables}

    def keys(self, links: Links) -> dict[str, object]:
        section, document = self._section, self.document

        def resolve(spans: Spans, line: int) -> Spans:
            is_ours = any(spans is pointer.spans for pointer in self._pointers)
            return spans if is_ours else links.resolve(document, spans, line)

        aliases = {id_for(name): name for name in document.aliases if self._is_first}
        aliases.pop(id_for(section.title), None)
        topics = dict.fromkeys(filter(id_for, (tag.rstrip("/").rpartition("/")[2] for tag in document.tags)))
        summary = (Span(document.summary),) if self._is_first and document.summary else ()
        keys = {
            "id": section.id,
            "title": title_text(section.title),
            "also": OneLine(aliases.values()),
            "topics": OneLine(topics),
            "summary": line_text(summary) if summary else "",
            "text": Passage(block_text(self._texts[section], resolve)),
            "clauses": [self._clause(clause, resolve) for clause in section.clauses],
            "rulings": self.rulings(links),
            "tables": [self._table(table, resolve) for table in self._tables],
        }
        return {key: value for key, value in keys.items() if value}

    def rulings(self, links: Links) -> list[dict[str, object]]:
        return [self._ruling(each, partial(links.resolve, self.document)) for each in self._section.questions]

    def _clause(self, clause: DocSection, resolve: Resolve) -> dict[str, object]:
        title, text = title_text(clause.title), block_text(self._texts[clause], resolve)
        return {"id": clause.id, "title": title, "text": Passage(text) or title}

    def _ruling(self, question: Query, resolve: Resolve) -> dict[str, object]:
        self.document.note(question.line, f"a question and its answer became a ruling, marked {_CONFIDENCE}")
        return {
            "id": question.id,
            "question": question_text(resolve(question.spans, question.line)),
            "answer": Passage(block_text(question.answer, resolve) or "-"),
            "confidence": _CONFIDENCE,
        }

    def _table(self, table: _Table, resolve: Resolve) -> dict[str, object]:
        keys = table_keys(
            table.shape, table.context, self.document, table.line, lambda cell: resolve(cell, table.line)
        )
        return {"id": table.id, "title": title_text(table.title), **keys}

    def _laid_out(self, part: DocSection) -> list[DocBlock]:
        """Tables follow a rule's text, unless they are placed in it."""
        text: list[DocBlock] = []
        for block in part.blocks:
            if isinstance(block, DocTable):
                self._add_grid(shape_of(block, self.document), block.line, part, text)
            else:
                text.append(block)
        while text and isinstance(text[-1], TableSpot) and not self._section.clauses:
            text.pop()
        if part.is_empty and not part.clauses and part.children:
            items = tuple((self._pointer(part.line, each.id, each.title),) for each in part.children)
            return [ListBlock(part.line, None, items)]
        return text

    def _pointer(self, line: int, entry_id: str, title: str) -> Para:
        self._pointers.append(Para(line, (Span(title, link=f"#{entry_id}"),)))
        return self._pointers[-1]

    def _add_grid(self, shape: TidyTable, line: int, part: DocSection, text: list[DocBlock]) -> None:
        """A single column is a list."""
        if shape.caption:
            text.append(Para(line, shape.caption))
        if shape.width > 1:
            self._add_table(shape, line, part, text)
        else:
            text += [Para(line, cell) for cell in shape.header]
            items = tuple((Para(line, row[0]),) for row in shape.rows)
            text += [ListBlock(line, None, items)] if items else []
        if shape.notes:
            text.append(QuoteBlock(line, tuple(Para(line, note) for note in shape.notes)))

    def _add_table(self, shape: TidyTable, line: int, part: DocSection, text: list[DocBlock]) -> None:
        lead = [words(block.spans) for block in text[-2:] if isinstance(block, Para)]
        above = text[-1:]
        caption = self._take_caption(
            text, certain=bool(shape.caption) or any(each.line in part.captions for each in above)
        )
        title = caption or continued(part.title, sum(table.line > part.line for table in self._tables))
        is_own_name = caption and caption.casefold() != part.title.casefold()
        table_id = self._ids.new(
            _CAPTION.sub("", title) if is_own_name else f"{part.id} table", otherwise="table"
        )
        self._tables.append(_Table(table_id, title, line, shape, " ".join([part.title, *lead])))
        text.append(TableSpot(line, table_id))
        if caption and above[0].line in part.captions:
            self.entry_ids[above[0].line] = table_id

    def _take_caption(self, text: list[DocBlock], *, certain: bool) -> str:
        """The last paragraph so far, if it is more like a table's title than a sentence."""
        last = text[-1] if text else None
        if not isinstance(last, Para) or not is_bare(last.spans):
            return ""
        caption = words(last.spans).rstrip(": ")
        is_labelled = any(span.strong for span in last.spans)  # Such as "**Speed** 20".
        is_title = (
            is_strong(last.spans)
            or _CAPTION.match(caption)
            or (reads_as_heading(caption) and not is_labelled)
        )
        if not (certain or (is_title and not self.document.is_spreadsheet)):
            return ""
        if not 0 < len(caption) <= _LONGEST_CAPTION:
            return ""
        text.pop()
        return caption
