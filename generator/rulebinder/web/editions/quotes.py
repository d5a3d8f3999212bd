"""A few words from an entry as an edition recorded it, for a pinned citation."""

from collections.abc import Iterator

from rulebinder.editions import Record, starting_case
from rulebinder.messages import _
from rulebinder.presentation import confidence_label, shortened


def quote(record: Record) -> str:
    """The words may be cut short, but never the caveats."""
    before = f"({_('Superseded')}) " if "superseded by" in record.words else ""
    marks = " · ".join(_marks(record))
    words = shortened(" · ".join(filter(None, _pieces(record))) or record.title or "")
    return before + words + (marks and f" ({marks})")


def answer(record: Record) -> str:
    """What recorded odds came to, after the settings that this was for. Empty for any other entry."""
    if record.odds is None or record.odds.kind == "roll":
        return ""
    settings, figures = starting_case(record.odds)
    outcome = " ".join(cell for line in record.words.get("outcome", ()) for cell in line)
    said = ", ".join(_labelled(label, figure.text) for label, figure in figures)
    return " · ".join((*(_labelled(*each) for each in settings), _labelled(outcome, said)))


def _pieces(record: Record) -> Iterator[str]:
    words = record.words
    yield answer(record)
    for key, lines in words.items():
        if key.startswith("profile: "):
            yield _labelled(key.removeprefix("profile: "), "; ".join(map(_row, lines)))
    prose = words.get("summary") or words.get("text", ())
    yield " ".join(_row(line) for line in prose)
    if "rows" in words:
        ours = {"Result": _("Result"), "Value": _("Value")}
        yield _row(tuple(ours.get(each, each) for each in (words.get("columns") or [()])[0] if each))
        yield from map(_row, words["rows"])
    for question, *needs in words.get("checks", ()):
        yield f"{question} {_('(needs yes)') if needs == ['yes'] else _('(needs no)')}"


def _marks(record: Record) -> Iterator[str]:
    words = record.words
    yield from (confidence_label(line[0]) for line in words.get("confidence", ()))
    yield from (_("Only one of: {rows}.", rows=line[0]) for line in words.get("only one of", ()))
    if "base game" in words:
        yield _("Base game")
    if "house rule" in words:
        yield _("House rule")


def _row(cells: tuple[str, ...]) -> str:
    return _labelled(cells[0], ", ".join(cells[1:])) if len(cells) > 1 else "".join(cells)


def _labelled(label: str, value: str) -> str:
    return _("{label}: {value}", label=label, value=value) if label else value
