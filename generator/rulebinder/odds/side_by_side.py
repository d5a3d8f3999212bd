"""Versions of one mechanic side by side: before and after a house rule, or under each reading of a ruling."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rulebinder.messages import N_, _
from rulebinder.model import OddsInput, Option
from rulebinder.odds.answers import Answer, Answers
from rulebinder.odds.captions import GROUPED, caption, lone_heading, option_text, result_title, subject
from rulebinder.odds.cases import Case, count_cases
from rulebinder.odds.measures import Band, Measure, headline, outcomes_of, within
from rulebinder.odds.spread import every_option, within_reach
from rulebinder.odds.table import OddsRow, OddsTable
from rulebinder.odds.wording import Figure, difference

MOST_COMPARED = 21
BASE_GAME, THIS_RULE, DIFFERENCE = N_("Base game"), N_("This rule"), N_("Difference")

Version = Callable[[Sequence[Case]], list[Answer]]


def before_and_after(answers: Answers, *, roam: bool = True) -> tuple[OddsTable, ...]:
    """Empty if the entry has no base game. Only if it may `roam` does it look beyond the starting case."""
    if not answers.odds.base_game:
        return ()
    comparison = VersionComparison(answers, [(_(BASE_GAME), answers.base_game), (_(THIS_RULE), answers.ours)])
    return tuple(comparison.tables(comparison.telling_case() if roam else answers.start))


def side_by_side(answers: Answers, reading: OddsInput) -> tuple[OddsTable, ...]:
    """A column for each option of an input that holds a ruling's readings."""

    def under(option: Option) -> Version:
        return lambda cases: answers.ours([answers.moved(case, [reading], [option]) for case in cases])

    versions = [(reading.label_of(option), under(option)) for option in reading.options]
    comparison = VersionComparison(answers, versions, reading)
    return tuple(comparison.tables(comparison.telling_case()))


@dataclass(frozen=True, slots=True)
class VersionComparison:
    """Each of `versions` comes after its name. Two that are no readings get a column of differences."""

    answers: Answers
    versions: Sequence[tuple[str, Version]]
    reading: OddsInput | None = None

    def tables(self, case: Case) -> Iterator[OddsTable]:
        """The headline figure along an axis; then, for numbers and labels, one case outcome by outcome."""
        answers = self.answers
        inputs = self._telling_axes(case)
        if not answers.lists_outcomes or (inputs and answers.odds.mechanic.kind == "number"):
            starts_well = self.differing(answers.along(inputs, answers.start))
            yield self._along(inputs, answers.start if starts_well else case)
        if answers.lists_outcomes:
            yield self._by_outcome(case)

    def _found(self, cases: Sequence[Case]) -> list[tuple[Answer, ...]]:
        return list(zip(*(version(cases) for _, version in self.versions), strict=True))

    def differing(self, cases: Sequence[Case]) -> list[Case]:
        return [case for case, found in zip(cases, self._found(cases), strict=True) if len(set(found)) > 1]

    def telling_case(self) -> Case:
        """The starting case, unless the versions agree there: then the nearest in which they do not."""
        answers, start = self.answers, self.answers.start
        inputs = [each for each in answers.odds.inputs if each is not self.reading]

        def distance(case: Case) -> tuple[int, int]:
            moves = [pair for pair in zip(case, start, strict=True) if pair[0] != pair[1]]
            return len(moves), sum(abs(a - b) for a, b in moves if isinstance(a, int) and isinstance(b, int))

        def ever_further() -> Iterator[list[Case]]:
            yield [start]
            yield answers.along([each for each in answers.axes if each in inputs], start)
            yield within_reach(
                answers, every_option(answers) if answers.are_many else answers.along(inputs, start)
            )

        for cases in ever_further():
            if differing := self.differing(cases):
                return min(differing, key=distance)
        return start

    def _telling_axes(self, case: Case) -> list[OddsInput]:
        """All the static table's axes if they are short; otherwise the one with the most differences."""
        axes = [each for each in self.answers.axes if each is not self.reading]
        if count_cases(axes) <= MOST_COMPARED:
            return axes
        return [max(axes, key=lambda axis: len(self.differing(self.answers.along([axis], case))))]

    def _along(self, inputs: Sequence[OddsInput], case: Case) -> OddsTable:
        odds = self.answers.odds
        cases = self.answers.along(inputs, case)
        found = self._found(cases)
        measures = headline(self.answers, [answer for each in found for answer in each])
        titles = [each.label for each in inputs]
        names: list[tuple[str, ...]] = [(measure.heading,) for measure in measures]
        if len(measures) == 1:
            names = [() if inputs else (lone_heading(odds),)]
        titles += [""] * len(names[0])
        rows = [
            OddsRow(
                (*(option_text(axis, given[axis.name]) for axis in inputs), *name), self._cells(measure, each)
            )
            for given, each in zip(map(self.answers.given, cases), found, strict=True)
            for name, measure in zip(names, measures, strict=True)
        ]
        return self._table(subject(self.answers, means=True), case, inputs, titles, rows)

    def _by_outcome(self, case: Case) -> OddsTable:
        (found,) = self._found([case])
        outcomes = outcomes_of(found, MOST_COMPARED, self.answers.odds.mechanic.labels)
        measures = outcomes.measures()
        if len(outcomes.bands) > 2 and outcomes.bands[0] == Band(0, 0):
            measures.append(within(Band(1, outcomes.bands[-1].high), _("{number} or more", number=1)))
        measures += headline(self.answers, found)[:1]
        rows = [OddsRow((measure.heading,), self._cells(measure, found)) for measure in measures]
        opening = f"{subject(self.answers)} {_(GROUPED)}" if outcomes.grouped else subject(self.answers)
        return self._table(opening, case, [], [result_title(self.answers.odds)], rows)

    def _cells(self, measure: Measure, found: Sequence[Answer]) -> tuple[Figure, ...]:
        cells = tuple(map(measure.read, found))
        return cells if self.reading else (*cells, difference(*cells))

    def _table(
        self, opening: str, case: Case, inputs: Sequence[OddsInput], titles: list[str], rows: list[OddsRow]
    ) -> OddsTable:
        columns = tuple(heading for heading, _ in self.versions)
        return OddsTable(
            caption=caption(self.answers.odds, opening, case, inputs, compared=self.reading),
            row_titles=tuple(titles),
            column_title="",
            columns=columns if self.reading else (*columns, _(DIFFERENCE)),
            rows=tuple(rows),
        )
