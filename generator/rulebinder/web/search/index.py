"""The words to search, as plain text grouped by rule.

The browser makes the terms, so that rules and queries share one tokenizer and a build only copies text.
"""

from collections.abc import Iterator

from rulebinder.model import Checklist, Clause, Entry, Odds, Row, Rule, Ruling, Table, Term, plain, plain_line
from rulebinder.web.search.thesaurus import thesaurus
from rulebinder.web.site import Site

Record = dict[str, object]


def index(site: Site) -> Record:
    compendium = site.compendium
    return {
        "language": compendium.language,
        "thesaurus": thesaurus(compendium),
        "books": {book.id: _record(title=book.title, game=book.game) for book in compendium.books},
        "rules": [
            record
            for book in compendium.books
            for record in (
                *(_rule(site, rule, chapter.title) for chapter in book.chapters for rule in chapter.rules),
                *(_term(site, term) for term in book.glossary),
            )
        ],
    }


def _record(**fields: object) -> Record:
    return {name: value for name, value in fields.items() if value}


def _result(site: Site, entry: Entry, **fields: object) -> Record:
    """A rule or a term. Here and in its parts, `kind` is for the ranking and `note` for the reader."""
    book, id = entry.ref
    url = site.url_of(entry.ref)
    return _record(book=book, id=id, url=url, title=entry.title, also=entry.also, **fields)


def _term(site: Site, term: Term) -> Record:
    return _result(site, term, kind="term", note="Glossary", summary=term.plain_text)


def _rule(site: Site, rule: Rule, chapter_title: str) -> Record:
    brief = plain_line(rule.brief)
    text = plain(rule.text)
    changes = (plain_line(change.inlines) for change in rule.changes)
    return _result(
        site,
        rule,
        kind="rule" if rule.base_game is None else "base-game",
        note=None if rule.base_game is None else "Base game",
        summary=brief,
        text=text if rule.summary else text.removeprefix(brief),
        context=" · ".join((chapter_title, *(topic.title for topic in rule.topics), *changes)),
        parts=[record for part in rule.parts for record in _parts(site, part)],
    )


def _parts(site: Site, part: Entry) -> Iterator[Record]:
    """A part of a rule, followed by its rows if it is a table."""

    def record(**fields: object) -> Record:
        return _record(
            **{"kind": part.kind, "id": part.ref.id, "title": part.title, "also": part.also} | fields
        )

    match part:
        case Clause():
            note = "Base game" if part.base_game else None
            yield record(note=note, title=part.titled and part.title, text=plain(part.text))
        case Ruling():
            note = "Superseded ruling" if site.compendium.successor_of(part) else f"Ruling, {part.confidence}"
            yield record(note=note, text=plain(part.text), reasoning=plain(part.reasoning))
        case Odds():
            yield record(note="Odds", text=part.plain_text)
        case Checklist():
            questions = (plain_line(check.question) for check in part.checks)
            yield record(note="Checklist", text=" ".join((plain(part.text), *questions)).strip())
        case Table():
            yield record(note="Table", text=plain(part.text) or " · ".join(filter(None, part.columns)))
            for row in part.rows:
                heading = plain_line(row.heading)
                yield record(kind="row", also=None, note=part.title, title=heading, text=_cells(part, row))


def _cells(table: Table, row: Row) -> str:
    """A row's filled cells, each after its column's name if there is more than one column to tell apart."""
    names = table.columns[1:] if len(table.columns) > 2 else [""] * len(row.cells)
    cells = zip(names, (plain_line(cell.inlines) for cell in row.cells), strict=True)
    return " · ".join((*row.like, *(f"{name}: {text}" if name else text for name, text in cells if text)))
