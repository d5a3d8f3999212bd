"""The headings of a roll table, as people type them, and whether they cover the dice."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from rulebinder.hints import listing
from rulebinder.model import Scores
from rulebinder.spelling import plain_spelling

_NUMBER = r"([+-]?[0-9]{1,9})"
_RUN = re.compile(rf"{_NUMBER}(?:(?:-|\.\.|…|to){_NUMBER})?")
_UPWARDS = re.compile(
    rf"{_NUMBER}(?:\+|(?:or|and)(?:more|higher|greater|above|over|up|better))|(?:>=|≥){_NUMBER}"
)
_DOWNWARDS = re.compile(rf"{_NUMBER}(?:-|(?:or|and)(?:less|lower|fewer|below|under))|(?:<=|≤|upto){_NUMBER}")
_THOUSANDS = re.compile(r"(?<![0-9,])(?![0-9]{2},100\b)[1-9][0-9]?(?:,[0-9]{3})+(?![0-9,])")
"""On percentile dice 99,100 is two scores, and so is 111,112 on a D666."""


def parse_scores(heading: str, percentile: bool = False) -> tuple[Scores, ...] | None:
    """The scores that a heading names, or None if it names none.

    `00` at the end of a run is 100. Alone, it is 100 only on `percentile` dice.
    """
    if re.search(r"[0-9]\s+[0-9]", heading):
        return None
    plain = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), plain_spelling(heading).lower())
    bare = re.sub(r"[\s*_()\[\]%]", "", plain).rstrip(".:")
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
    tally = Tally(possible)
    overlaps = {score for runs in rows for ranks in tally.take(runs) for score in tally.scores_at(ranks)}
    return [score for ranks in tally.gaps() for score in tally.scores_at(ranks)], sorted(overlaps)


class Tally:
    """Which of the possible scores have a row. It works in ranks, so 16 and 21 are neighbours on a D66."""

    def __init__(self, possible: Iterable[int]) -> None:
        self._possible = sorted(possible)
        self._taken = bytearray(len(self._possible))

    def ranks_of(self, run: Scores) -> range:
        start = 0 if run.low is None else bisect_left(self._possible, run.low)
        return range(
            start, len(self._possible) if run.high is None else bisect_right(self._possible, run.high)
        )

    def scores_at(self, ranks: range) -> list[int]:
        return self._possible[ranks.start : ranks.stop]

    def take(self, runs: Sequence[Scores]) -> list[range]:
        """Give these scores to a row, and return the ranks of those that had one already."""
        own = list(map(self.ranks_of, runs))
        overlaps = [each for ranks in own for each in self._stretches(ranks, taken=True)]
        for ranks in own:
            self._taken[ranks.start : ranks.stop] = b"\1" * len(ranks)
        return overlaps

    def gaps(self) -> list[range]:
        return list(self._stretches(range(len(self._possible)), taken=False))

    def describe(self, stretches: Sequence[range]) -> str:
        """As headings would name them: `3, 16-21`."""
        ends = (dict.fromkeys(self._possible[rank] for rank in (ranks[0], ranks[-1])) for ranks in stretches)
        return listing(("-".join(map(str, each)) for each in ends), "and")

    def _stretches(self, within: range, *, taken: bool) -> Iterator[range]:
        stop = within.start
        while (start := self._taken.find(taken, stop, within.stop)) >= 0:
            other = self._taken.find(not taken, start, within.stop)
            stop = within.stop if other < 0 else other
            yield range(start, stop)
