"""What each entry says, once, for every page, PDF and edition to draw. Private to Rulebinder.

A module in `kinds` describes an entry as typed `sections`. A medium asks a `Presenter` for the description,
at the level that it has room for, and draws each type of section. It never asks what kind the entry is.
"""

from rulebinder.presentation.cards import card_sections
from rulebinder.presentation.caveats import RECORDED_CAVEATS, book_notice, caveat, rulings_notice
from rulebinder.presentation.description import Description, PartsSection, ProseSection, Section
from rulebinder.presentation.differences import LayerDifference, differences
from rulebinder.presentation.kinds.rule import change_notes
from rulebinder.presentation.plain_text import (
    caveat_mark,
    caveat_text,
    excerpt,
    full_heading,
    gist,
    lines_of,
    plain_text,
    shortened,
    stats_text,
    with_caveats,
)
from rulebinder.presentation.presenter import Presenter
from rulebinder.presentation.profiles import stats_of
from rulebinder.presentation.sections import (
    Caveat,
    ChecklistSection,
    Level,
    NoteSection,
    OddsSection,
    ReadingsSection,
    StatLineSection,
    TableSection,
    ValuesSection,
)
