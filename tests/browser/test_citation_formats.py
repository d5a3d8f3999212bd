"""A Markdown citation reads the same in a forum and in Discord, which takes no escapes inside a link."""

import re
from html import unescape

from markdown_it import MarkdownIt

from rulebinder._shipped import SHIPPED

LINK = "https://example.org/r/club/aim/"
LINKED = ["+1 to hit", "-1 to hit", "# of dice", "1. Move", "2*D6", "Fire & Flee", "A > B", "5 < 6", "a_b"]
BESIDE = ["2*D6 or 3*D3", "Hits [or so]", "<b>Bold</b>", "~~Gone~~", "||Hush||", "&amp;", "a\\*b", "`a` _b_"]
ADDRESSED = "See https://example.org/a_b_c"


def test_a_citation_keeps_its_words_and_has_no_backslash_inside_a_link(page, host):
    page.goto(host(SHIPPED / "site_overrides").url + "javascripts/")
    titles = [*LINKED, *BESIDE, ADDRESSED]
    cited = page.evaluate(
        """async ([url, titles]) => {
          const { FORMATS } = await import(new URL("citation.js", location));
          return titles.map((title) => FORMATS.Markdown({ url, title, quote: title }));
        }""",
        [LINK, titles],
    )
    render = MarkdownIt().enable("strikethrough").render
    for title, citation in zip(titles, cited, strict=True):
        html = render(citation)
        shown = unescape(re.sub("</?(p|a|blockquote)\\b[^>]*>", "", html)).strip().split("\n\n")
        assert shown == [title if title in LINKED else f"{title} {LINK}", title]
        assert citation.startswith(f"[{title}]({LINK})") == (title in LINKED)
    assert "\\" not in cited[-1]
