"""YAML files to the model, or every problem with its file and line. Private to Rulebinder.

The way in: `files` → `yaml` → `schema` → `layers` → `entries`, which reads its words through `text`.
"""

from rulebinder.reader.compendium import Reader, read_compendium
from rulebinder.reader.entries.scores import coverage, parse_scores
from rulebinder.reader.files.folder import Folder, is_compendium
from rulebinder.reader.files.pictures import Pictures
from rulebinder.reader.layers.untouched import original_mark
from rulebinder.reader.nodes import Problems
from rulebinder.reader.schema.fields import language_code, site_address, web_address
from rulebinder.reader.schema.for_editors import json_schema
from rulebinder.reader.schema.loading import own_keys
from rulebinder.reader.text.dialect import as_typed, escape
from rulebinder.reader.text.markdown import MAX_CELLS, parse_line, parse_text
from rulebinder.reader.translations.texts import BookTexts, Texts, has_words
