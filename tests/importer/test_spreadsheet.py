import pytest

from rulebinder.model import ContentError
from tests.entry_text import text_in
from tests.importer.samples import rows_of

COMMAS = 'D6,Find,Worth\n"1,2","Rope, frayed",1\n3-5,Café map,2\n6,"A 3"" nail",010\n'
SEMICOLONS = 'D6;Find;Worth\n1,2;Rope, frayed;1\n3-5;Café map;2\n6;A 3" nail;010\n'
ROWS = [["1,2", "Rope, frayed", "1"], ["3-5", "Café map", "2"], ["6", 'A 3" nail', "010"]]


@pytest.mark.parametrize(
    "saved",
    [
        COMMAS,
        SEMICOLONS,
        SEMICOLONS.replace(";", "\t").encode("utf-16"),
        SEMICOLONS.replace("\n", "\r\n").encode("cp1252"),
        SEMICOLONS.replace("\n", ";;\n;;;;\n\n"),
        f"```csv\n{COMMAS}```\n",
        'Find;Worth;D6\nRope, frayed;1;1,2\nCafé map;2;3-5\nA 3" nail;010;6\n',
        "sep=;\n" + SEMICOLONS,
        "Loot, for the docks\n\n" + SEMICOLONS,
        "Loot,,\n,,\n" + COMMAS + "\nRoll once.,,\n",
        "".join(f",{line}" for line in COMMAS.splitlines(keepends=True)),
    ],
)
def test_however_it_was_saved(imported, saved):
    result = imported({"loot.csv": saved})
    (table,) = result.tables
    assert (table.roll.dice, table.columns, rows_of(table)) == ("D6", ("D6", "Find", "Worth"), ROWS)
    assert not result.warnings


def test_a_title_above_and_a_note_below_are_kept(imported):
    (rule,) = imported({"a.csv": f"Dock loot,,\nThird draft,,\n{COMMAS},,\nRoll once.,,\n"}).book.rules
    assert (rule.title, rule.tables[0].title) == ("Dock loot", "Dock loot")
    assert text_in(rule) == "Third draft\nDock loot\nRoll once."


@pytest.mark.parametrize("header", ["", ",Find\n"])
def test_no_header_or_a_blank_corner(imported, header):
    (table,) = imported({"loot.csv": f"{header}1-3,Rope\n4-6,Tar\n"}).tables
    assert (table.roll.dice, rows_of(table)) == ("D6", [["1-3", "Rope"], ["4-6", "Tar"]])


def test_scores_that_were_guarded_against_becoming_dates(imported):
    (table,) = imported({"a.csv": 'D6,Find\n"=""1-2""",Rope\n\'3-6,Tar\n'}).tables
    assert (table.roll.dice, rows_of(table)) == ("D6", [["1-2", "Rope"], ["3-6", "Tar"]])


def test_roll_tables_one_below_another(imported):
    result = imported({"a.csv": f"Loot,,\n{COMMAS},,\nWeather,,\nD4,Sky,\n1-3,Rain,\n4,Sun,\n"})
    assert [(table.title, table.roll.dice) for table in result.tables] == [("Loot", "D6"), ("Weather", "D4")]


def test_a_header_of_two_rows(imported):
    (table,) = imported({"loot.csv": f",Best,Least\n{COMMAS}"}).tables
    assert (table.roll.dice, table.columns) == ("D6", ("D6", "Best Find", "Least Worth"))


def test_a_row_of_units_and_a_row_of_totals(imported):
    (rule,) = imported({"a.csv": "D6,Worth\n,(gold)\n1-3,1\n4-6,2\nTotal,3\n"}).book.rules
    assert (rule.tables[0].roll.dice, rule.tables[0].columns) == ("D6", ("D6", "Worth (gold)"))
    assert text_in(rule) == "A\nTotal 3"


def test_spreadsheets_share_a_chapter_after_the_rules(imported):
    result = imported({"loot.csv": COMMAS, "a.md": "# Docks\n\nWords.\n", "more_loot.tsv": "A\tB\nx\ty\n"})
    assert result.outline == {"Docks": ["Docks"], "Tables": ["Loot", "More loot"]}


def test_blank_and_repeated_headings_and_lines_in_a_cell(imported):
    (table,) = imported({"kit.csv": 'Kit,Note\nRope,"one\ntwo"\nRope,No\n,~\n'}).tables
    assert rows_of(table) == [["Rope", "one two"], ["Rope", "No"], ["", "~"]]


def test_a_delimiter_inside_quotes_is_not_the_delimiter(imported):
    assert rows_of(imported({"a.csv": '"Rope","long;"\n'}).tables[0]) == [["Rope", "long;"]]


def test_a_stray_comma_is_reported(imported):
    result = imported({"kit.csv": "Kit,Note\nRope,long\nTar,black, sticky\n"})
    assert result.warnings[0].startswith("kit.csv:3: warning: this row has more cells")
    assert rows_of(result.tables[0])[1] == ["Tar", "black", "sticky"]


def test_an_unclosed_quote_is_refused(imported):
    with pytest.raises(ContentError, match=r'kit.csv:2: a cell opens with " and is never closed'):
        imported({"kit.csv": 'Kit,Note\nRope,"long\nTar,black\n'})
