"""Every key of the content format. The docstrings of fields are what an editor shows as help."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from rulebinder.model import Confidence
from rulebinder.reader.nodes import BLANK
from rulebinder.reader.schema.shapes import Free, Id, Line, Lines, ListOf, MapOf, Prose, Words, Written


def _empty(kind: type) -> Any:
    return Field(default_factory=kind)


class WrittenEntry(Written):
    id: Id
    """Lower-case letters, digits and hyphens; unique in its book. Links depend on it."""
    also: Words = _empty(list)
    """Other names that players use for it."""
    formerly: Words = _empty(list)
    """Ids that it used to have. Their links forward to it."""


class WrittenChanges(Written):
    adds: Lines = _empty(list)
    """What it adds to the base game."""
    amends: Lines = _empty(list)
    """What it amends in the base game."""
    replaces: Lines = _empty(list)
    """What it replaces in the base game."""
    drops: Lines = _empty(list)
    """What it drops from the base game."""


class WrittenTerm(WrittenEntry):
    noun = "a glossary term"

    title: Line
    text: Prose


class WrittenClause(WrittenEntry):
    noun = "a clause"

    title: Line = BLANK
    text: Prose
    base_game: Prose = BLANK
    """Marks a fact from the base game, and says where it was found."""


class WrittenRuling(WrittenEntry):
    noun = "a ruling"

    question: Line
    answer: Prose
    confidence: Annotated[Line, Field(examples=list(get_args(Confidence)))]
    """official, firm, likely or open."""
    reasoning: Prose = BLANK
    by: Line = BLANK
    date: Line = BLANK
    """For example 2026-12-01."""
    supersedes: Words = _empty(list)
    """The id of the ruling that this one overturns."""
    readings: MapOf[Line] = _empty(dict)
    """The ways to take the rule, as "word: a few words". The answer takes the first."""


class WrittenTable(WrittenEntry):
    noun = "a table"

    title: Line
    text: Prose = BLANK
    roll: Line = BLANK
    """The dice of a roll table, such as D66."""
    columns: Free = BLANK
    """A name for each column, starting with the rows' headings."""
    rows: Free
    """Each row as "heading: cell", "heading: [cell, cell]" or "heading: {column: cell}"."""
    add_up: Annotated[Line, Field(examples=["ticks", "amounts"])] = BLANK
    """Lets a reader total rows: ticks (each at most once) or amounts."""
    exclusive: Free = BLANK
    """Groups of rows, of which only one each may be ticked."""
    usually: MapOf[Prose] = _empty(dict)
    """The cells of any row that says nothing else."""
    built_from: Line = BLANK
    """The id of a table whose rows this one's are "like"."""
    counts_as: MapOf[Line] = _empty(dict)
    """What cells that are no number are to a mechanic, as in {"-": 7}."""


class WrittenCheck(Written):
    noun = "a check"

    ask: Prose
    needs: Line = BLANK
    """The answer that passes: yes, unless this says no."""
    see: Line = BLANK
    """The id of the entry that says so."""


class WrittenChecklist(WrittenEntry):
    noun = "a checklist"

    title: Line
    text: Prose = BLANK
    checks: ListOf[WrittenCheck]


class WrittenExample(Written):
    noun = "an example"

    title: Line = BLANK
    text: Prose = BLANK
    given: MapOf[Line] = _empty(dict)
    rolls: Free = BLANK
    """The dice as they fell: a list in order of use, or such a list for each step."""
    gives: Line


class WrittenOdds(WrittenEntry):
    noun = "an odds entry"

    title: Line
    outcome: Line = BLANK
    """What a yes means ("the door opens"), or what a number counts ("turns of chopping")."""
    text: Prose = BLANK
    inputs: MapOf[Free] = _empty(dict)
    """Each a range (1..6), a list of choices, "rows of" a table, or "readings of" a ruling."""
    defaults: MapOf[Line] = _empty(dict)
    show: Words = _empty(list)
    """The inputs on the table's axes, rows first."""
    labels: MapOf[Line] = _empty(dict)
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
    examples: ListOf[WrittenExample] = _empty(list)


class WrittenRule(WrittenChanges, WrittenEntry):
    noun = "a rule"

    title: Line
    summary: Prose = BLANK
    """One line, for cards, sheets and search results."""
    text: Prose = BLANK
    """Markdown, with {value} for a value and [[id]] for a link."""
    values: MapOf[Line] = _empty(dict)
    """Its numbers and dice, each written once."""
    topics: Words = _empty(list)
    base_game: Prose = BLANK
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

    title: Line
    text: Prose = BLANK
    rules: ListOf[WrittenRule] = _empty(list)


class WrittenSheet(Written):
    noun = "a sheet"

    sides: Line = BLANK
    """A limit on its pages."""
    blocks: Free = BLANK
    """Ids in order, loose or as "Heading: [id, id]"."""


class WrittenBook(WrittenChanges):
    noun = "a book"

    title: Line
    chapters: Free
    """The chapter files in order, without .yml, loose or as "Heading: [file, file]"."""
    language: Line = BLANK
    """Such as de, if it is not the compendium's."""
    game: Line = BLANK
    status: Line = BLANK
    credit: Prose = BLANK
    text: Prose = BLANK
    notice: Prose = BLANK
    """What every reader must see first."""
    rulings_notice: Prose = BLANK
    """Whose the rulings are, and what weight they carry."""
    colour: Line = BLANK
    glossary: ListOf[WrittenTerm] = _empty(list)
    sheet: WrittenSheet | None = None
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
    ask_for_a_ruling: Line = BLANK
    """A web or email address."""
    thesaurus: ListOf[Words] = _empty(list)
    """Lists of words that a search takes to mean the same."""
    withdrawn: MapOf[Prose] = _empty(dict)
    """Books that are gone for good, as "old-book: the reason"."""


class _ForEditors(GenerateJsonSchema):
    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        return super().model_schema(schema) | {"title": schema["cls"].noun}


def json_schema(file: Literal["compendium", "book", "chapter"]) -> dict[str, Any]:
    """A JSON Schema with which an editor can complete and check one kind of file."""
    files: dict[str, type[Written]] = {
        "compendium": WrittenCompendium,
        "book": WrittenBook,
        "chapter": WrittenChapter,
    }
    schema = files[file].model_json_schema(schema_generator=_ForEditors)
    return {"$schema": _ForEditors.schema_dialect, **schema}
