import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

import rulebinder
from rulebinder.cli.commands import rulebinder as commands
from rulebinder.pipeline.destination import MARKER, replacing

RULE = "- {id: leap, title: Leap, text: Jump the gap.}"


@pytest.mark.parametrize("out", ["site", ".", "../site", "public/rules"])
def test_a_relative_folder_is_replaced(out, tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")

    for name in ("first.html", "second.html"):
        with replacing(Path(out)) as folder:
            (folder / name).touch()
    assert sorted(path.name for path in Path(out).iterdir()) == [MARKER, "second.html"]


def test_a_second_build_at_once_is_refused_and_harms_nothing(write_content, tmp_path):
    out = tmp_path / "site"
    with replacing(out) as folder:
        (folder / "first.html").touch()
        with pytest.raises(rulebinder.OutputError, match="another build is writing"):
            rulebinder.build(write_content(RULE), out, with_print=False)
    assert sorted(path.name for path in out.iterdir()) == ["first.html", MARKER]


def test_what_a_killed_build_left_blocks_nothing_and_is_cleared_away(tmp_path):
    (tmp_path / ".rulebinder-0123abcd/new").mkdir(parents=True)
    (tmp_path / ".rulebinder-lock").touch()
    with replacing(tmp_path):
        pass
    assert [path.name for path in tmp_path.iterdir()] == [MARKER]


def test_the_site_is_made_in_no_private_folder(tmp_path):
    """On Windows a file keeps the permissions of the folder that it was made in."""
    (tmp_path / "usual").mkdir()
    with replacing(tmp_path / "site") as folder:
        assert folder.stat().st_mode == folder.parent.stat().st_mode == (tmp_path / "usual").stat().st_mode


@pytest.mark.parametrize("command", [["build"], ["generate"], ["print", "--layout", "sheet", "--content"]])
@pytest.mark.parametrize("out", ["loop", "loop/site"])
def test_a_link_to_itself_is_said_in_words(write_content, tmp_path, command, out):
    (tmp_path / "loop").symlink_to("loop")
    result = CliRunner().invoke(commands, [*command, str(write_content(RULE)), "--out", str(tmp_path / out)])
    assert (result.exit_code, result.stderr.startswith("error: "), out in result.stderr) == (1, True, True)
    assert (tmp_path / "loop").is_symlink()


def test_a_build_that_is_told_to_stop_leaves_no_process_and_no_file(write_content, tmp_path):
    (tmp_path / "temporary").mkdir()
    command = [sys.executable, "-m", "rulebinder", "build", write_content(RULE), "--out", tmp_path / "site"]
    environment = os.environ | {"TMPDIR": str(tmp_path / "temporary")}
    with psutil.Popen(command, env=environment, stderr=subprocess.PIPE) as build:
        while not (children := [each for each in build.children() if "--dirty" in each.cmdline()]):
            assert build.poll() is None
            time.sleep(0.01)
        time.sleep(0.05)
        build.send_signal(signal.SIGTERM)
        assert (build.stderr.read(), build.wait()) == (b"", 128 + signal.SIGTERM)
    assert not any(child.is_running() for child in children)
    assert [path.name for path in tmp_path.rglob("*")] == ["temporary"]
