"""Every exact distribution that a calculator can ask for, as JSON files that are each small."""

import hashlib
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from rulebinder.dice import Outcome
from rulebinder.odds.answers import Answer

MOST_BYTES = 48_000
"""For one part once deflated, with room to spare for a host that compresses less well."""
EXACT_IN_JAVASCRIPT = 2**53


@dataclass(frozen=True, slots=True)
class Grid:
    """Each part holds `part_size` cases, as `{"answers": […], "index": […]}`.

    The index gives each case's place among the answers. An answer is a list of distributions, and a
    distribution is null, or its outcomes and then their weights, in hexadecimal: `[[false, true], "5 1"]`.
    """

    part_size: int
    parts: tuple[bytes, ...]
    version: str
    """A hash of the parts. With it in their names, no page can read a stale part from a cache."""


def grid(cases: Sequence[tuple[Answer | None, ...]]) -> Grid:
    written = {each: compact_json(list(map(_weighted, each))) for each in dict.fromkeys(cases)}
    size, parts = _split([written[each] for each in cases])
    return Grid(size, parts, hashlib.sha256(b"".join(parts)).hexdigest()[:10])


def _weighted(answer: Answer | None) -> tuple[list[object], str] | None:
    if not answer:
        return None
    return list(map(_unrounded, answer.weights)), " ".join(f"{each:x}" for each in answer.weights.values())


def _unrounded(outcome: Outcome) -> object:
    """A number that a browser would round goes as its digits, in a list."""
    return [str(outcome)] if isinstance(outcome, int) and abs(outcome) >= EXACT_IN_JAVASCRIPT else outcome


def _split(written: Sequence[str]) -> tuple[int, tuple[bytes, ...]]:
    size = len(written)
    while True:
        parts = []
        for start in range(0, len(written), size):
            parts.append(_part(written[start : start + size]))
            if size > 1 and (weight := len(zlib.compress(parts[-1]))) > MOST_BYTES:
                break
        else:
            return size, tuple(parts)
        size = max(1, min(-(-size // 2), size * MOST_BYTES // weight))


def _part(written: Sequence[str]) -> bytes:
    places = {answer: place for place, answer in enumerate(dict.fromkeys(written))}
    index = compact_json([places[answer] for answer in written])
    return f'{{"answers":[{",".join(places)}],"index":{index}}}'.encode()


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
