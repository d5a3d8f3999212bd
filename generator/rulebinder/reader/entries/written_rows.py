"""A table's rows in any of the forms that an author may write them, with those of any layers laid over."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from math import inf

from rulebinder.dice import Heading, Headings
from rulebinder.hints import listing, quoted
from rulebinder.model import plain_line, slug
from rulebinder.reader.entries.row_names import RowNames, find_rows
from rulebinder.reader.entries.scores import parse_scores
from rulebinder.reader.nodes import BLANK, Items, Keys, Node, Overlaid, Problems, Scalar
from rulebinder.reader.schema.shapes import id_of, items_of, line_of, text_of
from rulebinder.reader.text.scope import Scope
from rulebinder.spelling import YES_OR_NO


@dataclass
class WrittenRow:
    heading: Scalar
    in_order: list[Scalar] = field(default_factory=list)
    by_name: dict[Scalar, Scalar] = field(default_factory=dict)
    like: list[Scalar] = field(default_factory=list)
    id: Scalar = BLANK
    changes: list["WrittenRow"] = field(default_factory=list)
    """What each layer gives for this row, the lowest first. Only those have the fields below."""
    words_only: bool = False
    new_heading: Scalar = BLANK
    dropped: bool = False

    @property
    def cells_given(self) -> int:
        return len(self.in_order) + len(self.by_name)

    @property
    def shown_heading(self) -> Scalar:
        return next((each.new_heading for each in reversed(self.changes) if each.new_heading), self.heading)


def written_rows(
    written: Node, columns: list[str], scope: Scope, *, rolled: bool, layered: bool = False
) -> list[WrittenRow]:
    if isinstance(written, Overlaid):
        under = written_rows(written.under, columns, scope, rolled=rolled)
        over = written_rows(written.over, columns, scope, rolled=rolled, layered=True)
        return _laid_over(under, over, scope, words_only=written.words_only, rolled=rolled)
    problems, rows = scope.problems, []
    for item in items_of(written):
        if isinstance(item, Keys):
            rows += [
                written_row(line_of(heading, problems), cells, columns, scope, layered=layered)
                for heading, cells in item.items()
            ]
        elif isinstance(item, Items) and item:
            heading, *cells = (text_of(cell, problems) for cell in item)
            rows.append(WrittenRow(heading, cells))
        elif item:
            problems.add(item, "a row is expected here", 'write each as "heading: cell" or "heading: [a, b]"')
    return rows


def written_row(
    heading: Scalar, cells: Node, columns: list[str], scope: Scope, *, layered: bool = False
) -> WrittenRow:
    row, problems = WrittenRow(heading), scope.problems
    if isinstance(cells, Overlaid):
        row = written_row(heading, cells.under, columns, scope)
        row.changes.append(
            written_row(Scalar(heading).at(cells.source, cells.line), cells.over, columns, scope)
        )
        row.changes[-1].words_only = cells.words_only
    elif isinstance(cells, Items):
        row.in_order = [text_of(cell, problems) for cell in cells]
    elif isinstance(cells, Scalar) or (
        len(cells) == 1 and not any(cells.values()) and not (layered and cells.keys() & columns)
    ):
        row.in_order = [text_of(cells, problems)]
    else:
        for name, cell in cells.items():
            match "" if name in columns else name:
                case "id":
                    row.id = id_of(cell, problems)
                case "like":
                    row.like = [line_of(each, problems) for each in items_of(cell)]
                case "heading" if layered:
                    row.new_heading = line_of(cell, problems)
                case "drop" if layered:
                    row.dropped = YES_OR_NO.get(line_of(cell, problems).lower(), True)
                case _:
                    row.by_name[name] = text_of(cell, problems)
    return row


def _laid_over(
    under: list[WrittenRow], over: list[WrittenRow], scope: Scope, *, words_only: bool, rolled: bool
) -> list[WrittenRow]:
    names = RowNames("", Problems())
    rows = {names.add(_words(row.heading, scope), row.id): row for row in under}
    shown = (each._replace(text=_words(rows[each.id].shown_heading, scope)) for each in names.headings())
    known, added = (Headings(names.headings()), Headings(shown)), []
    for change in over:
        words = _words(change.heading, scope)
        headings = next(
            (each for each in known if any(_is_meant(row, words) for row in each.named(words))), None
        )
        if headings is None and not (words_only or change.dropped or change.new_heading):
            added.append(change)
            if not (rolled or change.id or change.like):
                _warn_if_not_new(change, under, scope)
        elif words_only and (change.dropped or change.like or change.id):
            scope.problems.add(
                change.heading, "a translation changes only a row's words", "give its cells, and its heading"
            )
        elif found := find_rows(
            [change.heading.part(words.replace("[[", r"\[["))], headings or known[0], scope
        ):
            change.words_only = words_only
            _change(rows[found[0]], change, found[0])
    kept = [row for row in under if not row.dropped]
    return _in_score_order(kept, added, scope) if rolled and added else [*kept, *added]


def _warn_if_not_new(row: WrittenRow, under: list[WrittenRow], scope: Scope) -> None:
    """A heading that is misspelt, or that the base has renamed, would leave the old cells in force."""
    words, headings = _words(row.heading, scope), [_words(each.shown_heading, scope) for each in under]
    same_figures = [each for each in headings if re.findall(r"\d+", each) == re.findall(r"\d+", words)]
    near = get_close_matches(words, same_figures, n=1, cutoff=0.85)
    if near or row.cells_given < min((each.cells_given for each in under), default=0):
        mend = f'did you mean "{near[0]}"?' if near else f"the rows are {listing(headings, 'and')}"
        hint = (
            f'{mend}\nif it is new, give its cells by name, with "id: {slug(words) or "new-row"}" among them'
        )
        scope.problems.add(
            row.heading, f"there is no row {quoted(words)}, so it is added", hint, warning=True
        )


def _is_meant(row: Heading, words: str) -> bool:
    """A new row `Veteran` is not the row `Veteran+`, though that is its id."""
    return row.naming == "plain" or bool(Headings([row._replace(id="")]).named(words))


def _change(row: WrittenRow, change: WrittenRow, row_id: str) -> None:
    row.changes.append(change)
    row.dropped, row.like = change.dropped, change.like or row.like
    if change.new_heading and not change.words_only:
        row.heading, row.id = change.new_heading, row.id or change.heading.part(row_id)


def _in_score_order(kept: list[WrittenRow], added: list[WrittenRow], scope: Scope) -> list[WrittenRow]:
    """In a roll table, new rows take the place of those whose scores they wholly cover."""

    def ends(row: WrittenRow) -> list[tuple[float, float]]:
        runs = parse_scores(_words(row.heading, scope)) or ()
        return [(-inf if run.low is None else run.low, inf if run.high is None else run.high) for run in runs]

    taken = sorted(run for row in added for run in ends(row))

    def covered(low: float, high: float) -> bool:
        for start, end in taken:
            if start <= low <= end:
                if end >= high:
                    return True
                low = end + 1
        return False

    rows = [row for row in kept if not (ends(row) and all(covered(*run) for run in ends(row)))]
    return sorted([*rows, *added], key=ends)


def _words(heading: Scalar, scope: Scope) -> str:
    """Its faults are reported when its row is read, if a layer has not dropped the row."""
    since = len(scope.problems)
    words = plain_line(scope.line(heading))
    del scope.problems[since:]
    return words
