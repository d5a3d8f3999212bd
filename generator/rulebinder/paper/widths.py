"""How wide words are, and where one that is too wide may break. Widths are in ems."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

PIECE = 3.0
"""The widest piece of a broken word."""
REGULAR = 0.93
"""The width of regular type, as a share of bold's."""
WIDEST_LETTER = 1.3
"""Also what is allowed for a symbol from another font."""

FONTS = Path(str(files("fontpkg_source_sans_3")))

_MONOSPACED = 0.61

# A line cannot break before closing punctuation or after opening punctuation, even at a space.
_SPACE = re.compile(r"( (?<![(\[{¿¡ ] ) *(?![ .,:;!?/)\]}]))")


@cache
def _bold_widths() -> dict[int, float]:
    from fontTools.ttLib import TTFont

    with TTFont(FONTS / "files/SourceSans3[wght].ttf") as font:
        glyphs, em = font.getGlyphSet(location={"wght": 700}), font["head"].unitsPerEm
        return {code: glyphs[name].width / em for code, name in font.getBestCmap().items()}


@lru_cache(maxsize=4096)
def _character_width(character: str) -> float:
    """One that the print font lacks comes from another, and is taken to be wide."""
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):
        return 0.0
    return _bold_widths().get(ord(character), WIDEST_LETTER if category == "So" else 1.0)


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
