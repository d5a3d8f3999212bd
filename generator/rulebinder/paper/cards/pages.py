"""Pair each card's faces, and put them on paper or in pictures."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from rulebinder.model import Backs, Paper
from rulebinder.paper.cards.fitting import set_faces
from rulebinder.paper.cards.stock import Shape
from rulebinder.paper.prose import Data
from rulebinder.paper.typesetter import Typesetter

PAPER_SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
UNPRINTABLE = 6.35
"""In millimetres: the edge of the paper that a home printer cannot reach."""
PIXELS_AN_INCH = 300

_SIDES = ("front", "rest", "back")
_T = TypeVar("_T")


class Piece(NamedTuple):
    """One piece of card."""

    name: str
    front: Data
    back: Data | None


class Laid(NamedTuple):
    """Faces on pages, in reading order and with None for a gap."""

    pages: list[list[Data | None]]
    paper: tuple[float, float]
    grid: tuple[int, int]
    cut: int | None
    """How many faces wide a piece is, if pieces are to be cut out."""


def card_pdfs(typesetter: Typesetter, cards: Sequence[Data]) -> dict[str, bytes]:
    about, pieces = typesetter.about, list(_pieces(typesetter, cards))
    laid = {
        paper: _on_paper(pieces, Shape(**about["shape"]), paper, about["backs"]) for paper in about["papers"]
    }
    return {paper: typesetter.pages("card_pages", *each).pdf(archival=False) for paper, each in laid.items()}


def card_pictures(typesetter: Typesetter, cards: Sequence[Data]) -> dict[str, bytes]:
    """A PNG of each face, by the name of its file."""
    faces: dict[str, Data] = {}
    for name, front, back in _pieces(typesetter, cards):
        faces |= {f"{name}.png": front} | ({f"{name}.back.png": back} if back else {})
    shape = Shape(**typesetter.about["shape"])
    laid = Laid([[face] for face in faces.values()], (shape.width, shape.height), (1, 1), None)
    return dict(zip(faces, typesetter.pages("card_pages", *laid).pngs(PIXELS_AN_INCH), strict=True))


def _pieces(typesetter: Typesetter, cards: Sequence[Data]) -> Iterator[Piece]:
    """With backs, a rule runs on to its own back before it takes another piece."""
    # By identity, since a book's cards share one back.
    faces = {id(card[side]): card[side] for card in cards for side in _SIDES if side in card}
    parts = dict(zip(faces, set_faces(typesetter, list(faces.values())), strict=True))
    for card in cards:
        fronts, rest, back = (parts.get(id(card.get(side)), []) for side in _SIDES)
        about = {key: card["front"][key] for key in ("short-title", "colour", "language")}
        shown = [part | about | {"number": n, "of": len(fronts)} for n, part in enumerate(fronts, 1)]
        ahead = shown[::2] if back else shown
        behinds = [*shown[1::2], *rest, *back][: len(ahead)] if back else []
        for number, (front, behind) in enumerate(zip_longest(ahead, behinds), 1):
            yield Piece(card["name"] + (f".{number}" if number > 1 else ""), front, behind)


def _on_paper(pieces: Sequence[Piece], shape: Shape, paper: Paper, backs: Backs) -> Laid:
    wide = 2 if backs == "fold" else 1
    edges = 0 if shape.margin >= UNPRINTABLE else 2 * UNPRINTABLE
    upright = PAPER_SIZES[paper]
    grids = {
        (width, height): (int((width - edges) // (wide * shape.width)), int((height - edges) // shape.height))
        for width, height in (upright, upright[::-1])
    }
    size, (across, down) = max(grids.items(), key=lambda each: each[1][0] * each[1][1])
    pages: list[list[Data | None]] = []
    for on_a_page in _chunks(pieces, across * down):
        pages.append([face for piece in on_a_page for face in (piece.front, piece.back)[:wide]])
        if backs == "duplex":  # Turned over on its long edge, a page runs from right to left.
            rows = _chunks([piece.back for piece in on_a_page], across)
            pages.append([face for row in rows for face in reversed([*row, *[None] * (across - len(row))])])
    return Laid(pages, size, (across * wide, down), wide)


def _chunks(items: Sequence[_T], size: int) -> list[Sequence[_T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
