"""Divides documents into chapters, rules and clauses, and gives each an id."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from anyascii import anyascii

from rulebinder.importer.document.blocks import RUN_IN, Block, Divider, Document, Grid, Heading, Paragraph
from rulebinder.importer.document.spans import is_bare, words
from rulebinder.importer.outline.lengths import LONGEST_CHAPTER, batches, length_of, rule_sized
from rulebinder.model import capitalised, slug

_LONGEST_ID = 50
_LONGEST_TITLE = 200
_NUMBERING = re.compile(r"^(?:\d+(?:\.\d+)*[.)]|\d+(?:\.\d+)+)\s+(?=\S)")
_RESERVED_FILES = ("book", "compendium", "con", "prn", "aux", "nul")


class Ids:
    """Hands out readable ids, each once."""

    def __init__(self, *taken: str) -> None:
        self._taken = set(taken)
        self._numbers: dict[str, Iterator[int]] = {}

    def new(self, title: str, within: str = "", otherwise: str = "rule") -> str:
        """A repeated title is told apart by what it is `within`, and failing that by a number."""
        base = id_for(title) or otherwise
        name = base
        if name in self._taken and id_for(within) not in ("", base):
            name = f"{id_for(within, 30)}-{base}"
        while name in self._taken:
            name = f"{base}-{next(self._numbers.setdefault(base, count(2)))}"
        self._taken.add(name)
        return name


def id_for(title: str, longest: int = _LONGEST_ID) -> str:
    """Any script is spelt in Latin letters, and a long title is cut at a word. Symbols alone give nothing."""
    letters = re.sub(r"[^\w\s'’]", " ", _NUMBERING.sub("", title[:200]).replace("&", " and "))
    name = slug(anyascii(letters))
    return name if len(name) <= longest else name[: longest + 1].rpartition("-")[0] or name[:longest]


@dataclass(eq=False, slots=True)
class Section:
    """A heading and what is under it. Once it has an id it is a rule or a clause."""

    document: Document
    line: int
    level: int
    title: str
    blocks: list[Block] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)
    id: str = ""

    @property
    def clauses(self) -> list["Section"]:
        """Its children, if they are text alone. Tables follow all clauses, so with one they are rules."""
        blocks = (block for section in (self, *self.children) for block in section.blocks)
        are_leaves = all(child.blocks and not child.children for child in self.children)
        return self.children if are_leaves and not any(isinstance(block, Grid) for block in blocks) else []

    def length(self) -> int:
        return 100 + length_of(self.blocks) + sum(clause.length() for clause in self.clauses)

    def rules(self) -> Iterator["Section"]:
        yield self
        for child in () if self.clauses else self.children:
            yield from child.rules()


@dataclass(frozen=True, slots=True)
class Chapter:
    id: str
    title: str
    rules: list[Section]


@dataclass(frozen=True, slots=True)
class Outline:
    title: str
    chapters: list[Chapter]
    ids: Ids


def outline(documents: list[Document], book: str) -> Outline:
    """Of several documents, each that has a title is one chapter. Spreadsheets share the last."""
    prose = [document for document in documents if not document.is_spreadsheet]
    roots = [_tree(document) for document in documents]
    sole = next((root for root in roots if len(prose) == 1 and root.document is prose[0]), None)
    title = (sole.title if sole else "") or title_from(book)
    parts: list[tuple[str, list[Section]]] = []
    tables = []
    for root in roots:
        titled = bool(root.title)
        root.title = root.title or (title if root is sole else title_from(root.document.path.stem))
        if root.document.is_spreadsheet:
            tables += _rules(root)
        elif not (titled and len(prose) > 1) and _has_chapters(root, titled):
            parts += [(root.title, _rules(replace(root, children=[])))] if root.blocks else []
            parts += [(section.title, _rules(section)) for section in root.children]
        else:
            parts.append((root.title, _rules(root)))
    if tables:
        parts.append((tables[0].title if len(tables) == 1 else "Tables", tables))

    parts = [
        (continued(name, number), run)
        for name, rules in parts
        for number, run in enumerate(batches(rules, Section.length, LONGEST_CHAPTER))
    ]
    ids, files = Ids(), Ids(*_RESERVED_FILES)
    for chapter, rules in parts:
        for rule in rules:
            rule.id = ids.new(rule.title, chapter)
    for rule in (rule for _, rules in parts for rule in rules):
        for clause in rule.clauses:
            clause.id = ids.new(clause.title, rule.title, "clause")
    chapters = [Chapter(files.new(name, otherwise="chapter"), name, rules) for name, rules in parts]
    return Outline(title, chapters, ids)


def title_from(name: str) -> str:
    """`02_house-rules` is `House rules`."""
    spaced = " ".join(re.sub(r"^\d+[-_ ](?=\D)|[-_]", " ", name).split()) or "Rules"
    return capitalised(spaced)


def _tree(document: Document) -> Section:
    """The root's title is the document's own, or empty. A lone heading over all the rest is such a title."""
    root = Section(document, 0, -1, document.title or "")
    path = [root]
    for block in document.blocks:
        is_heading = isinstance(block, Heading) and 0 < len(words(block.spans)) <= _LONGEST_TITLE
        if isinstance(block, Heading) and is_heading:
            if block.level == 0 and not root.title and not root.children:
                root.title, root.line = words(block.spans), 0 if root.blocks else block.line
            else:
                while path[-1].level >= block.level:
                    path.pop()
                path[-1].children.append(Section(document, block.line, block.level, words(block.spans)))
                path.append(path[-1].children[-1])
        if isinstance(block, Heading):
            # A title cannot hold a link or a picture, so such a heading is repeated as text.
            path[-1].blocks += (
                [] if is_heading and is_bare(block.spans) else [Paragraph(block.line, block.spans)]
            )
        elif not isinstance(block, Divider):
            path[-1].blocks.append(block)
    _divide_long_sections(root)
    first = root.children[0] if len(root.children) > 1 else None
    if first and not (root.title or root.blocks or first.blocks or first.children):
        root.title, root.line = first.title, root.children.pop(0).line
    only = root.children[0] if len(root.children) == 1 else None
    if only and only.level < RUN_IN - 1 and root.title.lower() in ("", only.title.lower()):
        return Section(
            document,
            0 if root.blocks else only.line,
            -1,
            only.title,
            root.blocks + only.blocks,
            only.children,
        )
    return root


def _divide_long_sections(section: Section) -> None:
    """What does not fit in one rule goes on under `Title (2)`, before any subheadings."""
    for child in section.children:
        _divide_long_sections(child)
    section.blocks, *rest = rule_sized(section.blocks)
    if rest:
        document, title = section.document, section.title or title_from(section.document.path.stem)
        document.note(
            rest[0][0].line, f'"{title}" is too long for one rule, so it goes on under new headings'
        )
        section.children[:0] = [
            Section(document, run[0].line, RUN_IN, continued(title, number), run)
            for number, run in enumerate(rest, 1)
        ]


def continued(title: str, number: int) -> str:
    """The title of one of several parts, counted from 0."""
    return f"{title} ({number + 1})" if number else title


def _has_chapters(root: Section, titled: bool) -> bool:
    """Whether the greatest headings mostly hold lesser ones, and so are chapters rather than rules."""
    divided = sum(any(child.level < RUN_IN for child in top.children) for top in root.children)
    enough = min(2, len(root.children)) if titled else 1
    return divided >= max(enough, 1) and 3 * divided >= len(root.children)


def _rules(chapter: Section) -> list[Section]:
    """A chapter's own text is its first rule, so that it can be found and cited."""
    rules = [rule for child in chapter.children for rule in child.rules()]
    return [replace(chapter, children=[]), *rules] if chapter.blocks or not rules else rules
