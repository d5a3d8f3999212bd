"""The files that a calculator looks its answers up in."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from rulebinder.model import Ref
from rulebinder.odds import Grid
from rulebinder.web.output import Output

if TYPE_CHECKING:
    from rulebinder.web.site import Site


def outputs(site: "Site") -> Iterator[Output]:
    for ref, figures in site.figures.odds.items():
        if figures.grid:
            for number, part in enumerate(figures.grid.parts):
                yield Output(f"{grid_stem(figures.grid, ref)}{number}.json", partial(bytes, part))


def grid_stem(grid: Grid, ref: Ref) -> str:
    """The path of each of a grid's parts, up to its number."""
    return f"grids/{ref.book}/{ref.id}.{grid.version}."
