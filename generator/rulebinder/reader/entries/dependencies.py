"""Tables and odds may rest on others in any book, so each is read once, when it is first needed."""

from collections.abc import Callable
from typing import Any, TypeVar

from rulebinder.hints import quoted
from rulebinder.model import Ref
from rulebinder.reader.nodes import Scalar
from rulebinder.reader.schema.keys import WrittenEntry
from rulebinder.reader.text.scope import Scope

MAX_CHAIN = 20

_Made = TypeVar("_Made")


def once(read: Callable[[Any, Scope], _Made], written: WrittenEntry, scope: Scope) -> _Made:
    context, key = scope.context, (scope.book, id(written))
    if key not in context.made:
        context.chain[key] = written.id
        context.made[key] = read(written, scope)
        del context.chain[key]
    made: _Made = context.made[key]
    return made


def needed(read: Callable[[Any, Scope], _Made], ref: Ref, asked_at: Scalar, scope: Scope) -> _Made | None:
    """An entry that the one being read rests on. None once it has been reported that it cannot be had."""
    written, chain = scope.catalogue[ref].written, scope.context.chain
    steps = " → ".join([*chain.values(), ref.id])
    if (ref.book, id(written)) in chain:
        scope.problems.add(asked_at, f"{quoted(ref.id)} depends on itself", steps)
    elif len(chain) >= MAX_CHAIN:
        scope.problems.add(asked_at, f"more than {MAX_CHAIN} entries rest on one another", steps)
    else:
        return once(read, written, scope.of(ref))
    return None
