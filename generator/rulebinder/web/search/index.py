"""The words to search, as plain text grouped by rule.

The browser makes the terms, so that rules and queries share one tokenizer and a build only copies text.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import assert_never

from rulebinder.messages import current_language, in_language
from rulebinder.model import Book, Entry, Row, Table, plain, readable
from rulebinder.presentation import (
    ChecklistSection,
    Description,
    Level,
    NoteSection,
    OddsSection,
    PartsSection,
    ProseSection,
    ReadingsSection,
    StatLineSection,
    TableSection,
    ValuesSection,
    caveat_mark,
    caveat_text,
    lines_of,
    stats_text,
)
from rulebinder.web import paths
from rulebinder.web.indexes import is_supplement
from rulebinder.web.search.languages import languages, languages_of
from rulebinder.web.site import Site

Fields = dict[str, object]


def index(site: Site) -> Fields:
    compendium = site.compendium
    return {
        "languages": languages(compendium),
        "books": {book.id: _book(site, book) for book in compendium.books},
        "rules": [result for book in compendium.books for result in _results(site, book)],
    }


def _book(site: Site, book: Book) -> Fields:
    return _filled(
        title=book.title,
        game=book.game,
        language=site.compendium.language_of(book).base,
        unlisted=not book.listed,
        index=paths.book_page(book, "a-z"),
        supplement=is_supplement(book, site.presenter),
    )


def _filled(**fields: object) -> Fields:
    return {name: value for name, value in fields.items() if value}


def _results(site: Site, book: Book) -> list[Fields]:
    with in_language(site.compendium.language_of(book)):
        return [_result(site, entry) for entry in book.main_entries]


def _result(site: Site, entry: Entry) -> Fields:
    """Here and in its parts, `kind` is for the ranking and `note` and `caveats` for the reader.

    `first` is where it was first written, if it is a layer's copy.
    It has `languages` only if its words are not all in its book's.
    """
    whole, chapter = site.presenter.describe(entry), site.compendium.chapter_of(entry)
    shown = whole.at(Level.FULL)
    words, brief = _words(shown), "\n".join(_words(whole.at(Level.BRIEF))["text"])
    context = (chapter.title if chapter else "", *(topic.title for topic in shown.topics), *words["context"])
    spoken = {code for each in (shown, *shown.parts) for code in languages_of(each.entry, site.compendium)}
    return _filled(
        book=entry.ref.book,
        id=entry.ref.id,
        first=entry.origin and str(site.compendium.layers.lineage(entry)[-1].ref),
        languages=spoken != {current_language().base} and sorted(spoken),
        url=site.url_of(entry.ref),
        title=entry.title,
        also=entry.also,
        kind="base-game" if any(each.key == "base game" for each in shown.caveats) else entry.kind,
        note=_note(shown, labelled=shown.heading != "title"),
        caveats=_sentences(shown),
        stats=stats_text(shown.sections),
        summary=brief,
        text="\n".join(words["text"]).removeprefix(brief).lstrip("\n"),
        context=" · ".join(filter(None, (*context, *words["reasoning"]))),
        parts=[fields for part in shown.parts for fields in _parts(part)],
    )


def _parts(part: Description) -> Iterator[Fields]:
    """A part of a rule, followed by its rows if it has any."""
    entry, words = part.entry, _words(part)
    yield _filled(
        kind=entry.kind,
        id=entry.ref.id,
        title=part.titled and entry.title,
        also=entry.also,
        note=_note(part, labelled=part.heading != "run-in"),
        caveats=_sentences(part),
        text="\n".join((*words["stats"], *(words["text"] or words["columns"]))),
        reasoning="\n".join(words["reasoning"]),
    )
    marks = (each.label for each in part.caveats if each.label and each.reach == "entry")
    source = " · ".join((entry.title, *marks))
    for table in (each.table for each in part.sections if isinstance(each, TableSection)):
        for row in (each for each in table.rows if not each.entry):  # A profile is found as its own entry.
            heading, cells = readable(row.heading), _cells(table, row)
            yield _filled(kind="row", id=entry.ref.id, title=heading, note=source, text=cells)


def _note(description: Description, *, labelled: bool) -> str:
    marks = (caveat_mark(each) for each in description.caveats if each.style != "note")
    return " · ".join((description.label, *marks) if labelled else marks)


def _sentences(description: Description) -> list[str]:
    """The caveats that are too long for its `note`. They stand under the result, however it is excerpted."""
    return [caveat_text(each) for each in description.caveats if each.style == "note"]


def _words(description: Description) -> Mapping[str, list[str]]:
    """Its own words, by how much a match in them is worth."""
    words = defaultdict[str, list[str]](list)
    for section in (each for each in description.sections if not each.borrowed):
        match section:
            case ProseSection():
                words["reasoning" if section.label else "text"] += filter(None, [plain(section.text)])
            case NoteSection():
                words["context"].append(readable(section.inlines))
            case StatLineSection():
                words["stats"].append(stats_text([section]))
            case TableSection():
                words["columns"].append(" · ".join(filter(None, section.table.columns)))
            case ChecklistSection():
                words["text"] += (readable(check.question) for check in section.checklist.checks)
            case OddsSection() | ReadingsSection() | ValuesSection():
                said = filter(None, (" ".join(map(readable, line)) for line in lines_of(section)))
                words["reasoning" if isinstance(section, ReadingsSection) else "text"] += said
            case PartsSection():
                pass
            case _:
                assert_never(section)
        notes = (each for each in section.caveats if each.style == "note" and each.reach != "book")
        words["reasoning"] += map(caveat_text, notes)
    return words


def _cells(table: Table, row: Row) -> str:
    """A row's filled cells, each after its column's name if there is more than one column to tell apart."""
    names = table.columns[1:] if len(table.columns) > 2 else [""] * len(row.cells)
    cells = zip(names, (readable(cell.inlines) for cell in row.cells), strict=True)
    return " · ".join((*row.like, *(f"{name}: {text}" if name else text for name, text in cells if text)))
