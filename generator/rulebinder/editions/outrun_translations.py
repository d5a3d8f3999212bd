"""Translations whose original has been reworded since the last edition, while they have not."""

import re
from collections.abc import Callable, Iterator, Mapping

from rulebinder.editions.lineage import Fate
from rulebinder.editions.records import Record
from rulebinder.hints import listing, quoted
from rulebinder.model import Compendium, Entry, Problem

# These are facts or names, which a translation takes from its original.
_NEVER_TRANSLATED = {
    "values",
    "confidence",
    "date",
    "roll",
    "add up",
    "like",
    "only one of",
    "superseded by",
    "defaults",
}
_BY_CELL = {"rows", "columns", "checks", "inputs", "readings"}


def outrun_translations(
    compendium: Compendium, earlier: Mapping[Fate, Record], now: Callable[[Entry], Record], when: str
) -> Iterator[Problem]:
    for ref, entry in compendium.entries.items():
        origin = entry.origin
        if not (compendium.book_of(entry).is_translation and origin and origin.changed_at):
            continue
        if origin.ref in earlier:
            original, ours = compendium.entries[origin.ref], now(entry)
            versions = earlier[origin.ref], earlier.get(ref), now(original), ours
            keys = [key for key in ("title", *ours.words) if _is_outrun(key, *versions)]
            if keys:
                cause = f"{when}, {origin.ref.book} has changed the {listing(keys, 'and')}"
                cause += f" of {quoted(ref.id)}, and this translation has not"
                hint = f"see {original.place}\nbring it up to date; or, if it still holds, record an edition"
                yield Problem(origin.changed_at, cause, hint, warning=True)


def _is_outrun(key: str, was: Record, was_translated: Record | None, original: Record, ours: Record) -> bool:
    if key in _NEVER_TRANSLATED:
        return False
    before, after, texts = _texts(was, key), _texts(original, key), _texts(ours, key)
    pairs = [pair for pair in zip(after, texts, strict=False) if pair[0] != pair[1]]
    if was_translated is None:
        # It was begun since, and may be of either wording. A changed figure is held against it elsewhere.
        return any(_words(source) not in map(_words, before) for source, _ in pairs)
    old = list(zip(before, _texts(was_translated, key), strict=False))
    for source, text in pairs:
        same = [(each, its) for each, its in old if _words(its) == _words(text)]
        # A value that changes does so in both, and leaves their words alone.
        if same and not any(
            each == source or (_words(each) == _words(source) and its != text) for each, its in same
        ):
            return True
    return False


def _texts(record: Record, key: str) -> list[str]:
    if key == "title":
        return [record.title or ""]
    cells = [cell for line in record.words.get(key, ()) for cell in line]
    return cells if key in _BY_CELL else [" ".join(cells)]


def _words(text: str) -> str:
    """Without its figures and dice."""
    return re.sub(r"[-+]?\b\d*[^\W\d]?\d+|\s", "", text)
