"""The files of a new translation, with each of the original's texts laid out to overwrite."""

import json
import re
from collections.abc import Iterator
from textwrap import indent, wrap
from typing import Any

from rulebinder.model import Book, Entry, Table, chapter_key
from rulebinder.reader import BookTexts, Texts, has_words, original_mark

_WIDTH = 100
_PLAIN = re.compile(r"[^\W_](?:(?!: | #)[^\n])*(?<![:\s])")
_OPENING = """\
# Overwrite each text with your own. Keep every {value} and the id in every [[link]] as they are.
# Until you change a text, the comment beside it tells Rulebinder to show the original as it stands.
# If a text is the same in your language, delete that comment.
"""


class _Text(str):
    """One to overwrite. Any other string is written as it is."""


def translation_files(book: Book, texts: BookTexts, language: str) -> dict[str, str]:
    """By name. The glossary goes with the last chapter."""
    own = {"translates": book.id, "language": language, "chapters": [each.id for each in book.chapters]}
    files = {"book.yml": _OPENING + _yaml(_tree(texts[""], titled=book.title) | own)}
    for chapter in book.chapters:
        entries = (*chapter.entries(), *(book.glossary if chapter is book.chapters[-1] else ()))
        changes = (_yaml([change]) for each in entries if len(change := _change(each, texts)) > 1)
        head = _yaml(_tree(texts[chapter_key(chapter.id)], titled=chapter.title))
        files[f"{chapter.id}.yml"] = f"{head}rules:\n" + indent("\n".join(changes), "  ")
    return files


def _change(entry: Entry, texts: BookTexts) -> dict[str | int, Any]:
    tree = _tree(texts[entry.ref.id])
    if isinstance(entry, Table):
        if "columns" in tree:
            tree["columns"] = dict.fromkeys(range(len(entry.columns)), "") | tree["columns"]
        if "rows" in tree:
            tree["rows"] = _rows(tree["rows"], entry.columns[1:])
    return {"change": entry.ref.id, **tree}


def _rows(rows: dict[str, dict[str | int, _Text]], columns: tuple[str, ...]) -> object:
    """Cells go by their columns' names, or else in order, with any heading in an item of its own."""
    named = all(columns) and len(set(columns)) == len(columns)
    items: list[tuple[str, object]] = []
    for name, row in rows.items():
        heading = {"heading": row.pop("heading")} if "heading" in row else {}
        if len(columns) == 1 and not heading:
            items.append((name, row[0]))
        elif named:
            items.append((name, heading | {columns[int(index)]: row[index] for index in sorted(row)}))
        else:
            items += [(name, each) for each in (heading, row) if each]
    return dict(items) if len(items) == len(rows) else [dict([item]) for item in items]


def _tree(texts: Texts, titled: str = "") -> dict[str | int, Any]:
    """Those that hold words, under their keys. A list has its places for keys."""
    tree: dict[str | int, Any] = {"title": _Text(titled)} if titled else {}
    for (*path, last), text in texts.items():
        if has_words(text) or (isinstance(last, int) and path[0] not in ("rows", "columns")):
            branch = tree
            for key in path:
                branch = branch.setdefault(key, {})
            branch[last] = _Text(text)
    return tree


def _yaml(node: object) -> str:
    return "".join(f"{line}\n" for line in _lines(node))


def _lines(node: Any) -> Iterator[str]:
    if isinstance(node, dict) and isinstance(next(iter(node), None), int):
        blank: object = {} if isinstance(node[max(node)], dict) else ""
        node = [node.get(index, blank) for index in range(max(node) + 1)]
    if not node:
        yield "{}"
    for key, value in node.items() if isinstance(node, dict) else ((None, each) for each in node):
        opening = "-" if key is None else f"{_one_line(key)}:"
        first, *rest = _scalar(value) if isinstance(value, str) else _lines(value)
        if not isinstance(value, str) and key is not None:
            first, rest = "", [first, *rest]
        yield f"{opening} {first}".rstrip()
        yield from (f"  {line}" if line.strip() else f"  {line}".rstrip(" ") for line in rest)


def _scalar(text: str) -> list[str]:
    mark = f"  {original_mark(text)}" if isinstance(text, _Text) else ""
    lines = text.strip("\n").split("\n")
    if lines[1:] and not lines[0][:1].isspace():
        return [f"|{mark}", *lines]
    if len(text) > _WIDTH - 30 and not lines[1:]:
        return [f">-{mark}", *wrap(text.strip(), _WIDTH, break_long_words=False, break_on_hyphens=False)]
    return [_one_line(text.strip("\n")) + mark]


def _one_line(text: str) -> str:
    plain = _PLAIN.fullmatch(text) and text.isprintable()
    return text if plain else json.dumps(text, ensure_ascii=False)
