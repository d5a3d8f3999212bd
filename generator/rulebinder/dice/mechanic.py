"""A checked mechanic: the one door into the engine."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import repeat
from typing import Any, Literal

from rulebinder.dice import limits
from rulebinder.dice.budget import Budget
from rulebinder.dice.distribution import Distribution
from rulebinder.dice.errors import DiceError, MechanicErrors, Spot, TooMuch
from rulebinder.dice.examples.given_dice import GivenRolls
from rulebinder.dice.examples.replay import Replay, replay
from rulebinder.dice.language.compilation import check_definition
from rulebinder.dice.language.definition import Definition, Lookup
from rulebinder.dice.running.cases import Setting
from rulebinder.dice.running.export import export
from rulebinder.dice.running.programs import distributions
from rulebinder.dice.running.suspects import suspects
from rulebinder.hints import did_you_mean, listing, quoted

Given = Mapping[str, int | str]

_SMALL_GRID = 100


class Mechanic:
    """Parses and checks a definition, or raises MechanicErrors. No odds are worked out until asked for."""

    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.program = check_definition(definition)
        self.inputs = self.program.inputs
        self.labels = self.program.kind.words
        self.rolls_dice = self.program.rolls_dice
        self.values_read = self.program.values_read
        self.calls = self.program.calls

    @property
    def kind(self) -> Literal["test", "number", "label"]:
        return "label" if self.labels else "test" if self.program.kind.name == "test" else "number"

    @cached_property
    def fingerprint(self) -> str:
        """A hash of all that the odds depend on. A value that the mechanic never mentions is left out."""
        source = self.definition
        uses = {
            name: used if isinstance(used, Lookup) else used.fingerprint for name, used in source.uses.items()
        }
        content = (
            self.inputs,
            [(name, source.values[name]) for name in sorted(self.values_read)],
            sorted(uses.items()),
            list(source.steps.items()),
            (list(source.each_round.items()), source.until, source.at_most),
            source.result if isinstance(source.result, str) else list(source.result.items()),
        )
        return hashlib.sha256(ascii(content).encode()).hexdigest()

    def renamed(self, words: Mapping[str, str]) -> Mechanic:
        """The same mechanic, giving other words for any of its labels."""
        source = self.definition
        if not isinstance(source.result, str):
            return Mechanic(
                replace(source, result={words.get(old, old): test for old, test in source.result.items()})
            )
        # Its words come from a die or a table, so they are renamed by a mechanic that uses it.
        quotes = {old: "'" if '"' in old else '"' for old in self.labels}
        tests = {words.get(old, old): f"its_result == {quote}{old}{quote}" for old, quote in quotes.items()}
        steps = {"its_result": f"the_original({', '.join(each.name for each in self.inputs)})"}
        return Mechanic(
            Definition(result=tests, inputs=source.inputs, uses={"the_original": self}, steps=steps)
        )

    def distribution(self, given: Given) -> Distribution:
        """The odds for these inputs, with defaults for the rest. Raises DiceError."""
        return self.grid([dict(given)])[0]

    def grid(self, cases: Sequence[dict[str, int | str]], *, share: float = 1) -> list[Distribution]:
        """The odds for many cases, which have their working and this `share` of a budget in common.

        Raises DiceError.
        """
        if len(cases) > limits.CASES:
            raise TooMuch(
                f"this has {len(cases):,} combinations of inputs, and the most is {limits.CASES:,}",
                "narrow the ranges, or use fewer inputs",
                ("inputs",),
            )
        settings = self._settle(cases)
        if len(cases) > _SMALL_GRID:
            self._answer(settings[-1:], share)  # mostly the largest, so it soon tells if any is too much
        return self._answer(settings, share)

    def _answer(self, settings: Sequence[Setting], share: float) -> list[Distribution]:
        budget = Budget(share)
        try:
            return distributions(self.program, settings, budget)
        except DiceError as fault:
            error = self.program.result.spot.locate(fault)
        if len(settings) == 1:
            case = ", ".join(f"{name} = {value}" for name, value in self._named(settings[0]).items())
            raise error.adding(f", with {case}" if case else "")
        # The cases were worked out together, so the one to blame is found by halves.
        half = len(settings) // 2
        for some in [settings[:1], settings[-1:]] if budget.is_spent else [settings[:half], settings[half:]]:
            self._answer(some, share)
        raise error.adding(f", for all {len(settings):,} combinations of inputs together")

    def suspects(self) -> list[dict[str, int | str]]:
        """Some of the inputs, for each of a few cases that may well fail."""
        return suspects(self.program)

    def exported(self) -> dict[str, Any]:
        """Its plan as data for JSON, which a live calculator runs in the browser."""
        return export(self.program)

    def replay(self, given: Given, rolls: GivenRolls) -> Replay:
        """A worked example. `rolls` are in order of use, or keyed by step, "until" and "result"."""
        return replay(self.program, self._named(self._settle([dict(given)])[0]), rolls)

    def _settle(self, cases: Sequence[dict[str, int | str]]) -> list[Setting]:
        """Every input's value, in each case."""
        names = [each.name for each in self.inputs]
        if unknown := sorted(set().union(*cases).difference(names)):
            takes = f"this mechanic takes {listing(names, 'and') or 'no inputs'}"
            hint = did_you_mean(unknown[0], names) or takes
            raise DiceError(f"there is no input {quoted(unknown[0])}", hint, ("given", unknown[0]))
        columns, missing = [], []
        for each in self.inputs:
            column: list[Any] = list(map(dict.get, cases, repeat(each.name), repeat(each.default)))
            if None in (given := dict.fromkeys(column)):
                missing.append(each.name)
            else:
                columns.append(map({value: each.admit(value) for value in given}.__getitem__, column))
        if missing:
            cause = f"{listing(missing, 'and')} must be given, having no default"
            raise DiceError(cause, "give it a value, or a default", ("given", missing[0]))
        return list(zip(*columns, strict=True)) or [()] * len(cases)

    def _named(self, setting: Setting) -> dict[str, Any]:
        return {each.name: value for each, value in zip(self.inputs, setting, strict=True)}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mechanic) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __reduce__(self) -> tuple[type[Mechanic], tuple[Definition]]:
        return Mechanic, (self.definition,)

    def __repr__(self) -> str:
        return f"<Mechanic {self.fingerprint[:12]}>"


def evaluate(expression: str) -> Distribution:
    """The odds of one expression. Raises DiceError, for the first fault if there are several."""
    try:
        return Mechanic(Definition(result=expression)).distribution({})
    except MechanicErrors as faults:
        error = faults.errors[0]
    except DiceError as fault:
        error = fault
    raise Spot((), expression, error.column or 0).restate(error, error.cause)
