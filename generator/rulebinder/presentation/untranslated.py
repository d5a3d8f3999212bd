"""The mark on words that a translation has yet to reach, and shows in the original."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from rulebinder.messages import Language, _, language_name, slotted
from rulebinder.model import Book, Compendium, Entry
from rulebinder.presentation.description import Description, ProseSection
from rulebinder.presentation.sections import Caveat

# A ruling's keys go by other names once it is read.
_SECTIONS = {"question": "title", "answer": "text"}
# No page misleads without these: two only help a search, and a card falls back on the translated rule.
_UNSEEN = {"also", "topics", "card"}


class Untranslated(NamedTuple):
    language: Language
    keys: frozenset[str]
    """`title`, or those of sections."""
    wholly: bool

    @property
    def caveat(self) -> Caveat:
        if self.wholly:
            label, words = _("Not yet translated"), _("Shown in the original ({language}).")
        else:
            label, words = _("Partly translated"), _("The rest is in the original ({language}).")
        inlines = tuple(slotted(words, language=language_name(self.language)))
        return Caveat(key="untranslated", style="source", label=label, inlines=inlines, icon="language")

    def language_of(self, key: str) -> str:
        """The original's code if what is under this key is left in it, and otherwise nothing."""
        return self.language.code if key in self.keys else ""


def untranslated_in(book: Book, owner: str, compendium: Compendium) -> Untranslated | None:
    """What is left of a book's, a chapter's or an entry's own texts, in it or in a translation under it."""
    for each in (book, *compendium.layers.under(book)):
        if each.translation:
            keys = _section_keys(each.translation.left.get(owner, ())) - _UNSEEN
            language = compendium.language_of(each.base)
            foreign = keys and language.base != compendium.language_of(book).base
            return Untranslated(language, keys, owner not in each.translation.started) if foreign else None
    return None


def _section_keys(typed: Iterable[str]) -> frozenset[str]:
    return frozenset(_SECTIONS.get(key, key) for key in typed)


def _untranslated(entry: Entry, compendium: Compendium) -> Untranslated | None:
    found = untranslated_in(compendium.book_of(entry), entry.ref.id, compendium)
    if found is None:
        return None
    keys = found.keys
    for each in compendium.layers.lineage(entry):
        if each.origin and not compendium.book_of(each).is_translation:
            keys -= _section_keys(each.origin.keys) - {"rows"}
    return found._replace(keys=keys, wholly=found.wholly and keys == found.keys) if keys else None


def with_untranslated(
    description: Description, compendium: Compendium
) -> tuple[Description, tuple[Caveat, ...]]:
    """With the language of each passage that is left in the original, and the caveat that says so."""
    entry = description.entry
    if (left := _untranslated(entry, compendium)) is None:
        return description, ()
    sections = tuple(
        replace(each, language=left.language_of("text" if each.repeats else each.key))
        if isinstance(each, ProseSection)
        else each
        for each in description.sections
    )
    rule = entry.parent and _untranslated(compendium.rule_of(entry), compendium)
    caveat = replace(left.caveat, reach="rule") if left.wholly and rule and rule.wholly else left.caveat
    return replace(description, sections=sections, title_language=left.language_of("title")), (caveat,)
