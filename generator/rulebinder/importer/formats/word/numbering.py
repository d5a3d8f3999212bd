"""Works out the numbers that Word shows on list items and headings, which mammoth would lose."""

import re
from dataclasses import dataclass
from html import escape
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

from rulebinder.importer.formats.word.styles import Styles, W, child, is_on, value
from rulebinder.model import ROMAN

_BOOKMARK = "list-item:"
_MARKED = re.compile(rf'(<li>)?<a id="{_BOOKMARK}([^"]*)"></a>')
_DEPTHS = 9


@dataclass(frozen=True, slots=True)
class _Level:
    counter: str
    """Lists that share this count on from each other."""
    start: int
    format: str
    pattern: str
    """Such as `%1.%2)`."""


def mark_numbers(body: Element, numbering: Element, styles: Styles) -> None:
    """Put a bookmark that holds its number at the start of each numbered paragraph."""
    levels = _levels(numbering)
    counts: dict[str, dict[int, int]] = {}
    for paragraph in body.iter(f"{W}p"):
        holders = [paragraph, *styles.chain(value(paragraph, "pPr", "pStyle"))]
        name, written_depth = (
            next(filter(None, (value(holder, "pPr", "numPr", key) for holder in holders)), "")
            for key in ("numId", "ilvl")
        )
        depth = _number(written_depth, 0)
        level = levels.get((name, depth))
        if not level or any(is_on(child(paragraph, "pPr", "rPr", k)) for k in ("del", "moveFrom", "vanish")):
            continue
        count = {above: n for above, n in counts.get(level.counter, {}).items() if above <= depth}
        count[depth] = count.get(depth, level.start - 1) + 1
        counts[level.counter] = count
        if level.format not in ("bullet", "none"):
            label = level.pattern
            for above in range(depth + 1):
                each = levels.get((name, above), level)
                label = label.replace(f"%{above + 1}", _numeral(count.get(above, each.start), each.format))
            label += " " * level.format.endswith("Roman")  # So that "v." does not pass for a letter.
            paragraph.insert(1, Element(f"{W}bookmarkStart", {f"{W}name": _BOOKMARK + quote(label)}))


def with_numbers(html: str) -> str:
    """Those bookmarks, as each item's `value` or as the first words of a heading."""

    def placed(mark: re.Match[str]) -> str:
        label = escape(unquote(mark[2]))
        return f'<li value="{label}">' if mark[1] else f"{label}{'.' * label.isdigit()} "

    return _MARKED.sub(placed, html)


def _levels(numbering: Element) -> dict[tuple[str, int], _Level]:
    """By the list's id and the item's depth. A list that overrides its start counts by itself."""
    designs = {each.get(f"{W}abstractNumId"): each for each in numbering.iter(f"{W}abstractNum")}
    levels = {}
    for each in numbering.iter(f"{W}num"):
        name, design = each.get(f"{W}numId", ""), value(each, "abstractNumId")
        counter = design if each.find(f".//{W}startOverride") is None else f"list {name}"
        for depth, level in enumerate(
            designs[design].findall(f"{W}lvl")[:_DEPTHS] if design in designs else ()
        ):
            override = each.find(f"{W}lvlOverride[@{W}ilvl='{depth}']")
            start = _number(value(override, "startOverride") or value(level, "start"), 1)
            shape, pattern = (value(override, "lvl", k) or value(level, k) for k in ("numFmt", "lvlText"))
            levels[name, depth] = _Level(counter, start, shape, pattern[:100] or f"%{depth + 1}.")
    return levels


def _numeral(number: int, style: str) -> str:
    numeral = str(number)
    if style.endswith("Letter") and 0 < number <= 26 * 5:
        numeral = chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
    elif style.endswith("Roman") and 0 < number <= len(ROMAN):
        numeral = ROMAN[number - 1]
    return numeral.upper() if style.startswith("upper") else numeral


def _number(written: str, otherwise: int) -> int:
    return int(written) if re.fullmatch("[0-9]{1,6}", written) else otherwise
