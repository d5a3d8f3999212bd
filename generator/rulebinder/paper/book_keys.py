"""A key to all that can reach a book's PDFs, which takes far less time than wording them for Typst."""

import io
import pickle
from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from operator import attrgetter
from types import FunctionType
from typing import Any
from weakref import WeakKeyDictionary

from rulebinder.model import Book
from rulebinder.paper.cache import key_of
from rulebinder.presentation import Presenter

_NEVER_PRINTED = {"place", "places", "mechanic", "base_game", "answers", "_shown"}
"""Of the fields that `==` passes over: line numbers, caches, and mechanics, whose figures are described."""

_known: WeakKeyDictionary[Presenter, dict[str, str]] = WeakKeyDictionary()


def book_key(presenter: Presenter, book: Book) -> str | None:
    """Of the book, the descriptions of its entries, and its compendium's settings, pictures and fonts.

    What other books say of it is in those descriptions, and their titles are in its links. None for a book
    that prints another's entries, as a layer does, or a sheet or a card with another's block.
    """
    blocks = [*(each.blocks for each in book.sheet.sections), *(rule.card.blocks for rule in book.rules)]
    if book.base or any(ref.book != book.id for refs in blocks for ref in refs):
        return None
    compendium, known = presenter.compendium, _known.setdefault(presenter, {})
    if book.id not in known:
        settings = replace(compendium, books=(), documents={}), list(compendium.languages)
        _ByValue(dumped := io.BytesIO()).dump((settings, book, list(map(presenter.describe, book.entries()))))
        known[book.id] = key_of(dumped.getvalue())
    return known[book.id]


class _ByValue(pickle.Pickler):
    """Writes a dataclass as its fields, and a function as its name. What it writes is never read back."""

    def reducer_override(self, value: Any) -> Any:
        reduced = _reducer(value.__class__)
        return reduced(value) if reduced else NotImplemented


@cache
def _reducer(kind: type) -> Callable[[Any], object] | None:
    if kind is FunctionType:
        return lambda function: (str, (function.__qualname__,))
    if not is_dataclass(kind):
        return None
    names = (each.name for each in fields(kind) if each.compare or each.name not in _NEVER_PRINTED)
    values = attrgetter("__class__", *names)
    return lambda value: (tuple, (values(value),))
