"""A layer's odds beside those of the book that it changes."""

from collections.abc import Sequence
from dataclasses import replace

from rulebinder.dice import TooMuch
from rulebinder.messages import _
from rulebinder.model import Odds, OddsInput, Option
from rulebinder.odds.answers import Answer, Answers, Case, count_cases
from rulebinder.odds.captions import Captions
from rulebinder.odds.side_by_side import compared
from rulebinder.odds.table import OddsTable

MOST_SEARCHED = 20_000


def against(ours: Answers, written: Answers) -> tuple[OddsTable, ...] | None:
    """None if no chance has moved. Empty if one may have, but no case is known that shows it in both."""
    try:
        return _against(ours, written)
    except TooMuch:
        return ()


def _against(ours: Answers, written: Answers) -> tuple[OddsTable, ...] | None:
    now, was = ours.odds, written.odds
    inputs = [_shared(each, was) for each in now.inputs]
    if now.mechanic.kind != was.mechanic.kind or set(was.mechanic.labels) - set(now.mechanic.labels):
        return ()
    if not all(each.options for each in inputs):
        return ()
    common = Answers(replace(now, inputs=tuple(inputs)), ours)
    if not common.offers(common.start):
        return ()

    def before(cases: Sequence[Case]) -> list[Answer]:
        theirs = [
            tuple(common.given(case).get(each.name, each.start) for each in was.inputs) for case in cases
        ]
        pairs = zip(written.ours(theirs), common.ours(cases), strict=True)
        return [new if old.chances == new.chances else old for old, new in pairs]

    whole = count_cases(inputs) <= MOST_SEARCHED
    for varied in ([], common.axes, *([each] for each in inputs), *([inputs] if whole else [])):
        cases = common.along(varied, common.start)
        for case, old, new in zip(cases, before(cases), common.ours(cases), strict=True):
            if old is not new:
                versions = [(_("As written"), before), (_("House rule"), common.ours)]
                return compared(common, Captions(common.odds), versions, case)
    return None if whole and {each.name for each in was.inputs} <= common.given(common.start).keys() else ()


def _shared(ours: OddsInput, was: Odds) -> OddsInput:
    """With only the options that both versions have."""
    theirs = next((each for each in was.inputs if each.name == ours.name), ours)
    if theirs.options == ours.options:
        return ours
    known: set[Option] = set(theirs.options)
    numbers = tuple(each for each in ours.options if isinstance(each, int) and each in known)
    words = tuple(each for each in ours.options if isinstance(each, str) and each in known)
    options: tuple[int, ...] | tuple[str, ...] = numbers or words
    return replace(
        ours, options=options, start=ours.start if ours.start in known or not options else options[0]
    )
