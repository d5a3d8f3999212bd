"""`rulebinder odds`."""

import json
import os
import subprocess
import sys
from fractions import Fraction

import pytest
from click.testing import CliRunner

from rulebinder.cli.commands import rulebinder
from tests.odds.shapes import SHAPES


def odds(*arguments, content=SHAPES):
    return CliRunner().invoke(
        rulebinder, ["odds", *arguments, "--content", str(content)], catch_exceptions=False
    )


def outcomes(*arguments):
    printed = json.loads(odds(*arguments, "--json").stdout)
    return [(each["value"], each["probability"]) for each in printed["outcomes"]], printed["mean"]


def test_json_has_the_promised_shape():
    assert odds("2D6 <= 7", "--json").stdout == (
        '{"outcomes": [{"value": false, "probability": "5/12"}, {"value": true, "probability": "7/12"}], '
        '"mean": null}\n'
    )


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["-D2+1"], ([(-1, "1/2"), (0, "1/2")], "-1/2")),
        (["-dF * 0"], ([(0, "1")], "0")),
        (["-3"], ([(-3, "1")], "-3")),
        (["club/test-1"], ([(False, "5/6"), (True, "1/6")], None)),
        (["club/test-1", "--set", "strength=8", "--set", "six=Passes"], ([(True, "1")], None)),
        (["club/label-1", "--set=armour=1"], ([("Sinks", "1/6"), ("Drifts", "1/2"), ("Swims", "1/3")], None)),
        (["club/endless-number", "--set", "need=7"], ([("unfinished", "1")], None)),
        (["club/finds"], ([("Gold", "1/10"), ("Nothing", "43/50"), ("A dragon", "1/25")], None)),
    ],
)
def test_outcomes_and_mean(arguments, expected):
    assert outcomes(*arguments) == expected


def test_a_thousand_dice_are_listed_whole_in_json_and_grouped_in_a_table():
    listed, mean = outcomes("1000D6")
    assert (len(listed), mean, Fraction(listed[0][1])) == (5001, "3500", Fraction(1, 6**1000))
    table = odds("1000D6").stdout
    assert "grouped" in table
    assert len(table.splitlines()) < 30


def test_a_table_has_bars_in_proportion():
    lines = {line.split()[0]: line for line in odds("2D6").stdout.splitlines() if "█" in line}
    assert lines["7"].split()[1:4] == ["16.7%", "1/6", "58.3%"]
    assert lines["7"].count("█") == 6 * lines["2"].count("█")


def test_a_mechanic_shows_its_static_table_until_its_inputs_are_set():
    rows = [line.split() for line in odds("club/lines").stdout.splitlines()]
    assert ["2", "30.6%", "75%", "88.9%"] in rows
    assert "Rush 75% 3/4" in " ".join(odds("club/lines", "--set", "turns=2").stdout.split())
    one_case = odds("club/lines", "--set", "turns=2", "--set", "way=rush").stdout
    assert "3 times in 4 (75%)" in one_case
    assert "30.6%" not in one_case


def test_a_rule_stands_for_all_its_rolls():
    assert {"Finds", "Flotsam"} <= set(odds("club/trading").stdout.splitlines())


def test_a_mistake_gets_a_caret_under_its_place():
    result = odds("2D6 + * 3")
    _, source, caret = result.stderr.splitlines()[:3]
    assert (result.exit_code, source[caret.index("^")]) == (1, "*")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["club/shto"], 'did you mean "club/shot"?'),
        (["6/2"], "rounded down"),
        (["club/in-port"], "try club/reef, club/cargo, club/finds"),
        (
            ["club/trading", "--json"],
            "name one of club/reef, club/cargo, club/finds, club/flotsam, club/weather",
        ),
        (["club/shot", "--set", "skil=3"], 'did you mean "skill"?'),
        (["club/shot", "--set", "skill=9"], "from 1 to 8"),
        (["club/shot", "--set", "skill"], "NAME=VALUE"),
        (["club/shot", "--set", "-1"], "NAME=VALUE"),
        (["club/shot", "--json"], "needs a value for weapon"),
        (["club/finds", "--set", "a=1"], "no inputs"),
        (["D6", "--set", "a=1"], "no inputs"),
        (["[bold]D6[/bold]"], "[bold]D6[/bold]"),
        (["999999999999D6"], "dice"),
        ([""], "error"),
    ],
)
def test_a_bad_question_exits_1_and_says_why(arguments, words):
    result = odds(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr


@pytest.mark.parametrize("arguments", [[], ["D6", "--jsno"], ["-x"], ["D6", "-j"], ["D6", "D8"]])
def test_an_unknown_flag_or_missing_argument_exits_2(arguments):
    assert odds(*arguments).exit_code == 2


def test_only_the_mechanic_that_is_named_is_worked_out_and_its_words_stay_text(write_content):
    content = write_content("""
        - id: rule
          title: Rule
          odds:
            - {id: fine, title: "[red]Fine[/red] :smile:", result: D6 > 3}
            - {id: faulty, title: Faulty, inputs: {ways: 0..2}, result: D6 / ways rounded up}
    """)
    assert odds("club/fine", content=content).stdout.startswith("[red]Fine[/red] :smile:\n")
    faulty = odds("club/faulty", content=content)
    assert faulty.exit_code == 1
    assert "basics.yml:7: " in faulty.stderr


def test_an_expression_loads_nothing_heavy_and_prints_on_any_terminal():
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
        "; from rulebinder.cli import main; main()"
    )
    environment = {**os.environ, "PYTHONIOENCODING": "latin-1"}
    result = subprocess.run(
        [sys.executable, "-c", script, "odds", "200D6"], capture_output=True, env=environment, check=False
    )
    assert result.returncode == 0
    assert not {"mkdocs", "typst", "jinja2", "rulebinder.reader"} & set(result.stderr.decode().split())
    assert b"####" in result.stdout
