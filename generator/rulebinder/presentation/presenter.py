"""The descriptions of a compendium's entries, and what follows from them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from rulebinder.messages import Language, current_language, in_language
from rulebinder.model import Book, Chapter, Compendium, Entry, Ref, Rule, chapter_key, links
from rulebinder.odds import Figures
from rulebinder.presentation.caveats import book_notice
from rulebinder.presentation.changed_cells import with_changes_in_bold
from rulebinder.presentation.description import Context, Description, PartsSection, Section
from rulebinder.presentation.kinds import DESCRIBERS
from rulebinder.presentation.layers import as_guest, changed_in_layers, house_rule, overruled
from rulebinder.presentation.plain_text import lines_of
from rulebinder.presentation.profiles import holders_note, linked_refs, previews
from rulebinder.presentation.sections import Caveat, Level, TableSection
from rulebinder.presentation.untranslated import Untranslated, untranslated_in, with_untranslated


class Presenter:
    """Describes each entry once, when it is first asked for, in its book's language."""

    def __init__(self, compendium: Compendium, figures: Figures) -> None:
        self.compendium, self.figures = compendium, figures
        self._context = Context(compendium, figures, self.describe)
        self._described: dict[Ref, Description] = {}
        self._own: dict[tuple[Ref, Language], Description] = {}

    def describe(self, entry: Entry) -> Description:
        """Every section. A medium draws what `Description.at` leaves of them."""
        if entry.ref not in self._described:
            with in_language(self.compendium.language_of(entry.ref.book)):
                self._described[entry.ref] = self._with_others(self._with_caveats(entry))
        return self._described[entry.ref]

    def own_words(self, entry: Entry) -> Description:
        """Without what any other entry or book says of it."""
        return self._worded_in(self.compendium.language_of(entry.ref.book), entry)

    def _worded_in(self, language: Language, entry: Entry) -> Description:
        """An entry that is shown on one in another book has our words in that book's language."""
        if (key := (entry.ref, language)) not in self._own:
            with in_language(language):
                self._own[key] = DESCRIBERS[type(entry)](entry, self._context)
        return self._own[key]

    def _with_caveats(self, entry: Entry) -> Description:
        compendium = self.compendium
        description, untranslated = with_untranslated(self._worded_in(current_language(), entry), compendium)
        caveats = (
            *book_notice(compendium.book_of(entry)),
            *overruled(entry, compendium),
            *house_rule(entry, compendium, self.figures),
            *untranslated,
        )
        return _qualified(with_changes_in_bold(description, compendium), caveats) if caveats else description

    def _with_others(self, description: Description) -> Description:
        """With what its profile links to, who has it, the layers that change it, and the rulings about it."""
        compendium, entry, sections = self.compendium, description.entry, list(description.sections)
        runs = (at for at, each in enumerate(sections) if isinstance(each, PartsSection))
        end_of_wording = next((at for at in runs if sections[at].key != "clause"), len(sections))
        notes = (*holders_note(entry, compendium), *changed_in_layers(entry, compendium, self.figures))
        sections[end_of_wording:end_of_wording] = notes
        if linked := [compendium.entries[ref] for ref in linked_refs(description)]:
            at = max(at for at, each in enumerate(sections) if each.key in ("profile", "text")) + 1
            others = (each for each in linked if compendium.rule_of(each) is not compendium.rule_of(entry))
            sections[at:at] = previews(map(self._with_caveats, others))
        if guests := tuple(self._guests(entry)):
            sections.append(PartsSection(key="about", level=Level.FULL, parts=guests))
        if len(sections) == len(description.sections):
            return description
        return replace(description, sections=tuple(sections))

    def _guests(self, entry: Entry) -> Iterator[Description]:
        """The rulings that are about it, other than its own."""
        for ruling in self.compendium.layers.rulings_about(entry):
            if entry.ref not in (ruling.ref, ruling.parent):
                yield as_guest(self._with_caveats(ruling), self.compendium.book_of(ruling))

    def notices(self, book: Book, shown: Iterable[Entry] = ()) -> tuple[Caveat, ...]:
        """What a page or sheet says once at its head: the book's notice, and its caveats on those `shown`."""
        theirs = (
            each for entry in shown if entry.ref.book == book.id for each in self.describe(entry).caveats
        )
        return tuple(dict.fromkeys((*book_notice(book), *(each for each in theirs if each.reach == "book"))))

    def untranslated_opening(self, book: Book, chapter: Chapter | None = None) -> Untranslated | None:
        """What a translation has left in the original of the words that open a book, or a chapter."""
        return untranslated_in(book, chapter_key(chapter.id) if chapter else "", self.compendium)

    def links(self, entry: Entry) -> tuple[Ref, ...]:
        """The entries that its own words link to, each once. A profile's links are not also its table's."""
        sections = list(map(_without_profiles, self.own_words(entry).sections))
        cells = [cell for section in sections for line in lines_of(section) for cell in line]
        cells += [each.inlines for section in sections for each in section.caveats if each.reach == "entry"]
        return tuple(dict.fromkeys(target for cell in cells for target in links(cell)))

    def referrers(self, entry: Entry) -> Sequence[Rule]:
        """The other rules that link to this rule or term, or to a part of it, from any part of theirs."""
        return self._referrers.get(entry.ref, ())

    @cached_property
    def _referrers(self) -> Mapping[Ref, list[Rule]]:
        found, entries = defaultdict(list), self.compendium.entries
        for rule in (rule for book in self.compendium.books for rule in book.rules):
            held = {ref for part in (rule, *rule.clauses) for ref in linked_refs(self.own_words(part))}
            targets = (
                entries[ref] for part in (rule, *rule.parts) for ref in self.links(part) if ref not in held
            )
            for ref in {target.parent or target.ref for target in targets} - {rule.ref}:
                found[ref].append(rule)
        return found


def _without_profiles(section: Section) -> Section:
    if not isinstance(section, TableSection):
        return section
    rows = tuple(row for row in section.table.rows if not row.entry)
    return replace(section, table=replace(section.table, rows=rows))


def _qualified(description: Description, caveats: tuple[Caveat, ...]) -> Description:
    """With these caveats on its text, and on all that it says in brief."""
    sections = (
        replace(each, caveats=(*caveats, *each.caveats))
        if each.level == Level.BRIEF or each.key == "text"
        else each
        for each in description.sections
    )
    return replace(description, sections=tuple(sections))
