"""A parsed expression → the same tree with its words resolved and its kinds checked."""

import re
from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, field

from rulebinder.dice import limits
from rulebinder.dice.budget import Budget
from rulebinder.dice.errors import DiceError, Spot
from rulebinder.dice.language import operations as op
from rulebinder.dice.language.cells import as_expression, is_range, read_cell
from rulebinder.dice.language.definition import Definition, Lookup
from rulebinder.dice.language.kinds import (
    NUMBER,
    TEST,
    UNKNOWN,
    Checked,
    Kind,
    common_kind,
    one_of,
    unknown,
)
from rulebinder.dice.language.notation import notation_hint
from rulebinder.dice.language.parser import parse
from rulebinder.dice.language.program import Call
from rulebinder.dice.language.syntax import (
    ROUND,
    Apply,
    Choose,
    Constant,
    Die,
    Invocation,
    Logic,
    Name,
    Node,
    Pool,
    Range,
    Sum,
    Word,
    as_word,
)
from rulebinder.hints import did_you_mean, listing, quoted
from rulebinder.spelling import YES_OR_NO, fold

_SHORT_NUMBER = re.compile("[0-9]{1,9}")
_ASK_A_HAND = "ask about it with how_many, total, highest, lowest or most_alike"
_MISMATCH_HINTS = {
    ("test", "number"): "to count it, write if … then 1 else 0, or count(n, test)",
    ("number", "test"): "compare it with something, as in D6 >= 4, or D6 in [5, 6] for either number",
    ("word", "test"): "compare it with one of its words, with =",
    ("hand", "number"): _ASK_A_HAND,
    ("hand", "test"): _ASK_A_HAND,
    ("deck", "number"): "write a value's name without braces, a die as D{1, 1, 2}, and a list as [1, 2]",
}


@dataclass
class CellSteps:
    """A step may keep a cell such as `D6+1` as its word or as its roll, and only its uses tell which.

    So it is first checked as a word. If it is then needed as a number, all is checked again with it `rolled`.
    """

    rolled: Set[str] | None
    seen: set[str] = field(default_factory=set)
    as_words: set[str] = field(default_factory=set)
    as_numbers: bool = False


class Checker:
    """Checks the expressions of one definition, and collects their errors instead of stopping at one.

    `check_special` is given the nodes that other modules check: functions, faces and lists.
    """

    def __init__(
        self,
        definition: Definition,
        check_special: "Callable[[Checker, Node], Checked]",
        rolled: Set[str] | None = None,
    ) -> None:
        self._check_special = check_special
        self.definition = definition
        self.scope: dict[str, Kind] = {}
        self.errors: list[DiceError] = []
        self.warnings: list[DiceError] = []
        self.cell_steps = CellSteps(rolled)
        self.rolls_dice = False
        self.budget = Budget()
        self.values: dict[str, Checked] = {}
        self.calls: list[Call] = []
        self._open_values: list[str] = []
        self._mechanics = {name for name, used in definition.uses.items() if not isinstance(used, Lookup)}
        self._depth = 0

    def fail(self, spot: Spot, cause: str, hint: str | None = None) -> Checked:
        self.errors.append(spot.error(cause, hint))
        return unknown(spot)

    def warn(self, spot: Spot, cause: str, hint: str) -> None:
        self.warnings.append(spot.error(cause, hint))

    def note_word(self, node: Node) -> None:
        if isinstance(node, Name):
            self.cell_steps.as_words.add(node.name)

    def kept(self, name: str, checked: Checked) -> Checked:
        """What a step holds."""
        steps, kind = self.cell_steps, checked.kind
        if kind.has_numbers and (name in self.definition.each_round or any(each.dice for each in kind.cells)):
            steps.seen.add(name)
            if name in (steps.rolled or ()):
                return Checked(self.convert(checked, NUMBER, checked.node.spot), NUMBER)
        return checked

    def read(self, part: tuple[str, ...], source: str, expected: Kind = UNKNOWN) -> Checked:
        """Parse and check one expression."""
        spot = Spot(part, source, 0)
        try:
            self.budget.spend(30 * min(len(source), limits.CHARACTERS))
            checked = self.check(parse(spot, self._mechanics, self.definition.uses), expected)
        except DiceError as error:
            self.errors.append(spot.locate(error))
            return unknown(spot)
        if checked.node.size > limits.SIZE:
            return self.fail(spot, "this is too large, once its values and calls are written out")
        return checked

    def check(self, node: Node, expected: Kind = UNKNOWN) -> Checked:
        """Check a tree. A bare word that is one of those `expected` means that word, unless it holds one."""
        if expected.words and not self.holds_a_word(node) and (choice := self._choice_of(expected, node)):
            return choice
        if self._depth >= limits.NESTING:
            raise node.spot.error("this has too many operations and values inside one another")
        self._depth += 1
        try:
            return self._check(node, expected)
        finally:
            self._depth -= 1

    def holds_a_word(self, node: Node) -> bool:
        return isinstance(node, Word) and bool(self.scope.get(node.text.lower(), UNKNOWN).words)

    def _choice_of(self, kind: Kind, node: Node) -> Checked | None:
        self.budget.spend(30 * len(kind.words))
        word = as_word(node) if kind.words else None
        if word is None or (choice := kind.named(word)) is None:
            return None
        chosen = kind.only(choice)
        if chosen.rows and (warning := chosen.rows[0].warning(word)):
            self.warn(node.spot, *warning)
        return Checked(Constant(node.spot, (), choice), chosen)

    def _check(self, node: Node, expected: Kind) -> Checked:
        match node:
            case Word():
                return self._word(node, expected)
            case Constant():
                return Checked(node, one_of([node.value]) if isinstance(node.value, str) else NUMBER)
            case Sum() | Pool():
                return Checked(node.with_operands(self.each(node.operands, NUMBER)), NUMBER)
            case Apply():
                return self._operation(node)
            case Die(operands=()):
                self.rolls_dice = True
                return Checked(node, NUMBER)
            case Name():
                return Checked(node, self.scope[node.name])
            case Logic():
                return Checked(node.with_operands(self.each(node.operands, TEST)), TEST)
            case Range():
                return self.fail(
                    node.spot, "a range is not expected here", "it goes after in, as in D6 in 2..5"
                )
            case Choose():
                return self._branches(node, expected)
        return self._check_special(self, node)

    def _operation(self, node: Apply) -> Checked:
        operation = node.operation
        if operation in (op.EQUAL, op.UNEQUAL):
            return self._equality(node)
        if operation is op.NOT:
            return Checked(node.with_operands(self.each(node.operands, TEST)), TEST)
        if operation is op.WITHIN:
            self.check_range(node.operands[1].spot, node.operands[1:])
        kind = TEST if operation.form == "comparison" else NUMBER
        return Checked(node.with_operands(self.each(node.operands, NUMBER)), kind)

    def check_range(self, spot: Spot, ends: tuple[Node, ...]) -> None:
        match ends:
            case (Constant(value=int(low)), Constant(value=int(high))) if low > high:
                self.fail(spot, "this range runs backwards", f"write {high}..{low}")

    def each(self, nodes: Iterable[Node], kind: Kind) -> tuple[Node, ...]:
        """Check trees that must all be numbers, or all tests."""
        return tuple([self.convert(self.check(node), kind, node.spot) for node in nodes])

    def convert(self, checked: Checked, wanted: Kind, spot: Spot) -> Node:
        """The tree as the kind wanted. A cell may be a number, and a choice of yes or no a test."""
        node, kind = checked
        if kind is wanted and kind in (NUMBER, TEST):
            return node
        if kind.words and wanted.words:
            self.note_word(node)
            return _renamed(node, kind, wanted)
        if (wanted == NUMBER and kind.has_numbers) or (wanted == TEST and kind.has_tests):
            return self._cell(node, kind, wanted, spot)
        if kind.face and wanted.face and kind.face.name != wanted.face.name:
            cause = f"this {kind.name} has {kind.face.name}s, where {wanted.face.name}s are needed"
            return self.fail(spot, cause).node
        if kind.name == wanted.name or UNKNOWN in (kind, wanted):
            return node
        if wanted == TEST and kind.is_yes_or_no:
            return Apply(spot, (node,), op.IS_YES)
        if kind == TEST and wanted.is_yes_or_no:
            return Apply(spot, (node,), op.as_one_of(wanted.words))
        found = f"a word ({listing(kind.spellings)})" if kind.words else f"a {kind.name}"
        needed = listing(wanted.spellings) if wanted.words else f"a {wanted.name}"
        hint = _MISMATCH_HINTS.get(("test" if kind.is_yes_or_no else kind.name, wanted.name))
        if wanted == NUMBER and isinstance(node, Die):
            hint = "words do not add up: roll several with pool(3, D{…}), and count them with how_many"
        return self.fail(spot, f"this is {found}, where {needed} is needed", hint).node

    def _cell(self, node: Node, kind: Kind, wanted: Kind, spot: Spot) -> Node:
        steps = self.cell_steps
        steps.as_numbers |= not steps.seen.isdisjoint(node.reads)
        kept_as_word = isinstance(node, Name) and steps.rolled is not None
        if kept_as_word and any(each.dice for each in kind.cells):
            cause = "this step keeps dice as words, to compare them, so it cannot also keep their roll"
            return self.fail(spot, cause, "look the cell up again, in a step of its own").node

        def roll(dice: str) -> Node:
            return self.convert(self.read(spot.part, dice), NUMBER, spot)

        return read_cell(node, kind.cells, int if wanted == NUMBER else bool, roll)

    def _word(self, word: Word, expected: Kind) -> Checked:
        name = word.text.lower()
        if name in self.scope and not self._open_values:
            return Checked(Name(word.spot, (), name), self.scope[name])
        if name in self.definition.values:
            return self._value(name, word.spot)
        if name in YES_OR_NO:
            return Checked(Constant(word.spot, (), YES_OR_NO[name]), TEST)
        if self.is_defined(name) or not expected.words:
            return self.fail(word.spot, *self._explain_unknown(word.text))
        return self.not_among(word.text, expected, word.spot)

    def not_among(self, word: str, kind: Kind, spot: Spot) -> Checked:
        cause = f"{quoted(word)} is not one of {listing(kind.spellings, 'and')}"
        return self.fail(spot, cause, self._suggest(word, [*kind.spellings, *self.scope]))

    def _suggest(self, word: str, known: list[str]) -> str | None:
        self.budget.spend(50_000 + 50 * len(known))
        return did_you_mean(word, known)

    def is_defined(self, name: str) -> bool:
        definition = self.definition
        return any(
            name in names
            for names in (self.scope, definition.values, definition.steps, definition.each_round)
        )

    def _explain_unknown(self, word: str) -> tuple[str, str | None]:
        name, definition = word.lower(), self.definition
        if self._open_values and self.is_defined(name):
            return f"a value cannot use the input or step {quoted(word)}", "work this out under steps"
        if name in definition.steps:
            return f"{quoted(word)} is used before its step", "steps run from the top"
        if name in definition.each_round:
            return f"{quoted(word)} has no value yet", "give it a first value under steps"
        if name == ROUND:
            return '"round" has no value here', 'it counts the rounds, in "each round", "until" and "result"'
        if name in definition.uses:
            return f"{quoted(word)} needs brackets after it", f"write {name}(…)"
        count, _, sides = name.rpartition("d")
        if sides.isdigit() and self.is_defined(count):
            return f"unknown name {quoted(word)}", f"for that many dice, write ({count})D{sides}"
        if name[0] == "d" and self.is_defined(name[1:]):
            return f"unknown name {quoted(word)}", f"for a die with that many sides, write D({name[1:]})"
        hint = self._suggest(word, [*self.scope, *definition.values]) or notation_hint(word)
        return f"unknown name {quoted(word)}", hint or "make it an input, a step or one of the rule's values"

    def _value(self, name: str, spot: Spot) -> Checked:
        """A value is written into the tree wherever it is mentioned, so each mention is a fresh roll."""
        if name in self._open_values:
            circle = " → ".join([*self._open_values[self._open_values.index(name) :], name])
            return self.fail(spot, f"the value {quoted(name)} depends on itself: {circle}")
        if name not in self.values:
            self._open_values.append(name)
            source = self.definition.values[name]
            if _SHORT_NUMBER.fullmatch(source):  # as most values are
                self.values[name] = Checked(
                    Constant(Spot(("values", name), source, 0), (), int(source)), NUMBER
                )
            elif is_range(source):
                cause = f"{quoted(source)} is a range, and a mechanic needs one number"
                hint = "give each end a value of its own; or, for a sum, put spaces around the sign"
                self.values[name] = self.fail(Spot(("values", name)), cause, hint)
            else:
                self.values[name] = self.read(("values", name), as_expression(source))
            self._open_values.pop()
        return self.values[name]

    def _branches(self, node: Choose, expected: Kind) -> Checked:
        tests = self.each(node.operands[:-1:2], TEST)
        written = [*node.operands[1::2], node.operands[-1]]
        branches = [self.check(branch, expected) for branch in written]
        kind = common_kind([branch.kind for branch in branches])
        meanings = {(fold(each.word), each.constant, each.dice) for each in kind.cells}
        if (
            kind.has_numbers
            and len(meanings) > len({word for word, _, _ in meanings})
            and any(each.counted for each in kind.cells)
        ):
            kind = NUMBER  # two tables count one word differently, so the word would not say which is meant
        nodes = [
            self.convert(branch, kind, each.spot) for branch, each in zip(branches, written, strict=True)
        ]
        operands = [each for pair in zip(tests, nodes, strict=False) for each in pair]
        return Checked(Choose(node.spot, (*operands, nodes[-1])), kind)

    def _equality(self, node: Apply) -> Checked:
        """The side that can speak for itself is checked first, and tells what words the other may be."""
        left, right = node.operands
        speaks = self.holds_a_word(right) or isinstance(right, Invocation) or _is_custom_die(right)
        swapped = speaks and as_word(left) is not None and not self.holds_a_word(left)
        first, second = (right, left) if swapped else (left, right)
        one = self.check(first)
        if one.kind.face:
            return Checked(self.convert(one, NUMBER, first.spot), TEST)
        if one.kind == UNKNOWN and as_word(second) is not None:
            return Checked(one.node, TEST)
        if one.kind.has_numbers and isinstance(second, Constant) and isinstance(second.value, int):
            one = self._for_number(one, second)
        other = self._choice_of(one.kind, second) or self.check(second, one.kind)
        kind = common_kind([one.kind, other.kind])
        sides = (self.convert(one, kind, first.spot), self.convert(other, kind, second.spot))
        operation = node.operation
        if one.kind.words and other.kind.words:
            operation = op.SAME_WORD if operation is op.EQUAL else op.OTHER_WORD
            if len(kind.words) == len(one.kind.words) + len(other.kind.words):
                self.not_among(listing(other.kind.spellings), one.kind, second.spot)
        return Checked(Apply(node.spot, sides[::-1] if swapped else sides, operation), TEST)

    def _for_number(self, cell: Checked, number: Constant) -> Checked:
        """In `cell = 4`, the cell `4+` is a number. Among words such as `varies`, only `4` is that word."""
        readable = all(each.dice or each.constant is not None for each in cell.kind.cells)
        if readable or not cell.kind.find(str(number.value)):
            return Checked(self.convert(cell, NUMBER, cell.node.spot), NUMBER)
        return cell


def _is_custom_die(node: Node) -> bool:
    return isinstance(node, Die) and bool(node.operands)


def _renamed(node: Node, kind: Kind, wanted: Kind) -> Node:
    if not (kind.rows or wanted.rows):
        return node
    words = wanted.counterparts(kind)
    if all(new == word for word, new in words.items()):
        return node
    if isinstance(node, Constant) and (new := words.get(str(node.value))):
        return Constant(node.spot, (), new)
    return Apply(node.spot, (node,), op.renaming(words, dict(zip(kind.words, kind.spellings, strict=True))))
