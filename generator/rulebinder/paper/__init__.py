"""Sheets, cards and booklets as PDF, through Typst templates. Private to Rulebinder.

`sheet`, `cards` and `booklet` turn the model into plain records, by way of `entries`, `tables` and `prose`.
`press` hands those to the template of the same name, which measures and draws them.
"""

from rulebinder.paper.faults import MissingGlyphs
from rulebinder.paper.formats import LAYOUTS, PAPERS, Layout, Paper, pdf_path
from rulebinder.paper.pdfs import SELECTION, book_pdf, book_pdfs, selection_pdf

__all__ = [
    "LAYOUTS",
    "PAPERS",
    "SELECTION",
    "Layout",
    "MissingGlyphs",
    "Paper",
    "book_pdf",
    "book_pdfs",
    "pdf_path",
    "selection_pdf",
]
