"""The home page, and the sitemap that leads search engines from it."""

from collections.abc import Iterator

from rulebinder.model import plain
from rulebinder.presentation import shortened
from rulebinder.web import topics
from rulebinder.web.output import Output
from rulebinder.web.page import Page, framed, standalone
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    compendium = site.compendium
    about = plain(compendium.text) or ", ".join(book.title for book in compendium.books if book.listed)
    page = Page(
        path="", title=compendium.title, description=shortened(about), stylesheets=("stylesheets/home.css",)
    )
    yield framed(site, page, "home.html", gather=topics.gather)
    if compendium.url:
        yield standalone(site, "sitemap.xml", "sitemap.xml")
