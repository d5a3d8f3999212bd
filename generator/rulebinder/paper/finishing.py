"""Small changes to a PDF that Typst made. Each keeps its length, so that its table of offsets stays true."""

import re

_A4_PAGE = re.compile(rb"(\n<</Type/Page/Resources \d+ 0 R/MediaBox)(\[0 0 595\.2\d* 841\.8\d*\])")
_NO_SUSPECTS = b"/Marked true/Suspects false>>"


def on_letter(a4: bytes) -> bytes:
    """The same pages on Letter, which is 6 mm wider at the right and 18 mm shorter at the top."""
    letter, pages = _A4_PAGE.subn(lambda page: page[1] + b"[0 0 612 792]".ljust(len(page[2])), a4)
    assert pages, "Typst has changed how it writes a page"
    return letter


def tidied(tagged: bytes) -> bytes:
    """Without a flag that only repeats its default, and that Poppler's tools report as an error."""
    before, found, after = tagged.rpartition(_NO_SUSPECTS)
    return before + b"/Marked true>>".ljust(len(found)) + after if found else tagged
