"""Sentences, layouts, strips, comparisons and grids, and what is refused."""

import gzip
import json
from fractions import Fraction
from itertools import product

import pytest

from rulebinder import check
from rulebinder.dice import Mechanic
from rulebinder.model import ContentError, Link, Ref, plain_line
from rulebinder.odds import compute
from rulebinder.odds.strip import CARD_WIDTH
from rulebinder.reader import read_compendium
from tests.odds.shapes import SHAPES


@pytest.fixture(scope="module")
def figures():
    return compute(read_compendium(SHAPES)[0])


@pytest.fixture(scope="module")
def shape(figures):
    return lambda name: figures[Ref("club", name)]


@pytest.fixture
def with_odds(write_content):
    """A compendium whose one rule holds these odds, the first on line 6."""

    def read(*odds):
        lines = "".join(f"\n    - {{title: Odds, {each}}}" for each in odds)
        return read_compendium(write_content(f"- id: rule\n  title: Rule\n  odds:{lines}"))[0]

    return read


def texts(table):
    return [[*row.headings, *(cell.text for cell in row.cells)] for row in table.rows]


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("test-0", "The gate holds 7 times in 12 (58.3%)."),
        ("test-1", "With Strength 3, the door comes off 1 time in 6 (16.7%). Reading: A 6 always fails."),
        ("test-2", "The unit holds 5 times in 18 (27.8%). Leadership: 7; Lost by: 2."),
        ("number-0", "Inches fled: 2 to 12, averaging 7."),
        ("label-0", "The likeliest result is “Swims”, 2 times in 3 (66.7%)."),
        ("rank-bonus", "Points of rank bonus: 0. Ranks: 1; Files: 3."),
        (
            "endless-test",
            "With Need 4 and Skill 1, the roll succeeds 1 time in 2 (50%). "
            "It is left unfinished 1 time in 8 (12.5%).",
        ),
    ],
)
def test_the_sentence_says_what_the_starting_case_means(shape, name, sentence):
    assert shape(name).sentence == sentence


def test_a_setting_that_the_caption_gives_is_in_the_sentence_only_when_that_stands_alone(shape):
    assert str(shape("shot").lead) == "With Skill 3 and Modifier 0, the shot hits 1 time in 2 (50%)."
    assert shape("shot").sentence == "The shot hits 1 time in 2 (50%). Skill: 3; Modifier: 0; Weapon: Bow."


@pytest.mark.parametrize(
    ("written", "sentence"),
    [
        (
            "outcome: The Ogre falls., inputs: {bonus: 3..4}, result: D6 <= bonus",
            "With Bonus 3, the Ogre falls 1",
        ),
        ("outcome: Ogres fall, inputs: {helpers: 3..4}, result: D6 <= helpers", "(50%). Helpers: 3."),
        ("outcome: hits, result: D2 * 3", "Hits: 3 or 6, averaging 4.5."),
        ("outcome: hits, result: D3 - 1", "Hits: 0 to 2, averaging 1."),
        ("result: 'highest(2, D6)'", "Result: 1 to 6, averaging about 4.47."),
        ("outcome: of our ships lost, result: 1", "Number of our ships lost: 1."),
        ("outcome: damage, result: 1", "Damage: 1."),
        ("outcome: hits, result: if D1000 == 1 then 1 else 0", "Hits: 0 or 1, averaging almost 0."),
    ],
)
def test_the_sentence_is_english_however_the_author_wrote(with_odds, written, sentence):
    assert sentence in compute(with_odds(f"id: it, {written}"))[Ref("club", "it")].sentence


def test_a_table_with_axes_marks_the_one_figure_that_its_sentence_gives(figures):
    for each in figures.odds.values():
        quoted = [cell.text for row in each.table.rows for cell in row.cells if cell.quoted]
        assert len(quoted) == bool(each.odds.show)
        if quoted and quoted[0] not in ("Yes", "0%", "100%"):
            assert quoted[0] in each.lead.words


def test_a_mechanic_without_dice_is_a_look_up_of_values(shape):
    assert texts(shape("rank-bonus").table)[3] == ["4", "0", "0", "3"]
    assert texts(shape("may-ride").table) == [["1", "Yes"], ["2", "Yes"], ["3", "No"]]


def test_unfinished_comes_early_in_a_table_and_stays_on_a_strip(shape):
    assert shape("endless-number").table.columns == ("Mean if finished", "Unfinished", "1", "2", "3", "4")
    assert "Unfinished" in shape("endless-test").strip.columns


def test_very_many_outcomes_are_grouped_and_the_caption_says_so(shape):
    for table in (shape("crowd").table, shape("crowd").strip):
        table = table if "Chance" in table.columns else table.transposed()
        assert "grouped" in plain_line(table.caption)
        assert sum(row.cells[0].exact for row in table.rows) == 1
        assert table.rows[0].headings[0].startswith("-250 to")


def test_a_caption_links_each_reading_even_one_taken_by_a_mechanic_that_is_used(shape):
    for name in ("test-1", "twice"):
        assert Link(Ref("club", "sixes"), "A 6 always fails") in shape(name).table.caption


def test_a_strip_merges_columns_that_are_the_same(shape):
    assert shape("test-1").strip.columns == ("1–2", "3", "4", "5", "6", "7–10")


def test_a_strip_keeps_a_long_signed_range_by_lying_on_its_side(with_odds):
    compendium = with_odds("id: order, inputs: {needed: -12..14}, result: 2D6 <= needed")
    columns = compute(compendium)[Ref("club", "order")].strip.columns
    assert (len(columns), columns[0], columns[-1]) == (12, "-12 to +1", "+12 to +14")


def test_a_strip_that_drops_an_axis_or_outcomes_says_so(shape):
    assert "Lost by: 2" in plain_line(shape("test-2").strip.caption)
    assert "on average" in plain_line(shape("crowds").strip.caption)


def test_wrapping_a_strip_to_a_card_loses_no_cell(figures):
    for each in figures.odds.values():
        parts = each.strip.wrapped(CARD_WIDTH)
        assert sum(len(part.rows) + 1 for part in parts) <= 10
        for place, row in enumerate(each.strip.rows):
            assert tuple(cell for part in parts for cell in part.rows[place].cells) == row.cells


def test_a_comparison_leaves_the_starting_case_only_to_find_a_difference(shape, with_odds):
    (table,) = shape("test-2").before_and_after
    assert "Leadership: 7" in plain_line(table.caption)
    assert texts(table)[5:7] == [["5", "2.8%", "2.8%", "same"], ["6", "0%", "2.8%", "+2.8 pts"]]
    compendium = with_odds(
        "id: it, inputs: {skill: 1..8, aim: 0..1}, show: [aim], result: D6 <= skill + aim, "
        "base game: 'D6 <= min(skill, 5) + aim'"
    )
    (table,) = compute(compendium)[Ref("club", "it")].before_and_after
    assert "Skill: 6" in plain_line(table.caption)


def test_readings_stand_side_by_side(shape):
    (table,) = shape("test-1").readings[Ref("club", "sixes")]
    assert table.columns == ("A 6 always fails", "A 6 can pass")
    assert texts(table)[7] == ["8", "83.3%", "100%"]


def test_only_a_shape_is_charted(shape):
    kinds = [
        shape(name).chart and shape(name).chart.kind for name in ("number-0", "lines", "test-1", "rank-bonus")
    ]
    assert kinds == ["bars", "lines", None, None]


def test_a_flat_spread_is_charted_only_beside_another(with_odds):
    found = compute(with_odds("id: flat, result: D6", "id: moved, result: D6 + 1, base game: D6"))
    assert [each.chart is not None for each in found.odds.values()] == [False, True]


def test_a_roll_table_counts_only_scores_that_the_dice_can_give(figures):
    chances = figures.rolls[Ref("club", "flotsam")].chances.values()
    assert [each.exact for each in chances] == [Fraction(1, 2), Fraction(1, 2)]


def test_a_large_grid_is_split_into_small_parts_that_hold_every_case(shape):
    odds, grid = shape("volley").odds, shape("volley").calculator.grid
    parts = list(map(json.loads, grid.parts))
    assert len(parts) > 1
    assert max(len(gzip.compress(part, 6)) for part in grid.parts) < 50_000
    names = shape("volley").calculator.about["order"]
    options = {each.name: each.options for each in odds.inputs}
    cases = [dict(zip(names, case, strict=True)) for case in product(*map(options.get, names))]
    for number, distribution in enumerate(odds.mechanic.grid(cases)):
        part = parts[number // grid.part_size]
        ((outcomes, written),) = part["answers"][part["index"][number % grid.part_size]]
        weights = [int(each, 16) for each in written.split()]
        chances = (Fraction(each, sum(weights)) for each in weights)
        assert list(zip(outcomes, chances, strict=True)) == distribution.items()


def test_no_grid_of_the_five_books_is_over_50_kb(bundled_site):
    sizes = [len(gzip.compress(part.read_bytes(), 6)) for part in bundled_site.glob("grids/*/*.json")]
    assert 0 < max(sizes) < 50_000


def test_every_mechanic_that_fails_for_some_input_is_reported_with_its_line(with_odds):
    compendium = with_odds(
        "id: split, inputs: {ways: 0..3}, defaults: {ways: 2}, show: [], result: D6 / ways rounded up",
        "id: fine, result: D6",
        "id: no-sides, inputs: {dice: -1..3}, result: (dice)D6",
    )
    with pytest.raises(ContentError) as raised:
        compute(compendium)
    first, second = raised.value.problems
    assert (first.place.line, second.place.line) == (6, 8)
    assert "ways = 0" in first.cause
    assert "dice = -1" in second.cause


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ("{a: 1..9000000000, b: 1..2}", "more than 250,000 values"),
        ("{a: 1..300, b: 1..300}", "more than 20,000 cells"),
    ],
)
def test_too_large_a_table_or_input_is_refused_before_any_work(with_odds, monkeypatch, inputs, words):
    compendium = with_odds(f"id: vast, inputs: {inputs}, result: D6 + a > b")
    monkeypatch.setattr(Mechanic, "grid", lambda *_, **__: pytest.fail("the engine was asked"))
    with pytest.raises(ContentError, match=words):
        compute(compendium)


def test_too_many_cases_make_a_live_calculator_that_is_tried_on_every_option(with_odds):
    live = "id: vast, show: [a], inputs: {a: 1..600, b: 1..600}, result: "
    calculator = compute(with_odds(live + "D6 + a > b"))[Ref("club", "vast")].calculator
    assert calculator.grid is None
    assert json.loads(calculator.plan).keys() == {"ours"}
    with pytest.raises(ContentError, match="b = 417"):
        compute(with_odds(live + "D6 + a / (b - 417) rounded down > 3"))


def test_check_warns_of_live_cases_that_are_too_much_and_counts_them(write_content):
    odds = "{id: vast, title: Vast, show: [b], inputs: {a: 1..600, b: 1..500}, steps: {n: %s}, result: %s}"
    odds %= ("if a > 590 then 1000 else 1", "(n)D1000 > b")
    (warning,) = check(write_content(f"[{{id: rule, title: Rule, odds: [{odds}]}}]"))
    assert "such as a = 591, b = 1; 11 of those tried were given up" in warning.cause


def test_only_what_changed_is_worked_out_again(with_odds):
    before = compute(with_odds("id: same, result: D6", "id: changed, result: D6"))
    compendium = with_odds("id: same, result: D6", "id: changed, result: D8")
    after = compute(compendium, before)
    assert after[Ref("club", "same")] is before[Ref("club", "same")]
    assert after == compute(compendium)
