"""The book or the entry that somebody names in a command, by its id or by one that it used to have."""

from rulebinder.cli.shared import Failure
from rulebinder.hints import did_you_mean, nearest
from rulebinder.model import Book, Compendium, Entry, Ref


def find_book(compendium: Compendium, name: str, entry: str = "") -> Book:
    """If there is none, the hint is the entry that has this id, or has that of the `entry` sought in it."""
    books = {old: book for book in compendium.books for old in book.formerly} | dict(compendium.books_by_id)
    if book := books.get(name.lower().strip("/\\")):
        return book
    hint = _in_any_book(compendium, entry or name) or did_you_mean(name, compendium.books_by_id)
    raise Failure(f'there is no book "{name}"', hint or f"the books are {', '.join(compendium.books_by_id)}")


def find_entry(compendium: Compendium, ref: Ref) -> Entry:
    entries = {old: each for each in compendium.entries.values() for old in each.formerly}
    entries |= compendium.entries
    if ref in entries:
        return entries[ref]
    book = find_book(compendium, *ref)
    if entry := entries.get(Ref(book.id, ref.id)):
        return entry
    near = nearest(ref.id, (each.ref.id for each in book.entries()))
    hint = _in_any_book(compendium, ref.id) or (near and f'did you mean "{book.id}/{near}"?')
    raise Failure(f'the book "{ref.book}" has no entry "{ref.id}"', hint)


def _in_any_book(compendium: Compendium, entry: str) -> str | None:
    return next((f'did you mean "{ref}"?' for ref in compendium.entries if ref.id == entry), None)
