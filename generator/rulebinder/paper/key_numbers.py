"""Labelled numbers: as tiles on a card, and otherwise run together in a panel."""

import math
from collections.abc import Sequence

from rulebinder.model import Inlines, plain_line
from rulebinder.paper import widths
from rulebinder.paper.prose import Data, Prose

SHORT_PAIR = 30
MOST_TILES = 9
TILES_ACROSS = {3: 5.4, 2: 8.2}
"""The widest word that fits, in ems, with so many tiles across a card."""
AMOUNT_SIZE = 1.25


def block(prose: Prose, pairs: Sequence[tuple[str, str]], *, as_tiles: bool) -> Data:
    labels = (widths.REGULAR * widths.width(word) for label, _ in pairs for word in widths.split(label))
    widest = max(*labels, *(AMOUNT_SIZE * widths.width(amount) for _, amount in pairs))
    most = next((across for across, room in TILES_ACROSS.items() if widest <= room), 0)
    if not (
        as_tiles
        and most
        and len(pairs) <= MOST_TILES
        and all(len(each) <= 2 * SHORT_PAIR for each, _ in pairs)
    ):
        return panel(prose, [(label, (amount,)) for label, amount in pairs])
    across = math.ceil(len(pairs) / math.ceil(len(pairs) / most))
    return {"kind": "numbers", "values": [list(map(prose.runs, pair)) for pair in pairs], "across": across}


def panel(prose: Prose, pairs: Sequence[tuple[str, Inlines]]) -> Data:
    values = [
        {
            "words": [prose.runs(label), prose.runs(amount)],
            "short": len(label + plain_line(amount)) <= SHORT_PAIR,
        }
        for label, amount in pairs
    ]
    return {"kind": "values", "values": values}
