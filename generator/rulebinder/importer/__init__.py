"""Writes content files: a starter compendium, and books from people's documents. Private to Rulebinder.

An import goes `formats` (with `typed_tables`, `headings` and `contents`) → `outline` → `book` (with `prose`,
`links`, `grids` and `tables`) → the reader, which checks it.
"""

from rulebinder.importer.importing import Imported, import_book
from rulebinder.importer.starting import start_compendium

__all__ = ["Imported", "import_book", "start_compendium"]
