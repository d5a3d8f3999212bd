"""The marks that notebooks and site generators add to Markdown, and what each becomes.

To teach the importer another, add a row. Rows are tried in order, and never inside code.
"""

import re
from dataclasses import dataclass

from rulebinder.importer.document import Weight


@dataclass(frozen=True, slots=True)
class DialectMark:
    pattern: str
    becomes: str = ""
    """Markdown or HTML, with the pattern's groups."""
    what: str = ""
    """If it is given, the mark is set aside under this name. Otherwise it is only respelt."""
    weight: Weight = Weight.LAYOUT
    in_pages_only: bool = False
    """In a lone file, it may as well be somebody's words."""


def _comment(pattern: str) -> DialectMark:
    return DialectMark(pattern, what="a comment", weight=Weight.HIDDEN)


def _layout(pattern: str, becomes: str = "", *, in_pages_only: bool = False) -> DialectMark:
    return DialectMark(pattern, becomes, "a layout mark", in_pages_only=in_pages_only)


def _drawn(pattern: str, *, in_pages_only: bool = False) -> DialectMark:
    return DialectMark(pattern, "", "a template that may draw something", Weight.LOST, in_pages_only)


_ALL = r"(?s:.*?)"
_ANY = r"(?s:.{0,20000}?)"
_LINE_END = r"(?=[ \t]*$)"
_WORDS = r"[^\n{}]{0,500}?"
_OPEN, _SHUT = r"\{\{[<%]\s*", r"\s*/?[>%]\}\}"
_ARGUMENTS = r"(?:(?![>%]\}\})(?s:.)){0,1000}?"
_TONES = "note|info|tip|hint|success|important|caution|warning|danger|example|question"
_CALL_OUTS = f"{_TONES}|notice|alert|callout|admonition|aside|details|expand|tab|card"
_ATTRIBUTE = r"""(?:[.#][\w-]+|[\w-]+=(?:"[^"\n]*"|'[^'\n]*'|[^\s}]+))"""


def _argument(names: str) -> str:
    """A group for a named argument of a shortcode, wherever it stands."""
    return rf'(?=(?:[^\n>]{{0,500}}?\b(?:{names})="([^"\n]*)")?)'


_COMMENTS = (
    _comment(rf"<!--(?!>)({_ALL})-->|^ *<!--((?s:.*))"),
    _comment(rf"%%({_ALL})%%|^%%((?s:.*))"),  # Obsidian
    _comment(rf"\{{%-? *comment *-?%\}}({_ALL})\{{%-? *endcomment *-?%\}}"),  # Jekyll
    _comment(rf"\{{::comment\}}({_ALL})\{{:/(?:comment)?\}}"),  # kramdown
    _comment(rf"\{{(?:\{{[<%]?)? */\*({_ALL})\*/ *(?:[>%]?\}})?\}}"),  # MDX and Hugo
    _comment(rf"{_OPEN}comment{_SHUT}({_ALL}){_OPEN}/comment{_SHUT}"),  # Hugo
    _comment(rf"\{{>>({_ANY})<<\}}"),  # CriticMarkup
    _comment(r"^ *\[(?://|comment|_metadata_)\]: *(?:#|<>) *(.*)"),
)
_OBSIDIAN = (
    DialectMark(r"`dice(?:-mod|[+-])?: *(\[\[[^\]\n]+\]\])[^`\n]*`", r"\1"),
    DialectMark(r"`dice(?:-mod|[+-])?: *([^`\n|\\]+)(?:\\?\|[^`\n]*)?`", r"\1"),
    DialectMark(r"(?:(?<=\|)|(?<=\| ))dice: *(?=\d*[dD][\d%])"),
    DialectMark(r"(\[\[[^\[\]|\n]{1,200})(?<!\\)\|(?=[^\[\]\n]{1,200}\]\])", r"\1\\|"),
    DialectMark(r"(!\[[^\[\]|\n]{0,200})\\?\|\d+(?:x\d+)?(?=\]\()", r"\1"),
    DialectMark(r"(?<=[\w*])::(?= \S| *$)", ":"),
    DialectMark(r"(?<=[-*+] )\[ \](?= )", "☐"),
    DialectMark(r"(?<=[-*+] )\[[xX]\](?= )", "☑"),
    DialectMark(r"(?<![=\w{])==(?=[^\s=])([^\n=]{1,500})(?<=\S)==(?![=\w])", r"<mark>\1</mark>"),
    DialectMark(rf"^```ad-(\w+)\n(?:title: *(.*)\n)?(?:collapse:.*\n)?({_ANY})^```$", r":::\1 \2\n\3:::"),
    _drawn(rf"^```(?:dataview(?:js)?|query|base)\n{_ANY}^```$|`\$?= *(?:this|dv)\.[^`\n]*`"),
    _drawn(rf"<%[-_*]? {_ANY}%>", in_pages_only=True),
)
_HUGO = (
    DialectMark(rf'{_OPEN}(?:rel)?ref +(?:path=)?"([^"\n]*)"{_SHUT}', r"\1"),
    DialectMark(
        rf"{_OPEN}(?:figure|img|image)\b{_argument('src')}{_argument('alt')}{_argument('caption|title')}"
        rf"{_ARGUMENTS}{_SHUT}",
        r"![\2](<\1>) \3",
    ),
    DialectMark(
        rf"{_OPEN}({_CALL_OUTS})\b{_argument('title|summary|name|header')}"
        rf' *(?:(?:\w+=)?"?({_TONES})\b"?|"([^"\n]*)")?{_ARGUMENTS}{_SHUT}'
        rf"(?={_ANY}{_OPEN}/\s*\1{_SHUT})",
        r'<aside type="\3 \1" title="\2\4">',
    ),
    DialectMark(rf"{_OPEN}(h[1-6])\b{_argument('title|text')}{_ARGUMENTS}{_SHUT}", r"<\1>\2</\1>"),
    DialectMark(rf"{_OPEN}/\s*(?:{_CALL_OUTS}){_SHUT}", "</aside>"),
    _layout(rf"{_OPEN}([\w-]+)\b{_ARGUMENTS}{_SHUT}(?={_ANY}{_OPEN}/\s*\1{_SHUT})|{_OPEN}/[\w -]+{_SHUT}"),
    _drawn(rf"{_OPEN}\w{_ARGUMENTS}{_SHUT}"),
)
_JEKYLL = (
    DialectMark(r"\{\{-? *site\.(?:base)?url *-?\}\}"),
    DialectMark(r"""\{\{ *["']([^"'\n]*)["'] *\| *(?:relative|absolute)_url *\}\}""", r"\1"),
    DialectMark(r"\{% *(?:link|post_url) +(\S+?) *%\}", r"/\1"),
    _drawn(rf"\{{%-? *include\S* {_WORDS}%\}}"),
    DialectMark(rf"^(?:1\.|[-*]) .*\n\{{: *toc\}}{_LINE_END}", what="a table of contents"),
    _layout(rf"\{{::?{_WORDS}\}}(?<!\}}\}})"),
    _layout(rf"^ *\{{%{_WORDS}%\}}{_LINE_END}"),
)
_HOMEBREWERY = (
    _layout(rf"^```css\n{_ANY}^```$"),
    DialectMark(rf"^\{{\{{toc\b{_ANY}^\}}\}}", what="a table of contents"),
    _layout(r"^\{\{(?:pageNumber|footnote|water(?:mark|color)|artist|imageMask|logo|\w+Cover)[^{}]*\}\}"),
    DialectMark(rf"^\{{\{{(note|descriptive|quote)\b\S*{_LINE_END}", r'<div type="\1">'),
    _layout(rf"^\{{\{{\w*[tT]able\S*{_LINE_END}", "<div data-figure>"),
    _layout(rf"^\{{\{{(?:[\w#][^\s{{}}]*)?{_LINE_END}", "<div>"),
    DialectMark(rf"^\}}\}}{_LINE_END}", "</div>"),
    _layout(r"(?<!=)\{\{[a-zA-Z#][\w,:#%-]* ([^\n{}|]+)(?<! )\}\}", r"\1"),
    _layout(rf"^(?:\\(?:page|column)(?:break)?\b.*|\\newpage|:{{1,2}}){_LINE_END}"),
    _layout(r"(?<=\))\{[\w-]+[:,][^\n{}]*\}"),
    DialectMark(r"^(\S[^\n:]{0,80}:?\**) :: *(.*\S) *$", r"\1 \2  "),
)
_MKDOCS = (
    DialectMark(r'^( *)===[+!]? +(".*")', r"\1!!! tab \2"),
    DialectMark(r"^( *)/{3,} *(\w+)(?: *\| *(.*))?$", r"\1:::\2 \3"),
    DialectMark(rf"^( *)/{{3,}}{_LINE_END}", r"\1:::"),
    DialectMark(r"^\*\[([^\]\n]+)\]: *(.*)", r"**\1:** \2"),
    DialectMark(r"(?<=\w)\^(-?\d+)\^", r"<sup>\1</sup>"),
    DialectMark(rf"\{{--({_WORDS})--\}}", r"<del>\1</del>"),
    DialectMark(rf"\{{\+\+({_WORDS})\+\+\}}", r"\1"),
    DialectMark(rf"\{{~~({_WORDS})~>({_WORDS})~~\}}", r"<del>\1</del> \2"),
    DialectMark(rf"^ *(?:\[TOC\]|\[\[_?(?:TOC|toc)_?\]\]){_LINE_END}", what="a table of contents"),
    DialectMark(r"^.*-+8<-+ \[(?:start|end):.*"),
    _drawn(r"^ *-+8<-+ .*"),
    _layout(rf"\{{ *{_ATTRIBUTE}(?: +{_ATTRIBUTE}){{0,20}} *\}}"),
    # A space of no width keeps the bold type around an icon whole.
    DialectMark(r"(?<![\w/]):[a-z]\w*(?:-\w+)+:(?!\w+[^\w-])", "\u200b", "an icon", in_pages_only=True),
)
_MDX = (
    _drawn(r"(?<!=)\{(?:props|frontMatter)\.[^\n{}]*\}"),
    _layout(r"""^import (?:[\w*, ]|\{[^{}]*\})+ from ["'].*|^export const \w+ = .*"""),
    DialectMark(r"""\b(src|href|to)=\{\s*\w+\(\s*["']([^"'\n]*)["']\s*\)[.\w]*\s*\}""", r'\1="\2"'),
)
_ANY_TEMPLATE = (
    _layout(rf"\{{%{_WORDS}%\}}", in_pages_only=True),
    _drawn(rf"(?<!=)\{{\{{{_WORDS}\}}\}}", in_pages_only=True),
)

MARKS = (*_COMMENTS, *_OBSIDIAN, *_HUGO, *_JEKYLL, *_HOMEBREWERY, *_MKDOCS, *_MDX, *_ANY_TEMPLATE)

CALL_OUT_TAGS = frozenset(f"{_CALL_OUTS}|tabitem".split("|"))
"""Components such as `<Aside>` and `<TabItem>`."""

INCLUDE = re.compile(
    r"""^(?P<indent> *)(?:-+8<-+|\{%-? *include(?:_relative|-markdown)?|\{\{(?:#|[<%] *)include) +["']?"""
    r"""(?P<file>[^\n"':]{1,200}\.md)(?::(?P<part>[\w-]+))?["']? *(?:-?%\}|[>%]?\}\})? *$""",
    re.MULTILINE,
)
INCLUDED_PART = r"(?:\[start:|ANCHOR: ){0}(?![\w-]).*\n((?s:.*?)).*(?:\[end:|ANCHOR_END: ){0}(?![\w-])"
HEADING_ID = re.compile(r"^ {0,3}#{1,6} .*?(\\?\{:?\s*#([^\s{}]+)[^\n{}]*\})[ \t]*$", re.MULTILINE)
BLOCK_ID = re.compile(r"(?:^|(?<=[\s|]))((\^(?:[\w-]*[A-Za-z][\w-]*|\d{6})))[ \t]*$", re.MULTILINE)
TAGS = re.compile(r"(?:^|(?<=[.!?] ))((#[^\W\d][\w/-]*(?: +#[^\W\d][\w/-]*)*))[ \t]*$", re.MULTILINE)
