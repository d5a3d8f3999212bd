"""Starts a compendium, and adds files to one. Private to Rulebinder."""

from rulebinder.starter.compendium import start_compendium
from rulebinder.starter.folders import all_or_none, files_under, write_files
from rulebinder.starter.message_file import message_file
from rulebinder.starter.other_books import other_book
from rulebinder.starter.schemas import SCHEMAS, schema_files, with_schema_comments
from rulebinder.starter.translation import translation_files
