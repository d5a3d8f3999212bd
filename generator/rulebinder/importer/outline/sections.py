"""A document → a tree of its headings, each with its text and its questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulebinder.hints import quoted
from rulebinder.importer.document import Document
from rulebinder.importer.document.blocks import RUN_IN, Divider, DocBlock, DocTable, Headline, Para
from rulebinder.importer.document.spans import Span, is_bare, words
from rulebinder.importer.layout.questions import Query, is_labelled, questions_apart
from rulebinder.importer.outline.ids import continued, id_for, title_from
from rulebinder.importer.outline.lengths import length_of, rule_sized

_LONGEST_TITLE = 200
_FAQ = re.compile(
    r"(?i)faqs?|(?:frequently asked |common |rules )?questions(?: and answers)?|q ?& ?a|rulings"
)
_NAMES_NOTHING = ("summary", "description", "overview", "details", "rule", "rules", "effect", "text")


@dataclass(eq=False, slots=True)
class DocSection:
    """A heading and what is under it. Once it has an id it is a rule or a clause."""

    document: Document
    line: int
    level: int
    title: str
    blocks: list[DocBlock] = field(default_factory=list)
    children: list["DocSection"] = field(default_factory=list)
    questions: list[Query] = field(default_factory=list)
    captions: list[int] = field(default_factory=list)
    """The lines of those subheadings that became the titles of its tables."""
    is_note: bool = False
    """Whether it is a whole short page, which is one rule whatever it holds."""
    id: str = ""

    @property
    def clauses(self) -> list["DocSection"]:
        """Its children, if they are text alone. With a table among them, they are rules."""
        if self.is_note or not self.children:
            return self.children
        blocks = (block for section in (self, *self.children) for block in section.blocks)
        are_leaves = all(
            child.blocks and not child.children and not child.questions for child in self.children
        )
        return self.children if are_leaves and DocTable not in map(type, blocks) else []

    @property
    def is_empty(self) -> bool:
        return not (self.blocks or self.questions)

    def length(self) -> int:
        answers = sum(200 + length_of(question.answer) for question in self.questions)
        return 100 + length_of(self.blocks) + answers + sum(clause.length() for clause in self.clauses)

    def rules(self) -> Iterator["DocSection"]:
        yield self
        for child in () if self.clauses else self.children:
            yield from child.rules()


def sections_of(document: Document, *, alone: bool) -> DocSection:
    """The root's title is the document's own, or empty.

    A lone heading over all the rest is such a title. Among other documents, it must be of the first rank.
    """
    root = _tree(document)
    if root.children and _opens_with_title(root, alone=alone):
        heading = root.children[0].title
        _lift_first(root)
        if root.title and id_for(root.title) != id_for(heading):
            document.aliases.append(heading)
        root.title = root.title or heading
    _find_questions(root, in_faq=False)
    for section in root.children:
        _tidy_subheadings(section)
    _divide_long_sections(root)
    return root


def _opens_with_title(root: DocSection, *, alone: bool) -> bool:
    first, *others = root.children
    names = [root.title] if alone else [root.title, title_from(root.document.path.stem)]
    repeats_name = id_for(first.title) in filter(None, map(id_for, names))
    if first.level >= RUN_IN - 1 or (others and root.blocks):
        return False
    if repeats_name:
        return True
    if not alone and (first.level > 1 or first.title.lower() in _NAMES_NOTHING):
        return False
    if others:
        return not (root.title or first.blocks or first.children)
    return not root.title or (first.level == 1 and not root.blocks)


def as_note(root: DocSection) -> DocSection:
    """A short page as one rule: an opening such as `Summary` is its text, and other headings are clauses."""
    if root.is_empty and root.children and root.children[0].title.lower() in _NAMES_NOTHING:
        _lift_first(root)
    clauses: list[DocSection] = []
    for child in _flattened(root, root, ""):
        if _is_only_a_table(child):
            _take_table(clauses[-1] if clauses else root, child)
        else:
            clauses.append(child)
    return replace(root, children=clauses, is_note=True)


def _flattened(section: DocSection, root: DocSection, above: str) -> Iterator[DocSection]:
    for child in section.children:
        root.questions += child.questions
        title = f"{above}{child.title}"
        if child.blocks:
            yield replace(child, title=title, children=[], questions=[])
        elif not child.children:
            root.document.set_aside(child.line, "a heading with no text", [title])
        yield from _flattened(child, root, "" if child.blocks else f"{title}: ")


def _lift_first(root: DocSection) -> None:
    first = root.children[0]
    root.document.absorbed.append(first.title)
    root.line = 0 if root.blocks else first.line
    root.blocks += first.blocks
    root.questions += first.questions
    root.captions += first.captions
    root.children[:1] = first.children


def _tree(document: Document) -> DocSection:
    root = DocSection(document, 0, -1, document.title)
    path = [root]
    for block in document.blocks:
        is_heading = isinstance(block, Headline) and 0 < len(words(block.spans)) <= _LONGEST_TITLE
        if isinstance(block, Headline) and is_heading:
            if block.level == 0 and not root.title and not root.children:
                root.title, root.line = words(block.spans), 0 if root.blocks else block.line
            else:
                while path[-1].level >= block.level:
                    path.pop()
                path[-1].children.append(DocSection(document, block.line, block.level, words(block.spans)))
                path.append(path[-1].children[-1])
        if isinstance(block, Headline):
            # A title cannot hold a link or a picture, so they go on in the text.
            rest = tuple(s for span in block.spans if not is_bare((span,)) for s in (span, Span(" ")))
            if rest or not is_heading:
                path[-1].blocks.append(Para(block.line, rest[:-1] if is_heading else block.spans))
        elif not isinstance(block, Divider):
            path[-1].blocks.append(block)
    return root


def _find_questions(section: DocSection, *, in_faq: bool) -> None:
    """A heading is a question if it is marked `Q:` or stands in an FAQ. Those of an FAQ go to its rule."""
    in_faq = in_faq or "faq" in id_for(section.title).split("-") or bool(_FAQ.fullmatch(section.title))
    section.blocks, section.questions = questions_apart(section.blocks, section.document)
    for child in list(section.children):
        is_asked = is_labelled(child.title) or (in_faq and child.title.endswith("?"))
        if is_asked and not any(each.children or each.title.endswith("?") for each in child.children):
            asked = Para(child.line, (Span(child.title, strong=True),))
            parts = (
                b for c in child.children for b in (Headline(c.line, c.level, (Span(c.title),)), *c.blocks)
            )
            left, questions = questions_apart([asked, *child.blocks, *parts], section.document)
            if questions and not left:
                section.questions += questions
                section.children.remove(child)
                continue
        _find_questions(child, in_faq=in_faq)
        is_only_questions = child.questions and not child.blocks and not child.children
        if is_only_questions and section.blocks and _FAQ.fullmatch(child.title):
            section.document.absorbed.append(child.title)
            section.questions += child.questions
            section.children.remove(child)


def _tidy_subheadings(section: DocSection) -> None:
    """A first subheading is dropped if it repeats the heading, and titles a table if that is all it has."""
    if section.children and section.children[0].title.lower() == section.title.lower():
        line = section.line
        _lift_first(section)
        section.line = line
    while section.blocks and section.children and _is_only_a_table(section.children[0]):
        _take_table(section, section.children.pop(0))
    for child in section.children:
        _tidy_subheadings(child)


def _take_table(section: DocSection, child: DocSection) -> None:
    section.blocks += [Para(child.line, (Span(child.title, strong=True),)), *child.blocks]
    section.captions.append(child.line)


def _is_only_a_table(section: DocSection) -> bool:
    return list(map(type, section.blocks)) == [DocTable] and not (section.children or section.questions)


def _divide_long_sections(section: DocSection) -> None:
    """What does not fit in one rule goes on under `Title (2)`, before any subheadings."""
    for child in section.children:
        _divide_long_sections(child)
    section.blocks, *rest = rule_sized(section.blocks)
    if rest:
        document, title = section.document, section.title or title_from(section.document.path.stem)
        cause = f"{quoted(title)} is too long for one rule, so it goes on under new headings"
        document.note(rest[0][0].line, cause)
        section.children[:0] = [
            DocSection(document, run[0].line, RUN_IN, continued(title, number), run)
            for number, run in enumerate(rest, 1)
        ]
