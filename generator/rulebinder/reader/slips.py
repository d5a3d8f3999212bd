"""The usual slips in typing YAML, each with its line mended."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from rulebinder.reader.nodes import Located

_KEY_AND_VALUE = re.compile(r"""(\s*(?:-\s+)*(?:[^\s"'\[{#][^:]*:\s+|"[^"]*":\s+)?)(\S.*)""")
_TIGHT_COLON = re.compile(r"(\s*(?:-\s+)?[a-z][a-z_ ]*:)([^\s/].*)")


class Slip(NamedTuple):
    line: int
    cause: str
    mended: str

    @property
    def hint(self) -> str:
        return write_instead(self.mended)


def write_instead(line: str) -> str:
    return f"write the line like this:\n{line[:400]}"


def in_quotes(line: str, column: int) -> str:
    """The line with everything from `column` on made one piece of text."""
    value = line[column:].strip().replace("'", "''")
    return f"{line[:column].rstrip()} '{value}'" if line[:column].strip() else f"{line[:column]}'{value}'"


def as_text(node: Located) -> str:
    """A hint for something that YAML took as a list or as keys, where text was meant."""
    line = node.source.lines[node.line]
    before = line[: node.column].rstrip()
    if before.endswith((":", "-")) and not re.search(r"[\[{]", before):
        return write_instead(in_quotes(line, node.column))
    return "put the text in single quotes, or start it on a new line after a |"


def find_slip(lines: list[str], error: yaml.MarkedYAMLError) -> Slip | None:
    """The slip that explains a parser's error, if it is a usual one."""
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
    # The parser may only notice a slip on the line after it.
    suspects = dict.fromkeys(
        line for line in (*marks, *(line - 1 for line in marks)) if 0 <= line < len(lines)
    )
    return next((slip for number in suspects for slip in _slips(lines, number, error)), None)


def _slips(lines: list[str], number: int, error: yaml.MarkedYAMLError) -> Iterator[Slip]:
    line = lines[number]
    if "\t" in line[: len(line) - len(line.lstrip(" \t-"))]:
        yield Slip(number, "a tab cannot indent a line; use spaces", _with_spaces(lines, number))
    if (tight := _TIGHT_COLON.fullmatch(line)) and ": " not in line:
        yield Slip(number, "a key needs a space after its colon", f"{tight[1]} {tight[2]}")
    parts = _KEY_AND_VALUE.fullmatch(line)
    if not parts or not parts[1].strip() or _stands_alone(line):
        return
    value, mended = parts[2], in_quotes(line, len(parts[1]))
    if value[0] == '"' and "escape" in (error.problem or ""):
        yield Slip(number, "a backslash has a special meaning inside double quotes", _single_quoted(parts))
    elif value[0] in "{[\"'*&!|>%@`,?-":
        yield Slip(number, f"text that starts with {value[0]} needs quotes around all of it", mended)
    elif ": " in value or value.endswith(":"):
        yield Slip(number, 'text with ": " inside it needs quotes', mended)


def _single_quoted(parts: re.Match[str]) -> str:
    return in_quotes(parts[1] + parts[2].rstrip().removeprefix('"').removesuffix('"'), len(parts[1]))


def _stands_alone(line: str) -> bool:
    try:
        return all(not isinstance(event, yaml.AliasEvent) for event in yaml.parse(line.strip()[:2000]))
    except yaml.YAMLError:
        return False


def _with_spaces(lines: list[str], number: int) -> str:
    """Indent the line as the one above suggests."""
    above = next((line for line in reversed(lines[:number]) if line.strip()), "")
    words = re.sub(r"^-\t+", "- ", lines[number].lstrip())
    depth = len(above) - len(above.lstrip(" -"))
    if above.rstrip().endswith((":", "|", ">")):
        depth += 2
    elif words.startswith("- "):
        item = next((line for line in reversed(lines[:number]) if line.lstrip().startswith("- ")), "")
        depth = len(item) - len(item.lstrip())
    return " " * depth + words
