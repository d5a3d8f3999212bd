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
            fault = "needs a look" if problem.warning else "no longer works"
            cause = f"with this {edit.verb if edit else 'book'}, {name} {fault}: {problem.cause}"
            mend = None
            if entry and not problem.warning and entry.id not in layer.edits:
                mend = f'add a "change: {entry.id}" that suits it, or drop it too'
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
    """The nearest edit: of what the problem or the entry names, or of its rule; then of what those name."""
    rules = [rule for chapter in layer.chapters.values() for rule in chapter.rules]
    owners = {str(part.id): str(rule.id) for rule in rules for part in entries_in(rule)}
    entries = {str(each.id): each for rule in rules for each in (rule, *entries_in(rule))}
    edits = {name: edit for name, edit in layer.dropped.items() if name in layer.inherited} | layer.edits
    named = [*re.findall(r'"([a-z0-9-]+)"', problem.cause), *([entry.id, *_words_in(entry)] if entry else ())]
    while named:
        if edit := next((edits[each] for each in (*named, *map(owners.get, named)) if each in edits), None):
            return edit
        named = [word for each in named if each in entries for word in _words_in(entries.pop(each))]
    return None


def _words_in(entry: WrittenEntry) -> list[str]:
    return re.findall(r"[a-z0-9-]+", " ".join(scalars_in(entry)))
