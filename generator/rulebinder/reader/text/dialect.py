"""The Markdown of rule text: no HTML, with `{values}` and `[[links]]`, and nothing typed is swallowed."""

import re
from functools import partial

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from rulebinder.reader.text.pipe_tables import pipe_table

MAX_NESTING = 16

VALUE = re.compile(r"\{((?=[\w./-]*[^\W\d])[\w./-]{1,250})\}")
LINK = re.compile(r"\[\[([^\[\]|\n]{1,250})(?:\|([^\[\]]{1,1000}))?\]\]")

_ESCAPABLE = r"[{}\[\]*_`#+\-.)><!|~]"
_BACKSLASHES = re.compile(rf"(\\+)({_ESCAPABLE}|\n)?")
_TIMES = re.compile(r"(?<=[\w)}%\"”])\*(?=[\w({])")
_DEEP_BRACKET = re.compile(r"!?\[(?=(?:[^\[\]]*+\[){4})")
"""No link is nested so deep, and the search for its end would be slow in a long run of brackets."""


def escape(text: str) -> str:
    """Rule text that reads as exactly these characters."""
    text = re.sub(rf"\\+(?={_ESCAPABLE}|\n)", lambda run: run[0] * 2, text)
    marks = r"[\[`]|\{(?=[\w./-]+\})|(?<!\s)\*|\*(?!\s)|(?<![^\W_])_|_(?![^\W_])|<(?=[^\s<>]*[:@][^\s<>]*>)"
    marks += r"|~(?=~)|(?<=~)~|<(?=[/!a-zA-Z])|\{(?=[{%])"
    text = re.sub(marks, r"\\\g<0>", text)
    text = re.sub(r"(?m)^([ \t]*)([-+*](?=\s|$)|#(?=#*(?:\s|$))|>)", r"\1\\\2", text)
    text = re.sub(r"(?m)^(?=.*\|)([ \t:|]*)-(?=[-:| ]*$)", r"\1\\-", text)
    return re.sub(r"(?m)^([ \t]*(?:\d+|[a-zA-Z]|[ivxIVX]+))([.)](?=\s|$))", r"\1\\\2", text)


def _backslashes(state: StateInline, silent: bool) -> bool:
    """Unlike CommonMark's, a backslash is itself unless it stands before a character that means something."""
    found = _BACKSLASHES.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    run, marked = found.groups()
    escaping = marked and len(run) % 2
    if not silent:
        state.pending += run[: len(run) // 2] if marked else run
        if escaping and marked == "\n":
            state.push("hardbreak", "br", 0)
        elif escaping:
            state.pending += marked
    state.pos = found.end() if escaping else found.end(1)
    return True


def as_typed(pattern: re.Pattern[str], state: StateInline, silent: bool) -> bool:
    """A rule for the parser, by which whatever the pattern matches is only text."""
    found = pattern.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True


def _value_or_link(state: StateInline, silent: bool) -> bool:
    kind, pattern = ("value", VALUE) if state.src[state.pos] == "{" else ("entry", LINK)
    found = pattern.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push(kind, "", 0).content = found[0]
    state.pos = found.end()
    return True


def _placement(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    line = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]].rstrip()
    if not (line.startswith("!") and LINK.fullmatch(line, 1)):
        return False
    if not silent:
        state.push("placement", "", 0).content = line[1:]
        state.line = start + 1
    return True


class _Dialect(MarkdownIt):
    """Leaves addresses as they were typed, for the reader to judge and report."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


# Past its own limit the parser drops text without a word, so ours must be reached first.
PARSER = _Dialect("commonmark", {"html": False, "maxNesting": 2 * MAX_NESTING + 4})
PARSER.disable(["code", "hr", "lheading", "reference", "entity", "html_block", "html_inline"])
PARSER.enable("strikethrough")
PARSER.block.ruler.before("paragraph", "pipe_table", pipe_table, {"alt": ["paragraph"]})
PARSER.block.ruler.before("paragraph", "placement", _placement, {"alt": ["paragraph"]})
PARSER.inline.ruler.at("escape", _backslashes)
PARSER.inline.ruler.before("emphasis", "times_sign", partial(as_typed, _TIMES))
PARSER.inline.ruler.before("link", "value_or_link", _value_or_link)
PARSER.inline.ruler.before("link", "deep_bracket", partial(as_typed, _DEEP_BRACKET))
