"""Every answer that a calculator can show, already in words, as JSON files that are each small."""

import hashlib
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from rulebinder.messages import _
from rulebinder.model import OddsInput, capitalised
from rulebinder.odds import wording
from rulebinder.odds.answers import Answer, Answers, TooLarge, count_cases, every_case
from rulebinder.odds.measures import Measure, at_least, headline, outcomes_of
from rulebinder.odds.sentences import finding
from rulebinder.odds.static_table import MOST_ROWS
from rulebinder.odds.wording import Figure

MOST_CASES = 250_000
MOST_CHANCES = 250_000
MOST_BYTES = 48_000
"""For one part once deflated, with room to spare for a host that compresses less well."""
LONGEST_FRACTION = 200
NARROW = "narrow the ranges of its inputs, or split it into two mechanics"


@dataclass(frozen=True, slots=True)
class Grid:
    """Cases are numbered with the last input changing fastest, and each part holds `part_size` of them.

    A part is `{"answers": […], "index": […]}`, where the index gives each case's place among the answers.
    """

    part_size: int
    parts: tuple[bytes, ...]
    start: str
    """The answer at the starting inputs, so that a page needs no part until something is changed."""
    version: str
    """A hash of the parts. With it in their names, no page can read a stale part from a cache."""


def limit_cases(inputs: Sequence[OddsInput]) -> None:
    """Raises TooLarge if they make too many cases for a grid."""
    if (cases_in_all := count_cases(inputs)) > MOST_CASES:
        counted = f"{cases_in_all:,}" if cases_in_all < 10**18 else "countless"
        raise TooLarge(f"its inputs make {counted} cases, and a calculator holds {MOST_CASES:,}", NARROW)


def grid(answers: Answers) -> Grid:
    """Raises TooLarge if the answers turn out to be too many or too long."""
    cases = every_case(answers.odds.inputs)
    found = list(zip(*filter(None, (answers.base_game(cases), answers.ours(cases))), strict=True))
    distinct = dict.fromkeys(found)
    if sum(len(answer.chances) for each in distinct for answer in each) > MOST_CHANCES:
        raise TooLarge(f"its calculator would hold more than {MOST_CHANCES:,} different chances", NARROW)
    worded = {each: _compact(_worded(answers, each)) for each in distinct}
    size, parts = _split([worded[each] for each in found])
    version = hashlib.sha256(b"".join(parts)).hexdigest()[:10]
    return Grid(size, parts, worded[found[cases.index(answers.start)]], version)


def _worded(answers: Answers, found: Sequence[Answer]) -> dict[str, object]:
    """What one case `says`, any `headline`, and its lines: `exactly` and, for numbers, `atLeast`.

    A line is a heading and then a figure, or three if there is a base game: its, ours and the difference.
    """

    def lines(measures: Sequence[Measure]) -> list[list[object]]:
        return [_line(each.heading, list(map(each.read, found))) for each in measures]

    summary = headline(answers, found)
    worded: dict[str, object] = {"says": capitalised(finding(answers, found[-1]))}
    if summary:
        worded["headline"] = [summary[0].heading, _figure(summary[0].read(found[-1]))]
    if not answers.lists_outcomes:
        return {**worded, "exactly": lines(summary)}
    outcomes = outcomes_of(found, MOST_ROWS, answers.odds.mechanic.labels)
    worded["exactly"] = lines([*outcomes.measures(), *summary[:1]])
    if outcomes.bands:
        headings = [_("{number} or more", number=band.low) for band in outcomes.bands]
        totals = zip(*(at_least(outcomes, answer) for answer in found), strict=True)
        worded["atLeast"] = [*map(_line, headings, totals), *lines(summary[::-1])]
    return worded


def _line(heading: str, figures: Sequence[Figure]) -> list[object]:
    if len(figures) == 2:
        figures = [*figures, wording.difference(*figures)]
    return [heading, *map(_figure, figures)]


def _figure(figure: Figure) -> list[str]:
    """Its text, and then its fraction if it has one to show: an empty one is too long."""
    if figure.kind not in ("chance", "mean") or figure.exact is None:
        return [figure.text]
    fraction = figure.fraction
    return [figure.text, fraction if len(fraction) <= LONGEST_FRACTION else ""]


def _split(worded: Sequence[str]) -> tuple[int, tuple[bytes, ...]]:
    size = len(worded)
    while True:
        parts = []
        for start in range(0, len(worded), size):
            parts.append(_part(worded[start : start + size]))
            if (weight := len(zlib.compress(parts[-1]))) > MOST_BYTES:
                break
        else:
            return size, tuple(parts)
        if size == 1:
            raise TooLarge("one of its answers is too long for a calculator", "give it fewer outcomes")
        size = max(1, min(-(-size // 2), size * MOST_BYTES // weight))


def _part(worded: Sequence[str]) -> bytes:
    places = {answer: place for place, answer in enumerate(dict.fromkeys(worded))}
    index = _compact([places[answer] for answer in worded])
    return f'{{"answers":[{",".join(places)}],"index":{index}}}'.encode()


def _compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
