"""A book may name its own entries in full, as `book/id`. In a layer over it, those mean the layer's."""

import re

import pytest
from click.testing import CliRunner

from rulebinder.cli.commands import rulebinder
from rulebinder.model import Ref, links, plain, plain_line
from rulebinder.reader import read_compendium

RULES = r"""
- id: fighting
  formerly: [club/melee]
  title: Club/mace fighting
  values: {reach: 1}
  text: |
    Within {club/fighting.reach}, as **in [[club/ogre]]**.
    Type \[[club/ogre]] to link to the rules of club/ogre.

    ![[club/troops]]
  card: {blocks: [club/troops]}
  tables: [{id: troops, title: Troops, columns: [Troop, Skill]}]
  odds:
    - id: hitting
      title: Hitting
      inputs: {who: rows of club/troops}
      uses: {troops: club/troops, far: club/fighting.reach}
      result: D6 + far >= troops(who, skill)
- id: ogre
  title: Ogre
  profile: {club/troops: [4]}
- id: fog
  title: Fog
  text: Nobody sees.
"""
CHANGES = """
title: Ours
rules:
  - {change: fighting, values: {reach: 2}}
  - {change: ogre, text: "Unlike [[club/ogre]].", profile: {troops: {Skill: 5}}}
  - {drop: fog}
"""
FILES = {
    "club/book.yml": "title: Club\nchapters: [basics]\nsheet: {blocks: [club/fighting, club/fog]}\n",
    "ours/book.yml": "title: Ours\nextends: club\nchapters: [changes]\n",
    "ours/changes.yml": CHANGES,
    "top/book.yml": "title: Top\nextends: ours\nchapters: []\n",
}


@pytest.fixture(scope="module")
def compendium(write_content):
    compendium, warnings = read_compendium(write_content(RULES, FILES))
    assert warnings == ()
    return compendium


def targets(entry):
    return list(links(entry.text[0].inlines))


@pytest.mark.parametrize(("book", "reach", "skill"), [("club", 1, 4), ("ours", 2, 5), ("top", 2, 5)])
def test_each_book_reads_its_own_entries(compendium, book, reach, skill):
    rule = compendium.entries[Ref(book, "fighting")]
    assert plain(rule.text).startswith(f"Within {reach}, as in Ogre.")
    assert targets(rule) == [Ref(book, "ogre")]
    assert rule.text[1].link.target == Ref(book, "troops")
    assert rule.formerly == (Ref(book, "melee"),)
    assert [plain_line(row.cells[0].inlines) for row in rule.tables[0].rows] == [str(skill)]
    assert rule.odds[0].inputs[0].table == Ref(book, "troops")
    assert dict(rule.odds[0].mechanic.distribution({"who": "ogre"}).items())[True] * 6 == 7 - skill + reach
    assert Ref(book, "fighting") in compendium.books_by_id[book].sheet.sections[0].blocks


def test_words_that_only_look_like_a_full_name_are_kept(compendium):
    rule = compendium.entries[Ref("top", "fighting")]
    assert rule.title == "Club/mace fighting"
    assert "Type [[club/ogre]] to link to the rules of club/ogre." in plain(rule.text)


def test_a_layer_that_names_its_base_means_the_base(compendium):
    assert targets(compendium.entries[Ref("ours", "ogre")]) == [Ref("club", "ogre")]
    assert targets(compendium.entries[Ref("top", "ogre")]) == [Ref("club", "ogre")]


@pytest.mark.parametrize("original", ["club", "ours"])
def test_a_new_translation_links_inside_itself(write_content, original):
    folder = write_content(RULES, FILES)
    started = CliRunner().invoke(rulebinder, ["translate", original, "de", "--content", str(folder)])
    assert started.exit_code == 0
    chapter = folder / f"{original}-de/basics.yml"
    chapter.write_text(re.sub("Within", "Binnen", chapter.read_text("utf-8")), "utf-8")

    compendium, warnings = read_compendium(folder)
    rule = compendium.entries[Ref(f"{original}-de", "fighting")]
    assert plain(rule.text).startswith("Binnen") and warnings == ()
    assert targets(rule) == [Ref(f"{original}-de", "ogre")]
