"""One search over books in several languages."""

import pytest

from tests.browser.searching import answers_to

BOOKS = {
    "de": {"Würfe": "Die Häuser brennen bei 2W6.", "Wald": "Bewegungen kosten das Doppelte."},
    "fr": {"Marais": "Les chevaux sont ralentis.", "Tir": "L’ennemi est blessé.", "Sprint": "Un sprint."},
    "es": {"Río": "Hay penalizaciones al nadar.", "Torre": "Los arqueros disparan."},
    "it": {"Palude": "I cavalieri attraversano piano.", "Tiro": "Ogni ferita conta."},
    "pl": {"Bagno": "Żołnierze rzucają K10.", "Mur": "Drabiny stoją pod bramą."},
    "fa": {"جنگل": "سربازان آهسته"},
}
FIRST = {
    "Haus": "de/r0",
    "hauser": "de/r0",
    "2d6": "de/r0",
    "2W6": "de/r0",
    "wie viel kostet die Bewegung im Wald": "de/r1",
    "est-ce que mon cheval peut entrer": "fr/r0",
    "blessées": "fr/r1",
    "penalización": "es/r0",
    "¿puedo disparar desde la torre?": "es/r1",
    "attraversare": "it/r0",
    "żołnierzami": "pl/r0",
    "d10": "pl/r0",
    "czy drabina jest pod murem": "pl/r1",
    "سرباز": "fa/r0",
    "jumping": "club/leap",
}


@pytest.fixture(scope="module")
def url(write_content, url_of):
    files = {}
    for code, rules in BOOKS.items():
        written = (
            f"- {{id: r{n}, title: {title}, text: {text}}}" for n, (title, text) in enumerate(rules.items())
        )
        files[f"{code}/book.yml"] = f"title: Book {code}\nlanguage: {code}\nchapters: [one]"
        files[f"{code}/one.yml"] = "title: One\nrules:\n" + "\n".join(written)
    return url_of(write_content("- {id: leap, title: Leap, text: Jump with W2 or sprint.}", files))


def test_each_book_is_searched_by_the_forms_and_dice_of_its_own_language(page, url):
    answers = answers_to(page, url, [{"query": query} for query in FIRST])
    assert {query: each["results"][:1] for query, each in zip(FIRST, answers, strict=True)} == {
        query: [first] for query, first in FIRST.items()
    }


def test_only_a_languages_telling_words_are_named_as_missing(page, url):
    searches = [
        {"query": "wann darf ein Drache über den Wald"},
        {"query": "czy mogę wejść na mur", "book": "pl"},
        {"query": "d2", "book": "club"},
    ]
    assert [each["unmatched"] for each in answers_to(page, url, searches)] == [["Drache"], ["wejść"], ["d2"]]


def test_a_word_that_two_languages_share_is_first_found_in_the_readers(page, url):
    answers = answers_to(page, url, [{"query": "sprint", "language": code} for code in ("en", "fr")])
    assert [each["results"] for each in answers] == [["club/leap", "fr/r2"], ["fr/r2", "club/leap"]]


def test_what_a_translation_has_yet_to_reach_is_searched_in_the_original(page, write_content, url_of):
    rules = """
    - {id: leap, title: Leap, text: Models jumped across.}
    - {id: swim, title: Swim, text: Heavy armour drowned them.}
    - {id: hide, title: Hide, text: Crouching helps.}
    """
    changes = "[{change: swim, title: Häuser}, {change: hide, title: Verstecken, text: Hinter Mauern.}]"
    files = {
        "de/book.yml": "{title: Buch, translates: club, language: de, chapters: [basics]}",
        "de/basics.yml": f"{{title: Grundlagen, rules: {changes}}}",
    }
    queries = {"jumping ": ["de/leap"], "drowning ": ["de/swim"], "Haus ": ["de/swim"], "crouching ": []}
    searches = [{"query": query, "book": "de"} for query in queries]
    answers = answers_to(page, url_of(write_content(rules, files)), searches)
    assert [each["results"] for each in answers] == list(queries.values())
    assert [each["unmatched"] for each in answers] == [[], [], [], ["crouching"]]
