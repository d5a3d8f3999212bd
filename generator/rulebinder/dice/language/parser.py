"""Tokens → a tree, by precedence climbing."""

from collections.abc import Container
from enum import IntEnum

from rulebinder.dice import limits
from rulebinder.dice.errors import DiceError, Place
from rulebinder.dice.language.notation import notation_hint, read_dice, read_number
from rulebinder.dice.language.operations import COMPARISONS, DIVISIONS, MULTIPLY, NEGATE, NOT, WITHIN
from rulebinder.dice.language.syntax import Apply, Choose, Constant, Invocation, Logic, Node, Sum, Word
from rulebinder.dice.language.tokens import Token, tokenise
from rulebinder.hints import quoted


class Binding(IntEnum):
    """How tightly the operators hold their operands, loosest first."""

    NONE = 0
    OR = 1
    AND = 2
    COMPARISON = 3
    SUM = 4
    PRODUCT = 5


_BINDINGS = (
    {"or": Binding.OR, "and": Binding.AND}
    | dict.fromkeys([*COMPARISONS, "in", "not"], Binding.COMPARISON)
    | dict.fromkeys("+-", Binding.SUM)
    | dict.fromkeys("*/", Binding.PRODUCT)
)
_MISPLACED = {
    "rounded": "it goes straight after a division, as in wounds / 2 rounded up",
    "otherwise": 'on its own it is the test of a last label; after "then", write "else"',
    "..": "a range goes after in, as in D6 in 2..5",
    ")": "no bracket is open",
    "(": "to multiply, write x or *",
    ",": "write a number without commas",
}


def parse(place: Place, mechanics: Container[str] = ()) -> Node:
    """The tree of the place's source. In a call to one of `mechanics`, `name = …` names an input."""
    parser = _Parser(place, mechanics)
    if parser.next.kind == "end":
        raise place.at(0).error("there is nothing here to work out", "write a roll, such as 2D6 <= 7")
    tree = parser.expression()
    if parser.next.text:
        raise parser.unexpected()
    return tree


class _Parser:
    def __init__(self, place: Place, mechanics: Container[str]) -> None:
        self.place = place
        self.mechanics = mechanics
        self.tokens = tokenise(place)
        self.position = 0
        self.next = self.tokens[0]
        self.nesting = 0

    @property
    def here(self) -> Place:
        return self.place.at(self.next.column)

    def take(self) -> Token:
        """Step past the next token, which must not be the end."""
        taken = self.next
        self.position += 1
        self.next = self.tokens[self.position]
        return taken

    def accept(self, sign: str) -> bool:
        return self.next.sign == sign and bool(self.take())

    def expect(self, sign: str, hint: str) -> None:
        if not self.accept(sign):
            if self.next.kind not in ("sign", "end"):
                hint = self.unexpected().hint or hint
            raise self.here.error(f'"{sign}" is missing here', hint)

    def unexpected(self) -> DiceError:
        token, previous = self.next, self.tokens[self.position - 1]
        if token.kind == "end":
            hint = "a roll of 4+ is written D6 >= 4, with no plus" if previous.sign == "+" else None
            return self.here.error(f"something is missing after {quoted(previous.text)}", hint)
        hint = _MISPLACED.get(token.sign) if token.sign not in ("(", ")", ",") or not previous.sign else None
        if self.position and previous.kind == "word" and token.kind == "dice":
            hint = f"for that many dice, write ({previous.text}){token.text}"
        elif self.position and previous.kind == "word" and token.kind == "word":
            hint = f"if these words belong together, write {previous.text}_{token.text}"
        elif token.kind == "word":
            hint = notation_hint(token.text)
        elif previous.sign == "=" and token.sign in ("<", ">"):
            hint = f"write {token.sign}="
        return self.here.error(f"{quoted(token.text)} was not expected here", hint)

    def expression(self, above: Binding = Binding.NONE) -> Node:
        """An operand, and all operators after it that bind more tightly than `above`."""
        left = self.operand()
        while (binding := _BINDINGS.get(self.next.sign, Binding.NONE)) > above:
            match binding:
                case Binding.OR | Binding.AND:
                    left = self.logic(left, binding)
                case Binding.COMPARISON:
                    left = self.comparison(left)
                case Binding.SUM:
                    left = self.sum(left)
                case _:
                    left = self.product(left)
            if left.depth > limits.NESTING:
                raise self.here.error(
                    "this has too many operations inside one another", "split it into steps"
                )
        return left

    def logic(self, first: Node, binding: Binding) -> Node:
        word, tests = self.next.sign, [first]
        while self.accept(word):
            tests.append(self.expression(binding))
        return Logic(first.place, tuple(tests), "or" if word == "or" else "and")

    def comparison(self, left: Node) -> Node:
        place = self.here
        if self.next.sign == "not" and self.tokens[self.position + 1].sign != "in":
            raise self.unexpected()
        negated = self.accept("not")
        if self.accept("in"):
            low = self.expression(Binding.COMPARISON)
            self.expect("..", "a range is written 2..5")
            test = Apply(place, (left, low, self.expression(Binding.COMPARISON)), WITHIN)
        else:
            operation = COMPARISONS[self.take().sign]
            test = Apply(place, (left, self.expression(Binding.COMPARISON)), operation)
        if self.next.sign in COMPARISONS or self.next.sign == "in":
            raise self.here.error("comparisons do not chain", 'join them with "and", or write D6 in 2..5')
        return Apply(place, (test,), NOT) if negated else test

    def sum(self, first: Node) -> Node:
        terms, signs = [first], [1]
        while self.next.sign in ("+", "-"):
            signs.append(1 if self.take().sign == "+" else -1)
            terms.append(self.expression(Binding.SUM))
        return Sum(first.place, tuple(terms), tuple(signs))

    def product(self, left: Node) -> Node:
        place = self.here
        if self.take().sign == "*":
            return Apply(place, (left, self.operand()), MULTIPLY)
        divisor = self.operand()
        if not self.accept("rounded") or self.next.text.lower() not in DIVISIONS:
            raise self.here.error("a division must say how it rounds", 'add "rounded up" or "rounded down"')
        return Apply(place, (left, divisor), DIVISIONS[self.take().text.lower()])

    def operand(self) -> Node:
        self.nesting += 1
        if self.nesting > limits.BRACKETS + 1:
            raise self.here.error(
                f"this has more than {limits.BRACKETS} brackets or signs inside one another",
                "split it into steps",
            )
        node = self.prefixed() if self.next.kind == "sign" else self.atom()
        self.nesting -= 1
        return node

    def prefixed(self) -> Node:
        place = self.here
        if self.accept("("):
            inner = self.expression()
            self.expect(")", "a bracket is still open")
            return self.perhaps_dice(inner)
        if self.accept("-"):
            return _negated(self.operand(), place)
        if self.accept("+"):
            return Sum(place, (self.operand(),), (1,))
        if self.accept("not"):
            return Apply(place, (self.expression(Binding.AND),), NOT)
        if self.next.sign == "if":
            return self.choice()
        raise self.unexpected()

    def choice(self) -> Node:
        place, operands = self.here, []
        while self.accept("if"):
            operands.append(self.expression())
            self.expect("then", "write if … then … else …")
            operands.append(self.expression())
            self.expect("else", 'every "if" needs one, such as "else 0"')
        return Choose(place, (*operands, self.expression()))

    def atom(self) -> Node:
        if self.next.kind == "end":
            raise self.unexpected()
        place, token = self.here, self.take()
        if token.kind == "number":
            return self.perhaps_dice(Constant(place, (), read_number(token.text, place)))
        if token.kind == "dice":
            return read_dice(token.text, place)
        if token.kind == "text":
            return Constant(place, (), token.text[1:-1])
        if self.accept("("):
            return self.invocation(token.text.lower(), place)
        return Word(place, (), token.text)

    def perhaps_dice(self, count: Node) -> Node:
        if self.next.kind != "dice" or self.next.text[0].isdigit():
            return count
        place = self.here
        return read_dice(self.take().text, place, count)

    def invocation(self, name: str, place: Place) -> Node:
        arguments: list[Node] = []
        keywords: list[Word | None] = []
        while not self.accept(")"):
            if self.next.kind == "end":
                self.expect(")", "a bracket is still open")
            if arguments:
                self.expect(",", "put a comma between the parts, and close the bracket after the last")
            keywords.append(self.keyword() if name in self.mechanics else None)
            arguments.append(self.expression())
        return Invocation(place, tuple(arguments), name, tuple(keywords))

    def keyword(self) -> Word | None:
        if self.next.kind != "word" or self.tokens[self.position + 1].sign != "=":
            return None
        word = Word(self.here, (), self.take().text.lower())
        self.accept("=")
        return word


def _negated(operand: Node, place: Place) -> Node:
    if isinstance(operand, Constant) and isinstance(operand.value, int):
        return Constant(place, (), -operand.value)
    return Apply(place, (operand,), NEGATE)
