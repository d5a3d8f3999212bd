"""A game's files → the files of a book: a chapter for each type of profile in each catalogue."""

from collections import Counter
from collections.abc import Callable

from rulebinder.importer.battlescribe.data_files import DataFile
from rulebinder.importer.battlescribe.elements import Game, name_of
from rulebinder.importer.battlescribe.items import LISTS, SPECIAL_RULES, GameItems, Item
from rulebinder.importer.battlescribe.rules import ItemWriter, ProfileTable
from rulebinder.importer.outline.ids import Ids, continued
from rulebinder.importer.writing.book import BookWriter, Conversion
from rulebinder.importer.writing.prose import title_text
from rulebinder.model import grouped
from rulebinder.starter.yaml_text import OneLine

_MOST_NAMED = 60
_MOST_RULES = 500
_LEFT_OUT = "list-building conditions and modifiers are left out"
_NOTICE = (
    "This comes from BattleScribe data, less its list-building conditions and modifiers. "
    "Each profile and cost is shown before any upgrade, even one that must be taken."
)


def battlescribe_book(files: list[DataFile]) -> Conversion:
    """The game system comes first, and then the libraries, so that a repeat is kept where all may use it."""
    files = sorted(
        files, key=lambda file: (file.root.tag != "gameSystem", file.root.get("library") != "true")
    )
    game = Game(files)
    game.report_missing()
    items = GameItems(game)
    if not items.all:
        hint = "give the game system (.gst) together with its catalogues (.cat)"
        raise files[0].document.refusal("there are no profiles or rules here to import", hint)
    ids = Ids()
    _name(items.all, ids)
    writer = ItemWriter(game, items)
    kinds = grouped((item.kind, item) for item in items.all)
    tables = {kind: writer.table(ids.new(f"{kind} table"), own) for kind, own in kinds.items()}

    book = BookWriter(files[0].name)
    by_file = grouped((item.file, item) for item in items.all)
    for file in sorted(by_file, key=lambda file: file.root.get("library") == "true"):
        for kind, own in sorted(grouped((item.kind, item) for item in by_file[file]).items(), key=_rank):
            for number, start in enumerate(range(0, len(own), _MOST_RULES)):
                rules = [writer.keys(item, tables[kind]) for item in own[start : start + _MOST_RULES]]
                book.add_chapter(
                    continued(kind, number), file.name if len(by_file) > 1 else "", {"rules": rules}
                )
    if comparisons := [_comparison(kind, table, ids) for kind, table in tables.items() if table]:
        book.add_chapter("Profiles compared", "", {"rules": comparisons})
    for item in items.all:
        said = [item.name, item.text, *(value for _, value in (*item.cells, *item.costs))]
        item.file.document.source.append((item.file.line_of(item.element), " ".join(said)))
        item.file.document.entries.append(item.id)
    _report_what_is_left_out(files, items.all)
    return Conversion(
        files[0].name, book.with_book(_credit(files), _NOTICE), [file.document for file in files]
    )


def _rank(chapter: tuple[str, list[Item]]) -> tuple[bool, ...]:
    """Units come first, and lists last."""
    kind, items = chapter
    units = sum(any(entry.get("type") in ("unit", "model") for entry in item.entries) for item in items)
    return kind == LISTS, kind == SPECIAL_RULES, 2 * units <= len(items)


_DISTINCTIONS: tuple[Callable[[Item], str], ...] = (
    lambda item: item.file.name,
    lambda item: next(iter([*map(name_of, item.entries), *item.holders]), ""),
    lambda item: item.unit,
    lambda item: ", ".join(f"{amount} {name}" for name, amount in item.costs),
)


def _name(items: list[Item], ids: Ids) -> None:
    """Different things of one name and kind take whatever tells most of them apart, and then a number."""
    for alike in grouped(((item.kind, item.name.casefold()), item) for item in items).values():
        distinction = max(_DISTINCTIONS, key=lambda each: len(set(map(each, alike))))
        seen = Counter[str]()
        for item in alike:
            detail = distinction(item) if len(set(map(distinction, alike))) > 1 else ""
            says_nothing = detail.casefold() in ("", item.name.casefold())
            title = item.name if says_nothing else f"{item.name} ({detail})"
            item.title = continued(title, seen[title])
            seen[title] += 1
    for item in sorted(items, key=lambda item: not item.cells):
        item.id = ids.new(item.title, {SPECIAL_RULES: "rule", LISTS: "list"}.get(item.kind, item.kind))


def _comparison(kind: str, table: ProfileTable, ids: Ids) -> dict[str, object]:
    title = title_text(f"{kind} profiles")
    columns = OneLine(map(title_text, ["Name" if kind in table.columns else kind, *table.columns]))
    return {
        "id": ids.new(f"{kind} profiles"),
        "title": title,
        "tables": [{"id": table.id, "title": title, "columns": columns}],
    }


def _credit(files: list[DataFile]) -> str:
    def each(attribute: str) -> str:
        given = (file.root.get(attribute, "").strip() for file in files)
        return ", ".join(dict.fromkeys(filter(None, given)))

    authors, addresses = each("authorName"), each("authorUrl")
    words = f"From the BattleScribe data for {files[0].name}"
    return f"{words}{f', by {authors}' * bool(authors)}{f' ({addresses})' * bool(addresses)}."


def _report_what_is_left_out(files: list[DataFile], items: list[Item]) -> None:
    for file in files:
        for note in (each for tag in ("readme", "comment") for each in file.root.findall(tag)):
            file.document.set_aside(1, "a note to BattleScribe's users", [note.text or ""])
    altered = {item: item.title for item in items if item.is_modified}
    repriced = {item: item.title for item in items if item.is_repriced and not item.is_modified}
    for change, own in (("altered", altered), ("changed only the cost of", repriced)):
        _report_names(own, f"{_LEFT_OUT}; they would have {change}", f"Modifiers would have {change}")
    if not (altered or repriced):
        files[0].document.note(1, f"{_LEFT_OUT}; they would have altered no profile")
    short = {item: f"{item.title} ({', '.join(dict.fromkeys(item.extras))})" for item in items if item.extras}
    _report_names(
        short, "a cost leaves out what must be taken with it, for", "Costs leave out what must be taken"
    )


def _report_names(named: dict[Item, str], cause: str, in_comment: str) -> None:
    if first := next(iter(named), None):
        names, document = list(named.values()), first.file.document
        document.unplaced.append(f"{in_comment}: {', '.join(names)}")
        more = f" and {len(names) - _MOST_NAMED} more, which book.yml lists" * (len(names) > _MOST_NAMED)
        document.warn(first.file.line_of(first.element), f"{cause} {', '.join(names[:_MOST_NAMED])}{more}")
