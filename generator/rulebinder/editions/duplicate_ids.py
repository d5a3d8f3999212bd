"""A permalink can lead only one way, so an id may be in use, or former, or withdrawn, and only once."""

from collections.abc import Iterator
from typing import NamedTuple

from rulebinder.model import Compendium, Place, Problem, Ref


class _Claim(NamedTuple):
    name: str | Ref
    place: Place
    key: str | None = None
    """`formerly` or `withdrawn`; None for an id that is in use."""
    by: str | Ref = ""


def rival_claims(compendium: Compendium) -> Iterator[Problem]:
    """A problem for each `formerly` or `withdrawn` that names a book or an entry that is accounted for."""
    firsts: dict[str | Ref, _Claim] = {}
    for claim in _claims(compendium):
        first = firsts.setdefault(claim.name, claim)
        if (first.key, first.by) != (claim.key, claim.by):
            state = f'already leads to "{first.by}"' if first.key else "is still in use"
            cause = f'"{claim.name}" is under `{claim.key}` here, but {state} ({first.place})'
            yield Problem(claim.place, cause, "its links can lead only one way: change one of the two")


def _claims(compendium: Compendium) -> Iterator[_Claim]:
    books, entries = compendium.books, compendium.entries.values()
    yield from (_Claim(book.id, book.place) for book in books)
    yield from (_Claim(old, book.place, "formerly", book.id) for book in books for old in book.formerly)
    yield from (_Claim(old, compendium.place, "withdrawn") for old in compendium.withdrawn)
    yield from (_Claim(each.ref, each.place) for each in entries)
    for each in entries:
        place = (each.origin and each.origin.changed_at) or each.place
        yield from (_Claim(old, place, "formerly", each.ref) for old in each.formerly)
    for book in books:
        yield from (_Claim(Ref(book.id, old), book.place, "withdrawn") for old in book.withdrawn)
