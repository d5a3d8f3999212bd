"""YAML text to nodes, from the parser's events, so that no value is ever converted or run."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import yaml

from rulebinder.hints import quoted
from rulebinder.model import ContentError, Place, Problem
from rulebinder.reader.nodes import UNRESOLVED, Items, Keys, Node, Problems, Scalar, Source
from rulebinder.reader.yaml.brackets import match_brackets
from rulebinder.reader.yaml.typos import LOADER, in_quotes, write_instead

MAX_DEPTH = 30
MAX_VALUES = 200_000
MAX_CHARACTERS = 8_000_000

_ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_WITH_COMMAS = re.compile(r"[^,\[\]{}]*\d(?:,\d[^,\[\]{}]*)+")
_ANY_KEY = re.compile(r"( *(?:- +)?)[^:]+:(?: |$)")
_KEY = re.compile(r"( *(?:- +)?)[a-z][a-z_ ]*:(?: |$)")


class Tree(NamedTuple):
    """A file that YAML could read, and what it seems to have read otherwise than was meant."""

    root: Node
    problems: Problems


class Broken(NamedTuple):
    """Where the parser gave up, and the lines that may be to blame. Lines count from 0."""

    line: int
    cause: str
    suspects: tuple[int, ...]


def read_tree(source: Source) -> Tree | Broken:
    """Raises `ContentError` if it is too large or too deep."""
    reader = _TreeReader(source)
    try:
        return Tree(reader.read(), reader.problems)
    except yaml.MarkedYAMLError as error:
        unclosed = any(words in (error.context or "") for words in ("quoted scalar", "flow", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        line = min(mark.line if mark else 0, len(source.lines) - 1)
        # The parser may notice a typo only after it: on the next line, or where a long text ends.
        suspects = dict.fromkeys((line, max(line - 1, 0), reader.latest.line, reader.latest.line + 1))
        return Broken(line, error.problem or "", tuple(each for each in suspects if each <= line))


class _Anchor(NamedTuple):
    node: Node
    values: int
    characters: int


class _TreeReader:
    def __init__(self, source: Source) -> None:
        self.problems = Problems()
        self.latest = Scalar("")
        self._source = source
        self._events: Iterator[yaml.Event] = yaml.parse("\n".join(source.lines), Loader=LOADER)
        self._anchors: dict[str, _Anchor] = {}
        self._unused: dict[str, Scalar] = {}
        self._values = self._characters = 0

    def read(self) -> Node:
        documents = [
            self._node(next(self._events), 0)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        documents = [document for document in documents if document]
        for extra in documents[1:]:
            self.problems.add(extra, "a --- above this starts a second document", "remove that line")
        for node in self._unused.values():
            self._swallowed(node, "&", warning=True)
        return documents[0] if documents else Keys().at(self._source, 0)

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark
        line, values, characters = event.start_mark.line, self._values, self._characters
        if depth > MAX_DEPTH:
            raise self._too_large(
                line, f"this is nested more than {MAX_DEPTH} deep", "close the brackets above"
            )
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", line)
        node = self._scalar(event) if isinstance(event, yaml.ScalarEvent) else self._collection(event, depth)
        self._count(line, 1, len(node))
        if getattr(event, "tag", None):
            self._swallowed(node, "!")
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(node, self._values - values, self._characters - characters)
            if isinstance(node, Scalar):
                self._unused[event.anchor] = node
        return node

    def _collection(self, opening: yaml.NodeEvent, depth: int) -> Items | Keys:
        children = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        start, end = opening.start_mark, event.end_mark
        assert start and end
        node = Items(children) if isinstance(opening, yaml.SequenceStartEvent) else self._keys(children)
        node.end_column = end.column
        if getattr(opening, "flow_style", False):
            self._check_commas(children)
        return node.at(self._source, start.line, start.column, end.line)

    def _check_commas(self, items: list[Node]) -> None:
        """In brackets, the comma of 1,000 or 2,5 parts two items."""
        for before, after in pairwise(items):
            line = self._source.lines[before.line]
            past_the_comma = before.line, before.column + len(before) + 1
            if not isinstance(before, Scalar) or (after.line, after.column) != past_the_comma:
                continue
            number = _WITH_COMMAS.match(line, before.column)
            if number and (re.search(r"\b\d{1,3},\d{3}(?!\d)", number[0]) or ", " in line):
                cause = f"{quoted(number[0])} is read as several items, parted at each comma"
                hint = write_instead(in_quotes(line, *number.span()))
                hint += "\nor, if they are several, put a space after each comma"
                self.problems.add(before, cause, hint, warning=True)
                return

    def _keys(self, children: list[Node]) -> Keys:
        keys, lines = Keys(), dict[str, int]()
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                end = key.end_column if key.end_line == key.line else None
                hint = write_instead(in_quotes(self._source.lines[key.line], key.column, end))
                self.problems.add(key, "a key that starts with { or [ needs quotes", hint)
                keys[Scalar(UNRESOLVED).at(self._source, key.line)] = value
            elif key in keys:
                hint = f"it is first on line {lines[key] + 1}; remove one, or start a new item with a dash"
                self.problems.add(key, f"duplicate key {quoted(key)}", hint)
                if key == "id":
                    break  # What follows is the next entry, whose every key would seem a duplicate too.
                keys[key] = keys[key] or value
            else:
                keys[key], lines[key] = value, key.line
        return keys

    def _scalar(self, event: yaml.ScalarEvent) -> Scalar:
        start, end = event.start_mark, event.end_mark
        assert start and end
        last_line = end.line - 1 if event.style in ("|", ">") and not end.column else end.line
        scalar = self.latest = Scalar(event.value).at(self._source, start.line, start.column, last_line)
        if not event.style:
            if end.line < len(self._source.lines) and "#" in self._source.lines[end.line]:
                self._check_comment(scalar, end.line, end.column)
            if last_line > start.line:
                self._check_dashes(scalar)
            elif scalar.endswith(("]", "}")) and "," in scalar and match_brackets(scalar).stray:
                cause = f"this {scalar[-1]} closes nothing, so all before it is read as one piece of text"
                self.problems.add(scalar, cause, "open the list, or put quotes around the text", warning=True)
        elif event.style in "|>":
            self._check_block(scalar)
        else:
            return self._checked_quotation(scalar)
        return scalar

    def _checked_quotation(self, scalar: Scalar) -> Scalar:
        """A quotation left open may be closed by an inch mark lines later, swallowing the keys between."""
        below = self._source.lines[scalar.line + 1 : scalar.end_line + 1]
        for line in (each for each in below if ":" in each):
            key, own = _KEY.match(line), _KEY.match(self._source.lines[scalar.line])
            if key and own and len(key[1]) <= len(own[1]):
                raise self._broken(scalar.line, "this quotation runs on into the keys below it")
            key, own = _ANY_KEY.match(line), _ANY_KEY.match(self._source.lines[scalar.line])
            if key and own and len(key[1]) <= len(own[1]):
                cause = f"this quotation runs on, and takes in {quoted(line.strip())}"
                self.problems.add(
                    scalar, cause, "close it, or indent the lines that belong to it", warning=True
                )
                break
        if _ESCAPED.search(scalar):
            cause = "a backslash inside double quotes has made an invisible character"
            self.problems.add(scalar, cause, "use single quotes")
            return scalar.part(_ESCAPED.sub(" ", scalar))
        return scalar

    def _check_block(self, scalar: Scalar) -> None:
        """YAML takes `>3` for the start of a block of text, with nothing in it."""
        if not scalar and re.match(r"[|>][-+]?\d", self._source.lines[scalar.line][scalar.column :]):
            raise self._broken(scalar.line, "text that starts with > or | needs quotes")

    def _check_dashes(self, scalar: Scalar) -> None:
        for number in range(scalar.line + 1, scalar.end_line + 1):
            if self._source.lines[number].lstrip().startswith("- "):
                cause = "this dash starts no item: the line is joined to the text above it"
                hint = "line it up with the other dashes; or, for a list in text, put the text after a |"
                self.problems.add(Place(self._source.name, number + 1), cause, hint, warning=True)
                return

    def _check_comment(self, scalar: Scalar, number: int, column: int) -> None:
        line = self._source.lines[number]
        comment = re.match(r"(\s+)#(\S?)", line[column : column + 200])
        if not comment:
            return
        prose = not re.fullmatch(r"[a-z0-9_.+-]*", scalar)
        if comment[2] or (prose and comment[1] == " "):
            fixed = in_quotes(line, scalar.column) if number == scalar.line else None
            hint = write_instead(fixed) if fixed else "start the text on a new line after a |"
            cause = f'" #" starts a comment, so {quoted(line[column:])} is left out'
            hint += "\nor, if it is a comment, put two spaces before the # and one after"
            self.problems.add(Place(self._source.name, number + 1), cause, hint, warning=True)

    def _alias(self, name: str, line: int) -> Node:
        if name not in self._anchors:
            raise self._broken(line, f"*{name} names no anchor")
        self._unused.pop(name, None)
        node, values, characters = self._anchors[name]
        self._count(line, values, characters)
        return node

    def _count(self, line: int, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            cause = f"this file expands to over {MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
            raise self._too_large(line, cause, "split it into chapters, or use fewer aliases")

    def _too_large(self, line: int, cause: str, hint: str) -> ContentError:
        return ContentError([Problem(Place(self._source.name, line + 1), cause, hint)])

    def _broken(self, line: int, cause: str) -> yaml.MarkedYAMLError:
        return yaml.MarkedYAMLError(problem=cause, problem_mark=yaml.Mark("", 0, line, 0, None, 0))

    def _swallowed(self, node: Node, mark: str, *, warning: bool = False) -> None:
        hint = write_instead(in_quotes(self._source.lines[node.line], node.column))
        self.problems.add(node, f"YAML drops a first word that starts with {mark}", hint, warning=warning)
