"""The home page."""

from collections.abc import Iterator

from rulebinder.web.output import Output
from rulebinder.web.page import Page, framed
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    yield framed(site, Page(path="", title=site.compendium.title), "home.html")
