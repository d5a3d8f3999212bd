"""A few words from an entry, for a link's preview in a chat and for a citation."""

from typing import TYPE_CHECKING

from rulebinder.model import Checklist, Entry, Odds, Rule, Ruling, Table, plain, plain_line

if TYPE_CHECKING:
    from rulebinder.web.site import Site

LENGTH = 280


def excerpt(site: "Site", entry: Entry, *, whole: bool = False) -> str:
    """What the entry says, without its title. Unless it is wanted `whole`, a rule gives only its brief."""
    match entry:
        case Rule() if whole:
            text = " ".join(
                [plain_line(entry.summary), *(plain(part.text) for part in (entry, *entry.clauses))]
            )
        case Rule():
            text = plain_line(entry.brief)
        case Ruling():
            text = f"{'(Superseded) ' if site.compendium.successor_of(entry) else ''}{plain(entry.text)}"
        case Odds():
            text = f"{site.figures[entry.ref].sentence} {plain(entry.text)}"
        case Table() | Checklist():
            text = " · ".join(
                row.replace(" | ", ": ", 1).replace(" | ", ", ") for row in entry.plain_text.split("\n")
            )
        case _:
            text = plain(entry.text)
    return shortened(text) or shortened(entry.title)


def shortened(text: str) -> str:
    """On one line, and cut between words if it is long."""
    line = " ".join(text.split())
    if len(line) <= LENGTH:
        return line
    return f"{line[:LENGTH].rpartition(' ')[0].rstrip(' ,;:·|') or line[: LENGTH - 1]}…"
