"""What a calculator needs: its answer at the start, and where to get and how to word any other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulebinder.messages import _
from rulebinder.model import OddsInput, capitalised
from rulebinder.odds import captions
from rulebinder.odds.answers import MOST_CASES, Answers, TooLarge, count_cases
from rulebinder.odds.chart import Chart
from rulebinder.odds.grid import Grid, grid
from rulebinder.odds.measures import exactly, headline
from rulebinder.odds.sentences import finding
from rulebinder.odds.wording import Figure, difference

MOST_CHANCES = 250_000
NARROW = "narrow the ranges of its inputs, or split it into two mechanics"


@dataclass(frozen=True, slots=True, kw_only=True)
class Calculator:
    """The page holds the starting answer, so that it fetches nothing until something is changed."""

    heading: str
    figure: Figure
    says: str
    base_game: str
    """The base game's figure and the difference, or nothing."""
    about: Mapping[str, object]
    """For the scripts that lay out and word the other cases."""
    grid: Grid


def limit_cases(inputs: Sequence[OddsInput]) -> None:
    """Raises TooLarge if they make too many cases for a grid."""
    if (cases_in_all := count_cases(inputs)) > MOST_CASES:
        counted = f"{cases_in_all:,}" if cases_in_all < 10**18 else "countless"
        raise TooLarge(f"its inputs make {counted} cases, and a calculator holds {MOST_CASES:,}", NARROW)


def calculator(answers: Answers, chart: Chart | None) -> Calculator:
    """Raises TooLarge if the answers turn out to be too many."""
    odds = answers.odds
    # The cases of one table lie together in the grid, so that it needs few parts.
    order = sorted(odds.inputs, key=lambda each: (each in answers.axes, bool(each.ruling)))
    whole = _grid(answers, order)
    (ours,) = answers.ours([answers.start])
    measure = (headline(answers, [ours]) or [exactly(max(ours.chances, key=ours.of))])[0]
    figure, compared = measure.read(ours), ""
    for before in map(measure.read, answers.base_game([answers.start])):
        compared = captions.labelled(_("Base game"), f"{before.text} ({difference(before, figure).text})")
    about = {
        "kind": odds.mechanic.kind,
        "rollsDice": answers.rolls_dice,
        "labels": odds.mechanic.labels,
        "axes": odds.show,
        "lines": chart and chart.across,
        "outcome": captions.outcome_words(odds),
        "heading": captions.outcome_heading(odds),
        "loneHeading": captions.lone_heading(odds),
        "resultTitle": captions.result_title(odds),
        "subject": captions.subject(answers),
        "subjectOfMeans": captions.subject(answers, means=True),
        "order": [each.name for each in order],
        "partSize": whole.part_size,
    }
    says = capitalised(finding(answers, ours))
    return Calculator(
        heading=measure.heading, figure=figure, says=says, base_game=compared, about=about, grid=whole
    )


def _grid(answers: Answers, order: Sequence[OddsInput]) -> Grid:
    cases = answers.along(order, answers.start)
    found = list(zip(*filter(None, (answers.ours(cases), answers.base_game(cases))), strict=True))
    if sum(len(answer.chances) for each in set(found) for answer in each) > MOST_CHANCES:
        raise TooLarge(f"its calculator would hold more than {MOST_CHANCES:,} different chances", NARROW)
    by_case = dict(zip(cases, found, strict=True))
    return grid([by_case.get(case, ()) for case in answers.crossing(order, answers.start)])
