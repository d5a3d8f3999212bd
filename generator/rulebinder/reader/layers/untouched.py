"""Texts that `rulebinder translate` laid out, and that nobody has overwritten yet.

Each has a comment that holds its checksum. While the two match, the text counts as left out, so that readers
get the original as it stands today and not this copy of it.
"""

from collections.abc import Iterator
from typing import TypeVar
from zlib import crc32

from rulebinder.reader.nodes import Items, Keys, Node, Scalar
from rulebinder.reader.schema.keys import WrittenChanges
from rulebinder.reader.schema.shapes import Written

_W = TypeVar("_W", bound=Written)


def original_mark(text: str) -> str:
    return f"# original {crc32(' '.join(text.split()).encode()):08x}"


def is_untouched(text: Scalar) -> bool:
    lines = text.source.lines[max(0, text.line - 1) : text.end_line + 1]
    return any("# original" in line and original_mark(text) in line for line in lines)


def overwritten_keys(keys: Keys) -> Keys:
    """A change's keys, without those whose texts are all untouched."""
    kept = {
        # A blank among the lines of `adds` and its like would take a line away.
        key: node if key in WrittenChanges.model_fields else _overwritten(node)
        for key, node in keys.items()
        if not _all_untouched(node)
    }
    return Keys(kept).in_place_of(keys)


def overwritten(written: _W) -> _W:
    """A book's or a chapter's own keys, without the untouched ones."""
    copy = written.model_copy()
    for name, value in vars(written).items():
        if type(value) is dict and name == "labels":
            vars(copy)[name] = {key: text for key, text in value.items() if not is_untouched(text)}
        elif value and all(isinstance(each, Scalar) and is_untouched(each) for each in _items(value)):
            copy.model_fields_set.discard(name)
    return copy


def _overwritten(node: Node) -> Node:
    """In a list, a blank keeps the place of an untouched text."""
    if isinstance(node, Scalar):
        return node.part("") if is_untouched(node) else node
    if isinstance(node, Keys):
        return overwritten_keys(node)
    return Items(map(_overwritten, node)).in_place_of(node)


def _all_untouched(node: Node) -> bool:
    return bool(texts := [text for text in _texts(node) if text]) and all(map(is_untouched, texts))


def _texts(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        for each in node.values() if isinstance(node, Keys) else node:
            yield from _texts(each)


def _items(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
