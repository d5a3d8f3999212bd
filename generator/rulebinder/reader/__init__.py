"""YAML files to the model, or every problem with its file and line. Private to Rulebinder.

The way in: `folder` → `yaml_tree` → `schema` (by `files`) → `catalogue` → `compendium`, `books`, `rules`.
"""

from rulebinder.reader.compendium import Reader, read_compendium
from rulebinder.reader.decoding import decode
from rulebinder.reader.dialect import escape
from rulebinder.reader.fields import site_address
from rulebinder.reader.schema import json_schema
from rulebinder.reader.scores import coverage, parse_scores

__all__ = [
    "Reader",
    "coverage",
    "decode",
    "escape",
    "json_schema",
    "parse_scores",
    "read_compendium",
    "site_address",
]
