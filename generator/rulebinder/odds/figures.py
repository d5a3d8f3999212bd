"""Work out every figure in a compendium."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rulebinder.dice import DiceError
from rulebinder.messages import Language, current_language, in_language
from rulebinder.model import Compendium, ContentError, Odds, Problem, Ref, Table, plain_line
from rulebinder.odds.answers import Answers, TooLarge
from rulebinder.odds.as_written import AsWritten
from rulebinder.odds.calculator import Calculator, calculator, limit_options
from rulebinder.odds.captions import readings_taken
from rulebinder.odds.cases import count_cases
from rulebinder.odds.chart import Chart, chart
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
    answers: Answers = field(compare=False, repr=False)
    """The cases worked out so far, which an edition's record needs again."""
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
    written: Odds | None
    """In a layer, the odds that it changes, if their mechanic is another."""
    as_written: tuple[OddsTable, ...] | None
    """In a layer, its odds beside those that it changes. None if they have not moved."""
    said_as_written: str
    """What the starting case meant before the layer, in this book's language."""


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
    odds, rolls, problems, layered = {}, {}, {}, _Layered(compendium)
    for ref, entry in compendium.entries.items():
        language = compendium.language_of(ref.book)
        if isinstance(entry, Table) and entry.roll:
            with in_language(language):
                rolls[ref] = roll_figures(entry.roll, entry.rows)
        elif isinstance(entry, Odds):
            try:
                with in_language(language):
                    odds[ref] = layered.figures(entry, previous.odds.get(ref) if previous else None)
            except (DiceError, TooLarge) as error:
                problems[ref] = _in_layer(problem_with(entry, error), entry, compendium)
    if problems:
        inherited = {
            ref for ref in problems if (origin := compendium.entries[ref].origin) and origin.ref in problems
        }
        raise ContentError(each for ref, each in problems.items() if ref not in inherited)
    return Figures(odds, rolls)


class _Layered:
    """Works out a mechanic once, however many books hold it."""

    def __init__(self, compendium: Compendium) -> None:
        self._layers = compendium.layers
        self._answers: dict[tuple[Ref, str], Answers] = {}
        self._figures: dict[Ref, list[OddsFigures]] = {}

    def figures(self, odds: Odds, earlier: OddsFigures | None) -> OddsFigures:
        first, written = self._layers.lineage(odds)[-1].ref, self._as_written(odds)

        def answers_of(version: Odds) -> Answers:
            key = first, version.fingerprint
            self._answers[key] = Answers(version, self._answers.get(key))
            return self._answers[key]

        copies = self._figures.setdefault(first, [])
        reusable = [earlier] if earlier and earlier.odds == odds else []
        reusable += (each for each in copies if _reads_alike(each.odds, odds))
        for each in reusable:
            if (each.language, each.written) == (current_language(), written):
                copies.append(each if each is earlier else replace(each, odds=odds))
                break
        else:
            copies.append(work_out(answers_of(odds), answers_of(written) if written else None))
        return copies[-1]

    def _as_written(self, odds: Odds) -> Odds | None:
        """None unless its mechanic differs in more than what a translation calls its results."""
        written = self._layers.as_written(odds)
        if not isinstance(written, Odds):
            return None
        if odds.result_labels and not written.result_labels and written.mechanic.labels:
            written = written.with_results_called(odds.result_labels)
        return None if written.mechanic == odds.mechanic else _worded_like(written, odds)


def _worded_like(written: Odds, odds: Odds) -> Odds:
    """The same odds, with the words that a layer has for their outcome and their inputs."""
    ours = {each.name: each for each in odds.inputs}
    inputs = (
        replace(each, label=its.label, option_labels={**each.option_labels, **its.option_labels})
        for each in written.inputs
        for its in [ours.get(each.name, each)]
    )
    return replace(written, outcome=odds.outcome, inputs=tuple(inputs))


def _reads_alike(theirs: Odds, odds: Odds) -> bool:
    """Figures that link to a ruling or a table belong to their own book."""
    if odds.assumes or any(each.ruling or each.modifiers for each in odds.inputs):
        return False
    return (
        replace(odds, ref=theirs.ref, parent=theirs.parent, text=theirs.text, formerly=theirs.formerly)
        == theirs
    )


def _in_layer(problem: Problem, odds: Odds, compendium: Compendium) -> Problem:
    """An inherited mechanic that fails only with a layer's changes is reported at the nearest of them."""
    written = compendium.layers.as_written(odds)
    if not isinstance(written, Odds) or written.fingerprint == odds.fingerprint:
        return problem
    book, rule = compendium.book_of(odds), compendium.rule_of(odds)
    near = (odds, rule, *(each for each in book.entries() if each.parent == rule.ref))
    place = next(
        (each.origin.changed_at for each in near if each.origin and each.origin.changed_at), book.place
    )
    hint = [
        f"it is written at {problem.place}",
        problem.hint,
        f'add a "change: {odds.ref.id}" that suits it, or drop it',
    ]
    return Problem(place, f"with this book's changes, {problem.cause}", "\n".join(filter(None, hint)))


def problem_with(odds: Odds, error: DiceError | TooLarge) -> Problem:
    """The fault at the line of the expression where it arose, or else at the entry."""
    hint = [error.hint or ""]
    if isinstance(error, DiceError) and error.source:
        hint.insert(0, ": ".join([*error.part[-1:], " ".join(error.source.split())[:200]]))
    cause = f'the odds "{odds.ref.id}" cannot be worked out: {error.cause}'
    place = odds.places.get(error.source, odds.place) if isinstance(error, DiceError) else odds.place
    return Problem(place, cause, "\n".join(filter(None, hint)) or None)


def work_out(answers: Answers, written: Answers | None = None) -> OddsFigures:
    odds = answers.odds
    limit_options(odds.inputs)
    limit_cells(count_cases(answers.axes))
    table = static_table(answers)
    drawn = chart(answers, table)
    as_written = AsWritten(answers, written) if written else None
    moved = as_written.tables() if as_written else None
    follows = as_written if as_written and as_written.is_comparable and moved is not None else None
    adjustable = calculator(answers, drawn, follows) if odds.inputs else None
    readings: dict[Ref, tuple[OddsTable, ...]] = {}
    for each in odds.inputs:
        if each.ruling:
            readings[each.ruling] = (*readings.get(each.ruling, ()), *side_by_side(answers, each))
    taken = readings_taken(odds, zip(odds.inputs, answers.start, strict=True))
    return OddsFigures(
        odds=odds,
        answers=answers,
        language=current_language(),
        lead=sentence(answers, answers.axes),
        sentence=f"{sentence(answers, odds.inputs)}{plain_line(taken)}",
        table=table,
        strip=strip(answers),
        chart=drawn,
        before_and_after=before_and_after(answers),
        readings=readings,
        calculator=adjustable,
        written=written.odds if written else None,
        as_written=moved,
        said_as_written=str(sentence(written, written.odds.inputs)) if written else "",
    )
