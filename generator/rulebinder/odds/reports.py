"""Answer one question, working out no more than it needs: no grid, and no other mechanic."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction

from rulebinder.dice import DiceError, Distribution, Outcome
from rulebinder.messages import _
from rulebinder.model import ContentError, Odds, Option, Roll, Row, Table, plain_line
from rulebinder.odds.answers import Answer, Answers, TooLarge
from rulebinder.odds.figures import problem_with
from rulebinder.odds.roll_tables import NO_ROW, places_rolled, roll_figures
from rulebinder.odds.sentences import sentence
from rulebinder.odds.side_by_side import before_and_after
from rulebinder.odds.static_table import MOST_ROWS, distribution_table, outcome_table, static_table
from rulebinder.odds.table import OddsRow, OddsTable
from rulebinder.odds.wording import chance, decimal


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    sentence: str
    tables: tuple[OddsTable, ...]


def expression_report(expression: str, distribution: Distribution) -> Report:
    answer = Answer(distribution)
    average = _("The mean is {number}.", number=decimal(answer.mean)) if answer.mean is not None else ""
    return Report(expression, average, (outcome_table(answer, _("Result"), MOST_ROWS),))


def odds_report(odds: Odds, given: Mapping[str, Option]) -> Report:
    """One case, if `given` and the defaults settle it; otherwise the static table, less the given axes.

    Raises ContentError if the mechanic fails.
    """
    inputs = tuple(replace(each, start=given.get(each.name, each.start)) for each in odds.inputs)
    settled = given and all(each.name in given or each.default is not None for each in odds.mechanic.inputs)
    show = () if settled else tuple(name for name in odds.show if name not in given)
    answers = Answers(replace(odds, inputs=inputs, show=show))
    tables = []
    with _located(odds):
        if answers.axes or not answers.rolls_dice:
            tables.append(static_table(answers))
        if answers.rolls_dice and (answers.lists_outcomes or len(answers.axes) != 1):
            tables.append(distribution_table(answers, MOST_ROWS))
        tables += before_and_after(answers, roam=False)
        return Report(odds.title, str(sentence(answers, answers.axes)), tuple(tables))


def distribution_of(odds: Odds, given: Mapping[str, Option]) -> Distribution:
    """Raises ContentError if the mechanic fails."""
    with _located(odds):
        return odds.mechanic.distribution(given)


def roll_report(table: Table, roll: Roll, modifier: int) -> Report:
    rolled = _rolled(table, roll, modifier)
    unmodified = [] if modifier else list(roll_figures(roll, table.rows).chances.values())
    chances = unmodified or [chance(each) for *_words, each in rolled]
    figures = OddsTable(
        caption=(),
        row_titles=(f"{roll.dice}{modifier:+}" if modifier else roll.dice, _("Result")),
        column_title="",
        columns=(_("Chance"),),
        rows=tuple(OddsRow(each[:2], (figure,)) for each, figure in zip(rolled, chances, strict=True)),
    )
    return Report(table.title, "", (figures,))


def roll_results(table: Table, roll: Roll, modifier: int) -> Mapping[Outcome, Fraction]:
    """The chance of each thing that a roll table can give, in its order. Rows that say the same are one."""
    results: dict[Outcome, Fraction] = defaultdict(Fraction)
    for heading, result, each in _rolled(table, roll, modifier):
        if each:
            results[result or heading] += each
    return results


def _rolled(table: Table, roll: Roll, modifier: int) -> list[tuple[str, str, Fraction]]:
    """Each row's heading, result and chance, and then any chance of missing them all."""
    chance_of = places_rolled(roll, table.rows, modifier).probability
    rows = [(plain_line(row.heading), _result(row), chance_of(place)) for place, row in enumerate(table.rows)]
    return [*rows, ("–", _("No one row"), chance_of(NO_ROW))] if chance_of(NO_ROW) else rows


def _result(row: Row) -> str:
    return "; ".join(filter(None, (plain_line(cell.inlines) for cell in row.cells)))


@contextmanager
def _located(odds: Odds) -> Iterator[None]:
    try:
        yield
    except (DiceError, TooLarge) as error:
        raise ContentError([problem_with(odds, error)]) from None
