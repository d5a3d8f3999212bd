import shutil
import socket
import time
from urllib.parse import quote

import pytest

import rulebinder
from rulebinder.pipeline.destination import MARKER
from rulebinder.pipeline.served_site import ServedSite
from rulebinder.pipeline.serving import Server
from tests.pipeline.running import serving
from tests.pipeline.trees import fingerprints

RULE = "- id: leap\n  title: Leap\n  text: Jump the gap."


def test_what_is_served_after_edits_equals_a_cold_build(example, tmp_path, monkeypatch):
    # Pictures for chats are the one thing that `serve` leaves out, since no chat can reach it.
    monkeypatch.setattr("rulebinder.pipeline.building.link_batches", lambda presenter: [])
    content = shutil.copytree(example, tmp_path / "content")
    chapter, compendium = content / "harbour-skirmish/boarding.yml", content / "compendium.yml"
    edits = [
        (chapter, "climb: 5", "climb: 4"),
        (chapter, ": Flotsam", ": Wreck"),
        (compendium, "Club", "Guild"),
    ]
    with serving(content) as served:
        for file, old, new in edits:
            assert served.get("r/harbour-skirmish/leap-odds/")[0] == served.get("")[0] == 200
            file.write_text(file.read_text().replace(old, new))
        assert b"Guild" in served.get("")[1]
        rulebinder.build(content, tmp_path / "site")
        for path in fingerprints(tmp_path / "site").keys() - {"sw.js", MARKER}:
            if not path.startswith("assets/javascripts/lunr"):
                assert served.get(quote(path)) == (200, (tmp_path / "site" / path).read_bytes()), path


def test_it_starts_broken_says_where_and_recovers(write_content):
    content = write_content(RULE + " See [[<b>]].")
    with serving(content) as served:
        status, page = served.get("")
        assert (status, b"basics.yml:5:" in page, b"&lt;b&gt;" in page) == (500, True, True)
        shutil.copytree(write_content(RULE), content, dirs_exist_ok=True)
        assert b"Jump the gap." in served.get("r/club/leap/")[1]
        assert served.get("r/club/leap")[0] == served.get("rules/r/club/leap/")[0] == 200
        for absent in ("r/club/nothing/", "../mkdocs.yml", "%2e%2e/mkdocs.yml", "a%00", "x" * 5000):
            assert served.get(absent)[0] == 404
    assert "basics.yml:5: dead link" in served.complaints


def test_a_file_is_not_read_in_the_middle_of_a_save(write_content, tmp_path, monkeypatch):
    content, loads = write_content(RULE), []
    chapter = content / "club/basics.yml"
    unwritten = [chapter.read_text()]
    chapter.write_text("")
    monkeypatch.setattr(time, "sleep", lambda _: unwritten and chapter.write_text(unwritten.pop()))
    ServedSite(content, tmp_path, loads.append).refresh()
    assert loads == [()]


def test_a_port_in_use_is_said_in_words(example):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(rulebinder.OutputError, match="in use"),
    ):
        Server(example, taken.getsockname()[1], print)
