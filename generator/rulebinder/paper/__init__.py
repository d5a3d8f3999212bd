"""Sheets, cards and booklets as PDF, through Typst templates. Private to Rulebinder.

`sheet`, `cards` and `booklet` turn descriptions into plain data, by way of `entries`, `text_blocks`, `tables`
and `prose`. `typesetter` hands that to the template of the same name, which draws it. `cache` keeps what was
made, `book_keys` finds it again quickly, and `faults` explains what could not be made.
"""

from rulebinder.paper.cache import prune as prune_cache
from rulebinder.paper.cards import CardStock
from rulebinder.paper.faults import MissingGlyphs, unreadable_fonts
from rulebinder.paper.link_pictures import LinkBatch, link_batches
from rulebinder.paper.pdfs import book_pdfs, card_pngs, selection_pdf
