"""Books, with their chapters, glossaries and sheets."""

from collections.abc import Container, Iterator

from rulebinder.model import Book, Chapter, Drop, Entry, Ref, Sheet, SheetSection, Term
from rulebinder.reader.entries.cards import read_blocks
from rulebinder.reader.entries.identity import identity, old_id
from rulebinder.reader.entries.rules import read_changes, read_rule, read_ruling
from rulebinder.reader.nodes import BLANK, Node, Problems, Scalar
from rulebinder.reader.schema.fields import read_colour, read_count
from rulebinder.reader.schema.keys import WrittenBook, WrittenSheet
from rulebinder.reader.schema.loading import BookFiles
from rulebinder.reader.schema.shapes import headed_words
from rulebinder.reader.text.scope import ReadingContext, Scope


def read_book(files: BookFiles, context: ReadingContext) -> Book | None:
    """None if its book.yml could not be read; its chapters are checked all the same."""
    scope = Scope(context, files.id)
    chapters = tuple(
        Chapter(
            id=chapter_id,
            title=scope.title(chapter.title),
            text=scope.text(chapter.text),
            rules=tuple(read_rule(rule, scope) for rule in chapter.rules),
            group=_heading(files.groups.get(chapter_id, BLANK), scope) or None,
            rulings=tuple(read_ruling(ruling, scope) for ruling in chapter.rulings),
            place=chapter.title.place,
        )
        for chapter_id, chapter in files.chapters.items()
    )
    if (written := files.written) is None:
        return None
    labelled = (name for name in written.labels if name.source.name in files.files)
    scope.problems.check_known(
        labelled, headings_of(written, files), "there is no heading {} to label", "remove it"
    )
    return Book(
        id=files.id,
        title=scope.title(written.title),
        language=scope.language.code if written.language else None,
        game=scope.title(written.game) or None,
        status=scope.title(written.status) or None,
        credit=scope.line(written.credit),
        text=scope.text(written.text),
        notice=scope.line(written.notice),
        rulings_notice=scope.line(written.rulings_notice),
        colour=read_colour(written.colour, scope.problems),
        changes=read_changes(written, scope),
        chapters=chapters,
        glossary=tuple(
            Term(**identity(term, scope), title=scope.title(term.title), text=scope.text(term.text))
            for term in written.glossary
        ),
        sheet=_sheet(written.sheet, chapters, files, scope),
        formerly=tuple(old_id(name, scope) for name in written.formerly),
        withdrawn={old_id(gone, scope): scope.line(reason) for gone, reason in written.withdrawn.items()},
        base=files.bases[0].id if files.bases else None,
        is_translation=bool(written.translates),
        dropped={entry_id: _drop(entry_id, files, context) for entry_id in files.dropped},
        place=files.place,
    )


def _drop(entry_id: str, files: BookFiles, context: ReadingContext) -> Drop:
    by = next(each for each in (files, *files.bases) if entry_id in each.inherited)
    return Drop(Ref(by.bases[0].id, entry_id), by.id, Scope(context, by.id).line(files.dropped[entry_id].why))


def _sheet(
    written: WrittenSheet | None, chapters: tuple[Chapter, ...], files: BookFiles, scope: Scope
) -> Sheet:
    sides = written.sides if written else BLANK
    listed = written.blocks if written else BLANK
    return Sheet(
        sections=tuple(_listed(listed, chapters, files, scope) if listed else _summaries(chapters)),
        sides=read_count(sides, "sides", scope.problems),
        place=sides.place if sides else files.place,
    )


def _summaries(chapters: tuple[Chapter, ...], leaving_out: Container[str] = ()) -> Iterator[SheetSection]:
    """A profile is in its table, so it has a block of its own only if it has a summary too."""
    tables = (table for chapter in chapters for rule in chapter.rules for table in rule.tables)
    tabled = {row.entry for table in tables if table.ref.id not in leaving_out for row in table.rows}
    for chapter in chapters:
        entries: list[Entry] = []
        for rule in chapter.rules:
            entries += (each for each in (rule, *rule.tables) if rule.summary or each.ref not in tabled)
        entries += chapter.rulings
        if blocks := tuple(entry.ref for entry in entries if entry.ref.id not in leaving_out):
            yield SheetSection(chapter.title, blocks)


def _listed(
    blocks: Node, chapters: tuple[Chapter, ...], files: BookFiles, scope: Scope
) -> Iterator[SheetSection]:
    """An inherited list knows nothing of the rules added since, so they follow it."""
    yield from (section for section in _sections(blocks, scope) if section.blocks or not files.bases)
    if above := scope.catalogue.inheriting(blocks, files.id)[:-1]:
        yield from _summaries(chapters, leaving_out=above[-1].inherited)


def _sections(blocks: Node, scope: Scope) -> Iterator[SheetSection]:
    for heading, ids in headed_words(blocks, scope.problems):
        yield SheetSection(_heading(heading, scope) or None, read_blocks(ids, scope))


def headings_of(written: WrittenBook, files: BookFiles) -> dict[str, Scalar]:
    """Those over its chapters and on its sheet."""
    sections = headed_words(written.sheet.blocks if written.sheet else BLANK, Problems())
    return {str(each): each for each in (*files.groups.values(), *(title for title, _ in sections)) if each}


def _heading(written: Scalar, scope: Scope) -> str:
    book = scope.files.written
    return scope.title(book.labels.get(written, written) if book else written)
