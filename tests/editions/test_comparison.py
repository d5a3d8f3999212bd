import pytest

from rulebinder.editions import EditionError
from tests.editions.keeping import book, clause, rule


def ruling(id_, **keys):
    return {"id": id_, "question": "May it?", "answer": "Yes.", "confidence": "open", **keys}


def test_a_changed_value_rewords_every_rule_that_quotes_it(keeper):
    def rules(gap):
        return rule("a", values={"gap": gap}, text="Leap {gap}."), rule("b", text="Fall {a.gap}."), rule("c")

    keeper.write(*rules(3)).record("1")
    assert keeper.write(*rules(4)).verdicts("1") == {"club/a": "reworded", "club/b": "reworded"}


def test_styling_order_wrapping_and_aliases_are_no_change(keeper):
    keeper.write(rule("a", text="Roll a die."), rule("b")).record("1")
    assert keeper.write(rule("b", also=["bee"]), rule("a", text="Roll\na **die**.")).verdicts("1") == {}


def test_a_new_title_does_not_reword_an_untitled_clause(keeper):
    keeper.write(rule("a", clauses=[clause("c")])).record("1")
    assert keeper.write(rule("a", title="New", clauses=[clause("c")])).verdicts("1") == {"club/a": "reworded"}


def test_a_rule_moves_between_chapters_without_its_parts_being_listed(keeper):
    moving = rule("a", clauses=[clause("c")])
    keeper.write(club=book(chapters={"one": [moving, rule("x")], "two": [rule("y")]})).record("1")
    keeper.write(club=book(chapters={"one": [rule("x")], "two": [rule("y"), moving]}))
    assert keeper.verdicts("1") == {"club/a": "moved"}
    assert keeper.history().changed_since("1") == ()


def test_a_ruling_changes_with_its_confidence_or_when_it_is_superseded(keeper):
    keeper.write(rule("a", rulings=[ruling("p"), ruling("q")])).record("1")
    keeper.write(
        rule("a", rulings=[ruling("p", confidence="firm"), ruling("q"), ruling("r", supersedes="q")])
    )
    assert keeper.verdicts("1") == {"club/p": "reworded", "club/q": "reworded", "club/r": "added"}


def test_what_needs_printing_again(keeper):
    before = (
        rule("same"),
        rule("shorter", clauses=[clause("c")]),
        rule("reworded"),
        rule("gone", title="Sharks"),
    )
    keeper.write(*before).record("1")
    now = rule("new"), rule("same"), rule("shorter"), rule("reworded", text="Other words.")
    history = keeper.write(club=book(*now, withdrawn={"c": "Dull.", "gone": "Dull."})).history()
    assert [ref.id for ref in history.changed_since("1")] == ["new", "shorter", "reworded"]
    assert history.withdrawn_since("1") == ("Sharks",)
    with pytest.raises(EditionError) as caught:
        history.changed_since("2")
    assert caught.value.hint == "the editions are 1"
