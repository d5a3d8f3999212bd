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


FILTERS = {
    "drawing": drawing,
    "further_tables": further_tables,
    "grid_stem": grid_stem,
    "option_profiles": option_profiles,
    "option_text": option_text,
    "outcome_heading": outcome_heading,
    "outcome_text": outcome_text,
    "places_offered": places_offered,
    "plan_path": plan_path,
    "result_title": result_title,
    "roll_steps": roll_steps,
}
