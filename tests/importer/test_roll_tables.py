import pytest

from tests.entry_text import text_in
from tests.importer.samples import rows_of

D66 = [f"{tens}1-{tens}6" for tens in range(1, 7)]


def pipe_table(column, headings):
    rows = "".join(f"| {heading} | Result {n} |\n" for n, heading in enumerate(headings))
    return f"# Loot\n\n| {column} | Find |\n|---|---|\n{rows}|  |  |\n"


@pytest.mark.parametrize("column", ["", "Roll"])
@pytest.mark.parametrize(
    ("headings", "dice"),
    [
        (["01-10", "11–14", "(15-50)", "(51-60)", "61-96", "97-00"], "D100"),
        (["01-99", "00"], "D100"),
        (["1,2", "**3**", "4", "5+"], "D6"),
        (["1", "2", "3", "4", "5", "6"], "D6"),
        (["5 or less", "6 to 14", "15 or more"], "D20"),
        (["2-5", "6-8", "9+"], "2D6"),
        (["3-9", "10-18"], "3D6"),
        (["1-4", "5—8"], "D8"),
        (D66, "D66"),
        (["11-36", "41-66"], "D66"),
        (["111-366", "411-666"], "D666"),
    ],
)
def test_the_die_is_inferred_and_announced(imported, column, headings, dice):
    result = imported(pipe_table(column, headings))
    assert result.tables[0].roll.dice == dice
    assert len(result.tables[0].rows) == len(headings)
    assert result.notes == [f"notes.md:3: this roll table names no die: {dice} was inferred from its rows"]
    assert not result.warnings


@pytest.mark.parametrize(
    ("column", "headings", "dice"),
    [
        ("1d8", ["1-4", "5+"], "D8"),
        ("Roll (2d6)", ["4 or less", "5-14", "15 or more"], "2D6"),
        ("d%", ["01-50", "51-00"], "D%"),
        ("D6+1", ["2-4", "5-7"], "D6+1"),
        ("W6", ["1-3", "4-6"], "D6"),
        ("Slag (2T6)", ["2-7", "8-12"], "2D6"),
    ],
)
def test_a_named_die_is_binding(imported, column, headings, dice):
    result = imported(pipe_table(column, headings))
    assert (result.tables[0].roll.dice, result.notes) == (dice, [])


@pytest.mark.parametrize(
    ("column", "headings", "note"),
    [
        ("Wurf", ["1-3", "4-6"], "this roll table names no die: D6 was inferred from its rows"),
        ("Luck", ["2-6", "7", "8-12"], "this roll table names no die: 2D6 was inferred from its rows"),
        ("D100", ["00-49", "50-99"], "this roll table counts from 0: D100-1 was inferred from its rows"),
        ("Luck", ["1-3", "4-6"], "this stays an ordinary table; if it is rolled on, add `roll: D6` to it"),
    ],
)
def test_a_doubtful_column_is_never_passed_over_in_silence(imported, column, headings, note):
    result = imported(pipe_table(column, headings))
    assert result.notes == [f"notes.md:3: {note}"]
    assert bool(result.tables[0].roll) == ("inferred" in note)


def test_the_words_before_may_name_the_die(imported):
    result = imported(pipe_table("", ["1-4", "5+"]).replace("\n\n", "\n\nRoll a D12, and lose D3 hats.\n\n"))
    assert result.tables[0].roll.dice == "D12"


@pytest.mark.parametrize(
    ("column", "headings", "cause"),
    [
        ("D6", ["1-2", "4-6"], "it has a gap: no row is for a roll of 3 on D6"),
        ("", ["01-40", "43-00"], "it has a gap: no row is for a roll of 41, 42 on D100"),
        ("Roll", ["1", "2", "3", "4", "5"], "it has a gap: no row is for a roll of 6 on D6"),
        ("2D6", ["2-7", "7-12"], "more than one row is for a roll of 7 on 2D6"),
        ("D6", ["1-3", "4-six"], '"4-six" is not a score'),
        ("Roll", ["1-3", "four"], '"four" is not a score'),
        ("D6", ["01-Feb", "03-Jun"], '"01-Feb" is a date and not a score'),
        ("W6", ["01. Mai", "6"], '"01. Mai" is a date and not a score'),
        ("Dé", ["01-févr", "03-juin"], '"01-févr" is a date and not a score'),
        ("", ["1/2/2026", "3/6/2026"], '"1/2/2026" is a date and not a score'),
        ("Luck", ["46054", "3", "4+"], '"46054" is a date and not a score'),
    ],
)
def test_a_faulty_roll_table_stays_ordinary(imported, column, headings, cause):
    result = imported(pipe_table(column, headings))
    assert result.tables[0].roll is None
    assert [row[0] for row in rows_of(result.tables[0])] == headings
    assert result.warnings[0].startswith(f"notes.md:3: warning: this stays an ordinary table, as {cause}\n")


@pytest.mark.parametrize(
    ("column", "headings"), [("Level", ["1-4", "5-10"]), ("Turn", list("123456")), ("", list("321"))]
)
def test_other_numbers_are_not_rolled(imported, column, headings):
    result = imported(pipe_table(column, headings))
    assert (result.tables[0].roll, result.notes, result.warnings) == (None, [], [])


@pytest.mark.parametrize(
    "table",
    [
        "| D4 | Sky | Sea |\n|-|-|-|\n| 1 | Rain | Calm |\n| 2-4 | Sun | Rough |",
        "| D4 | 1 | 2-4 |\n|-|-|-|\n| Sky | Rain | Sun |\n| Sea | Calm | Rough |",
        "| D4 | Sky | Sea | D4 | Sky | Sea |\n|-|-|-|-|-|-|\n| 1 | Rain | Calm | 2-4 | Sun | Rough |",
        "| | | |\n|-|-|-|\n| **D4** | **Sky** | **Sea** |\n| 1 | Rain | Calm |\n| 2-4 | Sun | Rough |",
        "| D4 | Sky | Sea |\n|-|-|-|\n| 1 | Rain | |\n| | | Calm |\n| 2-4 | Sun | Rough |",
    ],
)
def test_several_result_columns_in_any_layout(imported, table):
    (table,) = imported(f"# Weather\n\n{table}\n").tables
    assert (table.roll.dice, table.columns) == ("D4", ("D4", "Sky", "Sea"))
    assert rows_of(table) == [["1", "Rain", "Calm"], ["2-4", "Sun", "Rough"]]


@pytest.mark.parametrize("name", ["notes.txt", "notes.md"])
@pytest.mark.parametrize("header", ["", "D6 Result\n"])
@pytest.mark.parametrize(
    "form", ["{} {}\n", "{}: {}\n", "{}\t{}\n", "({}) {}\n", "{} - {}\n", "{}. {}\n", "{} {}\n\n"]
)
def test_rolls_typed_as_lines(imported, name, header, form):
    rows = [["1-2", "Rain falls."], ["3", "Fog"], ["4,5", "2 gulls appear"], ["6+", "Sun"]]
    lines = "".join(form.format(*row) for row in rows)
    result = imported({name: f"Weather\n\nLook at the sky.\n\n{header}{lines}\nThen play on.\n"})
    assert rows_of(result.tables[0]) == rows
    assert result.tables[0].roll.dice == "D6"


@pytest.mark.parametrize(
    "text",
    [
        "Roll a D3:\n\n1. Rain\n2. Fog\n3. Sun\n",
        "Roll a D3:\n\n- **1**: Rain\n- **2**: Fog\n- **3**: Sun\n",
        "Roll a D3:\n\n(1) Rain, (2) Fog, (3) Sun\n",
    ],
)
def test_rolls_in_a_list_or_a_sentence(imported, text):
    (table,) = imported(f"# Weather\n\n{text}").tables
    assert (table.roll.dice, rows_of(table)) == ("D3", [["1", "Rain"], ["2", "Fog"], ["3", "Sun"]])


@pytest.mark.parametrize(
    "text", ["1. Roll a D3.\n2. Move.\n3. Shoot.\n", "- 1-3 crates: light\n- 4-6 crates: heavy\n"]
)
def test_steps_and_counts_stay_lists(imported, text):
    assert not imported(f"# Turn\n\n{text}").tables


def test_rows_across_the_top_and_the_foot_are_a_title_and_a_note(imported):
    table = "| Mud | |\n|-|-|\n| D6 | Going |\n| 1-3 | Stuck |\n| 4+ | Free |\n| Summer Bonus | |\n"
    (rule,) = imported(f"# Ground\n\n{table}\n| A | B |\n|-|-|\n| x | y |\n").book.rules
    assert [(each.title, len(each.rows)) for each in rule.tables] == [("Mud", 2), ("Ground (2)", 1)]
    assert (rule.tables[0].roll.dice, text_in(rule)) == ("D6", "Mud\nSummer Bonus")


def test_a_last_row_with_no_score_stays_if_the_others_leave_a_gap(imported):
    result = imported(pipe_table("D6", ["1-2", "3-5", ""]))
    assert (result.tables[0].roll, len(result.tables[0].rows)) == (None, 3)
    assert "a row has no score" in result.warnings[0]


def test_a_table_pasted_with_each_cell_on_a_line(imported):
    (table,) = imported({"notes.txt": "Loot\nRoll 2D6:\n2–6\nNothing at all\n7\nCoins\n8+\nA map\n"}).tables
    assert (table.roll.dice, rows_of(table)) == (
        "2D6",
        [["2–6", "Nothing at all"], ["7", "Coins"], ["8+", "A map"]],
    )
    assert table.title == "Loot"


def test_a_later_column_of_targets_stays_where_it_is(imported):
    (table,) = imported("# Saves\n\n| Armour | D6 |\n|-|-|\n| Light | 6+ |\n| Heavy | 5+ |\n").tables
    assert (table.roll, table.columns) == (None, ("Armour", "D6"))


def test_a_wrapped_row_is_one_row(imported):
    text = (
        "Weather\n1-3 A storm blows in from the west and every ship\nmust test at once or lose a mast.\n"
        "4-6 The sea is calm and nothing at all happens to\nany ship this turn.\n"
    )
    assert [row[1] for row in rows_of(imported({"notes.txt": text}).tables[0])] == [
        "A storm blows in from the west and every ship must test at once or lose a mast.",
        "The sea is calm and nothing at all happens to any ship this turn.",
    ]
