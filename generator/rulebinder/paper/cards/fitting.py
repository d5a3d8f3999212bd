"""Set each face of a card in the largest type that keeps to it.

Measuring a face in Typst costs as much as setting it. So each is set at a size that is likely to fit, and
those that run over are set again, smaller. A front that fits at no size is broken over several.
"""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from rulebinder.paper.cards.breaks import unbreakable_runs
from rulebinder.paper.cards.stock import EASY, POINTS_A_MM, Shape
from rulebinder.paper.prose import Data, Runs
from rulebinder.paper.typesetter import Typesetter

HEAD_AND_FOOT = 4.7
"""In the title's ems."""
HOPELESS = 1.15
"""A face that seems to need this much more room than it has is not tried."""
MOST_MEASURED = 150
"""A table with more rows is left for Typst to break between them, which takes a third of the memory."""
LETTER = 0.45
"""In ems, like the next four: the width of an average letter."""
RAGGED_EDGE = 1.6
LINE = 1.14
GAP = 0.2
ROW = 1.24

_LAST_PAGES = "query(<end>).map(mark => mark.location().page())"
_DARK = re.compile(b"\x00+")


def set_faces(typesetter: Typesetter, faces: Sequence[Data]) -> list[list[Data]]:
    """For each face, the PDF and page of each of its parts. The `rest` of a rule has one part or none."""
    shape = Shape(**typesetter.about["shape"])
    untried = {index: _likely_types(face, shape) for index, face in enumerate(faces)}
    settled: list[list[Data]] = [[] for _ in faces]
    while pending := [index for index, types in untried.items() if types or faces[index]["side"] != "rest"]:
        pages = typesetter.pages("cards", [_setting(faces[at], untried[at], shape) for at in pending])
        pdf = typesetter.keep(pages.pdf(), "pdf")
        spans = pairwise([0, *pages.ask(_LAST_PAGES)])
        for index, (before, last) in zip(pending, spans, strict=True):
            if last - before == 1 or not untried[index]:
                settled[index] = [{"pdf": pdf, "page": page} for page in range(before + 1, last + 1)]
                del untried[index]
            else:
                untried[index].pop(0)
    return settled


def _setting(face: Data, types: Sequence[float], shape: Shape) -> Data:
    """With no size of type left to try, it comes with the places at which it may be broken."""
    code = _code(face["address"]) if face.get("address") else None
    if types or any(len(block.get("rows", ())) > MOST_MEASURED for block in face["blocks"]):
        return {**face, "code": code, "size": types[0] if types else EASY}
    return {
        **face,
        "code": code,
        "size": EASY,
        "blocks": [],
        "runs": unbreakable_runs(face["blocks"], shape.line / EASY),
    }


def _code(address: str) -> Data:
    """A QR code, as a stroke for each run of dark modules."""
    from zxingcpp import BarcodeFormat, create_barcode

    code: Any = create_barcode(address, BarcodeFormat.QRCode, ec_level="L").to_image(add_quiet_zones=False)
    side, modules = code.shape[0], bytes(code)
    strokes = (
        f"M{dark.start()} {down}.5H{dark.end()}"
        for down in range(side)
        for dark in _DARK.finditer(modules[down * side : (down + 1) * side])
    )
    return {"modules": side, "path": "".join(strokes)}


def _likely_types(face: Data, shape: Shape) -> list[float]:
    """A guess that is too large costs only time, and one that is too small only a little legibility.

    What an author has chosen to fit a card is always tried in easy type.
    """
    room = (shape.height - 2 * shape.margin) * POINTS_A_MM - HEAD_AND_FOOT * shape.title
    types: list[float] = list(face["types"])
    for index, size in enumerate(types):
        needed = size * sum(_heights(face["blocks"], shape.line / size))
        if needed <= room or (size == EASY and face["chosen"]):
            return types[index:]
    return types[-1:] if needed <= HOPELESS * room else []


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
            case "numbers":
                yield 2.9 * math.ceil(len(block["values"]) / block["across"])
            case "list":
                yield from (height for item in block["items"] for height in _heights(item, width - 1))
            case "aside":
                yield from _heights(block["blocks"], width)
            case _:
                letters = _letters(block.get("lead", [])) + _letters(block.get("runs", []))
                yield LINE * math.ceil(letters * LETTER / (width - RAGGED_EDGE)) + GAP


def _letters(runs: Runs) -> int:
    return sum(len(run if isinstance(run, str) else run.get("text", "")) for run in runs)
