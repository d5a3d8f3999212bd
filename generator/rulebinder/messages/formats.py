"""Numbers, dates, lists and alphabetical order, as the current language has them."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import Literal

from anyascii import anyascii
from markupsafe import Markup, escape

from rulebinder.messages.language import Language, current_language
from rulebinder.messages.lookup import pgettext

SortKey = tuple[list[tuple[int, int]], str]


def format_number(number: int | str) -> str:
    """`12345` is `12,345` or `12.345`. Digits that are already rounded, `"2.50"`, only change their mark."""
    return current_language().number(number)


def format_percent(digits: str) -> str:
    """`"16.7"` is `16.7%` or `16,7 %`."""
    before, after = _around_a_percentage(current_language())
    return f"{before}{format_number(digits)}{after}"


@cache
def _around_a_percentage(language: Language) -> tuple[str, str]:
    pattern = language.locale.percent_formats[None]
    return pattern.prefix[0], pattern.suffix[0]


def format_date(day: date) -> str:
    from babel import dates  # Slow to import, and most commands show no date.

    return dates.format_date(day, "long", current_language().locale)


def format_list(items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    """`a, b and c`, or `a, b or c`. It is `Markup` if any item is."""
    from babel import lists

    given = list(items)
    if any(isinstance(item, Markup) for item in given):
        return Markup(format_list([str(escape(item)) for item in given], style))
    return lists.format_list(given, style, current_language().locale)


def language_name(language: Language) -> str:
    """As the current language has it, such as `Englisch`. It is the code if Unicode knows no name."""
    return str(current_language().locale.languages.get(language.base, language.code))


def sort_key(text: str) -> SortKey:
    """Alphabetical order, with numbers by their size."""
    alphabet = _alphabet()
    return [_rank(piece, alphabet) for piece in re.findall(r"[0-9]{1,9}|.", alphabetised(text))], text


def alphabetised(text: str) -> str:
    """In lower case, and with an accent only on a letter that the alphabet lists, as Spanish does `ñ`."""
    alphabet = _alphabet()
    letters = unicodedata.normalize("NFC", text).lower()
    return "".join(each if each in alphabet else _unaccented(each) for each in letters)


def _alphabet() -> str:
    return pgettext("the alphabet, in order", "abcdefghijklmnopqrstuvwxyz")


def _unaccented(letter: str) -> str:
    if unicodedata.name(letter, "").startswith(("LATIN", "COMBINING")):
        return anyascii(letter)
    return "".join(each for each in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(each))


def _rank(piece: str, alphabet: str) -> tuple[int, int]:
    """Spaces and signs, then numbers by their size, then the alphabet, then other scripts."""
    if piece.isdecimal():
        return 1, int(piece)
    if piece in alphabet:
        return 2, alphabet.index(piece)
    return 3 if piece.isalpha() else 0, ord(piece)
