"""A small page at each id that there is or was. It reads by itself, and leads on to the chapter."""

from collections.abc import Iterator
from functools import partial

from rulebinder.model import Ref
from rulebinder.web.output import Output
from rulebinder.web.page import standalone
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    """One whose id has gone forwards, or says why there is no successor."""
    compendium = site.compendium
    for ref, entry in compendium.entries.items():
        yield standalone(site, f"{ref.permalink}index.html", "permalink.html", ref.book, entry=entry)
    for ref, fate in site.history.former_ids.items():
        page = partial(standalone, site, f"{ref.permalink}index.html", ref=ref)
        if isinstance(fate, Ref):
            yield page("editions/forward.html", fate.book, entry=compendium.entries[fate])
        elif (book := compendium.books_by_id.get(ref.book)) and ref.id in book.dropped:
            yield page("editions/dropped.html", ref.book, drop=book.dropped[ref.id])
        else:
            edition = None if fate.held is None else site.history.editions[fate.held]
            yield page("editions/withdrawn.html", ref.book, gone=fate, edition=edition)
