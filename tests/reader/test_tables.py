from fractions import Fraction

import pytest

from rulebinder.model import Link, Ref, Scores
from rulebinder.reader import parse_scores, read_compendium
from tests.reader.reading import entry, line_at, only_problem

RULE = "- id: a\n  title: A\n  values: {wet: 1}\n  tables:\n"
DECKS = (
    RULE
    + """
    - id: properties
      title: Properties
      columns: [Property, May run, Agility]
      rows:
        Wet: {Agility: "-{wet}"}
        Cluttered: [no]
    - id: decks
      title: Decks
      built from: properties
      columns: [Deck, May run, Agility]
      usually: {May run: yes, Agility: 0}
      rows:
        Quarterdeck: {}
        The bilge: {id: bilge, like: [Wet, Cluttered]}
        Galley: {like: Wet, Agility: -3}
"""
)


def roll_table(dice, *headings):
    rows = "".join(f"        {heading}: Something\n" for heading in headings)
    return f"{RULE}    - id: t\n      title: T\n      roll: {dice}\n      rows:\n{rows}"


@pytest.mark.parametrize(
    ("heading", "runs"),
    [
        ("01-10", [(1, 10)]),
        ("97-00", [(97, 100)]),
        ("11–14", [(11, 14)]),
        ("(51-60)", [(51, 60)]),
        ("5+", [(5, None)]),
        ("1,2", [(1, 1), (2, 2)]),
        ("1 or 2", [(1, 1), (2, 2)]),
        ("**3**", [(3, 3)]),
        ("15 or more", [(15, None)]),
        ("2 or less", [(None, 2)]),
        ("-2 to -1", [(-2, -1)]),
    ],
)
def test_scores_are_read_as_typed(heading, runs):
    assert parse_scores(heading) == tuple(Scores(*run) for run in runs)


@pytest.mark.parametrize("heading", ["", "six", "6-1", "3 goblins", "1 2"])
def test_other_headings_are_not_scores(heading):
    assert parse_scores(heading) is None


def test_16_to_21_is_two_results_of_a_d66(write_content):
    table = entry(write_content(roll_table("D66", "11-15", "16-21", "22-66")), "t")
    (run,) = table.rows[1].scores
    chances = [chance for score, chance in table.roll.distribution.items() if run.low <= score <= run.high]
    assert chances == [Fraction(1, 36)] * 2


@pytest.mark.parametrize(
    ("dice", "headings", "line", "cause"),
    [
        ("D66", ["11-15", "22-66"], "22-66", "covers 16-21 on D66"),
        ("D66", ["11-21", "16-66"], "16-66", "also covers 16-21"),
        ("2D6", ["2-6", "7-11"], "7-11", "covers 12 on 2D6"),
        ("D100", ["01-98", "00"], "00", "covers 99 on D100"),
        ("D6", ["1-3", "four"], "four", "not a score"),
    ],
)
def test_gaps_and_overlaps_are_found(write_content, dice, headings, line, cause):
    problem = only_problem(write_content(roll_table(dice, *headings)))
    assert line_at(problem) == f"{line}: Something"
    assert cause in problem.cause


def test_a_row_is_built_from_those_it_is_like(write_content):
    rows = {row.id: [cell.value for cell in row.cells] for row in entry(write_content(DECKS), "decks").rows}
    assert rows == {"quarterdeck": [True, 0], "bilge": [False, -1], "galley": [True, -3]}


def test_a_comma_that_splits_a_cell_is_not_taken_in_silence(write_content):
    rules = (
        RULE + "    - id: t\n      title: T\n      columns: [A, B]\n      rows:\n        Rope: [long, thin]"
    )
    assert "3 cells" in only_problem(write_content(rules)).cause


def test_a_mechanic_takes_rows_readings_values_and_other_mechanics(write_content):
    rules = (
        DECKS
        + """
  rulings:
    - {id: six, question: Six, answer: Fails, confidence: open, readings: {fails: Fails, passes: Can pass}}
  odds:
    - id: test
      title: Test
      inputs: {score: 0..9, six: readings of six}
      result: D6 <= (if six = fails then min(score, 5) else score)
- id: b
  title: B
  odds:
    - id: leap
      title: Leap
      inputs: {deck: rows of decks}
      uses: {test: test, decks: decks, slip: a.wet}
      result: test(7 - slip + decks(deck, agility))
"""
    )
    odds = entry(write_content(rules), "leap")
    chances = [
        odds.mechanic.distribution({"deck": deck}).probability(True) for deck in odds.inputs[0].options
    ]
    assert chances == [Fraction(5, 6), Fraction(5, 6), Fraction(1, 2)]
    assert odds.inputs[0].label_of("bilge") == "The bilge"
    assert (odds.show, odds.assumes) == (("deck",), (Link(Ref("club", "six"), "Fails"),))


def test_a_translation_may_name_its_original_in_capitals(write_content):
    table = "{id: hire, title: Hire, add up: amounts, columns: [Thing, Cost], rows: {Men: 5}, per: {Men: 10}}"
    files = {"verein/book.yml": "title: Verein\ntranslates: Club\nlanguage: de\nchapters: [basics]\n"}
    files["verein/basics.yml"] = "title: Grundlagen\n"
    compendium, _ = read_compendium(write_content(f"- {{id: pay, title: Pay, tables: [{table}]}}", files))
    assert compendium.entries[Ref("verein", "hire")].rows[0].amount.lot == 10
