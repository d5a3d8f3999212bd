"""An entry's words straight from the model, for tests of what was read or imported."""

from rulebinder.model import lines, links, plain_line


def _lines(entry):
    yield (getattr(entry, "summary", ()),)
    yield from lines(entry.text)
    yield tuple((column,) for column in getattr(entry, "columns", ()))
    for row in getattr(entry, "rows", ()):
        yield (row.heading, *(cell.inlines for cell in row.cells))


def text_in(entry):
    return "\n".join(filter(None, (" | ".join(map(plain_line, line)) for line in _lines(entry))))


def links_in(entry):
    return list(dict.fromkeys(ref for line in _lines(entry) for cell in line for ref in links(cell)))
