import pytest

from rulebinder import ContentError
from rulebinder.odds import compute
from rulebinder.reader import read_compendium

RULE = """
- id: attacking
  title: Attacking
  text: Roll to wound.
  tables:
    - id: to-wound
      title: To wound
      columns: [Strength, 1-98, 99, 100+]
      rows: {1-76: [4+, 5+, 6+], 77: [3+, "-", 4+], 78+: [2+, 2+, 2+]}
  odds:
    - id: wounding
      title: Wounding
      inputs: {strength: 1..100, toughness: 1..100, bonus: 0..30}
      show: [strength]
      uses: {chart: to-wound}
      result: RESULT
"""


def worked_out(write_content, result):
    compendium, problems = read_compendium(write_content(RULE.replace("RESULT", result)))
    assert not problems
    return compute(compendium)


def test_a_live_mechanic_is_tried_where_two_inputs_meet_at_a_dash(write_content):
    with pytest.raises(ContentError, match="strength = 77, toughness = 99"):
        worked_out(write_content, "D6 >= chart(strength, toughness)")


def test_a_dash_that_the_mechanic_steers_round_is_no_fault(write_content):
    assert worked_out(write_content, "toughness != 99 and D6 >= chart(strength, toughness)")


def test_an_option_is_tried_though_those_before_it_are_too_much_work(write_content):
    heavy = "(if bonus > 0 and bonus < 30 then 1000 else 1)D1000"
    with pytest.raises(ContentError, match="bonus = 30"):
        worked_out(write_content, f"{heavy} > 1 / (D1 x 30 - bonus) rounded down")


def test_every_value_of_a_long_range_is_tried(write_content):
    rule = RULE.replace("0..30", "0..30000").replace("RESULT", "D6 > 1 / (D1 x 12345 - bonus) rounded down")
    with pytest.raises(ContentError, match="bonus = 12345"):
        compute(read_compendium(write_content(rule))[0])
