"""What editions of earlier revisions did not record."""

import json
import shutil
from pathlib import Path

import pytest

from rulebinder.pipeline import load
from tests.editing import edit
from tests.editions.keeping import book, rule
from tests.web.markup import Drawn

FORMATS = Path(__file__).parent.parent / "formats"
TABLE = {"id": "winds", "title": "Winds", "add up": "ticks", "rows": {"Breeze": 1, "Gale": 2}}
BEFORE = rule("rowing", values={"stroke": 4}, tables=[TABLE | {"exclusive": ["Breeze", "Gale"]}])
AFTER = rule("rowing", values={"stroke": 5}, tables=[TABLE])


def as_first_revision(path, **words):
    """`words` gives entries the lines that the first revision made of their text."""
    data = json.loads(path.read_text("utf-8"))
    del data["revision"], data["checksum"]
    for id_, entry in data["books"]["club"]["entries"].items():
        kept = {key: lines for key, lines in entry["words"].items() if key in ("text", "columns", "rows")}
        entry["words"] = kept | words.get(id_, {})
    path.write_text(json.dumps(data), "utf-8")


def test_a_limit_and_a_value_that_only_a_card_shows_are_compared(keeper):
    keeper.write(BEFORE).record("1")
    assert keeper.write(AFTER).verdicts("1") == {"club/rowing": "reworded", "club/winds": "reworded"}


@pytest.mark.parametrize("now", [BEFORE, AFTER])
def test_what_an_edition_never_recorded_is_no_change(keeper, now):
    as_first_revision(keeper.write(BEFORE).record("1"))
    assert keeper.write(now).verdicts("1") == {}
    keeper.record("2")
    assert keeper.history().leading_to("2").differences == ()


def test_text_that_is_only_drawn_better_is_no_change(tmp_path):
    """The edition there was recorded by the first release, which kept all this markup as characters."""
    folder = shutil.copytree(FORMATS / "1/typed-markup", tmp_path / "content")
    assert load(folder).history.since("first").differences == ()

    edit(folder / "club/basics.yml", "| -1 |", "| +1 |")
    assert [each.record.ref.id for each in load(folder).history.since("first").differences] == ["storms"]


def test_a_rule_that_comes_to_be_the_base_games_is_a_change(tmp_path):
    folder = shutil.copytree(FORMATS / "1/opening-clause", tmp_path / "content")
    edit(folder / "club/basics.yml", "title: Rowing", "title: Rowing\n    base game: Page 2")
    assert [each.record.ref.id for each in load(folder).history.since("first").differences] == ["rowing"]


def test_a_books_notices_are_compared_through_a_rename(keeper):
    keeper.write(club=book(rule("rowing"), notice="On trial.")).record("1")
    keeper.write(
        boats=book(rule("rowing"), formerly=["club"], notice="Retired.", **{"rulings notice": "Ours."})
    )
    page = Drawn(keeper.folder).page("changes/", "content")
    assert "Notice</span> <del>On trial</del><ins>Retired</ins>." in page.source
    assert "Notice on rulings Ours." in page.text


def test_a_notice_alone_is_a_change(keeper):
    keeper.write(club=book(rule("rowing"))).record("1")
    keeper.write(club=book(rule("rowing"), notice="Retired."))
    page = Drawn(keeper.folder).page("changes/", "content")
    assert "Notice Retired." in page.text and "Nothing" not in page.text


def test_a_pinned_quote_has_its_own_limits_as_they_were_and_its_books_notice_as_it_is(tmp_path):
    folder = shutil.copytree(FORMATS / "1/with-notices", tmp_path / "content")
    edit(folder / "club/crossing.yml", "{Cart: 2}", "{Cart: 3}")
    edit(folder / "club/book.yml", "Retired", "Revived")
    (edition,) = Drawn(folder).data("changes/pins/club.json")
    assert edition["changed"]["tolls"]["quote"] == (
        "(Revived) Load: Pence · Grain: 2 · Cart: 5"
        " (Per 10 sacks: Grain. · At most 2: Cart. · Spends from: Purse.)"
    )


def test_a_change_to_a_card_calls_for_a_reprint_but_changes_no_rule(keeper):
    def rules(word):
        cards = {"worded": {"text": word}, "borrowing": {"blocks": ["lent"]}, "same": {"text": "Row."}}
        return (*(rule(id_, card=card) for id_, card in cards.items()), rule("lent", text=word))

    keeper.write(*rules("Pull.")).record("1")
    assert keeper.write(*rules("Push.")).verdicts("1") == {"club/lent": "reworded"}
    assert [ref.id for ref in keeper.history().cards_changed_since("1")] == ["worded", "borrowing"]
    assert load(FORMATS / "1/whole-game").history.cards_changed_since("first") is None
