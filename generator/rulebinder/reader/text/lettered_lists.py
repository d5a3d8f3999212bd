"""Steps marked `a.`, `B)` or `iv.`, which Markdown lacks. The parser is shown them as numbered steps."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it.token import Token

from rulebinder.model import ROMAN, Numbering
from rulebinder.reader.text.dialect import PARSER

_ROMAN = ROMAN[:19]  # so that c. and l. are letters
_STEP = re.compile(r"([ \t>]*)([a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)](?=[ \t]+\S)")
_MAYBE_A_STEP = re.compile(rf"(?:^|[\r\n]){_STEP.pattern}")


class Step(NamedTuple):
    numbering: Numbering
    number: int


def parse_with_steps(source: str) -> list[Token]:
    """The source's tokens. A lettered item has its `step` in its `meta`."""
    if not _MAYBE_A_STEP.search(source):
        return PARSER.parse(source)
    lines = re.split(r"\r\n?|\n", source)
    steps = dict(_steps(lines))
    while True:
        tokens = PARSER.parse(
            "\n".join(_numbered(line) if n in steps else line for n, line in enumerate(lines))
        )
        items = {each.map[0]: each for each in tokens[::-1] if each.type == "list_item_open" and each.map}
        if steps.keys() <= items.keys():
            break
        # Some are no items, being in a fenced block, say, and must keep their letters.
        steps = {line: step for line, step in steps.items() if line in items}
    for line, step in steps.items():
        items[line].meta["step"] = step
    return tokens


def _numbered(line: str) -> str:
    return _STEP.sub(lambda found: f"{found[1]}{'1'.zfill(len(found[2]))}.", line, count=1)


def _steps(lines: list[str]) -> Iterator[tuple[int, Step]]:
    """An initial is no step, so each needs a neighbour in its alphabet, unless it is an indented `a.`."""
    marks = {number: found for number, line in enumerate(lines) if (found := _STEP.match(line))}
    typed = {found[2] for found in marks.values()}
    steps = {line: step for line, found in marks.items() if (step := _step(found[2], typed))}
    all_, begun = set(steps.values()), set()
    for line, step in steps.items():
        alone = step == ("a", 1) and marks[line][1]
        if alone or step.numbering in begun or (step.numbering, step.number + 1) in all_:
            begun.add(step.numbering)
            yield line, step


def _step(mark: str, typed: set[str]) -> Step | None:
    lower = mark.islower()
    if len(mark) == 1 and (mark.lower() not in _ROMAN or chr(ord(mark) - 1) in typed):
        return Step("a" if lower else "A", ord(mark.lower()) - ord("a") + 1)
    return Step("i" if lower else "I", _ROMAN.index(mark.lower()) + 1) if mark.lower() in _ROMAN else None
