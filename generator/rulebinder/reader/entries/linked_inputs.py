"""`rows of TABLE linked from INPUT`: which rows each option of the other input leads to."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from rulebinder.hints import listing, quoted
from rulebinder.model import OddsInput, Option, Ref, Table, links
from rulebinder.reader.nodes import Scalar
from rulebinder.reader.text.scope import Scope


def offered_options(
    leader: OddsInput, source: Table, follower: OddsInput, target: Table, scope: Scope
) -> dict[Option, tuple[Option, ...]]:
    """For each row of `source`, those of `target` that its cells link to, and those that it holds itself.

    A link to a rule also leads to its clauses' rows, such as a weapon's firing modes.
    """
    reached = defaultdict[Ref, list[Option]](list)
    for row, option in zip(target.rows, follower.option_labels, strict=True):
        if row.entry and (rule := scope.of(row.entry).rule):
            for ref in {row.entry, Ref(row.entry.book, str(rule.id))}:
                reached[ref].append(option)
    offered = {}
    for row, option in zip(source.rows, leader.option_labels, strict=True):
        cells = (*(cell.inlines for cell in row.cells), () if source is target else row.heading)
        refs = (ref for cell in cells for ref in links(cell))
        offered[option] = tuple(dict.fromkeys(each for ref in refs for each in reached.get(ref, ())))
    return {option: offered[option] for option in leader.options}


def check_offered(
    inputs: Iterable[OddsInput], given: Mapping[str, Option], where: Scalar, scope: Scope
) -> bool:
    """Whether each linked input is given an option that is on offer. One that is not is reported."""
    for each in inputs:
        leader = given.get(each.linked_from or "")
        if leader is not None and each.name in given and given[each.name] not in each.offered[leader]:
            cause = f"{quoted(str(leader))} does not link to {quoted(str(given[each.name]))}"
            scope.problems.add(where, cause, f"give {each.name} as {listing(each.offered[leader])}")
            return False
    return True
