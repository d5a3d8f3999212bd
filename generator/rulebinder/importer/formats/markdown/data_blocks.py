"""Notebooks draw a block of YAML as a stat block. It becomes a list with the same words."""

import re
from collections.abc import Callable, Iterator

from markdown_it.token import Token

from rulebinder.importer.document import Document
from rulebinder.importer.formats.markdown.front_matter import yaml_data
from rulebinder.model import capitalised

_LANGUAGES = ("statblock",)
_LAYOUT_KEYS = ("layout", "columns", "columnWidth", "columnHeight", "forceColumns", "dice", "bestiary")


def with_data_as_lists(
    tokens: list[Token], parse: Callable[[str], list[Token]], document: Document
) -> list[Token]:
    result = []
    for token in tokens:
        data = (
            yaml_data(token.content) if token.type == "fence" and token.info.strip() in _LANGUAGES else None
        )
        if not isinstance(data, dict) or not token.map:
            result.append(token)
            continue
        document.absorbed += re.findall(r"</?\w+>", token.content)
        layout = [f"{key}: {data.pop(key)}" for key in _LAYOUT_KEYS if key in data]
        document.set_aside(token.map[0] + 1, "a layout mark", ["; ".join(layout)])
        for new in parse("\n".join(_items(data, "", document))):
            new.map = token.map
            result.append(new)
    return result


def _items(data: object, indent: str, document: Document) -> Iterator[str]:
    if isinstance(data, list):
        for each in data:
            yield from _items(each, indent, document)
    elif not isinstance(data, dict):
        yield f"{indent}- {_line(data)}"
    elif indent and "name" in data and "desc" in data:
        document.absorbed += data
        yield f"{indent}- **{_line(data.pop('name'))}:** {_line(data.pop('desc'))}"
        yield from _items(data.pop("traits", []), f"{indent}  ", document)
        yield from _items(data, f"{indent}  ", document)
    else:
        for key, value in data.items():
            label = f"{indent}- **{capitalised(_line(key).replace('_', ' '))}:**"
            if not value:
                document.absorbed.append(key)
            elif isinstance(value, str):
                yield f"{label} {_line(value)}"
            else:
                yield from (label, *_items(value, f"{indent}  ", document))


def _line(value: object) -> str:
    return " ".join(str(value).split())
