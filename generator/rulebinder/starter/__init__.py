"""Starts a compendium, and adds files to one. Private to Rulebinder."""

from rulebinder.starter.compendium import start_compendium
from rulebinder.starter.folders import all_or_none, write_files
from rulebinder.starter.other_books import other_book
from rulebinder.starter.own_wheel import files_under
from rulebinder.starter.schemas import SCHEMAS, schema_files, with_schema_comments
from rulebinder.starter.translation import translation_files

__all__ = [
    "SCHEMAS",
    "all_or_none",
    "files_under",
    "other_book",
    "schema_files",
    "start_compendium",
    "translation_files",
    "with_schema_comments",
    "write_files",
]
