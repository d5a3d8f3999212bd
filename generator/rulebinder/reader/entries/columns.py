"""A table's columns. A layer may rename them and add more, but each keeps its place."""

from itertools import zip_longest

from rulebinder.dice import Headings, column_headings
from rulebinder.hints import quoted
from rulebinder.reader.nodes import BLANK, Items, Node, Overlaid, Scalar
from rulebinder.reader.schema.shapes import line_of, words_of
from rulebinder.reader.text.scope import Scope


class Columns:
    """`shown` is what readers see, and `names` what mechanics know. The rows' headings come first."""

    def __init__(
        self, names: list[str], shown: list[str] | None = None, under: "Columns | None" = None
    ) -> None:
        self.names, self.shown, self._under = names, shown or names, under
        self._named = Headings(column_headings(self.shown[1:]))
        self._indexes = {each: index for index, each in enumerate(self._named.all)}

    def called(self, name: str) -> list[int]:
        """The indexes, among a row's cells, of the columns that have this name or had it in a book below."""
        found = [self._indexes[each] for each in self._named.named(name)]
        return found or (self._under.called(name) if self._under else [])


def read_columns(written: Node, scope: Scope) -> Columns:
    if not isinstance(written, Overlaid):
        return Columns(_names(written, scope))
    under, shown = read_columns(written.under, scope), _names(written.over, scope)
    if not under.names:
        return Columns(shown)
    if written.words_only and len(shown) == len(under.shown):
        shown = [new or old for new, old in zip(shown, under.shown, strict=True)]
    moved = [
        name for index, name in enumerate(shown[1:]) if name and index not in (under.called(name) or [index])
    ]
    if len(shown) < len(under.shown) or (len(shown) > len(under.shown) if written.words_only else moved):
        kept = ", ".join(map(quoted, under.shown))
        hint = f"they are {kept}" + ("" if written.words_only else "; add any new one at the end")
        scope.problems.add(written.over, "the inherited columns must all stay, in their places", hint)
        return under
    pairs = zip(under.names, under.shown, shown, strict=False)
    names = [name if written.words_only or old == new else new for name, old, new in pairs]
    return Columns([*names, *shown[len(names) :]], shown, under)


def written_names(written: Node, scope: Scope) -> list[Scalar]:
    """As they are typed. One that a layer leaves blank is the one under it."""
    if isinstance(written, Overlaid):
        under, over = written_names(written.under, scope), written_names(written.over, scope)
        return [new or old for new, old in zip_longest(over, under, fillvalue=BLANK)]
    if isinstance(written, Items):
        return [line_of(name, scope.problems) for name in written]
    return words_of(written, scope.problems)


def _names(written: Node, scope: Scope) -> list[str]:
    return list(map(scope.title, written_names(written, scope)))
