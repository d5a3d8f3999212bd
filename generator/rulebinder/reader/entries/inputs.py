"""A mechanic's inputs: their options, defaults and labels."""

import re
from collections.abc import Container, Iterable
from dataclasses import replace

from rulebinder.dice import DiceError, Heading, Input
from rulebinder.hints import listing, quoted
from rulebinder.model import OddsInput, Option, Ref, Table, capitalised, plain_line
from rulebinder.reader.entries.linked_inputs import check_offered, offered_options
from rulebinder.reader.entries.tables import table_named
from rulebinder.reader.nodes import UNRESOLVED, Items, Node, Scalar
from rulebinder.reader.schema.keys import WrittenOdds, WrittenRuling
from rulebinder.reader.schema.shapes import words_of
from rulebinder.reader.text.scope import Scope
from rulebinder.spelling import fold, plain_spelling, whole_number

_RANGE = re.compile(r"([+-]?[0-9]{1,16}) *(?:\.\.\.?|…|to|-) *([+-]?[0-9]{1,16})")
_BORROWED = re.compile(r"(?i)(rows|readings) +of +(\S+)")
_LINKED = re.compile(r"(?i)rows +of +(\S+) +linked +from +(\S+)")
_FORMS = 'write a range (1..6), choices ([light, heavy]), "rows of TABLE-ID" or "readings of RULING-ID"'


def name_as_label(name: str) -> str:
    return capitalised(name.replace("_", " ").replace("-", " "))


class InputReader:
    """Reads one odds entry's inputs. `sound` turns false if any of them is too wrong to compute with."""

    def __init__(self, written: WrittenOdds, scope: Scope):
        self._written, self._scope = written, scope
        self.labels = {str(name): scope.title(label) for name, label in written.labels.items()}
        self.inputs: list[OddsInput] = []
        self.for_engine: list[Input] = []
        self.sound = True
        self._headings: dict[str, tuple[Heading, ...]] = {}
        self._tables: dict[str, Table] = {}
        for name, options in written.inputs.items():
            self._add(name, options)
        self.check_names([*written.defaults, *written.show, *written.modifiers])

    def check_names(self, names: Iterable[Scalar]) -> bool:
        known, hint = self._written.inputs, 'add it under "inputs"'
        return self._scope.problems.check_known(names, known, "there is no input {}", hint)

    def option(self, of: Input, written: Scalar) -> Option | None:
        words = self._scope.title(written)
        try:
            option = of.read(words)
        except DiceError as error:
            self._scope.problems.add(written, error.cause, error.hint)
            return None
        if warning := next((row.warning(words) for row in of.rows if row.id == str(option)), None):
            self._scope.problems.add(written, *warning, warning=True)
        return option

    def shown(self) -> tuple[str, ...]:
        named = [str(name) for name in dict.fromkeys(self._written.show) if name in self._written.inputs]
        return tuple(named or [each.name for each in self.for_engine if each.default is None][:2])

    def _add(self, name: Scalar, written: Node) -> None:
        found = self._options(str(name), written)
        if found is None:
            self.sound = False
            return
        for_engine = Input(
            found.name, found.options, found.start if found.ruling else None, self._headings.get(name, ())
        )
        if name in self._written.defaults:
            default = self.option(for_engine, self._written.defaults[name])
            found = replace(found, start=found.start if default is None else default)
            for_engine = replace(for_engine, default=found.start)
        self.for_engine.append(for_engine)
        self.inputs.append(replace(found, modifiers=self._modifiers(name, found)))
        starts = {each.name: each.start for each in self.inputs}
        where = self._written.defaults.get(name, name)
        self.sound &= check_offered([found], starts, where, self._scope)

    def _options(self, name: str, written: Node) -> OddsInput | None:
        if isinstance(written, Items) and len(written) == 1 and ".." in written[0]:
            written = written[0]
        text = plain_spelling(self._scope.title(written)).strip() if isinstance(written, Scalar) else ""
        if UNRESOLVED in text:
            return None
        if ends := _RANGE.fullmatch(text):
            if options := range(int(ends[1]), int(ends[2]) + 1):
                return self._input(name, options)
            self._scope.problems.add(written, "this range runs backwards", f"write {ends[2]}..{ends[1]}")
            return None
        if isinstance(written, Scalar) and (linked := _LINKED.fullmatch(text)):
            return self._linked(name, written.part(linked[1]), written.part(linked[2]))
        if isinstance(written, Scalar) and (borrowed := _BORROWED.fullmatch(text)):
            read = self._rows if borrowed[1].lower() == "rows" else self._readings
            return read(name, written.part(borrowed[2]))
        choices = [self._scope.title(choice) for choice in words_of(written, self._scope.problems)]
        fewest = 2 if isinstance(written, Scalar) else 1
        if len(choices) < fewest or len(set(map(fold, choices))) < len(choices):
            cause = f"the input {quoted(name)} needs a range or distinct choices"
            self._scope.problems.add(written, cause, _FORMS)
            return None
        if None not in map(whole_number, choices):
            return self._input(name, Input(name, tuple(choices)).options)
        return self._choices(name, {choice: name_as_label(choice) for choice in choices})

    def _rows(self, name: str, table_id: Scalar) -> OddsInput | None:
        table = table_named(table_id, self._scope)
        if table is None:
            return None
        rows = self._headings[name] = self._scope.context.lookups[table.ref].row_headings
        by_heading = {each.text: each.id for each in rows}
        self.labels = {
            by_heading[key]: label for key, label in self.labels.items() if key in by_heading
        } | self.labels
        self._tables[name] = table
        labels = {row.id: plain_line(row.heading) for row in table.rows}
        return replace(self._choices(name, labels), table=table.ref)

    def _linked(self, name: str, table_id: Scalar, after: Scalar) -> OddsInput | None:
        found, problems = self._rows(name, table_id), self._scope.problems
        earlier = {each.name: index for index, each in enumerate(self.inputs) if each.table}
        if self.sound and after not in earlier:
            hint = problems.did_you_mean(after, earlier) or "put the input that this one follows above it"
            problems.add(after, f'{quoted(after)} is not an earlier input that is "rows of" a table', hint)
        if not found or after not in earlier:
            return None
        index = earlier[after]
        leader, default = self.inputs[index], self.for_engine[index].default
        every = offered_options(leader, self._tables[after], found, self._tables[name], self._scope)
        offered = {option: rows for option, rows in every.items() if rows}
        if idle := [quoted(leader.label_of(option)) for option in every if option not in offered]:
            depended_on = leader.linked_from or any(each.linked_from == after for each in self.inputs)
            spared = offered and default in (None, *offered) and not depended_on
            cause = f"no profile in {quoted(table_id)} is linked from {listing(idle)}"
            cause += f", which {after} therefore does not offer" if spared else ""
            problems.add(table_id, cause, "link to one in a cell, as [[its-id]]", warning=bool(spared))
            if not spared:
                return None
            self._narrow(index, offered)
        start = offered[self.inputs[index].start][0]
        return replace(found, linked_from=str(after), offered=offered, start=start)

    def _narrow(self, index: int, kept: Container[Option]) -> None:
        """Leave an input of rows with only some of its options."""
        was = self.for_engine[index]
        rows = {str(option): row for option, row in zip(was.options, was.rows, strict=True) if option in kept}
        now = self.for_engine[index] = replace(was, options=tuple(rows), rows=tuple(rows.values()))
        start = now.options[0] if now.default is None else now.default
        self.inputs[index] = replace(self.inputs[index], options=now.options, start=start)

    def _readings(self, name: str, ruling_id: Scalar) -> OddsInput | None:
        found = self._scope.catalogue.find_kind(ruling_id, self._scope.book, WrittenRuling)
        if found is None:
            return None
        ref, ruling = found
        if not ruling.readings:
            self._scope.problems.add(
                ruling_id, f"{quoted(ruling_id)} has no readings", 'list them under "readings"'
            )
            return None
        titles = {str(word): self._scope.of(ref).title(title) for word, title in ruling.readings.items()}
        return replace(self._choices(name, titles), ruling=ref)

    def _choices(self, name: str, labels: dict[str, str]) -> OddsInput:
        """Choices that are all whole numbers, such as the rows of a D6 table, are numbers to the engine."""
        options = Input(name, tuple(labels)).options
        own = (self.labels.get(choice, label) for choice, label in labels.items())
        return replace(self._input(name, options), option_labels=dict(zip(options, own, strict=True)))

    def _input(self, name: str, options: range | tuple[int, ...] | tuple[str, ...]) -> OddsInput:
        numbered = {n: label for key, label in self.labels.items() if (n := whole_number(key)) is not None}
        return OddsInput(
            name=name,
            label=self.labels.get(name, name_as_label(name)),
            options=options,
            start=options[0],
            option_labels={number: label for number, label in numbered.items() if number in options},
        )

    def _modifiers(self, name: Scalar, of: OddsInput) -> tuple[Ref, ...]:
        refs = []
        for table_id in self._written.modifiers.get(name, ()):
            table = table_named(table_id, self._scope)
            if isinstance(of.start, str):
                self._scope.problems.add(
                    table_id, f"modifiers cannot add up to the choice {quoted(name)}", _FORMS
                )
            elif table and not table.number_columns:
                hint = "every cell of a column must be a whole number or empty"
                self._scope.problems.add(table_id, f"{quoted(table_id)} has no column of modifiers", hint)
            elif table:
                refs.append(table.ref)
        return tuple(dict.fromkeys(refs))

    def check_labels(self, results: Iterable[str]) -> None:
        written, problems = self._written, self._scope.problems
        choices = (str(option) for each in self.inputs for option in each.option_labels)
        headings = (each.text for rows in self._headings.values() for each in rows)
        steps = (*written.steps, *written.each_round, "result")
        known = {*written.inputs, *choices, *headings, *steps, *results}
        if self.sound:
            problems.check_known(
                written.labels, known, "there is no input, choice or step {} to label", "remove it"
            )
