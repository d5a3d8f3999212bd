"""A small page for each entry, which reads by itself and takes a browser on to the entry in its chapter."""

from collections.abc import Iterator

from rulebinder.web.output import Output
from rulebinder.web.page import standalone
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    for ref, entry in site.compendium.entries.items():
        yield standalone(site, f"{ref.permalink}index.html", "permalink.html", ref.book, entry=entry)
