"""Exact distributions and the mechanic language. Knows no files, rules or HTML. Private to Rulebinder.

language   text → tokens → a tree → a checked `Program`, whose plan forgets each roll as soon as it can
exact      distributions as whole `Weights`, and the arithmetic on them
running    a plan and many cases at once → weights, within a `budget` → a `Distribution` for each
examples   a program run once, with the dice as they fell → a `Replay`
"""

from rulebinder.dice.distribution import UNFINISHED, Distribution, Outcome
from rulebinder.dice.errors import DiceError, MechanicErrors, TooMuch
from rulebinder.dice.examples.replay import Replay, ReplayStep
from rulebinder.dice.language.cells import cell_reading, cell_value
from rulebinder.dice.language.definition import Definition, Lookup
from rulebinder.dice.language.headings import Heading, Headings, Run, column_headings
from rulebinder.dice.language.inputs import Input
from rulebinder.dice.language.tokens import is_name
from rulebinder.dice.mechanic import Mechanic, evaluate
