"""The guard of every import: the words and numbers that went in are counted against those that came out."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from rulebinder import model
from rulebinder.hints import quoted
from rulebinder.importer.document import Document, Weight
from rulebinder.importer.document.spans import legible
from rulebinder.importer.writing.book import Conversion

_RAISED, _LOWERED = "⁰¹²³⁴-⁹", "₀-₉"
_WORD = re.compile(rf"\d+|[^\W\d_{_RAISED}{_LOWERED}]+|[{_RAISED}]+|[{_LOWERED}]+")
_SMALL_FIGURES = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉", "0123456789" * 2)
# The fields of the model that repeat its words, or hold none of the author's.
_UNSAID = ("id", "ref", "parent", "place", "target", "value", "roll", "scores", "path", "style", "topics")


def report_lost_words(made: Conversion, book: model.Book) -> None:
    """Compare each document with the entries that it went into, as the reader gives them back."""
    parts: dict[str, list[object]] = {entry.ref.id: [entry] for entry in book.entries()}
    for row in (row for rule in book.rules for table in rule.tables for row in table.rows):
        if row.entry:
            parts[row.entry.id].append(row.cells)
    for document in made.documents:
        entries = (part for each in document.entries for part in parts[each])
        _compare(document, (made.title, *entries))


def _compare(document: Document, results: tuple[object, ...]) -> None:
    went_in = Counter(_words(" ".join(text for _, text in document.source)))
    came_out = _words(" ".join([*_said(results), *document.absorbed]))
    lost = went_in - Counter(came_out)
    if lost:
        # Bold type may begin in mid-word, and a word broken at a margin is closed up. Figures never may.
        gained = Counter(came_out) - went_in
        joined, parts = " ".join(gained), set(filter(str.isalpha, gained))
        for word in [word for word in lost if word.isalpha()]:
            if word in joined or _is_made_of(word, parts):
                del lost[word]
    if not lost:
        return
    book = f" {' '.join(came_out)} "
    suspects = [
        (line, text, found)
        for line, text in document.source
        if not lost.keys().isdisjoint(found := _words(text))
    ]
    for line, text, found in sorted(suspects, key=lambda each: f" {' '.join(each[2])} " in book):
        if missing := Counter(found) & lost:
            lost -= missing
            document.keep(line, " ".join(legible(text).split()))
            cause = f"these words or numbers did not reach the book: {quoted(' '.join(missing))}"
            hint = "compare the rule with the original; the line is kept as a comment in book.yml"
            document.warn(line, cause, hint, Weight.LOST)


def _is_made_of(word: str, parts: set[str]) -> bool:
    return any(word[:n] in parts and word[n:] in parts for n in range(1, min(len(word), 40)))


def _words(text: str) -> list[str]:
    found = _WORD.findall(legible(text).lower())
    return " ".join(found).translate(_SMALL_FIGURES).split()


def _said(node: object) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, model.Notation):
        yield node.text
    elif isinstance(node, tuple):
        for each in node:
            yield from _said(each)
    elif isinstance(node, model.ItemList):
        yield from _said(tuple(zip(node.markers, node.items, strict=True)))
    elif is_dataclass(node):
        yield from _said(tuple(getattr(node, each.name) for each in fields(node) if each.name not in _UNSAID))
