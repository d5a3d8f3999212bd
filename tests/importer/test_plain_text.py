import textwrap

import pytest

from rulebinder.model import ItemList, WebLink
from tests.entry_text import text_in
from tests.importer.samples import rows_of

WADING = (
    "A model that enters the water moves at half speed until it has climbed out again, and it may not run "
    "while it is there. Any model in heavy armour must pass a test at the start of each turn or it will sink "
    "to the bottom, which takes it out of the game."
)


@pytest.mark.parametrize("width", [40, 55, 72, 100])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_hard_wraps_are_undone(imported, width, gap):
    text = gap.join(["Wading", textwrap.fill(WADING, width), "Deep Water", textwrap.fill(WADING, width)])
    result = imported({"notes.txt": text})
    assert {rule.title: text_in(rule) for rule in result.book.rules} == {
        "Wading": WADING,
        "Deep Water": WADING,
    }


@pytest.mark.parametrize(
    "text",
    [
        "Club Rules\n\nMOVING\n\nWading\n\nGo slowly.\n\nSHOOTING\n\nRange\n\nKeep it short.\n",
        "Club Rules\n\n---\n\nMoving\n\n• Wading\n\n  Go slowly.\n\n"
        "---\n\nShooting\n\n• Range\n\n  Keep it short.\n",
        "Moving\n======\nWading\n------\nGo slowly.\n\nShooting\n========\nRange\n-----\nKeep it short.\n",
        "Moving\nWading\nGo slowly.\nShooting\nRange\nKeep it short.\n",
        "1. Moving\n1.1 Wading\nGo slowly.\n2. Shooting\n2.1 Range\nKeep it short.\n",
        "Moving\n- Wading\n-\nGo slowly.\nShooting\n- Range\n-\nKeep it short.\n",
        "# Moving\n## Wading\nGo slowly.\n# Shooting\n## Range\nKeep it short.\n",
    ],
)
def test_headings_are_ranked(imported, text):
    book = imported({"notes.txt": text}).book
    assert {chapter.id: [rule.ref.id for rule in chapter.rules] for chapter in book.chapters} == {
        "moving": ["wading"],
        "shooting": ["range"],
    }


def test_run_in_headings_become_clauses_but_asides_do_not(imported):
    result = imported(
        {
            "notes.txt": "Ships\nAll ships float.\nRigging: A model may climb it at half speed.\n"
            "Note: This is not a heading at all.\nHolds – Models in a hold cannot be seen.\n"
            "Docks\nDocks are dry.\n"
        }
    )
    assert [clause.title for clause in result.entries["ships"].clauses] == ["Rigging", "Holds"]
    assert text_in(result.entries["rigging"]).endswith("Note: This is not a heading at all.")


@pytest.mark.parametrize("bullet", ["• ", "- ", "* ", "\uf0b7\t", "▪ "])
def test_bullets_make_a_list(imported, bullet):
    text = f"Kit\nBring these.\n{bullet}Rope\n{bullet}Oars\n    o Long ones\n{bullet}Tar\nThen set sail.\n"
    rule = imported({"notes.txt": text}).entries["kit"]
    assert text_in(rule) == "Bring these.\nRope\nOars\nLong ones\nTar\nThen set sail."
    assert isinstance(rule.text[1], ItemList)
    assert len(rule.text[1].items) == 3


@pytest.mark.parametrize(
    "form", ["{0:30}{1}", "{0}\t{1}", "{0} {1}", "{0}: {1}", "{0} ...... {1}", "{1} {0}", "- {0} {1}"]
)
def test_modifiers_become_a_table_that_adds_up(imported, form):
    rows = [["Long range", "-1"], ["Aimed shot", "+2"], ["Target is prone", "-2"]]
    text = "To Hit\n" + "".join(form.format(*row) + "\n" for row in rows) + "Damage\nRoll once.\n"
    result = imported({"notes.txt": text})
    assert rows_of(result.entries["to-hit"].tables[0]) == rows
    assert result.tables[0].add_up == "ticks"
    assert text_in(result.entries["damage"]) == "Roll once."


def test_aligned_columns_keep_their_header(imported):
    text = "Weapons\nName        Range   Strength\nShort bow   16      3\nSling       18      3\n"
    (table,) = imported({"notes.txt": text}).tables
    assert table.columns == ("Name", "Range", "Strength")
    assert rows_of(table) == [["Short bow", "16", "3"], ["Sling", "18", "3"]]


def test_a_name_and_a_full_stop_is_a_run_in_heading(imported):
    text = "Club Rules\nVersion 3\nClimbing. Any model may climb.\n"
    text += "No. It may not run.\nRoll again. Then stop here now.\nLots of it. Do not be shy now.\n"
    assert imported({"notes.txt": text}).outline == {"Club Rules": ["Club Rules", "Climbing"]}


def test_a_web_address_becomes_a_link(imported):
    (paragraph,) = imported({"notes.txt": "See https://example.org/a_b, or ask."}).book.rules[0].text
    assert paragraph.inlines[1] == WebLink("https://example.org/a_b", ("https://example.org/a_b",))


def test_markdown_marks_are_only_characters(imported):
    text = (
        "Use *stars*, _bars_, `ticks`, [a](b), <b>tags</b> and {braces} as you like.\n\n# of models is ten.\n"
    )
    assert text_in(imported({"notes.txt": text}).book.rules[0]) == text.replace("\n\n", "\n").strip()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings_and_line_endings_make_no_difference(imported, encoding):
    text = "Café Brawls\nA “stool” reaches 2” – no more.\n"
    saved = text.replace("\n", "\r\n").encode(encoding)
    assert imported({"notes.TXT": saved}).yaml == imported({"notes.txt": text}).yaml
