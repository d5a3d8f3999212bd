"""The files that a calculator looks its answers up in."""

from collections.abc import Iterator
from functools import partial

from rulebinder.web.odds import grid_stem
from rulebinder.web.output import Output
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    for ref, figures in site.figures.odds.items():
        if figures.grid:
            for number, part in enumerate(figures.grid.parts):
                yield Output(f"{grid_stem(figures.grid, ref)}{number}.json", partial(bytes, part))
