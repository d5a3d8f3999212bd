"""Exact distributions and the mechanic language. Knows no files, rules or HTML. Private to Rulebinder.

Text becomes odds in four passes, and a worked example takes a short cut after the second:

    tokens, parser       text → a tree of `syntax` nodes
    checker, program     names resolved and kinds checked → a `Program`      → replay
    planning             lines regrouped, so that each roll is forgotten as soon as it can be
    evaluation           the plan → integer `weights`, within a `budget`     → a `Distribution`

`foresight` refuses what is sure to overrun the budget, before any of it is spent.
"""

from rulebinder.dice.definition import Definition, Input, Lookup, Run
from rulebinder.dice.distribution import UNFINISHED, Distribution, Outcome
from rulebinder.dice.errors import DiceError, MechanicErrors
from rulebinder.dice.mechanic import Mechanic, evaluate
from rulebinder.dice.replay import Replay, ReplayStep
from rulebinder.dice.tokens import is_name
from rulebinder.dice.words import (
    YES_OR_NO,
    did_you_mean,
    fold,
    listing,
    nearest,
    plain_spelling,
    quoted,
    spell,
    whole_number,
)

__all__ = [
    "UNFINISHED",
    "YES_OR_NO",
    "Definition",
    "DiceError",
    "Distribution",
    "Input",
    "Lookup",
    "Mechanic",
    "MechanicErrors",
    "Outcome",
    "Replay",
    "ReplayStep",
    "Run",
    "did_you_mean",
    "evaluate",
    "fold",
    "is_name",
    "listing",
    "nearest",
    "plain_spelling",
    "quoted",
    "spell",
    "whole_number",
]
