"""Every feature's files and the configuration, gathered into one MkDocs project."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from rulebinder.web import api, books, home, permalinks, theme
from rulebinder.web.configuration import configuration
from rulebinder.web.output import Output
from rulebinder.web.site import Site

FEATURES: tuple[Callable[[Site], Iterator[Output]], ...] = (
    theme.outputs,
    home.outputs,
    books.outputs,
    permalinks.outputs,
    api.outputs,
)


@dataclass(frozen=True, slots=True)
class Project:
    """`config` is the text of mkdocs.yml, which expects `outputs` in `docs/` and `site_overrides/` beside it."""

    config: str
    outputs: Mapping[str, Output]


def project(site: Site) -> Project:
    """List a site's files. None is rendered yet."""
    outputs = {output.path: output for feature in FEATURES for output in feature(site)}
    return Project(configuration(site.compendium), outputs)
