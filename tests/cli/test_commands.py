"""What all the commands share: finding content, exit statuses, messages and their reference page."""

import re
import shlex
import shutil
import subprocess
import sys

import click
import pytest

from rulebinder.cli.commands import rulebinder
from tests.cli.running import run
from tests.conftest import ROOT

REFERENCE = (ROOT / "docs/commands.md").read_text()


@pytest.mark.parametrize("folder", ["content", "."])
def test_content_is_found_here_or_in_content(example, tmp_path, monkeypatch, folder):
    monkeypatch.chdir(tmp_path)
    missing = run("check")
    assert (missing.exit_code, "no compendium.yml" in missing.stderr) == (1, True)
    shutil.copytree(example, folder, dirs_exist_ok=True)
    assert run("check").exit_code == 0


@pytest.mark.parametrize("command", ["check", "build"])
def test_problems_print_as_file_line_and_cause(write_content, monkeypatch, command):
    monkeypatch.chdir(write_content("- id: leap\n  title: Leap\n  '[bold]x': 1\n  text: See [[leep]]."))
    result = run(command)
    assert result.exit_code == 1
    assert result.stderr.splitlines()[0] == 'club/basics.yml:5: unknown key "[bold]x" in a rule'
    assert (
        'club/basics.yml:6: dead link: nothing has the id "leep"\n  did you mean "leap"?\n' in result.stderr
    )


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("check --fast", 2),
        ("generate", 2),
        ("bake", 2),
        ("check nowhere", 1),
        ("build --url javascript:x", 1),
        ("build --out compendium.yml/site", 1),
    ],
)
def test_exit_statuses(write_content, monkeypatch, arguments, status):
    monkeypatch.chdir(write_content())
    assert run(*arguments.split()).exit_code == status


@pytest.mark.parametrize("arguments", [["odds", "2D6"], ["--help"]])
def test_quick_commands_import_neither_mkdocs_nor_typst(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "rulebinder", *arguments]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in log.splitlines()}
    assert "click" in imported
    assert not imported & {"mkdocs", "material", "typst"}


def test_the_reference_names_every_command_and_flag():
    context = click.Context(rulebinder)
    for name in rulebinder.list_commands(context):
        (usage,) = re.findall(rf"^\| `rulebinder {name}\b(.*?)` \|", REFERENCE, re.MULTILINE)
        options = (
            each for each in rulebinder.get_command(context, name).params if isinstance(each, click.Option)
        )
        assert set(re.findall(r"--[a-z-]+", usage)) == {flag for each in options for flag in each.opts}, name


def test_the_references_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in re.search(r"```sh\n(.*?)```", REFERENCE, re.DOTALL)[1].splitlines():
        assert run(*shlex.split(line)[1:]).exit_code == 0, line
    exec(re.search(r"```python\n(.*?)```", REFERENCE, re.DOTALL)[1], {})
    assert (tmp_path / "public/index.html").is_file()
