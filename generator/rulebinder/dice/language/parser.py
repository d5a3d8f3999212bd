"""Tokens → a tree, by precedence climbing."""

from collections.abc import Callable, Container

from rulebinder.dice import limits
from rulebinder.dice.errors import DiceError, Spot
from rulebinder.dice.language.notation import read_custom_dice, read_dice, read_number
from rulebinder.dice.language.operations import COMPARISONS, DIVISIONS, MULTIPLY, NEGATE, NOT, SIDES, WITHIN
from rulebinder.dice.language.syntax import (
    Apply,
    Choose,
    Constant,
    Faces,
    InList,
    Invocation,
    Logic,
    Node,
    Range,
    Sum,
    Word,
)
from rulebinder.dice.language.syntax_hints import CHOICE, FACES, LIST, hint_at
from rulebinder.dice.language.tokens import Token, tokenise
from rulebinder.hints import quoted

# How tightly the operators hold their operands, loosest first.
_NONE, _OR, _AND, _COMPARISON, _SUM, _PRODUCT = range(6)
_BINDINGS = (
    {"or": _OR, "and": _AND}
    | dict.fromkeys([*COMPARISONS, "in", "not"], _COMPARISON)
    | dict.fromkeys("+-", _SUM)
    | dict.fromkeys("*/", _PRODUCT)
)
_MISPLACED = {
    "rounded": "it goes straight after a division, as in wounds / 2 rounded up",
    "otherwise": 'on its own it is the test of a last label; after "then", write "else"',
    "..": "a range goes after in, as in D6 in 2..5",
    ")": "no bracket is open",
    "(": "to multiply, write x or *",
    "[": "a list goes after in, as in D6 in [1, 6]; to group, use round brackets",
    "{": "a die is written D{1, 1, 2}, with no space after the D",
    ",": "write a number without commas",
}


def parse(spot: Spot, mechanics: Container[str] = (), used: Container[str] = ()) -> Node:
    """The tree of the spot's source. In a call to one of `mechanics`, `name = …` names an input.

    `d(3)` is a die, unless `d` is among the mechanics and tables that are `used`.
    """
    parser = _Parser(spot, mechanics, used)
    if parser.next.kind == "end":
        raise spot.at(0).error("there is nothing here to work out", "write a roll, such as 2D6 <= 7")
    tree = parser.expression()
    if parser.next.text:
        raise parser.unexpected()
    return tree


class _Parser:
    def __init__(self, spot: Spot, mechanics: Container[str], used: Container[str]) -> None:
        self.spot = spot
        self.mechanics = mechanics
        self.tokens = tokenise(spot, "d" in used)
        self.position = 0
        self.next = self.tokens[0]
        self.nesting = 0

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
            raise self.next.error(f'"{sign}" is missing here', hint_at(self.next) or hint)

    def unexpected(self) -> DiceError:
        token, previous = self.next, self.tokens[self.position - 1]
        if token.kind == "end":
            return token.error(f"something is missing after {quoted(previous.text)}", hint_at(token))
        hint = _MISPLACED.get(token.sign) if token.sign not in ("(", ")", ",") or not previous.sign else None
        return token.error(f"{quoted(token.text)} was not expected here", hint_at(token) or hint)

    def expression(self, above: int = _NONE) -> Node:
        """An operand, and all operators after it that bind more tightly than `above`."""
        left = self.operand()
        while (binding := _BINDINGS.get(self.next.sign, _NONE)) > above:
            if binding == _SUM:
                left = self.sum(left)
            elif binding == _COMPARISON:
                left = self.comparison(left)
            else:
                left = self.product(left) if binding == _PRODUCT else self.logic(left, binding)
            if left.depth > limits.NESTING:
                raise self.next.error(
                    "this has too many operations inside one another", "split it into steps"
                )
        return left

    def logic(self, first: Node, binding: int) -> Node:
        word, tests = self.next.sign, [first]
        while self.accept(word):
            tests.append(self.expression(binding))
        return Logic(first.spot, tuple(tests), "or" if word == "or" else "and")

    def comparison(self, left: Node) -> Node:
        spot = self.next
        if self.next.sign == "not" and self.tokens[self.position + 1].sign != "in":
            raise self.unexpected()
        negated = self.accept("not")
        if self.accept("in"):
            test = self.membership(left, spot)
        else:
            operation = COMPARISONS[self.take().sign]
            test = Apply(spot, (left, self.expression(_COMPARISON)), operation)
        if self.next.sign in COMPARISONS or self.next.sign == "in":
            raise self.next.error("comparisons do not chain", 'join them with "and", or write D6 in 2..5')
        return Apply(spot, (test,), NOT) if negated else test

    def membership(self, left: Node, spot: Spot) -> Node:
        start = self.next.column + 1
        if self.accept("["):
            items = self.separated(lambda: [self.item()], "]", "a list is written [hit, blast] or [1, 3..5]")
            return InList(spot, (left, *items), self.typed_since(start)[:-1].strip())
        ahead = [token.sign for token in self.tokens[self.position : self.position + 3]]
        if ahead[0] == "{" or ahead[::2] == ["(", ","]:
            raise self.next.error("a list has square brackets", LIST)
        low = self.expression(_COMPARISON)
        self.expect("..", LIST)
        return Apply(spot, (left, low, self.expression(_COMPARISON)), WITHIN)

    def typed_since(self, column: int) -> str:
        return self.spot.source[column : self.next.column].strip()

    def separated(self, part: Callable[[], list[Node]], closing: str, hint: str) -> list[Node]:
        """Parts with commas between, up to a closing bracket."""
        if self.next.sign == closing:
            raise self.next.error("there is nothing in these brackets", hint)
        self.nest()
        nodes = part()
        while self.accept(","):
            nodes += part()
        if self.next.kind == "word" and self.tokens[self.position - 1].kind == "number":
            raise self.next.error(f"{quoted(self.next.text)} was not expected here", hint)
        self.expect(closing, hint)
        self.nesting -= 1
        return nodes

    def item(self) -> Node:
        """A face or a range. `(bonus)` is a number, where the bare word would be a face."""
        spot, bracketed = self.next, self.next.sign == "("
        first = self.expression(_COMPARISON)
        if self.accept(".."):
            return Range(spot, (first, self.expression(_COMPARISON)))
        return Sum(spot, (first,), (1,)) if bracketed and isinstance(first, Word) else first

    def counted_face(self) -> list[Node]:
        first = self.item()
        if self.next.text.lower() != "of":
            return [Constant(first.spot, (), 1), first]
        self.take()
        return [first, self.item()]

    def faces(self, spot: Spot) -> Node:
        return Faces(spot, tuple(self.separated(self.counted_face, "}", FACES)))

    def custom_dice(self, count: Node | None) -> Node:
        spot, start = self.next, self.take().column
        if self.take().sign == "{":
            faces = self.faces(spot)
        else:
            faces = Apply(spot, (self.expression(),), SIDES)
            self.expect(")", "a bracket is still open")
        name = "D" + self.typed_since(start + 1)
        suffixes = self.take().text if self.next.kind == "suffixes" else ""
        return read_custom_dice(name, faces, suffixes, spot, count)

    def sum(self, first: Node) -> Node:
        terms, signs = [first], [1]
        while self.next.sign in ("+", "-"):
            signs.append(1 if self.take().sign == "+" else -1)
            terms.append(self.expression(_SUM))
        return Sum(first.spot, tuple(terms), tuple(signs))

    def product(self, left: Node) -> Node:
        spot = self.next
        if self.take().sign == "*":
            return Apply(spot, (left, self.operand()), MULTIPLY)
        divisor = self.operand()
        if not self.accept("rounded") or self.next.text.lower() not in DIVISIONS:
            raise self.next.error("a division must say how it rounds", 'add "rounded up" or "rounded down"')
        return Apply(spot, (left, divisor), DIVISIONS[self.take().text.lower()])

    def nest(self) -> None:
        self.nesting += 1
        if self.nesting > limits.BRACKETS + 1:
            raise self.next.error(
                f"this has more than {limits.BRACKETS} brackets or signs inside one another",
                "split it into steps",
            )

    def operand(self) -> Node:
        token = self.next
        self.nest()
        match token.kind:
            case "word":
                self.take()
                node = self.invocation(token) if self.accept("(") else Word(token, (), token.text)
            case "number":
                node = self.perhaps_dice(Constant(token, (), read_number(self.take().text, token)))
            case "dice":
                node = read_dice(self.take().text, token)
            case "die":
                node = self.custom_dice(None)
            case "text":
                node = Constant(token, (), self.take().text[1:-1])
            case _:
                node = self.prefixed()
        self.nesting -= 1
        return node

    def prefixed(self) -> Node:
        spot = self.next
        if self.accept("("):
            inner = self.expression()
            self.expect(")", "a bracket is still open")
            return self.perhaps_dice(inner)
        if self.accept("{"):
            return self.faces(spot)
        if self.accept("-"):
            return _negated(self.operand(), spot)
        if self.accept("+"):
            return Sum(spot, (self.operand(),), (1,))
        if self.accept("not"):
            return Apply(spot, (self.expression(_AND),), NOT)
        if self.next.sign == "if":
            return self.choice()
        raise self.unexpected()

    def choice(self) -> Node:
        spot, operands = self.next, []
        while self.accept("if"):
            operands.append(self.expression())
            self.expect("then", CHOICE)
            operands.append(self.expression())
            self.expect("else", 'every "if" needs one, such as "else 0"')
        return Choose(spot, (*operands, self.expression()))

    def perhaps_dice(self, count: Node) -> Node:
        if self.next.kind == "die":
            return self.custom_dice(count)
        if self.next.kind != "dice" or self.next.text[0].isdigit():
            return count
        token = self.take()
        return read_dice(token.text, token, count)

    def invocation(self, spot: Token) -> Node:
        name = spot.text.lower()
        arguments: list[Node] = []
        keywords: list[Word | None] = []
        starts: list[int] = []
        while not self.accept(")"):
            if self.next.kind == "end":
                self.expect(")", "a bracket is still open")
            if arguments:
                self.expect(",", "put a comma between the parts, and close the bracket after the last")
            keywords.append(self.keyword() if name in self.mechanics else None)
            starts.append(self.next.column)
            argument = self.expression()
            if name == "how_many" and self.accept(".."):
                argument = Range(argument.spot, (argument, self.expression()))
            arguments.append(argument)
        rest = self.typed_since(starts[1])[:-1].strip() if len(starts) > 1 else ""
        return Invocation(spot, tuple(arguments), name, tuple(keywords), rest)

    def keyword(self) -> Word | None:
        if self.next.kind != "word" or self.tokens[self.position + 1].sign != "=":
            return None
        word = Word(self.next, (), self.take().text.lower())
        self.accept("=")
        return word


def _negated(operand: Node, spot: Spot) -> Node:
    if isinstance(operand, Constant) and isinstance(operand.value, int):
        return Constant(spot, (), -operand.value)
    return Apply(spot, (operand,), NEGATE)
