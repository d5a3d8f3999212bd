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
from dataclasses import replace
from typing import NamedTuple

from rulebinder.dice.errors import Place
from rulebinder.dice.operations import BUNDLE
from rulebinder.dice.syntax import ROUND, Apply, Choose, Constant, Let, Line, Name, Node, Rounds

_MOST_HOISTED = 16
_NOWHERE = Place()


class Loop(NamedTuple):
    """The lines of a round, and what ends the rounds."""

    lines: tuple[Line, ...]
    until: Node
    at_most: int


class _Binding(NamedTuple):
    """A line that may set several names at once."""

    names: tuple[str, ...]
    value: Node


def plan(steps: Sequence[Line], loop: Loop | None, result: Node) -> Node:
    """One tree with the same odds and the same errors as the lines run in order."""
    if loop:
        result = _rounds(loop, result)
    return _block(steps, result)


def _block(lines: Sequence[Line], last: Node) -> Node:
    return _nest(*_hoist(lines, last))


def _rounds(loop: Loop, result: Node) -> Node:
    assigned: set[str] = set()
    read_first: set[str] = set()
    for line in loop.lines:
        read_first |= line.value.reads - assigned
        assigned.add(line.name)
    carried = tuple(sorted(assigned & read_first))
    kept = tuple(sorted((assigned | {ROUND}) & result.reads))
    stop = Apply(_NOWHERE, (Constant(_NOWHERE, (), True), _bundle(kept)), BUNDLE)
    go_on = Apply(_NOWHERE, (Constant(_NOWHERE, (), False), _bundle(carried)), BUNDLE)
    one_round = _block(loop.lines, Choose(loop.until.place, (loop.until, stop, go_on)))
    rounds = Rounds(Place(("each round",)), (one_round,), carried, loop.at_most)
    return _let(_Binding(kept, rounds), result)


def _pack(nodes: Sequence[Node]) -> Node:
    """Several outcomes travel as a tuple, and one travels alone."""
    return nodes[0] if len(nodes) == 1 else Apply(_NOWHERE, tuple(nodes), BUNDLE)


def _bundle(names: Iterable[str]) -> Node:
    return _pack([Name(_NOWHERE, (), name) for name in names])


def _let(binding: _Binding, body: Node) -> Node:
    parts = body.operands if isinstance(body, Apply) and body.operation is BUNDLE else (body,)
    if tuple(part.name if isinstance(part, Name) else None for part in parts) == binding.names:
        return binding.value
    return Let(binding.value.place, (binding.value, body), binding.names)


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
    outputs = tuple(dict.fromkeys(name for each in inside for name in each.names if name in needed))
    group = _Binding(outputs, _let(first, _nest(inside, _bundle(outputs))))
    return _nest([group, *after], last) if inside else _let(group, _nest(after, last))


def _hoist(lines: Sequence[Line], last: Node) -> tuple[list[_Binding], Node]:
    """Move each comparison of earlier rolls up to just after the latest line that it reads."""
    set_at: dict[str, int] = {}
    rolled: set[str] = set()
    hoisted: list[dict[str, Node]] = [{} for _ in lines]

    def lift(node: Node) -> Node:
        count = sum(map(len, hoisted))
        if rolled.isdisjoint(node.reads) or count == _MOST_HOISTED or isinstance(node, Let | Rounds):
            return node
        if (
            isinstance(node, Apply)
            and node.operation.form == "comparison"
            and node.certain
            and _is_safe(node)
        ):
            name = f"#{count}"
            hoisted[max(set_at.get(each, 0) for each in node.reads)][name] = node
            return Name(node.place, (), name)
        return replace(node, operands=tuple(map(lift, node.operands)))

    values = []
    for index, line in enumerate(lines):
        values.append(lift(line.value))
        set_at[line.name] = index
        if not line.value.certain or rolled & line.value.reads:
            rolled.add(line.name)
    last = lift(last)

    bindings = []
    for line, value, tests in zip(lines, values, hoisted, strict=True):
        bindings.append(_Binding((line.name,), value))
        if tests:
            bindings.append(_Binding(tuple(tests), _pack(list(tests.values()))))
    return bindings, last


def _is_safe(node: Node) -> bool:
    """Whether it may be worked out on a branch that the author's `if` would not have taken."""
    return not (isinstance(node, Apply) and node.operation.may_fail) and all(map(_is_safe, node.operands))
