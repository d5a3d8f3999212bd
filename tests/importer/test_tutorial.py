"""Follows docs/tutorial.md as a reader would."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from rulebinder.cli.commands import rulebinder
from rulebinder.model import Ref
from rulebinder.reader import read_compendium
from tests.entry_text import text_in

TUTORIAL = Path(__file__).parents[2] / "docs/tutorial.md"


def run(line):
    return CliRunner().invoke(rulebinder, shlex.split(line)[1:], catch_exceptions=False)


def type_in(line, monkeypatch):
    if line.startswith("cd "):
        monkeypatch.chdir(line.removeprefix("cd "))
    else:
        # `serve` would never return, and shows what `check` finds.
        result = run(line.replace("rulebinder serve", "rulebinder check"))
        assert result.exit_code == 0, result.output


def edit(instruction, text):
    """Save a new file, add to the end of one, or change the line that has the same key."""
    file = Path(re.findall(r"`([\w/-]+\.(?:yml|txt))`", instruction)[-1])
    file.parent.mkdir(exist_ok=True)
    old = file.read_text("utf-8") if file.exists() else ""
    if not old or "to the end" in instruction:
        file.write_text(old + text, "utf-8")
    else:
        file.write_text(re.sub(rf"(?m)^{text.partition(':')[0]}:.*\n", text, old), "utf-8")


def test_from_new_to_built(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    after_installing = TUTORIAL.read_text("utf-8").partition("## 2.")[2]
    for instruction, language, text in re.findall(r"(?s)(.*?)```(\w+)\n(.*?)```", after_installing):
        if language == "sh":
            for line in text.splitlines():
                type_in(line, monkeypatch)
        else:
            edit(instruction, text)

    compendium, warnings = read_compendium(Path())
    entries = compendium.entries
    assert (compendium.title, list(warnings)) == ("Harbour Club Rules", [])
    assert "-2 Agility" in text_in(entries[Ref("house-rules", "climbing-in-armour")])
    assert [rule.title for rule in compendium.books_by_id["weather"].rules] == ["Before the game", "Fog"]
    assert entries[Ref("weather", "before-the-game-table")].roll.dice == "D6"
    assert Path("game-night.pdf").read_bytes().startswith(b"%PDF")
    assert "2 or less" in text_in(entries[Ref("our-wilds", "bog-steps")])
    assert Path("visitors.pdf").read_bytes().startswith(b"%PDF")
    assert Path("site/r/house-rules/jumping/index.html").is_file()

    chapter = Path("house-rules/on-the-move.yml")
    chapter.write_text(chapter.read_text("utf-8").replace("fails, see [[falling]]", "fails, see [[faling]]"))
    assert re.search(r'on-the-move.yml:\d+: .*\n.*did you mean "falling"', run("rulebinder check").stderr)
