"""Markup from other tools, which is shown as typed, and what to write in its place."""

import re
from collections.abc import Iterator

_TAGS = (
    "a|b|i|u|s|p|br|hr|em|strong|del|ins|sub|sup|small|mark|kbd|span|div|center|font|img|table|t[rdh]|[uo]l|li"
    "|h[1-6]|details|summary|iframe|video|script|style"
)
_DIAGRAMS = r"mermaid|plantuml|dot|graphviz|tikz|chart|math|(?:la)?tex|dataview\w*|statblock|ad-\w+"

# What it is, how it is found, and what to do about it.
_KINDS = {
    "a diagram or a formula": (
        rf"(?:```|~~~) *(?:{_DIAGRAMS})\b|\$\$",
        "save it as a picture, and write ![What it shows](name.png)",
    ),
    "HTML": (rf"</?(?:{_TAGS})(?: +[\w-]+=[^<>\n]*)? */?>", "write **strong**, a list or a table"),
    "an HTML character": (r"&(?:[a-z]{2,8}|#\d+);", "type the character itself"),
    "a comment": (r"<!--|%%", "delete it, or move it to a YAML comment, after #"),
    "a footnote": (r"\[\^[\w-]+\]", 'put it in brackets in the text, or in a "> [!note]" call-out'),
    "highlighting": (r"==(?=\w)[^=\n]+(?<=\S)==", "write **strong** words"),
    "a call-out": (
        r"^ *(?::::|!!!|\?\?\?\+?) *[a-z]+|(?<!>)(?<!> )\[![a-z]+\]",
        'write "> [!note] Title", and start each line below it with ">"',
    ),
    "a placement": (r"(?<=[\w:,] )!\[\[", "give it a line of its own"),
    "a template's tag": (r"\{\{[<% ]|\{%", "write out what it stands for, or a value as {name}"),
    "a tick box": (r"(?<=[-*] )\[[ x]\](?= )", 'leave the box out, or use "checklists"'),
    "a link's definition": (r"^ *\[[^\[\]\n]+\]: +https?:", "write the link in place: [words](https://…)"),
    "a dividing line": (r"^ *(?:-{3,}|={3,}|\*{3,}|_{3,}) *$", 'delete it, or write a heading: "## Words"'),
    "a table": (r"(?<=[^\s|:-]) ?\| \| ?:?-{3,}", 'give each row a line of its own, under "text: |"'),
}
_ANY = re.compile(
    rf"(?![^\W_])(?<!\\)(?:{'|'.join(f'({each})' for each, _ in _KINDS.values())})", re.I | re.M
)
# Every kind holds one of these, which are far quicker to look for.
_SUSPECT = re.compile(r"[`$<&%=!?|]|~~~|\[[\^ xX]|\]:|\{\{|:::|---|\*\*\*|___")
_CODE = re.compile(r"(?ms)^([ >]*(```|~~~)[^\n`]*)\n.*?(?:^[ >]*\2|\Z)|`[^`\n]+`")
LINE_BREAK = re.compile(r"(?i)<br */?>")


def foreign_markup(source: str) -> Iterator[str]:
    """The first mark of each kind outside code, after its kind and a colon. A pipe table may hold `<br>`."""
    if _SUSPECT.search(source) and _ANY.search(source):
        outside = _CODE.sub(lambda code: code[1] or "", source).split("\n")
        marks = _ANY.finditer(
            "\n".join(LINE_BREAK.sub("", line) if "|" in line else line for line in outside)
        )
        firsts = {list(_KINDS)[(found.lastindex or 1) - 1]: found[0].strip() for found in list(marks)[::-1]}
        yield from (f"{kind}:{mark}" for kind, mark in firsts.items())


def advice_on(kind: str) -> str:
    return f"{_KINDS[kind][1]}; to keep it as it is, put it between backticks"
