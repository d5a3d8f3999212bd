"""Compare an edition of the first revision with a later one, so that an upgrade alone changes nothing."""

from dataclasses import replace

from rulebinder.editions.records import Record

NEVER_RECORDED = ("values", "only one of", "like", "add up")


def comparable(old: Record, new: Record) -> tuple[Record, Record]:
    """Both without what either side could not have known."""
    first, second = (
        replace(each, words={key: lines for key, lines in each.words.items() if key not in NEVER_RECORDED})
        for each in (old, new)
    )
    return first, second
