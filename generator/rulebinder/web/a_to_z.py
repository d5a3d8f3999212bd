"""A book's entries in alphabetical order, under their titles and their other names."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rulebinder.messages import SortKey, alphabetised, pgettext, sort_key
from rulebinder.model import Book, Entry, grouped
from rulebinder.presentation import Description, Presenter


class IndexLine(NamedTuple):
    name: str
    described: Description


def index(book: Book, presenter: Presenter) -> list[tuple[str, list[IndexLine]]]:
    """Lines by initial, or under `#` if that is no letter. A question is there by its other names only."""
    lines = [
        IndexLine(name, each) for each in map(presenter.own_words, book.entries()) for name in _names(each)
    ]
    lines.sort(key=lambda line: filing_key(line.name))
    by_initial = grouped((_initial(line), line) for line in lines)
    return sorted(by_initial.items(), key=lambda group: group[0] != "#")


def alphabetical(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: sort_key(entry.title))


def filing_key(name: str) -> SortKey:
    return sort_key(_as_filed(name))


def _as_filed(name: str) -> str:
    """A name without its opening punctuation or article."""
    articles = pgettext("articles, which an index skips", "the, an, a").replace("’", "'").split(",")
    words = re.sub(r"^\W+", "", name.lower().replace("’", "'"))
    openings = (re.escape(each if each.endswith("'") else f"{each} ") for each in map(str.strip, articles))
    return re.sub(rf"^(?:{'|'.join(openings)})(?=\w)", "", words)


def _names(described: Description) -> list[str]:
    entry = described.entry
    others = [name for name in entry.also if name.casefold() != entry.title.casefold()]
    return [entry.title, *others] if described.titled and described.heading != "question" else others


def _initial(line: IndexLine) -> str:
    first = alphabetised(_as_filed(line.name))[:1]
    return first.upper() if first.isalpha() else "#"
