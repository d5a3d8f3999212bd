"""What an author probably meant, by the text on each side of the spot where parsing failed."""

import re

from rulebinder.dice.errors import Spot
from rulebinder.spelling import plain_spelling

NOTATION = "dice are written like 2D6, (D3)D6, D(n), D{1,1,2}, 4D6kh3, 4D6dl1 or D6ro1, with no spaces"
FACES = 'faces are written {3 of hit, blast, 1..4}, and in quotes if they have a sign: "hit + surge"'
LIST = "a range is written 2..5, and a list [hit, blast]; of a hand, ask how_many(hand, 6) > 0"
CHOICE = "write if … then … else …, with the test first"

_REACH = 80
_HERE = "\ue000"
_WORD = r"\b(?!(?:if|then|else|or|and|not|in|rounded|otherwise|x|\d*d\d\w*)\b)[^\W\d]\w{0,30}"
_DICE = r"\d*d(?:\d+|%|f\b)|d(?=[({])"

# In a pattern, ‸ is the spot, with any spaces before it. The first that fits is taken.
_HINTS = {
    r"(\d*d[\d%f][\w<>=]{0,18})‸!": r"state one, as in explode(\1, 3)",
    r"\{[^{}]*(?:‸:|(?<![\w)])[+-]‸[,}])": FACES,
    r"\+‸$": "a roll of 4+ is written D6 >= 4, with no plus",
    r"\+‸[),\]}]|d\d+‸\d+\+": "a roll of 4+ is written D6 >= 4, and among faces 4..6",
    r"=‸([<>])": r"write \1=",
    r"(?:,|\band|\bor)‸[<>=≤≥]": "say what is compared, as in D6 >= 5; in how_many, write 5..6",
    r"‸(?:if\b|\?)|\bif\b.*‸:|\bif ?\([^()]*‸,": CHOICE,
    r"‸(?:elif|elsif|elseif)\b": 'write "else if"',
    r"‸is\b": "compare with = or !=",
    r"‸between\b": "write D6 in 2..5",
    r"/‸/|‸(?:mod\b|% *\w)": "write / 2 rounded down; the remainder is n - 2 x (n / 2 rounded down)",
    r"\bd‸\[|\bd\([^()]*‸,": "a die with faces of its own is written D{1, 1, 2}",
    r"\bdraw\([^{]*‸\.\.": "a deck has braces, as in draw(2, {1..13})",
    r"‸(?:drop|keep|(?:dis)?advantage)\b|\b(?:best|worst|highest|lowest)‸of\b": NOTATION,
    rf"({_WORD})‸({_DICE})": r"for that many dice, write (\1)\2",
    rf"({_WORD})‸({_WORD})": r"if these words belong together, write \1_\2",
    r"‸(?:d\b(?![({%])|d\d+[a-z]|(?:k[hl]?|d[hl])\d*\b|r[or]?\d)": NOTATION,
    rf"{_WORD}‸\.(?!\.)": "for another rule's value, give it a name under uses, as in gap: leap-aboard.gap",
    r"‸\.(?!\.)": "numbers are whole; for a half, write / 2 rounded up or / 2 rounded down",
    r'‸"[^"]*$': "close the quotation, or leave out the inch mark",
    r"‸'[^']*$": "close the quotation",
    r"‸&": 'write "and"',
    r"‸\|": 'write "or"',
    r"‸!(?!=)": 'write "not"',
}


def hint_at(spot: Spot) -> str | None:
    text, column = plain_spelling(spot.source), spot.column or 0
    marked = text[max(column - _REACH, 0) : column].rstrip() + _HERE + text[column : column + _REACH].rstrip()
    for pattern, hint in _HINTS.items():
        if found := re.search(pattern.replace("‸", _HERE), marked, re.IGNORECASE):
            return found.expand(hint)
    return None
