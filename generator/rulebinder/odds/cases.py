"""The ways in which a mechanic's inputs can be set."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from math import prod

from rulebinder.model import OddsInput, Option

Case = tuple[Option, ...]
"""An option for each of a mechanic's inputs, in their order."""
Given = dict[str, Option]


class InputCases:
    def __init__(self, inputs: Sequence[OddsInput]) -> None:
        self.inputs = {each.name: each for each in inputs}
        self.start: Case = tuple(each.start for each in inputs)
        self._links = [
            (place, list(self.inputs).index(each.linked_from), each.offered)
            for place, each in enumerate(inputs)
            if each.linked_from
        ]

    def along(self, axes: Sequence[OddsInput], through: Case) -> list[Case]:
        """Those of `crossing` that a reader can set."""
        cases = self.crossing(axes, through)
        return list(filter(self.offers, cases)) if self._links else cases

    def crossing(self, axes: Sequence[OddsInput], through: Case) -> list[Case]:
        """Every case on `axes`, the last changing fastest, with the other inputs as in `through`."""
        names = [*(each.name for each in axes), *self.inputs]
        places = list(map(names.index, self.inputs))
        options: list[Sequence[Option]] = [each.options for each in axes]
        return [tuple(map((*each, *through).__getitem__, places)) for each in product(*options)]

    def offers(self, case: Case) -> bool:
        """Whether each linked input has an option that its leader's allows, as a unit does its weapons."""
        return all(case[place] in offered.get(case[leader], ()) for place, leader, offered in self._links)

    def nearest(self, given: Mapping[str, Option]) -> Case:
        """The start with these changes. A linked input that cannot stay takes the first option on offer."""
        case = [given.get(name, each.start) for name, each in self.inputs.items()]
        for place, leader, offered in self._links:
            if case[place] not in offered[case[leader]]:
                case[place] = offered[case[leader]][0]
        return tuple(case)

    def leading_to(self, name: str, option: Option) -> Given:
        """An option, with whatever other inputs must be for it to be offered. Empty if it never is."""
        setting = self.inputs[name]
        if not setting.linked_from:
            return {name: option}
        leader = next((leader for leader, offered in setting.offered.items() if option in offered), None)
        return {} if leader is None else {**self.leading_to(setting.linked_from, leader), name: option}

    def moved(self, case: Case, axes: Sequence[OddsInput], options: Iterable[Option]) -> Case:
        changed = {axis.name: option for axis, option in zip(axes, options, strict=True)}
        return tuple((self.given(case) | changed).values())

    def given(self, case: Case) -> Given:
        return dict(zip(self.inputs, case, strict=True))


def count_cases(inputs: Iterable[OddsInput]) -> int:
    """Counted without listing them: `len` fails on a range that is long enough."""
    options = (each.options for each in inputs)
    return prod(each.stop - each.start if isinstance(each, range) else len(each) for each in options)
