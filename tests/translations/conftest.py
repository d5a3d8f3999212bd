"""A small book in English, and a way to lay a German translation over it."""

from functools import partial
from textwrap import dedent, indent

import pytest

RULES = """
- id: bog
  title: Bogs
  also: [Mire]
  adds: [Bogs, Rescue]
  values: {stuck: 2, harm: D3}
  summary: Stuck on {stuck} or less.
  text: |
    Roll a D6, adding 1 in summer. On {stuck} or less, take {harm} hits and see [[rescue]].

    ![[bog-depth]]
  tables:
    - {id: bog-depth, title: Depth, roll: D6, rows: {1-4: Knee deep, 5-6: Lose 1 turn}}
    - id: loads
      title: Loads
      columns: [Load, Modifier, Note]
      rows: {Light: [0, Easy], Heavy: [-1, Costs 1000 crowns]}
  odds:
    - id: bog-odds
      title: Getting through
      inputs: {load: rows of loads, season: [summer, winter], skill: 0..2}
      defaults: {season: summer, skill: 0}
      uses: {loads: loads}
      steps: {roll: 'D6 + skill + loads(load, modifier)'}
      result: {Through: roll > stuck, Stuck: otherwise}
      examples: [{given: {load: light}, rolls: [5], gives: Through}]
- id: rescue
  title: Rescue
  text: A friend may pull.
  rulings:
    - {id: two-friends, question: "May two pull?", answer: "Yes.", confidence: firm}
"""


def write_translated(write_content, changes=None, files=None):
    german = {
        "moor/book.yml": "title: Moorregeln\ntranslates: club\nlanguage: de\nchapters: [basics]\n",
        "moor/basics.yml": "title: Grundlagen\nrules:\n" + indent(dedent(changes or "").lstrip("\n"), "  "),
    }
    return write_content(RULES, (german if changes is not None else {}) | (files or {}))


@pytest.fixture(scope="session")
def translated(write_content):
    return partial(write_translated, write_content)
