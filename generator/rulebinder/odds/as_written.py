"""A layer's odds beside those of the book that it changes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from rulebinder.dice import TooMuch
from rulebinder.messages import _
from rulebinder.model import Odds, OddsInput, Option
from rulebinder.odds.answers import Answer, Answers
from rulebinder.odds.cases import Case, count_cases
from rulebinder.odds.hidden_moves import hidden_moves
from rulebinder.odds.side_by_side import VersionComparison
from rulebinder.odds.table import OddsTable

MOST_SEARCHED = 20_000


class AsWritten:
    """The cases of a layer's odds, put to the mechanic as written. Its other inputs stay at their start."""

    def __init__(self, ours: Answers, written: Answers) -> None:
        self.ours, self.written = ours, written
        now, was = ours.odds.mechanic, written.odds.mechanic
        self.is_comparable = now.kind == was.kind and set(was.labels) <= set(now.labels)
        self._options = [
            each.options if isinstance(each.options, range) else set(each.options)
            for each in written.odds.inputs
        ]

    def answers(self, cases: Sequence[Case]) -> list[Answer | None]:
        """None for a case that cannot be set as written, such as one with a new unit."""
        theirs = list(map(self._their_case, cases))
        possible = [
            case
            for case in theirs
            if all(option in known for option, known in zip(case, self._options, strict=True))
            and self.written.offers(case)
        ]
        found = dict(zip(possible, self.written.ours(possible), strict=True))
        return list(map(found.get, theirs))

    def tables(self) -> tuple[OddsTable, ...] | None:
        """None if no chance has moved. Empty if one may have, but no case is known that shows it in both."""
        inputs = tuple(_shared(each, self.written.odds) for each in self.ours.odds.inputs)
        if not self.is_comparable or not all(each.options for each in inputs):
            return ()
        common = Answers(replace(self.ours.odds, inputs=inputs), self.ours)
        return self._search(common) if common.offers(common.start) else ()

    def _search(self, common: Answers) -> tuple[OddsTable, ...] | None:
        def before(cases: Sequence[Case]) -> list[Answer]:
            pairs = zip(
                self.written.ours(list(map(self._their_case, cases))), common.ours(cases), strict=True
            )
            return [new if old.weights == new.weights else old for old, new in pairs]

        comparison = VersionComparison(common, [(_("As written"), before), (_("House rule"), common.ours)])
        inputs, written = common.odds.inputs, self.written
        whole = count_cases(inputs) <= MOST_SEARCHED
        for varied in ([], common.axes, *([each] for each in inputs), *([inputs] if whole else [])):
            try:
                if differing := comparison.differing(common.along(varied, common.start)):
                    return tuple(comparison.tables(differing[0]))
            except TooMuch:
                whole = False
        if whole:
            return None if written.inputs.keys() <= common.inputs.keys() else ()
        start = written.given(written.start)
        moves = hidden_moves(inputs, common.odds.mechanic, written.odds.mechanic, start)
        with suppress(TooMuch):
            if moves:
                return tuple(comparison.tables(tuple(moves[0].given.values())))
        return None if moves is None else ()

    def _their_case(self, case: Case) -> Case:
        given = self.ours.given(case)
        return tuple(given.get(name, each.start) for name, each in self.written.inputs.items())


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
