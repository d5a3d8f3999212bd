"""What sort of thing an expression gives: a number, a test or one of some words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from rulebinder.dice.errors import Spot
from rulebinder.dice.language.cells import DASH, NONE, Meaning
from rulebinder.dice.language.headings import Heading, Headings, indexed
from rulebinder.dice.language.inputs import Input
from rulebinder.dice.language.syntax import Constant, Node
from rulebinder.spelling import YES_OR_NO, fold


class Kind(NamedTuple):
    """What is already reported as wrong is "unknown", which fits anywhere, so errors do not spread."""

    name: Literal["number", "test", "word", "hand", "deck", "unknown"]
    words: tuple[str, ...] = ()
    labelled: bool = False  # the words are a mechanic's labels, and stay labels even if they are Yes and No
    rows: tuple[Heading, ...] = ()  # the headings of those words that are the ids of a table's rows
    cells: tuple[Meaning, ...] = ()  # what those words are as numbers, that are a table's cells
    has_numbers: bool = False  # some cell of those columns is a number, though perhaps none within reach
    has_tests: bool = False
    face: Kind | None = None  # of a hand or a deck

    @property
    def spellings(self) -> list[str]:
        """Its words as their author wrote them."""
        headings = {each.id: each.text for each in self.rows}
        return [headings.get(word) or word for word in self.words]

    @property
    def is_yes_or_no(self) -> bool:
        return len(self.words) == 2 and {YES_OR_NO.get(fold(word)) for word in self.words} == {True, False}

    def find(self, word: str) -> str | None:
        """This kind's own spelling of a word, if it is one of its words."""
        folded = fold(word)
        return next((each for each in self.words if fold(each) == folded), None)

    def named(self, typed: str) -> str | None:
        """The word that somebody means. An empty cell may be called `none` or `"-"`."""
        if self.rows:
            found = self._headings.named(typed)
            return found[0].id if len(found) == 1 else None
        if self.cells and fold(typed) in (NONE, fold(DASH)):
            return self.find(typed) or self.find(NONE) or self.find(DASH)
        return self.find(typed)

    def only(self, word: str) -> Kind:
        return Kind("word", (word,), rows=tuple(each for each in self.rows if each.id == word))

    def counterparts(self, other: Kind) -> dict[str, str | None]:
        """This kind's word for each of another's. Two tables may have different ids for one heading."""
        own, rows = self._headings, {each.id: each for each in other.rows}
        found = {word: own.like(rows[word]) if word in rows else own.named(word) for word in other.words}
        return {word: fits[0].id if len(fits) == 1 else None for word, fits in found.items()}

    @property
    def _headings(self) -> Headings:
        ids = {each.id for each in self.rows}
        return indexed((*self.rows, *(Heading(word, word) for word in self.words if word not in ids)))


NUMBER = Kind("number")
TEST = Kind("test")
UNKNOWN = Kind("unknown")


def one_of(words: Iterable[str], labelled: bool = False) -> Kind:
    """The kind that gives any of these words. Of two spellings of one word, the first stands."""
    spellings: dict[str, str] = {}
    for word in words:
        spellings.setdefault(fold(word), word)
    return Kind("word", tuple(spellings.values()), labelled)


def one_row_of(headings: tuple[Heading, ...]) -> Kind:
    return Kind("word", tuple(each.id for each in headings), rows=headings)


def kind_of(given: Input) -> Kind:
    return one_of(given.choices)._replace(rows=given.rows) if given.choices else NUMBER


def any_of(kinds: Sequence[Kind]) -> Kind:
    """The kind that gives any word of these."""
    whole = kinds[0]
    for kind in kinds[1:]:
        words, rows = list(kind.words), list(whole.rows)
        if whole.rows or kind.rows:
            headings, taken = {each.id: each for each in kind.rows}, set(map(fold, whole.words))
            new = [word for word, known in whole.counterparts(kind).items() if known is None]
            words = [f"{word} ({len(whole.words)})" if fold(word) in taken else word for word in new]
            for old, word in zip(new, words, strict=True):
                if old in headings or old != word:
                    rows.append(headings.get(old, Heading(old, old))._replace(id=word))
        readings = (each.cells or [Meaning(word, "") for word in each.words] for each in (whole, kind))
        cells = tuple(dict.fromkeys(chain(*readings))) if whole.cells or kind.cells else ()
        whole = one_of([*whole.words, *words], whole.labelled or kind.labelled)._replace(
            rows=tuple(rows),
            cells=cells,
            has_numbers=whole.has_numbers or kind.has_numbers,
            has_tests=whole.has_tests or kind.has_tests,
        )
    return whole


def common_kind(kinds: list[Kind]) -> Kind:
    """The kind that several things are measured against: the first one's, widened to hold all their words."""
    if UNKNOWN in kinds:
        return UNKNOWN
    if TEST in kinds and kinds[0].is_yes_or_no:
        return TEST
    if kinds[0].has_numbers and NUMBER in kinds:
        return NUMBER
    if kinds[0].has_tests and TEST in kinds:
        return TEST
    faces = [kind.face for kind in kinds if kind.face and kind.face.words]
    if len(faces) == len(kinds):
        return kinds[0]._replace(face=any_of(faces))
    if kinds[0].words:
        return any_of(kinds)
    return kinds[0]


class Checked(NamedTuple):
    """A tree with no word left unresolved, and what it gives."""

    node: Node
    kind: Kind


def unknown(spot: Spot) -> Checked:
    """What stands in for a tree whose fault has been reported."""
    return Checked(Constant(spot, (), 0), UNKNOWN)
