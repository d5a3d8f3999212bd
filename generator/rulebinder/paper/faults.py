"""Say where in the author's files lies the cause of a PDF that could not be made."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from pathlib import PurePath

from rulebinder.model import (
    Book,
    Chapter,
    Compendium,
    ContentError,
    Entry,
    Odds,
    Picture,
    Place,
    Problem,
    Ref,
)
from rulebinder.paper.prose import Data
from rulebinder.paper.selection import Excerpt
from rulebinder.paper.typesetter import TypesettingError, TypstDocument, is_font, open_typesetter

MOST_NAMED = 5
ADD_A_FONT = 'put a .ttf or .otf font that has {} in a folder named "fonts", beside compendium.yml'

_OVER = re.compile(r"over the limit: ([a-z0-9-]+) ([a-z0-9/-]+)")


class MissingGlyphs(ContentError):
    """The text holds characters that no font has. Nothing else is known to be wrong."""


class OverTheLimit(ContentError):
    """A book's sheet does not fit on its `sides`."""

    def __init__(self, book: Book, first_over: Ref) -> None:
        self.book, block = book, first_over.id if first_over.book == book.id else first_over
        sides = "1 side" if book.sheet.sides == 1 else f"{book.sheet.sides} sides"
        where = f'the block "{block}" is the first that runs over'
        cause = f"the sheet does not fit on {sides}, even at 7 pt: {where}"
        hint = "raise or remove `sides`, take blocks off the sheet, or shorten them"
        super().__init__([Problem(book.sheet.place, cause, hint)])

    def as_a_warning(self) -> Problem:
        (problem,) = self.problems
        why = "It would fit but for the notes and labels that Rulebinder adds, so it is printed on more sides"
        return replace(problem, cause=f"{problem.cause}. {why}", warning=True)


def unreadable_fonts(compendium: Compendium) -> list[Problem]:
    """A warning for each file among the compendium's fonts that is of no use as one."""
    return [
        Problem(
            Place(str(PurePath(compendium.place.file).parent / "fonts" / name)),
            "this is not a font that can be read, so it is not used",
            "copy or download it again, as a .ttf or .otf file",
            warning=True,
        )
        for name, data in sorted(compendium.fonts.items())
        if not is_font(data)
    ]


def explain(
    error: TypesettingError,
    compendium: Compendium,
    excerpts: Sequence[Excerpt],
    pictures: Mapping[str, str],
    about: Data,
) -> ContentError:
    """`pictures` are the document's, by their paths in the compendium."""
    if over := _OVER.search(str(error)):
        return OverTheLimit(compendium.books_by_id[over[1]], Ref.parse(over[2]))
    sources = list(_sources(compendium, excerpts))
    if error.lacking:
        return MissingGlyphs(_missing_glyphs(compendium, error.lacking, sources))
    broken = [problem for path in pictures for problem in _try_picture(compendium, path, sources, about)]
    return ContentError(broken or [Problem(excerpts[0].book.place, f"this cannot be printed: {error}")])


Source = tuple[Place, list[str | Picture]]


def _sources(compendium: Compendium, excerpts: Sequence[Excerpt]) -> Iterator[Source]:
    """The words and pictures at each place, from the likeliest place to the least."""
    books = [excerpt.book for excerpt in excerpts]
    picked = [entry for excerpt in excerpts for entry in excerpt.picked]
    entries = {entry.ref: entry for entry in (*picked, *(each for book in books for each in book.entries()))}
    others = [entry for ref, entry in compendium.entries.items() if ref not in entries]
    chapters = [chapter for book in books for chapter in book.chapters]
    holders: list[Entry | Chapter | Book | Compendium]
    holders = [*entries.values(), *chapters, *books, compendium, *others]
    for holder in holders:
        labels = holder.mechanic.labels if isinstance(holder, Odds) else ()
        yield holder.place, [*_contents(holder), *labels]


def _contents(node: object) -> Iterator[str | Picture]:
    """Every string and picture in a piece of the model, but not in the parts that it holds."""
    if isinstance(node, str | Picture):
        yield node
    elif isinstance(node, Mapping):
        yield from _contents(tuple(node.values()))
    elif isinstance(node, tuple):
        for each in node:
            if not isinstance(each, Entry | Chapter | Book):
                yield from _contents(each)
    elif is_dataclass(node):
        yield from _contents(tuple(getattr(node, each.name) for each in fields(node) if each.compare))


def _missing_glyphs(
    compendium: Compendium, lacking: Sequence[str], sources: Sequence[Source]
) -> Iterator[Problem]:
    """One problem for each place where a character is first used."""
    texts = [(place, "".join(_words_of(compendium, each) for each in held)) for place, held in sources]
    found: dict[Place, list[str]] = {}
    for cluster in lacking:
        place = next((place for place, text in texts if cluster in text), texts[0][0])
        found.setdefault(place, []).append(cluster)
    for place, clusters in list(found.items())[:MOST_NAMED]:
        named = ", ".join(map(_named, clusters[:MOST_NAMED]))
        more = f" or {len(clusters) - MOST_NAMED} more" if len(clusters) > MOST_NAMED else ""
        hint = ADD_A_FONT.format("it" if len(clusters) == 1 else "them")
        yield Problem(place, f"no font for print has {named}{more}", hint)


def _words_of(compendium: Compendium, held: str | Picture) -> str:
    if isinstance(held, str):
        return held
    return compendium.pictures[held.path].decode(errors="ignore") if held.path.endswith(".svg") else ""


def _named(cluster: str) -> str:
    codes = " + ".join(f"U+{ord(each):04X} {unicodedata.name(each, '')}".rstrip() for each in cluster)
    return f'"{cluster}" ({codes})' if cluster.isprintable() else codes


def _try_picture(
    compendium: Compendium, path: str, sources: Sequence[Source], about: Data
) -> Iterator[Problem]:
    try:
        with open_typesetter(
            TypstDocument(about, (), {"picture": compendium.pictures[path]}, compendium.fonts)
        ) as one:
            one.pages("picture").pdf()
    except TypesettingError as error:
        uses = ((place, each) for place, held in sources for each in held if isinstance(each, Picture))
        place, picture = next((place, each) for place, each in uses if each.path == path)
        yield Problem(
            place,
            f'the picture "{picture.description or path}" cannot be printed: {error}',
            "open it in a picture editor, and save it again as a PNG or JPEG",
        )
