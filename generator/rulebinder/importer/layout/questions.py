"""Finds questions and their answers: `Q:` and `A:`, a bold question, a definition list or a call-out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from rulebinder.importer.document import Document
from rulebinder.importer.document.blocks import DocBlock, DocTable, ListBlock, Para, QuoteBlock
from rulebinder.importer.document.spans import Spans, cut, is_strong, trim, typed

_ASKS = re.compile(r"(?:Q|Question|Frage|Pregunta|Domanda|Pytanie)(?: ?\d{1,3})? ?[:.)]\s+|F: (?=.*\?)")
_ANSWERS = r"(?:A|Answer|Antwort|R|Réponse|Respuesta|Risposta|Odpowiedź)(?: ?\d{1,3})? ?"
_ANSWER = re.compile(rf"(?:^|(?<=[\n\v])|(?<=\? )){_ANSWERS}[:.)]\s+|(?<=\. ){_ANSWERS}:\s+")
_QUESTION_MARK = re.compile(r"[?？]['\"”’)]?(?:\s+|$)")
_ASKING = ("question", "faq")
_LONGEST = 1000


@dataclass(eq=False, slots=True)
class Query:
    line: int
    spans: Spans
    answer: list[DocBlock]
    id: str = ""


def is_labelled(text: str) -> bool:
    return bool(_ASKS.match(text) or _ANSWER.match(text))


def is_question(spans: Spans) -> bool:
    return bool(_parts(spans))


def questions_apart(blocks: list[DocBlock], document: Document) -> tuple[list[DocBlock], list[Query]]:
    """A section's text, and its questions.

    An answer runs to the next question. The last runs to the end only where the section is all questions.
    """
    blocks = [each for block in blocks for each in _unwrapped(block)]
    starts = [n for n, block in enumerate(blocks) if isinstance(block, Para) and is_question(block.spans)]
    text, questions = blocks[: starts[0] if starts else None], []
    for start, end in zip(starts, [*starts[1:], len(blocks)], strict=False):
        first, *others = blocks[start:end]
        assert isinstance(first, Para)
        label, asked, rest = _parts(first.spans) or ("", (), ())
        following = [Para(first.line, rest)] * bool(rest) + others
        answer = list(takewhile(lambda block: not isinstance(block, DocTable), following))
        if end == len(blocks) and starts[0] and answer:
            answer = [answer[0], *takewhile(lambda block: isinstance(block, ListBlock), answer[1:])]
        if answer:
            document.absorbed.append(label)
            questions.append(Query(first.line, asked, unlabelled(answer, document)))
            text += following[len(answer) :]
        else:
            text += blocks[start:end]
    return text, questions


def unlabelled(answer: list[DocBlock], document: Document) -> list[DocBlock]:
    first, *others = answer
    if isinstance(first, QuoteBlock) and not first.kind and not others:
        return unlabelled(list(first.blocks), document)
    if isinstance(first, Para) and (label := _ANSWER.match(typed(first.spans))):
        document.absorbed.append(label[0])
        return [replace(first, spans=cut(first.spans, label.end())), *others]
    return answer


def _parts(spans: Spans) -> tuple[str, Spans, Spans] | None:
    """The label of a question, its words, and whatever follows in its paragraph."""
    text = typed(spans)
    if label := _ASKS.match(text):
        answer = _ANSWER.search(text, label.end() + 1)
        marks = [mark.end() for mark in _QUESTION_MARK.finditer(text) if re.search("[\n\v]", mark[0])]
        end = answer.start() if answer else marks[0] if marks else len(text)
    else:
        bold = tuple(takewhile(lambda span: span.strong or not span.text.strip(), spans))
        end = len(typed(bold))
        if (
            not is_strong(bold)
            or not typed(bold).rstrip().endswith(("?", "？"))
            or " " not in text[:end].strip()
        ):
            return None
    asked = trim(cut(spans, label.end() if label else 0, end))
    if not asked or end > _LONGEST or any(span.picture for span in asked):
        return None
    return label[0] if label else "", asked, trim(cut(spans, end))


def _unwrapped(block: DocBlock) -> list[DocBlock]:
    """Questions may be the items of a list, stand in a quote, or share a paragraph."""
    if isinstance(block, Para):
        text = typed(block.spans)
        cuts = [end.end() for end in re.finditer("[\n\v]", text) if _ASKS.match(text, end.end())]
        pieces = zip([0, *cuts], [*cuts, len(text)], strict=True)
        return [Para(block.line, trim(cut(block.spans, *p))) for p in pieces] if cuts else [block]
    if isinstance(block, QuoteBlock) and block.kind in _ASKING and typed(block.title).endswith("?"):
        title = Para(block.line, tuple(span.also("strong") for span in block.title))
        return [title, QuoteBlock(block.line, block.blocks)]
    groups: Sequence[Sequence[DocBlock]] = block.items if isinstance(block, ListBlock) else ()
    if isinstance(block, QuoteBlock) and not block.title:
        groups = [block.blocks]
    if groups and all(isinstance(g[0], Para) and _ASKS.match(typed(g[0].spans)) for g in groups):
        return [each for group in groups for inner in group for each in _unwrapped(inner)]
    return [block]
