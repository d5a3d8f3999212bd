"""Texts that `rulebinder translate` laid out, and that nobody has overwritten yet.

Each has a comment that holds its checksum. While the two match, the text counts as left out, so that readers
get the original as it stands today and not this copy of it.
"""

from typing import TypeVar
from zlib import crc32

from rulebinder.reader.layers.merging import with_scalars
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
    """A change's keys, with each untouched text blank."""
    kept = {key: _blanked(key, node) for key, node in keys.items()}
    return Keys(kept).at(keys.source, keys.line, keys.column, keys.end_line)


def overwritten(written: _W) -> _W:
    """A book's or a chapter's own keys, without the untouched ones."""
    copy = written.model_copy()
    for name, value in vars(written).items():
        if type(value) is dict and name == "labels":
            vars(copy)[name] = {key: text for key, text in value.items() if not is_untouched(text)}
        elif value and all(isinstance(each, Scalar) and is_untouched(each) for each in _items(value)):
            copy.model_fields_set.discard(name)
    return copy


def _blanked(key: str, node: Node) -> Node:
    # A blank in such a list would take a line away, so it is left out whole or not at all.
    if key in WrittenChanges.model_fields and isinstance(node, Items):
        return Scalar("") if all(isinstance(each, Scalar) and is_untouched(each) for each in node) else node
    blanked: Node = with_scalars(node, lambda text: text.part("") if is_untouched(text) else text, keys=False)
    return blanked


def _items(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
