"""Works out whether a table is rolled on, and with which dice."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rulebinder.dice import DiceError, evaluate
from rulebinder.importer.document import Document
from rulebinder.model import Scores
from rulebinder.reader import coverage, parse_scores

_DICE = re.compile(r"(?<![\w.])(\d?)[dD](\d{1,3}|%)(?!\w)")
# German, Swedish and Polish. Only in a column's heading: in a sentence, T6 is a model's Toughness.
_FOREIGN_D = re.compile(r"(?i)(?<![^\W\d])[wtk](?=(?:[3468]|10|12|20|66|100|666|%)(?!\w))")
_PLUS = re.compile(r" ?[-+−–] ?\d{1,2}(?![\w\"”])")
_ROLL_WORD = re.compile(
    r"\b(?:roll(?:ed|s)?|die|dice|score|result|throw|wurf|würfel|dés?|jet|dad[oi]s?|tirada|worp|rzut)\b|^%$",
    re.IGNORECASE,
)
_QUANTITY = re.compile(
    r"(?i)\b(?:level|turn|round|step|phase|rank|tier|range|distance|inches|models|players|day|week|month)s?\b"
)
_MONTH = (
    r"(?:jan|ene|gen|f[eé][bv]|m[aä]r|mr[zt]|a[pvb]r|ma[iyjg]|mei|ju[nil]|giu|lug|aug|ago|aoû|se[pt]|o[cktu]t"
    r"|nov|d[eéi][cz])[a-z]?\.?"
)
# What spreadsheets make of `1-2`: 2-Jan, 01. Feb, janv.-02, 1/2/26 or 46024.
_DATE = re.compile(rf"(?i)\d\d?[-. /]+{_MONTH}|{_MONTH}[-. /]+\d\d?|\d+([-/.])\d+\1\d{{2,4}}|[34]\d{{4}}")
# In the order that they are guessed, where open ends such as `5+` would fit several.
_USUAL_DICE = (
    *("D6", "2D6", "D10", "D8", "D12", "D20", "3D6", "D100", "D66", "D666"),
    *("D4", "D3", "D2", "2D4", "2D8", "2D10", "2D12", "4D6", "D30"),
)
_UNLIKE_COUNTING = ("2D6", "3D6", "D66", "D666", "D100")
_FROM_ZERO = {"D10": "D10-1", "D100": "D100-1", "D%": "D100-1"}
_PERCENTILE = ("D100", "D%")
_MOST_MENTIONS = 8

RowScores = list[tuple[Scores, ...]]


@dataclass(frozen=True, slots=True)
class Fit:
    """How a table's rows lie on some dice. It can be rolled on if there is no `fault`."""

    dice: str
    fault: str | None = None


def roll_for(headings: list[str], column: str, context: str, document: Document, line: int) -> str | None:
    """The dice of a roll table. It reports an inference, and why a likely table is not rolled on."""
    found = fit(headings, column, context)
    if found and not found.fault:
        if found.dice not in _named(column):
            source = "the words before it" if found.dice in dice_in(context) else "its rows"
            claim = "counts from 0" if _named(column) else "names no die"
            document.note(line, f"this roll table {claim}: {found.dice} was inferred from {source}")
        return found.dice
    if found:
        hint = f"give each score exactly one row, and add `roll: {found.dice}` to the table"
        document.warn(line, f"this stays an ordinary table, as {found.fault}", hint)
    elif misspelt := _misspelt(headings, column):
        document.warn(line, f"this stays an ordinary table, as {misspelt[0]}", misspelt[1])
    elif not _QUANTITY.search(column) and (dice := _filled_exactly(headings)):
        document.note(line, f"this stays an ordinary table; if it is rolled on, add `roll: {dice}` to it")
    return None


def fit(headings: list[str], column: str, context: str) -> Fit | None:
    """None if the table is not rolled on. `column` heads the scores, and `context` is what led up to it.

    Dice in the column's heading are binding. Those in the context are only tried first, since a sentence
    may speak of other rolls. Under a heading such as `Level`, no dice are guessed.
    """
    rows = scores_of(headings)
    if not rows or len(rows) < 2:
        return None
    if named := _named(column):
        return _best(headings, [*named, *(_FROM_ZERO[dice] for dice in named if dice in _FROM_ZERO)])
    ranged, rolled = has_range(rows), is_roll_heading(column)
    mentioned = [dice for dice in dice_in(context) if _possible(dice)]
    for dice in mentioned if rolled or ranged or not column else ():
        if not _fault(headings, dice) and _reaches(rows, dice):
            return Fit(dice)
    padded = any(re.match(r"\W*0\d", heading) for heading in headings)
    first, last = (row[0].low or 0 for row in (rows[0], rows[-1]))
    counts_up = len(rows) > 3 and first in (1, 2, 3, 11, 111) and first < last
    only_dice_fit = not _QUANTITY.search(column) and _filled_exactly(headings) in _UNLIKE_COUNTING
    if rolled or padded or (ranged and only_dice_fit) or (not column and (ranged or counts_up)):
        return _best(headings, _nearest_first(rows, mentioned))
    return None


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
    return len(text) <= 30 and bool(_ROLL_WORD.search(text) or _DICE.search(_FOREIGN_D.sub("D", text)))


def scores_of(headings: list[str], percentile: bool | None = None) -> RowScores | None:
    """None unless every heading is a score. Unless it is told, it takes `00` to mean 100."""
    if percentile is None:
        percentile = any(re.search(r"\b00\b", heading) for heading in headings)
    rows = [parse_scores(heading, percentile=percentile) for heading in headings]
    return [row for row in rows if row] if all(rows) else None


def has_range(rows: RowScores) -> bool:
    return any(len(row) > 1 or row[0].low != row[0].high for row in rows)


def names_die_for(text: str, scores: range) -> bool:
    return any(_possible(dice) == tuple(scores) for dice in dice_in(text))


def _named(column: str) -> list[str]:
    return [dice for dice in dice_in(_FOREIGN_D.sub("D", column)) if _possible(dice)]


def _best(headings: list[str], candidates: list[str]) -> Fit | None:
    fits = [Fit(dice, _fault(headings, dice)) for dice in candidates]
    return min(fits, key=lambda each: bool(each.fault), default=None)


def _misspelt(headings: list[str], column: str) -> tuple[str, str] | None:
    """A cause and a hint, if the column was meant for scores and one of its cells is none."""
    dates = [heading for heading in headings if _DATE.fullmatch(heading)]
    odd = [heading for heading in headings if heading in dates or not scores_of([heading])]
    named, some_are_scores = _named(column), len(odd) < len(headings)
    if dates and (is_roll_heading(column) or not column or (some_are_scores and odd == dates)):
        hint = (
            "a spreadsheet turns a range such as 1-2 into a date: format that column as text, and retype it"
        )
        return f'"{dates[0]}" is a date and not a score', hint
    if odd and (named or (is_roll_heading(column) and some_are_scores)):
        hint = f"write it as 3, 1-2, 5+ or 2 or less, and add a line such as `roll: {[*named, 'D6'][0]}`"
        return f'"{odd[0][:40]}" is not a score' if odd[0] else "a row has no score", hint
    return None


@lru_cache(maxsize=64)
def _possible(dice: str) -> tuple[int, ...]:
    """Nothing, for dice that the engine refuses."""
    try:
        return tuple(score for score, _ in evaluate(dice).items() if isinstance(score, int))
    except DiceError:
        return ()


def _ends(rows: RowScores) -> set[int]:
    return {end for row in rows for run in row for end in (run.low, run.high) if end is not None}


def _reaches(rows: RowScores, dice: str) -> bool:
    return _ends(rows) <= set(_possible(dice))


def _filled_exactly(headings: list[str]) -> str | None:
    """The dice whose every score has one row, from the first row's lowest to the last row's highest."""
    rows = scores_of(headings)
    if not rows or len(rows) < 2:
        return None
    ends = rows[0][0].low, rows[-1][-1].high
    alike = (dice for dice in _USUAL_DICE if ends == (_possible(dice)[0], _possible(dice)[-1]))
    return next((dice for dice in alike if ends[1] not in (2, 3) and not _fault(headings, dice)), None)


def _nearest_first(rows: RowScores, mentioned: list[str]) -> list[str]:
    """The dice that can roll every number in the table, those that leave out fewest scores first."""
    able = [dice for dice in dict.fromkeys([*mentioned, *_USUAL_DICE]) if _reaches(rows, dice)]
    # A table that is one row short of a usual die has more likely lost that row.
    last = max(_ends(rows))
    if _ends(rows) == set(range(1, last + 1)) and last > 12 and f"D{last + 1}" not in _USUAL_DICE:
        able += [f"D{last}"] * bool(_possible(f"D{last}"))
    return sorted(able, key=lambda dice: len(coverage(rows, _possible(dice))[0]))


def _fault(headings: list[str], dice: str) -> str | None:
    rows = scores_of(headings, percentile=dice in _PERCENTILE)
    if not rows:
        return f"its rows are not all scores of {dice}"
    gaps, overlaps = coverage(rows, _possible(dice))
    if gaps:
        return f"it has a gap: no row is for a roll of {_listed(gaps)} on {dice}"
    if overlaps:
        return f"more than one row is for a roll of {_listed(overlaps)} on {dice}"
    return None


def _listed(scores: list[int]) -> str:
    return ", ".join(map(str, scores[:8])) + (f" and {len(scores) - 8} more" if len(scores) > 8 else "")
