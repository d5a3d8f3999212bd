"""Sheets, cards and booklets as PDF, through Typst templates. Private to Rulebinder.

`sheet`, `cards` and `booklet` turn the model into plain records, by way of `entries`, `tables` and `prose`.
`typesetter` hands those to the template of the same name, which draws them. `deck` sizes cards and puts them
on paper, `cache` keeps what was made, and `faults` explains one that could not be made.
`link_pictures` draws the same blocks as PNGs, for chats.
"""

from rulebinder.paper.cache import prune as prune_cache
from rulebinder.paper.faults import MissingGlyphs, unreadable_fonts
from rulebinder.paper.link_pictures import LinkBatch, link_batches
from rulebinder.paper.pdfs import book_pdfs, selection_pdf

__all__ = [
    "LinkBatch",
    "MissingGlyphs",
    "book_pdfs",
    "link_batches",
    "prune_cache",
    "selection_pdf",
    "unreadable_fonts",
]
