"""Whatever is typed, the book is sound and holds every word, or the import has said which it set aside."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.model import plain_line
from tests.entry_text import text_in

MARKS = [
    *"{}[]*_`#|\\<>&~\"':;,.!()-–+=\t ",
    "[[",
    "]]",
    "**",
    "{a}",
    "[[a]]",
    "  ",
    ": ",
    " #",
    "1-2",
    "é",
    "😀",
]
MARKS += [
    "<b>",
    "</b>",
    "<br>",
    "](#a)",
    "<td>",
    "<!--",
    "-->",
    "[^1]",
    "\x07",
    "\u2028",
    "&amp;",
    " 1 2",
    "\t3",
]
OPENINGS = ["", "", "", "", "# ", "## ", "### ", "- ", "  - ", "• ", "1. ", "2. ", "> ", "    ", "| ", "1-3 "]
OPENINGS += ["4-6: ", "+1 ", "**", "[a]: ", "[^1]: ", "<div>", "<table><tr><td>", "D6 ", "##", "1 "]
WHOLE_LINES = ["", "", "---", "===", "|---|---|", "```", "-", "</table>", "Page 1"]

pieces = st.lists(st.sampled_from(["WORD", " WORD ", " word "] * 8 + MARKS), max_size=8).map("".join)
lines = st.tuples(st.sampled_from(OPENINGS), pieces).map("".join) | st.sampled_from(WHOLE_LINES)


def numbered(lines):
    """Each word is made unique, so that the loss of any one shows."""
    numbers = iter(range(10_000))
    return re.sub("(?i)word", lambda word: f"{word[0][0]}q{next(numbers)}z", "\n".join(["Word.", "", *lines]))


def words_in(text):
    return set(re.findall(r"[Ww]q\d+z", text))


def words_out(result):
    book = result.book
    texts = [book.title, plain_line(book.credit), *result.outline, *result.warnings]
    texts += [f"{entry.title} {text_in(entry)}" for entry in book.entries()]
    return words_in(" ".join([*texts, result.yaml["book.yml"]]))


@settings(max_examples=150)
@given(st.lists(lines, max_size=14).map(numbered), st.sampled_from(["a.md", "a.txt"]))
def test_in_a_document(imported, text, name):
    assert words_in(text) - words_out(imported({name: text})) == set()


@settings(max_examples=40)
@given(st.lists(st.lists(pieces, max_size=4), max_size=6))
def test_in_a_spreadsheet(imported, rows):
    text = numbered(",".join('"{}"'.format(cell.replace('"', '""')) for cell in row) for row in rows)
    assert words_in(text) - words_out(imported({"a.csv": text})) == set()


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from([*MARKS[:20], " ", " ", "a", "1", "{a}", "[[a]]"]), max_size=150).map("".join)
)
def test_plain_text_comes_back_character_for_character(imported, marks):
    text = " ".join(f"a {marks} z.".replace("|", "/").split())
    assert text_in(imported({"a.txt": text}).book.rules[0]) == text
