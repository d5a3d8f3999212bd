"""A book's entries in alphabetical order, under their titles and their other names."""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

from rulebinder.model import Book, Clause, Entry, Ruling

_ARTICLE = re.compile(r"^(?:the|an|a) (?=\w)")


class Heading(NamedTuple):
    name: str
    entry: Entry


def index(book: Book) -> list[tuple[str, list[Heading]]]:
    """Headings by initial, or under `#` if that is no letter. A ruling is there by its other names only."""
    headings = [Heading(name, entry) for entry in book.entries() for name in _names(entry)]
    headings.sort(key=lambda heading: (_initial(heading), sort_key(heading.name)))
    return [(initial, list(group)) for initial, group in groupby(headings, _initial)]


def sort_key(name: str) -> str:
    """A name without its case, accents, opening punctuation or article."""
    letters = (
        each for each in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(each)
    )
    return _ARTICLE.sub("", re.sub(r"^\W+", "", "".join(letters)))


def _names(entry: Entry) -> list[str]:
    others = [name for name in entry.also if name.casefold() != entry.title.casefold()]
    nameless = isinstance(entry, Ruling) or (isinstance(entry, Clause) and not entry.titled)
    return others if nameless else [entry.title, *others]


def _initial(heading: Heading) -> str:
    first = sort_key(heading.name)[:1]
    return first.upper() if first.isalpha() else "#"
