"""Takes out what a PDF has only because it has pages: numbers, running titles and a list of contents."""

import re
from collections import Counter, defaultdict
from itertools import pairwise, takewhile

from rulebinder.importer.document import Document
from rulebinder.importer.formats.plain_text.wrapping import TypedLine
from rulebinder.importer.layout.contents import CONTENTS_TITLES

_PAGE_NUMBER = re.compile(r"(?:page|p\.) ?\d+(?: ?(?:of|/) ?\d+)?|[-–] \d+ [-–]", re.IGNORECASE)
_SHORTEST_PAGE = 10
_LONGEST_TITLE = 80
_RUNNING_TITLE = re.compile(r"(?i)[|•·©]|\s[-–—]\s|\b(?:page|rules|rulebook)\b")


def without_page_furniture(lines: list[TypedLine], document: Document) -> list[TypedLine]:
    numbers = _counting_up(lines) | {n for n, line in enumerate(lines) if _PAGE_NUMBER.fullmatch(line.text)}
    furniture = sorted(numbers | _running_titles(lines, numbers))
    if furniture:
        texts = (lines[index].text for index in furniture)
        document.set_aside(lines[furniture[0]].number, "page numbers and running titles", ["; ".join(texts)])
    taken = set(furniture)
    return _without_contents([line for index, line in enumerate(lines) if index not in taken], document)


def _without_contents(lines: list[TypedLine], document: Document) -> list[TypedLine]:
    """Pasted, its lines are too like headings to be left until the real ones have been found."""
    start = next((n for n, line in enumerate(lines) if line.text.lower() in CONTENTS_TITLES), len(lines))
    listed = list(takewhile(lambda line: re.search(r"[\s.][0-9]{1,3}$", line.text), lines[start + 1 :]))
    listed = listed or _repeated_later(lines[start + 1 :])
    if len(listed) < 2:
        return lines
    texts = (re.sub(r"\.{3,}", " ", line.text) for line in (lines[start], *listed))
    document.set_aside(lines[start].number, "a table of contents", texts)
    return lines[:start] + lines[start + 1 + len(listed) :]


def _repeated_later(lines: list[TypedLine]) -> list[TypedLine]:
    """The first lines, for as long as each comes again as a line of its own."""
    texts = [line.text.casefold() for line in lines]
    last = {text: index for index, text in enumerate(texts)}
    return lines[: next((n for n, text in enumerate(texts) if last[text] == n or text in texts[:n]), 0)]


def _counting_up(lines: list[TypedLine]) -> set[int]:
    """The lines that differ only in a number, which is one more each time, a good many lines apart."""
    alike: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for index, line in enumerate(lines):
        if len(line.text) <= _LONGEST_TITLE and (
            found := re.search(r"^[0-9]{1,3}\b|\b[0-9]{1,3}$", line.text)
        ):
            rest = line.text[: found.start()] + line.text[found.end() :]
            if not rest or _RUNNING_TITLE.search(rest):
                alike[rest].append((index, int(found[0])))
    return {
        index
        for run in alike.values()
        for (one, page), (other, next_page) in pairwise(run)
        if next_page == page + 1 and lines[other].number - lines[one].number > _SHORTEST_PAGE
        for index in (one, other)
    }


def _running_titles(lines: list[TypedLine], numbers: set[int]) -> set[int]:
    """The lines that stand beside the number on most pages."""
    beside = {n for index in numbers for n in (index - 1, index + 1) if 0 < n < len(lines)}
    times = Counter(lines[index].text for index in beside)
    everywhere = Counter(line.text for line in lines)
    return {
        index
        for index in beside
        if len(text := lines[index].text) <= _LONGEST_TITLE
        and not text.endswith(".")
        and times[text] >= max(2, len(numbers) / 3, everywhere[text] - 2)
    }
