"""Recognises what a document shows only by its layout: headings, tables, contents and questions."""
