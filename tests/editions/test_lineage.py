"""No link ever breaks."""

import pytest

from rulebinder.model import Ref
from tests.editions.keeping import book, clause, rule


def test_formerly_forwards_with_no_edition(keeper):
    keeper.write(club=book(rule("b", formerly=["a"]), formerly=["old"], withdrawn={"z": "Dull."}))
    assert keeper.former_ids() == {
        "club/a": "club/b",
        "club/z": "Dull.",
        "old/a": "club/b",
        "old/b": "club/b",
        "old/z": "Dull.",
    }


def test_a_chain_of_renames_needs_only_its_last_link(keeper):
    keeper.write(rule("a")).record("1")
    keeper.write(rule("b", formerly=["a"])).record("2")
    keeper.write(rule("c", formerly=["b"])).record("3")
    assert keeper.write(rule("c")).former_ids() == {"club/a": "club/c", "club/b": "club/c"}


def test_an_edition_remembers_a_former_id_that_none_held(keeper):
    keeper.write(rule("b", formerly=["a"])).record("1")
    assert keeper.write(rule("b")).former_ids() == {"club/a": "club/b"}


def test_a_rename_can_be_undone(keeper):
    keeper.write(rule("a")).record("1")
    keeper.write(rule("b", formerly=["a"])).record("2")
    assert keeper.write(rule("a", formerly=["b"])).former_ids() == {"club/b": "club/a"}
    assert keeper.history().warnings == ()
    assert keeper.verdicts("1") == {}


def test_parts_follow_their_rule_to_another_book(keeper):
    keeper.write(club=book(rule("a", clauses=[clause("c")]), rule("x")), navy=book(rule("y"))).record("1")
    moved = rule("b", formerly=["club/a"], clauses=[clause("c")])
    keeper.write(club=book(rule("x")), navy=book(rule("y"), moved))
    assert keeper.former_ids() == {"club/a": "navy/b", "club/c": "navy/c"}
    assert keeper.verdicts("1") == {"club/a": "renamed moved"}


def test_a_book_renamed_twice_with_an_id_renamed_and_one_withdrawn_on_the_way(keeper):
    keeper.write(old=book(rule("a"), rule("z"))).record("1")
    keeper.write(mid=book(rule("b", formerly=["a"]), formerly=["old"], withdrawn={"z": "Dull."})).record("2")
    found = keeper.write(new=book(rule("b"), formerly=["mid"])).former_ids()
    assert {found[ref] for ref in ("old/a", "old/b", "mid/a", "mid/b")} == {"new/b"}
    assert found["old/z"] == found["mid/z"] == "Dull."


def test_a_renamed_book_changes_no_rule(keeper):
    keeper.write(old=book(rule("a", clauses=[clause("c")]))).record("1")
    keeper.write(new=book(rule("a", clauses=[clause("c")]), formerly=["old"]))
    assert keeper.verdicts("1") == {}
    assert keeper.history().since("1").renamed_books == {"old": "new"}


def test_a_merge_keeps_the_rule_whose_id_survives(keeper):
    keeper.write(rule("a", text="First."), rule("b")).record("1")
    keeper.write(rule("b", formerly=["a"]))
    assert keeper.verdicts("1") == {"club/a": "merged"}
    held = keeper.history().held_in("1")
    assert [held[Ref("club", id_)].id for id_ in "ab"] == ["a", "b"]


def test_parts_are_withdrawn_with_their_rule_unless_they_moved(keeper):
    keeper.write(rule("a", clauses=[clause("c"), clause("d")]), rule("b")).record("1")
    keeper.write(club=book(rule("b", clauses=[clause("d")]), withdrawn={"a": "Dull."}))
    assert keeper.former_ids() == {"club/a": "Dull.", "club/c": "Dull."}
    assert keeper.verdicts("1")["club/d"] == "moved"


def test_an_old_id_shows_the_last_text_of_a_successor_that_was_withdrawn(keeper):
    keeper.write(rule("a"), rule("x")).record("1")
    keeper.write(rule("b", formerly=["a"], text="Last."), rule("x")).record("2")
    keeper.write(club=book(rule("x"), withdrawn={"b": "Dull."})).record("3")
    history = keeper.write(rule("x")).history()
    gone = history.former_ids[Ref("club", "a")]
    assert gone.reason == "Dull."
    assert history.editions[gone.held].records[gone.ref].words["text"] == (("Last.",),)


def test_a_withdrawn_rule_can_come_back_or_gain_a_successor(keeper):
    keeper.write(rule("a"), rule("b"), rule("x")).record("1")
    keeper.write(club=book(rule("x"), withdrawn={"a": "Dull.", "b": "Dull."})).record("2")
    keeper.write(rule("a"), rule("c", formerly=["b"]), rule("x"))
    assert keeper.former_ids() == {"club/b": "club/c"}
    assert keeper.verdicts("2") == {"club/a": "added", "club/c": "added"}


def test_a_withdrawn_book_takes_all_that_did_not_move(keeper):
    keeper.write(club=book(rule("x")), navy=book(rule("a"), rule("b"))).record("1")
    keeper.write(rule("x"), rule("b", formerly=["navy/b"]), gone={"navy": "Sunk."})
    assert keeper.former_ids() == {"navy/a": "Sunk.", "navy/b": "club/b"}


def test_a_reused_id_is_warned_of_and_still_means_the_old_rule_in_the_old_edition(keeper):
    keeper.write(rule("a")).record("1")
    keeper.write(rule("b", formerly=["a"])).record("2")
    history = keeper.write(rule("b"), rule("a", text="Another.")).history()
    (warning,) = history.warnings
    assert 'used to be an id of "club/b"' in warning.cause
    assert history.since("1").fates == {Ref("club", "a"): Ref("club", "b")}
    assert Ref("club", "a") not in history.held_in("2")


@pytest.mark.parametrize(
    ("books", "said"),
    [
        ({"club": book(rule("a"), rule("b", formerly=["a"]))}, "is still in use"),
        ({"club": book(rule("a", formerly=["a"]))}, "is still in use"),
        ({"club": book(rule("a"), withdrawn={"a": "Dull."})}, "is still in use"),
        ({"club": book(rule("a", formerly=["z"]), rule("b", formerly=["z"]))}, 'already leads to "club/a"'),
        ({"club": book(rule("a", formerly=["z"]), withdrawn={"z": "Dull."})}, 'already leads to "club/a"'),
        ({"club": book(rule("a")), "navy": book(rule("a"), formerly=["club"])}, "is still in use"),
    ],
)
def test_an_id_leads_only_one_way(keeper, books, said):
    (problem,) = keeper.write(**books).problems()
    assert said in problem.cause
