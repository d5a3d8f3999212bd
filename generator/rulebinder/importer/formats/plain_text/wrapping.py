"""Puts back together the lines that a PDF or an editor broke at its margin."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from rulebinder.importer.formats.plain_text.hyphens import Hyphens
from rulebinder.importer.layout.headings import reads_as_heading, run_in_heading
from rulebinder.importer.layout.typed_tables import is_row, opens_with_score

BULLET = re.compile(r"(?:[•●○◦▪■□▸►‣∙·➢✓\ue000-\uf8ff]\s*|[-–—*](?:\s+|$)|o\s+(?=[A-Z]))")
NUMBER = re.compile(r"(\d{1,3})[.)]\s+")

_WIDEST_MARGIN = 130
_DEEPEST_HANG = 4
_CELL = re.compile(r"\S+(?: {1,2}\S+)*")
_LETTERED = re.compile(r"\(?[a-zA-Z]\)\s|[a-h]\. [A-Z]")
_LABELLED = re.compile(r"[A-Z][^.,=]{0,40} = |[A-Z]\w*: [A-Z]")
_ROW = re.compile(r"[\d\W]+[A-Z]")
_COUNT = re.compile(r"\d+ [a-z]")
_IN_MID_SENTENCE = re.compile(r".{20} [a-z]+$")
_OPENER = re.compile(r"(?:The|An|If|When|Each|Any|All|This|These|There|In|You|It|For|At|Once) [a-z]")
_SENTENCE_END = re.compile(r"""[.!?:。]["'”’)]*$""")


@dataclass(frozen=True, slots=True)
class TypedLine:
    number: int
    indent: int
    text: str
    after_blank: bool


def unwrapped(lines: list[TypedLine], hyphens: Hyphens) -> list[TypedLine]:
    """One line for each paragraph, list item, heading or row."""
    width = _margin(lines)
    groups = [[line] for line in lines[:1]]
    for previous, line in pairwise(lines):
        if _continues(groups[-1][0], previous, line, width):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [replace(group[0], text=_joined(group, hyphens)) for group in groups]


def _joined(group: list[TypedLine], hyphens: Hyphens) -> str:
    """In a row of aligned columns, words that ran on go back to the column that they stand under."""
    first, *others = group
    starts = [first.indent + cell.start() for cell in _CELL.finditer(first.text)]
    if len(starts) < 3 or not others or any(line.indent < starts[1] - 1 for line in others):
        return hyphens.joined([line.text for line in group])
    columns: dict[int, list[str]] = {start: [] for start in starts}
    for line in group:
        for cell in _CELL.finditer(line.text):
            columns[starts[bisect_right(starts, line.indent + cell.start() + 1) - 1]].append(cell[0])
    return "\t".join(map(hyphens.joined, columns.values()))


def _breaks_a_sentence(previous: TypedLine, line: TypedLine) -> bool:
    return (
        line.text[0].islower()
        and not _SENTENCE_END.search(previous.text)
        and not BULLET.match(line.text)
        and not _LETTERED.match(line.text)
    )


def _margin(lines: list[TypedLine]) -> float | None:
    """The usual length of a line that stops in mid-sentence. None if the text is not wrapped."""
    lengths = [
        len(previous.text)
        for previous, line in pairwise(lines)
        if 25 <= len(previous.text) <= _WIDEST_MARGIN
        and not line.after_blank
        and _breaks_a_sentence(previous, line)
    ]
    return median(lengths) if lengths else None


def _continues(first: TypedLine, previous: TypedLine, line: TypedLine, width: float | None) -> bool:
    """Whether `line` goes on from `previous`, in the paragraph that began with `first`."""
    if len(line.text.strip("-=_* ")) == 0 or len(previous.text.strip("-=_* ")) == 0:
        return False
    length = previous.indent + len(previous.text)
    ended = bool(_SENTENCE_END.search(previous.text))
    reach = length + 1 + len(line.text.split()[0])
    full = width is not None and (0.97 if ended else 0.9) * width < reach and length < 1.3 * width
    if line.after_blank:
        return full and _breaks_a_sentence(previous, line) and not is_row(line.text)
    if BULLET.match(line.text):
        return line.text[0] in "–—" and full and not ended and not BULLET.match(first.text)
    if opens_with_score(line.text):
        # Where rows open with a capital, "3 inches of a door" is the end of a sentence.
        if _ROW.match(first.text) and _COUNT.match(line.text) and _IN_MID_SENTENCE.search(previous.text):
            return True
        listed = ended or opens_with_score(first.text) or NUMBER.match(line.text) or is_row(line.text)
        return full and not listed
    if line.indent > first.indent + _DEEPEST_HANG and opens_with_score(first.text):
        return True
    if is_row(line.text) and (not full or ended or is_row(previous.text)):
        return False
    if _breaks_a_sentence(previous, line):
        return full or not reads_as_heading(previous.text) or width is None
    if line.indent > first.indent and opens_with_score(first.text) and not NUMBER.match(first.text):
        return True
    return full and not _starts_afresh(line.text, ended)


def _starts_afresh(text: str, after_a_sentence: bool) -> bool:
    if _LETTERED.match(text) or _LABELLED.match(text) or (not after_a_sentence and _OPENER.match(text)):
        return True
    return reads_as_heading(text) or (after_a_sentence and run_in_heading(text) is not None)
