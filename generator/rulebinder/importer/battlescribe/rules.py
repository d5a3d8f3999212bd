"""An item → the keys of a rule, and the tables that its profiles are rows of."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, groupby
from statistics import median

from rulebinder.importer.battlescribe.elements import Costs, Game, name_of
from rulebinder.importer.battlescribe.items import SPECIAL_RULES, Choice, GameItems, Item
from rulebinder.importer.document.blocks import DocBlock, ListBlock, Para
from rulebinder.importer.document.spans import Span, Spans, join
from rulebinder.importer.outline.ids import id_for
from rulebinder.importer.writing.prose import block_text, cell_text, title_text
from rulebinder.importer.writing.tables import cells_keys
from rulebinder.model import grouped
from rulebinder.starter.yaml_text import OneLine, Passage

_LONGEST_STAT = 60
_EQUIPMENT = "Has"
_BOLD = re.compile(r"(?:\*\*|\^\^)++([^*^\n]+)(?:\*\*|\^\^)+")
_BULLET = re.compile(r"[•■▪●] *")


@dataclass(frozen=True, slots=True)
class ProfileTable:
    id: str
    stats: list[str]
    """The characteristics that are short enough for a stat line. The others are text."""
    costs: list[str]
    links: list[str]

    @property
    def columns(self) -> list[str]:
        return [
            *self.stats,
            *(f"Cost ({name})" if name in self.stats or len(name) < 4 else name for name in self.costs),
            *self.links,
        ]


class ItemWriter:
    def __init__(self, game: Game, items: GameItems) -> None:
        self._game, self._items = game, items
        rules = [item for item in items.all if item.kind == SPECIAL_RULES]
        names = Counter(_letters(item.name) for item in rules)
        self._named = {_letters(item.name): item for item in rules if names[_letters(item.name)] == 1}

    def table(self, table_id: str, profiles: list[Item]) -> ProfileTable | None:
        """None for a type of profile that is only a description, as abilities often are."""
        lengths = grouped((name, len(value)) for item in profiles for name, value in _numbered(item.cells))
        stats = [
            name for name, own in lengths.items() if median([n for n in own if n > 1] or [0]) <= _LONGEST_STAT
        ]
        costs = list(dict.fromkeys(name for item in profiles for name, _ in item.costs))
        links = [
            name for name in (_EQUIPMENT, SPECIAL_RULES) if any(self._links(each)[name] for each in profiles)
        ]
        links = [f"{name} (linked)" if name in stats else name for name in links]
        return ProfileTable(table_id, stats, costs, links) if stats else None

    def keys(self, item: Item, table: ProfileTable | None) -> dict[str, object]:
        names = {id_for(name): name for name in map(name_of, item.entries)}
        cells, links = dict(_numbered(item.cells)), self._links(item)
        described = {n: value for n, value in cells.items() if value and not (table and n in table.stats)}
        blocks = list(_paragraphs(item.text))
        for name, value in described.items():
            blocks += _paragraphs(value, name if len(described) > 1 or table else "")
        if not table:
            blocks += _labelled("Cost", _costs(item.costs))
            blocks += (each for name, own in links.items() for each in _labelled(name, _listed(own)))
        blocks += self._options(item)
        if source := next(filter(None, map(self._game.source, [item.element, *item.entries])), ""):
            blocks.append(Para(1, (Span(f"Source: {source}", emphasis=True),)))
        keys: dict[str, object] = {
            "id": item.id,
            "title": title_text(item.title),
            "also": OneLine(name for key, name in names.items() if key not in ("", id_for(item.name))),
            "text": Passage(block_text(blocks, lambda spans, _: spans)),
        }
        if table:
            row = [self._with_rules_linked(cells.get(name, ""), item) for name in table.stats]
            shown = {span.link for cell in row for span in cell}
            row += [(Span(dict(item.costs).get(name, "")),) for name in table.costs]
            row += [
                _listed(each for each in links[name.removesuffix(" (linked)")] if f"#{each.id}" not in shown)
                for name in table.links
            ]
            texts = list(map(cell_text, row))
            keys["profile"] = {table.id: cells_keys(table.columns, texts)}
        return {key: value for key, value in keys.items() if value}

    def _choices(self, item: Item) -> list[Choice]:
        items = self._items
        found = (each for entry in item.entries for each in (*items.held_by(entry), *items.choices(entry)))
        return [choice for choice in dict.fromkeys(found) if choice.item is not item]

    def _links(self, item: Item) -> dict[str, list[Item]]:
        held = [each.item for each in self._choices(item) if each.is_required]
        rules = [each for each in held if each.kind == SPECIAL_RULES or len(each.cells) < 2]
        return {_EQUIPMENT: [each for each in held if each not in rules], SPECIAL_RULES: rules}

    def _options(self, item: Item) -> list[DocBlock]:
        groups: dict[str, list[Spans]] = {}
        for choice in (each for each in self._choices(item) if not each.is_required):
            price = (Span(" ("), *_costs(choice.costs), Span(")")) if choice.costs else ()
            groups.setdefault(choice.group or "Options", []).append(
                (Span(choice.item.title, link=f"#{choice.item.id}"), *price)
            )
        lines = [tuple(_labelled(name, join(dict.fromkeys(own), ", "))) for name, own in groups.items()]
        return [ListBlock(1, None, tuple(lines))] if len(lines) > 1 else list(chain(*lines))

    def _with_rules_linked(self, value: str, item: Item) -> Spans:
        """A cell such as `Parry, Two-handed` names special rules. The profile's own come first."""
        own = {_letters(each.name): each for each in self._links(item)[SPECIAL_RULES]}
        pieces = (
            (piece, own.get(_letters(piece)) or self._named.get(_letters(piece)))
            for piece in re.split(r"(\s*[,;]\s*)", value)
        )
        return tuple(
            Span(piece, link=f"#{rule.id}" if rule and len(_letters(piece)) > 2 else None)
            for piece, rule in pieces
            if piece
        )


def _letters(name: str) -> str:
    return re.sub(r"\s|:|(?<=[^\W\d])-(?=[^\W\d])", "", name.casefold())


def _numbered(cells: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """A second characteristic of one name is told from the first."""
    seen: list[str] = []
    for name, value in cells:
        seen.append(name.casefold())
        times = seen.count(name.casefold())
        yield f"{name} ({times})" if times > 1 else name, value


def _listed(items: Iterable[Item]) -> Spans:
    return join(((Span(item.name, link=f"#{item.id}"),) for item in dict.fromkeys(items)), ", ")


def _costs(costs: Costs) -> Spans:
    return join(((Span(f"{amount} {name}"),) for name, amount in costs), ", ")


def _labelled(label: str, spans: Spans) -> list[DocBlock]:
    return [Para(1, (Span(f"{label}:", strong=True), Span(" "), *spans))] if spans else []


def _paragraphs(text: str, label: str = "") -> Iterator[DocBlock]:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if label and lines:
        yield from _labelled(label, _styled(lines.pop(0)))
    for are_items, run in groupby(lines, lambda line: bool(_BULLET.match(line) and line[1:])):
        paragraphs = [Para(1, _styled(_BULLET.sub("", line, 1) if are_items else line)) for line in run]
        yield from [ListBlock(1, None, tuple((each,) for each in paragraphs))] if are_items else paragraphs


def _styled(line: str) -> Spans:
    return tuple(Span(piece, strong=bool(n % 2)) for n, piece in enumerate(_BOLD.split(line)) if piece)
