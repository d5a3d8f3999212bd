"""The search page, and what the browser needs to search: the rules' words and lunr. Private to Rulebinder."""

from collections.abc import Iterator
from functools import partial

from rulebinder.messages import pgettext
from rulebinder.web.output import Output, json_output
from rulebinder.web.page import Page, framed
from rulebinder.web.search.index import index
from rulebinder.web.search.languages import lunr
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    yield framed(site, Page(path="search/", title=pgettext("page", "Search")), "search/page.html")
    yield json_output("search/index.json", partial(index, site))
    yield Output("search/lunr.js", partial(lunr, site.compendium))
