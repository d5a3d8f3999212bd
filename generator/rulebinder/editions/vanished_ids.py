"""What an author is told when an id that an edition recorded has gone, or now means something else."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from rulebinder.editions.lineage import Gone, Lineage
from rulebinder.editions.records import Edition, Record, Register, Words
from rulebinder.editions.section_lines import words_of
from rulebinder.editions.word_differences import likeness, vocabulary
from rulebinder.model import Book, Compendium, Entry, Problem, Ref
from rulebinder.presentation import Presenter

_MOST_PER_BOOK = 50
_LIKELY = 0.25
_REASON = "Say why, in a few words"


def reused_ids(compendium: Compendium, editions: Sequence[Edition], lineage: Lineage) -> Iterator[Problem]:
    """A warning for each new entry that takes over an id which, in the last edition, forwarded to another."""
    if not editions:
        return
    earlier = Lineage([edition.register for edition in editions]).addresses
    fates = lineage.fates[len(editions) - 1]
    for ref, entry in compendium.entries.items():
        led_to = earlier.get(ref)
        if isinstance(led_to, Ref) and fates[led_to] != ref:
            yield Problem(
                entry.place,
                f'"{ref.id}" used to be an id of "{led_to}", and old links to it will now lead here instead',
                "give this entry another id, unless that is what you want",
                warning=True,
            )


class Vanished:
    """The recorded ids that have neither a successor nor a reason."""

    def __init__(
        self, presenter: Presenter, now: Register, editions: Sequence[Edition], lineage: Lineage
    ) -> None:
        self._describe, self._compendium = presenter.describe, presenter.compendium
        self._now, self._editions = now, editions
        self._fates = [fate for index in range(len(editions)) for fate in lineage.fates[index].values()]

    def problems(self) -> Iterator[Problem]:
        """One for a whole book that has gone, and otherwise one for each entry, with its parts."""
        for name, lost in self._by_book().items():
            if book := self._compendium.books_by_id.get(name):
                yield from self._entries_of(book, lost)
            else:
                yield self._whole_book(name, lost)

    def _by_book(self) -> Mapping[str, Mapping[Ref, Edition]]:
        """Each lost id with the last edition that held it, under its book's latest name."""
        books: dict[str, dict[Ref, Edition]] = {}
        for fate in self._fates:
            if isinstance(fate, Gone) and fate.reason is None and fate.held is not None:
                ref = fate.ref
                for edition in self._editions[fate.held + 1 :]:
                    ref = edition.register.rebooked(ref)
                books.setdefault(self._now.rebooked(ref).book, {})[fate.ref] = self._editions[fate.held]
        return books

    def _whole_book(self, name: str, lost: Mapping[Ref, Edition]) -> Problem:
        ids = {ref.id for ref in lost}
        shared = Counter(entry.ref.book for entry, _words in self._newcomers if entry.ref.id in ids)
        if shared:
            heir = self._compendium.books_by_id[shared.most_common(1)[0][0]]
            renamed = f'if it is now "{heir.id}", put this in {heir.place.file}:'
            formerly = [*heir.formerly, name]
        else:
            renamed, formerly = "if you renamed its folder, put this in its book.yml:", [name]
        hint = [renamed, _formerly(formerly), *_withdrawal(name, self._compendium)]
        cause = f'the book "{name}" is in edition {list(lost.values())[-1].name} but has gone'
        return Problem(self._compendium.place, f"{cause}, so links to it would break", "\n".join(hint))

    def _entries_of(self, book: Book, lost: Mapping[Ref, Edition]) -> Iterator[Problem]:
        heads = [ref for ref, edition in lost.items() if edition.records[ref].parent not in lost]
        for ref in heads[:_MOST_PER_BOOK]:
            record = lost[ref].records[ref]
            parts = [part.ref.id for part in lost[ref].parts_of(record) if part.ref in lost]
            hint = [*self._succession(record, book), *_withdrawal(ref.id, book)]
            if parts:
                hint.append(
                    f"either way its parts go with it, if their ids are unchanged: {', '.join(parts)}"
                )
            cause = f'the {record.kind} "{ref.id}" is in edition {lost[ref].name} but has gone'
            yield Problem(book.place, f"{cause}, so links to it would break", "\n".join(hint))
        if rest := heads[_MOST_PER_BOOK:]:
            cause = f"{len(rest)} more of this book's ids have gone"
            yield Problem(book.place, cause, ", ".join(ref.id for ref in rest))

    def _succession(self, record: Record, book: Book) -> list[str]:
        old = Ref(book.id, record.ref.id)
        heir = self._likeliest(record)
        if heir is None:
            return ["if another entry takes its place, give that entry this line:", _formerly([old.id])]
        written = (ref.id if ref.book == heir.ref.book else str(ref) for ref in (*heir.formerly, old))
        return [
            f'if it is now "{heir.ref.id}" ({heir.place}), give that entry this line:',
            _formerly(written),
        ]

    def _likeliest(self, record: Record) -> Entry | None:
        words = _vocabulary(record.ref, record.title or "", record.words)
        best, best_score = None, _LIKELY
        for entry, theirs in self._newcomers:
            score = likeness(words, theirs) + (entry.ref.id == record.ref.id)
            score *= 1 if entry.kind == record.kind else 0.5
            if score > best_score:
                best, best_score = entry, score
        return best

    @cached_property
    def _newcomers(self) -> Sequence[tuple[Entry, frozenset[str]]]:
        """The entries that no recorded id leads to, each with its vocabulary."""
        heirs = set(self._fates)
        new = (entry for ref, entry in self._compendium.entries.items() if ref not in heirs)
        return [(each, _vocabulary(each.ref, each.title, words_of(self._describe(each)))) for each in new]


def _vocabulary(ref: Ref, title: str, words: Words) -> frozenset[str]:
    return vocabulary([(ref.id, title), *(line for lines in words.values() for line in lines)])


def _formerly(ids: Iterable[str]) -> str:
    return f"  formerly: [{', '.join(ids)}]"


def _withdrawal(name: str, holder: Book | Compendium) -> list[str]:
    file = holder.place.file
    if holder.withdrawn:
        return [f"if it is gone for good, add this under `withdrawn` in {file}:", f"  {name}: {_REASON}"]
    return [f"if it is gone for good, put this in {file}:", "  withdrawn:", f"    {name}: {_REASON}"]
