"""The sizes of card, and of the type on each."""

from typing import NamedTuple

from rulebinder.model import Backs, CardSize

POINTS_A_MM = 72 / 25.4
EASY = 8.0
"""In points, like the next: the least type that reads at arm's length."""
SMALLER = (7.5, 7.0)
"""Used only to keep a rule to one card."""


class Shape(NamedTuple):
    """In millimetres, and type in points."""

    width: float
    height: float
    margin: float
    title: float
    types: tuple[float, ...]

    @property
    def line(self) -> float:
        """In points."""
        return (self.width - 2 * self.margin) * POINTS_A_MM


SHAPES: dict[CardSize, Shape] = {
    "poker": Shape(63, 88, 3, 11, (10.5, 9.5, 9.0, 8.5, EASY)),
    "tarot": Shape(70, 120, 3.5, 12.5, (12.0, 11.0, 10.0, 9.0, EASY)),
    # Four fill a sheet of A4 to its edges, so the margin is what a home printer cannot reach.
    "a6": Shape(105, 148, 6.5, 17, (13.0, 12.0, 11.0, 10.0, 9.0, EASY)),
}


class CardStock(NamedTuple):
    size: CardSize = "poker"
    backs: Backs = "none"

    @property
    def shape(self) -> Shape:
        return SHAPES[self.size]
