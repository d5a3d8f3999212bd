"""Points each link at the entry that its page or heading became, and each picture at its copy."""

import re
from dataclasses import replace
from urllib.parse import unquote

from rulebinder.hints import quoted
from rulebinder.importer.document import Document
from rulebinder.importer.document.spans import WIKI_LINK, Span, Spans, wiki_link
from rulebinder.importer.writing.attachments import Attachments
from rulebinder.importer.writing.targets import Addresses, Targets
from rulebinder.reader import web_address

_ADDRESS = re.compile(r"""\b(https?://[^\s<>()\[\]"“”]*[\w/])""")
_DOCSIFY = re.compile(r"^/?#/|\?id=")


class Links:
    def __init__(
        self, targets: dict[Document, Targets], drafts: list[Document], attachments: Attachments
    ) -> None:
        """A link to a draft is dead, and must not be taken for one to a page of the same name."""
        self._targets, self._attachments = targets, attachments
        self._pages = Addresses((each.path, each) for each in [*targets, *drafts])
        self._others = Addresses(
            (each.path.parent / name.strip("/"), each) for each in targets for name in each.addresses
        )
        self._titled = {name.casefold(): each for each in targets for name in (each.title, *each.aliases)}

    def resolve(self, document: Document, spans: Spans, line: int) -> Spans:
        """What leads nowhere keeps its words, and is reported."""
        if not any(span.link or span.picture or "[[" in span.text or "://" in span.text for span in spans):
            return spans
        spans = tuple(part for span in spans for part in self._with_wiki_links(document, span, line))
        spans = tuple(part for span in spans for part in _with_addresses_linked(span))
        # A picture that leads to a larger copy of itself needs no link.
        spans = tuple(replace(s, link=None) if s.picture and s.link == s.picture else s for s in spans)
        links = {link: None for span in spans if (link := span.link)}
        found = {link: self._link(document, link, line) for link in links}
        resolved = []
        for span in spans:
            span = replace(span, link=found[span.link]) if span.link else span
            resolved.append(self._with_picture(document, span, line) if span.picture else span)
        return tuple(resolved)

    def _with_wiki_links(self, document: Document, span: Span, line: int) -> list[Span]:
        """In files that are named one by one, `[[Page]]` is a link only if it names another, or a heading."""
        spans, end = [], 0
        for found in () if span.link or span.picture or span.code else WIKI_LINK.finditer(span.text):
            link = wiki_link(found, span)
            file, _, heading = (link.link or "").partition("#")
            targets = self._page(document, file)
            if link.picture or (
                targets and targets.find(heading) and (heading or targets is not self._page(document, ""))
            ):
                spans += [span.saying(span.text[end : found.start()]), link]
                end = found.end()
            else:
                _warn_of_dead_link(document, found[2], line)
        return [*spans, span.saying(span.text[end:])]

    def _link(self, document: Document, written: str, line: int) -> str | None:
        address = f"https://{written}" if written.startswith("www.") else written
        if url := web_address(address, email=True):
            return url
        local = _DOCSIFY.sub(lambda mark: "#" if "?" in mark[0] else "/", written)
        file, _, fragment = map(unquote, local.partition("#"))
        if file.lower().endswith(".pdf") and (name := self._attachments.pdf(document, written, line)):
            return f"{name}#{fragment}" if re.fullmatch(r"page=\d+", fragment) else name
        targets = self._page(document, file)
        if targets and (found := targets.find(fragment)):
            return f"#{found}"
        if targets and file:
            cause = f"the link to {quoted(unquote(written))} names no heading there, so it leads to the top"
            document.warn(line, cause)
            return f"#{targets.first}"
        _warn_of_dead_link(document, unquote(written), line)
        return None

    def _page(self, document: Document, written: str) -> Targets | None:
        if not written:
            return self._targets.get(document)
        if re.match(r"[a-z]+:\S", written):
            return None
        path = re.sub(r"\?\w+=.*", "", written)
        page = self._pages.find(path, document) or self._titled.get(written.casefold())
        page = page or self._others.find(path, document)
        return self._targets.get(page) if page else None

    def _with_picture(self, document: Document, span: Span, line: int) -> Span:
        source = span.picture or ""
        if url := web_address(source):
            hint = "to show it, save it in the book's folder and write ![description](its-name.png)"
            document.warn(line, f"the picture at {quoted(url)} is not fetched, so it is now a link", hint)
            return replace(span, text=span.text or url, picture=None, link=span.link or url)
        name = self._attachments.picture(document, source, line)
        link = None if name and (span.link or "").startswith("#") else span.link
        return replace(span, picture=name, link=link)


def _warn_of_dead_link(document: Document, written: str, line: int) -> None:
    hint = "its words are kept; to link them, write [[id|words]]"
    document.warn(line, f"the link to {quoted(written)} leads to nothing that was imported", hint)


def _with_addresses_linked(span: Span) -> list[Span]:
    if span.link or span.picture or span.code or "://" not in span.text:
        return [span]
    pieces = enumerate(_ADDRESS.split(span.text))
    return [replace(span, text=text, link=web_address(text) if n % 2 else None) for n, text in pieces if text]
