"""A book is copied in or updated whole or not at all, and a layer keeps its own changes."""

import shutil
from pathlib import Path

import pytest

from rulebinder.model import Ref, plain, plain_line
from rulebinder.reader import read_compendium
from tests.cli.running import run
from tests.editing import edit

LAYERED = Path(__file__).parents[1] / "presentation/layered"


@pytest.fixture
def ours(tmp_path):
    return Path(shutil.copytree(LAYERED, tmp_path / "ours"))


@pytest.fixture
def theirs(tmp_path):
    return Path(shutil.copytree(LAYERED / "base", tmp_path / "theirs/base"))


def add(source, content, *flags):
    return run("add", source, "--content", content, *flags)


def tree(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_bundled_book_comes_with_its_credit_even_from_inside_the_compendium(write_content, monkeypatch):
    monkeypatch.chdir(write_content())
    assert "extends: mordheim-wilderness" in add("mordheim-wilderness", ".").output
    assert "Games Workshop" in plain_line(
        read_compendium(Path())[0].books_by_id["mordheim-wilderness"].credit
    )
    assert "--replace" in add("mordheim-wilderness", ".").stderr
    assert "up to date" in add("mordheim-wilderness", ".", "--replace").output


def test_another_clubs_book_keeps_the_credit_and_language_of_its_compendium(write_content, theirs):
    (theirs.parent / "compendium.yml").write_text(
        "format: 1\ntitle: Moorfreunde\nlanguage: de\nurl: https://example.org/m/"
    )
    content = write_content()
    assert add(theirs, content).exit_code == 0
    book = read_compendium(content)[0].books_by_id["base"]
    assert (plain_line(book.credit), book.language) == ("Moorfreunde https://example.org/m/", "de")


def test_they_are_not_lost_to_a_compendium_file_that_cannot_be_read(write_content, theirs):
    (theirs.parent / "compendium.yml").write_text('format: 1\ntitle: "Moorfreunde\nlanguage: de')
    result = add(theirs, content := write_content())
    assert result.exit_code == 1 and "theirs/compendium.yml:2" in result.stderr
    assert not (content / "base").exists()


@pytest.mark.parametrize(
    "book",
    [
        "title: B\nchapters: [wilds]\n...\n",
        "  title: B\n  chapters: [wilds]",
        "# Ours\n{title: B, chapters: [wilds]}",
    ],
)
def test_they_are_added_however_its_book_file_is_laid_out(write_content, theirs, book):
    (theirs.parent / "compendium.yml").write_text("format: 1\ntitle: Moorfreunde\nlanguage: de")
    (theirs / "book.yml").write_text(book)
    assert add(theirs, content := write_content()).exit_code == 0
    assert read_compendium(content)[0].books_by_id["base"].language == "de"


def test_an_update_names_a_changed_row_that_the_base_has_renamed(write_content, tmp_path):
    chapter = (
        "title: W\nrules: [{id: kit, title: Kit, tables: [{id: tools, title: T, rows: {Drill: 2, Pick: 1}}]}]"
    )
    files = {"base/book.yml": "title: B\nchapters: [w]", "base/w.yml": chapter}
    layer = {"club/book.yml": "title: C\nextends: base\nchapters: [basics]"}
    content = write_content("- {change: tools, rows: {Drill: 3}}", files | layer)
    theirs = Path(shutil.copytree(content / "base", tmp_path / "base"))
    edit(theirs / "w.yml", "Drill", "Auger")
    assert 'rows now: none is called "Drill"' in add(theirs, content, "--replace").stderr


def test_an_update_brings_the_fix_keeps_the_changes_and_loses_nothing(ours, theirs):
    old = (ours / "base/wilds.yml").read_text()
    edit(theirs / "wilds.yml", "It may still shoot.", "It may not shoot.")
    edit(theirs / "wilds.yml", "- id: bogs\n", "- id: mires\n    formerly: [bogs]\n")
    edit(theirs / "wilds.yml", "[[bogs]]", "[[mires]]")
    result = add(theirs, ours, "--replace")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "mires (Bogs): renamed, reworded" in result.output
    mires = read_compendium(ours)[0].entries[Ref("club", "mires")]
    assert plain(mires.text) == "A model in a bog is stuck on 2 or less.\nIt may not shoot."
    assert (ours / ".replaced/base-1/wilds.yml").read_text() == old


def test_an_update_says_what_a_layer_hides(ours, theirs):
    edit(theirs / "wilds.yml", "5-6: A purse", "5-6: A fat purse")
    result = add(theirs, ours, "--replace")
    assert (result.exit_code, "ours.yml:6: warning" in result.stderr, "A fat purse" in result.stderr) == (
        0,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("id: fog", "id: mist", "ours.yml:8"), ("title: Wilds", "title: [[", "base/wilds.yml")],
)
def test_an_update_that_would_not_build_changes_nothing(ours, theirs, old, new, said):
    edit(theirs / "wilds.yml", old, new)
    before, result = tree(ours), add(theirs, ours, "--replace")
    assert (result.exit_code, said in result.stderr, "nothing was changed" in result.stderr) == (
        1,
        True,
        True,
    )
    assert tree(ours) == before


def test_a_full_disk_changes_nothing(ours, theirs, monkeypatch):
    edit(theirs / "wilds.yml", "Mud", "Slime")
    before, rename = tree(ours), Path.rename

    def failing(path, target):
        if path.name.startswith(".adding"):
            raise OSError(28, "No space left on device")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", failing)
    assert (add(theirs, ours, "--replace").exit_code, tree(ours)) == (1, before)


def test_a_layer_that_was_waiting_for_its_base_does_not_keep_it_out(ours, theirs):
    shutil.rmtree(ours / "base")
    edit(ours / "club/ours.yml", "change: bogs", "change: bog")
    result = add(theirs, ours)
    assert ((ours / "base/book.yml").is_file(), 'did you mean "bogs"' in result.stderr) == (True, True)


def test_what_is_no_book_of_anothers_is_refused(ours, theirs):
    (theirs / "notes.yml").symlink_to(ours / "compendium.yml")
    sources = {
        "mordheim-wildernes": "did you mean",
        theirs.parent: "not one book's",
        ours / "base": "already in",
        theirs: "leads outside",
    }
    before = tree(ours)
    for source, said in sources.items():
        assert said in add(source, ours, "--replace").stderr
    assert tree(ours) == before
