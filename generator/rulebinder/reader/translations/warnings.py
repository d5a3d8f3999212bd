"""What a translated text has that its original lacks, or lacks that its original has."""

import re
from collections import Counter
from collections.abc import Iterator

from rulebinder.hints import listing, quoted
from rulebinder.reader.nodes import Scalar
from rulebinder.reader.text.dialect import LINK, VALUE
from rulebinder.reader.text.scope import Scope
from rulebinder.reader.translations.number_words import spelt_numbers
from rulebinder.reader.translations.texts import has_words
from rulebinder.spelling import plain_spelling

_ESCAPED = re.compile(r"\\.")
_ADDRESS = re.compile(r"\]\(\s*<?([^\s<>)]+)")
_STEP_NUMBER = re.compile(r"(?m)^\s*\d+[.)] ")
# Thousands are set apart in many ways, and a die is known by its sides, whatever its letter.
_FIGURE = re.compile(r"(?:(?<![^\s(])-)?(?:\d{1,3}(?:[., ']\d{3})+(?!\d)|\d+(?:[.,]\d+)?)")
_MEASURED = re.compile(r"""(?<![\w}])([-+]?)(\d+|\{[\w./-]+\})("|\+(?![\w{])| ?(?:%|[cm]m\b))?""")
# As "none", "a" or "both", or as the die that a language takes for granted.
_OFTEN_UNCOUNTED = ("0", "1", "2", "6")


def compare(original: Scalar, text: Scalar, scope: Scope) -> None:
    was, now = (each.part(_ESCAPED.sub("", each)) for each in (original, text))
    values = dict(_values(was, scope))
    lost = {name: value for name, value in values.items() if name not in dict(_values(now, scope))}
    language = scope.context.languages.of_books[scope.files.bases[0].id]
    before, after = _figures(was, language.base), _figures(now, scope.language.base)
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
    differences = list(_remeasured(was, now))
    if typed and (gone or not has_words(original)):
        differences.append((listing(typed, "and"), listing(gone, "and") or quoted(original)))
    elif dropped := [each for each in gone if each in _figures(was) and each not in _OFTEN_UNCOUNTED]:
        differences.append(("no number", listing(dropped, "and")))
    for ours, theirs in differences:
        cause = f"this has {ours} where the original has {theirs}"
        _warn(text, ours.split()[0], cause, "a translation changes no number", original, scope)
    kept = dict(_links(now, scope))
    for target, link in dict(_links(was, scope)).items():
        if target not in kept:
            _warn(text, "", f"this has lost the link {quoted(link)}", "put it back", original, scope)


def _remeasured(original: str, text: str) -> Iterator[tuple[str, str]]:
    """Each figure or value that has another sign or unit, and what it had. One with none may be in words."""
    before, after = (_MEASURED.findall(plain_spelling(each)) for each in (original, text))
    for new in after:
        alike = [old for old in before if old[1] == new[1]]
        if alike and all(_clash(old[0], new[0]) or _clash(old[2], new[2]) for old in alike):
            yield "".join(new), "".join(alike[0])


def _clash(one: str, other: str) -> bool:
    return bool(one and other and one.strip() != other.strip())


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
