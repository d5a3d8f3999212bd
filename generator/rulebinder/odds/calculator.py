"""What a calculator needs: its answer at the start, and where to get and how to word any other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rulebinder.dice import TooMuch
from rulebinder.messages import _, slotted
from rulebinder.model import Odds, OddsInput, Problem, capitalised
from rulebinder.odds import captions
from rulebinder.odds.answers import MOST_CASES, Answer, Answers, TooLarge
from rulebinder.odds.as_written import AsWritten
from rulebinder.odds.cases import count_cases
from rulebinder.odds.chart import Chart
from rulebinder.odds.grid import Grid, compact_json, grid
from rulebinder.odds.measures import exactly, headline
from rulebinder.odds.sentences import finding
from rulebinder.odds.spread import try_a_spread
from rulebinder.odds.wording import Figure, chance, difference, value

MOST_CHANCES = 250_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Calculator:
    """The page holds the starting answer, so that it fetches nothing until something is changed."""

    heading: str
    figure: Figure
    says: str
    asides: tuple[Sequence[str | Figure], ...]
    """More sentences, in pieces."""
    about: Mapping[str, object]
    """For the scripts that lay out and word the other cases."""
    grid: Grid | None
    plan: bytes = b""
    """JSON for the browser to run, if there are too many cases for a grid."""
    warnings: tuple[Problem, ...] = ()


def limit_options(inputs: Sequence[OddsInput]) -> None:
    """Raises TooLarge if any has more than a page can list."""
    for each in inputs:
        if count_cases([each]) > MOST_CASES:
            raise TooLarge(f'its input "{each.name}" has more than {MOST_CASES:,} values', "narrow its range")


def calculator(answers: Answers, chart: Chart | None, as_written: AsWritten | None) -> Calculator:
    """Each case is also given `as_written`, where that differs. Raises DiceError if a case fails."""
    odds = answers.odds
    # The cases of one table lie together in the grid, so that it needs few parts.
    order = sorted(odds.inputs, key=lambda each: (each in answers.axes, bool(each.ruling)))
    whole = None if answers.are_many else _grid(answers, order, as_written)
    warnings = () if whole else tuple(try_a_spread(answers))
    (ours,) = answers.ours([answers.start])
    measure = (headline(answers, [ours]) or [exactly(max(ours.chances, key=ours.of))])[0]
    figure, asides = measure.read(ours), list(_landmarks(ours))
    for words, found in (
        (_("Base game: {figure} ({difference})."), answers.base_game([answers.start])),
        (
            _("As written: {figure} ({difference})."),
            as_written.answers([answers.start]) if as_written else [],
        ),
    ):
        for before in map(measure.read, filter(None, found)):
            asides.append(slotted(words, figure=before, difference=difference(before, figure)))
    about: dict[str, object] = {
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
    }
    if as_written:
        about["asWritten"] = True
    if whole:
        about |= {"order": [each.name for each in order], "partSize": whole.part_size}
    says = capitalised(finding(answers, ours))
    return Calculator(
        heading=measure.heading,
        figure=figure,
        says=says,
        asides=tuple(asides),
        about=about,
        grid=whole,
        plan=b"" if whole else _plan(odds, as_written),
        warnings=warnings,
    )


def _landmarks(answer: Answer) -> Iterator[Sequence[str | Figure]]:
    """What a mean does not tell: the likeliest number, and the chance of anything at all."""
    if len(answer.numbers) < 2:
        return
    best, runner_up, *_rest = sorted(answer.numbers, key=answer.of, reverse=True)
    if answer.of(best) > answer.of(runner_up):
        yield slotted(
            _("Likeliest: {result} ({chance})."), result=value(best), chance=chance(answer.of(best))
        )
    if answer.numbers[0] == 0:
        yield slotted(_("1 or more: {chance}."), chance=chance(answer.between(1, answer.numbers[-1])))


def _grid(answers: Answers, order: Sequence[OddsInput], as_written: AsWritten | None) -> Grid | None:
    """None if the chances turn out to be too many, or too much work all told."""
    cases = answers.along(order, answers.start)
    try:
        versions: list[Sequence[Answer | None]] = [answers.ours(cases), answers.base_game(cases)]
        if as_written:
            versions = [versions[0], versions[1] or [None] * len(cases), as_written.answers(cases)]
    except TooMuch:
        return None
    found = list(zip(*filter(None, versions), strict=True))
    if sum(len(answer.weights) for each in set(found) for answer in each[:2] if answer) > MOST_CHANCES:
        return None
    by_case = dict(zip(cases, found, strict=True))
    return grid([by_case.get(case, ()) for case in answers.crossing(order, answers.start)])


def _plan(odds: Odds, as_written: AsWritten | None) -> bytes:
    plans = {"ours": odds.mechanic, "baseGame": odds.base_game}
    exported = {name: each.exported() for name, each in plans.items() if each}
    if as_written:
        written = as_written.written
        exported["asWritten"] = written.odds.mechanic.exported() | {"start": written.given(written.start)}
    return compact_json(exported).encode()
