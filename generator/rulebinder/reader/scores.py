"""The headings of a roll table, as people type them, and whether they cover the dice."""

import re
from collections.abc import Iterable, Sequence

from rulebinder.dice import plain_spelling
from rulebinder.model import Scores

_NUMBER = r"([+-]?[0-9]{1,9})"
_RUN = re.compile(rf"{_NUMBER}(?:(?:-|\.\.|…|to){_NUMBER})?")
_UPWARDS = re.compile(
    rf"{_NUMBER}(?:\+|(?:or|and)(?:more|higher|greater|above|over|up|better))|(?:>=|≥){_NUMBER}"
)
_DOWNWARDS = re.compile(rf"{_NUMBER}(?:-|(?:or|and)(?:less|lower|fewer|below|under))|(?:<=|≤|upto){_NUMBER}")


def parse_scores(heading: str, percentile: bool = False) -> tuple[Scores, ...] | None:
    """The scores that a heading names, or None if it names none.

    `00` at the end of a run is 100. Alone, it is 100 only on `percentile` dice.
    """
    bare = re.sub(r"[\s*_()\[\]%]", "", plain_spelling(heading).lower()).rstrip(".:")
    runs = [_run(part, percentile) for part in re.split(r"[,;/&]|(?:or|and)(?=[0-9])", bare) if part]
    return tuple(run for run in runs if run) if runs and all(runs) else None


def _run(part: str, percentile: bool) -> Scores | None:
    if found := _UPWARDS.fullmatch(part):
        return Scores(int(found[1] or found[2]), None)
    if found := _DOWNWARDS.fullmatch(part):
        return Scores(None, int(found[1] or found[2]))
    if not (found := _RUN.fullmatch(part)):
        return None
    if found[2] is None:
        score = 100 if percentile and part == "00" else int(part)
        return Scores(score, score)
    low, high = int(found[1]), 100 if found[2] == "00" else int(found[2])
    return Scores(low, high) if low <= high else None


def coverage(rows: Iterable[Sequence[Scores]], possible: Iterable[int]) -> tuple[list[int], list[int]]:
    """The possible scores that no row covers, and those that several do."""
    times = dict.fromkeys(sorted(possible), 0)
    for runs in rows:
        for score in covered(runs, times):
            times[score] += 1
    return [score for score, n in times.items() if n == 0], [score for score, n in times.items() if n > 1]


def covered(runs: Sequence[Scores], possible: dict[int, int]) -> set[int]:
    """Which of the possible scores, keyed in ascending order, are in these runs."""
    if not possible:
        return set()
    least, most = next(iter(possible)), next(reversed(possible))
    found: set[int] = set()
    for run in runs:
        low = least if run.low is None else max(least, run.low)
        high = most if run.high is None else min(most, run.high)
        candidates = range(low, high + 1) if high - low < len(possible) else possible
        found.update(score for score in candidates if score in possible and low <= score <= high)
    return found
