"""Every key of the content format. The docstrings of fields are what an editor shows as help."""

from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, Field
from pydantic.json_schema import SkipJsonSchema

from rulebinder.model import Confidence
from rulebinder.reader.nodes import BLANK, Keys, Node, Scalar
from rulebinder.reader.schema.edits import Edits, is_edit
from rulebinder.reader.schema.shapes import (
    Free,
    Id,
    Layering,
    Line,
    Lines,
    ListOf,
    MapOf,
    Prose,
    Title,
    Wording,
    Words,
    Written,
    items_of,
)
from rulebinder.spelling import YES_OR_NO


def _empty(kind: type) -> Any:
    return Field(default_factory=kind)


class WrittenEntry(Written):
    id: Id
    """Lower-case letters, digits and hyphens; unique in its book. Links depend on it."""
    also: Annotated[Words, Layering.WORDS] = _empty(list)
    """Other names that players use for it."""
    formerly: Words = _empty(list)
    """Ids that it used to have. Their links forward to it."""


class WrittenChanges(Written):
    adds: Annotated[Lines, Layering.WORDS] = _empty(list)
    """What it adds to the base game."""
    amends: Annotated[Lines, Layering.WORDS] = _empty(list)
    """What it amends in the base game."""
    replaces: Annotated[Lines, Layering.WORDS] = _empty(list)
    """What it replaces in the base game."""
    drops: Annotated[Lines, Layering.WORDS] = _empty(list)
    """What it drops from the base game."""


class WrittenTerm(WrittenEntry):
    noun = "a glossary term"

    title: Title
    text: Wording


class WrittenClause(WrittenEntry):
    noun = "a clause"

    title: Title = BLANK
    text: Wording = BLANK
    profile: Annotated[MapOf[Free], Layering.BY_NAME, Layering.WORDS] = _empty(dict)
    """Makes it a row of a table, as "table-id: [cell, cell]" or "table-id: {column: cell}"."""
    base_game: Wording = BLANK
    """Marks a fact from the base game, and says where it was found."""


class WrittenRuling(WrittenEntry):
    noun = "a ruling"

    question: Title
    answer: Wording
    confidence: Annotated[Line, Field(examples=list(get_args(Confidence)))]
    """official, firm, likely or open."""
    reasoning: Wording = BLANK
    by: Title = BLANK
    date: Line = BLANK
    """For example 2026-12-01."""
    supersedes: Words = _empty(list)
    """The id of the ruling that this one overturns."""
    readings: Annotated[MapOf[Line], Layering.WORDS] = _empty(dict)
    """The ways to take the rule, as "word: a few words". The answer takes the first."""
    about: Words = _empty(list)
    """The entries, in any book, on which it is also shown."""


class WrittenTable(WrittenEntry):
    noun = "a table"

    title: Title
    text: Wording = BLANK
    roll: Line = BLANK
    """The dice of a roll table, such as D66."""
    columns: Annotated[Free, Layering.BY_NAME, Layering.WORDS] = BLANK
    """A name for each column, starting with the rows' headings."""
    rows: Annotated[Free, Layering.BY_NAME, Layering.WORDS] = BLANK
    """Each row as "heading: cell", "heading: [cell, cell]" or "heading: {column: cell}"."""
    add_up: Annotated[Line, Field(examples=["ticks", "amounts"])] = BLANK
    """Lets a reader total rows: ticks (each at most once) or amounts."""
    exclusive: Free = BLANK
    """Groups of rows, of which only one each may be ticked."""
    at_least: Annotated[MapOf[Line], Layering.BY_NAME] = _empty(dict)
    """The least that a reader may take of a row, as in {Capital: 1}."""
    at_most: Annotated[MapOf[Line], Layering.BY_NAME] = _empty(dict)
    """The most that a reader may take of a row."""
    per: Annotated[MapOf[Line], Layering.BY_NAME, Layering.WORDS] = _empty(dict)
    """What a row's numbers are for, if not for one of it, as in {Troops: 100 points}."""
    spends_from: Line = BLANK
    """The id of a table whose totals pay for this one's."""
    usually: MapOf[Prose] = _empty(dict)
    """The cells of any row that says nothing else."""
    built_from: Line = BLANK
    """The id of a table whose rows this one's are "like"."""
    counts_as: MapOf[Line] = _empty(dict)
    """What cells that are no number are to a mechanic, as in {"-": 7}."""


class WrittenCheck(Written):
    noun = "a check"

    ask: Wording
    needs: Line = BLANK
    """The answer that passes: yes, unless this says no."""
    see: Line = BLANK
    """The id of the entry that says so."""


class WrittenChecklist(WrittenEntry):
    noun = "a checklist"

    title: Title
    text: Wording = BLANK
    checks: Annotated[ListOf[WrittenCheck], Layering.WORDS]


class WrittenExample(Written):
    noun = "an example"

    title: Title = BLANK
    text: Wording = BLANK
    given: MapOf[Line] = _empty(dict)
    rolls: Free = BLANK
    """The dice as they fell: a list in order of use, or such a list for each step."""
    gives: Line


class WrittenOdds(WrittenEntry):
    noun = "an odds entry"

    title: Title
    outcome: Title = BLANK
    """What a yes means ("the door opens"), or what a number counts ("turns of chopping")."""
    text: Wording = BLANK
    inputs: MapOf[Free] = _empty(dict)
    """Each a range (1..6), a list of choices, "rows of" a table, or "readings of" a ruling."""
    defaults: MapOf[Line] = _empty(dict)
    show: Words = _empty(list)
    """The inputs on the table's axes, rows first."""
    labels: Annotated[MapOf[Line], Layering.WORDS] = _empty(dict)
    """What to call inputs, choices and steps."""
    modifiers: MapOf[Words] = _empty(dict)
    """For a number input, the tables whose tick boxes set it."""
    uses: MapOf[Line] = _empty(dict)
    """A name for another mechanic, a table, or another rule's value (rule-id.name)."""
    steps: MapOf[Prose] = _empty(dict)
    each_round: MapOf[Prose] = _empty(dict)
    until: Prose = BLANK
    at_most: Line = BLANK
    result: Free
    """An expression, or labels of which the first true one wins."""
    base_game: Free = BLANK
    """The result under the base game, to show beside this one."""
    examples: Annotated[ListOf[WrittenExample], Layering.WORDS] = _empty(list)


class WrittenCard(Written):
    noun = "a card"

    text: Wording = BLANK
    """What to do, in short, in place of the summary. A numbered list gives steps."""
    numbers: Annotated[MapOf[Line], Layering.WORDS] = _empty(dict)
    """Key numbers, as "what a player calls it: {value}"."""
    blocks: Words = _empty(list)
    """The ids of what follows, in order. The rule's own id gives its text, in place of the summary."""
    own_cards: Words = _empty(list)
    """The ids of the rule's tables that have cards of their own."""
    print: Line = BLANK
    """Say no to leave the rule out of its book's cards."""


def _card_keys(node: Node) -> Node:
    """`card: no` is short for `print: no`, and a list for `blocks`."""
    if isinstance(node, Keys):
        return node
    key = "print" if isinstance(node, Scalar) and node.lower() in YES_OR_NO else "blocks"
    return Keys({Scalar(key).at(node.source, node.line): node}).at(node.source, node.line)


class WrittenRule(WrittenChanges, WrittenEntry):
    noun = "a rule"

    title: Title
    summary: Wording = BLANK
    """One line, for cards, sheets and search results."""
    text: Wording = BLANK
    """Markdown, with {value} for a value and [[id]] for a link."""
    values: Annotated[MapOf[Line], Layering.BY_NAME] = _empty(dict)
    """Its numbers and dice, each written once."""
    card: Annotated[
        WrittenCard | None,
        BeforeValidator(_card_keys, json_schema_input_type=WrittenCard | list[str] | str | bool | None),
        Layering.WORDS,
    ] = None
    """What its card holds, if not the whole rule."""
    labels: Annotated[MapOf[Line], Layering.BY_NAME, Layering.WORDS] = _empty(dict)
    """What players call its values. Its card shows each that is named here."""
    profile: Annotated[MapOf[Free], Layering.BY_NAME, Layering.WORDS] = _empty(dict)
    """Makes it a row of a table, as "table-id: [cell, cell]" or "table-id: {column: cell}"."""
    after: Line = BLANK
    """In a book that extends another, the id of the rule that it follows."""
    topics: Annotated[Words, Layering.WORDS] = _empty(list)
    base_game: Wording = BLANK
    """Marks a rule from the base game, and says where it was found."""
    clauses: ListOf[WrittenClause] = _empty(list)
    rulings: ListOf[WrittenRuling] = _empty(list)
    odds: ListOf[WrittenOdds] = _empty(list)
    tables: ListOf[WrittenTable] = _empty(list)
    checklists: ListOf[WrittenChecklist] = _empty(list)

    @property
    def parts(self) -> list[WrittenEntry]:
        return [*self.clauses, *self.rulings, *self.odds, *self.tables, *self.checklists]


class WrittenChapter(Written):
    noun = "a chapter"

    title: Title
    text: Wording = BLANK
    rules: Annotated[
        list[WrittenRule],
        BeforeValidator(lambda node: [each for each in items_of(node) if not is_edit(each)]),
    ] = _empty(list)
    edits: SkipJsonSchema[Edits] = Field(default_factory=list, validation_alias="rules", exclude=True)
    rulings: ListOf[WrittenRuling] = _empty(list)
    """Rulings that belong to no rule of this book, as in a FAQ."""


class WrittenSheet(Written):
    noun = "a sheet"

    sides: Line = BLANK
    """A limit on its pages."""
    blocks: Free = BLANK
    """Ids in order, loose or as "Heading: [id, id]"."""


class WrittenBook(WrittenChanges):
    noun = "a book"

    title: Title
    chapters: Free
    """The chapter files in order, without .yml, loose or as "Heading: [file, file]"."""
    language: Line = BLANK
    """Such as de, if it is not the compendium's."""
    extends: Line = BLANK
    """A book that this one holds all of, with its own changes."""
    translates: Line = BLANK
    """A book that this one holds all of, in other words."""
    game: Title = BLANK
    status: Title = BLANK
    credit: Wording = BLANK
    text: Wording = BLANK
    notice: Wording = BLANK
    """What every reader must see first."""
    rulings_notice: Wording = BLANK
    """Whose the rulings are, and what weight they carry."""
    colour: Line = BLANK
    glossary: ListOf[WrittenTerm] = _empty(list)
    sheet: WrittenSheet | None = None
    labels: Annotated[MapOf[Line], Layering.BY_NAME, Layering.WORDS] = _empty(dict)
    """In a translation, its words for the headings on the sheet and over the chapters."""
    formerly: Words = _empty(list)
    """Names that this book's folder used to have."""
    withdrawn: MapOf[Prose] = _empty(dict)
    """Entries that are gone for good, as "old-id: the reason"."""


class WrittenColours(Written):
    noun = "a set of colours"

    primary: Line = BLANK
    accent: Line = BLANK


class WrittenCompendium(Written):
    noun = "a compendium"

    format: Line
    title: Line
    url: Line = BLANK
    """Where the site is published."""
    text: Prose = BLANK
    notice: Prose = BLANK
    """A line for the foot of every page."""
    language: Line = BLANK
    logo: Line = BLANK
    colours: WrittenColours | None = None
    books: Words = _empty(list)
    """The order of the books."""
    unlisted: Words = _empty(list)
    """Books to leave off the home page, such as one that is there only to be extended."""
    ask_for_a_ruling: Line = BLANK
    """A web or email address."""
    thesaurus: ListOf[Words] = _empty(list)
    """Lists of words that a search takes to mean the same."""
    withdrawn: MapOf[Prose] = _empty(dict)
    """Books that are gone for good, as "old-book: the reason"."""
