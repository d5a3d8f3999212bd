"""Dice as another language spells them, such as the German `2W6`."""

import re
from collections.abc import Container
from functools import cache


@cache
def _dice(letter: str) -> re.Pattern[str]:
    """Quoted words are matched too, so that they can be passed over."""
    die = rf"(?<!\w)(?P<count>\d*|\d*x\d*)(?P<letter>{re.escape(letter)})(?=[\d%({{])\w*"
    return re.compile(rf"""["“„][^"“”]*["“”]|'[^']*'|{die}""", re.IGNORECASE)


def respelt(text: str, letter: str, new: str, names: Container[str] = ()) -> str:
    """The same text with `new` for each die's `letter`. A word among `names` is no die."""

    def change(found: re.Match[str]) -> str:
        if not found["letter"] or found[0].lower() in names:
            return found[0]
        return found["count"] + new + text[found.end("letter") : found.end()]

    return text if letter == new else _dice(letter).sub(change, text)
