"""Works out whether a table is rolled on, and with which dice."""

import re
from dataclasses import dataclass

from rulebinder.dice import DiceError, evaluate
from rulebinder.model import Scores
from rulebinder.reader import coverage, parse_scores

_DICE = re.compile(r"(?<![\w.])(\d?)[dD](\d{1,3}|%)(?!\w)")
_PLUS = re.compile(r" ?[-+−–] ?\d{1,2}(?![\w\"”])")
_ROLL_WORD = re.compile(r"\b(?:roll(?:ed|s)?|die|dice|score|result|throw)\b|^%$", re.IGNORECASE)
# In the order that they are guessed, where open ends such as `5+` would fit several.
_USUAL_DICE = (
    *("D6", "2D6", "D10", "D8", "D12", "D20", "3D6", "D100", "D66", "D666"),
    *("D4", "D3", "D2", "2D4", "2D8", "2D10", "2D12", "4D6", "D30"),
)
_MOST_MENTIONS = 8
_PERCENTILE = ("D100", "D%")

RowScores = list[tuple[Scores, ...]]


@dataclass(frozen=True, slots=True)
class Fit:
    """How a table's rows lie on some dice. It can be rolled on if there is no `fault`."""

    dice: str
    inferred: bool
    fault: str | None = None


def dice_in(text: str) -> list[str]:
    """The dice that some words mention, the last first. `D6+1` gives that and `D6`."""
    found = []
    for match in _DICE.finditer(text):
        dice = f"{match[1] if match[1] != '1' else ''}D{match[2]}"
        plus = _PLUS.match(text, match.end())
        found += [dice, dice + re.sub("[−–]", "-", plus[0]).replace(" ", "")] if plus else [dice]
    return list(dict.fromkeys(reversed(found)))[:_MOST_MENTIONS]


def is_roll_heading(text: str) -> bool:
    """Whether a column's heading says that it holds scores."""
    return len(text) <= 30 and bool(_DICE.search(text) or _ROLL_WORD.search(text))


def scores_of(headings: list[str], percentile: bool | None = None) -> RowScores | None:
    """None unless every heading is a score. Unless it is told, it takes `00` to mean 100."""
    if percentile is None:
        percentile = any(re.search(r"\b00\b", heading) for heading in headings)
    rows = [parse_scores(heading, percentile=percentile) for heading in headings]
    return [row for row in rows if row] if all(rows) else None


def names_die_for(text: str, scores: range) -> bool:
    return any(_possible(dice) == list(scores) for dice in dice_in(text))


def fit(headings: list[str], column: str, context: str) -> Fit | None:
    """None if the table is not rolled on. `column` heads the scores, and `context` is what led up to it.

    Dice in the column's heading are binding. Those in the context are only tried first, since a sentence
    may speak of other rolls. Under a heading such as `Level`, no dice are guessed.
    """
    rows = scores_of(headings)
    if not rows or len(rows) < 2:
        return None
    if named := [dice for dice in dice_in(column) if _possible(dice)]:
        return min((Fit(dice, False, _fault(headings, dice)) for dice in named), key=lambda f: bool(f.fault))
    has_range = any(len(row) > 1 or row[0].low != row[0].high for row in rows)
    rolled = is_roll_heading(column)
    mentioned = [dice for dice in dice_in(context) if _possible(dice)]
    for dice in mentioned if rolled or has_range or not column else ():
        if not _fault(headings, dice) and _reaches(rows, dice):
            return Fit(dice, False)
    padded = any(re.match(r"\W*0\d", heading) for heading in headings)
    counts_up = (
        len(rows) > 3 and (rows[0][0].low or 0) in (1, 2, 3, 11, 111) and _low(rows[0]) < _low(rows[-1])
    )
    if not (rolled or padded or (not column and (has_range or counts_up))):
        return None
    fits = [Fit(dice, True, _fault(headings, dice)) for dice in _nearest_first(rows, mentioned)]
    return next((each for each in fits if not each.fault), fits[0] if fits else None)


def _low(row: tuple[Scores, ...]) -> int:
    return row[0].low or 0


def _possible(dice: str) -> list[int]:
    """Nothing, for dice that the engine refuses."""
    try:
        return [score for score, _ in evaluate(dice).items() if isinstance(score, int)]
    except DiceError:
        return []


def _ends(rows: RowScores) -> set[int]:
    return {end for row in rows for run in row for end in (run.low, run.high) if end is not None}


def _reaches(rows: RowScores, dice: str) -> bool:
    return _ends(rows) <= set(_possible(dice))


def _nearest_first(rows: RowScores, mentioned: list[str]) -> list[str]:
    """The dice that can roll every number in the table, those that leave out fewest scores first."""
    able = [dice for dice in dict.fromkeys([*mentioned, *_USUAL_DICE]) if _reaches(rows, dice)]
    return sorted(able, key=lambda dice: len(coverage(rows, _possible(dice))[0]))


def _fault(headings: list[str], dice: str) -> str | None:
    rows = scores_of(headings, percentile=dice in _PERCENTILE)
    if not rows:
        return f"its rows are not all scores of {dice}"
    possible = _possible(dice)
    gaps, overlaps = coverage(rows, possible)
    if gaps:
        return f"it has a gap: no row is for a roll of {_listed(sorted(gaps))} on {dice}"
    if overlaps:
        return f"more than one row is for a roll of {_listed(sorted(overlaps))} on {dice}"
    return None


def _listed(scores: list[int]) -> str:
    return ", ".join(map(str, scores[:8])) + (f" and {len(scores) - 8} more" if len(scores) > 8 else "")
