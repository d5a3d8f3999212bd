"""Work out every figure in a compendium."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebinder.dice import DiceError
from rulebinder.messages import Language, current_language, in_language
from rulebinder.model import Compendium, ContentError, Odds, Problem, Ref, Table, plain_line
from rulebinder.odds.answers import Answers, TooLarge, count_cases
from rulebinder.odds.calculator import Calculator, calculator, limit_cases
from rulebinder.odds.captions import Captions
from rulebinder.odds.chart import Chart, chart
from rulebinder.odds.grid import Grid
from rulebinder.odds.roll_tables import RollFigures, roll_figures
from rulebinder.odds.sentences import Sentence, sentence
from rulebinder.odds.side_by_side import before_and_after, side_by_side
from rulebinder.odds.static_table import limit_cells, static_table
from rulebinder.odds.strip import strip
from rulebinder.odds.table import OddsTable


@dataclass(frozen=True, slots=True, kw_only=True)
class OddsFigures:
    """All that is shown of one odds entry."""

    odds: Odds
    language: Language
    lead: Sentence
    """To go above the table, whose caption completes it."""
    sentence: str
    """The lead with every setting and reading named, to stand alone as it does in a link's preview."""
    table: OddsTable
    strip: OddsTable
    """For a card or a sheet. Fit it to a width with `wrapped`, and always print its caption."""
    chart: Chart | None
    before_and_after: tuple[OddsTable, ...]
    readings: Mapping[Ref, tuple[OddsTable, ...]]
    """For each ruling among its inputs, tables with a column to a reading."""
    calculator: Calculator | None
    """None if it has no inputs."""

    @property
    def grid(self) -> Grid | None:
        return self.calculator.grid if self.calculator else None


@dataclass(frozen=True, slots=True)
class Figures:
    """`figures[ref]` is an odds entry's; `figures.rolls[ref]` is a roll table's."""

    odds: Mapping[Ref, OddsFigures]
    rolls: Mapping[Ref, RollFigures]

    def __getitem__(self, ref: Ref) -> OddsFigures:
        return self.odds[ref]


def compute(compendium: Compendium, previous: Figures | None = None) -> Figures:
    """Raises ContentError for every mechanic that is too large or fails in any case.

    An entry that is as it was in `previous` keeps its figures.
    """
    odds, rolls, problems = {}, {}, []
    for ref, entry in compendium.entries.items():
        language = compendium.language_of(ref.book)
        if isinstance(entry, Table) and entry.roll:
            with in_language(language):
                rolls[ref] = roll_figures(entry.roll, entry.rows)
        elif isinstance(entry, Odds):
            old = previous.odds.get(ref) if previous else None
            try:
                with in_language(language):
                    odds[ref] = old if old and (old.odds, old.language) == (entry, language) else _work(entry)
            except (DiceError, TooLarge) as error:
                problems.append(problem_with(entry, error))
    if problems:
        raise ContentError(problems)
    return Figures(odds, rolls)


def problem_with(odds: Odds, error: DiceError | TooLarge) -> Problem:
    """The fault at the line of the expression where it arose, or else at the entry."""
    hint = [error.hint or ""]
    if isinstance(error, DiceError) and error.source:
        hint.insert(0, ": ".join([*error.part[-1:], " ".join(error.source.split())[:200]]))
    cause = f'the odds "{odds.ref.id}" cannot be worked out: {error.cause}'
    place = odds.places.get(error.source, odds.place) if isinstance(error, DiceError) else odds.place
    return Problem(place, cause, "\n".join(filter(None, hint)) or None)


def _work(odds: Odds) -> OddsFigures:
    answers, caption = Answers(odds), Captions(odds)
    limit_cases(odds.inputs)
    limit_cells(count_cases(answers.axes))
    table = static_table(answers, caption)
    drawn = chart(answers, table)
    adjustable = calculator(answers, drawn) if odds.inputs else None
    readings: dict[Ref, tuple[OddsTable, ...]] = {}
    for each in odds.inputs:
        if each.ruling:
            readings[each.ruling] = (*readings.get(each.ruling, ()), *side_by_side(answers, caption, each))
    return OddsFigures(
        odds=odds,
        language=current_language(),
        lead=sentence(answers, answers.axes),
        sentence=f"{sentence(answers, odds.inputs)}{plain_line(caption.readings(answers.start))}",
        table=table,
        strip=strip(answers, caption),
        chart=drawn,
        before_and_after=before_and_after(answers, caption),
        readings=readings,
        calculator=adjustable,
    )
