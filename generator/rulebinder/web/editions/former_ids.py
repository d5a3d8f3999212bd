"""A page at the permalink of each id that has gone. It forwards, or says why there is no successor."""

from collections.abc import Iterator

from rulebinder.editions import Gone
from rulebinder.web.output import Output
from rulebinder.web.page import standalone
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    for ref, fate in site.history.former_ids.items():
        path = f"{ref.permalink}index.html"
        if isinstance(fate, Gone):
            edition = None if fate.held is None else site.history.editions[fate.held]
            yield standalone(site, path, "editions/withdrawn.html", ref=ref, gone=fate, edition=edition)
        else:
            yield standalone(
                site, path, "editions/forward.html", ref=ref, entry=site.compendium.entries[fate]
            )
