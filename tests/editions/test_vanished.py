"""What an author is told when a recorded id goes. Doing as the hint says must mend it."""

from textwrap import dedent

from tests.editions.keeping import book, clause, rule

LEAP = {"title": "Leaping aboard", "text": "A model may leap between two decks."}


def test_the_hint_names_the_likeliest_successor(keeper):
    keeper.write(rule("jump", **LEAP), rule("stays", **LEAP)).record("2026")
    (problem,) = keeper.write(
        rule("fog"), rule("stays", **LEAP), rule("leap", formerly=["hop"], **LEAP)
    ).problems()
    assert problem.place.file.endswith("book.yml")
    assert 'the rule "jump" is in edition 2026' in problem.cause
    assert 'if it is now "leap"' in problem.hint
    assert "formerly: [hop, jump]" in problem.hint


def test_the_hint_spells_out_a_move_between_books(keeper):
    keeper.write(club=book(rule("x"), rule("leap", **LEAP)), navy=book(rule("y"))).record("1")
    (problem,) = keeper.write(club=book(rule("x")), navy=book(rule("y"), rule("leap", **LEAP))).problems()
    assert "formerly: [club/leap]" in problem.hint


def test_pasting_the_hint_withdraws_a_rule_with_its_parts(keeper):
    keeper.write(rule("leap", clauses=[clause("in-armour")], **LEAP), rule("x")).record("1")
    (problem,) = keeper.write(rule("x"), rule("fog")).problems()
    assert "if it is now" not in problem.hint
    assert "in-armour" in problem.hint
    assert f"put this in {problem.place.file}:" in problem.hint
    with (keeper.folder / "club/book.yml").open("a") as file:
        file.write(dedent("\n".join(problem.hint.splitlines()[3:5])))
    assert list(keeper.former_ids()) == ["club/in-armour", "club/leap"]


def test_a_part_cannot_vanish_when_its_rule_is_renamed(keeper):
    keeper.write(rule("a", clauses=[clause("c")])).record("1")
    (problem,) = keeper.write(rule("b", formerly=["a"])).problems()
    assert 'the clause "c"' in problem.cause


def test_a_renamed_book_gets_one_message(keeper):
    rules = [rule(f"rule-{n}") for n in range(100)]
    keeper.write(old=book(*rules)).record("1")
    (problem,) = keeper.write(club=book(rule("rule-1")), new=book(*rules)).problems()
    assert problem.place.file.endswith("compendium.yml")
    assert 'if it is now "new"' in problem.hint
    assert "formerly: [old]" in problem.hint


def test_an_id_lost_in_a_renamed_book_is_reported_at_the_new_book(keeper):
    keeper.write(old=book(rule("a"), rule("b"))).record("1")
    (problem,) = keeper.write(new=book(rule("a"), formerly=["old"])).problems()
    assert problem.place.file == str(keeper.folder / "new/book.yml")


def test_very_many_lost_ids_are_summed_up_and_all_named(keeper):
    keeper.write(*(rule(f"old-{n}") for n in range(60))).record("1")
    problems = keeper.write(rule("x")).problems()
    assert len(problems) == 51
    assert problems[-1].hint.split(", ") == [f"old-{n}" for n in range(50, 60)]


def test_deleting_the_edition_that_explained_an_id_brings_the_problem_back(keeper):
    keeper.write(rule("a")).record("1")
    middle = keeper.write(rule("b", formerly=["a"])).record("2")
    keeper.write(rule("b")).record("3")
    middle.unlink()
    (problem,) = keeper.problems()
    assert "formerly: [a]" in problem.hint
    assert keeper.write(rule("b", formerly=["a"])).former_ids() == {"club/a": "club/b"}
