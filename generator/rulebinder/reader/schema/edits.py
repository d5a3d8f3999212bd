"""The items of a chapter's `rules` that change or drop an inherited entry."""

from typing import Annotated, Literal, NamedTuple

from rulebinder.hints import quoted
from rulebinder.reader.nodes import BLANK, Keys, Node, Problems, Scalar
from rulebinder.reader.schema.shapes import items_of, line_of, read_by, text_of


class Edit(NamedTuple):
    """A change's `keys` stay as typed until it is known what kind of entry they are for."""

    verb: Literal["change", "drop"]
    target: Scalar
    why: Scalar
    keys: Keys


def is_edit(item: Node) -> bool:
    """A rule may say what it `drops`, so `drop` beside an id is a misspelling of that."""
    keys = {key.lower() for key in item} if isinstance(item, Keys) else set()
    return "change" in keys or ("drop" in keys and "id" not in keys)


def _edit(item: Keys, problems: Problems) -> Edit:
    named = {key.lower(): value for key, value in item.items()}
    verb: Literal["change", "drop"] = "change" if "change" in named else "drop"
    typed = named[verb]
    target = line_of(typed, problems) if isinstance(typed, Scalar) and "," not in typed else BLANK
    if not target:
        hint = f'write, say, "- {verb}: leap-aboard", with such a line for each'
        problems.add(item, f'"{verb}" needs the id of one entry', hint)
    rest = Keys({key: value for key, value in item.items() if key.lower() not in (verb, "why")})
    for key in rest if verb == "drop" else ():
        problems.add(key, f"unknown key {quoted(key)} in a drop", "its keys are drop, why")
    return Edit(verb, target, text_of(named.get("why", BLANK), problems), rest.at(item.source, item.line))


def _edits(rules: Node, problems: Problems) -> list[Edit]:
    return [_edit(item, problems) for item in items_of(rules) if isinstance(item, Keys) and is_edit(item)]


Edits = Annotated[list[Edit], read_by(_edits)]
