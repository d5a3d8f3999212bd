"""A live calculator's cases are too many to record, so an edition keeps its mechanic, to be asked later."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from rulebinder.dice import Definition, DiceError, Heading, Input, Lookup, Mechanic, MechanicErrors
from rulebinder.model import Odds, OddsInput, Option
from rulebinder.odds.hidden_moves import Move, hidden_moves


@dataclass
class _Range:
    start: int
    stop: int


class _Input(BaseModel):
    options: _Range | tuple[int, ...] | tuple[str, ...]
    default: Option | None
    rows: tuple[Heading, ...]


class _Definition(BaseModel):
    inputs: dict[str, _Input]
    values: dict[str, str]
    uses: dict[str, "_Definition | Lookup"]
    steps: Mapping[str, str]
    each_round: Mapping[str, str]
    until: str | None
    at_most: int | None
    result: str | Mapping[str, str]


class _Live(BaseModel):
    definition: _Definition
    start: dict[str, Option]
    links: dict[str, tuple[str, list[tuple[Option, tuple[Option, ...]]]]]
    """Each linked input's leader, and what each of that one's options offers."""


def record_mechanic(odds: Odds) -> str:
    """As JSON text, whose keys keep their order: that of a mechanic's steps and results matters."""
    links = {
        each.name: (each.linked_from, [*each.offered.items()]) for each in odds.inputs if each.linked_from
    }
    start = {each.name: each.start for each in odds.inputs}
    return _Live(definition=_definition(odds.mechanic), start=start, links=links).model_dump_json()


@lru_cache(maxsize=64)
def moves_between(before: str, after: str) -> list[Move] | None:
    """Some cases that come out differently, if any can be found. None if there are sure to be none."""
    try:
        old, new = _Live.model_validate_json(before), _Live.model_validate_json(after)
        was, now = _mechanic(old.definition), _mechanic(new.definition)
        inputs = [
            OddsInput(
                name=each.name,
                label="",
                options=each.options,
                start=new.start[each.name],
                linked_from=leader,
                offered=dict(offered),
            )
            for each in now.inputs
            for leader, offered in [new.links.get(each.name, (None, []))]
        ]
        return hidden_moves(inputs, now, was, old.start)
    except (ValueError, LookupError, DiceError, MechanicErrors):  # The edition has been altered.
        return []


def _definition(mechanic: Mechanic) -> _Definition:
    source = mechanic.definition
    inputs = {
        each.name: _Input(
            options=_Range(options.start, options.stop) if isinstance(options, range) else options,
            default=each.default,
            rows=each.rows,
        )
        for each in source.inputs
        for options in [each.options]
    }
    uses = {
        name: _definition(used) if isinstance(used, Mechanic) else used for name, used in source.uses.items()
    }
    values = {name: source.values[name] for name in sorted(mechanic.values_read)}
    return _Definition.model_validate(vars(source) | {"inputs": inputs, "uses": uses, "values": values})


def _mechanic(written: _Definition) -> Mechanic:
    inputs = tuple(
        Input(
            name,
            range(options.start, options.stop) if isinstance(options, _Range) else options,
            default,
            rows,
        )
        for name, each in written.inputs.items()
        for options, default, rows in [(each.options, each.default, each.rows)]
    )
    uses = {
        name: used if isinstance(used, Lookup) else _mechanic(used) for name, used in written.uses.items()
    }
    parts: dict[str, Any] = {**vars(written), "inputs": inputs, "uses": uses}
    return Mechanic(Definition(**parts))
