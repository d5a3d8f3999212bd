"""Pages → groups, chapters and rules, each with an id."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby

from rulebinder.importer.document import Document
from rulebinder.importer.document.blocks import RUN_IN, Para
from rulebinder.importer.document.spans import Span
from rulebinder.importer.outline.ids import Ids, continued, title_from
from rulebinder.importer.outline.lengths import LONGEST_CHAPTER, batches, length_of
from rulebinder.importer.outline.sections import DocSection, as_note, sections_of
from rulebinder.importer.sites import PageNode

# In characters. A page between these two is a note among short ones, or among many like itself.
_SHORT_PAGE, _LONG_PAGE = 2500, 8000
_MANY_PAGES = 12
_SMALL_FOLDER = 30_000


@dataclass(frozen=True, slots=True)
class ChapterPlan:
    title: str
    rules: list[DocSection]
    group: str = ""

    @property
    def questions(self) -> DocSection | None:
        """Its opening, if that is only questions. They stand under no rule, so they are its own rulings."""
        first = self.rules[0]
        is_only_questions = first.questions and not (first.blocks or first.children)
        return first if is_only_questions and first.title == self.title else None


@dataclass(frozen=True, slots=True)
class Outline:
    title: str
    chapters: list[ChapterPlan]
    ids: Ids
    openings: dict[Document, DocSection]
    """The first rule of each document. For a folder's page with no text, it is the first in the folder."""


def outline(root: PageNode, book: str) -> Outline:
    documents = list(root.documents())
    prose = [document for document in documents if not document.is_spreadsheet]
    trees = {each: sections_of(each, alone=len(prose) < 2 or each.is_spreadsheet) for each in documents}
    own = prose[0] if len(prose) == 1 else root.document
    if own is root.document and not root.children:
        root = replace(root, document=None, children=[PageNode("", own)])
    title = root.label or (trees[own].title if own else "") or title_from(book)
    _credit_pages(trees)
    chaptering = _Chaptering(trees, title, alone=len(prose) == 1)
    chapters = [
        replace(chapter, title=continued(chapter.title, number), rules=run)
        for chapter in chaptering.book(root)
        for number, run in enumerate(batches(chapter.rules, DocSection.length, LONGEST_CHAPTER))
    ]
    openings = {rule.document: rule for each in reversed(chapters) for rule in reversed(each.rules)}
    _open_folders(root, openings)
    return Outline(title, chapters, _named(chapters), openings)


def _credit_pages(trees: dict[Document, DocSection]) -> None:
    """Whoever wrote only a few of a site's pages is named on those, and not as the author of the book."""
    pages = Counter(document.credit for document in trees)
    for document, tree in trees.items():
        if document.is_page and document.credit and 2 * pages[document.credit] <= len(trees):
            tree.blocks.append(Para(tree.line, (Span(f"— {document.credit}", emphasis=True),)))
            document.credit = ""


def _named(chapters: list[ChapterPlan]) -> Ids:
    """Where titles repeat, a whole note has the first claim to the plain id."""
    ids = Ids()
    rules = [(rule, chapter.title) for chapter in chapters for rule in chapter.rules]
    for rule, within in sorted(rules, key=lambda each: not each[0].is_note):
        rule.id = ids.new(rule.title, within)
    for rule, _ in rules:
        for clause in rule.clauses:
            clause.id = ids.new(clause.title, rule.title, "clause")
    return ids


def _open_folders(page: PageNode, openings: dict[Document, DocSection]) -> None:
    first = next((openings[each] for each in page.documents() if each in openings), None)
    if page.document and first:
        openings[page.document] = first
    for child in page.children:
        _open_folders(child, openings)


class _Chaptering:
    """A long page is a chapter, and a run of short ones is another. A folder of several is a group."""

    def __init__(self, trees: dict[Document, DocSection], title: str, *, alone: bool) -> None:
        self._trees, self._title, self._alone = trees, title, alone
        self._lengths = {document: length_of(document.blocks) for document in trees}

    def book(self, root: PageNode) -> list[ChapterPlan]:
        """Loose spreadsheets share the last chapter."""
        sheets = [p for p in root.children if p.document and p.document.is_spreadsheet and not p.children]
        chapters = self._folder(replace(root, children=[p for p in root.children if p not in sheets]), 0)
        tables = [rule for page in sheets for rule in _rules(self._tree(page))]
        if tables:
            chapters.append(ChapterPlan(tables[0].title if len(tables) == 1 else "Tables", tables))
        return chapters

    def _folder(self, folder: PageNode, depth: int) -> list[ChapterPlan]:
        """Its first notes join its own page. One or two among long pages have a chapter each."""
        title = self._title_of(folder) if depth else self._title
        own = self._tree(folder, title) if folder.document else None
        opening = _rules(own) if own and (own.children or not own.is_empty) else []
        chapters = [ChapterPlan(own.title if own and not depth else title, opening)]
        notes = self._notes_in(folder, depth)
        pages = folder.children
        has_long_pages = bool(folder.name) and any(not (page.children or page in notes) for page in pages)
        if folder.name and not any(page.position is not None or page.name[:1].isdigit() for page in pages):
            pages = sorted(pages, key=lambda page: page not in notes)
        for are_notes, group in groupby(pages, notes.__contains__):
            run = list(group)
            if not are_notes:
                chapters += [chapter for page in run for chapter in self._chapters(page, depth + 1)]
                continue
            notes_of = {page: self._notes(page) for page in run}
            rules = [rule for own in notes_of.values() for rule in own]
            stand_apart = has_long_pages and len(run) < 3
            if len(chapters) == 1 and not stand_apart and (depth or len(run) > 1):
                chapters[0].rules.extend(rules)
            elif stand_apart or len(run) == 1 or len(rules) < 2:
                chapters += [ChapterPlan(self._title_of(page), own) for page, own in notes_of.items()]
            else:
                chapters.append(ChapterPlan(f"{rules[0].title} – {rules[-1].title}", rules))
        return [chapter for chapter in chapters if chapter.rules]

    def _chapters(self, page: PageNode, depth: int) -> list[ChapterPlan]:
        if page.children:
            chapters = self._folder(page, depth)
            title = self._title_of(page)
            if [each.title for each in chapters] == [title]:
                return chapters
            return [replace(each, group=title) for each in _told_apart(chapters)]
        assert page.document
        titled = bool(self._trees[page.document].title)
        tree = self._tree(
            page, self._title if self._alone and not (page.document.folder and page.name) else ""
        )
        if (self._alone or not (titled or page.document.folder)) and _has_chapters(tree, titled):
            opening = [] if tree.is_empty else [ChapterPlan(tree.title, _rules(replace(tree, children=[])))]
            return opening + [ChapterPlan(section.title, _rules(section)) for section in tree.children]
        return [ChapterPlan(tree.title, _rules(tree))]

    def _notes_in(self, folder: PageNode, depth: int) -> set[PageNode]:
        """Deep down, a small folder goes into its parent's chapter too."""
        if self._alone:
            return set()
        leaves = {p: p.document for p in folder.children if p.document and not p.children}
        short = {page for page, each in leaves.items() if self._is_short(each)}
        middling = {page for page, each in leaves.items() if self._lengths[each] <= _LONG_PAGE}
        if 2 * len(short) > len(leaves) or len(middling) >= max(_MANY_PAGES, 0.9 * len(leaves)):
            short |= middling
        # Of files that are named one by one, each with a heading for its title is a chapter.
        notes = {p for p in short if leaves[p].folder or self._is_loose_note(leaves[p])}
        return notes | {page for page in folder.children if depth > 1 and self._is_small_folder(page)}

    def _is_short(self, document: Document) -> bool:
        return self._lengths[document] <= _SHORT_PAGE or not self._trees[document].children

    def _is_small_folder(self, page: PageNode) -> bool:
        lengths = [self._lengths[each] for each in page.documents()]
        return bool(page.children) and sum(lengths) <= _SMALL_FOLDER and max(lengths) <= _LONG_PAGE

    def _is_loose_note(self, document: Document) -> bool:
        tree = self._trees[document]
        is_named_note = document.title and not tree.children
        return self._lengths[document] <= _SHORT_PAGE and bool(
            is_named_note or not (tree.title or _has_chapters(tree, False))
        )

    def _notes(self, page: PageNode) -> list[DocSection]:
        note = as_note(self._tree(page)) if page.document else None
        own = [note] if note and (note.children or not note.is_empty) else []
        if note and not own and not page.children:
            note.document.warn(1, "there is no text in this page, so it is left out")
        return own + [rule for child in page.children for rule in self._notes(child)]

    def _tree(self, page: PageNode, otherwise: str = "") -> DocSection:
        assert page.document
        tree = self._trees[page.document]
        tree.title = tree.title or otherwise or self._title_of(page)
        return tree

    def _title_of(self, page: PageNode) -> str:
        own = self._trees[page.document].title if page.document else ""
        return (page.label or own if page.children else own or page.label) or title_from(page.name)


def _told_apart(chapters: list[ChapterPlan]) -> list[ChapterPlan]:
    """Groups do not nest, so chapters of one name take that of the folder that each came from."""
    times = Counter(chapter.title for chapter in chapters)
    return [
        replace(each, title=f"{each.group}: {each.title}")
        if times[each.title] > 1 and each.group not in ("", each.title)
        else each
        for each in chapters
    ]


def _has_chapters(root: DocSection, titled: bool) -> bool:
    """Whether the greatest headings mostly hold lesser ones, and so are chapters rather than rules."""
    divided = sum(any(child.level < RUN_IN for child in top.children) for top in root.children)
    enough = min(2, len(root.children)) if titled else 1
    return divided >= max(enough, 1) and 3 * divided >= len(root.children)


def _rules(chapter: DocSection) -> list[DocSection]:
    """A chapter's own text is its first rule, so that it can be found and cited."""
    rules = [rule for child in chapter.children for rule in child.rules()]
    return [replace(chapter, children=[]), *rules] if not chapter.is_empty or not rules else rules
