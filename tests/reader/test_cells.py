"""Rows are found by their headings, and cells are read as values are."""

import json
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.dice import DiceError, evaluate
from rulebinder.model import ContentError, Ref
from rulebinder.reader import parse_scores, read_compendium


@pytest.fixture(scope="module")
def read(write_content):
    """The odds entry `o` and the warnings, given its keys and each table's. It uses every table."""

    def read(odds, values=None, others=(), **tables):
        uses = {name: name for name in [*tables, *(each["id"] for each in others)]}
        rule = {
            "id": "r",
            "title": "R",
            "values": values or {},
            "tables": [{"id": name, "title": "T", **keys} for name, keys in tables.items()],
            "odds": [{"id": "o", "title": "O", "uses": uses, **odds}, *others],
        }
        compendium, warnings = read_compendium(write_content(json.dumps([rule], ensure_ascii=False)))
        return compendium.entries[Ref("club", "o")], warnings

    return read


def chances(odds, **typed):
    given = {each.name: each.read(typed[each.name]) for each in odds.mechanic.inputs}
    return dict(odds.mechanic.distribution(given).items())


def same_as(expression):
    return dict(evaluate(expression).items())


def refusal(read, *odds, **tables):
    with pytest.raises((ContentError, DiceError)) as raised:
        entry, _ = read(*odds, **tables)
        chances(entry)
    return str(raised.value)


AWKWARD = [
    *(
        "+1 Strength",
        "-1 Strength",
        "1 Strength",
        "AP -1",
        "AP 1",
        "Veteran+",
        "Veteran",
        "veteran",
        "Veteran 2",
    ),
    *(
        "Меч",
        "Лук",
        "Меч 1",
        "Лук 1",
        "剣",
        "Bow (long)",
        "Bow long",
        "Bär",
        "Bar",
        "Row 1",
        "<3",
        ">3",
        "★",
        "A-",
        "A+",
    ),
]


@settings(max_examples=40)
@given(st.data())
def test_the_order_of_rows_and_columns_never_changes_an_answer(read, data):
    names = st.lists(st.sampled_from(AWKWARD), min_size=2, max_size=5, unique=True)
    rows, columns = data.draw(names), data.draw(names)
    cell = {(row, column): 10 * n + m for n, row in enumerate(rows) for m, column in enumerate(columns)}
    across = data.draw(st.permutations(columns))
    tables = {
        "t": {
            "columns": ["Kind", *across],
            "rows": {
                row: [str(cell[row, each]) for each in across] for row in data.draw(st.permutations(rows))
            },
        },
        "ours": {"rows": dict.fromkeys(data.draw(st.permutations(rows)), "0")},
        "theirs": {"rows": dict.fromkeys(data.draw(st.permutations(columns)), "0")},
    }
    inner = {"id": "inner", "title": "I", "inputs": {"a": "rows of t"}, "uses": {"t": "t"}}
    inner["result"] = f't(a, "{columns[0]}")'
    result = f't(a, b) + 100 x inner(a) + (if a = "{rows[0]}" then 10000 else 0)'
    odds, warnings = read(
        {"inputs": {"a": "rows of ours", "b": "rows of theirs"}, "result": result}, others=[inner], **tables
    )
    assert warnings == ()
    for row, column in cell:
        expected = cell[row, column] + 100 * cell[row, columns[0]] + 10000 * (row == rows[0])
        assert chances(odds, a=row, b=column) == {expected: 1}


KINDS = {
    "rows": {"Veteran+": "5", "Veteran": "3", "Bow (long)": "7", "<3": "1", ">3": "4", '8"': "9", "Меч": "2"}
}


@pytest.mark.parametrize(
    ("result", "number"),
    [
        ("t(veteran)", 3),
        ('t("Veteran+")', 5),
        ('t("Bow (long)")', 7),
        ("t(bow_long)", 7),
        ("t(меч)", 2),
        ("t(8)", 9),
    ],
)
def test_a_row_is_found_by_its_heading_or_its_id(read, result, number):
    odds, warnings = read({"result": result}, t=KINDS)
    assert (chances(odds), warnings) == ({number: 1}, ())


def test_ids_stay_as_links_know_them_and_one_that_is_a_place_is_warned_of(read):
    odds, warnings = read(
        {"inputs": {"a": "rows of t"}, "defaults": {"a": "row-7"}, "result": "t(a)"}, t=KINDS
    )
    assert odds.inputs[0].options == ("veteran", "veteran-2", "bow-long", "3", "3-2", "8", "row-7")
    assert dict(odds.mechanic.distribution({"a": "veteran"}).items()) == {5: 1}
    assert chances(odds, a="veteran-2") == {3: 1}
    assert ["Меч" in warning.hint for warning in warnings] == [True]


def test_rows_of_two_tables_are_compared_and_mixed_by_heading(read):
    inputs = {"a": "rows of t", "b": "rows of u"}
    tables = {"t": {"rows": {"Меч": "1", "Лук": "2"}}, "u": {"rows": {"Лук": "0", "Меч": "0"}}}
    odds, _ = read({"inputs": inputs, "result": "if a = b then 0 else t(if D2 = 1 then a else b)"}, **tables)
    assert (chances(odds, a="Меч", b="Меч"), chances(odds, a="Меч", b="Лук")) == ({0: 1}, same_as("D2"))


def test_a_row_that_another_table_lacks_is_not_taken_for_its_neighbour(read):
    tables = {
        "t": {"rows": {"Veteran": "1", "Recruit": "1"}},
        "u": {"rows": {"Veteran+": "5", "Recruit": "2"}},
    }
    odds, _ = read({"inputs": {"a": "rows of t"}, "result": "u(a)"}, **tables)
    with pytest.raises(DiceError, match='no row "Veteran"'):
        chances(odds, a="Veteran")


def test_like_and_exclusive_go_by_heading(write_content):
    rules = """
    - id: r
      title: R
      tables:
        - {id: t, title: T, columns: [K, N], exclusive: [Veteran, -1 AP],
           rows: {Veteran+: 5, Veteran: 3, +1 AP: 1, -1 AP: -1}}
        - {id: u, title: U, columns: [K, N], built from: t, rows: {A: {like: Veteran}}}
    """
    t, u = read_compendium(write_content(rules))[0].books[0].rules[0].tables
    assert (t.exclusive, u.rows[0].cells[0].value) == ((("veteran-2", "1-ap-2"),), 3)


UNITS = {
    "columns": ["Unit", "Save", "Range", "Damage", "Cost", "Flies"],
    "counts as": {"-": "7", "N": "9", "✓": "yes"},
    "rows": {
        "1": ["4+", '8"', "D6+1", "1,000", "✓"],
        "2": ["–", '2D6"', "2", "5", ""],
        "3": ["N", "Melee", "D3", "5", ""],
    },
}


@pytest.mark.parametrize(
    ("odds", "expected"),
    [
        ({"result": "D6 >= t(1)"}, "D6 >= 4"),
        ({"result": "t(2) + t(3)"}, "16"),
        ({"result": "t(2)"}, "7"),
        ({"result": 't(1) = 4 and t(1) = "4+" and t(2) = "-" and t(3) = n'}, "yes"),
        ({"result": "t(1, range) + t(2, range)"}, "8 + 2D6"),
        ({"result": "t(1, cost) + 1"}, "1001"),
        ({"result": "t(1, flies) and not t(2, flies)"}, "yes"),
        ({"result": "t(1, damage)"}, "D6 + 1"),
        ({"result": "t(1, damage) - t(1, damage)"}, "D6 - D6"),
        ({"result": "sum(3, t(3, damage))"}, "3D3"),
        ({"result": "t(D2, damage) + 0"}, "if D2 = 1 then D6 + 1 else 2"),
        ({"result": "if D2 = 1 then t(1) else 0"}, "4 x (D2 - 1)"),
        ({"steps": {"hurt": "t(1, damage)", "copy": "hurt"}, "result": "hurt - copy"}, "0"),
        ({"steps": {"hurt": "t(3, damage)"}, "result": "hurt = D3"}, "yes"),
        (
            {"steps": {"need": "t(D3)"}, "result": 'if need = "-" then 0 else need'},
            "if D3 = 1 then 0 else 5 x D2 - 1",
        ),
        (
            {"steps": {"left": "t(1)"}, "each round": {"left": "left - 1"}, "at most": "3", "result": "left"},
            "1",
        ),
    ],
)
def test_a_cell_reads_as_a_value(read, odds, expected):
    entry, warnings = read(odds, t=UNITS)
    assert (chances(entry), warnings) == (same_as(expected), ())


def test_a_worked_example_rolls_a_cell(read):
    odds, _ = read(
        {"result": "t(D2, damage) + 1", "examples": [{"rolls": ["1", "5"], "gives": "7"}]}, t=UNITS
    )
    assert odds.examples[0].replay.steps[-1].working == "5 + 1 + 1"


def test_a_score_that_is_only_looked_up_or_compared_stays_as_written(read):
    chart = {"rows": {"a": "4+", "b": "-"}}
    assert chances(read({"result": "t(a)"}, t=chart)[0])["4+"] == 1
    guarded = {"steps": {"cell": "t(b)"}, "result": 'D6 >= (if cell = "-" then 6 else cell)'}
    assert chances(read(guarded, t=chart)[0])[True] == Fraction(1, 6)


@pytest.mark.parametrize(
    ("result", "table", "said"),
    [
        ("t(3)", {"rows": {"<3": "1", ">3": "4"}}, "holds 3"),
        ("t(3)", {"rows": {"<3": "1", "5": "4"}}, 'no row "3"'),
        (
            "t(a, save)",
            {"columns": ["K", "Save", "Save"], "rows": {"A": ["1", "2"]}},
            '2 columns called "save"',
        ),
        ("1", {"columns": ["K", "Save", "Save"], "rows": {"A": {"Save": "2"}}}, "more than one column"),
        ("t(sword)", {"rows": [["Sword", "1"], ["Sword", "2"]]}, '2 rows called "sword"'),
        ("D6 >= t(D2)", {"rows": {"1": "4+", "2": "-"}}, "counts as"),
        ("D6 >= t(D2)", {"rows": {"1": "4+", "2": ""}}, "counts as"),
        ("D6 >= t(D2)", {"rows": {"1": "4+", "2": "N"}}, '"N": 7'),
        ("t(D2) + 1", {"rows": {"1": '6"', "2": '6-12"'}}, "a range"),
        ("1", {"rows": {"1": "N"}, "counts as": {"N": "never"}}, "must count as"),
    ],
)
def test_what_could_be_misread_is_refused(read, result, table, said):
    assert said in refusal(read, {"result": result}, t=table)


@pytest.mark.parametrize(
    ("cells", "warned"), [(["2", "-"], True), (["3", ""], True), (["+1", "-"], False), (["20", ""], False)]
)
def test_an_empty_cell_that_may_mean_cannot_is_warned_of(read, cells, warned):
    table = {"columns": ["Unit", "Save"], "rows": dict(zip(["Knight", "Peasant"], cells, strict=True))}
    _, warnings = read({"inputs": {"a": "rows of t"}, "result": "D6 >= t(a, save)"}, t=table)
    assert ['"Peasant" under "Save"' in each.cause and "counts as" in each.hint for each in warnings] == [
        True
    ] * warned


@pytest.mark.parametrize("value", ['6-12"', "1-3", "6 – 12", '6"-12"', "6 - 12 cm"])
def test_a_range_is_no_value_to_a_mechanic(read, value):
    assert "is a range" in refusal(read, {"result": "v"}, {"v": value})


@pytest.mark.parametrize(
    ("value", "expected"), [("6 - 2", "4"), ("6-2", "4"), ('D6-1"', "D6 - 1"), ("1,000", "1000")]
)
def test_a_sum_stays_a_sum(read, value, expected):
    assert chances(read({"result": "v"}, {"v": value})[0]) == same_as(expected)


def test_a_heading_may_hold_thousands():
    ends = [[(run.low, run.high) for run in parse_scores(each)] for each in ("1,000-1,999", "99,100", "1,2")]
    assert ends == [[(1000, 1999)], [(99, 99), (100, 100)], [(1, 1), (2, 2)]]
