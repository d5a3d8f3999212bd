"""A file's text to its tree. A usual typo is reported and fixed in memory, so later faults are found too."""

import re
from math import inf

from rulebinder.model import ContentError, Place
from rulebinder.reader.nodes import Node, Problems, Source
from rulebinder.reader.yaml.tree import Broken, Tree, read_tree
from rulebinder.reader.yaml.typos import Typo, typos_on

_PATIENCE = 12_000_000  # characters that may be parsed again in trying fixes

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# The parser would count the first three as line ends, and would not take a no-break space as a space.
_ODD_SPACE = re.compile(r"[\x85\u2028\u2029]|^[ \-]*\xa0[ \-\xa0]*|(?<=\w:)\xa0", re.MULTILINE)


def parse_yaml(name: str, text: str, problems: Problems) -> Node | None:
    """The file's tree, or None if it cannot be made out."""
    source = Source(name, _clean_lines(name, text, problems))
    try:
        tree = _Recovery(len(text), problems).read(source)
    except ContentError as error:
        problems.extend(error.problems)
        return None
    if tree is None:
        return None
    problems.extend(tree.problems)
    return tree.root


def _clean_lines(name: str, text: str, problems: Problems) -> list[str]:
    if not text.isascii():
        text = _ODD_SPACE.sub(lambda odd: re.sub(r"[^-]", " ", odd[0]), text)
    lines = text.split("\n")
    for number, line in enumerate(lines if _CONTROL.search(text) else ()):
        if found := _CONTROL.search(line):
            cause = f"this line holds an invisible control character (U+{ord(found[0]):04X})"
            problems.add(Place(name, number + 1), cause, "retype the line, and save the file as plain text")
            lines[number] = _CONTROL.sub(" ", line)
    return lines


class _Recovery:
    def __init__(self, characters: int, problems: Problems) -> None:
        self._tries = 3 + _PATIENCE // (characters + 5_000)
        self._problems = problems

    def read(self, source: Source) -> Tree | None:
        found = read_tree(source)
        while isinstance(found, Broken):
            best = self._best_fix(source, found)
            if best is None:
                self._problems.add(Place(source.name, found.line + 1), *_explain(source, found))
                return None
            typo, source, found = best
            self._problems.add(Place(source.name, typo.line + 1), f"broken YAML: {typo.cause}", typo.hint)
        return found

    def _best_fix(self, source: Source, broken: Broken) -> tuple[Typo, Source, Tree | Broken] | None:
        """Of the likely fixes, the first of those that let the parser get furthest."""
        best, furthest = None, float(broken.line)
        typos = (typo for number in broken.suspects for typo in typos_on(source.lines, number))
        for typo in sorted(typos, key=lambda typo: typo.doubt):
            if self._tries == 0 or furthest == inf:
                break
            self._tries -= 1
            fixed = Source(source.name, [typo.fixed.get(n, line) for n, line in enumerate(source.lines)])
            found = read_tree(fixed)
            reached = found.line if isinstance(found, Broken) else inf
            if reached > max(furthest, broken.line + typo.doubt):
                best, furthest = (typo, fixed, found), reached
        return best


def _explain(source: Source, broken: Broken) -> tuple[str, str]:
    hint = "line up its indentation with the keys beside it, and close every quote and bracket"
    if source.lines[broken.line].startswith("```"):
        hint = "remove the lines of ``` that were copied along with the text"
    elif "mapping values" in broken.cause:
        hint = 'check its indentation and that of the line above; text that holds ": " needs quotes'
    return f"broken YAML: {broken.cause}", hint
