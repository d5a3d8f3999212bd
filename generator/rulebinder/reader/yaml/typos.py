"""The usual typos in typing YAML, each with its lines fixed. These are guesses: `recovery` tries them."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

import yaml

from rulebinder.reader.nodes import Located
from rulebinder.reader.yaml.brackets import CLOSERS, match_brackets

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_KEY_AND_VALUE = re.compile(r"""( *+(?:-\s++)*+(?:[^\s"'\[{#](?:[^:]|:\S)*+:\s++|"[^"]*+":\s++)?)(\S.*)""")
_HEADING = re.compile(r"""( *)([{\["'*&!|>%@`][^:]*):(?: .*)?""")
_TIGHT_COLON = re.compile(r"( *(?:- +)?[a-z][a-z_ ]*:)([^\s/].*)")
_FIRST_WORD = re.compile(r"( *(?:- +)?)([a-z_]+)(?![\w:])(.*)")
_KEY = re.compile(r" *(?:- +)?[a-z_]+:(?: |$)")
_MARGIN = re.compile(r"(?:[ \t]|-(?=[ \t]))*")
_COMMENT = re.compile(r"  +# .*\Z")
_QUOTES_INSIDE = re.compile(r""""((?:[^"]|(?<=[\d}])")*)"|'((?:[^']|(?<=\w)')*)'""")
_NEARBY = 100
_FEW_TABS = 3


class Typo(NamedTuple):
    """`fixed` holds the new text of each line that changes, by its number from 0.

    To be believed, a fix must get the parser more than `doubt` lines past where it gave up.
    `advice` stands in for a fix that lets reading go on, but may not be what the author meant.
    """

    cause: str
    fixed: dict[int, str]
    doubt: int = 0
    advice: str | None = None

    @property
    def line(self) -> int:
        return min(self.fixed)

    @property
    def hint(self) -> str:
        lines = list(self.fixed.values())
        return self.advice or write_instead(*lines[:8], *(["…"] if lines[8:] else []))


def write_instead(*lines: str) -> str:
    heading = f"write the {'line' if len(lines) == 1 else 'lines'} like this:"
    return "\n".join([heading, *(line[:400] for line in lines)])


def in_quotes(line: str, start: int, end: int | None = None) -> str:
    """The line with everything from `start`, to `end` or to its own end, made one piece of text."""
    if end is None and (comment := _COMMENT.search(line, start)):
        end = comment.start()
    value = line[start:end].strip().replace("'", "''")
    before = line[:start] + (" " if line[:start].endswith(":") else "")
    return f"{before}'{value}'{'' if end is None else line[end:]}"


def as_text(node: Located) -> str:
    """A hint for something that YAML took as a list or as keys, where text was meant."""
    line = node.source.lines[node.line]
    before = line[: node.column].rstrip()
    if before.endswith(": [") and line.startswith("[[", node.column - 1) and line.rstrip().endswith("]]"):
        return write_instead(in_quotes(line, node.column - 1))
    if re.search(r"[\[{]", before) and node.end_line == node.line:
        return write_instead(in_quotes(line, node.column, node.end_column))
    if before.endswith((":", "-")):
        return write_instead(in_quotes(line, node.column))
    return "put the text in single quotes, or start it on a new line after a |"


def typos_on(lines: list[str], number: int) -> Iterator[Typo]:
    """What may be wrong with one line, the likeliest first."""
    line = lines[number]
    if "\t" in _margin(line):
        yield from _tabs(lines, number)
    elif line.strip() and len(line) < 10_000:
        yield from _colons(lines, number)
        yield from _indentation(lines, number)
        if (heading := _HEADING.fullmatch(line)) and not _is_yaml(heading[2]):
            cause = f"a heading that starts with {heading[2][0]} needs quotes around all of it"
            yield Typo(cause, {number: in_quotes(line, *heading.span(2))})
        if (parts := _KEY_AND_VALUE.fullmatch(line)) and parts[1].strip():
            yield from _quotes(lines, number, parts[1], parts[2].rstrip())


def _margin(line: str) -> str:
    """The spaces, tabs and dashes before its first word."""
    found = _MARGIN.match(line)
    return found[0] if found else ""


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _near(lines: list[str], number: int) -> tuple[list[str], list[str]]:
    """The lines with words above and below, the nearest first."""
    above, below = lines[max(0, number - _NEARBY) : number], lines[number + 1 : number + _NEARBY]
    return [line for line in reversed(above) if line.strip()], [line for line in below if line.strip()]


def _key_of(line: str) -> str:
    return line.lstrip(" -").partition(":")[0]


def _tabs(lines: list[str], number: int) -> Iterator[Typo]:
    tabbed = {n: margin for n, line in enumerate(lines) if "\t" in (margin := _margin(line))}
    for width in (2, 4, 8) if len(tabbed) > _FEW_TABS else ():
        fixed = {n: margin.expandtabs(width) + lines[n][len(margin) :] for n, margin in tabbed.items()}
        yield Typo(f"a tab cannot indent a line, and {len(tabbed)} lines have one; use spaces", fixed)
    words = re.sub(r"^-\t+", "- ", lines[number].lstrip())
    for depth in _depths_for(words, *_near(lines, number)):
        yield Typo("a tab cannot indent a line; use spaces", {number: " " * depth + words})


def _depths_for(words: str, above: list[str], below: list[str]) -> list[int]:
    """A few ways to indent a line, going by those around it. The margin itself comes last."""
    is_item, depths = words.startswith("- "), []
    if above and above[0].rstrip().endswith((":", "|", ">")):
        depths.append(len(_margin(above[0])) + 2)
    if below and (is_item or words.rstrip().endswith(":")):
        depths.append(_indent(below[0]) - 2)
    depths += [_indent(line) for line in above + below if _key_of(line) == _key_of(words)]
    depths += [_indent(line) if is_item else len(_margin(line)) for line in above]
    return [*islice(dict.fromkeys(depth for depth in depths if depth > 0), 4), 0]


def _colons(lines: list[str], number: int) -> Iterator[Typo]:
    line, (above, below) = lines[number], _near(lines, number)
    among_keys = any(
        _KEY.match(other) and _margin(other) == " " * len(_margin(line)) for other in above[:1] + below[:1]
    )
    if (tight := _TIGHT_COLON.fullmatch(line)) and ": " not in line:
        yield Typo("a key needs a space after its colon", {number: f"{tight[1]} {tight[2]}"})
    elif (first := _FIRST_WORD.fullmatch(line)) and among_keys and ":" not in line[: first.end(2) + 20]:
        yield Typo("a key needs a colon after it", {number: f"{first[1]}{first[2]}:{first[3]}"})


def _indentation(lines: list[str], number: int) -> Iterator[Typo]:
    """One space astray from its neighbours, or a few from other lines with the same key."""
    line, (above, below) = lines[number], _near(lines, number)
    alike = [other for other in above + below if _key_of(other) == _key_of(line)]
    usual = [_indent(other) for other in alike if abs(_indent(other) - _indent(line)) <= 4]
    beside = [depth for other in below[:1] + above for depth in (_indent(other), len(_margin(other)))]
    depths = dict.fromkeys(usual + [depth for depth in beside if abs(depth - _indent(line)) == 1])
    strays = (depth for depth in depths if depth != _indent(line))
    for depth in islice(strays, 3):
        fixed = {number: " " * depth + line.lstrip()}
        yield Typo("this line is not indented like those beside it", fixed, doubt=1)


def _quotes(lines: list[str], number: int, key: str, value: str) -> Iterator[Typo]:
    rest = _lines_under(lines, number, key)
    if re.fullmatch(r"[|>][-+]?", value) or (not rest and _is_yaml(key + value)):
        return
    whole = "\n".join([value, *rest])
    if unpaired := list(_unpaired(number, key, value if any(map(_KEY.match, rest)) else whole)):
        yield from unpaired
        return
    if not rest and (items := _with_items_quoted(value)):
        yield Typo("an item with brackets or quotes in it needs quotes around it", {number: key + items})
    if re.fullmatch(r'"[^"]*\\[^"]*"', value):
        fixed = in_quotes(key + value[1:-1], len(key))
        yield Typo("a backslash has a special meaning inside double quotes", {number: fixed})
    elif cause := _why_quotes(whole):
        if not _is_yaml(key + value):
            yield Typo(cause, {number: in_quotes(key + value, len(key))})
        if rest and not any(map(_KEY.match, rest)):
            fixed = in_quotes("\n".join([key + value, *rest]), len(key))
            yield Typo(cause, dict(enumerate(fixed.split("\n"), number)), doubt=1)


def _unpaired(number: int, key: str, typed: str) -> Iterator[Typo]:
    """A bracket or quote that lacks its partner. Quotes around it all would make it part of the text."""
    value = _COMMENT.sub("", typed)
    if found := _unpaired_bracket(value) if value[0] in CLOSERS else _unpaired_quote(value):
        cause, fixed, advice = found
        lines = (key + fixed + typed[len(value) :]).split("\n")
        lines += [""] * (typed.count("\n") + 1 - len(lines))
        yield Typo(cause, dict(enumerate(lines, number)), advice=advice)


def _unpaired_quote(value: str) -> tuple[str, str, str | None] | None:
    mark = value[0]
    if mark not in "\"'":
        return None
    if inside := _QUOTES_INSIDE.fullmatch(value):
        words = inside[1] or inside[2] or ""
        cause = f"the {mark} inside this text ends it early"
        return (cause, in_quotes(words, 0), None) if mark in words else None
    if re.search('"' if mark == '"' else r"'(?!\w)", value[1:]):
        return None
    fixed = in_quotes(value[1:], 0) if mark in value[1:] or "\\" in value else value + mark
    advice = "close it; or, if it is an apostrophe, put double quotes around all of the text"
    return f"this {mark} is never closed", fixed, advice if mark == "'" else None


def _unpaired_bracket(value: str) -> tuple[str, str, str | None] | None:
    found = match_brackets(value)
    blank = value[0] + CLOSERS[value[0]] if found.commas else in_quotes(value, 0)
    if (start := found.open_quote) is not None:
        cause, last = f"a {value[start]} in this list is never closed", value[start:-1].rstrip()
        if re.search(r"[,\[\]{}]", last) or found.end != len(value):
            return cause, blank, "close it where its item ends"
        return cause, value[:start] + last + value[start] + value[-1], None
    if found.end and (after := value[found.end :].strip()) and not after.strip("]},;."):
        is_list = found.commas or ": " in value
        return (f"{after} follows the end of this list", value[: found.end], None) if is_list else None
    if not found.unclosed:
        return None
    opener = value[found.unclosed[-1]]
    cause = f"this {opener} is never closed"
    is_list = found.commas or ": " in value or (opener == "[" and " " not in value)
    if (
        found.unclosed != [0]
        or not is_list
        or len(re.findall(r"[\[{]", value.replace("[[", ""))) > 1
        or value.startswith("[[")
    ):
        return cause, blank, f"add its {CLOSERS[opener]}; if all this is text, put quotes around it too"
    closed = value[: -1 if found.stray == [len(value) - 1] else None].rstrip(", ") + CLOSERS[opener]
    return cause, closed if _is_yaml(closed) else _with_items_quoted(closed) or closed, None


def _lines_under(lines: list[str], number: int, key: str) -> list[str]:
    """The lines that may carry on a value: those indented more than its key, or else its dash."""
    depth = len(_margin(key)) if key.strip(" -") else key.rfind("-")
    under = takewhile(lambda line: _indent(line) > depth or not line.strip(), islice(lines, number + 1, None))
    return "\n".join(under).rstrip().splitlines()


def _why_quotes(text: str) -> str | None:
    if text[0] in "{[\"'*&!|>%@`,?-":
        return f"text that starts with {text[0]} needs quotes around all of it"
    if re.search(r":(\s|$)", text):
        return 'text with ": " inside it needs quotes'
    return 'text with " #" inside it needs quotes' if " #" in text else None


def _with_items_quoted(value: str) -> str | None:
    """For `[a, b]` or `{a: b}`, the same with quotes around each item that YAML cannot read."""
    found = match_brackets(value)
    if found.end != len(value) or not (found.commas if value[0] == "[" else ": " in value):
        return None
    items = [value[start + 1 : end].strip() for start, end in pairwise([0, *found.commas[:_NEARBY], -1])]
    for index, item in enumerate(items):
        if not _is_yaml(f"[{item}]"):
            items[index] = in_quotes(item, item.find(": ") + 2 if value[0] == "{" and ": " in item else 0)
    return f"{value[0]}{', '.join(items)}{value[-1]}" if len(items) < _NEARBY else None


def _is_yaml(line: str) -> bool:
    """Whether a line can be read by itself."""
    try:
        events = list(yaml.parse(line.strip()[:2000], Loader=LOADER))
    except yaml.YAMLError:
        return False
    return not any(
        isinstance(each, yaml.AliasEvent) or getattr(each, "style", "") in ("|", ">") for each in events
    )
