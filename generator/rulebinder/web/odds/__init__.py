"""The filters that the templates of odds and look-ups use."""

from hashlib import sha256

from rulebinder.model import Ref
from rulebinder.odds import Grid, option_text, outcome_heading, outcome_text, result_title
from rulebinder.web.odds.chart_geometry import drawing
from rulebinder.web.odds.roll_button import further_tables, roll_steps
from rulebinder.web.odds.settings import option_profiles, places_offered


def grid_stem(grid: Grid, ref: Ref) -> str:
    """The path of each of a grid's parts, up to its number."""
    return f"grids/{ref.book}/{ref.id}.{grid.version}."


def plan_path(plan: bytes, ref: Ref) -> str:
    return f"grids/{ref.book}/{ref.id}.{sha256(plan).hexdigest()[:10]}.plan.json"


_OF_FIGURES = (drawing, grid_stem, outcome_heading, outcome_text, plan_path, result_title)
_OF_CONTROLS = (further_tables, option_profiles, option_text, places_offered, roll_steps)
FILTERS = {each.__name__: each for each in (*_OF_FIGURES, *_OF_CONTROLS)}
