"""Ids, and the permalinks that follow from them."""

import re
import unicodedata
from typing import NamedTuple

ID_PATTERN = r"[a-z0-9]+(?:-[a-z0-9]+)*"
MAX_ID_LENGTH = 100

_ID = re.compile(ID_PATTERN)
_DEVICE = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]")


class Ref(NamedTuple):
    """An entry's full id. It prints as `BOOK/ID`."""

    book: str
    id: str

    def __str__(self) -> str:
        return f"{self.book}/{self.id}"

    @classmethod
    def parse(cls, written: str, book: str = "") -> "Ref":
        """Read `BOOK/ID`, or a bare `ID` as one in `book`. Nothing is checked."""
        named_book, _, entry = written.strip().rpartition("/")
        return cls(named_book or book, entry)

    @property
    def permalink(self) -> str:
        """The lasting address, relative to the site's root."""
        return f"r/{self.book}/{self.id}/"


def is_id(text: str) -> bool:
    """Whether text may be an id. An id is also a folder's name, hence the limit on its length."""
    return len(text) <= MAX_ID_LENGTH and _ID.fullmatch(text) is not None


def is_reserved(entry_id: str) -> bool:
    """Whether Windows keeps this name for a device, so that no file or folder there may have it."""
    return _DEVICE.fullmatch(entry_id) is not None


def slug(text: str) -> str:
    """The id nearest to some words; empty if they hold no Latin letter or digit."""
    unaccented = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text.casefold()))
    return "-".join(re.findall(r"[a-z0-9]+", unaccented))[:MAX_ID_LENGTH].rstrip("-")
