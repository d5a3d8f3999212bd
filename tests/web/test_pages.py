"""What each kind of page says."""

import pytest

from tests.web.markup import SHOWCASE, Drawn

BOARDING = "books/harbour/chapters/boarding/"


@pytest.fixture(scope="module")
def site():
    return Drawn(SHOWCASE, printed=["print/harbour-sheet-a4.pdf"])


def assert_in_order(text, *pieces):
    for piece in pieces:
        _, found, text = text.partition(piece)
        assert found, piece


def test_the_home_page_shows_the_books_and_the_notice(site):
    assert_in_order(site.page("", "content").text, "Thursdays", "Harbour Skirmish", "3 rules", "River Raids")
    assert "An unofficial set of club rules." in site.page("", "footer").text


def test_a_rule_comes_before_its_odds_and_rulings(site):
    text = site.page(BOARDING, "content").text
    assert_in_order(text, "Agree on these rules", "A model may leap", "armoured", "Laden", "Odds", "Ruling")


def test_a_rule_lists_its_referrers_from_every_book(site):
    text = site.page("books/harbour/chapters/water/", "content").text
    assert "Referred to by Leaping aboard Fording a river (River Raids)" in text


def test_a_superseded_ruling_and_its_successor_name_each_other(site):
    text = site.page(BOARDING, "content").text
    assert "superseded by Does a model with Agility 6 always land?" in text
    assert_in_order(text, "The committee", "1 December 2026", "Supersedes “Is a 6 good enough")


def test_a_rule_asks_for_a_ruling_by_name_only_if_there_is_an_address(site, example):
    subject = "Ruling%20wanted%3A%20Leaping%20aboard%20%28harbour%2Fleap-aboard%29"
    assert f"mailto:umpire@example.org?subject={subject}" in site.page(BOARDING).values("href")
    assert "Ask for a ruling" not in Drawn(example).page("books/harbour-skirmish/chapters/boarding/").text


@pytest.mark.parametrize(
    ("path", "pieces"),
    [
        ("books/harbour/", ["Experimental", "Boarding", "Leap up to 3", "In the water", "as an example"]),
        ("books/harbour/sheet/", ["Boarding", "Leap up to 3", "Laden", "In the water", "Climb out"]),
        ("books/harbour/rulings/", ["the committee's", "Superseded", "Official", "6 fails", "Open"]),
        ("books/harbour/glossary/", ["Agility", "How nimble", "Ag", "Referred to by Leaping aboard"]),
        (
            "books/harbour/a-z/",
            ["Ag, see Agility", "Jump, see Leaping aboard", "Taking the test", "The tide"],
        ),
        ("books/harbour/base-game/", ["amends", "Jumping", "drops", "swimming", "takes from", "page 9"]),
        ("books/harbour/whole/", ["may leap", "6 fails", "In the water", "drifts", "How nimble"]),
        ("books/river/rulings/", ["no rulings"]),
        ("topics/", ["Movement", "Water"]),
        ("topics/water/", ["Harbour Skirmish", "Man overboard", "River Raids", "Fording a river"]),
    ],
)
def test_a_page_says(site, path, pieces):
    assert_in_order(site.page(path, "content").text, *pieces)


def test_only_the_whole_book_starts_unfolded(site):
    def folds(path):
        return {"open" in attrs for tag, attrs in site.page(path).elements if tag == "details"}

    assert folds(BOARDING) == {False}
    assert folds("books/harbour/whole/") == {True}


def test_a_page_links_only_to_the_pdfs_that_were_printed(site):
    def pdfs(path):
        return {link.rpartition("/")[2] for link in site.page(path).values("href") if link.endswith(".pdf")}

    assert pdfs(BOARDING) == pdfs("books/harbour/") == {"harbour-sheet-a4.pdf"}
    assert pdfs("books/river/") == set()


def test_the_index_files_a_name_without_its_accent_quote_or_article(write_content):
    titles = ["Zeal", "Élan", "The Bog", "“Ambush”", "2D6 tests", "Eagle", "Ярость"]
    rules = "\n".join(f"- {{id: r{n}, title: {title}, text: x}}" for n, title in enumerate(titles))
    text = Drawn(write_content(rules)).page("books/club/a-z/", "content").text
    assert text.endswith("# 2D6 tests A “Ambush” B The Bog E Eagle Élan Z Zeal Я Ярость")
