"""A page at the permalink of each id that has gone. It forwards, or says why there is no successor."""

from collections.abc import Iterator

from rulebinder.model import Ref
from rulebinder.web.output import Output
from rulebinder.web.page import standalone
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    for ref, fate in site.history.former_ids.items():
        path, book = f"{ref.permalink}index.html", site.compendium.books_by_id.get(ref.book)
        if isinstance(fate, Ref):
            entry = site.compendium.entries[fate]
            yield standalone(site, path, "editions/forward.html", fate.book, ref=ref, entry=entry)
        elif book and (drop := book.dropped.get(ref.id)):
            yield standalone(site, path, "editions/dropped.html", ref.book, ref=ref, drop=drop)
        else:
            edition = None if fate.held is None else site.history.editions[fate.held]
            yield standalone(
                site, path, "editions/withdrawn.html", ref.book, ref=ref, gone=fate, edition=edition
            )
