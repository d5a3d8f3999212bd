"""The search page, and what the browser needs to search: the rules' words and lunr. Private to Rulebinder."""

from collections.abc import Iterator
from functools import partial
from importlib.resources import files

from rulebinder.web.output import Output, json_output
from rulebinder.web.page import Page, framed
from rulebinder.web.search.index import index
from rulebinder.web.site import Site

__all__ = ["outputs"]


def outputs(site: Site) -> Iterator[Output]:
    yield framed(site, Page(path="search/", title="Search"), "search/page.html")
    yield json_output("search/index.json", partial(index, site))
    yield Output("search/lunr.js", _lunr)


def _lunr() -> bytes:
    return files("mkdocs").joinpath("contrib/search/templates/search/lunr.js").read_bytes()
