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
