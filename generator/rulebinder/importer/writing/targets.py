"""Finds the page, the heading or the file that a link means, in any generator's style."""

import os
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import Generic, TypeVar
from unicodedata import normalize

from rulebinder.importer.document import Document
from rulebinder.importer.document.blocks import DocTable, Headline
from rulebinder.importer.document.spans import words
from rulebinder.importer.outline.ids import id_for
from rulebinder.importer.sites.pages import INDEXES

_Found = TypeVar("_Found")
_PAGE_SUFFIX = re.compile(r"\.(?:mdx?|markdown|html?|docx|txt|csv|tsv)$", re.IGNORECASE)
_NUMBER_PREFIX = re.compile(r"^(?:\d{4}-\d\d-\d\d-|\d+[-_. ]+)(?=[^\W\d])")


class Addresses(Generic[_Found]):
    """Things by their paths. A link may leave out folders, number prefixes and a page's ending."""

    def __init__(self, paths: Iterable[tuple[Path, _Found]]) -> None:
        self._exact: dict[Path, _Found] = {}
        self._by_name: dict[str, list[tuple[Path, list[str], _Found]]] = {}
        for path, found in paths:
            self._exact.setdefault(absolute(path), found)
            if steps := _steps(absolute(path)):
                self._by_name.setdefault(steps[-1], []).append((absolute(path), steps, found))

    def find(self, written: str, document: Document) -> _Found | None:
        """Of several with the name, the one whose folders agree best with the link, and then the nearest."""
        here = absolute(document.path.parent)
        written = written.replace("\\", "/")
        path = absolute(here / written)
        if path in self._exact:
            return self._exact[path]
        leaves = document.folder and not path.is_relative_to(absolute(document.folder))
        if leaves and not written.startswith("/") and path.is_file():
            return None
        wanted = _steps(Path("/", written.lstrip("/")) if written.startswith("/") else path)

        def likeness(candidate: tuple[Path, list[str], _Found]) -> tuple[bool, int, int]:
            own, steps, _ = candidate
            same_name = (
                _PAGE_SUFFIX.sub("", own.name).casefold() == _PAGE_SUFFIX.sub("", path.name).casefold()
            )
            is_spelt_otherwise = not same_name and own.stem.lower() not in INDEXES
            return not is_spelt_otherwise, _shared(steps[::-1], wanted[::-1]), _shared(own.parts, here.parts)

        candidates = self._by_name.get(wanted[-1], []) if wanted else []
        return max(candidates, key=likeness)[2] if candidates else None


def _shared(one: Iterable[str], other: Iterable[str]) -> int:
    return len(list(takewhile(bool, map(eq, one, other))))


def _steps(path: Path) -> list[str]:
    """A sign is kept, so that a link to `Fear (-1)` never leads to `Fear (+1)`."""
    names = [*path.parts[1:-1], _PAGE_SUFFIX.sub("", path.name)]
    names = names[:-1] if names[-1].lower() in INDEXES else names
    return [
        "".join(re.findall(r"[^\W_]|\+", normalize("NFC", _NUMBER_PREFIX.sub("", name)).casefold()))
        for name in names
    ]


def absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))


class Targets:
    """The entries that one document became, by the names that a link may call them."""

    def __init__(
        self, document: Document, first: str, entries: dict[int, str], tables: dict[int, str]
    ) -> None:
        """`entries` and `tables` are ids by line."""
        self.first = first
        self._document, self._entries, self._tables = document, entries, tables
        self._lines = sorted(entries)
        headings = [block for block in document.blocks if isinstance(block, Headline)]
        self._heading_lines = {heading.line for heading in headings}
        self._names: dict[str, int] = {"top": 0}
        seen = Counter[str]()
        for heading in headings:
            name = re.sub(r"[^\w\- ]", "", words(heading.spans).lower()).replace(" ", "-")
            for each in (f"{name}-{seen[name]}", f"{name}_{seen[name]}") if seen[name] else (name,):
                self._names[each] = heading.line
            seen[name] += 1
        for heading in headings:
            self._names.setdefault(words(heading.spans).lower(), heading.line)
            self._names.setdefault(id_for(words(heading.spans)), heading.line)
        self._names.setdefault(id_for(document.title), 0)
        self._names |= document.anchors

    def find(self, fragment: str) -> str | None:
        """A chapter's heading stands for its first rule, and Obsidian's `^name` for the block above it."""
        if not fragment:
            return self.first
        names = (fragment, fragment.lower(), id_for(fragment) or "?")
        line = next((self._names[name] for name in names if name in self._names), None)
        if line is None or not self._lines:
            return None if line is None else self.first
        if fragment.startswith("^"):
            above = [block for block in self._document.blocks if block.line <= line][-1:]
            if above and isinstance(above[0], DocTable) and above[0].line in self._tables:
                return self._tables[above[0].line]
        index = bisect_right(self._lines, line) - 1
        if index < 0 or (line in self._heading_lines and self._lines[index] != line):
            index += 1
        return self._entries[self._lines[min(index, len(self._lines) - 1)]]
