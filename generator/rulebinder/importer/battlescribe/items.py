"""Finds a game's profiles, special rules and shared lists, with identical repeats merged."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulebinder.hints import quoted
from rulebinder.importer.battlescribe.data_files import DataFile
from rulebinder.importer.battlescribe.elements import (
    ENTRY,
    GROUP,
    Costs,
    Game,
    characteristics,
    description,
    fewest,
    is_conditional,
    name_of,
    parts_of,
)
from rulebinder.importer.document import Weight

SPECIAL_RULES, LISTS = "Special rules", "Lists"

_CONDITIONAL = "In some lists"
_DEEPEST_LIST = 6
_UNSHOWN_FIELDS = {"hidden", "category", "error", "warning", "info"}


@dataclass(eq=False, slots=True)
class Item:
    """What becomes a rule."""

    file: DataFile
    element: Element
    kind: str
    """The type of a profile, or else `SPECIAL_RULES` or `LISTS`."""
    name: str
    cells: list[tuple[str, str]] = field(default_factory=list)
    text: str = ""
    costs: Costs = ()
    entries: list[Element] = field(default_factory=list)
    """The entries that it stands for. What they hold, it has."""
    holders: list[str] = field(default_factory=list)
    unit: str = ""
    """The outermost entry around it."""
    is_modified: bool = False
    """Whether modifiers would change what it says."""
    is_repriced: bool = False
    extras: list[str] = field(default_factory=list)
    """What must be taken with it, and is not in its costs."""
    title: str = ""
    id: str = ""


class Choice(NamedTuple):
    """`group` is the name of the list that it is in, and `costs` are those of its link, if it has its own."""

    group: str
    item: Item
    costs: Costs
    is_required: bool


class GameItems:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._merged: dict[object, Item] = {}
        self._of_entry: dict[Element, list[Item]] = {}
        self._of_element: dict[Element, Item] = {}
        self._costly: dict[Element, list[str]] = {}
        self._held: dict[tuple[Element, int], list[Choice]] = {}
        for file in game.files:
            for entry in (each for each in file.root.iter(ENTRY) if not game.is_hidden(each)):
                self._of_entry[entry] = [self._add(each, entry) for each in self._standing_for(entry)]
        for file in game.files:
            self._add_others(file)
        for file in game.files:
            for group in parts_of(file.root, GROUP):
                if not game.is_hidden(group) and self.choices(group):
                    item = Item(file, group, LISTS, name_of(group) or LISTS, entries=[group])
                    self._merged[group] = self._of_element[group] = item
        self._held.clear()  # Those choices were found before the lists had rules of their own.
        order = {element: number for number, element in enumerate(game.file_of)}
        self.all = sorted(self._merged.values(), key=lambda item: order[item.element])

    def held_by(self, entry: Element) -> Iterator[Choice]:
        """The special rules and profiles that an entry holds, less those that stand for it."""
        own = self._standing_for(entry)
        for each, is_certain in self._information(entry).items():
            if each not in own:
                yield Choice("" if is_certain else _CONDITIONAL, self._of_element[each], (), is_certain)

    def choices(self, holder: Element, depth: int = 0) -> list[Choice]:
        """What may be chosen under it. An entry with no rule of its own is looked through, as a group is."""
        if (holder, depth) not in self._held:
            found = self._choices(holder, depth) if depth < _DEEPEST_LIST else ()
            self._held[holder, depth] = list(dict.fromkeys(found))
        return self._held[holder, depth]

    def _choices(self, holder: Element, depth: int) -> Iterator[Choice]:
        for target, link in self._game.held(holder, ENTRY, GROUP):
            required = target.tag == ENTRY and max(fewest(link), fewest(target)) > 0
            required = required and not is_conditional(target, link)
            own = self._of_entry.get(target) or [
                self._of_element[each] for each in [target] if each in self._of_element
            ]
            costs = self._game.costs(link) if link is not target else ()
            yield from (Choice("", item, costs, required) for item in own)
            if not own:
                for each in (*self.held_by(target), *self.choices(target, depth + 1)):
                    yield each._replace(
                        group=each.group or name_of(target), is_required=required and each.is_required
                    )

    def _information(self, holder: Element) -> dict[Element, bool]:
        """Its profiles and rules, each with whether it always has it."""
        groups = [
            (holder, True),
            *((g, not is_conditional(g, link)) for g, link in self._game.held(holder, "infoGroup")),
        ]
        return {
            each: is_certain and not is_conditional(each, link)
            for group, is_certain in groups
            for each, link in self._game.held(group, "profile", "rule")
        }

    def _standing_for(self, entry: Element) -> list[Element]:
        """Which of an entry's profiles and rules have its cost: a unit's own line, and not its weapon's."""
        held = list(self._information(entry))
        profiles = [each for each in held if each.tag == "profile"]
        is_unit = entry.get("type") in ("unit", "model")
        for candidates in (profiles, held if not profiles else []):
            if named := [
                each for each in candidates if name_of(each).casefold() == name_of(entry).casefold()
            ]:
                return named[:1]
        if is_unit and profiles:
            return [max(profiles, key=lambda each: len(characteristics(each)))]
        if len({self._game.type_of(each) for each in profiles}) == 1:
            return profiles
        return held if len(held) == 1 and not is_unit else []

    def _costs(self, entry: Element) -> Costs:
        return self._game.costs(entry) or next(map(self._game.costs, self._henchman(entry)), ())

    def _henchman(self, entry: Element) -> list[Element]:
        """A group with no cost of its own is priced by the one kind of model in it."""
        models = [each for each, _ in self._game.held(entry, ENTRY) if each.get("type") == "model"]
        is_group = len(models) == 1 and not self._standing_for(models[0]) and not self._game.costs(entry)
        return models if is_group else []

    def _extras(self, holder: Element) -> list[str]:
        """The names of what it must take, and cannot have for nothing."""
        if holder not in self._costly:
            self._costly[holder] = []  # Lists may link to one another.
            held = self._game.held(holder, ENTRY, GROUP)
            self._costly[holder] = [name for pair in held for name in self._extras_in(*pair, holder)]
        return self._costly[holder]

    def _extras_in(self, target: Element, link: Element, holder: Element) -> list[str]:
        least = max(fewest(target), fewest(link))
        if target in self._henchman(holder):
            return [f"{least} × {name_of(target)}"] * (least > 1) + self._extras(target)
        options = list(self._game.held(target, ENTRY)) if target.tag == GROUP else [(target, link)]
        if least and options and all(any(map(self._game.costs, pair)) for pair in options):
            return [name_of(target)]
        return self._extras(target) if least or target.tag == GROUP else []

    def _kind_of(self, element: Element) -> str:
        return self._game.type_of(element) if element.tag == "profile" else SPECIAL_RULES

    def _add(self, element: Element, entry: Element | None) -> Item:
        game = self._game
        kind = self._kind_of(element)
        name = name_of(element) or kind
        item = Item(
            game.file_of[element], element, kind, name, characteristics(element), description(element)
        )
        others: frozenset[object] = frozenset()
        if entry is not None:
            item.costs = self._costs(entry)
            others = frozenset(
                _said(each) for each in self._information(entry) if _said(each) != _said(element)
            )
        item.unit = name_of(game.outermost.get(element if entry is None else entry, element))
        item = self._merged.setdefault((kind, _said(element), item.costs, others), item)
        self._of_element.setdefault(element, item)
        item.is_modified |= bool(game.modified(element) - _UNSHOWN_FIELDS)
        if entry is not None:
            item.entries.append(entry)
            item.extras += self._extras(entry)
            prices = {"points", *(c.get("typeId") or c.get("costTypeId") for c in parts_of(entry, "cost"))}
            item.is_repriced |= not prices.isdisjoint(game.modified(entry))
        return item

    def _add_others(self, file: DataFile) -> None:
        """Those that stand for no entry. One that repeats a priced one word for word is that one."""
        priced = {(item.kind, _said(item.element)): item for item in reversed(self._merged.values())}
        for holder in file.root.iter():
            for element in parts_of(holder, "profile", "rule"):
                if self._game.is_hidden(element):
                    cause = f"{quoted(name_of(element))} is hidden in BattleScribe, so it is left out"
                    file.document.warn(file.line_of(element), cause, weight=Weight.HIDDEN)
                    continue
                twin = priced.get((self._kind_of(element), _said(element)))
                item = self._of_element.get(element) or twin or self._add(element, None)
                item.is_modified |= bool(self._game.modified(element) - _UNSHOWN_FIELDS)
                self._of_element[element] = item
                item.holders += [name_of(holder)] * (holder is not file.root)


def _said(element: Element) -> tuple[object, ...]:
    cells = tuple((name, " ".join(value.split())) for name, value in characteristics(element))
    return name_of(element).casefold(), cells, " ".join(description(element).split())
