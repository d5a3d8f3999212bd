"""Text that was copied out of a PDF."""

import pytest

from tests.entry_text import text_in
from tests.importer.samples import rows_of

PAGE = "".join(f"This is sentence {letter} of the page.\n" for letter in "abcdefghijkl")


def test_a_sentence_runs_on_over_hyphens_ligatures_and_the_foot_of_a_page(imported):
    result = imported(
        {
            "notes.txt": "Movement\nA model that is on ﬁre must spend all its move-\n"
            "ment on finding water in its line-of-\n"
            "sight, and if it finds none it must then\n\nPage 2 of 9\n\froll on the floor.\n"
        }
    )
    assert text_in(result.entries["movement"]) == (
        "A model that is on fire must spend all its movement on finding water in its line-of-sight, "
        "and if it finds none it must then roll on the floor."
    )
    assert result.warnings[0].startswith("notes.txt:6: warning: page numbers")


@pytest.mark.parametrize(
    ("evidence", "broken", "whole"),
    [
        ("punish-\nment", "imme-\ndiately", "immediately"),
        ("punish-\nment", "six-\nsided", "six-sided"),
        ("punish-\nment", "crew-\nship", "crew-ship"),
        ("punish-\nment", "anti-\nAir", "anti-Air"),
        ("punishment\nthen", "heavy-\narmed", "heavy-armed"),
    ],
)
def test_a_hyphen_goes_only_where_a_typesetter_put_it(imported, evidence, broken, whole):
    text = f"The crew of any ship must take its {evidence} and after that it will be {broken} as well.\n"
    result = imported({"notes.txt": text})
    assert f" {whole} " in text_in(result.book.rules[0])
    assert (whole in "".join(result.notes)) == ("-" not in whole)


@pytest.mark.parametrize("foot", ["{}\n", "Dock Wars v2\n{}\n", "{}\nDOCK WARS\n", "Dock Wars | {}\n"])
def test_page_numbers_and_running_titles_are_set_aside_with_one_warning(imported, foot):
    result = imported({"notes.txt": "".join(PAGE + foot.format(page) for page in (7, 8, 9)) + PAGE + "20\n"})
    assert text_in(result.book.rules[0]) == f"{PAGE * 4}20"
    assert len(result.warnings) == 1
    assert foot.format(8).strip().replace("\n", "; ") in result.yaml["book.yml"].replace("\n# ", " ")


def test_numbered_headings_are_found_and_their_table_of_contents_is_set_aside(imported):
    result = imported(
        {
            "notes.txt": "Dock Rules\nContents\n1 Moving ...... 1\n2 Shooting 4\n"
            "1 Moving\nGo slowly.\n2 Shooting\nAim well.\n"
        }
    )
    assert list(result.entries) == ["moving", "shooting"]
    assert "a table of contents: Contents 1 Moving 1 2 Shooting 4" in result.yaml["book.yml"]


@pytest.mark.parametrize("corner", ["", "Model"])
def test_columns_of_figures_with_single_spaces(imported, corner):
    text = f'Crew\nThese are the crew.\n{corner} M Save\nShip boy 5" -\nCaptain 4" 5+\nThey all swim.\n'
    (table,) = imported({"notes.txt": text}).tables
    assert table.columns == (corner, "M", "Save")
    assert rows_of(table) == [["Ship boy", '5"', "-"], ["Captain", '4"', "5+"]]


def test_cells_that_were_wrapped_stay_in_their_columns(imported):
    text = """Hits
Roll two dice:

2D6      Result           Morale
2-6      Miss             Steady
7+       Hit, and falls   Pinned until
         back to its      Tuesday
         own trench
"""
    (table,) = imported({"notes.txt": text}).tables
    assert (table.title, table.roll.dice) == ("Hits", "2D6")
    assert rows_of(table)[1] == ["7+", "Hit, and falls back to its own trench", "Pinned until Tuesday"]
