"""A mechanic as tables of exact figures and their wording, in no particular medium. Private to Rulebinder."""

from rulebinder.odds.chart import Chart
from rulebinder.odds.figures import Fact, Figures, OddsFigures, compute
from rulebinder.odds.grid import Grid
from rulebinder.odds.prose import option_text, setting_text
from rulebinder.odds.rolls import RollFigures
from rulebinder.odds.strip import CARD_WIDTH
from rulebinder.odds.table import OddsRow, OddsTable
from rulebinder.odds.wording import Figure, outcome_text, percent

__all__ = [
    "CARD_WIDTH",
    "Chart",
    "Fact",
    "Figure",
    "Figures",
    "Grid",
    "OddsFigures",
    "OddsRow",
    "OddsTable",
    "RollFigures",
    "compute",
    "option_text",
    "outcome_text",
    "percent",
    "setting_text",
]
