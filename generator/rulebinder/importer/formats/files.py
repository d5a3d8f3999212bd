"""Reads each kind of file that people keep rules in as a `Document`."""

import re
from pathlib import Path

from rulebinder.decoding import Undecodable, decode
from rulebinder.importer.document import Document
from rulebinder.importer.document.spans import legible
from rulebinder.importer.formats.markdown.parsing import read_markdown
from rulebinder.importer.formats.plain_text.lines import read_plain_text
from rulebinder.importer.formats.spreadsheet import read_spreadsheet
from rulebinder.importer.formats.word.docx import read_word
from rulebinder.importer.layout.contents import without_contents
from rulebinder.importer.layout.headings import with_headings
from rulebinder.importer.layout.lettered_steps import with_lettered_steps
from rulebinder.importer.layout.typed_tables import with_typed_tables

MAX_TEXT_MB = 4
MAX_WORD_MB = 100

MARKDOWN = (".md", ".mdx", ".markdown", ".mdown", ".mkd")
_PLAIN_TEXT = (".txt", ".text", "")
_SPREADSHEET = (".csv", ".tsv", ".tab")
DOCUMENTS = (*MARKDOWN, ".docx", ".txt", ".csv", ".tsv")
"""The kinds that are taken from a folder."""
_AS_WORD = "open it and save it as a Word Document (.docx)"
_AS_TEXT = "copy its text, paste that into a plain text file (.txt), and import that"
_ADVICE = {
    ".doc .docm .dot .dotx .odt .rtf .pages .wpd .wps": _AS_WORD,
    ".gdoc": "in Google Docs, choose File, Download, Microsoft Word (.docx)",
    ".xls .xlsx .xlsm .ods .numbers .gsheet": "open it and save each sheet as CSV (.csv)",
    ".pdf .html .htm .mhtml .epub": _AS_TEXT,
    ".yml .yaml": "if it is a chapter already, copy it into the book's folder and list it in book.yml",
}
_ANY = "save it as Word (.docx), Markdown (.md), plain text (.txt) or, if it is a table, CSV (.csv)"
_SIGNATURES = {b"%PDF-": _AS_TEXT, b"{\\rtf": _AS_WORD, b"\xd0\xcf\x11\xe0": _ANY, b"PK\x03\x04": _ANY}
_BINARY = re.compile("[\x00-\x06]")
_MARKDOWN_SIGNS = re.compile(r"^#{2,6} \w|\A\s*# \w|^\|?[ :]*-{3,}[ :]*\|[ :]*-{3,}", re.MULTILINE)


def read_document(path: Path, folder: Path | None = None) -> Document:
    """Raises `ContentError` for a file that is missing, too large, damaged or of another kind."""
    document = Document(path, folder)
    suffix = path.suffix.lower()
    plain = False
    if suffix == ".docx":
        read_word(bytes_of(document, MAX_WORD_MB), document)
    elif suffix in _SPREADSHEET:
        read_spreadsheet(_text(document), document)
        return document
    elif suffix in MARKDOWN or suffix in _PLAIN_TEXT:
        text = _text(document)
        plain = suffix in _PLAIN_TEXT and not _MARKDOWN_SIGNS.search(text)
        (read_plain_text if plain else read_markdown)(text, document)
    else:
        advice = next((hint for suffixes, hint in _ADVICE.items() if suffix in suffixes.split()), _ANY)
        raise document.refusal(f"a {suffix} file cannot be imported", advice)
    document.blocks = with_typed_tables(document.blocks)
    if not (folder and suffix in MARKDOWN):  # A site's pages mark their headings, if they have any.
        document.blocks = with_headings(document.blocks, path.stem, plain_text=plain)
    document.blocks = with_lettered_steps(document.blocks)
    document.blocks = without_contents(document)
    return document


def bytes_of(document: Document, limit_mb: int) -> bytes:
    try:
        with document.path.open("rb") as file:
            data = file.read((limit_mb << 20) + 1)
    except OSError as error:
        raise document.refusal(f"this file cannot be opened: {error.strerror}") from error
    if len(data) > limit_mb << 20:
        raise document.refusal(
            f"this file is over the limit of {limit_mb} MB", "divide it into smaller files"
        )
    return data


def _text(document: Document) -> str:
    data = bytes_of(document, MAX_TEXT_MB)
    for signature, advice in _SIGNATURES.items():
        if data.startswith(signature):
            raise document.refusal("this is not a text file, whatever its name says", advice)
    try:
        text = decode(data)
    except Undecodable as error:
        raise document.refusal(str(error), error.hint, error.line) from error
    if len(_BINARY.findall(text)) * 50 > len(text):
        raise document.refusal("this is not a text file, whatever its name says", _ANY)
    return legible(re.sub("\r\n?|[\v\f\u2028\u2029]", "\n", text))
