"""Short ways to read a folder and look at what came of it."""

from pathlib import Path

import pytest

from rulebinder.model import ContentError, Ref
from rulebinder.reader import read_compendium


def entry(folder, entry_id, book="club"):
    return read_compendium(folder)[0].entries[Ref(book, entry_id)]


def problems(folder):
    with pytest.raises(ContentError) as raised:
        read_compendium(folder)
    return raised.value.problems


def only_problem(folder):
    (problem,) = problems(folder)
    return problem


def line_at(problem):
    """The line of its file that a problem points at."""
    return Path(problem.place.file).read_text().split("\n")[problem.place.line - 1].strip()
