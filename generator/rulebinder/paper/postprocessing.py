"""Small changes to a PDF that Typst made. Each keeps its length, so that its table of offsets stays true."""

import re

TITLE_SCHEME = "rule:"
"""Starts a link to a rule's title. Typst takes it for a web link, and so sets its paragraph only once."""

_A4_PAGE = re.compile(rb"(\n<</Type/Page/Resources \d+ 0 R/MediaBox)(\[0 0 595\.2\d* 841\.8\d*\])")
_TO_A_TITLE = re.compile(rb"/A<</Type/Action/S/URI/URI\(%b([a-z0-9/-]+)\)>>" % TITLE_SCHEME.encode())
_NO_SUSPECTS = b"/Marked true/Suspects false>>"


def on_letter(a4: bytes) -> bytes:
    """The same pages on Letter, which is 6 mm wider at the right and 18 mm shorter at the top."""
    letter, pages = _A4_PAGE.subn(lambda page: page[1] + b"[0 0 612 792]".ljust(len(page[2])), a4)
    assert pages, "Typst has changed how it writes a page"
    return letter


def with_inner_links(pdf: bytes) -> bytes:
    """Lead each link in `TITLE_SCHEME` to the destination that Typst names for a labelled heading."""
    return _TO_A_TITLE.sub(lambda link: (b"/Dest(%b)" % link[1]).ljust(len(link[0])), pdf)


def tidied(tagged: bytes) -> bytes:
    """Without a flag that only repeats its default, and that Poppler's tools report as an error."""
    before, found, after = tagged.rpartition(_NO_SUSPECTS)
    return before + b"/Marked true>>".ljust(len(found)) + after if found else tagged
