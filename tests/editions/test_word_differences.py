import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.editions.word_differences import mark_lines, mark_words

SIGNS = {"same": "{}", "removed": "[-{}-]", "added": "[+{}+]"}
PROSE = st.lists(st.sampled_from(["a", "D6", "model", "4+", " ", " ", ",", ".", "1.5"]), max_size=12).map(
    "".join
)


def shown(spans):
    return "".join(SIGNS[span.mark].format(span.text) for span in spans)


def without(mark, spans):
    return "".join(span.text for span in spans if span.mark != mark)


@pytest.mark.parametrize(
    ("before", "after", "marked"),
    [
        ("Roll D3+1, then move.", "Roll D3-1, then move.", "Roll [-D3+1-][+D3-1+], then move."),
        ('Move 1.5".', 'Move 2.5".', 'Move [-1.5"-][+2.5"+].'),
        (
            "It may never charge here.",
            "It must always charge here.",
            "It [-may never-][+must always+] charge here.",
        ),
        ("", "New.", "[+New.+]"),
    ],
)
def test_words_change_whole(before, after, marked):
    assert shown(mark_words(before, after)) == marked


@given(PROSE, PROSE)
def test_both_wordings_can_be_read_back(before, after):
    spans = mark_words(before, after)
    assert (without("added", spans), without("removed", spans)) == (before, after)


@given(*[st.lists(PROSE.filter(bool), max_size=5)] * 2)
def test_no_line_is_lost(before, after):
    marked = mark_lines([(line,) for line in before], [(line,) for line in after])
    assert [text for (cell,) in marked if (text := without("added", cell))] == before
    assert [text for (cell,) in marked if (text := without("removed", cell))] == after


def test_a_new_row_is_not_taken_for_a_reworded_one():
    marked = mark_lines([("Storm at sea", "-2")], [("Fog", "-1"), ("Storm at sea", "-3")])
    assert [list(map(shown, line)) for line in marked] == [
        ["[+Fog+]", "[+-1+]"],
        ["Storm at sea", "[--2-][+-3+]"],
    ]


def test_a_huge_text_keeps_its_common_ends():
    before, after = (" ".join(["start", *(f"{letter}{n}" for n in range(20_000)), "end"]) for letter in "ab")
    assert [span.mark for span in mark_words(before, after)] == ["same", "removed", "added", "same"]
