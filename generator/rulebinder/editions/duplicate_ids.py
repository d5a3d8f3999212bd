"""A permalink can lead only one way, so an id may be in use, or former, or withdrawn, and only once."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulebinder.model import Compendium, Place, Problem, Ref


class _Claim(NamedTuple):
    name: str
    key: str | None
    """`formerly` or `withdrawn`; None for an id that is in use."""
    place: Place
    by: str


def rival_claims(compendium: Compendium) -> Iterator[Problem]:
    """A problem for each `formerly` or `withdrawn` that names a book or an entry that is accounted for."""
    books, entries = compendium.books, compendium.entries.values()
    yield from _rivals(
        [
            *(_Claim(book.id, None, book.place, "") for book in books),
            *(_Claim(old, "formerly", book.place, book.id) for book in books for old in book.formerly),
            *(_Claim(old, "withdrawn", compendium.place, "") for old in compendium.withdrawn),
        ]
    )
    yield from _rivals(
        [
            *(_Claim(str(entry.ref), None, entry.place, "") for entry in entries),
            *(
                _Claim(
                    str(old),
                    "formerly",
                    (each.origin and each.origin.changed_at) or each.place,
                    str(each.ref),
                )
                for each in entries
                for old in each.formerly
            ),
            *(
                _Claim(str(Ref(book.id, old)), "withdrawn", book.place, "")
                for book in books
                for old in book.withdrawn
            ),
        ]
    )


def _rivals(claims: Iterable[_Claim]) -> Iterator[Problem]:
    firsts: dict[str, _Claim] = {}
    for claim in claims:
        first = firsts.setdefault(claim.name, claim)
        if (first.key, first.by) != (claim.key, claim.by):
            state = f'already leads to "{first.by}"' if first.key else "is still in use"
            cause = f'"{claim.name}" is under `{claim.key}` here, but {state} ({first.place})'
            yield Problem(claim.place, cause, "its links can lead only one way: change one of the two")
