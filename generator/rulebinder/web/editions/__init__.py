"""What editions bring to a site: what changed, pinned citations, and pages for ids that have gone."""

from collections.abc import Iterator

from rulebinder.web.editions import changes, former_ids, pins
from rulebinder.web.output import Output
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    yield from changes.outputs(site)
    yield from former_ids.outputs(site)
    yield from pins.outputs(site)
