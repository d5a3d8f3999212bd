"""Every feature's files and the configuration, gathered into one MkDocs project."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from rulebinder.messages import in_language
from rulebinder.web import (
    api,
    books,
    grid_files,
    home,
    my_sheet,
    offline,
    permalinks,
    script_messages,
    search,
    theme,
    topics,
)
from rulebinder.web.configuration import configuration
from rulebinder.web.editions import changes, pins
from rulebinder.web.output import Output
from rulebinder.web.site import Site

FEATURES: tuple[Callable[[Site], Iterator[Output]], ...] = (
    theme.outputs,
    script_messages.outputs,
    home.outputs,
    books.outputs,
    topics.outputs,
    permalinks.outputs,
    api.outputs,
    grid_files.outputs,
    changes.outputs,
    pins.outputs,
    my_sheet.outputs,
    search.outputs,
    offline.outputs,
)


@dataclass(frozen=True, slots=True)
class Project:
    """`config` is the text of mkdocs.yml. Beside it go `site_overrides/`, and `docs/` with the `outputs`."""

    config: str
    outputs: Mapping[str, Output]


def project(site: Site) -> Project:
    """List a site's files. None is rendered yet."""
    with in_language(site.compendium.language_of()):
        outputs = {output.path: output for feature in FEATURES for output in feature(site)}
        config = configuration(site)
        for_offline = {output.path: output for output in offline.worker_outputs(site, config, outputs)}
    return Project(config, outputs | for_offline)
