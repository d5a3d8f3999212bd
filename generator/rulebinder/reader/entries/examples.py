"""Worked examples, run with the dice that their author gives."""

from dataclasses import replace

from rulebinder.dice import DiceError, Mechanic, Outcome
from rulebinder.hints import quoted
from rulebinder.messages import in_language
from rulebinder.model import Example, Option
from rulebinder.reader.entries.inputs import InputReader
from rulebinder.reader.nodes import Keys, Node
from rulebinder.reader.schema.keys import WrittenExample
from rulebinder.reader.schema.shapes import words_of
from rulebinder.reader.text.die_letter import respelt
from rulebinder.reader.text.scope import Scope
from rulebinder.spelling import YES_OR_NO, fold, spell, whole_number


def read_example(
    written: WrittenExample, mechanic: Mechanic, inputs: InputReader, scope: Scope
) -> Example | None:
    """None if it could not be run, once the reason has been reported."""
    title, text = scope.title(written.title), scope.text(written.text)
    given, rolls = _given(written, mechanic, inputs), _rolls(written.rolls, scope)
    if given is None or not written.gives:
        return None
    try:
        with in_language(scope.language):
            replay = mechanic.replay(given, rolls)
    except DiceError as error:
        where = written.gives if written.rolls == "" else written.rolls
        scope.problems.add(where, f"this example cannot be played: {error.cause}", error.hint)
        return None
    if not _matches(expected := scope.title(written.gives), replay.outcome):
        working = "\n".join(
            f"{step.name}: {step.working} → {spell(step.value)}" for step in replay.steps[-12:]
        )
        cause = f"this example gives {spell(replay.outcome)}, not {quoted(expected)}"
        scope.problems.add(written.gives, cause, f"it goes like this:\n{working}")
    letter = scope.language.die_letter
    steps = (
        replace(step, dice=tuple((respelt(die, "D", letter), face) for die, face in step.dice))
        for step in replay.steps
    )
    replay = replace(replay, steps=tuple(steps))
    return Example(title=title or None, text=text, given=given, replay=replay)


def _given(written: WrittenExample, mechanic: Mechanic, inputs: InputReader) -> dict[str, Option] | None:
    sound = inputs.check_names(written.given)
    stated = {str(name): option for name, option in written.given.items()}
    given = {}
    for each in mechanic.inputs:
        option = inputs.option(each, stated[each.name]) if each.name in stated else each.default
        if option is not None:
            given[each.name] = option
        elif each.name in stated:
            sound = False
    return given if sound else None


def _rolls(written: Node, scope: Scope) -> list[int | str] | dict[str, list[int | str]]:
    if isinstance(written, Keys):
        return {str(step): _faces(faces, scope) for step, faces in written.items()}
    return _faces(written, scope)


def _faces(written: Node, scope: Scope) -> list[int | str]:
    words = words_of(written, scope.problems)
    return [str(word) if (number := whole_number(word)) is None else number for word in words]


def _matches(expected: str, outcome: Outcome) -> bool:
    if isinstance(outcome, bool):
        return YES_OR_NO.get(expected.lower()) is outcome
    return whole_number(expected) == outcome if isinstance(outcome, int) else fold(expected) == fold(outcome)
