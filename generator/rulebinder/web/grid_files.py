"""The files that calculators and roll tables look their chances up in, and the plans of live calculators."""

from collections.abc import Iterator
from functools import partial

from rulebinder.web.odds import grid_stem, plan_path
from rulebinder.web.output import Output
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    calculators = {ref: each.calculator for ref, each in site.figures.odds.items() if each.calculator}
    for ref, calculator in calculators.items():
        if calculator.plan:
            yield Output(plan_path(calculator.plan, ref), partial(bytes, calculator.plan))
    grids = {ref: each.grid for ref, each in calculators.items()}
    grids |= {ref: each.grid for ref, each in site.figures.rolls.items()}
    for ref, grid in grids.items():
        if grid:
            for number, part in enumerate(grid.parts):
                yield Output(f"{grid_stem(grid, ref)}{number}.json", partial(bytes, part))
