"""YAML files to the model, or every problem with its file and line. Private to Rulebinder.

The way in: `folder` → `yaml_tree` (by `mending`) → `schema` (by `files`) → `catalogue` → `books`, `rules`.
"""

from rulebinder.reader.compendium import Reader, read_compendium
from rulebinder.reader.decoding import decode
from rulebinder.reader.dialect import escape
from rulebinder.reader.fields import site_address, web_address
from rulebinder.reader.folder import Folder, is_compendium
from rulebinder.reader.markdown import parse_line, parse_text
from rulebinder.reader.nodes import Problems
from rulebinder.reader.pictures import Pictures
from rulebinder.reader.rows import MAX_CELLS
from rulebinder.reader.schema import json_schema
from rulebinder.reader.scores import coverage, parse_scores

__all__ = [
    "MAX_CELLS",
    "Folder",
    "Pictures",
    "Problems",
    "Reader",
    "coverage",
    "decode",
    "escape",
    "is_compendium",
    "json_schema",
    "parse_line",
    "parse_scores",
    "parse_text",
    "read_compendium",
    "site_address",
    "web_address",
]
