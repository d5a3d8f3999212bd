"""What notebooks and site generators add to Markdown."""

import pytest

from rulebinder.model import CallOut, ItemList, PipeTable, plain, plain_line
from tests.entry_text import text_in
from tests.importer.samples import links_of, rows_of

BODY = "- Foot\n- Horse\n"
TABLE = "| D6 | Find |\n|---|---|\n| 1-3 | Dust |\n| 4-6 | A hat |\n"


def indented(text, by):
    return "".join(by + line for line in text.splitlines(keepends=True))


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        (f":::danger[Fords]\n{BODY}:::", "danger"),
        (f":::tip Fords\n\n{BODY}\n:::", "tip"),
        (f'!!! example "Fords"\n{indented(BODY, "    ")}', "example"),
        (f'=== "Fords"\n\n{indented(BODY, "    ")}', "note"),
        (f"> [!WARNING]- Fords\n{indented(BODY, '> ')}", "warning"),
        (f"```ad-info\ntitle: Fords\n{BODY}```", "info"),
        (f'{{{{% notice style="tip" title="Fords" %}}}}\n{BODY}{{{{% /notice %}}}}', "tip"),
        (f"{{{{note\n##### Fords\n{BODY}}}}}", "note"),
        (f"<details>\n<summary>Fords</summary>\n{BODY}</details>", "note"),
        (f'<Aside type="caution" title="Fords">\n{BODY}</Aside>', "caution"),
    ],
)
def test_a_call_out_keeps_its_title_and_its_list(imported, typed, kind):
    result = imported(f"# Wading\n\n{typed}\n\nAfter.\n")
    box, after = result.entries["wading"].text
    assert (type(box), box.kind, plain_line(box.title)) == (CallOut, kind, "Fords")
    assert [type(block) for block in box.blocks] == [ItemList]
    assert (plain(box.blocks), plain((after,)), result.warnings) == ("Foot\nHorse", "After.", [])


def test_a_table_stays_in_its_call_out_unless_it_is_rolled_on(imported):
    inside = f"Look.\n\n| Tide | Gap |\n|-|-|\n| High | 6 |\n\n{TABLE}"
    (rule,) = imported(f"# Reef\n\n:::note\n{inside}:::\n").book.rules
    assert isinstance(rule.text[0].blocks[1], PipeTable)
    assert [table.roll.dice for table in rule.tables] == ["D6"]


@pytest.mark.parametrize(
    "typed",
    [
        f"{{{{< table >}}}}\n{TABLE}{{{{< /table >}}}}",
        f"{TABLE}{{: .striped }}",
        f"{{{{classTable,frame\n{TABLE}}}}}\n:\n\\column\n\\page",
        f"import Grid from './Grid';\n\n<Grid wide={{true}}>\n\n{TABLE}\n</Grid>",
    ],
)
def test_layout_marks_are_set_aside_and_the_words_within_them_kept(imported, typed):
    result = imported(f"# Finds\n\n{typed}\n")
    assert (result.book.rules[0].text, rows_of(result.tables[0])) == ((), [["1-3", "Dust"], ["4-6", "A hat"]])
    assert ["a layout mark was set aside" in warning for warning in result.warnings] == [True]


def test_no_heading_is_doubled(imported):
    typed = f"---\ntitle: Kit\n---\n# Kit\n\n## Armour\n\n### Armour\n\nIt saves.\n\n### Dents\n\n{TABLE}"
    result = imported(typed)
    assert [entry.title for entry in result.entries.values()] == ["Armour", "Dents"]
    assert (text_in(result.entries["armour"]), result.tables[0].title, result.warnings) == (
        "It saves.",
        "Dents",
        [],
    )


def test_marks_in_code_are_left_alone(imported):
    result = imported("# T\n\nType `%%a%%` or `{{< b >}}`.\n\n```\n\\page\n```\n")
    assert (text_in(result.entries["t"]), result.warnings) == ("Type %%a%% or {{< b >}}.\n\\page", [])


def test_a_notebook_s_dice_and_links_to_its_tables(imported):
    result = imported(
        "# Finds\n## Cellar\n| dice: 1d4 | Find |\n|-|-|\n| 1-2 | Dust |\n"
        "| 3-4 | `dice: 2d6\\|noform` coins |\n"
        "^cellar\n\n## Attic\n| dice: 1d6;1d6 | Find |\n|-|-|\n| 1-2;1-6 | `dice: [[notes^cellar]]` |\n"
        "| 3-6;1-3 | Bats |\n| 3-6;4-6 | Rats |\n"
    )
    cellar, attic = result.tables
    assert (cellar.roll.dice, rows_of(cellar)[1]) == ("D4", ["3-4", "2d6 coins"])
    assert (attic.roll.dice, rows_of(attic)[0][0], links_of(attic)) == (
        "D66",
        "11-16, 21-26",
        ["cellar-table"],
    )
    assert not result.warnings


def test_a_stat_block_in_yaml_becomes_a_list(imported):
    block = "layout: Basic\nhp: 7\nactions:\n  - name: Bite +3\n    desc: 4 _cold_ damage\n"
    result = imported(f"# Eel\n\n```statblock\n{block}```\n")
    assert text_in(result.entries["eel"]) == "Hp: 7\nActions:\nBite +3: 4 cold damage"


@pytest.mark.parametrize(
    ("name", "faq"),
    [
        ("a.md", "**Q: May it jump?**\nA: No.\n\n**Q: May it run?**\nA: Yes."),
        ("a.md", "Q: May it jump? A: No.\nQ: May it run?\nA: Yes."),
        ("a.md", "**May it jump?** No.\n\n**May it run?**\n\nYes."),
        ("a.md", "May it jump?\n: No.\n\nMay it run?\n: Yes."),
        ("a.md", "- Q: May it jump?\n  A: No.\n- Q: May it run?\n  A: Yes."),
        ("a.md", "> [!question] May it jump?\n> No.\n\n> [!faq]- May it run?\n> Yes."),
        ("a.md", "### FAQ\n\n#### May it jump?\n\nNo.\n\n#### May it run?\n\nYes."),
        ("a.txt", "Q: May it jump?\nA: No.\n\nQ: May it run?\nA: Yes."),
    ],
)
def test_questions_become_rulings_on_their_rule(imported, name, faq):
    marks = "## " * name.endswith(".md")
    result = imported(
        {name: f"{marks}Riding\n\nA horse is fast.\n\n{faq}\n\n{marks}Rowing\n\nA boat is slow.\n"}
    )
    riding, rowing = result.book.rules
    assert [(each.title, plain(each.text)) for each in riding.rulings] == [
        ("May it jump?", "No."),
        ("May it run?", "Yes."),
    ]
    assert (plain(riding.text), rowing.rulings, result.warnings) == ("A horse is fast.", (), [])


def test_an_answer_may_have_subheadings(imported):
    (chapter,) = imported("# FAQ\n\n## Who is first?\n\nIt varies.\n\n### Round 1\n\nYou.\n").book.chapters
    assert [plain(ruling.text) for ruling in chapter.rulings] == ["It varies.\nRound 1\nYou."]


def test_a_rule_goes_on_after_its_last_answer(imported):
    (rule,) = imported("# Riding\n\nIt is fast.\n\nQ: Very?\n\nA: Yes.\n\nIt eats hay.\n").book.rules
    assert (plain(rule.text), plain(rule.rulings[0].text)) == ("It is fast.\nIt eats hay.", "Yes.")


def test_questions_under_no_rule_are_the_chapter_s_rulings(imported):
    (chapter,) = imported("# Club FAQ\n\nQ: May it jump?\nA: No.\n").book.chapters
    assert (chapter.rules, [ruling.title for ruling in chapter.rulings]) == ((), ["May it jump?"])


@pytest.mark.parametrize(
    ("opening", "is_kept"),
    [
        ("- Moving\n- Shooting\n- Morale", False),
        ("## Contents\n\n1. Moving\n2. Shooting\n3. Morale", False),
        ("A turn has three phases:\n\n- Moving\n- Shooting\n- Morale", True),
        ("1. Moving\n2. Shooting\n3. Morale", True),
    ],
)
def test_a_list_of_contents_is_no_rule_but_the_steps_of_a_turn_are(imported, opening, is_kept):
    result = imported(f"# Docks\n\n{opening}\n\n## Moving\nGo.\n## Shooting\nFire.\n## Morale\nRun.\n")
    assert result.outline["Docks"] == ["Docks"] * is_kept + ["Moving", "Shooting", "Morale"]


@pytest.mark.parametrize(
    ("name", "typed", "dice", "rows"),
    [
        ("a.md", "| d4 | Who | | |\n|-|-|-|-|\n| 1 | Hen | 3 | Owl |\n| 2 | Cat | 4 | Rat |", "D4", 4),
        ("a.md", "| | | | |\n|-|-|-|-|\n| 1 | Hen | 3 | Owl |\n| 2 | Cat | 4 | Rat |", "D4", 4),
        ("a.md", "| Roll | Omen |\n|-|-|\n" + "".join(f"| {n} | Crows |\n" for n in range(1, 17)), "D16", 16),
        ("a.md", "Roll a D6.\n\n* **1-2: Limp**\n  * Move less.\n* **3-6: Cough**\n  * Never hide.", "D6", 2),
        (
            "a.txt",
            "d2 Find\n1 A heavy key that hums when it is held within\n3 inches of a door.\n2 A toad.",
            "D2",
            2,
        ),
    ],
)
def test_roll_tables_as_people_lay_them_out(imported, name, typed, dice, rows):
    result = imported({name: typed})
    assert (result.tables[0].roll.dice, len(result.tables[0].rows), result.warnings) == (dice, rows, [])
