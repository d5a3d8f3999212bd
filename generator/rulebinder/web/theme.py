"""What a compendium brings to the site's look: its colours and pictures, and the icons that pages use."""

import re
from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from itertools import cycle
from urllib.parse import quote

from markupsafe import Markup

from rulebinder.web import paths
from rulebinder.web.colours import DARK_GROUND, LIGHT_GROUND, WHITE, readable_on
from rulebinder.web.output import Output
from rulebinder.web.site import Site

PRIMARY = "#2a2420"
ACCENT = "#8c2b22"
BOOK_COLOURS = ("#8c2b22", "#35613a", "#5b3d82", "#1f5a7d", "#85560f", "#1c6360", "#8a2f5c", "#4d5563")

# Our name for each icon, and its name in Material's set. Each becomes `.icon-NAME` and `--icon-NAME`.
ICONS = {
    "a-z": "order-alphabetical-ascending",
    "ask": "comment-question-outline",
    "base-game": "bookmark-outline",
    "calculator": "calculator-variant-outline",
    "changes": "swap-horizontal",
    "check": "check",
    "chevron": "chevron-right",
    "close": "close",
    "copy": "content-copy",
    "dice": "dice-5-outline",
    "glossary": "format-letter-case",
    "history": "history",
    "language": "translate",
    "link": "link-variant",
    "menu": "menu",
    "notice": "alert-outline",
    "odds": "dice-multiple-outline",
    "offline": "cloud-check-outline",
    "print": "printer-outline",
    "ruling": "gavel",
    "scheme": "circle-half-full",
    "search": "magnify",
    "share": "share-variant-outline",
    "sheet": "view-dashboard-outline",
    "sheet-add": "playlist-plus",
    "sheet-added": "playlist-check",
    "topic": "tag-outline",
    "whole": "text-long",
}


def outputs(site: Site) -> Iterator[Output]:
    yield Output("stylesheets/theme.css", lambda: _colours(site) + _icons(site))
    yield Output("icon.svg", lambda: site.templates.render("icon.svg", primary=primary(site)))
    for path, picture in site.compendium.pictures.items():
        yield Output(paths.picture(path), partial(bytes, picture))
    for path, document in site.compendium.documents.items():
        yield Output(paths.document(path), partial(bytes, document))


def _colours(site: Site) -> Markup:
    """CSS for the header's colour and each book's accent."""
    compendium = site.compendium
    return site.templates.render(
        "colours.css",
        primary=primary(site),
        accent=_in_each_scheme(compendium.accent_colour or ACCENT),
        books={
            book.id: _in_each_scheme(book.colour or compendium.accent_colour or spare)
            for book, spare in zip(compendium.books, cycle(BOOK_COLOURS))
        },
    )


def primary(site: Site) -> str:
    return readable_on(site.compendium.primary_colour or PRIMARY, WHITE)


def _in_each_scheme(colour: str) -> tuple[str, str]:
    return readable_on(colour, LIGHT_GROUND), readable_on(colour, DARK_GROUND)


def _icons(site: Site) -> Markup:
    return site.templates.render("icons.css", icons={name: _icon(source) for name, source in ICONS.items()})


def _icon(name: str) -> str:
    """An icon's SVG, quoted for a data URL."""
    svg = (files("material") / "templates" / ".icons" / "material" / f"{name}.svg").read_text("utf-8")
    return quote(re.sub(r"\s+", " ", svg).strip(), safe=" =:/,")
