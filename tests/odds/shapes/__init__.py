"""A compendium with a mechanic of every shape, and a look-up of every kind."""

from pathlib import Path

SHAPES = Path(__file__).parent
