"""The "What changed" page, edition by edition, and a page for all that changed since each older one."""

from collections.abc import Iterator

from rulebinder.messages import _
from rulebinder.web.editions.listing import by_book, tally
from rulebinder.web.output import Output
from rulebinder.web.page import Page, framed
from rulebinder.web.site import Site

STYLESHEETS = ("stylesheets/editions.css",)


def outputs(site: Site) -> Iterator[Output]:
    names = site.history.names
    if not names:
        return
    page = Page(
        path="changes/",
        title=_("What changed"),
        description=_(
            "Rules added, moved, reworded and withdrawn, and how the odds moved, edition by edition."
        ),
        stylesheets=STYLESHEETS,
    )
    yield framed(site, page, "editions/changes.html", by_book=by_book, tally=tally)
    for name in names[:-1]:
        page = Page(
            path=f"changes/since/{name}/",
            title=_("What changed since edition {name}", name=name),
            description=_("Every difference between edition {name} and the rules as they stand.", name=name),
            stylesheets=STYLESHEETS,
        )
        yield framed(site, page, "editions/since.html", name=name, by_book=by_book, tally=tally)
