"""The tree of an expression. Every node keeps its children in `operands`, so a pass can walk any of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from rulebinder.dice.distribution import Outcome
from rulebinder.dice.errors import Spot
from rulebinder.dice.language.operations import Operation
from rulebinder.spelling import fold

ROUND = "round"
FACE = "#face"
"""The name by which a list's test or a question's score reads one face. No author can write it."""

Asking = Literal["sum", "highest", "lowest", "alike", "faces"]


@dataclass(eq=False)
class Node:
    """Never changed once made, and compared by identity.

    `reads` are the names that it depends on. It is `certain` if it has one outcome once those are known.
    """

    spot: Spot
    operands: tuple[Node, ...]

    # These are of a node with no operands. One that has some takes theirs in.
    reads = frozenset[str]()
    certain = True
    has_hands = False
    depth = size = 1

    def __post_init__(self) -> None:
        if not self.operands:
            return
        kind = type(self)
        reads, certain, has_hands, depth, size = kind.reads, kind.certain, kind.has_hands, 0, 1
        for operand in self.operands:
            reads |= operand.reads
            certain &= operand.certain
            has_hands |= operand.has_hands
            size += operand.size
            if operand.depth > depth:
                depth = operand.depth
        self.reads, self.certain, self.has_hands = reads, certain, has_hands
        self.depth, self.size = depth + 1, size

    def with_operands(self, operands: tuple[Node, ...]) -> Self:
        """As `dataclasses.replace`, which takes several times as long."""
        if operands == self.operands:
            return self
        node = object.__new__(type(self))
        node.__dict__.update(self.__dict__, operands=operands)
        node.__post_init__()
        return node


@dataclass(eq=False)
class Word(Node):
    """A word as typed. The checker turns it into a name, a value or a choice."""

    text: str


@dataclass(eq=False)
class Invocation(Node):
    """`name(…)` as typed; `keywords` has the input named before each argument, if any. Checked away too."""

    name: str
    keywords: tuple[Word | None, ...]
    text: str = ""  # of the arguments after the first


@dataclass(eq=False)
class Range(Node):
    """`low..high` as typed, among faces or in a list. Checked away too."""


@dataclass(eq=False)
class Faces(Node):
    """`{…}` as typed: a count and a face or a span, any number of times. Checked away too."""


@dataclass(eq=False)
class InList(Node):
    """`first in [the rest]` as typed. The checker turns it into `Among`."""

    text: str


@dataclass(eq=False)
class Constant(Node):
    value: Outcome


@dataclass(eq=False)
class Name(Node):
    """An input, a step or the round."""

    name: str

    def __post_init__(self) -> None:
        self.reads = frozenset([self.name])


@dataclass(eq=False)
class Apply(Node):
    """An operation on all of its operands."""

    operation: Operation

    def __post_init__(self) -> None:
        super().__post_init__()
        self.size += self.operation.cost


@dataclass(eq=False)
class Sum(Node):
    """Operands added or taken away, by their `signs`. It is flat, so a long chain is not a deep tree."""

    signs: tuple[int, ...]


@dataclass(eq=False)
class Logic(Node):
    """Tests taken in order until one settles the matter."""

    word: Literal["and", "or"]

    def __post_init__(self) -> None:
        super().__post_init__()
        self.depth += 1  # evaluation goes through twice as many of Python's frames as for another node


@dataclass(eq=False)
class Choose(Node):
    """Operands are a test and its branch, any number of times, and then the branch for all else."""

    silent: bool = False  # the author wrote no test, so a worked example shows none

    @property
    def branches(self) -> list[tuple[Node, Node]]:
        return list(zip(self.operands[:-1:2], self.operands[1::2], strict=True))


class Again(NamedTuple):
    """A die's reroll, if `comparison(face, number)` holds: once, or for as long as it does."""

    comparison: Operation
    number: int
    once: bool

    def matches(self, face: int) -> bool:
        return bool(self.comparison.function(face, self.number))


@dataclass(eq=False)
class Die(Node):
    """One die. A D66 has two `digits`, each a D6. In `D{…}` and `D(n)`, an operand gives the faces."""

    certain = False
    name: str
    faces: Sequence[int]
    digits: int = 1
    again: Again | None = None


class Keep(NamedTuple):
    """Keep so many of the highest or lowest dice, or, if `drop`, all but so many of the other end."""

    highest: bool
    number: int
    drop: bool = False

    def of(self, rolled: int) -> int:
        return max(rolled - self.number, 0) if self.drop else min(self.number, rolled)


@dataclass(eq=False)
class Pool(Node):
    """The second operand rolled afresh as often as the first says, and added up, or its yeses counted."""

    certain = False
    keep: Keep | None = None
    counts: bool = False


@dataclass(eq=False)
class Explode(Node):
    """A die and a depth: on its top face, another roll is added."""

    certain = False


@dataclass(eq=False)
class Casualties(Node):
    """Hits, the damage that is rolled afresh for each, and the wounds of a model."""

    certain = False


@dataclass(eq=False)
class Hand(Node):
    """A count, a die or a deck, and then a score for each of its `questions`. It gives their answers.

    Until it is planned, it is asked only for its "faces": each that it holds, with how many.
    """

    certain, has_hands = False, True
    drawn: bool
    questions: tuple[Asking, ...] = ("faces",)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.reads -= {FACE}
        self.depth += 1  # as for `Logic`


@dataclass(eq=False)
class Question(Node):
    """A hand, and what each of its faces scores. The `function` and `text` as typed are for a replay."""

    has_hands = True
    asking: Asking
    function: str = ""
    text: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.reads -= {FACE}


@dataclass(eq=False)
class Retry(Node):
    """A test, taken a second time if it fails."""

    certain = False


@dataclass(eq=False)
class Let(Node):
    """Names the first operand's outcome, or each part of a tuple, for the second to read."""

    names: tuple[str, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        value, body = self.operands
        self.reads = value.reads | body.reads.difference(self.names)


@dataclass(eq=False)
class Among(Let):
    """A face, and a test of whether it is in the list that was typed as `text`."""

    text: str


@dataclass(eq=False)
class Rounds(Node):
    """In a plan: one round, and `until`.

    A round gives three things: the names `tested` by `until`, those `carried` into the next round, and
    those `kept` for the result. This node gives the kept names, and then the last round if `numbered`.
    """

    certain = False
    tested: tuple[str, ...]
    carried: tuple[str, ...]
    kept: tuple[str, ...]
    numbered: bool
    at_most: int | None

    def __post_init__(self) -> None:
        super().__post_init__()
        one_round, until = self.operands
        self.reads = (one_round.reads | until.reads.difference(self.tested)) - {ROUND}

    @property
    def solvable(self) -> bool:
        """Whether a state is as good in one round as in any other."""
        reads_round = self.numbered or any(ROUND in each.reads for each in self.operands)
        return self.at_most is None and not reads_round


def is_safe(node: Node) -> bool:
    """Whether it may be worked out on a branch that the author's `if` would not have taken."""
    return not (isinstance(node, Apply) and node.operation.may_fail) and all(map(is_safe, node.operands))


def as_word(node: Node) -> str | None:
    """The choice that a piece of syntax could be: `light`, `"light wood"`, `light-wood`, `3` or `2D6`."""
    match node:
        case Word(text=text):
            return text
        case Constant(value=value):
            return str(value)
        case Die(name=name, again=None):
            return name
        case Pool(operands=(Constant(value=count), Die(name=name, again=None)), keep=None):
            return f"{count}{name}"
        case Sum(signs=(1, *signs)) if set(signs) == {-1}:
            parts = [as_word(part) for part in node.operands if isinstance(part, Word | Constant)]
            return fold("-".join(map(str, parts))) if len(parts) == len(node.operands) else None
    return None
