"""Sheets, cards and booklets as PDF, through Typst templates. Private to Rulebinder."""

from rulebinder.paper.formats import LAYOUTS, PAPERS, Layout, Paper, pdf_path

__all__ = ["LAYOUTS", "PAPERS", "Layout", "Paper", "pdf_path"]
