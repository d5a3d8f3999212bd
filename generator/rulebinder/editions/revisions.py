"""Compare what one release recorded with what a later one does, so that an upgrade alone changes nothing."""

import re
from collections.abc import Iterable
from dataclasses import replace

from rulebinder.editions.records import REVISION, Line, Record, Snapshot, Words

# What the first revision kept as characters, and is now drawn: a table's rules, a call-out's kind, the
# marks of a placement and of a link to a PDF, and what follows the letter of a step.
_ONCE_TYPED = re.compile(
    r"""(?<![^\s|>]):?-+:?(?![^\s|]) | \| | <br\ */?> | \[![\w-]+\][+-]? | (?<!\S)!
      | \[(?=[^\]]*\]\([^)]*\.pdf) | \]\([^)]*\.pdf[^)]*\)
      | (?<=\b[a-z])[.)](?=\s) | (?<=[ivx]{2})[.)](?=\s)""",
    re.VERBOSE | re.IGNORECASE,
)


def known_to(earlier: Snapshot, words: Words) -> dict[str, tuple[Line, ...]]:
    """Without what it never recorded."""
    return {key: lines for key, lines in words.items() if earlier.keeps(key)}


def comparable(earlier: Snapshot, old: Record, new: Record, parts: Iterable[Record] = ()) -> Record:
    """`new`, which has these `parts`, as the `earlier` release, which recorded `old`, would have it."""
    if earlier.revision == REVISION:
        return new
    was, now = old.words, known_to(earlier, new.words)
    if earlier.revision == 1:
        now |= {
            key: was[key] for key in was.keys() & now.keys() if _bare(key, was[key]) == _bare(key, now[key])
        }
        # A rule that is summed up by its first clause has since come to share that clause's mark.
        marks = (part.words.get("base game") for part in parts)
        if "base game" in now.keys() - was.keys() and now["base game"] in marks:
            del now["base game"]
    return replace(new, words=now)


def _bare(key: str, lines: Iterable[Line]) -> list[str]:
    """A table's cells stay apart, and a list in one may have had stars for its dashes."""
    cells = [cell for line in lines for cell in line]
    if key == "rows":
        cells = [cell.replace("* ", "- ") if cell.count("* ") > 1 else cell for cell in cells]
    else:
        cells = [" ".join(cells)]
    return ["".join(_ONCE_TYPED.sub("", cell).split()) or cell for cell in cells]
