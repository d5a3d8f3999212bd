"""The layouts and papers that can be printed, and where a site keeps each."""

from typing import Literal, get_args

Layout = Literal["sheet", "cards", "booklet", "differences"]
Paper = Literal["a4", "letter"]
CardSize = Literal["poker", "tarot", "a6"]
Backs = Literal["none", "fold", "duplex"]

LAYOUTS: tuple[Layout, ...] = ("sheet", "cards", "booklet")
"""Those of every book. One with house rules also has its differences."""
PAPERS: tuple[Paper, ...] = get_args(Paper)
CARD_SIZES: tuple[CardSize, ...] = get_args(CardSize)
BACKS: tuple[Backs, ...] = get_args(Backs)


def pdf_path(book_id: str, layout: Layout, paper: Paper) -> str:
    """The path of a book's PDF, relative to the site's root."""
    return f"print/{book_id}-{layout}-{paper}.pdf"


def document_path(path: str) -> str:
    """The same for a PDF of the author's own, given its key in `Compendium.documents`."""
    return f"documents/{path}"
