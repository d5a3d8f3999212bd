"""The first format of an edition's file, as JSON data. It is frozen: every later release reads it."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, NotRequired

from pydantic import ConfigDict, Field, StringConstraints, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from rulebinder.editions.names import MAX_NAME_LENGTH, NAME_PATTERN
from rulebinder.editions.records import (
    Edition,
    Record,
    RecordedBook,
    RecordedInput,
    RecordedOdds,
    Register,
    Words,
)
from rulebinder.model import ID_PATTERN, Place, Ref, grouped

Keys = tuple[str | int, ...]

_Id = Annotated[str, StringConstraints(pattern=f"^{ID_PATTERN}$", max_length=100)]
_FullId = Annotated[str, StringConstraints(pattern=f"^{ID_PATTERN}/{ID_PATTERN}$", max_length=201)]
_Name = Annotated[str, StringConstraints(pattern=f"^{NAME_PATTERN}$", max_length=MAX_NAME_LENGTH)]
# Any constraint makes pydantic refuse half of a surrogate pair, which JSON can spell but no page can hold.
_Text = Annotated[str, StringConstraints(max_length=2**30)]
_Chance = Annotated[str, StringConstraints(pattern="^(1|[1-9][0-9]*/[1-9][0-9]*)$")]
_Option = int | _Text
_Words = dict[_Text, list[_Text | list[_Text]]]
_NUMBER_OUTCOME = re.compile(r"-?[0-9]{1,100000}|unfinished")
_MOST_DIGITS = 100_000
_exact = with_config(ConfigDict(extra="forbid", strict=True))


@_exact
class _Input(TypedDict):
    name: _Text
    label: _Text
    start: _Option
    options: NotRequired[dict[_Text, _Text]]


@_exact
class _Case(TypedDict):
    given: list[_Option]
    chances: Annotated[dict[_Text, _Chance], Field(min_length=1)]


@_exact
class _Odds(TypedDict):
    kind: Literal["test", "number", "label", "roll"]
    inputs: NotRequired[list[_Input]]
    cases: list[_Case]
    digest: NotRequired[_Text]
    fingerprint: NotRequired[_Text]
    mechanic: NotRequired[_Text]


@_exact
class _Entry(TypedDict):
    kind: Literal["rule", "clause", "ruling", "odds", "table", "term"]
    title: NotRequired[_Text]
    chapter: NotRequired[_Text]
    parent: NotRequired[_Id]
    formerly: NotRequired[list[_FullId]]
    words: NotRequired[_Words]
    odds: NotRequired[_Odds]
    card: NotRequired[_Text]


@_exact
class _Book(TypedDict):
    title: _Text
    formerly: NotRequired[list[_Id]]
    withdrawn: NotRequired[dict[_Id, _Text]]
    words: NotRequired[_Words]
    chapters: NotRequired[dict[_Text, _Text]]
    entries: NotRequired[dict[_Id, _Entry]]


@_exact
class _File(TypedDict):
    format: Literal[1]
    name: _Name
    number: Annotated[int, Field(ge=1, le=10**9)]
    checksum: NotRequired[_Text]
    revision: NotRequired[Annotated[int, Field(ge=1)]]
    withdrawn: NotRequired[dict[_Id, _Text]]
    books: dict[_Id, _Book]


_FILE = TypeAdapter(_File)


class ShapeError(Exception):
    """The data at `path` is not what the format says."""

    def __init__(self, path: Keys, cause: str) -> None:
        super().__init__(cause)
        self.path, self.cause = path, cause


def to_data(edition: Edition) -> dict[str, Any]:
    """Optional keys are left out where they would be empty."""
    register = edition.register
    formerly = grouped((new, str(old)) for old, new in register.successors.items())
    entries: dict[str, dict[str, object]] = {name: {} for name in edition.books}
    for ref, record in edition.records.items():
        entries[ref.book][ref.id] = _entry_data(record, formerly.get(ref))
    books = {
        name: {"title": book.title}
        | _filled(
            formerly=[old for old, new in register.renamed_books.items() if new == name],
            withdrawn={ref.id: reason for ref, reason in register.withdrawn.items() if ref.book == name},
            words=_words_data(book.words),
            chapters=dict(book.chapters),
            entries=entries[name],
        )
        for name, book in edition.books.items()
    }
    head = {"format": 1, "name": edition.name, "number": edition.number, "revision": edition.revision}
    return head | _filled(withdrawn=dict(register.withdrawn_books)) | {"books": books}


def _entry_data(record: Record, formerly: list[str] | None) -> dict[str, Any]:
    return _filled(
        kind=record.kind,
        title=record.title,
        chapter=record.chapter,
        parent=record.parent and record.parent.id,
        formerly=formerly,
        words=_words_data(record.words),
        odds=record.odds and _odds_data(record.odds),
        card=record.card,
    )


def _words_data(words: Words) -> _Words:
    return {
        key: [line[0] if len(line) == 1 else list(line) for line in lines] for key, lines in words.items()
    }


def _odds_data(odds: RecordedOdds) -> dict[str, Any]:
    inputs = [
        {"name": each.name, "label": each.label, "start": each.start}
        | _filled(options=dict(each.option_labels))
        for each in odds.inputs
    ]
    cases = [{"given": list(given), "chances": dict(chances)} for given, chances in odds.cases.items()]
    return _filled(
        kind=odds.kind,
        inputs=inputs,
        cases=cases,
        digest=odds.digest,
        fingerprint=odds.fingerprint,
        mechanic=odds.mechanic,
    )


def _filled(**values: object) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def from_data(data: object, place: Place) -> Edition:
    """Raises ShapeError for the first thing that is wrong."""
    try:
        file = _FILE.validate_python(data)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        causes = {"missing": "is missing", "extra_forbidden": "does not belong here"}
        path = tuple(key for key in first["loc"] if key != "[key]")
        raise ShapeError(path, causes.get(first["type"], "is not as it was recorded")) from None
    books = file["books"]
    records = {record.ref: record for name, book in books.items() for record in _records(name, book)}
    register = Register(
        parents={ref: record.parent for ref, record in records.items()},
        successors={
            Ref.parse(old): Ref(name, id_)
            for name, book in books.items()
            for id_, entry in book.get("entries", {}).items()
            for old in entry.get("formerly", ())
        },
        renamed_books={old: name for name, book in books.items() for old in book.get("formerly", ())},
        withdrawn={
            Ref(name, id_): reason
            for name, book in books.items()
            for id_, reason in book.get("withdrawn", {}).items()
        },
        withdrawn_books=file.get("withdrawn", {}),
    )
    return Edition(
        name=file["name"],
        number=file["number"],
        place=place,
        revision=file.get("revision", 1),
        register=register,
        books={
            name: RecordedBook(book["title"], book.get("chapters", {}), _words(book))
            for name, book in books.items()
        },
        records=records,
    )


def _records(name: str, book: _Book) -> Iterator[Record]:
    entries = book.get("entries", {})
    for id_, entry in entries.items():
        path = ("books", name, "entries", id_)
        parent, chapter = entry.get("parent"), entry.get("chapter")
        if parent and (parent not in entries or "parent" in entries[parent]):
            raise ShapeError((*path, "parent"), "names no rule of this edition")
        if chapter and chapter not in book.get("chapters", {}):
            raise ShapeError((*path, "chapter"), "names no chapter of this edition")
        yield Record(
            ref=Ref(name, id_),
            kind=entry["kind"],
            title=entry.get("title"),
            parent=Ref(name, parent) if parent else None,
            chapter=chapter,
            words=_words(entry),
            odds=_odds(entry["odds"], (*path, "odds")) if "odds" in entry else None,
            card=entry.get("card"),
        )


def _words(holder: _Book | _Entry) -> Words:
    return {
        key: tuple((line,) if isinstance(line, str) else tuple(line or [""]) for line in lines)
        for key, lines in holder.get("words", {}).items()
    }


def _odds(odds: _Odds, path: Keys) -> RecordedOdds:
    for case in odds["cases"]:
        if len(case["given"]) != len(odds.get("inputs", ())):
            raise ShapeError((*path, "cases"), "holds a case that does not fit the inputs")
        if not all(map(_is_chance, case["chances"].values())):
            raise ShapeError((*path, "cases"), "holds a chance that cannot be one")
        if odds["kind"] == "number" and not all(map(_NUMBER_OUTCOME.fullmatch, case["chances"])):
            raise ShapeError((*path, "cases"), "holds an outcome that is not a number")
    return RecordedOdds(
        kind=odds["kind"],
        inputs=tuple(
            RecordedInput(each["name"], each["label"], each["start"], each.get("options", {}))
            for each in odds.get("inputs", ())
        ),
        cases={tuple(case["given"]): case["chances"] for case in odds["cases"]},
        digest=odds.get("digest"),
        fingerprint=odds.get("fingerprint"),
        mechanic=odds.get("mechanic"),
    )


def _is_chance(fraction: str) -> bool:
    """Whether it is at most 1, and short enough to work with."""
    top, _, bottom = fraction.partition("/")
    return fraction == "1" or (len(top), top) < (len(bottom), bottom) < (_MOST_DIGITS, "")
