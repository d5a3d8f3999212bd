"""An import's findings as a person will read them: a line for each kind, the serious first."""

import re
from collections.abc import Iterable
from dataclasses import replace

from rulebinder.importer.document import Finding
from rulebinder.model import Problem

REPORT_FILE = "import-report.txt"

_QUOTED = re.compile(r'".*"')
_FIGURES = re.compile(r"\S*\d\S*|, ")
_MOST_NAMED = 3


def by_kind(findings: Iterable[Finding]) -> list[list[Problem]]:
    """Findings are of one kind if they differ only in what they quote, and in their figures."""
    kinds: dict[str, list[Problem]] = {}
    for _, problem in sorted(dict.fromkeys(findings), key=lambda each: (each.weight, each.problem.place)):
        kind = " ".join(_FIGURES.sub(" ", _QUOTED.sub("", problem.cause)).split())
        kinds.setdefault(kind, []).append(problem)
    return list(kinds.values())


def summary(kinds: list[list[Problem]]) -> list[Problem]:
    """The first of each kind, with its count and a few of the others' words."""
    lines = []
    for first, *others in kinds:
        quotes = dict.fromkeys(found[0] for each in (first, *others) if (found := _QUOTED.search(each.cause)))
        named = [words for words in list(quotes)[1 : 1 + _MOST_NAMED] if len(words) < 40]
        count = f" ({len(others) + 1:,} in all{', with ' * bool(named)}{', '.join(named)})"
        lines.append(replace(first, cause=first.cause + count) if others else first)
    return lines


def whole_report(kinds: list[list[Problem]]) -> str:
    return "\n".join("".join(f"{each.place}: {each.cause}\n" for each in kind) for kind in kinds)
