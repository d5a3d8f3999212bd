"""How the odds moved: the figures that differ between two records of a mechanic or a roll table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import chain

from rulebinder.editions.chances import recorded_chances
from rulebinder.editions.records import Chances, Given, RecordedOdds
from rulebinder.messages import _
from rulebinder.odds import Figure, chance, difference, mean, moves_between, value

_FEW_OUTCOMES = 24
_UNFINISHED = "unfinished"


@dataclass(frozen=True, slots=True)
class Shift:
    """One figure that moved. `options` holds an option for each of `Shifts.varied`."""

    options: tuple[str, ...]
    outcome: str
    """Empty where there is only one thing to give: the chance of yes, or what is looked up."""
    before: Figure
    after: Figure

    @property
    def difference(self) -> Figure:
        return difference(self.before, self.after)


@dataclass(frozen=True, slots=True, kw_only=True)
class Shifts:
    """With no `rows`, the odds differ only in cases that were not recorded in both, or are `in_doubt`."""

    varied: tuple[str, ...] = ()
    """The labels of the inputs that differ from row to row."""
    fixed: tuple[tuple[str, str], ...] = ()
    """The label and option of each other input."""
    rows: tuple[Shift, ...] = ()
    in_doubt: bool = False
    """Whether they are worked out differently, but came out the same in every case that could be tried."""


def shifts(before: RecordedOdds | None, after: RecordedOdds | None) -> Shifts | None:
    """None if the odds are the same. An input that only one side has stands at its start."""
    if before is None or after is None or before is after:
        return None
    shared = sorted({each.name for each in before.inputs} & {each.name for each in after.inputs})
    old = {key: before.cases[given] for key, given in _by_inputs(before, shared).items()}
    pairs = {given: old[key] for key, given in _by_inputs(after, shared).items() if key in old}
    moved = [given for given, chances in pairs.items() if chances != after.cases[given]]
    if moved:
        return _of_cases(before, after, {given: (pairs[given], after.cases[given]) for given in moved})
    hidden = None
    if before.mechanic and after.mechanic and before.mechanic != after.mechanic:
        hidden = moves_between(before.mechanic, after.mechanic)
    if hidden:
        found = {
            tuple(given.values()): (recorded_chances(was.items()), recorded_chances(now.items()))
            for given, was, now in hidden
        }
        return _of_cases(before, after, found)
    if not pairs or (None not in (before.digest, after.digest) and before.digest != after.digest):
        return Shifts()
    return None if hidden is None else Shifts(in_doubt=True)


def _of_cases(
    before: RecordedOdds, after: RecordedOdds, pairs: Mapping[Given, tuple[Chances, Chances]]
) -> Shifts | None:
    """`pairs` has the chances before and after, in each case that moved."""
    moved = list(pairs)
    known = chain(before.cases.values(), after.cases.values(), *pairs.values())
    settled = all(len(each) == 1 for each in known)
    kind = "value" if settled else after.kind if before.kind == after.kind else "label"
    places = [place for place in range(len(after.inputs)) if len({given[place] for given in moved}) > 1]
    rows = tuple(
        Shift(tuple(_option(after, given, place) for place in places), *figures)
        for given in moved
        for figures in _figures(kind, *pairs[given], in_full=len(moved) == 1)
    )
    fixed = tuple(
        (each.label, _option(after, moved[0], place))
        for place, each in enumerate(after.inputs)
        if place not in places
    )
    varied = tuple(after.inputs[place].label for place in places)
    return Shifts(varied=varied, fixed=fixed, rows=rows) if rows else None


def starting_case(odds: RecordedOdds) -> tuple[list[tuple[str, str]], list[tuple[str, Figure]]]:
    """Each input's label and starting option, and the figures for that case, labelled if there is a need."""
    given = tuple(each.start for each in odds.inputs)
    settings = [(each.label, _option(odds, given, place)) for place, each in enumerate(odds.inputs)]
    chances = odds.cases.get(given, {})
    if not chances:
        return settings, []
    if all(len(each) == 1 for each in odds.cases.values()):
        return settings, [("", _value(*chances))]
    if odds.kind == "test":
        return settings, [("", chance(_chance_of("yes", chances)))]
    if odds.kind == "number":
        return settings, [(_("Average"), mean(_mean(chances)))]
    return settings, [(_value(each).text, chance(_chance_of(each, chances))) for each in chances]


def _by_inputs(odds: RecordedOdds, names: Sequence[str]) -> Mapping[Given, Given]:
    """The cases in which every other input is at its start, by their options for these inputs."""
    places = {each.name: place for place, each in enumerate(odds.inputs)}
    others = [(place, each.start) for place, each in enumerate(odds.inputs) if each.name not in names]
    return {
        tuple(given[places[name]] for name in names): given
        for given in odds.cases
        if all(given[place] == start for place, start in others)
    }


def _option(odds: RecordedOdds, given: Given, place: int) -> str:
    return odds.inputs[place].option_labels.get(str(given[place]), str(given[place]))


def _figures(kind: str, old: Chances, new: Chances, *, in_full: bool) -> Iterator[tuple[str, Figure, Figure]]:
    """What to say of one case. For numbers it is the average, unless that would hide the change."""
    outcomes = [each for each in dict.fromkeys([*new, *old]) if old.get(each) != new.get(each)]
    if kind == "value":
        yield "", _value(*old), _value(*new)
        return
    if kind == "roll":
        outcomes = [each for each in outcomes if each in old and each in new]
    elif kind == "test":
        outcomes = [each for each in outcomes if each != "no"]
    elif kind == "number":
        means = mean(_mean(old)), mean(_mean(new))
        if means[0] != means[1]:
            yield _("Average"), *means
        outcomes.sort(key=lambda each: Decimal("inf" if each == _UNFINISHED else each))
        if not (in_full and len(outcomes) <= _FEW_OUTCOMES):
            largest = max(outcomes, key=lambda each: abs(_chance_of(each, new) - _chance_of(each, old)))
            outcomes = [largest] if means[0] == means[1] else []
    for each in outcomes:
        name = "" if (kind, each) == ("test", "yes") else _value(each).text
        yield name, chance(_chance_of(each, old)), chance(_chance_of(each, new))


def _value(outcome: str) -> Figure:
    if outcome.isascii() and outcome.removeprefix("-").isdigit() and len(outcome) < 100:
        return value(int(outcome))
    return value({"yes": True, "no": False}.get(outcome, outcome))


def _mean(chances: Chances) -> Fraction | None:
    """Of the times that it finishes."""
    weights = {_whole(each): _chance_of(each, chances) for each in chances if each != _UNFINISHED}
    if not weights:
        return None
    return sum((number * weight for number, weight in weights.items()), Fraction(0)) / sum(weights.values())


def _chance_of(outcome: str, chances: Chances) -> Fraction:
    top, _slash, bottom = chances.get(outcome, "0").partition("/")
    return Fraction(_whole(top), _whole(bottom or "1"))


def _whole(digits: str) -> int:
    """`int` alone refuses more than a few thousand digits."""
    return int(Decimal(digits))
