"""A layer's changes to profiles are marked in the table that compares them."""

import shutil

import pytest
from bs4 import BeautifulSoup

from rulebinder.model import Ref
from rulebinder.paper import selection_pdf
from rulebinder.pipeline import load
from rulebinder.presentation import excerpt
from tests.conftest import ROOT
from tests.editing import edit
from tests.paper.reading import Printed
from tests.web.markup import Drawn

TABLE = Ref("thursday-club", "fighter-profiles")
NOTE = "What differs is in bold. As written: Skulker: Guard -, Points 8."


@pytest.fixture
def game(tmp_path):
    return shutil.copytree(ROOT / "examples/lantern-watch", tmp_path / "game")


def in_bold(html):
    cells = BeautifulSoup(html.source, "html.parser").select(".data-table td > strong")
    return [(each.parent.parent.th.text, each.text) for each in cells]


def test_the_changed_cells_are_bold_in_a_chapter_a_permalink_and_print(game):
    site = Drawn(game)
    for html in (site.page("books/thursday-club/chapters/fighters/"), site.permalink(TABLE)):
        assert in_bold(html) == [("Skulker", "6+"), ("Skulker", "9")]
        assert NOTE in html.text
    for book in ("lantern-watch", "laternenwache"):
        assert in_bold(site.permalink(Ref(book, TABLE.id))) == []
    loaded = load(game)
    assert "As written: Skulker: Guard -" in excerpt(
        loaded.history.presenter.describe(loaded.compendium.entries[TABLE])
    )
    pdf = selection_pdf(loaded.history.presenter, [TABLE], "booklet", "a4")
    assert NOTE in " ".join(Printed(pdf).text.split())


def test_all_of_a_new_profile_is_bold(game):
    cells = "{Aim: 2+, Guard: 3+, Wounds: 1, Weapons: '[[claws]]'}"
    new = f"  - {{id: rat, after: skulker, title: Rat, profile: {{fighter-profiles: {cells}}}}}\n"
    edit(game / "thursday-club/house-rules.yml", "  - id: sharing-a-flame", f"{new}  - id: sharing-a-flame")
    assert [text for name, text in in_bold(Drawn(game).permalink(TABLE)) if name == "Rat"] == [
        "2+",
        "3+",
        "1",
        "Claws",
    ]
