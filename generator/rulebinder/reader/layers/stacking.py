"""Which book lies on which."""

from dataclasses import replace

from rulebinder.hints import quoted
from rulebinder.reader.layers.layer import Layer
from rulebinder.reader.nodes import Problems, Scalar
from rulebinder.reader.schema.loading import BookFiles

MAX_LAYERS = 10


def stacked(books: list[BookFiles], problems: Problems) -> list[BookFiles]:
    """Every book made whole, each after the book that it lies on."""
    stack = _Stack(books, problems)
    for book in books:
        stack.whole(book, ())
    return list(stack.made.values())


class _Stack:
    def __init__(self, books: list[BookFiles], problems: Problems) -> None:
        renamed = {old.lower(): book for book in books if book.written for old in book.written.formerly}
        self._books = renamed | {book.id: book for book in books}
        self._problems = problems
        self.made: dict[str, BookFiles] = {}

    def whole(self, book: BookFiles, above: tuple[str, ...]) -> BookFiles:
        if book.id not in self.made:
            self.made[book.id] = self._make(book, (*above, book.id))
        return self.made[book.id]

    def _make(self, book: BookFiles, chain: tuple[str, ...]) -> BookFiles:
        if book.written is None:
            return book
        named = book.written.extends or book.written.translates
        if not named:
            self._check_plain(book)
            return book
        if book.written.extends and book.written.translates:
            hint = "make two books: one with the changes, and one that translates it"
            self._problems.add(book.written.translates, "a book cannot both extend and translate", hint)
        base = self._base(named, chain)
        if base is None or base.written is None:
            # Nothing in it can be judged, nor any link into it.
            return replace(book, written=None, chapters={}, unread=True)
        return Layer(base, book, self._problems).whole()

    def _base(self, named: Scalar, chain: tuple[str, ...]) -> BookFiles | None:
        base = self._books.get(named.lower())
        if base is None:
            hint = self._problems.did_you_mean(named, self._books.keys() - chain)
            hint = hint or f'copy it in with "rulebinder add {named}", or with the path of its folder'
            self._problems.add(named, f"there is no book {quoted(named)}", hint)
        elif base.id in chain:
            circle = " → ".join([*chain[chain.index(base.id) :], base.id])
            hint = 'one of them must stand alone: remove its "extends" or "translates"'
            self._problems.add(named, f"these books lie on one another in a circle: {circle}", hint)
        elif len(chain) > MAX_LAYERS or len((base := self.whole(base, chain)).bases) >= MAX_LAYERS:
            self._problems.add(named, f"more than {MAX_LAYERS} books lie on one another", "merge some")
        else:
            return base
        return None

    def _check_plain(self, book: BookFiles) -> None:
        hint = 'name the book that it changes in book.yml, as "extends: its-id"'
        for chapter in book.chapters.values():
            keys = [(edit.verb, edit.target) for edit in chapter.edits]
            for key, target in [*keys, *(("after", rule.after) for rule in chapter.rules if rule.after)]:
                self._problems.add(target, f'"{key}" is only for a book that extends another', hint)
