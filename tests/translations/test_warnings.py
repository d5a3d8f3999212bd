"""What `check` says of a translation."""

import pytest
from click.testing import CliRunner

from rulebinder.cli.commands import rulebinder
from rulebinder.pipeline import load
from rulebinder.reader import read_compendium
from tests.editing import record
from tests.reader.reading import only_problem

TEXT = "Wirf einen W6, mit +1. Bei {stuck} oder weniger: {harm} Treffer, s. [[rescue]].\\n\\n![[bog-depth]]"
DONE = f"""
- change: bog
  title: Moore
  summary: Bei {{stuck}} oder weniger steckt man fest.
  text: "{TEXT}"
- change: bog-depth
  rows: {{1-4: Knietief, 5-6: 1 Runde aussetzen}}
"""


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            "Bei {stuck} oder weniger:",
            "Bei 2 oder weniger:",
            "this types 2 where the original has the value {stuck}",
        ),
        (
            "Bei {stuck} oder weniger:",
            "Bei 3 oder weniger:",
            "this types 3 where the original has the value {stuck}",
        ),
        ("{stuck} oder weniger:", "{stuck} (also 2) oder weniger:", "this types 2 where"),
        ("{harm}", "W3", "this types 3 where the original has the value {harm}"),
        ("{harm}", "einige", "this has lost the value {harm}"),
        ("[[rescue]]", "Rettung", 'this has lost the link "[[rescue]]"'),
        ("![[bog-depth]]", "", 'this has lost the link "![[bog-depth]]"'),
        ("+1", "+4", "this has 4 where the original has 1"),
        ("+1", "-1", "this has -1 where the original has 1"),
        ("mit +1", "mit vier mehr", "this has 4 where the original has 1"),
        ("Bei {stuck} oder weniger:", "Bei zwei oder weniger:", "this types 2 where"),
        ("W6", "W8", "this has 8 where the original has 6"),
    ],
)
def test_a_number_or_link_that_differs_is_warned_of_at_its_line(translated, old, new, cause):
    (warning,) = read_compendium(translated(DONE.replace(old, new)))[1]
    assert cause in warning.cause
    assert warning.place.file.endswith("moor/basics.yml") and warning.place.line == 6
    assert "club/basics.yml:" in warning.hint


@pytest.mark.parametrize(
    ("language", "question", "has"),
    [
        ("de", "Dürfen zwei ziehen?", None),
        ("de", "Dürfen 2 ziehen?", None),
        ("de", "Dürfen beide an einem Seil ziehen?", None),
        ("de-AT", "Dürfen drei ziehen?", 3),
        ("de", "Dürfen 3 ziehen?", 3),
        ("fr", "Vingt-deux peuvent-ils tirer ?", 22),
        ("pl", "Czy trzech może ciągnąć?", 3),
        ("tlh", "wej?", None),
    ],
)
def test_a_number_that_is_spelt_out_is_compared_too(translated, language, question, has):
    book = f"title: Moor\ntranslates: club\nlanguage: {language}\nchapters: [basics]\n"
    folder = translated(f"- change: two-friends\n  question: {question}", {"moor/book.yml": book})
    causes = [each.cause for each in read_compendium(folder)[1]]
    assert causes == ([f"this has {has} where the original has 2"] if has else [])


@pytest.mark.parametrize(
    ("original", "text", "has"),
    [
        ('Move 6", at -{n}.', "Ziehe 6 Zoll, mit {n} Abzug.", None),
        ('Move 6", at -{n}.', "Ziehe 6 cm, mit -{n}.", '6 cm where the original has 6"'),
        ('Move 6", at -{n}.', "Ziehe 6”, mit +{n}.", "+{n} where the original has -{n}"),
        ('On {n}+, move 3".', 'Bei 3+ ziehe 3", oder {n}+.', '3+ where the original has 3"'),
        ("Move 3 inches.", "Ziehe.", "no number where the original has 3"),
        ("Roll a D6 for the 2 of them.", "Würfle für beide.", None),
        ("-", "3", '3 where the original has "-"'),
    ],
)
def test_a_lost_figure_or_another_sign_or_unit_is_warned_of(translated, original, text, has):
    rule = f"title: B\nrules: [{{id: a, title: A, values: {{n: 4}}, text: '{original}'}}]"
    folder = translated(f"- {{change: a, text: '{text}'}}", {"club/basics.yml": rule})
    assert [each.cause for each in read_compendium(folder)[1]] == [f"this has {has}"] * bool(has)


@pytest.mark.parametrize("change", ["summary: 'Bei {fest}.'", "title: '[[rettung-aus-not]]'"])
def test_a_name_that_has_been_translated_is_told_to_stay(translated, change):
    assert "is not translated" in only_problem(translated(f"- {{change: rescue, {change}}}")).hint


def test_a_cell_is_held_to_its_original_too(translated):
    (warning,) = read_compendium(translated(DONE.replace("1 Runde", "2 Runden")))[1]
    assert (warning.cause, warning.place.line) == ("this has 2 where the original has 1", 8)


@pytest.mark.parametrize(
    "changes",
    [
        DONE,
        DONE.replace("[[rescue]]", "[[moor/rescue|die Rettung]]").replace("{harm}", "{bog.harm}"),
        DONE.replace("1 Runde", "Eine Runde"),
        DONE + "- {change: loads, rows: {Heavy: {Note: Kostet 1.000 Kronen}}}",
    ],
)
def test_another_way_to_say_the_same_is_not(translated, changes):
    assert read_compendium(translated(changes))[1] == ()


def test_check_says_how_much_is_done_and_what_is_left(translated):
    said = CliRunner().invoke(rulebinder, ["check", str(translated(DONE))]).output
    assert "moor: 7 of the 32 texts of club are translated (21%)." in said
    assert "bog (also, adds), bog-depth (title), loads (" in said


def outrun(folder, *edits):
    record(folder, "1")
    for name, old, new in edits:
        file = folder / name / "basics.yml"
        assert old in file.read_text("utf-8")
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    return [(each.place.line, each.cause) for each in load(folder).warnings if "edition" in each.cause]


@pytest.mark.parametrize(
    ("edits", "line", "what"),
    [
        ([("club", "Stuck on", "Trapped on")], 3, 'summary of "bog"'),
        ([("club", "title: Bogs", "title: Marshes")], 3, 'title of "bog"'),
        ([("club", "adding 1", "adding 2")], 3, 'text of "bog"'),
        ([("club", "in summer", "in winter"), ("club", "stuck: 2", "stuck: 3")], 3, 'text of "bog"'),
        ([("club", "Knee deep", "Waist deep"), ("moor", "aussetzen", "warten")], 7, 'rows of "bog-depth"'),
        (
            [("club", "Stuck on", "Trapped on"), ("moor", "title: Moore", "title: Sümpfe")],
            3,
            'summary of "bog"',
        ),
    ],
)
def test_a_translation_that_its_original_has_outrun_is_named(translated, edits, line, what):
    cause = f"since edition 1, club has changed the {what}, and this translation has not"
    assert outrun(translated(DONE), *edits) == [(line, cause)]


@pytest.mark.parametrize(
    "edits",
    [
        [("club", "stuck: 2", "stuck: 3")],
        [("club", "A friend", "Anyone"), ("club", "title: Depth", "title: How deep")],
        [("club", "Stuck on", "Trapped on"), ("moor", "steckt man fest", "ist man gefangen")],
        [("club", "title: Rescue", "title: Help")],
    ],
)
def test_one_that_follows_or_has_caught_up_is_not(translated, edits):
    assert outrun(translated(DONE), *edits) == []


def test_translating_a_result_moves_no_odds(translated):
    folder = translated(DONE)
    labelled = "- {change: bog-odds, title: Durchkommen, labels: {Stuck: Fest}}\n  - change: bog-depth"
    assert outrun(folder, ("moor", "- change: bog-depth", labelled)) == []
    assert [each.verdicts for each in load(folder).history.since("1").differences] == [("reworded",)]
