"""A whole definition → a checked program, or every fault in it."""

from collections.abc import Mapping
from dataclasses import replace

from rulebinder.dice import limits
from rulebinder.dice.distribution import UNFINISHED
from rulebinder.dice.errors import DiceError, MechanicErrors, Spot
from rulebinder.dice.language.checker import Checker
from rulebinder.dice.language.definition import Definition, Lookup
from rulebinder.dice.language.functions import check_special
from rulebinder.dice.language.inputs import Input
from rulebinder.dice.language.kinds import NUMBER, TEST, UNKNOWN, Checked, Kind, any_of, kind_of, one_of
from rulebinder.dice.language.operations import NO_LABEL
from rulebinder.dice.language.planning import plan
from rulebinder.dice.language.program import Line, Loop, Program
from rulebinder.dice.language.syntax import ROUND, Apply, Choose, Constant, Node
from rulebinder.dice.language.tokens import KEYWORDS, is_name
from rulebinder.hints import quoted
from rulebinder.spelling import fold


def check_definition(definition: Definition, rolled: set[str] | None = None) -> Program:
    """Raises MechanicErrors. For `rolled`, see `CellSteps`."""
    checker = Checker(definition, check_special, rolled)
    chain = _chain(checker)
    _check_size(checker)
    inputs = tuple(_input(checker, each) for each in definition.inputs)
    steps = tuple(_step(checker, name, source) for name, source in definition.steps.items())
    loop = _loop(checker)
    result, kind = _result(checker)
    if rolled is None and checker.cell_steps.as_numbers:
        return check_definition(definition, checker.cell_steps.seen - checker.cell_steps.as_words)
    _raise_errors(checker)
    planned = plan(steps, loop, result)
    if planned.depth > limits.DEPTH or planned.size > limits.SIZE:
        checker.fail(Spot(), "this mechanic is too large, once its steps, values and calls are written out")
    _raise_errors(checker)
    values = frozenset(checker.values)
    return Program(
        inputs,
        steps,
        loop,
        result,
        kind,
        planned,
        checker.rolls_dice,
        values,
        tuple(checker.calls),
        chain,
        tuple(checker.warnings),
    )


def _raise_errors(checker: Checker) -> None:
    if checker.errors:
        raise MechanicErrors({error.args: error for error in checker.errors}.values())


def _check_size(checker: Checker) -> None:
    definition = checker.definition
    lines = len(definition.steps) + len(definition.each_round)
    for part, count in (("inputs", len(definition.inputs)), ("steps", lines)):
        if count > limits.LINES:
            checker.fail(Spot((part,)), f"a mechanic may have at most {limits.LINES} {part}")
            _raise_errors(checker)


def _chain(checker: Checker) -> int:
    longest = 0
    for name, used in checker.definition.uses.items():
        _check_name(checker, "uses", name)
        length = 0 if isinstance(used, Lookup) else used.program.chain
        if length >= limits.CALLS:
            checker.fail(
                Spot(("uses", name)), f"more than {limits.CALLS} mechanics use one another in a chain"
            )
        longest = max(longest, length)
    return longest + 1


def _check_name(checker: Checker, part: str, name: str) -> None:
    spot = Spot((part, name))
    if name == ROUND and part != "uses" and checker.definition.each_round:
        checker.fail(spot, '"round" counts the rounds by itself', "choose another name")
    elif name in KEYWORDS:
        checker.fail(
            spot, f"{quoted(name)} is a word of the language, so it cannot be a name", "choose another"
        )
    elif not is_name(name):
        rule = "use small letters, digits and _, begin with a letter, and do not spell a die"
        if name.count(")") > name.count("("):
            rule = "inside { }, YAML ends a line at a comma: put quotes round the whole roll"
        hint = f"write {fold(name)}" if is_name(fold(name)) else rule
        checker.fail(spot, f"{quoted(name)} cannot be a name", hint)


def _input(checker: Checker, given: Input) -> Input:
    """Brings the input into scope, and returns it with its default spelt as an option."""
    spot = Spot(("inputs", given.name))
    _check_name(checker, "inputs", given.name)
    if given.name in checker.scope:
        checker.fail(spot, f"there are two inputs called {given.name}")
    fault = _fault_in_options(given)
    if fault:
        checker.scope[given.name] = checker.fail(spot, fault).kind
        return given
    checker.scope[fold(given.name)] = kind_of(given)
    try:
        return given if given.default is None else replace(given, default=given.admit(given.default))
    except DiceError as error:
        checker.fail(Spot(("defaults", given.name)), error.cause, error.hint)
        return given


def _fault_in_options(given: Input) -> str | None:
    options = given.options
    if not options:
        return "this range runs backwards" if isinstance(options, range) else "this input has no options"
    numbers = (options[0], options[-1]) if isinstance(options, range) else options
    if any(isinstance(number, int) and abs(number) > limits.NUMBER for number in numbers):
        return f"an input cannot go beyond {limits.NUMBER:,}"
    if not isinstance(options, range) and len({fold(str(option)) for option in options}) < len(options):
        return "two of these options are the same"
    return None


def _step(checker: Checker, name: str, source: str) -> Line:
    _check_name(checker, "steps", name)
    node, kind = checker.kept(name, checker.read(("steps", name), source))
    checker.scope[fold(name)] = kind
    return Line(name, node)


def _loop(checker: Checker) -> Loop | None:
    definition = checker.definition
    _check_loop_parts(checker)
    if not definition.each_round:
        return None
    checker.scope[ROUND] = NUMBER
    lines = _round_lines(checker)
    until = definition.until or f"{ROUND} = {definition.at_most or 1}"
    return Loop(lines, _test(checker, ("until",), until), definition.at_most)


def _check_loop_parts(checker: Checker) -> None:
    definition = checker.definition
    parts = {"until": definition.until, "at most": definition.at_most}
    stated = [part for part, value in parts.items() if value is not None]
    if definition.each_round and not stated:
        hint = 'add, say, "until: D6 = 6" and "at most: 20"'
        checker.fail(Spot(("each round",)), '"each round" needs "until" or "at most"', hint)
    for part in () if definition.each_round else stated:
        checker.fail(Spot((part,)), f'"{part}" needs an "each round" to repeat', "add one, or remove this")
    if definition.at_most is not None and not 1 <= definition.at_most <= limits.ROUNDS:
        hint = "what is still going by then is shown as unfinished"
        checker.fail(Spot(("at most",)), f'"at most" must be from 1 to {limits.ROUNDS:,} rounds', hint)


def _round_lines(checker: Checker) -> tuple[Line, ...]:
    """A late line may set a word that an early line tests for, so check until no new word turns up."""
    before, errors = dict(checker.scope), len(checker.errors)
    while True:
        checker.scope = dict(before)
        lines = tuple(_round_line(checker, *line) for line in checker.definition.each_round.items())
        widened = {name: checker.scope[name] for name in before}
        if widened == before:
            return lines
        before = widened
        checker.errors[errors:] = [error for error in checker.errors[errors:] if error.part[0] == "values"]


def _round_line(checker: Checker, name: str, source: str) -> Line:
    _check_name(checker, "each round", name)
    spot = Spot(("each round", name), source, 0)
    earlier = checker.scope.get(name)
    checked = checker.read(spot.part, source, earlier or UNKNOWN)
    if earlier is None:
        checked = checker.kept(name, checked)
        if name in checker.values:
            cause = f"{quoted(name)} is a value, which a round cannot change"
            checker.fail(spot, cause, f'start it under steps, with "{name}: {name}"')
        checker.scope[fold(name)] = checked.kind
        return Line(name, checked.node)
    if earlier.words:
        earlier = checker.scope[name] = any_of([earlier, checked.kind._replace(labelled=False)])
    return Line(name, checker.convert(checked, earlier, spot))


def _test(checker: Checker, part: tuple[str, ...], source: str) -> Node:
    return checker.convert(checker.read(part, source), TEST, Spot(part, source, 0))


def _result(checker: Checker) -> Checked:
    result = checker.definition.result
    if not isinstance(result, str):
        return _labels(checker, result)
    spot = Spot(("result",), result, 0)
    checked = checker.read(spot.part, result)
    if checked.kind.face:
        return Checked(checker.convert(checked, NUMBER, spot), NUMBER)
    if checked.kind.is_yes_or_no and not checked.kind.labelled:
        return Checked(checker.convert(checked, TEST, spot), TEST)
    if wanted := _amount(checked.kind):
        return Checked(checker.convert(checked, wanted, spot), wanted)
    if checked.kind.find(UNFINISHED):
        checker.fail(spot, f'"{UNFINISHED}" is kept for rounds that run out', "choose another word")
    return Checked(checked.node, checked.kind._replace(labelled=bool(checked.kind.words)))


def _amount(kind: Kind) -> Kind | None:
    """A result that is only looked up reads best as written, `4+`, unless it has dice or `counts as`."""
    cells = kind.cells
    if not any(each.dice or each.counted for each in cells):
        return None
    if all(each.dice or type(each.constant) is int for each in cells):
        return NUMBER
    return TEST if kind.has_tests else None


def _labels(checker: Checker, labels: Mapping[str, str]) -> Checked:
    whole = Spot(("result",))
    if not labels:
        return checker.fail(whole, "the result has no labels")
    operands: list[Node] = []
    last: Node | None = None
    seen: set[str] = set()
    for label, source in labels.items():
        spot = Spot(("result", label))
        if fold(label) == UNFINISHED:
            checker.fail(spot, f'"{UNFINISHED}" is kept for rounds that run out', "choose another label")
        elif fold(label) in seen:
            checker.fail(spot, f"the label {quoted(label)} is written twice")
        elif last:
            checker.fail(spot, f"{quoted(label)} can never win", 'put "otherwise" last')
        seen.add(fold(label))
        if fold(source) in ("otherwise", "else"):
            last = Constant(spot, (), label)
        else:
            operands += [_test(checker, spot.part, source), Constant(spot, (), label)]
    node = Choose(whole, (*operands, last or Apply(whole, (), NO_LABEL)))
    return Checked(node, one_of(labels, labelled=True))
