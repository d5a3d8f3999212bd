"""Compare an edition of the first revision with a later one, so that an upgrade alone changes nothing."""

import re
from collections.abc import Iterable
from dataclasses import replace

from rulebinder.editions.records import Line, Record

NEVER_RECORDED = ("values", "only one of", "like", "add up")

# What the first revision kept as characters, and is now drawn: a table's rules, a call-out's kind, the
# marks of a placement and of a link to a PDF, and what follows the letter of a step.
_ONCE_TYPED = re.compile(
    r"""(?<![^\s|>]):?-+:?(?![^\s|]) | \| | <br\ */?> | \[![\w-]+\][+-]? | (?<!\S)!
      | \[(?=[^\]]*\]\([^)]*\.pdf) | \]\([^)]*\.pdf[^)]*\)
      | (?<=\b[a-z])[.)](?=\s) | (?<=[ivx]{2})[.)](?=\s)""",
    re.VERBOSE | re.IGNORECASE,
)


def comparable(old: Record, new: Record) -> tuple[Record, Record]:
    """Both without what the earlier never recorded. Text that is only drawn better is the same in both."""
    was, now = ({k: v for k, v in each.words.items() if k not in NEVER_RECORDED} for each in (old, new))
    for key in was.keys() & now.keys():
        if was[key] != now[key] and _bare(key, was[key]) == _bare(key, now[key]):
            now[key] = was[key]
    return replace(old, words=was), replace(new, words=now)


def _bare(key: str, lines: Iterable[Line]) -> list[str]:
    """A table's cells stay apart, and a list in one may have had stars for its dashes."""
    cells = [cell for line in lines for cell in line]
    if key == "rows":
        cells = [cell.replace("* ", "- ") if cell.count("* ") > 1 else cell for cell in cells]
    else:
        cells = [" ".join(cells)]
    return ["".join(_ONCE_TYPED.sub("", cell).split()) or cell for cell in cells]
