"""Each fault is reported once, on its own line, with a hint."""

import pytest

from rulebinder.reader import read_compendium
from tests.reader.reading import line_at, only_problem, problems

RULE = "- id: leap\n  title: Leap\n  values: {gap: 3}\n"
ODDS = RULE + "  odds:\n    - id: leap-odds\n      title: Odds\n"
RULING = RULE + "  rulings:\n    - id: six\n      question: Six?\n      answer: No.\n"


@pytest.mark.parametrize(
    ("rules", "line", "cause", "hint"),
    [
        (RULE + "  sumary: Jump", "sumary: Jump", 'unknown key "sumary"', '"summary"'),
        ("- id: leap\n  titel: Leap", "titel: Leap", 'unknown key "titel"', '"title"'),
        ("- id: leap\n  text: Jump", "- id: leap", 'needs "title"', "title"),
        (RULE + "  title: Hop", "title: Hop", 'duplicate key "title"', "line 4"),
        (RULE + "  Title: Hop", "Title: Hop", 'duplicate key "title"', "remove"),
        (
            RULE + "  clauses:\n    - {id: leap, text: A}",
            "- {id: leap, text: A}",
            "duplicate id",
            "basics.yml:3",
        ),
        ("- id: Big Leap\n  title: Leap", "- id: Big Leap", "is not an id", '"big-leap"'),
        (RULE + "  text: |\n    One.\n    See [[leep]].", "See [[leep]].", "dead link", '"leap"'),
        (RULE + "  text: See [[clob/leap]].", "text: See [[clob/leap]].", "dead link", '"club/leap"'),
        (RULE + "  text: >\n    One.\n    Up to {gaps}.", "Up to {gaps}.", 'unknown value "gaps"', '"gap"'),
        (RULE + "  text: Up to {leep.gap}", "text: Up to {leep.gap}", "unknown value", '"leap"'),
        (RULE + "  formerly: [../up]", "formerly: [../up]", "is not an id", "did you mean"),
        (RULE + "  clauses: [just words]", "clauses: [just words]", "a clause is expected", "text"),
        (RULING + "      confidence: firn", "confidence: firn", "official, firm, likely or open", '"firm"'),
        (
            RULING + "      confidence: firm\n      date: 01/12/2026",
            "date: 01/12/2026",
            "two days",
            "2026-12-01",
        ),
        (
            RULING + "      confidence: firm\n      supersedes: leap",
            "supersedes: leap",
            "a ruling is needed",
            "at",
        ),
        (ODDS + "      result: D6 + + >", "result: D6 + + >", "", "^"),
        (ODDS + "      steps:\n        a: D6 + gab\n      result: a", "a: D6 + gab", "gab", '"gap"'),
        (ODDS + "      inputs: {n: 6..1}\n      result: n", "inputs: {n: 6..1}", "backwards", "1..6"),
        (
            ODDS + "      inputs: {size: 1..6}\n      show: [sise]\n      result: size",
            "show: [sise]",
            "",
            '"size"',
        ),
        (
            ODDS + "      inputs: {n: 1..6}\n      defaults: {n: 9}\n      result: n",
            "defaults: {n: 9}",
            "9",
            "",
        ),
        (ODDS + "      uses: {me: leap-odds}\n      result: me()", "uses: {me: leap-odds}", "on itself", "→"),
        (ODDS + "      result: D6\n      base game: D6 > 3", "base game: D6 > 3", "gives a test", "alike"),
        (
            ODDS + "      result: D6 > gap\n      examples:\n        - rolls: [3]\n          gives: yes",
            "gives: yes",
            "this example gives no",
            "3",
        ),
        (
            ODDS + "      result: D6\n      examples:\n        - rolls: [3, 4]\n          gives: 3",
            "- rolls: [3, 4]",
            "cannot be played",
            "",
        ),
    ],
)
def test_a_fault_is_located_and_explained(write_content, rules, line, cause, hint):
    problem = only_problem(write_content(rules))
    assert line_at(problem) == line
    assert cause in problem.cause
    assert hint in (problem.hint or "")


def test_every_problem_comes_in_one_run(write_content):
    files = {
        "club/book.yml": "title: House rules\nchapters: [basics, broken, absent]\ncolor: red\n",
        "club/broken.yml": "title: Broken\nrules:\n  - id: hidden\n    also: [a,\n    - b: }\n",
    }
    rules = (
        RULE
        + "  sumary: Save: 4+\n  text: See [[gone]], [[hidden]] and {naught}.\n- id: leap\n  title: Again"
    )
    causes = [problem.cause for problem in problems(write_content(rules, files))]
    for expected in (
        "inside it needs quotes",
        "sumary",
        "gone",
        "naught",
        "duplicate id",
        "absent",
        "color",
    ):
        assert sum(expected in cause for cause in causes) == 1, expected
    assert len(causes) == 8  # The last is the broken file. The link into it is not called dead.


def test_another_format_is_refused_without_noise(write_content):
    folder = write_content(files={"compendium.yml": "format: 2\nname: Club\n"})
    assert "reads format 1" in only_problem(folder).cause


def test_a_chapter_that_no_book_lists_is_not_dropped_in_silence(write_content):
    (warning,) = read_compendium(write_content(files={"club/extra.yml": "title: Extra"}))[1]
    assert warning.warning
    assert warning.place.file.endswith("extra.yml")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("url: javascript:alert(1)", "not a site's address"),
        ("url: example.org", "not a site's address"),
        ("ask for a ruling: javascript:alert(1)", "not a web or email address"),
        ("colours: {primary: 'red; x: y'}", "not a colour"),
        ("language: <b>", "not a language code"),
        ("books: [clubs]", "there is no book"),
        ("logo: ../logo.png", "there is no picture"),
    ],
)
def test_a_compendiums_settings_are_checked(write_content, line, cause):
    problem = only_problem(write_content(files={"compendium.yml": f"format: 1\ntitle: Club\n{line}\n"}))
    assert (problem.place.line, cause in problem.cause) == (3, True)


LEANING = """\
- id: cover
  title: Cover
  text: See [[far]].
  tables:
    - {id: mods, title: Mods, add up: ticks, rows: {Wall: "-{far.gap}"}}
    - {id: finds, title: Finds, roll: D6, rows: {"1-{far.gap}": Dust, 4-6: Gold}}
  odds:
    - id: shot
      title: Shot
      inputs: {n: "1..{far.gap}"}
      result: n
    - {id: hit, title: Hit, uses: {mods: mods}, result: D6 + mods(wall)}
"""
FAR = "title: Far\nrules:\n  - id: far\n    title: Far\n    values: {gap: 3}\n"


@pytest.mark.parametrize(
    ("chapters", "far"),
    [
        ("[basics, far]", FAR + "] nonsense"),
        ("[basics, far]", FAR.replace("rules:", "contents:")),
        ("[basics, far]", FAR.encode() + "# é ".encode() + b"\xe9"),
        ("[basics, fra]", FAR),
    ],
)
def test_what_leans_on_a_broken_file_is_not_blamed(write_content, chapters, far):
    files = {"club/book.yml": f"title: Club\nchapters: {chapters}\n", "club/far.yml": far}
    assert "basics" not in only_problem(write_content(LEANING, files)).place.file


def test_two_rulings_cannot_supersede_each_other(write_content):
    ruling = "    - {{id: {}, question: Q, answer: A, confidence: firm, supersedes: {}}}\n"
    found = problems(write_content(RULE + "  rulings:\n" + ruling.format("a", "b") + ruling.format("b", "a")))
    assert ["supersede itself" in problem.cause for problem in found] == [True, True]


def test_a_dead_link_is_not_confused_with_one_that_begins_alike(write_content):
    assert line_at(only_problem(write_content(RULE + "  text: |\n    [[leap]]\n    [[lea]]"))) == "[[lea]]"


def test_a_fault_repeated_in_one_text_is_reported_once_on_each_line(write_content):
    found = problems(write_content(RULE + "  text: |\n" + "    {gaps} and {gaps}\n" * 3000))
    assert [problem.place.line for problem in found] == list(range(7, 3007))


@pytest.mark.parametrize(
    "date", ["December 2026", "Friday December 2026", "25 Dec 26", "31/2/2026", "9" * 30]
)
def test_no_part_of_a_date_is_made_up(write_content, date):
    assert (
        "is not a date"
        in only_problem(write_content(f"{RULING}      confidence: firm\n      date: {date}")).cause
    )
