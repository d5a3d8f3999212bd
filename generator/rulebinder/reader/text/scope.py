"""Text as it reads where it was written: with that rule's values, and that book's links and pictures."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar, cast

from rulebinder.dice import Lookup
from rulebinder.hints import quoted
from rulebinder.messages import Language, in_language
from rulebinder.model import Inlines, Link, Ref, Text
from rulebinder.reader.files.folder import Folder
from rulebinder.reader.files.pictures import Pictures
from rulebinder.reader.languages import Languages
from rulebinder.reader.memo import Memo
from rulebinder.reader.nodes import BLANK, UNRESOLVED, Problems, Scalar
from rulebinder.reader.schema.keys import WrittenRule, WrittenRuling
from rulebinder.reader.schema.loading import BookFiles
from rulebinder.reader.text.catalogue import Catalogue
from rulebinder.reader.text.dialect import LINK, MAX_NESTING, VALUE
from rulebinder.reader.text.die_letter import respelt
from rulebinder.reader.text.foreign_markup import advice_on
from rulebinder.reader.text.markdown import MAX_CELLS, Ask, Enquiry, parse_cell, parse_line, parse_text
from rulebinder.spelling import fold

MAX_FILLED = 50_000_000

_Tree = TypeVar("_Tree")
_NO_SUCH_VALUE = 'add it under the rule\'s "values", or write \\{ for a plain {'
_NOT_TRANSLATED = "a name in braces is not translated: write the original's"
_SPACED = re.compile(r"(?<!\\)\{(?=\w* )([\w ]{1,100})\}")
_IN_A_TITLE = re.compile(rf"\\([{{\[])|(?P<value>{VALUE.pattern})|(?P<entry>{LINK.pattern})")


class ParsedText(NamedTuple, Generic[_Tree]):
    """A tree, which holds for as long as the questions that shaped it get the same words as answers."""

    tree: _Tree
    answers: dict[tuple[Enquiry, str], str | Link]


@dataclass
class ReadingContext:
    """What every scope of one reading shares."""

    folder: Folder
    catalogue: Catalogue
    pictures: Pictures
    languages: Languages
    texts: Memo[ParsedText[Any]]
    problems: Problems
    filled: int = 0
    lookups: dict[Ref, Lookup] = field(default_factory=dict)
    """The tables that have been read, as mechanics see them."""
    made: dict[tuple[str, int], Any] = field(default_factory=dict)
    """The tables and odds that have been read, by their book and the identity of what was written."""
    chain: dict[tuple[str, int], str] = field(default_factory=dict)
    """The ids of those that are being read, each for the one before it."""


@dataclass(frozen=True)
class Scope:
    context: ReadingContext
    book: str = ""
    rule: WrittenRule | None = None

    @property
    def problems(self) -> Problems:
        return self.context.problems

    @property
    def catalogue(self) -> Catalogue:
        return self.context.catalogue

    @property
    def files(self) -> BookFiles:
        return self.catalogue.books[self.book]

    @property
    def language(self) -> Language:
        return self.context.languages.of_books[self.book]

    def as_dice(self, source: str, names: Container[str] = ()) -> str:
        """An expression as the engine spells it. `names` are those that the author has given a meaning."""
        for letter in self._die_letters:
            source = respelt(source, letter, "D", names)
        return str(source)

    def shown_dice(self, source: str) -> str:
        """Dice that a translation takes from its original, as its own language spells them."""
        names = self.rule.values if self.rule else ()
        for letter in (*self._die_letters, "D") if self.is_translated else ():
            source = respelt(source, letter, self.language.die_letter, names)
        return str(source)

    @property
    def is_translated(self) -> bool:
        """Whether its book, or one under that, is a translation."""
        return any(each.is_translation for each in self._books)

    @property
    def _die_letters(self) -> list[str]:
        return [self.context.languages.of_books[each.id].die_letter for each in self._books]

    @property
    def _books(self) -> tuple[BookFiles, ...]:
        book = self.catalogue.books.get(self.book)
        return (book, *book.bases) if book else ()

    def of(self, ref: Ref) -> "Scope":
        """The scope in which another entry was written."""
        listing = self.catalogue.get(ref)
        return Scope(self.context, ref.book, listing.rule if listing else None)

    def text(self, source: Scalar) -> Text:
        return self._parse(source, parse_text) if source else ()

    def cell(self, source: Scalar) -> Inlines:
        return self._parse(source, parse_cell) if "\n" in source else self.line(source)

    def line(self, source: Scalar) -> Inlines:
        return self._parse(source, parse_line) if source else ()

    def title(self, source: Scalar, *, follow_links: bool = True) -> str:
        """Plain words with values filled in, and no Markdown."""

        def fill(found: re.Match[str]) -> str:
            if found["entry"] and not follow_links:
                return found["entry"].strip("[]").rpartition("|")[2]
            answer = found[1] or self._answer(source, "value" if found["value"] else "entry", found[0])
            return _words(self._within_limit(source, answer))

        return str(_IN_A_TITLE.sub(fill, source) if "{" in source or "[" in source else source)

    def value(self, name: str, source: Scalar, snippet: str) -> Scalar | None:
        """The value that `name` or `rule-id.name` means, or None once it has been reported."""
        rule_id, _, bare = name.rpartition(".")
        rule = self.rule
        if rule_id:
            if not (ref := self.catalogue.find(source.part(rule_id), self.book, "unknown value", snippet)):
                return None
            rule = self.of(ref).rule
        values = rule.values if rule else {}
        if (value := values.get(Scalar(bare.lower()))) is None:
            usual = _NOT_TRANSLATED if self.book and self.files.is_translation else _NO_SUCH_VALUE
            hint = self.problems.did_you_mean(bare, values) or usual
            for place in source.places_of(snippet):
                self.problems.add(place, f"unknown value {quoted(name)}", hint)
        return value

    def _check_braces(self, source: Scalar) -> None:
        """Words in braces are only words, unless they are a value's name with spaces in it."""
        for words in dict.fromkeys(_SPACED.findall(source)):
            if self.rule and fold(words) in self.rule.values:
                cause = f"{quoted('{' + words + '}')} is shown as typed, since a value's name has no spaces"
                place = source.places_of("{" + words)[0]
                self.problems.add(place, cause, f'did you mean "{{{fold(words)}}}"?', warning=True)

    def _parse(self, source: Scalar, parse: Callable[[str, Ask], _Tree]) -> _Tree:
        self._check_braces(source)
        answers: dict[tuple[Enquiry, str], str | Link] = {}
        letter = self.language.die_letter

        def ask(question: Enquiry, written: str) -> str | Link:
            if (question, written) not in answers:
                answers[question, written] = self._answer(source, question, written)
            return self._within_limit(source, answers[question, written])

        def make() -> ParsedText[_Tree]:
            with in_language(self.language):
                return ParsedText(parse(source, ask), answers)

        def holds(kept: ParsedText[_Tree]) -> bool:
            return all(_reads_as(ask(*asked), answer) for asked, answer in kept.answers.items())

        parsed: ParsedText[_Tree] = self.context.texts.get((parse, source, letter), make, holds)
        moved = {id(old): answers[asked] for asked, old in parsed.answers.items() if old != answers[asked]}
        return cast(_Tree, _relinked(parsed.tree, moved)) if moved else parsed.tree

    def _answer(self, source: Scalar, question: Enquiry, written: str) -> str | Link:
        match question:
            case "value":
                value = self.value(written[1:-1], source, written)
                return UNRESOLVED if value is None else self.shown_dice(value)
            case "entry":
                return self._link(source, written)
            case "picture" | "document":
                root = self.context.folder.root
                base = self.catalogue.inheriting(source, self.book)[-1].folder if self.book else root
                pictures = self.context.pictures
                add = pictures.add if question == "picture" else pictures.add_document
                return add(base, written, source.places_of(written)[0]) or ""
            case "placement":
                return written if self._may_place(source, written) else ""
            case "markup":
                kind, _, mark = written.partition(":")
                cause = f"{quoted(mark)} looks like {kind}, which is not drawn, so it is shown as typed"
                self.problems.add(source.places_of(mark)[0], cause, advice_on(kind), warning=True)
            case "too large":
                self.problems.add(
                    source, f"a table in this text has more than {MAX_CELLS:,} cells", "split it"
                )
            case "bad address":
                cause = f"{quoted(written)} is not a web address, so it is shown as typed"
                hint = "start it with https://, or link to an entry with [[id]], or to a PDF beside this file"
                self.problems.add(source.places_of(written)[0], cause, hint, warning=True)
            case "too deep":
                self.problems.add(source, f"this text is nested more than {MAX_NESTING} deep", "flatten it")
        return written

    def _may_place(self, source: Scalar, written: str) -> bool:
        rule, target = self.rule, self.catalogue.ref(source.part(written[2:-2].partition("|")[0]), self.book)
        own = [each.id for each in (*rule.tables, *rule.checklists, *rule.odds)] if rule else []
        if not (rule and (rule.text is source or any(each.text is source for each in rule.clauses))):
            hint = "only the text of a rule or a clause can place anything"
        elif target.book != self.book or target.id not in own:
            hint = "a rule can place only its own tables, odds and checklists"
        else:
            return True
        cause = f"{quoted('!' + written)} cannot be placed here, so it is shown as a link"
        self.problems.add(source.places_of(written)[0], cause, f'{hint}: take off the "!"', warning=True)
        return False

    def _link(self, source: Scalar, written: str) -> str | Link:
        target, _, label = written[2:-2].partition("|")
        if not (ref := self.catalogue.find(source.part(target), self.book, within=written)):
            return written
        if label.strip():
            return Link(ref, self.title(source.part(" ".join(label.split()))))
        entry, rule = self.catalogue[ref]
        title = entry.question if isinstance(entry, WrittenRuling) else getattr(entry, "title", BLANK)
        title = title or (rule.title if rule else BLANK)
        return Link(ref, self.of(ref).title(title, follow_links=False))

    def _within_limit(self, source: Scalar, filling: str | Link) -> str | Link:
        before = self.context.filled
        self.context.filled += len(_words(filling))
        if before <= MAX_FILLED < self.context.filled:
            cause = f"values and links fill in more than the limit of {MAX_FILLED:,} characters"
            self.problems.add(source, cause, "shorten the values and titles that are repeated most")
        return filling if self.context.filled <= MAX_FILLED else ""


def _words(filling: str | Link) -> str:
    return filling.label if isinstance(filling, Link) else filling


def _reads_as(new: str | Link, old: str | Link) -> bool:
    return new == old or (isinstance(new, Link) and isinstance(old, Link) and new.label == old.label)


def _relinked(node: Any, moved: dict[int, str | Link]) -> object:
    """A tree with other links in the places of some, by their `id`. It spares a layer parsing its base."""
    if isinstance(node, Link):
        return moved.get(id(node), node)
    if isinstance(node, tuple):
        return tuple(each if type(each) is str else _relinked(each, moved) for each in node)
    if names := getattr(node, "__match_args__", None):
        return type(node)(*(_relinked(getattr(node, name), moved) for name in names))
    return node
