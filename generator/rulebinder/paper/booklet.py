"""The data of a booklet: each book with its opening, contents and chapters."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse, groupby

from rulebinder.messages import _, current_language
from rulebinder.model import Book, Chapter, Compendium, Entry, Ref
from rulebinder.paper.entries import Entries, is_wording
from rulebinder.paper.prose import Data, Prose
from rulebinder.paper.selection import Excerpt, in_their_languages, look, running_title, subtitle
from rulebinder.paper.text_blocks import text_blocks
from rulebinder.presentation import Caveat, Description, Presenter, change_notes

FOOTER_WIDTH = 50


def anchored(presenter: Presenter, excerpts: Sequence[Excerpt]) -> set[Ref]:
    """The entries that a booklet of these holds, which its links can therefore lead to."""
    return {entry.ref for excerpt in excerpts for entry in _held(presenter, excerpt)}


def _held(presenter: Presenter, excerpt: Excerpt) -> Iterator[Entry]:
    for entry in excerpt.book.main_entries if excerpt.whole else excerpt.picked:
        yield entry
        yield from (part.entry for part in presenter.describe(entry).parts)


def booklet_data(entries: Entries, excerpts: Sequence[Excerpt], title: str) -> list[Data]:
    # With several books, each has a bookmark of its own above its chapters'.
    top = 2 if len(excerpts) > 1 else 1
    return in_their_languages(entries.compendium, excerpts, lambda each: [_book(entries, each, title, top)])


def _book(entries: Entries, excerpt: Excerpt, title: str, top: int) -> Data:
    book, prose = excerpt.book, entries.prose
    told = entries.presenter.notices(book, _held(entries.presenter, excerpt))
    blocks = list(_chapters(entries, excerpt, told, top))
    picked = None if excerpt.whole else title
    return {
        "title": prose.runs(book.title),
        "subtitle": prose.runs(subtitle(book, picked)),
        **look(prose.compendium, book),
        "footer": prose.runs(running_title(book, FOOTER_WIDTH)),
        "opening": list(_opening(entries, excerpt, told)),
        "contents": [block for block in blocks if block["kind"] == "title"],
        "blocks": blocks,
    }


def _opening(entries: Entries, excerpt: Excerpt, told: Sequence[Caveat]) -> Iterator[Data]:
    book, prose = excerpt.book, entries.prose
    yield from entries.notices(each for each in told if each.style == "warning")
    if excerpt.whole:
        yield from _introduction(entries, book)
        yield from entries.sections(change_notes(book.changes))
    yield from entries.notices(each for each in told if each.style != "warning")
    for line in filter(None, (book.credit, prose.compendium.notice)):
        yield prose.line("note", line)
    if current_language().is_model_labelled:
        translated = _(
            "The wording of the menus and the odds is model-labelled, which means that an AI translated it."
        )
        yield prose.line("note", translated)


def _introduction(entries: Entries, book: Book, chapter: Chapter | None = None) -> Iterator[Data]:
    yield from text_blocks(entries.prose, (chapter or book).text)
    if left := entries.presenter.untranslated_opening(book, chapter):
        yield entries.prose.line("note", left.caveat.inlines, label=left.caveat.label)


def _chapters(entries: Entries, excerpt: Excerpt, told: Sequence[Caveat], top: int) -> Iterator[Data]:
    book, prose = excerpt.book, entries.prose
    group = None
    for number, (chapter, members) in enumerate(_by_chapter(prose.compendium, excerpt)):
        name = chapter.title if chapter else _("Glossary")
        last, group = group, chapter.group if chapter else None
        if group and group != last:
            yield _title(prose, group, "group", top, f"{book.id}:group:{number}")
        level = top + bool(group)
        # A first rule with its chapter's name shares that heading.
        first = members[0] if members and not (chapter and chapter.text) else None
        opening = (
            first if first and _is_titled(entries, first) and first.title.lower() == name.lower() else None
        )
        anchor = (opening and prose.anchor(opening.ref)) or f"{book.id}:{number}"
        yield _title(prose, name, "chapter", level, anchor)
        if chapter and excerpt.whole:
            yield from _introduction(entries, book, chapter)
        for lead, parts in groupby(members, prose.compendium.rule_of):
            if not _is_titled(entries, lead):
                yield from entries.headed(entries.describe(lead, told))
                continue
            anchor = prose.anchor(lead.ref) or f"{book.id}:{number}:{lead.ref.id}"
            if lead is not opening:
                yield _title(prose, lead.title, "rule", level + 1, anchor)
            for entry in parts:
                description = entries.describe(entry, told)
                yield from entries.headed(description) if entry.parent else _rule(entries, description)


def _is_titled(entries: Entries, entry: Entry) -> bool:
    """Whether it has a heading of its own, and so a line in the contents."""
    return entries.presenter.describe(entry).heading == "title"


def _title(prose: Prose, words: str, rank: str, level: int, anchor: str) -> Data:
    return prose.line("title", words, spoken=words, rank=rank, level=level, anchor=anchor)


def _by_chapter(compendium: Compendium, excerpt: Excerpt) -> list[tuple[Chapter | None, Sequence[Entry]]]:
    """In the book's order, whatever the order of picking. The glossary has no chapter."""
    book = excerpt.book
    if excerpt.whole:
        return [
            *((each, each.main_entries) for each in book.chapters),
            *([(None, book.glossary)] if book.glossary else []),
        ]
    leads = {entry.ref for entry in excerpt.leads(lambda _: True)}
    ordered = (entry for entry in book.entries() if entry.ref in leads)
    return [(chapter, list(members)) for chapter, members in groupby(ordered, compendium.chapter_of)]


def _rule(entries: Entries, description: Description) -> Iterator[Data]:
    wording = entries.sections(filter(is_wording, description.sections))
    if wording[1:] and wording[0]["kind"] == "summary":
        wording[0]["sticky"] = True  # It is part of the heading.
    yield from wording
    yield from _see_also(entries, description)
    yield from entries.sections(filterfalse(is_wording, description.sections))


def _see_also(entries: Entries, description: Description) -> Iterator[Data]:
    """The pages of the other rules that this one's wording links to, since paper cannot be clicked."""
    prose, rule = entries.prose, description.entry
    wording = (rule, *(part.entry for part in description.parts if part.heading == "run-in"))
    linked = (prose.compendium.entries[ref] for part in wording for ref in entries.presenter.links(part))
    others = {entry.ref: entry for entry in linked if rule.ref not in (entry.ref, entry.parent)}
    targets = [
        {"runs": prose.runs(entry.title), "anchor": anchor}
        for ref, entry in others.items()
        if (anchor := prose.anchor(ref)) and prose.compendium.chapter_of(entry)
    ]
    if targets:
        yield {"kind": "see-also", "targets": targets}
