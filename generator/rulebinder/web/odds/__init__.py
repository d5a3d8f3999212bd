"""Odds and look-ups on the site: calculators' grids, and the filters that their templates use."""

from rulebinder.odds import capitalised, option_text, outcome_text, setting_text
from rulebinder.web.odds.calculators import grid_stem, outputs
from rulebinder.web.odds.charts import drawing
from rulebinder.web.odds.rolls import roll_steps

FILTERS = {
    each.__name__: each
    for each in (capitalised, drawing, grid_stem, option_text, outcome_text, roll_steps, setting_text)
}

__all__ = ["FILTERS", "outputs"]
