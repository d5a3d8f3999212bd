"""Lines → one tree, arranged so that each roll is forgotten as soon as nothing needs it.

The cost of a mechanic is the number of combinations of outcomes that must be remembered at once. Take

    ours:   (our_fleets)D6
    theirs: (their_fleets)D6
    wounds: wounds - (if ours <= theirs then 1 else 0)

Two rewrites shrink it. `_hoist` works out `ours <= theirs` straight after the rolls. `_nest` then sees that
nothing later reads either roll, and wraps them into one node with two outcomes, where there were hundreds.
That node does not read `wounds`, so evaluation works it out once for all values of `wounds`.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rulebinder.dice.errors import Spot
from rulebinder.dice.language.dice_counts import as_count
from rulebinder.dice.language.operations import BUNDLE, COMPARISONS, ORDER
from rulebinder.dice.language.program import Line, Loop
from rulebinder.dice.language.questions import ask_when_dealing
from rulebinder.dice.language.syntax import (
    ROUND,
    Apply,
    Constant,
    Hand,
    Let,
    Name,
    Node,
    Question,
    Rounds,
    Sum,
    is_safe,
)

_MOST_HOISTED = 16
_NOWHERE = Spot()


class _Binding(NamedTuple):
    """A line that may set several names at once."""

    names: tuple[str, ...]
    value: Node


def plan(steps: Sequence[Line], loop: Loop | None, result: Node) -> Node:
    """One tree with the same odds and the same errors as the lines run in order."""
    lines = (*steps, *loop.lines, Line("", loop.until)) if loop else steps
    if result.has_hands or any(line.value.has_hands for line in lines):
        steps, loop, result = ask_when_dealing(steps, loop, result)
    if loop:
        result = _rounds(loop, result)
    return _nest(*_hoist(steps, result)) if steps else result


def _rounds(loop: Loop, result: Node) -> Node:
    assigned: set[str] = set()
    read_first: set[str] = set()
    for line in loop.lines:
        read_first |= line.value.reads - assigned
        assigned.add(line.name)
    carried = tuple(sorted(assigned & read_first))
    kept = tuple(sorted(assigned & result.reads))
    numbered = ROUND in result.reads
    bindings, until = _hoist(loop.lines, loop.until)
    tested = tuple(name for name in dict.fromkeys(_names(bindings)) if name in until.reads)
    one_round = _nest(bindings, _pack([_bundle(tested), _bundle(carried), _bundle(kept)]))
    rounds = Rounds(Spot(("each round",)), (one_round, until), tested, carried, kept, numbered, loop.at_most)
    return _let(_Binding((*kept, ROUND) if numbered else kept, rounds), result)


def _names(bindings: Iterable[_Binding]) -> list[str]:
    return [name for binding in bindings for name in binding.names]


def _pack(nodes: Sequence[Node]) -> Node:
    """Several outcomes travel as a tuple, and one travels alone."""
    return nodes[0] if len(nodes) == 1 else Apply(_NOWHERE, tuple(nodes), BUNDLE)


def _bundle(names: Iterable[str]) -> Node:
    return _pack([Name(_NOWHERE, (), name) for name in names])


def _let(binding: _Binding, body: Node) -> Node:
    parts = body.operands if isinstance(body, Apply) and body.operation is BUNDLE else (body,)
    if tuple(part.name if isinstance(part, Name) else None for part in parts) == binding.names:
        return binding.value
    counted = as_count(binding.names[0], binding.value, body) if len(binding.names) == 1 else None
    return _inlined(binding, body) or counted or Let(binding.value.spot, (binding.value, body), binding.names)


def _inlined(binding: _Binding, body: Node) -> Node | None:
    """A roll that is read once, at once, needs no name: `a: 3D6` and then `a + b` is `3D6 + b`."""
    if len(binding.names) != 1 or not isinstance(body, Sum | Apply):
        return None
    readers = [index for index, each in enumerate(body.operands) if binding.names[0] in each.reads]
    if len(readers) != 1 or (isinstance(body, Apply) and body.operation is BUNDLE):
        return None
    operands = list(body.operands)
    if not all(isinstance(each, Name | Constant) for each in operands[: readers[0] + 1]):
        return None
    operands[readers[0]] = binding.value
    return body.with_operands(tuple(operands))


def _nest(bindings: list[_Binding], last: Node) -> Node:
    """Nest the bindings round `last`. A roll and all the lines up to its last reader become one binding."""
    if not bindings:
        return last
    first, *rest = bindings
    if first.value.certain or last.reads.intersection(first.names):
        return _let(first, _nest(rest, last))
    readers = [index for index, each in enumerate(rest, 1) if each.value.reads.intersection(first.names)]
    inside, after = rest[: max(readers, default=0)], rest[max(readers, default=0) :]
    needed = last.reads.union(*(each.value.reads for each in after))
    outputs = tuple(dict.fromkeys(name for name in _names(inside) if name in needed))
    group = _Binding(outputs, _let(first, _nest(inside, _bundle(outputs))))
    if _only_repacks(group, after, last):
        return _let(first, _nest(rest, last))
    return _nest([group, *after], last) if inside else _let(group, _nest(after, last))


def _only_repacks(group: _Binding, after: list[_Binding], last: Node) -> bool:
    """Whether all that follows a group is to pass its names on, so that it would forget nothing more."""
    if not (isinstance(last, Apply) and last.operation is BUNDLE):
        return False
    known = {*group.names, *group.value.reads, *_names(after)}
    hoisted = all(name.startswith("#") for name in _names(after))
    return hoisted and last.reads.union(*(each.value.reads for each in after)) <= known


def _hoist(lines: Sequence[Line], last: Node) -> tuple[list[_Binding], Node]:
    """Move each comparison of earlier rolls up to just after the latest line that it reads."""
    hoister = _Hoister()
    for line in lines:
        hoister.add(line)
    last = hoister.lift(last)
    bindings = []
    for binding, tests in hoister.lines:
        bindings.append(binding)
        if tests:
            bindings.append(_Binding(tuple(tests), _pack(list(tests.values()))))
    return bindings, last


class _Hoister:
    def __init__(self) -> None:
        self.lines: list[tuple[_Binding, dict[str, Node]]] = []  # each with what is hoisted to follow it
        self._set_at: dict[str, int] = {}
        self._rolled: set[str] = set()
        self._count = 0

    def add(self, line: Line) -> None:
        self.lines.append((_Binding((line.name,), self.lift(line.value)), {}))
        self._set_at[line.name] = len(self.lines) - 1
        if not line.value.certain or self._rolled & line.value.reads:
            self._rolled.add(line.name)

    def lift(self, node: Node) -> Node:
        if (
            self._rolled.isdisjoint(node.reads)
            or self._count == _MOST_HOISTED
            or isinstance(node, Let | Rounds | Question | Hand)
        ):
            return node
        if isinstance(node, Apply) and node.operation.form == "comparison" and node.certain and is_safe(node):
            return self._by_order(node) or self._move(node, f"#{self._count}")
        return node.with_operands(tuple(map(self.lift, node.operands)))

    def _by_order(self, node: Apply) -> Node | None:
        """All comparisons of the same two names share one answer to which is the larger: −1, 0 or 1."""
        names = [each for each in node.operands if isinstance(each, Name)]
        if len(names) != 2 or node.operation not in COMPARISONS.values():
            return None
        first, second = sorted(names, key=lambda each: self._set_at.get(each.name, -1))
        label = f"#{first.name} {second.name} {self._set_at[second.name]}"
        sides = (self._move(Apply(node.spot, (first, second), ORDER), label), Constant(node.spot, (), 0))
        return node.with_operands(sides if first is names[0] else sides[::-1])

    def _move(self, node: Node, name: str) -> Node:
        _, hoisted = self.lines[max(self._set_at.get(each, 0) for each in node.reads)]
        hoisted[name] = node
        self._count += 1
        return Name(node.spot, (), name)
