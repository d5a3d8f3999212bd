"""The rows that rules and clauses give a table with `profile`."""

from collections import Counter
from collections.abc import Iterator

from rulebinder.hints import quoted
from rulebinder.model import Link, Ref
from rulebinder.reader.entries.written_rows import WrittenRow, written_row
from rulebinder.reader.text.dialect import escape
from rulebinder.reader.text.scope import Scope
from rulebinder.spelling import fold


def profile_rows(table: Ref, columns: list[str], scope: Scope) -> Iterator[tuple[WrittenRow, Link, Scope]]:
    """Each row, with a link to its entry, and the scope whose values its cells read."""
    profiles, width = scope.catalogue.profiles_in(table), len(columns) - 1
    titles = Counter(each.written.title for each in profiles)
    ids = Counter(each.ref.id for each in profiles)
    for ref, written, rule, cells in profiles:
        own = scope.of(ref)
        title = own.title(written.title or rule.title)
        if written.title and written is not rule and titles[written.title] > 1:
            title = f"{own.title(rule.title)}: {title}"  # Two guns may each have an "Overcharged".
        row = written_row(written.id.part(escape(title)), cells, columns, own)
        taken = ids[ref.id] > 1 and ref.book != table.book
        row.id = written.id.part(f"{ref.book}-{ref.id}" if taken else ref.id)
        if 0 < len(row.in_order) < width:
            cause = f"this profile gives only {len(row.in_order)} of its table's {width} cells"
            hint = f'they are {", ".join(columns[1:])}: write "" for an empty one, or give the cells by name'
            scope.problems.add(written.id, cause, hint, warning=True)
        yield row, Link(ref, title), own


def without_profiles(rows: list[WrittenRow], profiles: list[Link], scope: Scope) -> list[WrittenRow]:
    """A layer may try to change a profile through its table, which would only add a second row."""
    owners = {fold(name): each.target.id for each in profiles for name in (each.label, each.target.id)}
    own = (row for row in rows if row.heading.source.name in scope.files.files and not row.id)
    meant = [row for row in own if fold(row.heading) in owners]
    for row in meant:
        hint = f'write "- change: {owners[fold(row.heading)]}", and give the cells under its "profile"'
        scope.problems.add(row.heading, f"{quoted(row.heading)} is a profile", hint)
    return [row for row in rows if row not in meant]
