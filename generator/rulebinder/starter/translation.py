"""The files of a new translation, with each of the original's texts laid out to overwrite."""

from typing import Any

from rulebinder.model import Book, Entry, Table, chapter_key
from rulebinder.reader import BookTexts, Texts, has_words
from rulebinder.starter.yaml_text import Original, chapter_text, yaml_text

_OPENING = """\
# Overwrite each text with your own. Keep every {value} and the id in every [[link]] as they are.
# Until you change a text, the comment beside it tells Rulebinder to show the original as it stands.
# If a text is the same in your language, delete that comment.
"""


def translation_files(book: Book, texts: BookTexts, language: str) -> dict[str, str]:
    """By name. The glossary goes with the last chapter."""
    own = {"translates": book.id, "language": language, "chapters": [each.id for each in book.chapters]}
    files = {"book.yml": _OPENING + yaml_text(_listed(_tree(texts[""], titled=book.title)) | own)}
    for chapter in book.chapters:
        entries = (*chapter.entries(), *(book.glossary if chapter is book.chapters[-1] else ()))
        changes = [change for each in entries if len(change := _change(each, texts)) > 1]
        opening = _tree(texts[chapter_key(chapter.id)], titled=chapter.title)
        files[f"{chapter.id}.yml"] = chapter_text(_listed(opening), {"rules": _listed(changes)})
    return files


def _change(entry: Entry, texts: BookTexts) -> dict[str | int, Any]:
    tree = _tree(texts[entry.ref.id])
    if isinstance(entry, Table):
        if "columns" in tree:
            tree["columns"] = dict.fromkeys(range(len(entry.columns)), "") | tree["columns"]
        if "rows" in tree:
            tree["rows"] = _rows(tree["rows"], entry.columns[1:])
    return {"change": entry.ref.id, **tree}


def _rows(rows: dict[str, dict[str | int, Original]], columns: tuple[str, ...]) -> object:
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
    tree: dict[str | int, Any] = {"title": Original(titled)} if titled else {}
    for (*path, last), text in texts.items():
        if has_words(text) or (isinstance(last, int) and path[0] not in ("rows", "columns")):
            branch = tree
            for key in path:
                branch = branch.setdefault(key, {})
            branch[last] = Original(text.strip("\n"))
    return tree


def _listed(node: Any) -> Any:
    """With a list wherever places stand for keys. A blank keeps the place of what has no words."""
    if isinstance(node, dict) and isinstance(next(iter(node), None), int):
        blank: object = {} if isinstance(node[max(node)], dict) else ""
        node = [node.get(index, blank) for index in range(max(node) + 1)]
    if isinstance(node, dict):
        return {key: _listed(each) for key, each in node.items()}
    return list(map(_listed, node)) if isinstance(node, list) else node
