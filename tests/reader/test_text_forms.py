"""Tables, lettered steps, call-outs and the rest of what people type."""

import json

import pytest

from rulebinder.model import CallOut, DocumentLink, Link, PipeTable, Placement, Ref, lines, plain, plain_line
from rulebinder.reader import read_compendium
from tests.reader.reading import line_at

TABLE = "{id: gusts, title: Gusts, rows: {Light: 1}}"


@pytest.fixture
def read(write_content):
    def read_text(text, files=None):
        block = "".join(f"    {line}\n" for line in text.split("\n"))
        rules = (
            f"- {{id: swim, title: Swimming}}\n- id: a\n  title: A\n  tables: [{TABLE}]\n  text: |\n{block}"
        )
        compendium, warnings = read_compendium(write_content(rules, files))
        return compendium.entries[Ref("club", "a")].text, warnings

    return read_text


def shown(text):
    return [" | ".join(map(plain_line, line)) for line in lines(text, marked=True)]


@pytest.mark.parametrize(
    ("typed", "steps"),
    [
        ("1. Roll\n   a. Hit\n   b. Miss\n2. Save", ["1. Roll", "a. Hit", "b. Miss", "2. Save"]),
        ("1. Roll\na) Hit\nb) Miss\n2. Save", ["1. Roll", "a. Hit", "b. Miss", "2. Save"]),
        ("Choose:\nA. Run\nB. Hide\nD. Pray", ["Choose:", "A. Run", "B. Hide", "D. Pray"]),
        ("a. Go\n   i. Left\n   ii. Right\nb. Stop", ["a. Go", "i. Left", "ii. Right", "b. Stop"]),
        ("h. Eighth\ni. Ninth", ["h. Eighth", "i. Ninth"]),
        ("1. One\n2. Two\n5. Five", ["1. One", "2. Two", "5. Five"]),
        ("1. One\n1. Two\n1. Three", ["1. One", "2. Two", "3. Three"]),
        ("a. - Left\nb. Right", ["a. - Left", "b. Right"]),
        ("By\nA. N. Other", ["By A. N. Other"]),
        ("```\na. kept\nb. kept\n```", ["a. kept", "b. kept"]),
    ],
)
def test_steps_keep_their_numbers_and_letters(read, typed, steps):
    assert shown(read(typed)[0]) == steps


def test_lettered_steps_belong_to_the_step_above_even_if_not_indented(read):
    ((steps,), _) = read("1. Roll\na. Hit\nb. Miss\n2. Save")
    assert (len(steps.items), steps.items[0][1].numbering) == (2, "a")


def test_a_pipe_table_loses_no_cell_and_keeps_its_links(read):
    text, warnings = read("Before\n| A | B |\n|---|--:|\n| [[swim|a dip]] | x \\| y | spare |\n| 1\nAfter")
    assert shown(text) == ["Before", "A | B | ", "a dip | x | y | spare", "1 |  | ", "After"]
    assert isinstance(text[1], PipeTable) and text[1].sides == ("start", "end", "start")
    assert text[1].rows[0][0] == (Link(Ref("club", "swim"), "a dip"),)
    assert not warnings


def test_a_cell_may_hold_lines_or_a_list(read, write_content):
    ((table,), warnings) = read("| A | B |\n|-|-|\n| up<br>down<br> | - one<br>- two |")
    assert [type(each).__name__ for each in table.rows[0][0]] == ["str", "LineBreak", "str"]
    assert len(table.rows[0][1][0].items) == 2 and not warnings

    rows = json.dumps({"Hit": "Both:\n- one\n- two", "Miss": "- 1"})
    compendium, _ = read_compendium(
        write_content(f"- {{id: a, title: A, tables: [{{id: t, title: T, rows: {rows}}}]}}")
    )
    hit, miss = (row.cells[0].inlines for row in compendium.entries[Ref("club", "t")].rows)
    assert (plain(hit[-1:]), plain_line(hit), miss) == ("one\ntwo", "Both: - one - two", ("- 1",))


def test_a_call_out_has_a_title_or_its_kinds(read):
    (titled, bare), warnings = read("> [!note] Why *so*\n> Because.\n> - More\n\n> [!WARNING]-\n> Sharks.")
    assert isinstance(titled, CallOut) and not warnings
    assert (plain((titled,)), plain((bare,))) == ("Why so\nBecause.\nMore", "Warning\nSharks.")


def test_struck_words_are_never_passed_off_as_the_rule(read):
    assert plain(read('Move ~~6"~~ 4".')[0]) == 'Move [struck out: 6"] 4".'


def test_a_rule_places_only_its_own_parts(read):
    (_, placement, link), (warning,) = read("Roll:\n![[gusts]]\n![[swim]]")
    assert placement == Placement(Link(Ref("club", "gusts"), "Gusts"))
    assert (plain((link,)), line_at(warning)) == ("Swimming", "![[swim]]")


def test_a_link_may_lead_to_a_pdf_in_the_book(read):
    files = {"club/Crew Roster.PDF": b"%PDF-1.4", "club/fake.pdf": b"<script>", "outside.pdf": b"%PDF-1.4"}
    (paragraph,), warnings = read("[a](Crew%20Roster.pdf#page=2)\n[b](fake.pdf)\n[c](../outside.pdf)", files)
    assert paragraph.inlines == (
        DocumentLink("club/crew-roster.pdf", "#page=2", ("a",)),
        " [b](fake.pdf) [c](../outside.pdf)",
    )
    assert [line_at(each) for each in warnings] == ["[b](fake.pdf)", "[c](../outside.pdf)"]


@pytest.mark.parametrize(
    ("typed", "what"),
    [
        ("```mermaid\ngraph TD\n```", "a diagram"),
        ("Roll <b>twice</b>", "HTML"),
        ("Roll.[^1]", "a footnote"),
        ("Roll ==twice==", "highlighting"),
        (":::note", "a call-out"),
        ("!!! warning", "a call-out"),
        ("{{< ref >}}", "a template's tag"),
        ("- [ ] Rope", "a tick box"),
        ("---", "a dividing line"),
        ("Roll on ![[gusts]] now", "a placement"),
        ("1&nbsp;inch", "an HTML character"),
        ("| A | B | |---|---| | 1 | 2 |", "a table"),
    ],
)
def test_other_markup_gets_a_warning_at_its_line(read, typed, what):
    _, (warning,) = read(f"First.\n\n{typed}")
    assert f"looks like {what}" in warning.cause and warning.hint
    assert line_at(warning) == typed.split("\n")[0]


@pytest.mark.parametrize(
    "typed", ["`<b>`", "```\n<b>\n```", "a < b and c > d", "x == 1 or y == 2", "R&D; 5%"]
)
def test_code_and_arithmetic_get_none(read, typed):
    assert not read(typed)[1]
