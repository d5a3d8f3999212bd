"""Tells a hyphen that a typesetter put at the margin from one that belongs to the word."""

import re

_BROKEN = re.compile(r"([^\W\d]{1,40})-\n([^\W\d]+)")
_ENDING = re.compile(r"(?:ment|[ts]ion|ing|ness|ful|[a-z]*ly|[ai]ble|[ae]nce|ity|[ct]ial|ous|ture|tive)s?")
_COMPOUND_OPENERS = "well half self non re one two three four five six eight ten twelve twenty"


class Hyphens:
    """There is no dictionary for every club's language, so the text itself is the evidence."""

    def __init__(self, text: str) -> None:
        text = text.lower()
        self._known = set(re.findall(r"\w+", _BROKEN.sub(" ", text))) | set(_COMPOUND_OPENERS.split())
        self._compounds = set(re.findall(r"\b(?=(\w+-\w+))", text))
        self._is_typeset = any(
            head + tail in self._known or _ENDING.fullmatch(tail) for head, tail in _BROKEN.findall(text)
        )
        self.guessed: list[str] = []
        """The words that were closed up though they are nowhere else in the text."""

    def joined(self, lines: list[str]) -> str:
        pieces = lines[:1]
        for line in lines[1:]:
            head, tail = re.search(r"(-?)([^\W\d]+)-$", pieces[-1][-40:]), re.match(r"([^\W\d]+)(-?)", line)
            if not head or not tail:
                pieces.append(" ")
            elif self._is_one_word(head[2], tail[1], in_a_chain=bool(head[1] or tail[2])):
                pieces[-1] = pieces[-1][:-1]
            pieces.append(line)
        return "".join(pieces)

    def _is_one_word(self, head: str, tail: str, *, in_a_chain: bool) -> bool:
        if (head + tail).lower() in self._known:
            return True
        if in_a_chain or not tail.islower() or not self._is_typeset:
            return False
        first = head.lower()
        opens_compounds = first in _COMPOUND_OPENERS.split() and first != "re"
        if f"{first}-{tail}" in self._compounds or {first, tail} <= self._known or opens_compounds:
            return False
        self.guessed.append(head + tail)
        return True
