"""How wide words are, and where one that is too wide may break. Widths are generous, and in ems."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

PIECE = 3.0
"""The widest piece of a broken word."""
REGULAR = 0.93
"""The width of regular type, as a share of bold's."""

_ASCII = (
    (" ", 0.21),
    ("ijlI.,:;'!|", 0.31),
    ("ftr()[]{}-/\\", 0.39),
    ('0123456789+=<>~^_$?*"`#acesvxyzgJFL', 0.54),
    ("bdhknopquESTYZXV", 0.58),
    ("ABCDGHKNOPQRU&", 0.69),
    ("mwMW%@", 0.9),
)
_WIDTHS = {character: width for characters, width in _ASCII for character in characters}
_MONOSPACED = 0.61

# A line cannot break before closing punctuation or after opening punctuation, even at a space.
_SPACE = re.compile(r"( (?<![(\[{¿¡ ] ) *(?![ .,:;!?/)\]}]))")


@lru_cache(maxsize=4096)
def _character_width(character: str) -> float:
    base = unicodedata.normalize("NFD", character)[0]
    if base in _WIDTHS:
        return _WIDTHS[base]
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):
        return 0.0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.3 if category == "So" else 1.0
    return {"Ll": 0.75, "Lu": 0.85, "Pi": 0.54, "Pf": 0.54, "Zs": 0.5}.get(
        category, 0.54 if character in "–−×½°" else 1.0
    )


@lru_cache(maxsize=20_000)
def width(word: str, monospaced: bool = False) -> float:
    """In the bold of the print font, which is its widest."""
    sizes = map(_character_width, word)
    return sum(max(each, _MONOSPACED) for each in sizes) if monospaced else sum(sizes)


def split(text: str) -> list[str]:
    """Words at the even indexes, and at the odd ones the spaces at which a line may break."""
    return _SPACE.split(text)


def pieces(word: str, monospaced: bool = False) -> Iterator[str]:
    """Short pieces that end at punctuation where they can, and never part a letter from its accent."""
    piece, used = "", 0.0
    for character in word:
        step = width(character, monospaced)
        joined = unicodedata.category(character)[0] == "M" or "\u200d" in (character, piece[-1:])
        if piece and not joined and (used + step > PIECE or piece[-1] in "/-_"):
            yield piece
            piece, used = "", 0.0
        piece, used = piece + character, used + step
    yield piece


def shortened(text: str, most: float) -> str:
    """For a running head, which repeats words that are printed whole elsewhere."""
    if width(text) <= most:
        return text
    used = width("…")
    for index, character in enumerate(text):
        used += width(character)
        if used > most:
            return text[:index].rstrip() + "…"
    return text
