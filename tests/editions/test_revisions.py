"""What editions of the first revision did not record."""

import json
import shutil
from pathlib import Path

import pytest

from rulebinder.pipeline import load
from tests.editions.keeping import rule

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

    chapter = folder / "club/basics.yml"
    chapter.write_text(chapter.read_text("utf-8").replace("| -1 |", "| +1 |"), "utf-8")
    assert [each.record.ref.id for each in load(folder).history.since("first").differences] == ["storms"]
