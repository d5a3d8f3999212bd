"""Markup from other tools, which is shown as typed, and what to write in its place."""

import re
from collections.abc import Iterator

_TAGS = (
    "a|b|i|u|s|p|br|hr|em|strong|del|ins|sub|sup|small|mark|kbd|span|div|center|font|img|table|t[rdh]|[uo]l|li"
    "|h[1-6]|details|summary|iframe|video|script|style"
)
_DIAGRAMS = r"mermaid|plantuml|dot|graphviz|tikz|chart|math|(?:la)?tex|dataview\w*|statblock|ad-\w+"
_CALL_OUT = 'write "> [!note] Title", and start each line below it with ">"'

_KINDS = (
    (
        "a diagram or a formula",
        rf"(?:```|~~~) *(?:{_DIAGRAMS})\b|\$\$",
        "save it as a picture, and write ![What it shows](name.png)",
    ),
    (
        "HTML",
        rf"</?(?:{_TAGS})(?: +[\w-]+=[^<>\n]*)? */?>",
        "write **strong**, *emphasis*, a list or a table",
    ),
    ("an HTML character", r"&(?:[a-z]{2,8}|#\d+);", "type the character itself"),
    ("a comment", r"<!--|%%", "delete it, or move it to a YAML comment, after #"),
    ("a footnote", r"\[\^[\w-]+\]", 'put it in brackets in the text, or in a "> [!note]" call-out'),
    ("highlighting", r"==(?=\w)[^=\n]+(?<=\S)==", "write **strong** words"),
    ("a call-out", r"^ *(?::::|!!!|\?\?\?\+?) *[a-z]+|(?<!>)(?<!> )\[![a-z]+\]", _CALL_OUT),
    ("a template's tag", r"\{\{[<% ]|\{%", "write out what it stands for, or a value as {name}"),
    ("a tick box", r"(?<=[-*] )\[[ x]\](?= )", 'leave the box out, or use "checklists"'),
    ("a link's definition", r"^ *\[[^\[\]\n]+\]: +https?:", "write the link in place: [words](https://…)"),
    ("a dividing line", r"^ *(?:-{3,}|={3,}|\*{3,}|_{3,}) *$", 'delete it, or write a heading: "## Words"'),
    (
        "a table",
        r"\w *\| *\| *:?-{3,}",
        'give each row a line of its own, under "text: |" rather than "text: >"',
    ),
)
_ANY = re.compile(rf"(?<!\\)(?:{'|'.join(f'({pattern})' for _, pattern, _ in _KINDS)})", re.I | re.M)
_CODE = re.compile(r"(?ms)^([ >]*(```|~~~)[^\n`]*)\n.*?(?:^[ >]*\2|\Z)|`[^`\n]+`")
_CELL_BREAK = re.compile(r"(?im)^.*\|.*<br */?>.*$")


def foreign_markup(source: str) -> Iterator[str]:
    """The first mark of each kind, outside code."""
    if _ANY.search(source):
        outside = _CELL_BREAK.sub("", _CODE.sub(lambda code: code[1] or "", source))
        yield from {
            found.lastindex: found[0].strip() for found in list(_ANY.finditer(outside))[::-1]
        }.values()


def advice_on(mark: str) -> tuple[str, str]:
    """What a mark that was found is, and what to do about it."""
    found = (kind for kind in _KINDS for start in ("", "- ") if re.search(kind[1], f"{start}{mark} ", re.I))
    what, _, hint = next(found)
    return what, f"{hint}; to keep it as it is, put it between backticks"
