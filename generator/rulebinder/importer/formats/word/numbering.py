"""Works out the numbers that Word shows on list items, which mammoth would start again from 1."""

import re
from dataclasses import dataclass
from string import ascii_lowercase
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

_BOOKMARK = "list-item:"
_MARKED = re.compile(rf'(<li>)?<a id="{_BOOKMARK}(\w+)"></a>')


@dataclass(frozen=True, slots=True)
class _Level:
    counter: str
    """Lists that share this count on from each other."""
    start: int
    format: str


def with_items_marked(body: bytes, numbering: bytes) -> bytes:
    """The document's XML, with a bookmark that holds its number at the start of each numbered paragraph."""
    levels = _levels(ElementTree.fromstring(numbering))
    root = ElementTree.fromstring(body)
    counts: dict[str, dict[int, int]] = {}
    for paragraph in root.iter(f"{W}p"):
        depth = _number(paragraph, f"{W}pPr/{W}numPr/{W}ilvl", 0)
        if level := levels.get((_value(paragraph, f"{W}pPr/{W}numPr/{W}numId"), depth)):
            count = {above: n for above, n in counts.get(level.counter, {}).items() if above <= depth}
            count[depth] = count.get(depth, level.start - 1) + 1
            counts[level.counter] = count
            if level.format not in ("bullet", "none"):
                name = _BOOKMARK + _label(count[depth], level.format)
                paragraph.insert(1, Element(f"{W}bookmarkStart", {f"{W}name": name}))
    return bytes(ElementTree.tostring(root, "utf-8"))


def with_item_values(html: str) -> str:
    """Those bookmarks, as each item's `value`."""
    return _MARKED.sub(lambda mark: f'<li value="{mark[2]}">' if mark[1] else "", html)


def _levels(numbering: Element) -> dict[tuple[str, int], _Level]:
    """By the list's id and the item's depth. A list that overrides its start counts by itself."""
    designs = {each.get(f"{W}abstractNumId"): each for each in numbering.iter(f"{W}abstractNum")}
    levels = {}
    for each in numbering.iter(f"{W}num"):
        name, design = each.get(f"{W}numId", ""), _value(each, f"{W}abstractNumId")
        counter = design if each.find(f".//{W}startOverride") is None else f"list {name}"
        for depth, level in enumerate(designs[design].findall(f"{W}lvl")[:9] if design in designs else ()):
            override = f"{W}lvlOverride[@{W}ilvl='{depth}']/{W}startOverride"
            start = _number(each, override, _number(level, f"{W}start", 1))
            levels[name, depth] = _Level(counter, start, _value(level, f"{W}numFmt"))
    return levels


def _label(number: int, style: str) -> str:
    if style not in ("lowerLetter", "upperLetter") or not 0 < number <= len(ascii_lowercase):
        return str(number)
    letter = ascii_lowercase[number - 1]
    return letter.upper() if style == "upperLetter" else letter


def _value(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else found.get(f"{W}val", "")


def _number(element: Element, path: str, otherwise: int) -> int:
    value = _value(element, path)
    return int(value) if re.fullmatch("[0-9]{1,6}", value) else otherwise
