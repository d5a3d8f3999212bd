"""What a base book has reworded where a layer overrides it, so that the layer's readers never see it."""

from collections.abc import Callable, Iterator, Mapping

from rulebinder.editions.lineage import Fate
from rulebinder.editions.odds_shifts import shifts
from rulebinder.editions.records import Line, Record
from rulebinder.hints import listing, quoted
from rulebinder.model import Compendium, Entry, Problem
from rulebinder.presentation import shortened

_RECORDED_AS = {"question": "title", "answer": "text", "exclusive": "only one of"}
_MECHANIC = {"result", "steps", "each round", "until", "at most", "uses"}


def hidden_changes(
    compendium: Compendium,
    earlier: Mapping[Fate, Record],
    now: Callable[[Entry], Record],
    when: str,
) -> Iterator[Problem]:
    """A warning at each such `change`, unless it has been made or edited since the `earlier` records too."""
    for entry in compendium.entries.values():
        origin = entry.origin
        if not (origin and origin.changed_at) or compendium.book_of(entry).is_translation:
            continue
        if origin.ref not in earlier or entry.ref not in earlier:
            continue
        base = compendium.entries[origin.ref]
        theirs, ours = ((earlier[each.ref], now(each)) for each in (base, entry))
        if lost := {key: said for key in sorted(origin.keys) if (said := _lost(key, theirs, ours))}:
            keys = listing(map(quoted, lost), "and")
            cause = f"{when}, {origin.ref.book} has changed {keys}, which this overrides"
            news = (f"{key} now: {shortened(said, 200)}" for key, said in lost.items())
            hint = [
                f"see {base.place}",
                *news,
                "bring your change up to date; or, to keep it, record an edition",
            ]
            yield Problem(origin.changed_at, cause, "\n".join(hint), warning=True)


def _lost(key: str, theirs: tuple[Record, Record], ours: tuple[Record, Record]) -> str:
    """What the base now says under a key, and the layer does not."""
    if key in _MECHANIC:
        moved = [shifts(old.odds, new.odds) is not None for old, new in (theirs, ours)]
        return "other odds" if moved == [True, False] else ""
    (was, is_now), (had, has) = ([_lines(key, record) for record in pair] for pair in (theirs, ours))
    answered = set(has) - set(had) - set(is_now)
    if answered or was == is_now:
        return ""
    kept = ({line[0] for line in was} - {line[0] for line in is_now}) & {line[0] for line in has}
    if key == "rows" and kept:
        return f"none is called {listing(map(quoted, sorted(kept)))}"
    if new := [line for line in is_now if line not in was and line not in has]:
        return " · ".join(": ".join(line) for line in new)
    removed = set(was) - set(is_now)
    return "shorter" if removed and had == has else ""


def _lines(key: str, record: Record) -> tuple[Line, ...]:
    key = _RECORDED_AS.get(key, key)
    return ((record.title or "",),) if key == "title" else record.words.get(key, ())
