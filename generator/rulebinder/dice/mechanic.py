"""A checked mechanic: the one door into the engine."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any, Literal

from rulebinder.dice import limits
from rulebinder.dice.budget import Budget, product_cost
from rulebinder.dice.distribution import UNFINISHED, Distribution, Outcome
from rulebinder.dice.errors import DiceError, MechanicErrors, Place, TooMuch
from rulebinder.dice.exact.weights import Weights
from rulebinder.dice.examples.given_dice import GivenRolls
from rulebinder.dice.examples.replay import Replay, replay
from rulebinder.dice.language.compilation import check_definition
from rulebinder.dice.language.definition import Definition, Lookup
from rulebinder.dice.running.evaluation import Evaluator
from rulebinder.dice.running.export import export
from rulebinder.dice.running.formulas import Names
from rulebinder.dice.running.suspects import Setting, suspects
from rulebinder.hints import did_you_mean, listing, quoted
from rulebinder.spelling import fold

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
        return self.grid([given])[0]

    def grid(self, cases: Sequence[Given]) -> list[Distribution]:
        """The odds for many cases, which share their working and one budget. Raises DiceError."""
        if len(cases) > limits.CASES:
            raise TooMuch(
                f"this has {len(cases):,} combinations of inputs, and the most is {limits.CASES:,}",
                "narrow the ranges, or use fewer inputs",
                ("inputs",),
            )
        evaluator = Evaluator()
        chances = evaluator.chances(self.program.plan)
        finish: Callable[[Weights], Distribution] = partial(self._finish, evaluator.budget)
        if len(cases) > 1:
            finish = cache(finish)  # cases with equal chances share one answer

        def answer(case: Given) -> Distribution:
            known = self._settle(case)
            try:
                return finish(chances(known))
            except DiceError as error:
                raise _in_case(self.program.result.place.locate(error), known) from None

        if len(cases) > _SMALL_GRID:
            answer(cases[-1])  # It is mostly the largest, so if any one is too much, this says so at once.
        return list(map(answer, cases))

    def suspects(self) -> list[Setting]:
        """Some of the inputs, for each of a few cases that may well fail."""
        return suspects(self.program)

    def exported(self) -> dict[str, Any]:
        """Its plan as data for JSON, which a live calculator runs in the browser."""
        return export(self.program)

    def replay(self, given: Given, rolls: GivenRolls) -> Replay:
        """A worked example. `rolls` are in order of use, or keyed by step, "until" and "result"."""
        return replay(self.program, self._settle(given), rolls)

    def _settle(self, given: Given) -> Names:
        """Every input's value."""
        known: Names = {}
        for each in self.inputs:
            value = given.get(each.name, each.default)
            if value is not None:
                known[each.name] = each.admit(value)
        if len(known) == len(self.inputs) and given.keys() <= known.keys():
            return known
        names = [each.name for each in self.inputs]
        for name in given:
            if name not in names:
                takes = f"this mechanic takes {listing(names, 'and') or 'no inputs'}"
                hint = did_you_mean(name, names) or takes
                raise DiceError(f"there is no input {quoted(name)}", hint, ("given", name))
        missing = [name for name in names if name not in known]
        cause = f"{listing(missing, 'and')} must be given, having no default"
        raise DiceError(cause, "give it a value, or a default", ("given", missing[0]))

    def _finish(self, budget: Budget, weights: Weights) -> Distribution:
        """Put the outcomes in order, and pay for the fractions that the caller will ask for."""
        bits = weights.total.bit_length()
        budget.spend(30 + len(self.labels) * 10 + len(weights.counts) * (10 + 3 * product_cost(bits, bits)))
        budget.hold(900 + len(weights.counts) * (300 + bits // 3))
        counts: dict[Outcome, int]
        if self.labels:
            spellings = {fold(label): label for label in self.labels}
            counts = dict.fromkeys(self.labels, 0)
            for word, weight in weights.counts.items():
                counts[spellings[fold(word)]] += weight
        else:
            counts, ascending = weights.counts, sorted(weights.counts)
            if ascending != list(counts):
                counts = {outcome: counts[outcome] for outcome in ascending}
        if unfinished := weights.total - sum(counts.values()):
            counts = counts | {UNFINISHED: unfinished}
        return Distribution(counts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mechanic) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __reduce__(self) -> tuple[type[Mechanic], tuple[Definition]]:
        return Mechanic, (self.definition,)

    def __repr__(self) -> str:
        return f"<Mechanic {self.fingerprint[:12]}>"


def _in_case(error: DiceError, known: Names) -> DiceError:
    if not known:
        return error
    case = ", ".join(f"{name} = {value}" for name, value in known.items())
    return Place(error.part, error.source, error.column).restate(error, f"{error.cause}, with {case}")


def evaluate(expression: str) -> Distribution:
    """The odds of one expression. Raises DiceError, for the first fault if there are several."""
    try:
        return Mechanic(Definition(result=expression)).distribution({})
    except MechanicErrors as faults:
        error = faults.errors[0]
    except DiceError as fault:
        error = fault
    raise Place((), expression, error.column or 0).restate(error, error.cause)
