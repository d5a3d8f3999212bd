"""A page at the permalink of each id that has gone. It forwards, or says why there is no successor."""

from collections.abc import Iterator

from rulebinder.editions import Gone
from rulebinder.messages import in_language
from rulebinder.model import Ref
from rulebinder.web.output import Output
from rulebinder.web.page import standalone
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    for ref, fate in site.history.former_ids.items():
        with in_language(site.compendium.language_of(ref.book if isinstance(fate, Gone) else fate.book)):
            page = _page(site, ref, fate)
        yield page


def _page(site: Site, ref: Ref, fate: Ref | Gone) -> Output:
    path = f"{ref.permalink}index.html"
    if isinstance(fate, Ref):
        return standalone(site, path, "editions/forward.html", ref=ref, entry=site.compendium.entries[fate])
    book = site.compendium.books_by_id.get(ref.book)
    if book and (drop := book.dropped.get(ref.id)):
        return standalone(site, path, "editions/dropped.html", ref=ref, drop=drop)
    edition = None if fate.held is None else site.history.editions[fate.held]
    return standalone(site, path, "editions/withdrawn.html", ref=ref, gone=fate, edition=edition)
