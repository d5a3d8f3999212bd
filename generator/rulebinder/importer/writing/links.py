"""Points links at the entries that their headings became, and gathers the pictures."""

import base64
import os
import re
from bisect import bisect_right
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from rulebinder.importer.document.blocks import Document, Heading
from rulebinder.importer.document.spans import Span, Spans, words
from rulebinder.importer.outline.chapters import Ids, Outline, Section, id_for
from rulebinder.reader import Folder, Pictures, Problems, web_address

_ADDRESS = re.compile(r"""\b(https?://[^\s<>()\[\]"“”]*[\w/])""")
_WIKI_LINK = re.compile(r"\[\[([^\[\]|]{1,200})(?:\|([^\[\]]{1,200}))?\]\]")


class _Targets:
    """The entries that one document became, by the names that a link may call them."""

    def __init__(self, document: Document, entries: list[Section]) -> None:
        self.first = entries[0].id
        self._entries = sorted(entries, key=lambda entry: entry.line)
        self._lines = [entry.line for entry in self._entries]
        headings = [block for block in document.blocks if isinstance(block, Heading)]
        self._heading_lines = {heading.line for heading in headings}
        self._names: dict[str, int] = {"": 0, "top": 0}
        seen = Counter[str]()
        for heading in headings:
            name = re.sub(r"[^\w\- ]", "", words(heading.spans).lower()).replace(" ", "-")
            self._names[f"{name}-{seen[name]}" if seen[name] else name] = heading.line
            seen[name] += 1
        for heading in headings:
            self._names.setdefault(id_for(words(heading.spans)), heading.line)
        self._names |= document.anchors

    def find(self, fragment: str) -> str | None:
        """A chapter's heading stands for its first rule."""
        name = next(
            (n for n in (fragment, fragment.lower(), id_for(fragment) or "?") if n in self._names), None
        )
        if name is None:
            return None
        line = self._names[name]
        index = bisect_right(self._lines, line) - 1
        if index < 0 or (line in self._heading_lines and self._lines[index] != line):
            index += 1
        return self._entries[min(index, len(self._entries) - 1)].id


class Links:
    """`pictures` fills as they are met, by their names in the book's folder."""

    def __init__(self, outline: Outline, scratch: Path) -> None:
        self.pictures: dict[str, bytes] = {}
        self._scratch = scratch
        self._picture_names: dict[str, str] = {}
        self._picture_ids = Ids()
        entries: dict[Path, list[Section]] = {}
        for rule in (rule for chapter in outline.chapters for rule in chapter.rules):
            entries.setdefault(_absolute(rule.document.path), []).extend([rule, *rule.clauses])
        self._targets = {path: _Targets(found[0].document, found) for path, found in entries.items()}

    def resolve(self, document: Document, spans: Spans, line: int) -> Spans:
        """What leads nowhere keeps its words, and is reported."""
        spans = tuple(part for span in spans for part in self._with_wiki_links(document, span))
        spans = tuple(part for span in spans for part in _with_addresses_linked(span))
        links = {link: None for span in spans if (link := span.link)}
        found = {link: self._link(document, link, line) for link in links}
        resolved = []
        for span in spans:
            span = replace(span, link=found[span.link]) if span.link else span
            resolved.append(self._with_picture(document, span, line) if span.picture else span)
        return tuple(resolved)

    def _with_wiki_links(self, document: Document, span: Span) -> list[Span]:
        """`[[Page]]` and `[[Page#Heading|words]]` are links if they name another file or a heading."""
        spans, end = [], 0
        for found in () if span.link or span.picture or span.code else _WIKI_LINK.finditer(span.text):
            file, _, heading = found[1].partition("#")
            targets = self._file(document, file)
            if targets and targets.find(heading) and (heading or targets is not self._file(document, "")):
                label = replace(span, text=found[2] or heading or file, link=found[1])
                spans += [span.saying(span.text[end : found.start()]), label]
                end = found.end()
        return [*spans, span.saying(span.text[end:])]

    def _link(self, document: Document, written: str, line: int) -> str | None:
        address = f"https://{written}" if written.startswith("www.") else written
        if url := web_address(address, email=True):
            return url
        file, _, fragment = map(unquote, written.partition("#"))
        targets = self._file(document, file)
        if targets and (found := targets.find(fragment)):
            return f"#{found}"
        hint = "its words are kept; to link them, write [[id|words]]"
        if targets and file:
            cause = f'{file} has no heading "{fragment}", so the link leads to its first rule'
            document.warn(line, cause)
            return f"#{targets.first}"
        document.warn(
            line, f'the link to "{unquote(written)[:200]}" leads to nothing that was imported', hint
        )
        return None

    def _file(self, document: Document, written: str) -> _Targets | None:
        """A wiki or a site may name a file without its folder, or with another ending."""
        path = _absolute(document.path.parent / written.replace("\\", "/") if written else document.path)
        if path in self._targets:
            return self._targets[path]
        if ":" in written:
            return None
        return next((t for p, t in self._targets.items() if id_for(p.stem) == id_for(path.stem) != ""), None)

    def _with_picture(self, document: Document, span: Span, line: int) -> Span:
        source = span.picture or ""
        if url := web_address(source):
            hint = "to show it, save it in the book's folder and write ![description](its-name.png)"
            document.warn(line, f"the picture at {url} is not fetched, so it is now a link", hint)
            return replace(span, text=span.text or url, picture=None, link=span.link or url)
        name = self._picture(document, source, line)
        link = None if name and (span.link or "").startswith("#") else span.link
        return replace(span, picture=name, link=link)

    def _picture(self, document: Document, source: str, line: int) -> str | None:
        """The reader judges it, as it will again: it must be in the file's folder, and safe to show."""
        folder, written = document.path.parent, unquote(source)
        held = document.pictures.get(source)
        if source.startswith("data:"):
            written, held = "picture", b""
            with suppress(ValueError):
                held = base64.b64decode(unquote(source.partition(",")[2]))
        if held is not None:
            folder, written = self._scratch, id_for(written.partition(".")[0])
            (folder / written).write_bytes(held)
        problems = Problems()
        pictures = Pictures(Folder(folder, problems), problems)
        key = pictures.add(folder, written, document.place(line))
        for problem in problems:
            hint = "put it, as a PNG or JPEG, in the book's folder and write ![description](its-name.png)"
            document.warn(line, f"a picture could not be placed: {problem.cause}", hint)
        if key and key not in self._picture_names:
            stem = self._picture_ids.new(Path(written).stem, otherwise="picture")
            self._picture_names[key] = f"{stem}{Path(key).suffix}"
            self.pictures[self._picture_names[key]] = pictures.found[key]
        return self._picture_names[key] if key else None


def _with_addresses_linked(span: Span) -> list[Span]:
    if span.link or span.picture or span.code or "://" not in span.text:
        return [span]
    pieces = enumerate(_ADDRESS.split(span.text))
    return [replace(span, text=text, link=web_address(text) if n % 2 else None) for n, text in pieces if text]


def _absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))
