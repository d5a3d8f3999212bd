"""Numbers that a text spells out, in any language that Unicode's data covers."""

import re
from functools import cache

from unicode_rbnf import RbnfEngine

# Most languages' word for one is also their word for "a", so it says nothing.
_NUMBERS = (*range(2, 100), *range(100, 1000, 50), *range(1000, 10_001, 500))


def spelt_numbers(text: str, language: str) -> list[str]:
    """In figures: `Roll two dice` gives `2`."""
    numbers, pattern = _spellings(language)
    return [str(numbers[word]) for word in pattern.findall(text.lower()) if word]


@cache
def _spellings(language: str) -> tuple[dict[str, int], re.Pattern[str]]:
    """In every gender and case. The longest is sought first, so that twenty-two is not 20 and 2."""
    numbers = {}
    if language in RbnfEngine.get_supported_languages():
        spell = RbnfEngine.for_language(language).format_number
        numbers = {word.lower(): n for n in _NUMBERS for word in spell(n).text_by_ruleset.values()}
    words = "|".join(map(re.escape, sorted(numbers, key=len, reverse=True)))
    return numbers, re.compile(rf"\b(?:{words})\b")
