"""A fault that only shows in a layer is reported at the layer's own line, where it can be mended."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulebinder.hints import quoted
from rulebinder.model import Problem
from rulebinder.reader.layers.merging import entries_in, scalars_in
from rulebinder.reader.schema.edits import Edit
from rulebinder.reader.schema.keys import WrittenEntry
from rulebinder.reader.schema.loading import BookFiles


def blamed(found: Iterable[Problem], known: Iterable[Problem], layer: BookFiles) -> Iterator[Problem]:
    """What was `found` in reading a layer, without what is `known` of the books under it."""
    assert layer.written
    faults = {(problem.place, problem.cause) for problem in known}
    under = {name for base in layer.bases for name in base.files}
    for problem in found:
        if problem.place.file not in under:
            yield problem
        elif (problem.place, problem.cause) not in faults:
            entry = _entry_at(problem, layer)
            edit = _edit_behind(problem, entry, layer)
            where = edit.target if edit else layer.written.extends or layer.written.translates
            name = quoted(entry.id) if entry else "the book"
            cause = f"with this {edit.verb if edit else 'book'}, {name} no longer works: {problem.cause}"
            mend = f'add a "change: {entry.id}" that suits it, or drop it too' if entry else None
            hint = "\n".join(filter(None, (f"it is written at {problem.place}", problem.hint, mend)))
            yield replace(problem, place=where.place, cause=cause, hint=hint)


def _entry_at(problem: Problem, layer: BookFiles) -> WrittenEntry | None:
    """The innermost entry with text on the problem's line."""
    assert layer.written
    file, line = problem.place
    holding = [
        entry
        for each in (layer.written, *layer.chapters.values())
        for entry in entries_in(each)
        if any(
            text.source.name == file and text.line < line <= text.end_line + 1 for text in scalars_in(entry)
        )
    ]
    return holding[-1] if holding else None


def _edit_behind(problem: Problem, entry: WrittenEntry | None, layer: BookFiles) -> Edit | None:
    """The nearest edit: of what the problem names, of the entry, of what that names, or of their rules."""
    rules = [rule for chapter in layer.chapters.values() for rule in chapter.rules]
    owners = {str(part.id): str(rule.id) for rule in rules for part in entries_in(rule)}
    named = re.findall(r'"([a-z0-9-]+)"', problem.cause)
    if entry:
        named += [entry.id, *(word for text in scalars_in(entry) for word in re.findall(r"[a-z0-9-]+", text))]
    edits = {name: edit for name, edit in layer.dropped.items() if name in layer.inherited} | layer.edits
    return next((edits[each] for each in (*named, *map(owners.get, named)) if each in edits), None)
