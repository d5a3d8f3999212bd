"""A checked mechanic, and a call to one."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from rulebinder.dice.distribution import Outcome
from rulebinder.dice.errors import DiceError
from rulebinder.dice.language.inputs import Input
from rulebinder.dice.language.kinds import Kind
from rulebinder.dice.language.syntax import Constant, Node


class Line(NamedTuple):
    """A step, or a line of a round."""

    name: str
    value: Node


class Loop(NamedTuple):
    """The lines of a round, and what ends the rounds. With no `at_most`, they must be sure to end."""

    lines: tuple[Line, ...]
    until: Node
    at_most: int | None


@dataclass(frozen=True, eq=False, repr=False)
class Program:
    """A mechanic's lines as written, for replay, and its `plan`, for evaluation."""

    inputs: tuple[Input, ...]
    steps: tuple[Line, ...]
    loop: Loop | None
    result: Node
    kind: Kind
    plan: Node
    rolls_dice: bool
    values_read: frozenset[str]
    calls: tuple[Call, ...]
    chain: int  # the length of its longest chain of mechanics using one another
    warnings: tuple[DiceError, ...] = ()


@dataclass(eq=False)
class Call(Node):
    """Another mechanic, with an operand for each of its inputs."""

    certain = False
    name: str
    program: Program

    def __post_init__(self) -> None:
        super().__post_init__()
        self.depth = max(self.depth, self.program.plan.depth + 2)
        self.size += self.program.plan.size

    @property
    def fixed(self) -> dict[str, Outcome]:
        """The inputs that are the same every time, as written or by default."""
        arguments = zip(self.program.inputs, self.operands, strict=True)
        return {each.name: node.value for each, node in arguments if isinstance(node, Constant)}
