"""The shapes that a key's value may take. A wrong one is reported and left blank, and reading goes on."""

import re
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache
from itertools import groupby
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from rulebinder.hints import listing, nearest, quoted
from rulebinder.model import ID_PATTERN, Place, is_id, is_reserved, slug
from rulebinder.reader.nodes import BLANK, UNRESOLVED, Items, Keys, Node, Problems, Scalar
from rulebinder.reader.yaml.typos import as_text

MAX_TEXT = 200_000
MAX_LINE = 1_000

_EDITS = 'each "- change: ID" or "- drop: ID" is an item of its own, directly under a chapter\'s "rules"'
_BELONGS_ELSEWHERE = {
    **dict.fromkeys(("change", "changes", "drop", "remove"), _EDITS),
    "why": 'only a "change" or a "drop" has one; give any other reason in the text',
    "rules": 'they go in a chapter\'s file, which "chapters" in book.yml lists',
    "values": "they belong to a whole rule, so give them there",
}

# An editor's YAML parser makes numbers and booleans of what is all text to Rulebinder.
TYPED = {"type": ["string", "number", "boolean", "null"]}


def text_of(node: Node, problems: Problems, limit: int = MAX_TEXT) -> Scalar:
    if not isinstance(node, Scalar):
        found = "a list" if isinstance(node, Items) else "keys"
        problems.add(node, f"text is expected here, but YAML reads this as {found}", as_text(node))
        return Scalar(UNRESOLVED).at(node.source, node.line)
    if len(node) > limit:
        problems.add(node, f"this text is longer than the limit of {limit:,} characters", "split it up")
        return node.part(node[:100])
    return node


def line_of(node: Node, problems: Problems) -> Scalar:
    text = text_of(node, problems, MAX_LINE)
    return text if (line := " ".join(text.split())) == text else text.part(line)


def id_of(node: Node, problems: Problems) -> Scalar:
    text = line_of(node, problems)
    if isinstance(node, Scalar) and text and not is_id(text):
        hint = f'did you mean "{slug(text)}"?' if slug(text) else "write one such as leap-aboard"
        cause = f"{quoted(text)} is not an id: use up to 100 lower-case letters, digits and single hyphens"
        problems.add(text, cause, hint)
        return text.part(slug(text))
    return text if is_id(text) else BLANK


def warn_if_reserved(name: str, where: Scalar | Place, problems: Problems) -> None:
    if is_reserved(name):
        cause = f"Windows allows no folder called {quoted(name)}, so the site cannot be built or kept there"
        problems.add(where, cause, f'choose a longer id, such as "{name}-rules"', warning=True)


def items_of(node: Node) -> list[Node]:
    """A list's items that are not empty. Anything else is a list of one."""
    return [item for item in (node if isinstance(node, Items) else [node]) if item != ""]


def words_of(node: Node, problems: Problems) -> list[Scalar]:
    """A list of short words, typed with or without its brackets."""
    if isinstance(node, Scalar):
        return [line_of(node.part(word), problems) for word in re.split("[,;]", node) if word.strip()]
    return [line_of(item, problems) for item in items_of(node)]


def headed_words(node: Node, problems: Problems) -> Iterator[tuple[Scalar, list[Scalar]]]:
    """Runs of words, each under its heading, as in `Heading: [a, b]`, or else under a blank."""
    for headed, run in groupby(items_of(node), key=lambda item: isinstance(item, Keys)):
        if headed:
            for heading, words in (pair for item in run if isinstance(item, Keys) for pair in item.items()):
                yield line_of(heading, problems), words_of(words, problems)
        else:
            yield BLANK, [word for item in run for word in words_of(item, problems)]


def keys_of(node: Node, problems: Problems) -> Keys:
    if isinstance(node, Keys):
        return node
    if node:
        hint = "give each a line of its own, with a space after the colon and no dash before it"
        problems.add(node, 'lines of "name: value" are expected here', hint)
    return Keys().at(node.source, node.line)


def _entry_id(node: Node, problems: Problems) -> Scalar:
    entry_id = id_of(node, problems)
    warn_if_reserved(entry_id, entry_id, problems)
    return entry_id


def problems_of(info: ValidationInfo) -> Problems:
    assert isinstance(info.context, Problems)
    return info.context


def read_by(read: Callable[[Node, Problems], object]) -> PlainValidator:
    return PlainValidator(lambda node, info: read(node, problems_of(info)))


def _texts_of(node: Node, problems: Problems) -> list[Scalar]:
    return [text_of(item, problems) for item in items_of(node)]


_T = TypeVar("_T")
_AS_ID = WithJsonSchema({"type": ["string", "integer"], "pattern": f"^{ID_PATTERN}$"})
_AS_LIST = WithJsonSchema({"type": ["array", "string", "number", "null"], "items": TYPED})

Prose = Annotated[Scalar, read_by(text_of), WithJsonSchema(TYPED)]
Line = Annotated[Scalar, read_by(line_of), WithJsonSchema(TYPED)]
Id = Annotated[Scalar, read_by(_entry_id), _AS_ID]
Words = Annotated[list[Scalar], read_by(words_of), _AS_LIST]
Lines = Annotated[list[Scalar], read_by(_texts_of), _AS_LIST]
ListOf = Annotated[list[_T], BeforeValidator(items_of)]
MapOf = Annotated[dict[Line, _T], BeforeValidator(lambda node, info: keys_of(node, problems_of(info)))]
Free = Annotated[Node, PlainValidator(lambda node: node), WithJsonSchema({})]
"""A value with several forms, which the code that reads it tells apart."""


class Layering(Enum):
    """Marks a key for layers. An extension replaces an unmarked key, and a translation may not give it."""

    BY_NAME = "an extension's parts merge with the inherited ones"
    WORDS = "it may be translated"


Title = Annotated[Line, Layering.WORDS]
Wording = Annotated[Prose, Layering.WORDS]


class _SomeKeys(Keys):
    """Keys laid over others, so that none is required, and one left blank clears what was there."""


def key_for(field: str) -> str:
    return field.replace("_", " ")


class Written(BaseModel):
    """A group of keys as an author wrote it. A field `at_most` is the key `at most`."""

    model_config = ConfigDict(
        alias_generator=key_for, extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True
    )

    noun: ClassVar[str]

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, node: Node, info: ValidationInfo) -> dict[str, Any]:
        known, required = _keys_of_class(cls)
        if not isinstance(node, Keys):
            if node is not BLANK:
                hint = f"its keys, each followed by a colon and a space, are {', '.join(known)}"
                problems_of(info).add(node, f"{cls.noun} is expected here", hint)
            return dict.fromkeys(required, BLANK)
        found = _match_keys(node, known, cls.noun, problems_of(info))
        if isinstance(node, _SomeKeys):
            return dict.fromkeys(required, BLANK) | found
        if missing := [key for key in required if found.get(key, BLANK) == ""]:
            cause = f"{cls.noun} needs {listing(map(quoted, missing), 'and')}"
            problems_of(info).add(found.get(missing[0], node), cause, f'add "{missing[0]}: …"')
        return dict.fromkeys(required, BLANK) | {key: value for key, value in found.items() if value != ""}


_W = TypeVar("_W", bound=Written)


def some_keys(kind: type[_W], keys: Keys, problems: Problems, nested_too: bool) -> _W:
    """Only those that a `change` gives. A translation gives only some of a check's or an example's too."""

    def partial(node: Node) -> Node:
        if isinstance(node, Keys):
            held = {key: partial(each) if nested_too else each for key, each in node.items()}
            return _SomeKeys(held).in_place_of(node)
        return Items(map(partial, node)).in_place_of(node) if isinstance(node, Items) else node

    return kind.model_validate(partial(keys), context=problems)


@cache
def _keys_of_class(written: type[Written]) -> tuple[dict[str, None], tuple[str, ...]]:
    """All of its keys, in order, and those that are required."""
    fields = {key_for(name): field for name, field in written.model_fields.items() if not field.exclude}
    return dict.fromkeys(fields), tuple(key for key, field in fields.items() if field.is_required())


def _match_keys(node: Keys, known: dict[str, None], noun: str, problems: Problems) -> dict[str, Node]:
    found: dict[str, Node] = {}
    guessed: dict[str, Node] = {}
    for typed, value in node.items():
        key = str(typed) if typed in known else re.sub(r"[\s_-]+", " ", typed.lower())
        if key in found:
            problems.add(typed, f"duplicate key {quoted(key)}", "remove one of them")
        elif key in known:
            found[key] = value
        else:
            is_misplaced = key in _BELONGS_ELSEWHERE and not (f"{key}s" in known and "title" in node)
            hint = _BELONGS_ELSEWHERE[key] if is_misplaced else f"its keys are {', '.join(known)}"
            if not is_misplaced and (meant := nearest(key, known)):
                hint, guessed[meant] = f'did you mean "{meant}"?', value  # so that it is not missed as well
            problems.add(typed, f"unknown key {quoted(typed)} in {noun}", hint)
    return guessed | found
