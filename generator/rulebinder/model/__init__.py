"""Frozen types of a checked compendium, with ids and permalinks. No I/O. Private to Rulebinder."""

from rulebinder.model.books import Book, Chapter, Drop, Sheet, SheetSection
from rulebinder.model.compendium import FORMAT, Compendium
from rulebinder.model.entry import Entry, Kind, Origin
from rulebinder.model.grouping import grouped
from rulebinder.model.ids import ID_PATTERN, Ref, is_id, is_reserved, slug
from rulebinder.model.link_pictures import LinkPicture, LinkPictures
from rulebinder.model.odds import Example, Odds, OddsInput, Option
from rulebinder.model.pdfs import (
    BACKS,
    CARD_SIZES,
    LAYOUTS,
    PAPERS,
    Backs,
    CardSize,
    Layout,
    Paper,
    document_path,
    pdf_path,
)
from rulebinder.model.problems import (
    ContentError,
    OutputError,
    Place,
    Problem,
    in_order,
    point_at,
)
from rulebinder.model.rules import Card, Change, Clause, Confidence, Reading, Rule, Ruling, Term, Topic, Verb
from rulebinder.model.tables import Amount, Cell, Check, Checklist, Roll, Row, Scores, Table
from rulebinder.model.text import (
    ROMAN,
    Block,
    CallOut,
    Code,
    DocumentLink,
    Inline,
    Inlines,
    ItemList,
    LineBreak,
    Link,
    Notation,
    Numbering,
    Paragraph,
    Picture,
    PipeTable,
    Placement,
    Quote,
    Styled,
    Subheading,
    Text,
    Verbatim,
    WebLink,
    capitalised,
    joined,
    lines,
    links,
    placed,
    plain,
    plain_line,
    readable,
)
from rulebinder.model.translations import Translation, chapter_key
