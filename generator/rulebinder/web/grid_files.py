"""The files that calculators and roll tables look their chances up in."""

from collections.abc import Iterator
from functools import partial

from rulebinder.web.odds import grid_stem
from rulebinder.web.output import Output
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    grids = {ref: each.grid for ref, each in site.figures.odds.items()}
    grids |= {ref: each.grid for ref, each in site.figures.rolls.items()}
    for ref, grid in grids.items():
        if grid:
            for number, part in enumerate(grid.parts):
                yield Output(f"{grid_stem(grid, ref)}{number}.json", partial(bytes, part))
