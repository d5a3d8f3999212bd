"""Every text of a book that a translation may give. The schema says which keys are words."""

import re
from collections.abc import Iterator, Mapping

from rulebinder.model import Book, Entry, Odds, Rule, Table, chapter_key
from rulebinder.reader.entries.books import headings_of
from rulebinder.reader.entries.cards import number_labels
from rulebinder.reader.entries.columns import Columns, read_columns, written_names
from rulebinder.reader.entries.written_rows import WrittenRow, written_row, written_rows
from rulebinder.reader.layers.merging import is_marked
from rulebinder.reader.nodes import BLANK, Scalar
from rulebinder.reader.schema.keys import WrittenClause, WrittenOdds, WrittenRule, WrittenTable
from rulebinder.reader.schema.shapes import Layering, Written, key_for
from rulebinder.reader.text.dialect import LINK, VALUE
from rulebinder.reader.text.scope import ReadingContext, Scope

KeyPath = tuple[str | int, ...]
"""The keys, and places in lists, at which a translation gives a text."""
Texts = dict[KeyPath, Scalar]

NAME_LISTS = ("also", "topics")
"""Another language may have more of these or fewer, so each list is one text."""

_NOT_WORDS = re.compile(rf"{VALUE.pattern}|{LINK.pattern}|\b\d*[^\W\d]\d+\b")


BookTexts = dict[str, Texts]
"""By whose they are: an entry's id, `chapter_key` of a chapter's, or nothing for the book's own."""


def has_words(text: str) -> bool:
    """False for a figure, dice, a value or a link that stands alone."""
    bare = _NOT_WORDS.sub(lambda found: found[0].partition("|")[2], text)
    return any(map(str.isalpha, bare))


def texts_of(book: Book, context: ReadingContext) -> BookTexts:
    """With those that hold no words, since they keep their places in a list."""
    files, scope = context.catalogue.books[book.id], Scope(context, book.id)
    assert files.written
    labels = _labels(headings_of(files.written, files), files.written.labels)
    found = {
        "": dict(_keys(files.written)) | labels,
        **{chapter_key(name): dict(_keys(chapter)) for name, chapter in files.chapters.items()},
        **{entry.ref.id: _entry_texts(entry, scope.of(entry.ref)) for entry in book.entries()},
    }
    return {whose: {path: _bare(text, scope) for path, text in each.items()} for whose, each in found.items()}


def _bare(text: Scalar, scope: Scope) -> Scalar:
    """Without its own book's name in links and values, which in a translation would mean the original."""
    names = "|".join(scope.catalogue.own_names(text, scope.book))
    return text.part(re.sub(rf"(?i)(?<!\\)(\[\[|\{{)(?:{names})/", r"\1", text))


def _entry_texts(entry: Entry, scope: Scope) -> Texts:
    written = scope.catalogue[entry.ref].written
    texts = dict(_keys(written))
    if isinstance(written, WrittenRule | WrittenClause):
        texts |= _profiles(written, scope)
    if entry.origin and (why := _why(entry.ref.id, scope)):
        texts["why",] = why
    if isinstance(entry, Table) and isinstance(written, WrittenTable):
        texts |= _table(entry, written, scope)
    elif isinstance(entry, Odds) and isinstance(written, WrittenOdds):
        texts |= _labels(_odds_names(entry, written), written.labels)
    elif isinstance(entry, Rule) and scope.rule:
        texts |= _labels(number_labels(scope.rule), scope.rule.labels)
    return texts


def _keys(written: Written, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Scalar]]:
    kind = type(written)
    for name in kind.model_fields:
        value, here = getattr(written, name), (*path, key_for(name))
        if not (value and is_marked(kind, name, Layering.WORDS)) or is_marked(kind, name, Layering.BY_NAME):
            continue
        if isinstance(value, Scalar):
            yield here, value
        elif isinstance(value, Written):
            yield from _keys(value, here)
        elif name in NAME_LISTS:
            yield here, value[0].part(", ".join(value))
        elif isinstance(value, dict):
            yield from (((*here, str(key)), text) for key, text in value.items())
        else:
            for index, item in enumerate(value):
                yield from (
                    _keys(item, (*here, index)) if isinstance(item, Written) else [((*here, index), item)]
                )


def _labels(names: Mapping[str, Scalar], given: Mapping[Scalar, Scalar]) -> Texts:
    """A name that nothing labels is shown as it stands, so it needs translating too."""
    return {("labels", name): given.get(Scalar(name)) or text for name, text in names.items()}


def _odds_names(odds: Odds, written: WrittenOdds) -> dict[str, Scalar]:
    """Rows and readings are left to their own table or ruling."""
    names = {each.name: each.label for each in odds.inputs}
    for each in odds.inputs:
        typed = written.inputs[Scalar(each.name)]
        if not (isinstance(typed, Scalar) and re.match(r"(?i)(rows|readings) +of ", typed)):
            names |= {str(option): label for option, label in each.option_labels.items()}
    if odds.examples:
        names |= {step: label for step, label in odds.labels.items() if step != "result"}
    names |= {label: label for label in odds.mechanic.labels if label not in names}
    return {name: written.id.part(label) for name, label in names.items()}


def _table(table: Table, written: WrittenTable, scope: Scope) -> Texts:
    names = written_names(written.columns, scope)
    texts: Texts = {("columns", index): name for index, name in enumerate(names)}
    columns = read_columns(written.columns, scope)
    rows = written_rows(written.rows, columns.shown, scope, rolled=bool(table.roll))
    headings = [str(row.heading) for row in rows]
    usual = _cells([WrittenRow(BLANK, by_name=written.usually)], columns)
    for row, made in zip(rows, table.rows, strict=False):
        name = str(row.heading) if headings.count(row.heading) == 1 else made.id
        texts["rows", name, "heading"] = row.shown_heading
        # A row that is like another may have had its usual cells replaced by that one's.
        kept = {index: cell for index, cell in usual.items() if made.cells[index].inlines == scope.cell(cell)}
        for index, cell in (kept | _cells([row, *row.changes], columns)).items():
            texts["rows", name, index] = cell
    return texts


def _profiles(written: WrittenRule | WrittenClause, scope: Scope) -> Texts:
    texts: Texts = {}
    for name, cells in written.profile.items():
        found = scope.catalogue.find_kind(name, scope.book, WrittenTable)
        assert found
        columns = read_columns(found[1].columns, scope.of(found[0]))
        row = written_row(written.id, cells, columns.shown, scope)
        for index, cell in _cells([row, *row.changes], columns).items():
            texts["profile", str(name), columns.names[index + 1]] = cell
    return texts


def _why(entry_id: str, scope: Scope) -> Scalar:
    """The reason for a house rule, in the words of the nearest book that gives one."""
    book = scope.files
    edits = (each.edits[entry_id] for each in (book, *book.bases) if entry_id in each.edits)
    return next((edit.why for edit in edits if edit.why), BLANK)


def _cells(versions: list[WrittenRow], columns: Columns) -> dict[int, Scalar]:
    """By index. A later version's come before an earlier one's."""
    cells: dict[int, Scalar] = {}
    for row in versions:
        cells |= {index: cell for index, cell in enumerate(row.in_order) if cell}
        cells |= {(columns.called(name) or [0])[0]: cell for name, cell in row.by_name.items() if cell}
    return cells
