import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.model import ItemList, Link, Notation, Paragraph, Ref, Styled, WebLink, plain
from rulebinder.reader import escape, read_compendium
from rulebinder.reader.text.markdown import parse_text
from tests.reader.reading import entry


@pytest.fixture
def read(write_content):
    def read_text(text):
        other = "- id: swim\n  title: Swimming {far}\n  values: {far: 9}\n"
        return entry(
            write_content(f"{other}- id: a\n  title: A\n  values: {{gap: 3}}\n  text: {json.dumps(text)}"),
            "a",
        ).text

    return read_text


@pytest.mark.parametrize(
    "text",
    [
        "2*D6 and 3*D3",
        '#read("x") costs $5 * 2 < 11',
        "<script>alert(1)</script> &amp; <b>",
        r"C:\rules\new \$ \\server a\ b",
        "{{ config }} {% raw %} {: onclick=x }",
        "[foo]: bar",
        "snake_case_name",
        "[here](javascript:alert(1))",
        "<javascript:alert(1)>",
        "--- and ---",
    ],
)
def test_text_stays_as_typed(read, text):
    (paragraph,) = read(text)
    assert plain((paragraph,)) == text
    assert all(isinstance(inline, str | Notation) for inline in paragraph.inlines)


def test_values_and_links_are_filled_in(read):
    assert read(r"At -{gap}, {swim.far}, [[swim]] or [[club/swim|{gap} strokes]], \{gap} \[[swim]]") == (
        Paragraph(
            (
                "At ",
                Notation("-3"),
                ", 9, ",
                Link(Ref("club", "swim"), "Swimming 9"),
                " or ",
                Link(Ref("club", "swim"), "3 strokes"),
                ", {gap} [[swim]]",
            )
        ),
    )


def test_markdown_becomes_a_tree(read):
    bold, link = Styled("strong", ("Roll",)), WebLink("https://example.org/", ("this",))
    assert read("2. **Roll**\n3. [this](https://example.org/)") == (
        ItemList(2, ((Paragraph((bold,)),), (Paragraph((link,)),))),
    )


def test_only_dice_modifiers_and_targets_are_notation(read):
    (paragraph,) = read('D3+1 or 2d6, at -1 or +2, on 4+. Not 1-3, 2"-4", page 12, H14, 3D or 2026-12-01.')
    marked = [inline.text for inline in paragraph.inlines if isinstance(inline, Notation)]
    assert marked == ["D3+1", "2d6", "-1", "+2", "4+"]


@given(
    st.lists(
        st.sampled_from([*"\\*_`[]{}<>#-+.)(!|~&:@1a ", "\n", "http://a", "b. ", "|-|"]), max_size=14
    ).map("".join)
)
def test_escaped_text_reads_as_itself(text):
    def ask(question, written):
        assert question == "markup"
        return written

    assert plain(parse_text(escape(text), ask)).split() == text.split()


def test_a_value_keeps_the_sign_and_unit_that_its_rule_gives_it(write_content):
    rules = """
    - id: a
      title: A
      values: {gap: 3, penalty: 1, save: 4, low: 2, high: 5, spare: D6}
      text: Up to {gap}" at -{penalty}, saving on {save}+. Roll {low}-{high}.
    """
    values = dict(entry(write_content(rules), "a").values)
    assert values == {"gap": '3"', "penalty": "-1", "save": "4+", "low": "2", "high": "5", "spare": "D6"}


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("text: Leap at -{penalty}.", "-1"),
        ("text: Lose {penalty} inch, and leap at -{penalty}.", "1"),
        ("tables: [{id: t, title: T, rows: {Armour: '-{penalty}'}}]", "1"),
    ],
)
def test_a_sign_that_a_card_could_only_guess_is_warned_of(write_content, words, shown):
    rule = f"- id: a\n  title: A\n  values: {{penalty: 1}}\n  {words}\n  "
    compendium, (warning,) = read_compendium(write_content(rule + "labels: {penalty: In armour}"))
    assert compendium.books[0].rules[0].card.numbers == (("In armour", shown),)
    assert warning.cause == f'the card shows "penalty" as {shown}, which is a guess from -{{penalty}}'
    compendium, warnings = read_compendium(write_content(rule + warning.hint.split('"')[1]))
    assert (compendium.books[0].rules[0].card.numbers, warnings) == ((("In armour", "-1"),), ())
