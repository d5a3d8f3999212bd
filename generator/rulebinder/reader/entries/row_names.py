"""A row's id, and the ways in which an author may name the row."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from rulebinder.dice import Heading, Headings
from rulebinder.hints import quoted
from rulebinder.model import slug
from rulebinder.reader.nodes import Problems, Scalar
from rulebinder.reader.text.scope import Scope
from rulebinder.spelling import plain_spelling, whole_number

_WITH_A_COMMA = "put quotes around a heading that holds a comma"
_AS_THE_ORIGINAL = 'keep the original\'s heading here, and give yours inside, as "Heavy: {heading: Schwer}"'
_SIGNS = re.compile(r"[+<>=≤≥≠±%×÷]|(?<!\w)-\S|\w-(?!\w)")


class RowNames:
    """Gives one table's rows their ids, in order. Links hold these, so the way they are made is fixed."""

    def __init__(self, table_id: str, problems: Problems) -> None:
        self._table_id, self._problems = table_id, problems
        self._rows: dict[str, tuple[str, str | None]] = {}
        self._repeats: Counter[str] = Counter()

    def add(self, heading: str, own_id: Scalar) -> str:
        if own_id and own_id in self._rows:
            self._problems.add(own_id, f"duplicate row id {quoted(own_id)}", "choose another")
        made = _heading_as_id(heading)
        row_id = stem = str(own_id) or made or f"row-{len(self._rows) + 1}"
        while row_id in self._rows:
            self._repeats[stem] += 1
            row_id = f"{stem}-{self._repeats[stem] + 1}"
        self._rows[row_id] = heading, None if own_id else made
        return row_id

    def headings(self) -> tuple[Heading, ...]:
        return tuple(
            Heading(text, row_id, self._naming(row_id, text, made), table=self._table_id)
            for row_id, (text, made) in self._rows.items()
        )

    def _naming(self, row_id: str, text: str, made: str | None) -> Literal["plain", "lossy", "place"]:
        if made is None:
            return "plain"
        if made != row_id or made in self._repeats:
            return "place"
        lost_letter = not all(slug(letter) for letter in text if letter.isalnum())
        lost_sign = whole_number(text) is None and _SIGNS.search(plain_spelling(text))
        return "lossy" if lost_letter or lost_sign else "plain"


def _heading_as_id(heading: str) -> str:
    """Without its sign, −1 would be taken for 1."""
    return slug(f"minus {heading}" if (whole_number(heading) or 0) < 0 else heading)


def find_rows(names: Iterable[Scalar], headings: Headings, scope: Scope) -> list[str]:
    """The ids of the rows that are there. Any other name is reported."""
    problems, ids = scope.problems, []
    for name in names:
        words = scope.title(name)
        match headings.named(words):
            case [row]:
                ids.append(row.id)
                if warning := row.warning(words):
                    problems.add(name, *warning, warning=True)
            case []:
                hint = problems.did_you_mean(words, (each.text for each in headings.all))
                usual = _AS_THE_ORIGINAL if scope.files.is_translation else _WITH_A_COMMA
                problems.add(name, f"there is no row {quoted(words)}", hint or usual)
            case rows:
                cause = f"{len(rows)} rows are called {quoted(words)}"
                problems.add(name, cause, "give them different headings, or give each an id")
    return ids
