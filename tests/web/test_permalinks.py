import pytest

from rulebinder.presentation.plain_text import LENGTH, shortened
from tests.web.markup import SHOWCASE, Drawn


@pytest.fixture(scope="module")
def site():
    return Drawn(SHOWCASE)


@pytest.mark.parametrize(
    ("id", "title", "description"),
    [
        ("leap-aboard", "Leaping aboard", 'Leap up to 3" on an Agility test. A model may leap'),
        ("leap-in-armour", "Leaping aboard", "An armoured model takes this test at -1."),
        ("leap-on-a-six", "Does a model with Agility 6 always land?", "No. A roll of 6 fails."),
        ("leap-on-a-six-at-first", "Is a 6 good enough for Agility 6?", "(Superseded) Yes."),
        ("leap-modifiers", "Modifiers to a leap", "Running start: +1"),
        ("leap-odds", "Chance to land on deck", "50%"),
        ("agility", "Agility", "How nimble a model is"),
    ],
)
def test_a_permalink_previews_with_the_entrys_own_words(site, id, title, description):
    page = site.permalink(f"harbour/{id}")
    assert page.meta("og:title") == title
    assert description in page.meta("og:description")
    assert page.meta("og:url") == f"https://example.org/rules/r/harbour/{id}/"


def test_a_rules_permalink_holds_its_clauses_and_tables_and_its_books_notice(site):
    text = site.permalink("harbour/leap-aboard").text
    for words in ("An armoured model", "Rulebook, page 6", "Running start", "Agree on these rules"):
        assert words in text


def test_a_long_excerpt_is_cut_between_words_or_else_inside_one():
    assert shortened("word\n" * 200) == " ".join(["word"] * (LENGTH // 5)) + "…"
    assert len(shortened("語" * 1000)) == LENGTH
