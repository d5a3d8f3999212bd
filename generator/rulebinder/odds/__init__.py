"""A mechanic as tables of exact figures and their wording, in no particular medium. Private to Rulebinder."""

from rulebinder.odds.answers import Answer, Answers
from rulebinder.odds.captions import option_text, outcome_heading, result_title, setting_text
from rulebinder.odds.cases import count_cases
from rulebinder.odds.chart import Chart
from rulebinder.odds.figures import Figures, OddsFigures, compute
from rulebinder.odds.grid import Grid, compact_json
from rulebinder.odds.kept_mechanics import moves_between, record_mechanic
from rulebinder.odds.reports import (
    Report,
    distribution_of,
    expression_report,
    odds_report,
    roll_report,
    roll_results,
)
from rulebinder.odds.roll_tables import RollFigures
from rulebinder.odds.spread import every_option, within_reach
from rulebinder.odds.table import OddsTable
from rulebinder.odds.wording import (
    Figure,
    chance,
    difference,
    fraction_text,
    mean,
    outcome_text,
    value,
)
