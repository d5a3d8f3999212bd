"""A typo in YAML gets a fixed line, and that line gives what was meant."""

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
        ('    summary: "Unclosed', "Unclosed"),
        ('    summary: "Jump 3" or 4" at most"', 'Jump 3" or 4" at most'),
        ("    summary: 'It's far'", "It's far"),
        ("    summary: {gap} at most  # check this", "3 at most"),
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
def test_the_fixed_line_reads_as_meant(write_content, typed, meant):
    (problem,) = complaints(write_content(files={"club/basics.yml": CHAPTER.format(typed)}))
    assert problem.place.line == 7
    fixed = write_content(files={"club/basics.yml": CHAPTER.format(problem.hint.splitlines()[1])})
    assert complaints(fixed) == ()
    assert plain_line(entry(fixed, "leap").summary) == meant


def test_a_tab_is_shown_as_spaces(write_content):
    chapter = b"title: Basics\nrules:\n  - id: leap\n\ttitle: Leap\n"
    (problem,) = complaints(write_content(files={"club/basics.yml": chapter}))
    assert (problem.place.line, problem.hint.splitlines()[1]) == (4, "    title: Leap")


@pytest.mark.parametrize("line", ["    summary: Jump far.  # check this", "    topics: leaps # or jumps"])
def test_a_plain_comment_is_no_typo(write_content, line):
    assert complaints(write_content(files={"club/basics.yml": CHAPTER.format(line)})) == ()


def test_a_pasted_code_fence_is_named(write_content):
    (problem,) = complaints(write_content(files={"club/basics.yml": "```yaml\ntitle: Basics\n```\n"}))
    assert (problem.place.line, "```" in problem.hint) == (1, True)


TABLE = (
    "    tables:\n      - id: t\n        title: T\n        columns: [A, B, C]\n        rows:\n          {}"
)
ROLL = "  - id: roll\n    title: Roll\n    summary: Roll again.\n    text: Roll.\n"


@pytest.mark.parametrize(
    ("typed", "line", "fixed"),
    [
        (
            "    summary: {gap} at most\n      and it's far",
            7,
            "    summary: '{gap} at most\n      and it''s far'",
        ),
        ("    summary: Roll a die.\n      Save: 4+", 7, "    summary: 'Roll a die.\n      Save: 4+'"),
        ("    summary: Table #3\n      or four", 7, "    summary: 'Table #3\n      or four'"),
        ('    summary: "Jump far\n    also: 3"', 7, '    summary: "Jump far"'),
        ('    summary: "Jump far\n    topics: leaps\n    also: 3" gap', 7, '    summary: "Jump far"'),
        ('    summary: "Jump far\n      and wide', 7, '    summary: "Jump far\n      and wide"'),
        ("    also: [hop, skip", 7, "    also: [hop, skip]"),
        ("    also: [hop", 7, "    also: [hop]"),
        ("    also: [hop, skip  # check", 7, "    also: [hop, skip]  # check"),
        ("    also: [hop,\n      skip", 7, "    also: [hop,\n      skip]"),
        ("    also: [hop, skip}", 7, "    also: [hop, skip]"),
        ("    also: [hop, skip]]", 7, "    also: [hop, skip]"),
        ("    also: [hop, skip],", 7, "    also: [hop, skip]"),
        ('    also: [hop, "skip]', 7, '    also: [hop, "skip"]'),
        ("    clauses:\n      - {id: c, text: C", 8, "      - {id: c, text: C}"),
        (TABLE.format('Wall: [3", 4+'), 12, '          Wall: [3", 4+]'),
        (TABLE.format("Wall: {B: 1, C: 2"), 12, "          Wall: {B: 1, C: 2}"),
        (TABLE.format('Wall: ["a, b", -{gap}]'), 12, """          Wall: ["a, b", '-{gap}']"""),
        (
            "    odds:\n      - id: o\n        title: O\n        outcome hits\n        result: D6",
            10,
            "        outcome: hits",
        ),
        ("    clauses:\n      - id c\n        text: C", 8, "      - id: c"),
        ("    clauses:\n      - {id: c, text: C}\n\trulings:\n      []", 9, "    rulings:"),
        ("    summary: >3", 7, "    summary: '>3'"),
        ("    summary Jump", 7, "    summary: Jump"),
        ("     summary: Jump", 7, "    summary: Jump"),
        ("   summary: Jump", 7, "    summary: Jump"),
        ("    summary: |\n       One.\n      Two.\n      Three.", 8, "      One."),
        ("    summary: |\n\tOne.", 8, "      One."),
        ("    replaces: [[leap]]", 7, "    replaces: '[[leap]]'"),
        ("    replaces:\n      - Rulebook: page 4", 8, "      - 'Rulebook: page 4'"),
        ("    replaces:\n      - {gap} inches", 8, "      - '{gap} inches'"),
        ("    also: [Save: 4+, hop]", 7, "    also: ['Save: 4+', hop]"),
        (TABLE.format("Wall: [-{gap}, 2]"), 12, "          Wall: ['-{gap}', 2]"),
        (TABLE.format("Wall: [{gap}, 2]"), 12, "          Wall: ['{gap}', 2]"),
        (TABLE.format("Wall: {B: -{gap}, C: 2}"), 12, "          Wall: {B: '-{gap}', C: 2}"),
        (TABLE.format("Wall: -"), 12, "          Wall: '-'"),
        (TABLE.format("Wall: Save: 4+"), 12, "          Wall: 'Save: 4+'"),
        (TABLE.format("{gap}: far"), 12, "          '{gap}': far"),
        (TABLE.format("{gap} inches: far"), 12, "          '{gap} inches': far"),
        (TABLE.format('"Big" wall: far'), 12, "          '\"Big\" wall': far"),
        (TABLE.format("**6**: far"), 12, "          '**6**': far"),
    ],
)
def test_a_typo_anywhere_is_one_problem_with_its_lines_fixed(write_content, typed, line, fixed):
    (problem,) = complaints(write_content(files={"club/basics.yml": CHAPTER.format(typed) + ROLL}))
    assert (problem.place.line, problem.hint.partition("\n")[2]) == (line, fixed)


@pytest.mark.parametrize("spaces", ["  ", "    "])
def test_a_file_indented_with_tabs_is_one_problem_and_hides_no_other(write_content, spaces):
    chapter = (CHAPTER.format("    summary: See [[nothing]].") + ROLL).replace(spaces, "\t").encode()
    tabs, link = complaints(write_content(files={"club/basics.yml": chapter}))
    assert ("tab" in tabs.cause, "dead link" in link.cause, link.place.line) == (True, True, 7)


def test_a_missing_dash_is_one_problem(write_content):
    (problem,) = complaints(write_content("- id: a\n  title: A\n  text: A\n  id: b\n  title: B\n  text: B"))
    assert (problem.place.line, "dash" in problem.hint) == (6, True)


def test_a_hundred_typos_come_in_one_run(write_content):
    rules = "".join(f"- id: r{number}\n  title: Save: 4+\n" for number in range(100))
    assert [problem.place.line for problem in complaints(write_content(rules))] == list(range(4, 204, 2))


@pytest.mark.parametrize(
    ("typed", "line", "cause"),
    [
        ("    also:\n      - hop\n        - skip", 9, "starts no item"),
        ("    summary: Up to { gap } inches", 7, "shown as typed"),
        ("    also: hop, skip]", 7, "closes nothing"),
        (TABLE.format('Wall: "far\n          Hedge: 3"'), 12, "runs on"),
        ('    also: [2,5", far]', 7, "several items"),
        ("    clauses: [{id: aux, text: C}]", 7, "Windows"),
    ],
)
def test_what_yaml_takes_but_was_hardly_meant_is_a_warning(write_content, typed, line, cause):
    (problem,) = complaints(write_content(files={"club/basics.yml": CHAPTER.format(typed)}))
    assert (problem.warning, problem.place.line, cause in problem.cause) == (True, line, True)


def test_an_unused_anchor_on_a_list_swallows_nothing(write_content):
    assert (
        complaints(write_content(files={"club/basics.yml": CHAPTER.format("    also: &names [hop]")})) == ()
    )


@pytest.mark.parametrize(
    "typed",
    [
        'also: ["hop, skip]',
        'also: ["hop, "skip"]',
        "summary: [[leap] is risky",
        "summary: 'Tis far",
        "summary: {gap far",
    ],
)
def test_no_line_is_offered_where_the_missing_mark_could_go_in_two_places(write_content, typed):
    (problem,) = complaints(write_content(files={"club/basics.yml": CHAPTER.format("    " + typed)}))
    assert (problem.place.line, "never closed" in problem.cause, "\n" in problem.hint) == (7, True, False)


def test_a_thousands_comma_is_shown_in_quotes(write_content):
    (problem,) = complaints(
        write_content(files={"club/basics.yml": CHAPTER.format(TABLE.format("A: [1,000]"))})
    )
    assert (problem.warning, problem.hint.splitlines()[1].strip()) == (True, "A: ['1,000']")
    assert (
        complaints(write_content(files={"club/basics.yml": CHAPTER.format(TABLE.format("A: [1,2]"))})) == ()
    )
