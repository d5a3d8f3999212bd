"""A Word .docx file → blocks, by way of mammoth's HTML."""

import io
import re
import zipfile
from collections import Counter
from typing import Any
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError

import mammoth

from rulebinder.importer.document import Document, Weight
from rulebinder.importer.formats.archives import DAMAGE, refuse_over, unpacked
from rulebinder.importer.formats.html.walk import read_html
from rulebinder.importer.formats.word.numbering import mark_numbers, with_numbers
from rulebinder.importer.formats.word.pruning import prune
from rulebinder.importer.formats.word.runs import read_runs
from rulebinder.importer.formats.word.styles import Styles, W

MAX_UNPACKED_MB = 200
MAX_XML_MB = 20

_STYLES = """
p[style-name='Title'] => h1.title:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
p[style-name='Caption'] => p:fresh > strong
p[style-name='List Bullet'] => ul > li:fresh
p[style-name='List Bullet 2'] => ul|ol > li > ul > li:fresh
p[style-name='List Number'] => ol > li:fresh
p[style-name='List Number 2'] => ul|ol > li > ol > li:fresh
r[style-name='Emphasis'] => em
"""
_TEXT_PARTS = re.compile(r"word/(document|footnotes|endnotes)\d*\.xml")
_STYLE_PART = "word/styles.xml"
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_MARGINS = {"header": "a page header", "footer": "a page footer", "comments": "a comment"}
_EQUATION = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
# mammoth has no error of its own: a damaged file fails wherever it is first touched.
_DAMAGE = (*DAMAGE, ExpatError, ElementTree.ParseError, LookupError, ValueError, TypeError, AttributeError)


def read_word(data: bytes, document: Document) -> None:
    def keep(image: Any) -> dict[str, str]:
        name = f"picture-{len(document.pictures) + 1}.{str(image.content_type).rpartition('/')[2]}"
        try:
            with image.open() as stream:
                document.pictures[name] = stream.read()
        except mammoth.docx.files.InvalidFileReferenceError:
            return {"src": "a linked picture"}
        return {"src": name}

    try:
        parts = _unpacked(data, document)
        _set_aside_margins(parts, document)
        _prepare_text(parts, document)
        result = mammoth.convert_to_html(
            _packed(parts),
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(keep),
            transform_document=_with_large_lines_as_headings,
        )
    except _DAMAGE as error:
        hint = "open it in Word, take off any password, and save it again as a Word Document (.docx)"
        raise document.refusal("this is not a Word file that can be read", hint) from error
    for message in result.messages:
        if not re.search("style|unlikely to display|w:tblPrEx|v:|office:", message.message, re.IGNORECASE):
            document.warn(1, f"part of this file could not be read: {message.message}")
    document.blocks = read_html(with_numbers(result.value), document)


def _unpacked(data: bytes, document: Document) -> dict[str, bytes]:
    parts = unpacked(data, document, limit_mb=MAX_UNPACKED_MB)
    xml = [part for name, part in parts.items() if "/media/" not in name]
    refuse_over(sum(map(len, xml)), MAX_XML_MB << 20, f"{MAX_XML_MB} MB of text", document)
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in xml):
        raise zipfile.BadZipFile
    return parts


def _packed(parts: dict[str, bytes]) -> io.BytesIO:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return stream


def _prepare_text(parts: dict[str, bytes], document: Document) -> None:
    def tree(name: str) -> ElementTree.Element:
        return ElementTree.fromstring(parts.get(name, b"<none/>").replace(_STRICT, W.strip("{}").encode()))

    def put_back(name: str, root: ElementTree.Element) -> None:
        prune(root)
        parts[name] = ElementTree.tostring(root, "unicode").encode()

    style_tree, numbering = tree(_STYLE_PART), tree("word/numbering.xml")
    styles = Styles(style_tree)
    for name in filter(_TEXT_PARTS.fullmatch, sorted(parts)):
        root = tree(name)
        read_runs(root, styles, document)
        mark_numbers(root, numbering, styles)
        put_back(name, root)
    put_back(_STYLE_PART, style_tree)
    document.absorbed.clear()  # What is set aside so far is no part of the source.


def _set_aside_margins(parts: dict[str, bytes], document: Document) -> None:
    """Keep the words that mammoth passes over."""
    for name, data in sorted(parts.items()):
        margin = re.fullmatch(r"word/(header|footer|comments)\d*\.xml", name)
        if margin:
            what, outer, inner = _MARGINS[margin[1]], f"{W}p", f"{W}t"
        elif _TEXT_PARTS.fullmatch(name) and b"oMath>" in data:
            what, outer, inner = "an equation", f"{_EQUATION}oMath", f"{_EQUATION}t"
        else:
            continue
        for element in ElementTree.fromstring(data).iter(outer):
            texts = (run.text or "" for run in element.iter(inner))
            weight = (
                Weight.LOST if not margin else Weight.HIDDEN if margin[1] == "comments" else Weight.LAYOUT
            )
            document.set_aside(1, what, ["".join(texts)] if margin else texts, weight)


def _with_large_lines_as_headings(body: Any) -> Any:
    """Where no heading has a style, rank short lines in large type by their size."""
    paragraphs = [child for child in body.children if isinstance(child, mammoth.documents.Paragraph)]
    if any((paragraph.style_name or "").lower().startswith("heading") for paragraph in paragraphs):
        return body
    letters = [_letters_by_size(paragraph) for paragraph in paragraphs]
    overall = sum(letters, Counter[float]())
    usual = max(overall, key=overall.__getitem__, default=0)
    large = {
        id(paragraph): min(sizes)
        for paragraph, sizes in zip(paragraphs, letters, strict=True)
        if 0 < sizes.total() <= 80 and min(sizes) > usual + 1 and not paragraph.style_name
    }
    ranks = sorted(set(large.values()), reverse=True)

    def restyled(child: Any) -> Any:
        if id(child) not in large:
            return child
        return child.copy(style_name=f"Heading {min(ranks.index(large[id(child)]) + 1, 6)}")

    return body.copy(children=[restyled(child) for child in body.children])


def _letters_by_size(paragraph: Any) -> Counter[float]:
    sizes = Counter[float]()
    for run in mammoth.transforms.get_descendants_of_type(paragraph, mammoth.documents.Run):
        sizes[run.font_size or 11] += sum(len(getattr(part, "value", "").strip()) for part in run.children)
    return +sizes
