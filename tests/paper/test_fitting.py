"""Nothing is ever cut off."""

import re

import pytest

from rulebinder.model import LAYOUTS
from tests.paper.reading import squeezed

every_layout = pytest.mark.parametrize("layout", LAYOUTS)


def numbered_words(count):
    return [f"w{number}q" for number in range(count)]


def rule(**keys):
    return {"id": "one", "title": "One", **keys}


def table(columns, rows):
    return rule(
        text="Look it up.", tables=[{"id": "grid", "title": "Grid", "columns": columns, "rows": rows}]
    )


@every_layout
def test_every_word_of_a_2000_word_rule_is_there_in_order(print_rules, layout):
    words = numbered_words(2000)
    printed = print_rules([rule(summary="Long.", text=" ".join(words))], layout, "club/one", paper="letter")
    assert re.findall(r"w\d+q", printed.text) == words
    printed.assert_legible()


@every_layout
@pytest.mark.parametrize(
    "word",
    ["W" * 150, "https://example.org/" + "a1b2" * 50, "Щ" * 90, "x" + " ." * 120, "m\u00a0" * 90 + "m"],
    ids=["letters", "address", "cyrillic", "dots", "no-break-spaces"],
)
def test_a_long_word_wraps_wherever_it_stands(print_rules, layout, word):
    long = {**table(["Name", word], [[word, word]]), "title": word, "text": f"{word}\n\n- `{word}`"}
    printed = print_rules([long], layout, "club/one", book={"title": word})
    # On cards a word may run from one to the next, with a foot and a head in between.
    assert squeezed(printed.text).count(squeezed(word)) >= (3 if layout == "cards" else 6)
    printed.assert_legible()


def test_a_long_word_wraps_though_its_style_keeps_changing(print_rules):
    printed = print_rules([rule(text="**mm**nn" * 40)], "cards")
    assert "mmnn" * 40 in printed.card_texts[0]
    printed.assert_legible()


@every_layout
def test_a_long_table_repeats_its_head(print_rules, layout):
    printed = print_rules(
        [table(["Finding", "Worth"], [[word, "3"] for word in numbered_words(170)])], layout
    )
    parts = printed.card_texts or list(map(squeezed, printed.texts))
    with_rows = [text for text in parts if re.search(r"w\d+q", text)]
    assert len(with_rows) > 1
    assert all("FindingWorth" in text for text in with_rows)
    assert re.findall(r"w\d+q", printed.text) == numbered_words(170)
    printed.assert_legible()


@every_layout
def test_a_wide_table_is_split_by_columns_and_repeats_its_row_headings(print_rules, layout):
    rows = [[name, *(f"{name[0]}{column}z" for column in range(45))] for name in ("Alpha", "Beta")]
    printed = print_rules([table(["Unit", *(f"Head{column}" for column in range(45))], rows)], layout)
    assert set(printed.text.split()) >= {cell for row in rows for cell in row}
    assert printed.text.count("Alpha") == printed.text.count("Unit") > 1
    printed.assert_legible()


@every_layout
def test_a_cell_taller_than_a_card_continues(print_rules, layout):
    printed = print_rules([table(["Roll", "Result"], [["1", " ".join(numbered_words(700))]])], layout)
    assert re.findall(r"w\d+q", printed.text) == numbered_words(700)
    printed.assert_legible()


def test_a_head_taller_than_a_card_continues(print_rules):
    words = numbered_words(180)
    printed = print_rules([table(["Roll", " ".join(words)], [["1", "Nothing"]])], "cards")
    assert re.findall(r"w\d+q", printed.text) == words
    printed.assert_legible()


@pytest.mark.parametrize("cells", [["Ш" * 9], ["WWW WWWW", "2D6"], ["4+"] * 40], ids=["wide", "two", "many"])
def test_a_stat_line_alone_stays_on_its_card(print_rules, cells):
    columns = ["Name", *(f"Counterattack{number}" for number in range(len(cells)))]
    kinds = rule(text="See.", tables=[{"id": "grid", "title": "Grid", "columns": columns}])
    printed = print_rules(
        [kinds, {"id": "unit", "title": "Unit", "profile": {"grid": cells}}], "cards", "club/unit"
    )
    assert "".join(printed.card_texts).count("Counterattack") == len(cells)
    printed.assert_legible()


def test_deep_lists_and_quotes_keep_their_words_on_the_card(print_rules):
    nested = "\n".join("  " * depth + f"- level{depth} counterattacking" for depth in range(7))
    printed = print_rules([rule(text=f"{nested}\n\n{'> ' * 12}deepest counterattacking")], "cards")
    assert printed.card_texts[0].count("counterattacking") == 8
    printed.assert_legible()


def test_a_sheet_of_very_many_blocks_has_them_all_in_order(print_rules):
    words = numbered_words(230)
    printed = print_rules([{"id": word, "title": word, "text": "Do it. " * 9} for word in words], "sheet")
    assert re.findall(r"w\d+q", printed.text) == words
    assert len(printed.texts) == 2


def test_a_heading_stays_with_its_text(print_rules):
    rules = [
        {
            "id": f"r{number}",
            "title": f"Title{number}x",
            "summary": "In short.",
            "text": f"Start{number}x " + "more words " * (7 * number % 50),
        }
        for number in range(70)
    ]
    pages = print_rules(rules, "booklet").texts[1:]
    assert len(pages) > 3
    for page in pages:
        assert re.findall(r"Title(\d+)x", page) == re.findall(r"Start(\d+)x", page)


def test_a_heading_and_its_words_stay_with_their_table(print_rules):
    def with_a_table(number):
        grid = {"id": f"t{number}", "title": f"Title{number}x", "text": "Look it up.\n\n- Once."}
        rows = [[f"Row{number}x", "1"], *([f"More {row}", "2"] for row in range(number % 7 + 5))]
        return {"id": f"r{number}", "title": "Rule", "text": "Go.", "tables": [{**grid, "rows": rows}]}

    pages = print_rules(list(map(with_a_table, range(24))), "booklet").texts
    assert len(pages) > 5
    for page in pages:
        assert re.findall(r"Title(\d+)x", page) == re.findall(r"Row(\d+)x", page)


def test_a_note_stays_with_its_table(print_rules):
    def with_a_note(number):
        rows = [[f"Row{number}x", 1], *([f"More {row}", 2] for row in range(number * number % 13 + 1))]
        grid = {"id": f"t{number}", "title": "Grid", "rows": rows, "add up": "ticks"}
        grid["exclusive"] = [[f"Row{number}x", "More 0"]]
        return {"id": f"r{number}", "title": "Rule", "text": "Go.", "tables": [grid]}

    for page in print_rules(list(map(with_a_note, range(90))), "booklet").texts:
        assert re.findall(r"Row(\d+)x 1", page) == re.findall(r"Only one of: Row(\d+)x", page)


def test_a_very_long_table_has_every_row_and_is_legible(print_rules):
    words = numbered_words(501)
    printed = print_rules([table(["Finding", "Worth"], [[word, "3"] for word in words])], "sheet")
    assert re.findall(r"(w\d+q) 3", printed.text) == words
    printed.assert_legible()
