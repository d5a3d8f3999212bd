"""Ids and titles for what has none."""

import re
from collections.abc import Iterator
from itertools import count
from unicodedata import normalize

from anyascii import anyascii

from rulebinder.model import capitalised, is_reserved, slug

_LONGEST_ID = 50
_NUMBERING = re.compile(r"^(?:\d+(?:\.\d+)*[.)]|\d+(?:\.\d+)+)\s+(?=\S)")


class Ids:
    """Hands out readable ids, each once, and none that Windows keeps for a device."""

    def __init__(self, *taken: str) -> None:
        self._taken = set(taken)
        self._numbers: dict[str, Iterator[int]] = {}

    def new(self, title: str, within: str = "", otherwise: str = "rule") -> str:
        """A repeated title is told apart by what it is `within`, and failing that by a number."""
        base = id_for(title) or otherwise
        name = base = f"{base}-{otherwise}" if is_reserved(base) else base
        if name in self._taken and id_for(within) not in ("", base):
            name = f"{id_for(within, 30)}-{base}"
        while name in self._taken:
            name = f"{base}-{next(self._numbers.setdefault(base, count(2)))}"
        self._taken.add(name)
        return name


def id_for(title: str, longest: int = _LONGEST_ID) -> str:
    """Any script is spelt in Latin letters, and a long title is cut at a word. Symbols alone give nothing."""
    letters = re.sub(r"[^\w\s'’]", " ", _NUMBERING.sub("", title[:200]).replace("&", " and "))
    name = slug(anyascii(letters))
    return name if len(name) <= longest else name[: longest + 1].rpartition("-")[0] or name[:longest]


def title_from(name: str) -> str:
    """`02_house-rules` is `House rules`. A name with spaces is a title already."""
    name = re.sub(r"^(?:\d+(?:[-_]|\. ?| - )|0\d+ )(?=[^\W\d])", "", normalize("NFC", name))
    spaced = name if " " in name else re.sub(r"_|-(?!\d)|(?<=[^\W\d])-", " ", name)
    return capitalised(" ".join(spaced.split()) or "Rules")


def continued(title: str, number: int) -> str:
    """The title of one of several parts, counted from 0."""
    return f"{title} ({number + 1})" if number else title
