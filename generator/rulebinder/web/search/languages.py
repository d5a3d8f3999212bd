"""What the browser needs to search in each of a compendium's languages."""

from importlib.resources import files

from rulebinder.messages import Language, in_language
from rulebinder.model import Compendium, Entry
from rulebinder.web.search.thesaurus import thesaurus

# The languages for which lunr has a Snowball stemmer. Some of its others need libraries that it lacks.
_SNOWBALL = ("da", "de", "es", "fi", "fr", "hu", "it", "nl", "no", "pt", "ro", "ru", "sv", "tr")
_STEMMERS = {code: code for code in _SNOWBALL} | {"nb": "no", "nn": "no"}


def languages(compendium: Compendium) -> list[dict[str, object]]:
    return [_described(compendium, language) for language in _spoken(compendium).values()]


def languages_of(entry: Entry, compendium: Compendium) -> set[str]:
    """Those that its words are in: what a book has not translated or changed is as its base has it."""
    book = compendium.book_of(entry)
    own, translation = {compendium.language_of(book).base}, book.translation
    if not entry.origin or (translation and not translation.left.get(entry.ref.id)):
        return own
    begun = entry.ref.id in translation.started if translation else entry.origin.changed_at
    return languages_of(compendium.entries[entry.origin.ref], compendium) | (own if begun else set())


def lunr(compendium: Compendium) -> bytes:
    """lunr.js and the stemmers that the books need, from the `mkdocs` package, as one script."""
    stemmers = sorted({_STEMMERS[code] for code in _spoken(compendium) if code in _STEMMERS})
    added = [f"lunr-language/lunr.{name}.js" for name in stemmers and ["stemmer.support", *stemmers]]
    folder = files("mkdocs") / "contrib/search"
    return b";\n".join((folder / name).read_bytes() for name in ("templates/search/lunr.js", *added))


def _spoken(compendium: Compendium) -> dict[str, Language]:
    return {language.base: language for language in map(compendium.language_of, compendium.books)}


def _described(compendium: Compendium, language: Language) -> dict[str, object]:
    with in_language(language):
        code = language.base
        return {
            "code": code,
            "stemmer": _STEMMERS.get(code),
            "die": language.die_letter,
            "thesaurus": thesaurus(compendium),
        }
