"""All that an entry says, and how much of it is shown at each level."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from rulebinder.model import Compendium, Entry, Text, Topic
from rulebinder.odds import Figures
from rulebinder.presentation.sections import (
    BaseSection,
    Caveat,
    ChecklistSection,
    Level,
    NoteSection,
    OddsSection,
    ReadingsSection,
    StatLineSection,
    TableSection,
    ValuesSection,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class ProseSection(BaseSection):
    text: Text
    language: str = ""
    """Set if the text is not in its book's language."""
    style: Literal["text", "summary", "verdict", "preview"] = "text"
    label: str = ""
    """Set if it is not the rule itself but a comment on it, such as a ruling's reasoning."""
    parts: tuple["Description", ...] = ()
    """Those that the text places."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PartsSection(BaseSection):
    """A run of a rule's parts that are of one kind."""

    parts: tuple["Description", ...]


Section = (
    ProseSection
    | NoteSection
    | ValuesSection
    | StatLineSection
    | TableSection
    | ChecklistSection
    | OddsSection
    | ReadingsSection
    | PartsSection
)


def caveats_on(sections: Iterable[Section]) -> tuple[Caveat, ...]:
    """Each once, however many of the sections it is on. Those of their parts are left out."""
    return tuple({id(each): each for section in sections for each in section.caveats}.values())


class Fold(NamedTuple):
    """How a part is put away on a page, so as not to bury the next rule."""

    icon: str
    more: Callable[[int], str]
    """What to call so many more of its kind."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Description:
    entry: Entry
    """For its id, title and other names."""
    label: str
    """What a reader calls its kind."""
    heading: Literal["title", "run-in", "caption", "question"]
    """How its title is set."""
    title_language: str = ""
    """Set if its title is not in its book's language."""
    titled: bool = True
    """False if its title is only its rule's."""
    level: Level = Level.CARD
    """The least room in which it is shown along with its rule."""
    fold: Fold | None = None
    topics: tuple[Topic, ...] = ()
    guest: bool = False
    """It is shown on an entry that it is about, so links to it lead elsewhere."""
    sections: tuple[Section, ...]
    _shown: dict[object, "Description"] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def caveats(self) -> tuple[Caveat, ...]:
        return caveats_on(self.sections)

    @property
    def parts(self) -> Iterator["Description"]:
        """In reading order, wherever they are placed. A guest is no part."""
        for section in self.sections:
            for part in section.parts if isinstance(section, PartsSection | ProseSection) else ():
                yield from () if part.guest else (part, *part.parts)

    def at(self, level: Level, told: Collection[Caveat] = ()) -> "Description":
        """What is shown at a level, less the caveats that the medium has `told` already, as at a page's head.

        A caveat on several of the sections is left on one: a warning on the first, and any other on the last.
        """
        if (key := (level, *told)) not in self._shown:
            self._shown[key] = self._at(level, told)
        return self._shown[key]

    def _at(self, level: Level, told: Collection[Caveat]) -> "Description":
        shown = [
            each for each in self.sections if each.level == level or (each.level < level and not each.repeats)
        ]
        homes: dict[int, Section] = {}
        for section in shown:
            for caveat in section.caveats:
                if caveat not in told and (caveat.style != "warning" or id(caveat) not in homes):
                    homes[id(caveat)] = section
        for index, section in enumerate(shown):
            kept = tuple(each for each in section.caveats if homes.get(id(each)) is section)
            if isinstance(section, PartsSection):
                parts = (each._within(self, level, told) for each in section.parts if each.level <= level)
                shown[index] = replace(section, parts=tuple(parts))
            elif isinstance(section, ProseSection) and section.parts:
                parts = (each._within(self, level, told) for each in section.parts if level > Level.BRIEF)
                shown[index] = replace(section, parts=tuple(parts), caveats=kept)
            elif len(kept) < len(section.caveats):
                shown[index] = replace(section, caveats=kept)
        return replace(self, sections=tuple(shown))

    def _within(self, rule: "Description", level: Level, told: Collection[Caveat]) -> "Description":
        """A part, less the caveats that its rule has just told."""
        shared = (each for each in self.caveats if each.reach == "book" and each in rule.caveats)
        return self.at(level, (*told, *shared, *(each for each in self.caveats if each.reach == "rule")))


class Context(NamedTuple):
    """What a kind's module may look at, beyond its entry."""

    compendium: Compendium
    figures: Figures
    describe: Callable[[Entry], Description]
