"""A few words from an entry as an edition recorded it, for a pinned citation."""

from collections.abc import Iterator

from rulebinder.editions import Record, Snapshot, starting_case
from rulebinder.messages import _
from rulebinder.presentation import RECORDED_CAVEATS, Description, caveat, with_caveats


def quote(record: Record, edition: Snapshot, today: Description | None) -> str:
    """With the caveats that the edition kept on it. Any other, such as its book's notice, is as `today`."""
    kept = ((key, line) for key, lines in record.words.items() for line in lines if key in RECORDED_CAVEATS)
    others = (
        each for each in (today.caveats if today else ()) if not (each.recorded and edition.keeps(each.key))
    )
    words = " · ".join(filter(None, _pieces(record))) or edition.title_of(record)
    return with_caveats(words, [*(caveat(key, *line) for key, line in kept), *others])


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
        like = {line[0]: f"{line[0]} ({line[-1]})" for line in words.get("like", ())}
        yield from (_row((like.get(heading, heading), *cells)) for heading, *cells in words["rows"])
    for question, *needs in words.get("checks", ()):
        yield f"{question} {_('(needs yes)') if needs == ['yes'] else _('(needs no)')}"


def _row(cells: tuple[str, ...]) -> str:
    return _labelled(cells[0], ", ".join(cells[1:])) if len(cells) > 1 else "".join(cells)


def _labelled(label: str, value: str) -> str:
    return _("{label}: {value}", label=label, value=value) if label else value
