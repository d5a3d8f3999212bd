"""A static table made small enough for a card. Its caption owns up to whatever was left out."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rulebinder.messages import _
from rulebinder.model import OddsInput, Option
from rulebinder.odds.answers import Answer, Answers
from rulebinder.odds.captions import GROUPED, caption, subject
from rulebinder.odds.measures import Band, headline, in_full
from rulebinder.odds.static_table import Axis, distribution_table, tabulate
from rulebinder.odds.table import OddsTable

CARD_WIDTH = 50
"""In characters: what a 63 mm card holds at 7 pt."""
MOST_LINES = 10
MOST_NUMBERS = 16


def strip(answers: Answers) -> OddsTable:
    """The fullest table that fits `MOST_LINES` once wrapped to a card; failing all, the starting case."""
    for table in map(_level, _ever_smaller(answers)):
        if len(table.rows) < MOST_LINES and len(table.columns) <= MOST_LINES**2:
            lines = len(table.wrapped(CARD_WIDTH)) * (len(table.rows) + 1)
            if lines <= MOST_LINES:
                break
    return table


def _ever_smaller(answers: Answers) -> Iterator[OddsTable]:
    start = answers.start
    for kept in range(len(answers.axes), 0 if answers.lists_outcomes else -1, -1):
        inputs = answers.axes[:kept]
        axes = [_merged(answers, each, inputs) for each in inputs]
        found = answers.ours(answers.along(inputs, start))
        measures, grouped = in_full(answers, found, MOST_NUMBERS)
        words = caption(answers.odds, subject(answers), start, inputs, _(GROUPED) if grouped else "")
        yield tabulate(answers, words, axes, measures)
        if answers.lists_outcomes and (means := headline(answers, found)):
            yield tabulate(
                answers, caption(answers.odds, subject(answers, means=True), start, inputs), axes, means
            )
    if answers.lists_outcomes:
        yield distribution_table(answers, MOST_NUMBERS)
        yield distribution_table(answers, MOST_LINES - 2)


def _merged(answers: Answers, setting: OddsInput, inputs: Sequence[OddsInput]) -> Axis:
    """Neighbouring numbers that give the same answers share a heading, such as `7–10`."""
    axis = Axis.of(setting)
    if not isinstance(setting.options, range) or setting.option_labels:
        return axis
    others = [each for each in inputs if each is not setting]

    def found(stop: tuple[str, Option]) -> list[Answer]:
        return answers.ours(answers.along(others, answers.moved(answers.start, [setting], [stop[1]])))

    runs = (list(run) for _answers, run in groupby(axis.stops, found))
    return Axis(setting, tuple((_span(run), run[0][1]) for run in runs))


def _span(run: Sequence[tuple[str, Option]]) -> str:
    (first, low), (last, high) = run[0], run[-1]
    if low == high:
        return first
    return _("{low} to {high}", low=first, high=last) if last[0] == "+" else str(Band(int(low), int(high)))


def _level(table: OddsTable) -> OddsTable:
    """Turn a tall table on its side, if its headings are short enough to go across."""
    if table.has_short_headings and len(table.rows) > len(table.columns):
        return table.transposed()
    return table
