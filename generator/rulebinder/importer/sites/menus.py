"""The menus that sites keep in files of their own, in one shape."""

import re
from dataclasses import dataclass, field
from urllib.parse import unquote

from rulebinder.importer.formats.markdown.front_matter import yaml_data

_MOST_LEVELS = 20
_NAV = re.compile(r"(?m)^(?:nav|arrange):.*(?:\n[-\s#].*|\n)*")
_LINE = re.compile(
    r"(?m)^([ \t]*)(?:#+ +|[-*+] +|(?=\[))[*_]*(?:\[(.*?)\]\(<?([^)>]*?)>?(?: +['\"].*)?\)|(.*?)[*_]*$)"
)


@dataclass(slots=True)
class MenuItem:
    title: str
    path: str = ""
    items: list["MenuItem"] = field(default_factory=list)


def yaml_menu(settings: str) -> list[MenuItem]:
    """The `nav` of MkDocs. It is cut out first, as the other settings may not be plain YAML."""
    found = _NAV.search(settings)
    data = yaml_data(found[0]) if found else None
    return _items(next(iter(data.values()))) if isinstance(data, dict) else []


def _items(data: object) -> list[MenuItem]:
    if isinstance(data, list):
        return [item for each in data for item in _items(each)]
    if isinstance(data, dict):
        return [MenuItem(k, v) if isinstance(v, str) else MenuItem(k, "", _items(v)) for k, v in data.items()]
    return [MenuItem("", str(data))]


def markdown_menu(text: str) -> list[MenuItem]:
    """A nested list of links, perhaps under headings, as docsify, mdBook and GitBook keep."""
    path = [(-2, MenuItem(""))]
    for line in _LINE.finditer(text):
        is_heading = line[0].lstrip().startswith("#")
        if is_heading and not line.start():
            continue
        indent = -1 if is_heading else len(line[1].expandtabs(4))
        while path[-1][0] >= indent or len(path) > _MOST_LEVELS:
            path.pop()
        item = MenuItem((line[2] or line[4] or "").strip("*_ "), unquote(line[3] or ""))
        path[-1][1].items.append(item)
        path.append((indent, item))
    return path[0][1].items


def names_in(script: str) -> list[str]:
    """The order of the pages in Docusaurus's `sidebars.js`, which is a program, and is not run."""
    return re.findall(r"""(?<=['"])[\w/ .-]+(?=['"])""", script)
