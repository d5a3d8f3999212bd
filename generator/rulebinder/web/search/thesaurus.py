"""The words that a search takes for one another: the hobby's own, and a compendium's."""

from collections.abc import Sequence
from importlib.resources import files

from rulebinder.messages import current_language
from rulebinder.model import Compendium


def thesaurus(compendium: Compendium) -> dict[str, object]:
    """For the books in the current language.

    `same` holds groups of equals, and `near` pairs of groups of which the first suggests the second.
    A glossary term's other names suggest it wherever it is used.
    The hobby's words are English, so rules in another language get only their own.
    """
    language = current_language().base
    same: list[Sequence[str]] = [*compendium.thesaurus]
    books = [book for book in compendium.books if compendium.language_of(book).base == language]
    near: list[Sequence[Sequence[str]]] = [
        [term.also, [term.title]] for book in books for term in book.glossary if term.also
    ]
    for line in _hobby_lines() if language == "en" else ():
        groups = [[phrase.strip() for phrase in side.split(",")] for side in line.split(">")]
        if len(groups) == 1:
            same.extend(groups)
        else:
            near.append(groups)
    return {"same": same, "near": near}


def _hobby_lines() -> list[str]:
    lines = files("rulebinder.web.search").joinpath("thesaurus.txt").read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
