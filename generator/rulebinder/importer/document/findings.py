"""What an import has to tell the person who ran it."""

from enum import IntEnum
from typing import NamedTuple

from rulebinder.model import Problem


class Weight(IntEnum):
    """The most serious first."""

    LOST = 0
    """Words or numbers that readers will not see, though the author meant them to."""
    DOUBT = 1
    """Something is in the book, but not as it was: a dead link, or a table that cannot be rolled on."""
    HIDDEN = 2
    """What the author hid has stayed hidden."""
    LAYOUT = 3
    GUESS = 4


class Finding(NamedTuple):
    weight: Weight
    problem: Problem
