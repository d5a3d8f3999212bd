"""The 404 page, and the list of ids from which it offers the nearest."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from markupsafe import Markup

from rulebinder._shipped import SHIPPED
from rulebinder.web import theme
from rulebinder.web.output import Output, json_output
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    entries = site.compendium.entries
    yield Output("404.html", lambda: _page(site))
    yield json_output("api/ids.json", lambda: {str(ref): entry.title for ref, entry in entries.items()})


def _page(site: Site) -> str:
    """A host shows this page at any depth, and the site's address may be unknown, so it links to no file."""
    stylesheets = (_shipped(f"stylesheets/{name}.css") for name in ("tokens", "text", "controls", "pages"))
    url = site.compendium.url
    return site.templates.render(
        "404.html",
        stylesheets=[*stylesheets, theme.colours(site)],
        script=_shipped("javascripts/not-found.js"),
        home="/" + urlsplit(url).path.lstrip("/") if url else "./",
    )


def _shipped(path: str) -> Markup:
    return Markup((SHIPPED / "site_overrides" / path).read_text("utf-8"))
