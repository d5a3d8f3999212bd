"""The entries as JSON: whole in `api/rules.json`, for bots and other sites, and by name for the 404 page."""

from collections.abc import Iterator

from rulebinder.messages import in_language
from rulebinder.model import Entry
from rulebinder.presentation import caveat_text, plain_text
from rulebinder.web.output import Output, json_output
from rulebinder.web.site import Site

API_FORMAT = 1


def outputs(site: Site) -> Iterator[Output]:
    entries = site.compendium.entries.values()
    yield json_output(
        "api/rules.json",
        lambda: {"format": API_FORMAT, "entries": [_exported(site, entry) for entry in entries]},
    )
    yield json_output("api/ids.json", lambda: {str(entry.ref): entry.title for entry in entries})


def _exported(site: Site, entry: Entry) -> dict[str, object]:
    description = site.presenter.describe(entry)
    with in_language(site.compendium.language_of(entry.ref.book)):
        text, caveats = plain_text(description), list(map(caveat_text, description.caveats))
    return {
        "id": str(entry.ref),
        "kind": entry.kind,
        "parent": str(entry.parent) if entry.parent else None,
        "title": entry.title,
        "text": text,
        "url": site.url_of(entry.ref),
        **({"caveats": caveats} if caveats else {}),
    }
