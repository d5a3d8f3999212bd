"""YAML text to nodes, from the parser's events, so that no value is ever converted or run."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from rulebinder.model import Place
from rulebinder.reader.nodes import Items, Keys, Located, Node, Problems, Scalar, Source, quoted
from rulebinder.reader.slips import find_slip, in_quotes, write_instead

MAX_DEPTH = 30
MAX_VALUES = 200_000
MAX_CHARACTERS = 8_000_000
_MAX_MENDS = 25

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# The parser would count the first three as line ends, and would not take a no-break space as a space.
_ODD_SPACE = re.compile(r"[\x85\u2028\u2029]|^[ \-]*\xa0[ \-\xa0]*|(?<=\w:)\xa0", re.MULTILINE)


class _Refused(Exception):
    def __init__(self, line: int, cause: str, hint: str) -> None:
        self.line, self.cause, self.hint = line, cause, hint


def parse_yaml(name: str, text: str, problems: Problems) -> Node | None:
    """The file's tree, or None if it cannot be made out.

    A usual slip is reported and then mended in memory, so that the faults after it are found too.
    """
    text = _ODD_SPACE.sub(lambda odd: re.sub(r"[^-]", " ", odd[0]), text)
    lines = _without_controls(name, text, problems)
    mended = -1
    for _ in range(_MAX_MENDS):
        try:
            tree = _Tree(Source(name, lines))
            root = tree.read()
        except _Refused as refusal:
            problems.add(Place(name, refusal.line + 1), refusal.cause, refusal.hint)
            return None
        except yaml.MarkedYAMLError as error:
            slip = find_slip(lines, error)
            if slip is None or slip.mended == lines[slip.line]:
                if not (error.problem_mark and error.problem_mark.line == mended):
                    _report_broken(Source(name, lines), error, problems)
                return None
            problems.add(Place(name, slip.line + 1), f"broken YAML: {slip.cause}", slip.hint)
            mended, lines[slip.line] = slip.line, slip.mended
        else:
            problems.extend(tree.problems)
            return root
    return None


def _without_controls(name: str, text: str, problems: Problems) -> list[str]:
    if found := _CONTROL.search(text):
        place = Place(name, text.count("\n", 0, found.start()) + 1)
        cause = f"this line holds an invisible control character (U+{ord(found[0]):04X})"
        problems.add(place, cause, "retype the line, and save the file as plain text")
    return _CONTROL.sub(" ", text).split("\n")


def _report_broken(source: Source, error: yaml.MarkedYAMLError, problems: Problems) -> None:
    unfinished = any(words in (error.context or "") for words in ("quoted scalar", "flow", "simple key"))
    mark = error.context_mark if unfinished else error.problem_mark
    line = min(mark.line if mark else 0, len(source.lines) - 1)
    hint = "line up its indentation with the keys beside it, and close every quote and bracket"
    if "mapping values" in (error.problem or ""):
        hint = 'check its indentation; text that runs over several lines and holds ": " must follow a |'
    elif source.lines[line].startswith("```"):
        hint = "remove the lines of ``` that were copied along with the text"
    problems.add(Place(source.name, line + 1), f"broken YAML: {error.problem}", hint)


class _Anchor(NamedTuple):
    node: Node
    values: int
    characters: int


class _Tree:
    def __init__(self, source: Source) -> None:
        self.problems = Problems()
        self._source = source
        self._events: Iterator[yaml.Event] = yaml.parse("\n".join(source.lines), Loader=_LOADER)
        self._anchors: dict[str, _Anchor] = {}
        self._unused: dict[str, Node] = {}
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
        line, before = event.start_mark.line, (self._values, self._characters)
        if depth > MAX_DEPTH:
            raise _Refused(line, f"this is nested more than {MAX_DEPTH} deep", "close the brackets above")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event)
        else:
            node = self._items(depth) if isinstance(event, yaml.SequenceStartEvent) else self._keys(depth)
            node.at(self._source, line, event.start_mark.column)
        self._count(line, 1, len(node))
        if getattr(event, "tag", None):
            self._swallowed(node, "!")
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(
                node, self._values - before[0], self._characters - before[1]
            )
            self._unused[event.anchor] = node
        return node

    def _items(self, depth: int) -> Items:
        items = Items()
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._node(event, depth + 1))
        return items

    def _keys(self, depth: int) -> Keys:
        keys = Keys()
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key, value = self._node(event, depth + 1), self._node(next(self._events), depth + 1)
            if not isinstance(key, Scalar):
                self.problems.add(
                    key, "a key that starts with { or [ needs quotes", "put it in single quotes"
                )
            elif key in keys:
                first = next(other for other in keys if other == key) if len(self.problems) < 100 else key
                hint = f"it is first on line {first.line + 1}; remove one, or start a new item with a dash"
                self.problems.add(key, f"duplicate key {quoted(key)}", hint)
            else:
                keys[key] = value
        return keys

    def _scalar(self, event: yaml.ScalarEvent) -> Scalar:
        start, end = event.start_mark, event.end_mark
        assert start and end
        last_line = end.line - 1 if event.style in ("|", ">") and not end.column else end.line
        scalar = Scalar(event.value).at(self._source, start.line, start.column, last_line)
        if event.style == '"' and _CONTROL.search(scalar):
            cause = "a backslash inside double quotes has made an invisible character"
            self.problems.add(scalar, cause, "use single quotes")
            return scalar.part(_CONTROL.sub(" ", scalar))
        if not event.style and end.line < len(self._source.lines):
            self._check_comment(scalar, end.line, end.column)
        return scalar

    def _check_comment(self, scalar: Scalar, number: int, column: int) -> None:
        line = self._source.lines[number]
        comment = re.match(r"(\s+)#(\S?)", line[column : column + 200])
        if not comment:
            return
        prose = not re.fullmatch(r"[a-z0-9_.+-]*", scalar)
        if comment[2] or (prose and comment[1] == " "):
            mended = in_quotes(line, scalar.column) if number == scalar.line else None
            hint = write_instead(mended) if mended else "start the text on a new line after a |"
            cause = f'" #" starts a comment, so {quoted(line[column:])} is left out'
            hint += "\nor, if it is a comment, put two spaces before the # and one after"
            self.problems.add(Place(self._source.name, number + 1), cause, hint, warning=True)

    def _alias(self, event: yaml.AliasEvent) -> Node:
        assert event.start_mark
        line, name = event.start_mark.line, event.anchor or ""
        if name not in self._anchors:
            mark = yaml.Mark(self._source.name, 0, line, 0, None, 0)
            raise yaml.MarkedYAMLError(problem=f"*{name} names no anchor", problem_mark=mark)
        self._unused.pop(name, None)
        node, values, characters = self._anchors[name]
        self._count(line, values, characters)
        return node

    def _count(self, line: int, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            cause = f"this file expands to over {MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
            raise _Refused(line, cause, "split it into chapters, or use fewer aliases")

    def _swallowed(self, node: Located, mark: str, *, warning: bool = False) -> None:
        hint = write_instead(in_quotes(self._source.lines[node.line], node.column))
        self.problems.add(node, f"YAML drops a first word that starts with {mark}", hint, warning=warning)
