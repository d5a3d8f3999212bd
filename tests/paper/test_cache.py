"""What was printed before is not printed again, and is never different for it."""

import os
import shutil

import pytest

from rulebinder.model import LAYOUTS
from rulebinder.paper import book_pdfs, cache, pdfs, typesetter
from rulebinder.pipeline import generate, load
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


OTHERS = {
    "sea/book.yml": "title: Sea rules\nchapters: [ships]\n",
    "sea/ships.yml": """
title: Ships
rules:
  - id: ram
    title: Ram
    values: {speed: 3}
    summary: Hit.
    tables:
      - {id: guns, title: Guns, columns: [Gun, Range]}
      - {id: hulls, title: Hulls, columns: [Hull, Score], rows: {Oak: 4}}
  - {id: swivel, title: Swivel, profile: {guns: [12]}}
""",
}
ABOUT = "rulings: [{id: far, question: How far?, answer: Far., confidence: firm, about: [club/leap]}]\nrules:"
LOOKS_UP = "odds: [{id: hit, title: Hit, uses: {hulls: sea/hulls}, result: D6 >= hulls(oak)}]"


@pytest.mark.parametrize(
    ("keys", "old", "new"),
    [
        ("text: 'As [[sea/ram]].'", "title: Ram", "title: Barge"),
        ("text: 'At {sea/ram.speed}.'", "speed: 3", "speed: 4"),
        ("text: Jump.", "rules:", ABOUT),
        ("text: Jump.", "summary: Hit.", "summary: Hit.\n    replaces: '[[club/leap]]'"),
        ("text: Jump., card: [sea/hulls]", "Oak: 4", "Oak: 5"),
        ("profile: {sea/guns: [8]}", "Gun, Range", "Gun, Reach"),
        (
            "profile: {crew: ['[[sea/swivel]]']}, tables: [{id: crew, title: Crew, columns: [Who, Gun]}]",
            "[12]",
            "[18]",
        ),
        (f"text: Jump., {LOOKS_UP}", "Oak: 4", "Oak: 5"),
    ],
    ids=["title", "value", "ruling", "replacement", "block", "columns", "linked profile", "odds"],
)
def test_an_edit_to_another_book_reaches_this_ones_pdfs(write_content, folder, monkeypatch, keys, old, new):
    content = write_content(f"- {{id: leap, title: Leap, {keys}}}", OTHERS)

    def printed():
        presenter = load(content).history.presenter
        return [book_pdfs(presenter, presenter.compendium.books_by_id["club"], each) for each in LAYOUTS]

    before = printed()
    (content / "sea/ships.yml").write_text(OTHERS["sea/ships.yml"].replace(old, new))
    cached = printed()
    monkeypatch.setenv(cache.SETTING, "off")
    assert before != cached == printed()


def test_a_book_that_has_not_changed_is_not_even_worded(write_content, folder, monkeypatch):
    content = write_content(LEAP, SEA | FILES)

    def printed():
        presenter = load(content).history.presenter
        return book_pdfs(presenter, presenter.compendium.books_by_id["club"], "booklet")

    before = printed()
    (content / "sea/ships.yml").write_text(SEA["sea/ships.yml"].replace("Sink", "Board"))
    monkeypatch.delattr(pdfs, "booklet_data")
    assert printed() == before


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
    monkeypatch.setattr(cache, "_code", cache._code.__wrapped__)
    monkeypatch.setattr(cache, "version", lambda _: "99")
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
