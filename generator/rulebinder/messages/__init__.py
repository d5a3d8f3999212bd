"""Every word of ours that a reader sees, in the reader's language. Private to Rulebinder.

A message is known by its English, and is a whole sentence or label with named slots: `_("Only in {book}",
book=title)`. Whatever makes a page or a PDF chooses the language, with `in_language`.
"""

from rulebinder.messages.extraction import ENGLISH_ONLY, SLOT, Message, every_message
from rulebinder.messages.formats import (
    SortKey,
    alphabetised,
    format_date,
    format_list,
    format_number,
    format_percent,
    language_name,
    sort_key,
)
from rulebinder.messages.language import N_, Forms, Language, Translations, current_language, in_language
from rulebinder.messages.lookup import _, ngettext, pgettext, slotted, translations_for
