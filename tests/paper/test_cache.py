"""What was printed before is not printed again, and is never different for it."""

import os
import shutil

import pytest

from rulebinder.paper import cache, typesetter
from rulebinder.pipeline import generate
from tests.paper.test_text import picture
from tests.pipeline.trees import fingerprints

RULE = {"id": "leap", "title": "Leap", "text": "Jump ![the gap](gap.png)."}
FILES = {"club/gap.png": picture("png")}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.SETTING, str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def set_anew(monkeypatch):
    """The title and layout of each document that Typst is given."""
    found, opened = [], typesetter.open_typesetter

    def spy(document, **options):
        found.append((document.about["title"], document.about["layout"]))
        return opened(document, **options)

    monkeypatch.setattr(typesetter, "open_typesetter", spy)
    return found


LEAP = """
- id: leap
  title: Leap
  text: Jump as in [[sea/ram]].
  tables: [{id: gaps, title: Gaps, rows: {Wide: "![the gap](gap.png)"}}]
"""
SEA = {
    "sea/book.yml": "title: Sea rules\nchapters: [ships]\n",
    "sea/ships.yml": "title: Ships\nrules:\n  - {id: ram, title: Ram, summary: Hit., text: Sink them.}\n",
}


def test_a_cached_build_equals_a_cold_one_after_each_kind_of_edit(
    write_content, folder, set_anew, tmp_path, monkeypatch
):
    content = write_content(LEAP, SEA | FILES)
    (content / "messages").mkdir()
    ships = SEA["sea/ships.yml"].replace("Sink", "Board")

    def printed(cache_folder):
        monkeypatch.setenv(cache.SETTING, str(cache_folder))
        set_anew.clear()
        generate(content, tmp_path / "project")
        return fingerprints(tmp_path / "project")

    last = printed(folder)
    for path, data, count in (
        ("sea/ships.yml", ships.encode(), 2),  # Its sheet has only its summary.
        ("sea/ships.yml", ships.replace("Ram,", "Barge,").encode(), 6),  # A title behind a link.
        ("club/gap.png", picture("png", (30, 30)), 4),
        ("messages/en.yml", b"Contents: Inside", 9),
    ):
        (content / path).write_bytes(data)
        cached = printed(folder)
        assert len(set_anew) == count
        assert last != cached == printed("off")
        last = cached


@pytest.mark.parametrize(
    "change",
    [
        {"files": {"club/gap.png": picture("png", (30, 30))}},
        {"files": {**FILES, "fonts/extra.ttf": b"another font"}},
        {"compendium": {"language": "de"}},
        {"book": {"colour": "red"}},
        {"paper": "letter"},
    ],
    ids=["picture", "font", "language", "colour", "paper"],
)
def test_whatever_shows_is_part_of_the_key(print_rules, folder, set_anew, change):
    for options in ({}, {}, change):
        print_rules([RULE], "sheet", **{"files": FILES, **options})
    assert len(set_anew) == 2


def test_another_version_prints_afresh(print_rules, folder, set_anew, monkeypatch):
    print_rules([], "sheet")
    monkeypatch.setattr(typesetter, "_code", typesetter._code.__wrapped__)
    monkeypatch.setattr(typesetter, "version", lambda _: "99")
    print_rules([], "sheet")
    assert len(set_anew) == 2


def test_a_damaged_cache_is_ignored(print_rules, folder):
    print_rules([], "booklet")
    (other,) = folder.iterdir()
    cold = print_rules([], "sheet").data
    (kept,) = set(folder.iterdir()) - {other}
    whole = kept.read_bytes()
    for damaged in (b"", whole[:-9], whole[:500] + b"!" + whole[501:], other.read_bytes()):
        kept.write_bytes(damaged)
        assert print_rules([], "sheet").data == cold
    shutil.rmtree(folder)
    folder.write_text("A file where the folder should be")
    assert print_rules([], "sheet").data == cold


def test_the_cache_drops_what_is_old_or_too_much_and_nothing_of_anyone_elses(folder, monkeypatch):
    for key in ("stale", "unused", "used", "new"):
        cache.keep(key, {"file": bytes(1000)})
    for days, key in ((40, "stale"), (2, "unused"), (3, "used")):
        path = folder / f"{key}.printed"
        os.utime(path, (0, path.stat().st_mtime - days * 86400))
    (folder / "mine.txt").write_bytes(bytes(9000))
    assert cache.recall("used") == {"file": bytes(1000)}
    cache.prune()
    assert sorted(path.stem for path in folder.iterdir()) == ["mine", "new", "unused", "used"]
    monkeypatch.setattr(cache, "MOST_BYTES", 3000)
    cache.prune()
    assert sorted(path.stem for path in folder.iterdir()) == ["mine", "new", "used"]
