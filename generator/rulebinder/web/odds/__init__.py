"""Odds and look-ups on the site: calculators' grids, and the filters that their templates use."""

from rulebinder.odds import option_text, outcome_heading, outcome_text, result_title
from rulebinder.web.odds.chart_geometry import drawing
from rulebinder.web.odds.grid_files import grid_stem, outputs
from rulebinder.web.odds.roll_button import roll_steps

FILTERS = {
    "drawing": drawing,
    "grid_stem": grid_stem,
    "option_text": option_text,
    "outcome_heading": outcome_heading,
    "outcome_text": outcome_text,
    "result_title": result_title,
    "roll_steps": roll_steps,
}

__all__ = ["FILTERS", "outputs"]
