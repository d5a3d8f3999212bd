"""Checks what is written in braces and square brackets: the faces of a die or a deck, and lists."""

from rulebinder.dice import limits
from rulebinder.dice.language import operations as op
from rulebinder.dice.language.cells import Meaning
from rulebinder.dice.language.checker import Checker
from rulebinder.dice.language.kinds import NUMBER, TEST, UNKNOWN, Checked, Kind, one_of, unknown
from rulebinder.dice.language.syntax import (
    FACE,
    Among,
    Apply,
    Constant,
    Die,
    Faces,
    InList,
    Logic,
    Name,
    Node,
    Range,
    Sum,
    Word,
    as_word,
)
from rulebinder.dice.language.syntax_hints import FACES
from rulebinder.hints import quoted
from rulebinder.spelling import fold, whole_number


def check_die(checker: Checker, die: Die) -> Checked:
    """`D{…}` or `D(n)`."""
    checker.rolls_dice = True
    faces, kind = checker.check(die.operands[0])
    if kind == UNKNOWN:
        return unknown(die.spot)
    face = kind.face or NUMBER
    if die.again and face.words:
        hint = "make the roll a step, and then write: if first = miss then … else first"
        return checker.fail(die.spot, "ro and r reroll numbers, and this die has words", hint)
    return Checked(die.with_operands((faces,)), face)


def check_faces(checker: Checker, node: Faces) -> Checked:
    """Gives a deck: a count, a first face and a last face for each run of faces."""
    counts, items = checker.each(node.operands[::2], NUMBER), node.operands[1::2]
    errors = len(checker.errors)
    words = [_face_word(checker, item) for item in items]
    ends = [_ends(checker, item) if word is None else word for item, word in zip(items, words, strict=True)]
    for error in checker.errors[errors:]:
        if error.cause.startswith("unknown name") and not (error.hint or "").startswith("did you mean"):
            error.hint = FACES  # as for `3 x hit`
    if len(checker.errors) > errors:
        return unknown(node.spot)
    runs: list[Node] = []
    if not any(isinstance(each, str) for each in ends):
        for count, numbers in zip(counts, ends, strict=True):
            assert not isinstance(numbers, str)
            runs += [count, *numbers]
        return Checked(Apply(node.spot, tuple(runs), op.FACES), Kind("deck", face=NUMBER))
    spelt = [[each] if isinstance(each, str) else _as_words(checker, *each) for each in ends]
    kind = _with_numbers(one_of(word for own in spelt for word in own))
    spellings = {fold(word): word for word in kind.words}
    for count, item, own in zip(counts, items, spelt, strict=True):
        if kind.has_numbers and isinstance(item, Word) and checker.is_defined(item.text.lower()):
            hint = f'write ({item.text}) for its number, or "{item.text}" for the word'
            checker.fail(item.spot, f"the face {quoted(item.text)} is also a name", hint)
        for word in own:
            face = Constant(item.spot, (), spellings[fold(word)])
            runs += [count, face, face]
        if len(own) > 1 and not count.certain:
            checker.fail(count.spot, "this count rolls dice", "make it a step")
    return Checked(Apply(node.spot, tuple(runs), op.FACES), Kind("deck", face=kind))


def _face_word(checker: Checker, item: Node) -> str | None:
    """A bare word is that word whatever else has its name, so `{ours of ours}` means what it says."""
    match item:
        case Word(text=text) | Constant(value=str(text)):
            return text
        case Sum(operands=(Word(text=first), *rest)) if rest and as_word(item):
            parts = [as_word(each) or "" for each in rest]
            return None if checker.is_defined(first.lower()) else "-".join([first, *parts])
    return None


def _ends(checker: Checker, item: Node) -> tuple[Node, Node]:
    _refuse_dashed_range(checker, item)
    errors = len(checker.errors)
    ends = checker.each(item.operands if isinstance(item, Range) else (item,), NUMBER)
    if len(checker.errors) == errors:
        checker.check_range(item.spot, ends)
    if len(ends) == 1 and not ends[0].certain:
        checker.fail(item.spot, "a face cannot itself roll dice", "make that roll a step")
    return ends[0], ends[-1]


def _as_words(checker: Checker, first: Node, last: Node) -> list[str]:
    match [
        each.operands[0] if isinstance(each, Sum) and each.signs == (1,) else each for each in (first, last)
    ]:
        case Constant(value=int(low)), Constant(value=int(high)) if high - low < limits.MIXED_FACES:
            return list(map(str, range(low, high + 1)))
    cause = f"beside words, a face is a plain number or a range of at most {limits.MIXED_FACES:,}"
    checker.fail(first.spot, cause, "give the words numbers of their own instead, such as 0 for a joker")
    return []


def _with_numbers(kind: Kind) -> Kind:
    """Numbers beside words, as on an artillery die, are read as a table's cells are."""
    cells = tuple(Meaning(word, "", whole_number(word)) for word in kind.words)
    numbered = any(each.constant is not None for each in cells)
    return kind._replace(cells=cells, has_numbers=True) if numbered else kind


def _refuse_dashed_range(checker: Checker, item: Node) -> None:
    match item:
        case Sum(operands=(Constant(value=int(low)), Constant(value=int(high))), signs=(1, -1)):
            hint = f"write {low}..{high}, or {low - high}"
            checker.fail(item.spot, f"{low}-{high} could be a range or a sum", hint)


def check_list(checker: Checker, node: InList) -> Checked:
    value, kind = checker.check(node.operands[0])
    if kind == UNKNOWN:
        return Checked(value, TEST)
    if kind.words:
        checker.note_word(value)
    test = is_any_of(checker, kind, node.operands[1:])
    return Checked(Among(node.spot, (value, test), (FACE,), node.text), TEST)


def is_any_of(checker: Checker, kind: Kind, items: tuple[Node, ...]) -> Node:
    """A test of whether `FACE`, which is of this kind, is any of these words, numbers or ranges."""
    outer = checker.scope
    checker.scope = outer | {FACE: kind}
    try:
        tests = tuple(_is(checker, kind, item) for item in items)
    finally:
        checker.scope = outer
    return tests[0] if len(tests) == 1 else Logic(items[0].spot, tests, "or")


def _is(checker: Checker, kind: Kind, item: Node) -> Node:
    spot, face = item.spot, Name(item.spot, (), FACE)
    is_word = kind.named(as_word(item) or "") is not None or checker.holds_a_word(item)
    if not is_word:
        _refuse_dashed_range(checker, item)
    written = (item.operands, op.WITHIN) if isinstance(item, Range) else ((item,), op.EQUAL)
    test = checker.check(Apply(spot, (face, *written[0]), written[1])).node
    if is_word or not kind.has_numbers:
        return test
    # A die's misfire is simply not among 4..6, where a table's uncovered dash would be an error.
    words = [each.word for each in kind.cells if each.constant is None and not each.table]
    others = [Apply(spot, (face, Constant(spot, (), word)), op.OTHER_WORD) for word in words]
    return Logic(spot, (*others, test), "and")
