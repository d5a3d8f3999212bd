"""Whichever write meets a full disk, the author's folder is left as it was."""

import errno
from itertools import count
from pathlib import Path

import pytest

from rulebinder.importer import import_book
from rulebinder.starter import start_compendium


def start(folder, _):
    start_compendium(folder)


def first_import(folder, notes):
    import_book([notes], folder, "club")


@pytest.mark.parametrize("command", [start, first_import])
def test_a_new_compendium_is_whole_or_nothing(command, tmp_path, monkeypatch):
    notes, disk = tmp_path / "notes.md", tmp_path / "disk"
    notes.write_text("# Wading\n\nSlow.\n")
    disk.mkdir()
    real_open = Path.open

    def open_until_full(path, mode="r", *others, **named):
        nonlocal left
        if mode == "xb" and path.is_relative_to(disk) and (left := left - 1) < 0:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, mode, *others, **named)

    monkeypatch.setattr(Path, "open", open_until_full)
    monkeypatch.setattr("rulebinder.starter.compendium.own_wheel", lambda: ("rulebinder.whl", b""))
    for room in count():
        left = room
        try:
            command(disk / "club/rules", notes)
            break
        except OSError:
            assert list(disk.iterdir()) == []
    assert room > 4
    assert (disk / "club/rules/compendium.yml").stat().st_size
