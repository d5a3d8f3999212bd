"""What a roll table's button needs to pick a score."""

from itertools import accumulate

from rulebinder.odds import RollFigures


def roll_steps(roll: RollFigures) -> list[tuple[int, float]]:
    """Each score, with the point from 0 to 1 at which its share ends. The last ends at exactly 1."""
    ends = accumulate(roll.scores.values())
    return [(score, round(float(end), 12)) for score, end in zip(roll.scores, ends, strict=True)]
