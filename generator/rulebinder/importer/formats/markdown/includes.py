"""Puts in the text that a page includes from another file of its site."""

import os
import re
from pathlib import Path
from textwrap import dedent, indent

from rulebinder.decoding import Undecodable, decode
from rulebinder.importer.document import Document
from rulebinder.importer.formats.markdown.dialects import INCLUDE, INCLUDED_PART
from rulebinder.importer.formats.markdown.front_matter import FRONT_MATTER
from rulebinder.importer.formats.markdown.marks import rewritten

_MOST_LEVELS = 3
_MOST_CHARACTERS = 1_000_000
_LINE_END = "\x1e"
"""Stands for an included file's line ends, until each line has been traced to the page's own."""


def with_includes(text: str, document: Document) -> str:
    """One that cannot be found is left as it is, to be reported with the other templates."""
    room = _MOST_CHARACTERS

    def included(found: re.Match[str], _: int) -> str:
        nonlocal room
        part = _part(found["file"], found["part"], document) if room > 0 else None
        room -= len(part or "") + 1000
        return found[0] if part is None else indent(part, found["indent"]).replace("\n", _LINE_END)

    for _ in range(_MOST_LEVELS if document.is_page else 0):
        lines = rewritten(text, INCLUDE, included).split("\n")
        if "\n".join(lines) == text:
            break
        own = document.own_lines or range(1, len(lines) + 1)
        document.own_lines = [n for n, line in zip(own, lines, strict=True) for _ in line.split(_LINE_END)]
        text = "\n".join(lines).replace(_LINE_END, "\n")
    return text


def _part(name: str, part: str | None, document: Document) -> str | None:
    assert document.folder
    site = document.folder.resolve()
    for folder in (document.path.parent, site, site / "_includes", site / "docs", site / "content"):
        path = Path(os.path.realpath(folder / name.lstrip("/")))
        try:
            if path.is_relative_to(site) and path.is_file() and path.stat().st_size <= _MOST_CHARACTERS:
                text = decode(path.read_bytes())
                break
        except (OSError, Undecodable):
            return None
    else:
        return None
    if front := FRONT_MATTER.match(text):
        text = text[front.end() :]
    if not part:
        return text
    found = re.search(INCLUDED_PART.format(re.escape(part)), text)
    return dedent(found[1]) if found else None
