"""What a translated text has that its original lacks, or lacks that its original has."""

import re
from collections import Counter
from collections.abc import Iterator

from rulebinder.hints import listing, quoted
from rulebinder.reader.nodes import Scalar
from rulebinder.reader.text.dialect import LINK, VALUE
from rulebinder.reader.text.scope import Scope
from rulebinder.reader.translations.number_words import spelt_numbers
from rulebinder.spelling import plain_spelling

_ESCAPED = re.compile(r"\\.")
_ADDRESS = re.compile(r"\]\(\s*<?([^\s<>)]+)")
_STEP_NUMBER = re.compile(r"(?m)^\s*\d+[.)] ")
# Thousands are set apart in many ways, and a die is known by its sides, whatever its letter.
_FIGURE = re.compile(r"(?:(?<![^\s(])-)?(?:\d{1,3}(?:[., ']\d{3})+(?!\d)|\d+(?:[.,]\d+)?)")


def compare(original: Scalar, text: Scalar, scope: Scope) -> None:
    was, now = (each.part(_ESCAPED.sub("", each)) for each in (original, text))
    values = dict(_values(was, scope))
    lost = {name: value for name, value in values.items() if name not in dict(_values(now, scope))}
    theirs = scope.context.languages.of_books[scope.files.bases[0].id]
    before, after = _figures(was, theirs.base), _figures(now, scope.language.base)
    typed, gone = after - before, before - after
    for name, value in values.items():
        slot, figures = f"{{{name}}}", _figures(value)
        if typed and (name in lost or (figures and not figures - typed)):
            figure = next((each for each in figures if each in typed), next(iter(typed)))
            cause = f"this types {figure} where the original has the value {slot}"
            _warn(text, figure, cause, f"write {slot}, so that it follows the original", original, scope)
            typed -= Counter([figure]) | figures
        elif name in lost:
            _warn(text, "", f"this has lost the value {slot}", f"put {slot} back", original, scope)
    if typed and gone:
        cause = f"this has {listing(typed, 'and')} where the original has {listing(gone, 'and')}"
        _warn(text, next(iter(typed)), cause, "a translation changes no number", original, scope)
    kept = dict(_links(now, scope))
    for target, link in dict(_links(was, scope)).items():
        if target not in kept:
            _warn(text, "", f"this has lost the link {quoted(link)}", "put it back", original, scope)


def _values(text: Scalar, scope: Scope) -> Iterator[tuple[str, str]]:
    """Each by its shortest name. One that is unknown has been reported already."""
    for name in VALUE.findall(text):
        owner, _, bare = name.lower().rpartition(".")
        rule = scope.of(scope.catalogue.ref(text.part(owner), scope.book)).rule if owner else scope.rule
        if rule and bare in rule.values:
            yield bare if rule is scope.rule else name.lower(), rule.values[Scalar(bare)]


def _links(text: Scalar, scope: Scope) -> Iterator[tuple[str, str]]:
    """Where each leads, and how it is written. A translation may link to an entry in any language."""
    for found in LINK.finditer(text):
        start = found.start()
        opens_its_line = text[start - 2 : start - 1] in ("", "\n")
        placed = "!" if text.endswith("!", 0, start) and opens_its_line else ""
        yield placed + scope.catalogue.ref(text.part(found[1]), scope.book).id, f"{placed}[[{found[1]}]]"
    # A picture or a file may have a translation of its own, so those are only counted.
    for index, address in enumerate(_ADDRESS.findall(text)):
        yield f"({index})", address


def _figures(text: str, language: str = "") -> Counter[str]:
    words = _STEP_NUMBER.sub("", _ADDRESS.sub("", VALUE.sub(" ", LINK.sub(r" \2 ", plain_spelling(text)))))
    return Counter([*map(_plain_figure, _FIGURE.findall(words)), *spelt_numbers(words, language)])


def _plain_figure(figure: str) -> str:
    return re.sub(r"[., '](?=\d{3})", "", figure).replace(",", ".")


def _warn(text: Scalar, at: str, cause: str, mend: str, original: Scalar, scope: Scope) -> None:
    hint = f"{mend}; the original is at {original.place}"
    scope.problems.add(text.places_of(at)[0] if at else text.place, cause, hint, warning=True)
