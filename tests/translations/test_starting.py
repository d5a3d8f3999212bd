"""`rulebinder translate`."""

import re
import shutil

import pytest
import yaml
from click.testing import CliRunner

from rulebinder.cli.commands import rulebinder
from rulebinder.model import Odds, Ref, plain, plain_line
from rulebinder.reader import read_compendium
from tests.conftest import ROOT


def start(folder, *arguments):
    return CliRunner().invoke(rulebinder, ["translate", *arguments, "--content", str(folder)])


def shouted(node, key=None):
    """Each text in capitals, but for its values and links."""
    if isinstance(node, dict):
        return {name: shouted(each, name) for name, each in node.items()}
    if isinstance(node, list):
        return [shouted(each, key) for each in node]
    if key in ("change", "translates", "language", "chapters"):
        return node
    return re.sub(
        r"(\{.*?\}|\[\[[^]|]*|\]\(.*?\)|\[!\w+\])|.", lambda found: found[1] or found[0].upper(), node
    )


def test_a_new_translation_has_nothing_done_and_follows_its_original(translated):
    folder = translated()
    assert start(folder, "club", "DE").exit_code == 0
    assert "summary: Stuck on {stuck} or less." in (folder / "club-de/basics.yml").read_text("utf-8")
    original = folder / "club/basics.yml"
    original.write_text(original.read_text().replace("A friend", "Anyone").replace("Easy", "Trivial"))

    compendium, warnings = read_compendium(folder)
    book = compendium.books_by_id["club-de"]
    assert (book.language, book.translation.done, warnings) == ("de", 0, ())
    assert plain(compendium.entries[Ref("club-de", "rescue")].text) == "Anyone may pull."
    assert compendium.entries[Ref("club-de", "loads")].rows[0].cells[1].inlines == ("Trivial",)


def test_a_text_counts_once_it_is_overwritten_or_its_comment_is_gone(translated):
    folder = translated()
    start(folder, "club", "de")
    file = folder / "club-de/basics.yml"
    text = file.read_text("utf-8").replace("- Load  #", "- Last  #").replace("- Bogs  #", "- Moore  #")
    file.write_text(re.sub(r"(title: Rescue) +#.*", r"\1", text), "utf-8")

    compendium, _ = read_compendium(folder)
    assert compendium.books_by_id["club-de"].translation.done == 3
    assert compendium.entries[Ref("club-de", "loads")].columns == ("Last", "Modifier", "Note")
    changes = compendium.entries[Ref("club-de", "bog")].changes
    assert [plain_line(each.inlines) for each in changes] == ["Moore", "Rescue"]


@pytest.mark.parametrize(
    ("content", "book"),
    [
        ("content", "warmaster-terrain"),
        ("content", "mighty-empires"),
        ("examples/lantern-watch", "lantern-watch"),
    ],
)
def test_overwriting_every_text_leaves_none_of_the_original(tmp_path, content, book):
    shutil.copytree(ROOT / content / book, tmp_path / book)
    (tmp_path / "compendium.yml").write_text("format: 1\ntitle: Club")
    assert start(tmp_path, book, "fr", "--book", "loud").exit_code == 0
    compendium, warnings = read_compendium(tmp_path)
    assert (compendium.books_by_id["loud"].translation.done, warnings) == (0, ())
    for file in (tmp_path / "loud").iterdir():
        file.write_text(yaml.dump(shouted(yaml.load(file.read_bytes(), yaml.BaseLoader)), sort_keys=False))

    compendium, warnings = read_compendium(tmp_path)
    loud = compendium.books_by_id["loud"]
    assert (loud.translation.left, warnings) == ({}, ())
    said = [section.title or "" for section in loud.sheet.sections]
    for entry in loud.entries():
        said += [entry.title, plain(entry.text)]
        said += [plain_line(cell.inlines) for row in getattr(entry, "rows", ()) for cell in row.cells]
        if isinstance(entry, Odds):
            said += [
                *entry.mechanic.labels,
                *(label for each in entry.inputs for label in each.option_labels.values()),
            ]
    assert [each for each in said if re.search("[a-z]{2}", each)] == []


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["clbu", "de"], 'did you mean "club"'),
        (["club", "German"], "is not a language code"),
        (["club", "de", "--book", "club"], "is already there"),
        (["club", "de", "--book", "../out"], "is not an id"),
    ],
)
def test_a_mistake_writes_nothing(translated, arguments, said):
    folder = translated()
    before = sorted(folder.rglob("*"))
    result = start(folder, *arguments)
    assert result.exit_code == 1 and said in result.output
    assert sorted(folder.rglob("*")) == before


def test_each_text_keeps_its_place_among_those_left_untouched(write_content):
    folder = write_content(
        """
        - id: a
          title: A
          text: b
          tables: [{id: grid, title: Grid, rows: {Near: [1, Easy], Far: [2, Hard]}}]
          checklists: [{id: may, title: May, checks: [{ask: First}, {ask: Second}]}]
          odds:
            - id: it
              title: It
              result: D6
              examples: [{rolls: [1], gives: 1}, {title: Last, rolls: [6], gives: 6}]
        """
    )
    start(folder, "club", "de")
    file = folder / "club-de/basics.yml"
    text = file.read_text("utf-8").replace("Second", "Zweite").replace("Last", "Letztes")
    file.write_text(text.replace("Hard", "Schwer").replace("heading: Far", "heading: Fern"), "utf-8")

    (rule,) = read_compendium(folder)[0].books_by_id["club-de"].rules
    assert [check.question for check in rule.checklists[0].checks] == [("First",), ("Zweite",)]
    assert [example.title for example in rule.odds[0].examples] == [None, "Letztes"]
    rows = [(row.heading, row.cells[1].inlines) for row in rule.tables[0].rows]
    assert rows == [(("Near",), ("Easy",)), (("Fern",), ("Schwer",))]
