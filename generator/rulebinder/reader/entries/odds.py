"""Odds entries: hands what was written to the engine, and puts its complaints back on their lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulebinder.dice import Definition, DiceError, Lookup, Mechanic, MechanicErrors
from rulebinder.hints import quoted
from rulebinder.model import Example, Link, Odds, point_at
from rulebinder.reader.entries.dependencies import needed
from rulebinder.reader.entries.examples import read_example
from rulebinder.reader.entries.identity import identity
from rulebinder.reader.entries.inputs import InputReader, name_as_label
from rulebinder.reader.entries.linked_inputs import check_offered
from rulebinder.reader.entries.tables import table_named
from rulebinder.reader.nodes import UNRESOLVED, Items, Keys, Located, Node, Scalar
from rulebinder.reader.schema.fields import read_count
from rulebinder.reader.schema.keys import WrittenExample, WrittenOdds, WrittenTable
from rulebinder.reader.schema.shapes import text_of
from rulebinder.reader.text.scope import Scope
from rulebinder.spelling import fold

_FACE_WORD = re.compile(r"(?:[{,]|\bof)\s*\w+\s*(?=(?:,[^{()]*)?\})")


def read_odds(written: WrittenOdds, scope: Scope) -> Odds | None:
    """None if its mechanic cannot be made, once the reason has been reported."""
    return _OddsReader(written, scope).read()


@dataclass
class _OddsReader:
    written: WrittenOdds
    scope: Scope
    _values: dict[Scalar, Scalar] = field(default_factory=dict)
    _uses: dict[str, Mechanic | Lookup] = field(default_factory=dict)
    _used_odds: dict[str, Odds] = field(default_factory=dict)
    _names: set[str] = field(default_factory=set)

    def read(self) -> Odds | None:
        written, scope = self.written, self.scope
        title, outcome = scope.title(written.title), scope.title(written.outcome)
        text = scope.text(written.text)
        inputs = InputReader(written, scope)
        self._values.update(scope.rule.values if scope.rule else {})
        borrowed = [self._use(name, target) for name, target in written.uses.items()]
        if not (inputs.sound and all(borrowed) and written.result != ""):
            return None
        choices = (fold(str(option)) for each in inputs.inputs for option in each.option_labels)
        self._names.update(
            self._values, written.inputs, written.uses, written.steps, written.each_round, choices
        )
        definition = self._definition(inputs)
        mechanic = self._mechanic(definition, written.result)
        base_game = self._mechanic(definition, written.base_game) if written.base_game else None
        if mechanic is None:
            return None
        inputs.check_labels(
            (*mechanic.labels, *(base_game.labels if base_game else ())) if scope.is_translated else ()
        )
        if base_game and base_game.kind != mechanic.kind:
            cause = f'"base game" gives a {base_game.kind}, but "result" gives a {mechanic.kind}'
            scope.problems.add(written.base_game, cause, "make them alike, so that they can be compared")
        examples = [self._example(example, mechanic, inputs) for example in written.examples]
        for typed, example in zip(written.examples, examples, strict=True):
            check_offered(inputs.inputs, example.given if example else {}, typed.gives, scope)
        steps = (*written.steps, *written.each_round, "result")
        return Odds(
            **identity(written, scope),
            title=title,
            text=text,
            outcome=outcome or None,
            mechanic=mechanic,
            base_game=base_game,
            fingerprint=mechanic.fingerprint + (base_game.fingerprint if base_game else ""),
            inputs=tuple(inputs.inputs),
            show=inputs.shown(),
            labels={str(step): inputs.labels.get(step, name_as_label(step)) for step in steps},
            assumes=tuple(dict.fromkeys(self._assumed(mechanic))),
            examples=tuple(filter(None, examples)),
            places={
                self._source(source): source.place
                for source in (*self._values.values(), *self._expressions())
            },
        )

    def _example(self, written: WrittenExample, mechanic: Mechanic, inputs: InputReader) -> Example | None:
        """An inherited example was written for other numbers, so it is left out if these do not suit it."""
        scope, since = self.scope, len(self.scope.problems)
        example = read_example(written, mechanic, inputs, scope)
        inherited = any(written.gives.source.name in each.files for each in scope.files.bases)
        if not (inherited and scope.problems.has_errors(since)):
            return example
        del scope.problems[since:]
        hint = 'give it "examples" of your own, or "examples: []"'
        scope.problems.add(
            written.gives, "its example does not come out, so it is left out", hint, warning=True
        )
        return None

    def _use(self, name: Scalar, target: Scalar) -> bool:
        scope = self.scope
        if "." in target:
            return self._use_value(name, target)
        if not (ref := scope.catalogue.find(target, scope.book, "nothing to use")):
            return False
        used = scope.catalogue[ref].written
        if isinstance(used, WrittenTable):
            if table_named(target, scope):
                self._uses[str(name)] = scope.context.lookups[ref]
        elif isinstance(used, WrittenOdds):
            if odds := needed(read_odds, ref, target, scope):
                self._uses[str(name)] = odds.mechanic
                self._used_odds[str(name)] = odds
        else:
            cause = f"{quoted(target)} is {used.noun}, which a mechanic cannot use"
            scope.problems.add(target, cause, "name odds, a table, or a value as rule-id.name")
        return name in self._uses

    def _use_value(self, name: Scalar, target: Scalar) -> bool:
        value = self.scope.value(target, target, target)
        if value is None:
            return False
        rule_id = target.part(target.rpartition(".")[0])
        owner = self.scope.of(self.scope.catalogue.ref(rule_id, self.scope.book)).rule
        if owner and owner.values.keys() & re.findall(r"[a-z][a-z0-9_]*", _FACE_WORD.sub("", value)):
            cause = f"{quoted(target)} is worked out from other values of its own rule"
            self.scope.problems.add(target, cause, "use those values instead, or a mechanic of that rule")
            return False
        self._values[name] = value
        return True

    def _definition(self, inputs: InputReader) -> Definition:
        written = self.written
        return Definition(
            result="",
            inputs=tuple(inputs.for_engine),
            values=self._sources(self._values),
            uses=self._uses,
            steps=self._sources(written.steps),
            each_round=self._sources(written.each_round),
            until=self._source(written.until) or None,
            at_most=read_count(written.at_most, "at most", self.scope.problems),
        )

    def _source(self, written: Scalar) -> str:
        return self.scope.as_dice(written, self._names)

    def _sources(self, written: dict[Scalar, Scalar]) -> dict[str, str]:
        return {str(name): self._source(source) for name, source in written.items()}

    def _mechanic(self, definition: Definition, result: Node) -> Mechanic | None:
        problems = self.scope.problems
        if isinstance(result, Items):
            text_of(result, problems)
            return None
        tests = self._tests(result) if isinstance(result, Keys) else {}
        sources = self._source(result) if isinstance(result, Scalar) else self._sources(tests)
        try:
            mechanic = Mechanic(replace(definition, result=sources))
        except MechanicErrors as errors:
            for error in errors.errors:
                if UNRESOLVED not in error.source:
                    problems.add(self._locate(error, result, tests), error.cause, _with_caret(error))
            return None
        for doubt in mechanic.program.warnings:
            problems.add(self._locate(doubt, result, tests), doubt.cause, doubt.hint, warning=True)
        return mechanic

    def _tests(self, labels: Keys) -> dict[Scalar, Scalar]:
        tests: dict[Scalar, Scalar] = {}
        for typed, test in labels.items():
            label = typed.part(self.scope.title(typed))
            if label in tests:
                self.scope.problems.add(label, f"the label {quoted(label)} is written twice", "remove one")
            tests[label] = text_of(test, self.scope.problems)
        return tests

    def _locate(self, error: DiceError, result: Node, tests: dict[Scalar, Scalar]) -> Located:
        written = self.written
        key, name = (*error.part, "", "")[:2]
        named: dict[str, dict[Scalar, Scalar] | dict[Scalar, Node]] = {
            "inputs": written.inputs,
            "defaults": written.defaults,
            "values": self._values,
            "uses": written.uses,
            "steps": written.steps,
            "each round": written.each_round,
            "result": tests,
        }
        whole: dict[str, Node] = {"result": result, "until": written.until, "at most": written.at_most}
        found = named.get(key, {}).get(Scalar(name), whole.get(key))
        return found if found is not None and found.source.name else written.id

    def _expressions(self) -> list[Scalar]:
        written = self.written
        nodes: list[Node] = [*written.steps.values(), *written.each_round.values(), written.until]
        for result in (written.result, written.base_game):
            nodes += result.values() if isinstance(result, Keys) else [result]
        return [node for node in nodes if isinstance(node, Scalar) and node]

    def _assumed(self, mechanic: Mechanic) -> Iterator[Link]:
        for call in mechanic.calls:
            called = self._used_odds[call.name]
            yield from called.assumes
            for each in called.inputs:
                if each.ruling and (reading := call.fixed.get(each.name)) is not None:
                    yield Link(each.ruling, each.label_of(reading))


def _with_caret(error: DiceError) -> str | None:
    pointer = point_at(error.source, error.column) if error.source and error.column is not None else None
    return "\n".join(filter(None, (pointer, error.hint))) or None
