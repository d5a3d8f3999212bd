"""Lay a mechanic's answers out as a static table, whatever its shape."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import count, product

from rulebinder.messages import _
from rulebinder.model import Inlines, OddsInput, Option, plain_line
from rulebinder.odds.answers import Answer, Answers, TooLarge
from rulebinder.odds.captions import GROUPED, caption, lone_heading, option_text, result_title, subject
from rulebinder.odds.cases import count_cases
from rulebinder.odds.measures import Measure, at_least, headline, in_full, outcomes_of
from rulebinder.odds.table import OddsRow, OddsTable
from rulebinder.odds.wording import Figure

MOST_CELLS = 20_000
MOST_ROWS = 101
"""Numbers listed down a table before they are grouped: enough for a D100."""
MOST_COLUMNS = 41
FEW_COLUMNS = 4
MOST_LIVE_CELLS = 2000
"""Beyond this, the table of a live calculator gives only means."""
NOT_OFFERED = Figure("value", "–")


@dataclass(frozen=True, slots=True)
class Axis:
    """An input along one side of a table: each heading, with the option that it stands for."""

    input: OddsInput
    stops: tuple[tuple[str, Option], ...]

    @classmethod
    def of(cls, setting: OddsInput) -> "Axis":
        return cls(setting, tuple((option_text(setting, option), option) for option in setting.options))

    def among(self, options: Container[Option]) -> "Axis":
        return Axis(self.input, tuple(stop for stop in self.stops if stop[1] in options))


def static_table(answers: Answers) -> OddsTable:
    """The inputs that are shown go on its axes, and the others stand where they start. Raises TooLarge."""
    inputs, case = answers.axes, answers.start
    limit_cells(count_cases(inputs))
    found = answers.ours(answers.along(inputs, case))
    if not inputs and answers.lists_outcomes:
        return distribution_table(answers, MOST_ROWS)
    upright = len(inputs) == 1 and len(found) <= FEW_COLUMNS
    measures, grouped = in_full(answers, found, MOST_ROWS if upright else MOST_COLUMNS)
    live_numbers = answers.are_many and answers.odds.mechanic.kind == "number"
    means = live_numbers and len(found) * len(measures) > MOST_LIVE_CELLS
    if means:
        measures, grouped = headline(answers, found), False
    limit_cells(len(found) * len(measures))
    words = caption(answers.odds, subject(answers, means=means), case, inputs, _(GROUPED) if grouped else "")
    table = tabulate(answers, words, list(map(Axis.of, inputs)), measures, quoting=bool(inputs))
    return table.transposed() if upright and len(measures) > 2 * FEW_COLUMNS else table


def limit_cells(cells: int) -> None:
    if cells > MOST_CELLS:
        raise TooLarge(
            f"its table would have more than {MOST_CELLS:,} cells",
            "name fewer inputs under `show`, or narrow their ranges",
        )


def tabulate(
    answers: Answers,
    words: Inlines,
    axes: Sequence[Axis],
    measures: Sequence[Measure],
    *,
    quoting: bool = False,
) -> OddsTable:
    """A lone measure has the last axis across the top; several have a column each.

    `quoting` marks the starting case's first measure or, among labels, its likeliest.
    """
    odds = answers.odds
    inputs = [axis.input for axis in axes]
    offered = [answers.given(case) for case in answers.along(inputs, answers.start)]
    axes = [axis.among({case[axis.input.name] for case in offered}) for axis in axes]
    options = product(*([option for _, option in axis.stops] for axis in axes))
    cases = [answers.moved(answers.start, inputs, each) for each in options]
    possible = list(filter(answers.offers, cases))
    found = dict(zip(possible, answers.ours(possible), strict=True))
    worded = {answer: [measure.read(answer) for measure in measures] for answer in set(found.values())}
    blank = [NOT_OFFERED] * len(measures)
    cells = [cell for case in cases for cell in (worded[found[case]] if case in found else blank)]
    names_an_outcome = answers.lists_outcomes and odds.mechanic.kind == "label"
    if quoting:
        first = cases.index(answers.start) * len(measures)
        places = range(first, first + len(measures))
        place = max(places, key=lambda each: cells[each].exact or 0) if names_an_outcome else first
        cells[place] = replace(cells[place], quoted=True)
    if len(measures) == 1 and len(axes) > 1 and not names_an_outcome:
        down, title, columns = axes[:-1], inputs[-1].label, tuple(heading for heading, _ in axes[-1].stops)
    else:
        listing = answers.lists_outcomes and len(measures) > 1
        down, title = axes, result_title(answers.odds) if listing else ""
        columns = tuple(measure.heading for measure in measures)
    headings = product(*([heading for heading, _ in axis.stops] for axis in down))
    lines = (tuple(cells[start : start + len(columns)]) for start in count(0, len(columns)))
    return OddsTable(
        caption=words,
        row_titles=tuple(axis.input.label for axis in down) or ("",),
        column_title=title,
        columns=columns,
        rows=tuple(
            OddsRow(each or (lone_heading(odds),), line)
            for each, line in zip(headings, lines, strict=False)
            if any(cell is not NOT_OFFERED for cell in line)
        ),
    )


def distribution_table(answers: Answers, most: int) -> OddsTable:
    (answer,) = answers.ours([answers.start])
    table = outcome_table(answer, result_title(answers.odds), most)
    opening = subject(answers) if answers.lists_outcomes else ""
    return replace(
        table, caption=caption(answers.odds, opening, answers.start, (), plain_line(table.caption))
    )


def outcome_table(answer: Answer, title: str, most: int) -> OddsTable:
    """One answer, with a row for each outcome. Numbers also show the chance of at least that much."""
    outcomes = outcomes_of([answer], most)
    measures = outcomes.measures()
    columns = {_("Chance"): [measure.read(answer) for measure in measures]}
    if len(outcomes.bands) > 1:
        columns[_("At least")] = at_least(outcomes, answer) + [Figure("value", "–")] * len(outcomes.others)
    return OddsTable(
        caption=(_(GROUPED),) if outcomes.grouped else (),
        row_titles=(title,),
        column_title="",
        columns=tuple(columns),
        rows=tuple(
            OddsRow((measure.heading,), cells)
            for measure, cells in zip(measures, zip(*columns.values(), strict=True), strict=True)
        ),
    )
