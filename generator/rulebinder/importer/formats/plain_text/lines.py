"""Text pasted from a blog or a PDF → paragraphs and lists. Headings and tables are found afterwards."""

import re
from dataclasses import replace

from rulebinder.importer.document import Document
from rulebinder.importer.document.blocks import RUN_IN, Divider, DocBlock, Headline, ListBlock, Para
from rulebinder.importer.document.spans import Span
from rulebinder.importer.formats.plain_text.hyphens import Hyphens
from rulebinder.importer.formats.plain_text.page_furniture import without_page_furniture
from rulebinder.importer.formats.plain_text.wrapping import BULLET, NUMBER, TypedLine, unwrapped
from rulebinder.importer.layout.headings import reads_as_heading
from rulebinder.importer.layout.table_dice import scores_of
from rulebinder.importer.layout.typed_tables import opens_with_score

_RULED = re.compile(r"(?:[-=_*~—─] *){3,}")
_TO_A_PAGE = re.compile(r"\.\.\. ?\d+$")
_MAX_INDENTS = 4
_CHAPTER_NUMBER = re.compile(r"([0-9]{1,2}) (?=[^\W\d])")


def read_plain_text(text: str, document: Document) -> None:
    document.source = list(enumerate(text.split("\n"), 1))
    lines = without_page_furniture(_with_scores_attached(_lines(text)), document)
    document.absorbed += (bullet[0] for line in lines if (bullet := BULLET.match(line.text)))
    hyphens = Hyphens("\n".join(line.text for line in lines))
    lines = _with_chapter_numbers_stopped(unwrapped(lines, hyphens))
    if hyphens.guessed:
        closed = ", ".join(dict.fromkeys(hyphens.guessed))
        document.note(1, f"these were broken at the end of a line, and are taken for one word each: {closed}")
    index = 0
    while index < len(lines):
        blocks, index = _next_blocks(lines, index)
        document.blocks += blocks


def _lines(text: str) -> list[TypedLine]:
    """The lines that hold anything but a stray `|` from a web page's layout."""
    lines = []
    after_blank = True
    for number, raw in enumerate(text.split("\n"), 1):
        if stripped := re.sub(r"^\|$|(?<=\.) \|$", "", raw.strip()):
            indent = len(raw[: len(raw) - len(raw.lstrip())].expandtabs(4))
            lines.append(TypedLine(number, indent, stripped, after_blank))
        after_blank = not stripped
    return lines


def _with_scores_attached(lines: list[TypedLine]) -> list[TypedLine]:
    """A roll table may paste with each cell on a line: a score, its result, the next score."""
    alone = {n for n, line in enumerate(lines) if len(line.text) < 15 and scores_of([line.text])}
    rows = {n for n in alone if {n - 2, n + 2} & alone and not {n - 1, n + 1} & alone and n + 1 < len(lines)}
    return [
        replace(line, text=f"{line.text}\t{lines[n + 1].text}") if n in rows else line
        for n, line in enumerate(lines)
        if n - 1 not in rows
    ]


def _with_chapter_numbers_stopped(lines: list[TypedLine]) -> list[TypedLine]:
    """`2 Movement` is `2. Movement` if such lines count up from 1, and each has other lines under it."""
    numbers = {
        index: int(found[1])
        for index, line in enumerate(lines)
        if (found := _CHAPTER_NUMBER.match(line.text)) and reads_as_heading(line.text[found.end() :])
    }
    apart = {
        index: n for index, n in numbers.items() if index - 1 not in numbers and index + 1 not in numbers
    }
    if len(apart) < 2 or list(apart.values()) != list(range(1, len(apart) + 1)):
        return lines
    return [
        replace(line, text=line.text.replace(" ", ". ", 1)) if n in apart else line
        for n, line in enumerate(lines)
    ]


def _next_blocks(lines: list[TypedLine], index: int) -> tuple[list[DocBlock], int]:
    """What starts at `lines[index]`, and the index after it."""
    line = lines[index]
    following = lines[index + 1] if index + 1 < len(lines) else None
    if _RULED.fullmatch(line.text):
        return [Divider(line.number)], index + 1
    underlined = following and not following.after_blank and _RULED.fullmatch(following.text)
    if following and underlined and reads_as_heading(line.text):
        return [Headline(line.number, 1 if "=" in following.text else 2, (Span(line.text),))], index + 2
    if terms := _defined_terms(lines, index):
        title = "; ".join(_unmarked(term) for term in terms)
        return [Headline(line.number, RUN_IN - 1, (Span(title),))], index + len(terms) + 1
    if not _marker(line) or _is_among_scores(lines, index):
        return [_paragraph(line)], index + 1
    if following and not _marker(following) and reads_as_heading(_unmarked(line)):
        if NUMBER.match(line.text):
            return [Headline(line.number, 3, (Span(line.text),))], index + 1
        if not _RULED.fullmatch(following.text) and not reads_as_heading(following.text):
            return [Headline(line.number, RUN_IN - 1, (Span(_unmarked(line)),))], index + 1
    items, end = _list(lines, index, 1)
    return [items], end


def _paragraph(line: TypedLine) -> Para:
    return Para(line.number, (Span(line.text),))


def _marker(line: TypedLine) -> str | None:
    """Its bullet, or `1.` for any number."""
    if NUMBER.match(line.text):
        return "1."
    return (
        line.text[0] if BULLET.match(line.text) and _unmarked(line) and not _RULED.match(line.text) else None
    )


def _unmarked(line: TypedLine) -> str:
    marker = BULLET.match(line.text) or NUMBER.match(line.text)
    return line.text[marker.end() :] if marker else line.text


def _is_among_scores(lines: list[TypedLine], index: int) -> bool:
    """Whether `1. Rain` has a near neighbour such as `2-3. Fog`, which makes it a row and no list item."""
    for step in (-1, 1):
        for near in range(index, index + 20 * step, step):
            if not 0 <= near < len(lines) or not opens_with_score(lines[near].text):
                break
            if not NUMBER.match(lines[near].text) and not _TO_A_PAGE.search(lines[near].text):
                return True
    return False


def _defined_terms(lines: list[TypedLine], index: int) -> list[TypedLine]:
    """A web page's list of definitions pastes as bulleted terms, an empty bullet, and what they mean."""
    for end, line in enumerate(lines[index : index + 4], index):
        if not BULLET.match(line.text):
            break
        if not _unmarked(line):
            return lines[index:end]
    return []


def _list(lines: list[TypedLine], index: int, depth: int) -> tuple[ListBlock, int]:
    """Another kind of marker, or a deeper indent, starts a list inside the last item."""
    first = lines[index]
    numbered = NUMBER.match(first.text)
    start = int(numbered[1]) if numbered else None
    items: list[list[DocBlock]] = []
    while index < len(lines):
        line = lines[index]
        deeper = line.indent > first.indent
        number = NUMBER.match(line.text)
        in_step = start is None or (number is not None and int(number[1]) == start + len(items))
        if line.indent == first.indent and _marker(line) == _marker(first) and in_step:
            items.append([_paragraph(replace(line, text=_unmarked(line)))])
        elif depth < _MAX_INDENTS and _marker(line) and (deeper or (depth == 1 and _is_lesser(line, first))):
            inner, index = _list(lines, index, depth + 1)
            items[-1].append(inner)
            continue
        elif deeper:
            items[-1].append(_paragraph(line))
        else:
            break
        index += 1
    return ListBlock(first.number, start, tuple(map(tuple, items))), index


def _is_lesser(line: TypedLine, first: TypedLine) -> bool:
    return not line.after_blank and _marker(line) not in (_marker(first), "1.")
