"""Where a rule that needs several cards may be broken: between sentences, rows and items."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rulebinder.paper.prose import Data, Runs
from rulebinder.paper.tables import least_width

# Not before a small letter or a digit, so as to pass over "e.g. this" and "p. 12".
_SENTENCE_END = re.compile(r"""[.!?…]["'”’»)]*\s+(?![a-zß-ÿа-я\d\s])|[。！？]""")
WHOLE_TABLE = 8
"""In lines."""

_HEADINGS = ("caption", "question", "subtitle")


def unbreakable_runs(blocks: Sequence[Data], line: float) -> list[list[Data]]:
    """Blocks cut small, in runs that stay together. `card_breaks.typ` joins them again.

    A table that is wider than a `line` of so many ems is left to break between its groups of columns.
    """
    runs: list[list[Data]] = []
    sticks = False
    for piece in _pieces(blocks, line):
        runs += [] if sticks or (runs and _is_a_caveat(piece)) else [[]]
        runs[-1].append(piece)
        sticks = _sticks(piece)
    return runs


def _is_a_caveat(piece: Data) -> bool:
    if piece.get("blocks"):
        return _is_a_caveat(piece["blocks"][0])
    return piece["kind"] == "note" and not piece["sticky"]


def _sticks(piece: Data) -> bool:
    if piece.get("blocks") and _sticks(piece["blocks"][-1]):
        return True
    return piece["kind"] in _HEADINGS or bool(piece.get("sticky"))


def _pieces(blocks: Sequence[Data], line: float) -> Iterator[Data]:
    """The pieces of one block have one `id`."""
    for number, block in enumerate(blocks):
        parts = list(_parts(block, line)) or [{}]
        for index, part in enumerate(parts, 1):
            yield {
                **block,
                **part,
                "id": number,
                "sticky": block.get("sticky", False) and index == len(parts),
            }


def _parts(block: Data, line: float) -> Iterator[Data]:
    match block["kind"]:
        case "table" if least_width(block) <= line:
            rows = block["rows"]
            # A short table stays whole, and a long one leaves no row alone at either end.
            ends = range(2, len(rows) - 1) if block["lines"] > WHOLE_TABLE else ()
            yield from ({"rows": rows[start:end]} for start, end in pairwise((0, *ends, len(rows))))
        case "list":
            for index, item in enumerate(block["items"]):
                yield {"items": [item], "steps": block["steps"] and [block["steps"][index]]}
        case "aside":
            yield from ({"blocks": [piece]} for piece in _pieces(block["blocks"], line))
        case "paragraph" | "summary":
            for index, runs in enumerate(_sentences(block["runs"])):
                yield {"runs": runs, "lead": []} if index else {"runs": runs}


def _sentences(runs: Runs) -> Iterator[Runs]:
    sentence: Runs = []
    for run in runs:
        if isinstance(run, str):
            start = 0
            for end in _SENTENCE_END.finditer(run):
                yield [*sentence, run[start : end.end()]]
                sentence, start = [], end.end()
            run = run[start:]
        sentence += [run] if run else []
    if sentence:
        yield sentence
