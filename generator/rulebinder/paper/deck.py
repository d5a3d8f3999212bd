"""Find the size of type at which each rule keeps to one card, and put the cards on paper.

Measuring a card in Typst costs as much as setting it. So each is set at a size that is likely to fit, and
those that run over are set again, smaller. Only a rule that runs over at the smallest size continues.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rulebinder.paper.prose import CARD_LINE, Data, Runs
from rulebinder.paper.typesetter import Typesetter

SIZES = (9.5, 8.5, 8.0, 7.5, 7.0)
"""In points, like the next three."""
WIDTH = CARD_LINE * SIZES[-1]
ROOM_UNDER_A_CODE = 174
ROOM = 190
LETTER = 0.46
"""In ems, like the next four: the width of an average letter."""
RAGGED_EDGE = 1.6
LINE = 1.18
GAP = 0.2
ROW = 1.24

_LAST_PAGES = "query(<end>).map(mark => mark.location().page())"


def deck_pdfs(typesetter: Typesetter) -> dict[str, bytes]:
    faces = typesetter.keep_json(_faces(typesetter, typesetter.document["cards"]))
    return {
        paper: typesetter.run("deck", paper, faces, archival=False) for paper in typesetter.document["papers"]
    }


def _faces(typesetter: Typesetter, cards: Sequence[Data]) -> list[Data]:
    """Each piece of card in order, with the PDF and the page of it that hold its face."""
    pending = {index: _likely_size(card) for index, card in enumerate(cards)}
    settled: dict[int, tuple[str, range]] = {}
    while pending:
        sizes = typesetter.keep_json(list(pending.items()))
        pdf = typesetter.keep(typesetter.run("cards", sizes), "pdf")
        spans = pairwise([0, *typesetter.ask(_LAST_PAGES, "cards", sizes)])
        for (index, size), (before, last) in zip(list(pending.items()), spans, strict=True):
            if last - before == 1 or size == SIZES[-1]:
                settled[index] = pdf, range(before + 1, last + 1)
                del pending[index]
            else:
                pending[index] = SIZES[SIZES.index(size) + 1]
    return [
        {"card": index, "pdf": pdf, "page": page, "number": number, "of": len(pages)}
        for index, (pdf, pages) in sorted(settled.items())
        for number, page in enumerate(pages, 1)
    ]


def _likely_size(card: Data) -> float:
    """A guess that is too large costs only time, and one that is too small only a little legibility."""
    room = ROOM_UNDER_A_CODE if card["code"] else ROOM
    fitting = (size for size in SIZES if size * sum(_heights(card["blocks"], WIDTH / size)) <= room)
    return next(fitting, SIZES[-1])


def _heights(blocks: Sequence[Data], width: float) -> Iterator[float]:
    """In ems, and roughly."""
    for block in blocks:
        match block["kind"]:
            case "table":
                yield ROW * (len(block["rows"]) + 2) * math.ceil(sum(block["least"]) / width)
            case "values":
                yield LINE * math.ceil(len(block["values"]) / 3) + 1
            case "stats":
                yield 3 * math.ceil(len(block["stats"]) * 3 / width)
            case "list":
                yield from (height for item in block["items"] for height in _heights(item, width - 1))
            case "aside":
                yield from _heights(block["blocks"], width)
            case _:
                letters = _letters(block.get("lead", [])) + _letters(block["runs"])
                yield LINE * math.ceil(letters * LETTER / (width - RAGGED_EDGE)) + GAP


def _letters(runs: Runs) -> int:
    return sum(len(run if isinstance(run, str) else run.get("text", "")) for run in runs)
