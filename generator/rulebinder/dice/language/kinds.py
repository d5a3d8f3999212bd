"""What sort of thing an expression gives: a number, a test or one of some words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rulebinder.dice.errors import Place
from rulebinder.dice.language.syntax import Constant, Node
from rulebinder.spelling import YES_OR_NO, fold


class Kind(NamedTuple):
    """What is already reported as wrong is "unknown", which fits anywhere, so errors do not spread."""

    name: Literal["number", "test", "word", "unknown"]
    words: tuple[str, ...] = ()
    labelled: bool = False  # the words are a mechanic's labels, and stay labels even if they are Yes and No

    @property
    def is_yes_or_no(self) -> bool:
        return len(self.words) == 2 and {YES_OR_NO.get(fold(word)) for word in self.words} == {True, False}

    def find(self, word: str) -> str | None:
        """This kind's own spelling of a word, if it is one of its words."""
        folded = fold(word)
        return next((each for each in self.words if fold(each) == folded), None)


NUMBER = Kind("number")
TEST = Kind("test")
UNKNOWN = Kind("unknown")


def one_of(words: Iterable[str], labelled: bool = False) -> Kind:
    """The kind that gives any of these words. Of two spellings of one word, the first stands."""
    spellings: dict[str, str] = {}
    for word in words:
        spellings.setdefault(fold(word), word)
    return Kind("word", tuple(spellings.values()), labelled)


class Checked(NamedTuple):
    """A tree with no word left unresolved, and what it gives."""

    node: Node
    kind: Kind


def unknown(place: Place) -> Checked:
    """What stands in for a tree whose fault has been reported."""
    return Checked(Constant(place, (), 0), UNKNOWN)
