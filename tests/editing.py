"""Change a compendium as its author would."""

from rulebinder.editions import record_edition
from rulebinder.pipeline import load


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def record(folder, name="1"):
    """Record an edition, and give its file."""
    return record_edition(folder, name, load(folder).history)
