"""Finds the headings of a document that does not mark them: bold lines, short lines and run-in words."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from rulebinder.importer.document.blocks import RUN_IN, Divider, DocBlock, DocTable, Headline, Para
from rulebinder.importer.document.spans import Spans, cut, is_bare, is_strong, trim, typed, words
from rulebinder.importer.layout.questions import is_labelled, is_question

_SMALL_WORDS = 3
_MOST_IN_A_ROW = 3
_NUMBERED = re.compile(r"\d+((?:\.\d+)+)\.?\s+")
_CHAPTER = re.compile(r"(?:chapter|part|section|appendix)\s+\w{1,5}\b[:.]?", re.IGNORECASE)
_VERB = re.compile(r"\b(?:is|are|may|must|can|cannot|has|have|gets?|counts?|see)\b", re.IGNORECASE)
_RUN_IN = re.compile(r"([^.:=()]{2,45}?)([:.]| [–—-])\s+(?=\S)")
_NOT_A_NAME = re.compile(r"Yes|No|Mrs?|Ms|Dr|St|Vs|Fig|Etc|.*\b[a-z]\w{3}.*|.* [a-z]+|.*\d.*|(?:.* )?\w")
_INSTRUCTION = re.compile(r"Roll (?:(?:an? )?\d*[dD]\d|(?:an?|one|two|three|\d) di|on the )")
_BYLINE = re.compile(r"(?:version|v\d|by|posted|updated|last updated|draft)\b", re.IGNORECASE)
_ASIDE = re.compile(
    r"(?:for |an )?(?:example|instance)|.*\bnotes?$|nb$|tip$|important$|q$|a$|question|answer", re.IGNORECASE
)


def reads_as_heading(text: str) -> bool:
    """Whether a line is short, and more like a name than a sentence."""
    if not text or len(text) > 70 or text[0].islower() or not re.match(r"[¿¡'\"‘“]?\w", text):
        return False
    if _INSTRUCTION.match(text):
        return False
    if chapter := _CHAPTER.match(text):
        return not text[chapter.end() :].endswith(".")
    if numbered := _NUMBERED.match(text):
        text = text[numbered.end() :]
    if re.search(r"[,;:。]$|\s\S+\.['\"”’)]*$|[.:=|] |\t", text) or not re.search(r"[^\W\d]{2}", text):
        return False
    name = re.split(" [–—-] ", text)[0].split()
    if not name[0][0].isdigit() and all(not word[0].islower() or len(word) <= _SMALL_WORDS for word in name):
        return len(name) <= 10 and (not text.endswith(".") or text.lower() == "misc.")
    return len(text.split()) <= 5 and not _VERB.search(text) and not re.search(r"^\d|[\d.]$", text)


def run_in_heading(text: str) -> re.Match[str] | None:
    """The name at the start of `Clutter: Tables and chairs make for tricky footing.`"""
    match = _RUN_IN.match(text)
    if not match or len(match[1].split()) > 5 or _ASIDE.match(match[1]) or not reads_as_heading(match[1]):
        return None
    if match[2] == "." and _NOT_A_NAME.fullmatch(match[1]):
        return None
    rest = text[match.end() :]
    is_prose = len(rest.split()) >= 10 or (len(rest.split()) >= 4 and rest.endswith((".", "!")))
    return match if is_prose and not rest[0].islower() else None


def with_headings(blocks: list[DocBlock], file_name: str, *, plain_text: bool) -> list[DocBlock]:
    """A document that marks two headings or more is taken at its word."""
    marked = sum(isinstance(block, Headline) and block.level > 0 for block in blocks)
    if marked > 1 and not plain_text:
        return blocks
    blocks = [part for block in blocks for part in _bold_line_apart(block)]
    found = [isinstance(block, Para) and _is_bold_line(block.spans) for block in blocks]
    if marked and all(
        isinstance(after, DocTable) for bold, after in zip(found, blocks[1:], strict=False) if bold
    ):
        found = [False] * len(blocks)  # They are captions.
    if not any(found[1:]) and (plain_text or not marked):
        found = [bold or short for bold, short in zip(found, _short_lines(blocks), strict=True)]
    ranked = _ranked(blocks, found, 0 if plain_text else marked)
    if found and found[0] and _is_title(ranked, file_name):
        ranked[0] = replace(ranked[0], level=0) if isinstance(ranked[0], Headline) else ranked[0]
    return [part for block in ranked for part in _run_in_apart(block)]


def _is_bold_line(spans: Spans) -> bool:
    text = words(spans)
    if is_question(spans) or is_labelled(text):
        return False
    is_sentence = text.endswith((".", ",", ";")) and len(text.split()) > 3
    return is_strong(spans) and len(text) <= 80 and not is_sentence


def _bold_line_apart(block: DocBlock) -> list[DocBlock]:
    if isinstance(block, Para) and (end := re.search("[\n\v]", typed(block.spans))):
        head, rest = cut(block.spans, 0, end.start()), trim(cut(block.spans, end.end()))
        if _is_bold_line(head) and not is_strong(rest):
            return [Para(block.line, head), Para(block.line + 1, rest)]
    return [block]


def _short_lines(blocks: list[DocBlock]) -> list[bool]:
    """Many short lines together are a list without bullets, and the last line of all heads nothing."""
    short = [_is_short_line(blocks, index) for index in range(len(blocks) - 1)]
    runs = [list(run) for _, run in groupby(short)]
    return [each and len(run) <= _MOST_IN_A_ROW for run in runs for each in run] + [False] * bool(blocks)


def _is_short_line(blocks: list[DocBlock], index: int) -> bool:
    block, before, after = blocks[index], blocks[index - 1], blocks[index + 1]
    if not isinstance(block, Para) or not is_bare(block.spans) or is_question(block.spans):
        return False
    if index and isinstance(before, Headline) and before.level == RUN_IN - 1:
        return False
    text = words(block.spans)
    if (index in (1, 2) and _BYLINE.match(text)) or text.startswith(("Posted on", "Posted by")):
        return False
    if text.endswith(":"):
        leads_on = isinstance(after, DocTable) or (isinstance(after, Para) and len(words(after.spans)) > 40)
        return leads_on and reads_as_heading(text[:-1]) and not _ASIDE.match(text[:-1])
    return reads_as_heading(text)


def _ranked(blocks: list[DocBlock], found: list[bool], below: int) -> list[DocBlock]:
    """Capitals, a rule above, or another heading straight after all make a heading a greater one."""
    ranked: list[DocBlock] = []
    for index, block in enumerate(blocks):
        if not found[index] or not isinstance(block, Para):
            ranked.append(block)
            continue
        text = words(block.spans)
        if numbered := _NUMBERED.match(text):
            level = min(3 + numbered[1].count("."), RUN_IN - 2)
        elif re.match(r"\d+\.\s", text):
            level = 3
        elif text.isupper() or _CHAPTER.match(text) or (index and isinstance(blocks[index - 1], Divider)):
            level = 2
        else:
            level = 2 if any(found[index + 1 : index + 2]) and not _follows_greater(ranked) else 3
        ranked.append(Headline(block.line, min(level + below, RUN_IN - 2), _without_stop(block.spans)))
    return ranked


def _follows_greater(ranked: list[DocBlock]) -> bool:
    return len(ranked) > 1 and isinstance(ranked[-1], Headline) and words(ranked[-1].spans).isupper()


def _is_title(blocks: list[DocBlock], file_name: str) -> bool:
    """Whether the first heading names the whole document, and not just its first section."""
    first, *others = (block for block in blocks if isinstance(block, Headline))
    if any(heading.level == 0 for heading in others):
        return False
    name = set(re.findall(r"[^\W_]+", words(first.spans).lower()))
    if name & {"rules", "rulebook"} or name <= set(re.findall(r"[^\W_]+", file_name.lower())):
        return True
    stacked = [isinstance(block, Headline | Divider) for block in blocks[1:3]]
    return stacked == [True, True] or all(heading.level > first.level for heading in others)


def _without_stop(spans: Spans) -> Spans:
    return cut(spans, 0, len(typed(spans).rstrip(" :–—-"))) or spans


def _run_in_apart(block: DocBlock) -> Iterator[DocBlock]:
    if isinstance(block, Para) and (cuts := _run_in_cuts(block.spans)):
        yield Headline(block.line, RUN_IN, cut(block.spans, 0, cuts[0]))
        yield Para(block.line, trim(cut(block.spans, cuts[1])))
    else:
        yield block


def _run_in_cuts(spans: Spans) -> tuple[int, int] | None:
    """Where the heading ends, and where its text begins."""
    text = typed(spans)
    if spans[0].strong and not is_strong(spans):
        name = spans[0].text.rstrip(" .:–—-")
        stop = re.compile(r"\s*[.:–—-]\s*(?=\S)").match(text, len(name))
        if stop and reads_as_heading(name) and not _ASIDE.match(name):
            return len(name), stop.end()
    match = run_in_heading(text)
    return (match.end(1), match.end()) if match else None
