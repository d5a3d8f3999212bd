"""One group of keys laid over another. The schema says how each key merges."""

from collections.abc import Iterator
from functools import cache
from typing import Any, TypeVar, get_args

from rulebinder.hints import listing, quoted
from rulebinder.reader.nodes import Overlaid, Problems, Scalar
from rulebinder.reader.schema.keys import WrittenEntry
from rulebinder.reader.schema.shapes import Free, Layering, Written, key_for

_W = TypeVar("_W", bound=Written)


def given(written: Written) -> list[str]:
    """The fields that its author wrote. One that is required, and was left out, is blank."""
    fields = type(written).model_fields
    return [
        name
        for name, field in fields.items()
        if name in written.model_fields_set and (getattr(written, name) or not field.is_required())
    ]


@cache
def entry_lists(kind: type[Written]) -> tuple[str, ...]:
    """The fields that hold entries, such as a rule's clauses."""
    held = {name: get_args(field.annotation) for name, field in kind.model_fields.items()}
    return tuple(
        name
        for name, types in held.items()
        if len(types) == 1 and isinstance(types[0], type) and issubclass(types[0], WrittenEntry)
    )


def entries_in(written: Written) -> Iterator[WrittenEntry]:
    """Every entry inside it, however deep."""
    for name in entry_lists(type(written)):
        for entry in getattr(written, name):
            yield entry
            yield from entries_in(entry)


def is_marked(kind: type[Written], name: str, mark: Layering) -> bool:
    return mark in kind.model_fields[name].metadata


def extended(under: _W, over: _W) -> _W:
    """Entries are added, what is marked `BY_NAME` merges, and any other key replaces."""
    kind, update = type(under), {}
    for name in given(over):
        old, new = getattr(under, name), getattr(over, name)
        if name in entry_lists(kind):
            new = [*old, *new]
        elif is_marked(kind, name, Layering.BY_NAME):
            new = _merged(kind, name, old, new, words_only=False)
        update[name] = new
    return under.model_copy(update=update)


def translated(under: _W, over: _W, where: Scalar, problems: Problems) -> _W:
    """Only what is marked `WORDS` may change. What is left blank stays as it is."""
    kind, update = type(under), {}
    for name in given(over):
        old, new = getattr(under, name), getattr(over, name)
        if not is_marked(kind, name, Layering.WORDS):
            words = [key_for(each) for each in kind.model_fields if is_marked(kind, each, Layering.WORDS)]
            hint = f"it may give {listing(words, 'and')}"
            if name in entry_lists(kind):
                hint = 'give each of them a "change" of its own'
            cause = f"a translation changes only words, so it cannot give {quoted(key_for(name))}"
            problems.add(next(scalars_in(new), where), cause, hint)
        elif isinstance(new, Written) and old:
            update[name] = translated(old, new, where, problems)
        elif type(new) is list and new and isinstance(new[0], Written):
            if len(new) > len(old):
                cause = f"this gives {len(new)} {key_for(name)}, but the original has {len(old)}"
                problems.add(where, cause, "give them in the original's order")
            pairs = zip(old, new, strict=False)
            update[name] = [*(translated(*pair, where, problems) for pair in pairs), *old[len(new) :]]
        elif new:
            new = _among(old, new, problems) if name in ("profile", "readings", "numbers") else new
            update[name] = _merged(kind, name, old, new, words_only=True)
    return under.model_copy(update=update)


def _among(old: dict[Scalar, Any], new: dict[Scalar, Any], problems: Problems) -> dict[Scalar, Any]:
    """A name that has been translated along with its words would be a second reading, row or number."""
    for name in (name for name in new if name not in old):
        cause = f"the original has no {quoted(name)} here, so it is left out"
        hint = f"keep the original's names: {listing(map(quoted, old), 'and')}" if old else "remove it"
        problems.add(name, cause, hint, warning=True)
    return {name: each for name, each in new.items() if name in old}


def _merged(kind: type[Written], name: str, old: Any, new: Any, *, words_only: bool) -> Any:
    """What has several forms, such as a row, is merged by the code that tells them apart."""
    field = kind.model_fields[name]
    if type(old) is not dict:
        return Overlaid(old, new, words_only=words_only) if Layering.BY_NAME in field.metadata else new
    new = {key: each for key, each in new.items() if each or not words_only}
    both = [key for key in new if key in old] if get_args(field.annotation)[1] == Free else []
    return old | new | {key: Overlaid(old[key], new[key], words_only=words_only) for key in both}


def scalars_in(value: object) -> Iterator[Scalar]:
    """All the text in something written."""
    if isinstance(value, Scalar):
        yield value
    elif isinstance(value, Written):
        yield from scalars_in(list(vars(value).values()))
    elif isinstance(value, dict):
        yield from scalars_in([*value, *value.values()])
    elif isinstance(value, list):
        for item in value:
            yield from scalars_in(item)
