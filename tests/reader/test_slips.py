"""A slip in typing YAML gets a mended line, and that line gives what was meant."""

import pytest

from rulebinder.model import ContentError, plain_line
from rulebinder.reader import read_compendium
from tests.reader.reading import entry

CHAPTER = (
    "title: Basics\nrules:\n  - id: leap\n    title: Leap\n    values:\n      gap: 3\n{}\n    text: Jump.\n"
)


def complaints(folder):
    try:
        return read_compendium(folder)[1]
    except ContentError as error:
        return error.problems


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("    summary: Armour Save: 4+", "Armour Save: 4+"),
        ("    summary: It's like this:", "It's like this:"),
        ('    summary: {gap}" at most', '3" at most'),
        ("    summary: {gap}", "3"),
        ("    summary: [[leap]]", "Leap"),
        ("    summary: [[leap]] is risky", "Leap is risky"),
        ("    summary: [Optional] Jump", "[Optional] Jump"),
        ('    summary: "Jump!" he cried', '"Jump!" he cried'),
        ('    summary: "Unclosed', '"Unclosed'),
        ('    summary: "See \\{this}"', "See {this}"),
        ("    summary: *Always* jump", "Always jump"),
        ("    summary: !Beware the gap", "!Beware the gap"),
        ("    summary: &c and so on", "&c and so on"),
        ("    summary: Roll on table #3", "Roll on table #3"),
        ("    summary: Roll on table # 3", "Roll on table # 3"),
        ("    summary: #1 rule", "#1 rule"),
        ("    summary:Jump", "Jump"),
    ],
)
def test_the_mended_line_reads_as_meant(write_content, typed, meant):
    (problem,) = complaints(write_content(files={"club/basics.yml": CHAPTER.format(typed)}))
    assert problem.place.line == 7
    mended = write_content(files={"club/basics.yml": CHAPTER.format(problem.hint.splitlines()[1])})
    assert complaints(mended) == ()
    assert plain_line(entry(mended, "leap").summary) == meant


def test_a_tab_is_shown_as_spaces(write_content):
    chapter = b"title: Basics\nrules:\n  - id: leap\n\ttitle: Leap\n"
    (problem,) = complaints(write_content(files={"club/basics.yml": chapter}))
    assert (problem.place.line, problem.hint.splitlines()[1]) == (4, "    title: Leap")


@pytest.mark.parametrize("line", ["    summary: Jump far.  # check this", "    topics: leaps # or jumps"])
def test_a_plain_comment_is_no_slip(write_content, line):
    assert complaints(write_content(files={"club/basics.yml": CHAPTER.format(line)})) == ()


def test_a_pasted_code_fence_is_named(write_content):
    (problem,) = complaints(write_content(files={"club/basics.yml": "```yaml\ntitle: Basics\n```\n"}))
    assert (problem.place.line, "```" in problem.hint) == (1, True)
