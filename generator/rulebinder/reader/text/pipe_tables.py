"""Pipe tables. The library's own rule drops a row's spare cells, and splits `[[id|words]]` in two."""

import re
from itertools import takewhile

from markdown_it.rules_block import StateBlock

_DIVIDER = re.compile(r"(?=.*\|)\|? *:?-+:? *(?:\| *:?-+:? *)*\|?")
_CELL = re.compile(r"((?:\\.|`[^`|]*`|\[\[[^\[\]]*\]\]|[^|])*+)\|")
_SIDES = {(True, True): "center", (False, True): "end"}


def pipe_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Gives one token, whose `meta` holds the `rows` of cells as typed, and each column's alignment."""

    def line(number: int) -> str:
        inside = number < end and state.sCount[number] >= state.blkIndent
        return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]] if inside else ""

    if "|" not in line(start) or not _DIVIDER.fullmatch(divider := line(start + 1).rstrip()):
        return False
    if not silent:
        body = list(takewhile(lambda row: "|" in row, map(line, range(start + 2, end))))
        sides = [_SIDES.get((each[0] == ":", each[-1] == ":"), "start") for each in _cells(divider)]
        state.push("table", "", 0).meta = {"rows": list(map(_cells, (line(start), *body))), "sides": sides}
        state.line = start + 2 + len(body)
    return True


def _cells(row: str) -> list[str]:
    cells = [cell.strip().replace("\\|", "|") for cell in _CELL.findall(f"{row.strip().removeprefix('|')} |")]
    return cells if cells[-1] else cells[:-1]
