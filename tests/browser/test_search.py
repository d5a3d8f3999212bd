"""What a query finds, on a small compendium made to tell the cases apart."""

from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.searching import found_by

RULES = """
- {id: fog, title: Fog, text: Shots are at -1.}
- {id: aim, title: Aiming, text: Shots are at +1.}
- {id: dodge, title: Dodging, text: Succeeds on a 4+.}
- {id: crew, title: Crews, text: There are 4 to a boat.}
- {id: delay, title: Delay, text: Wait D3+1 turns.}
- {id: haste, title: Haste, text: Wait D3-1 turns.}
- {id: reach, title: Reach, text: 'Up to 2".'}
- {id: sight, title: Sight, text: Up to 2cm.}
- {id: armour, title: Armour, text: Plate is heavy.}
- {id: epee, title: Épée, text: The duellist’s choice.}
- {id: shieldwall, title: Shieldwall, text: Lock shields.}
- {id: war-drum, title: War drum, text: Beat it.}
- {id: riders, title: Cavalry, text: They are swift.}
- {id: skiff, title: Skiffs, also: [tub], text: They float.}
- {id: it, title: It, text: Unspeakable.}
- {id: markup, title: '<img src=x onerror=alert(1)> trap', summary: '<b>constructor</b> & co'}
- {id: drift, title: Drifting, text: 'Move D6" or 7,5 cm.'}
- {id: fate, title: Fate, text: 'Roll a D6.'}
- {id: downed, title: Out of action, text: "It is:\\n\\n- gone\\n- mourned"}
- {id: nerve, title: Nerve, text: Test against Grit to rally., also: [grit test]}
- {id: parry, title: Parrying, base game: Page 4, text: Turn a blow.}
- {id: riposte, title: Parrying and riposting, text: Turn a blow.}
- id: woods
  title: Woods
  summary: Half speed among trees.
  text: A lantern shows the way.
  clauses:
    - {id: woods-fire, title: Wildfire, text: Embers spread.}
  rulings:
    - {id: woods-carts, question: Can a cart enter?, answer: Only by a track., confidence: likely}
  tables:
    - {id: woods-finds, title: Finds, roll: D6, rows: {1-3: Mushrooms, 4-6: Truffles}}
    - {id: woods-beasts, title: Beasts, roll: D100, rows: {1-70: Hares, 71-100: Boars}}
"""

FILES = {
    "compendium.yml": "format: 1\ntitle: Club Rules\nthesaurus:\n  - [skiff, jolly boat]\n",
    "club/book.yml": """
        title: House rules
        chapters: [basics]
        glossary:
          - {id: grit, title: Grit, text: How stubborn a model is.}
    """,
    "siege/book.yml": "title: Sieges\nchapters: [lands]\n",
    "siege/lands.yml": """
        title: Lands
        rules:
          - {id: woods, title: Woods and copses, text: They give timber.}
          - {id: les, title: Лес, text: Отряды идут медленно.}
          - {id: mori, title: 地形, text: 森の中では移動力が半分になる。}
    """,
}

FIRST = {
    "-1": "club/fog",
    "−1": "club/fog",
    "minus 1": "club/fog",
    "minus one": "club/fog",
    "+1": "club/aim",
    "4+": "club/dodge",
    "4 or more": "club/dodge",
    "four plus": "club/dodge",
    "d3+1": "club/delay",
    "d3 plus 1": "club/delay",
    "1D3 - 1": "club/haste",
    '2"': "club/reach",
    "2”": "club/reach",
    "2 inches": "club/reach",
    "two inches": "club/reach",
    "2 in": "club/reach",
    "2 cm": "club/sight",
    "2 centimetres": "club/sight",
    "7.5cm": "club/drift",
    "d6": "club/fate",
    "1d6 inches": "club/drift",
    "fgo": "club/fog",
    "outofaction": "club/downed",
    "armor": "club/armour",
    "amrour": "club/armour",
    "epee": "club/epee",
    "duellist's": "club/epee",
    "dodges": "club/dodge",
    "dod": "club/dodge",
    "shield wall": "club/shieldwall",
    "wardrum": "club/war-drum",
    "cav": "club/riders",
    "horsemen": "club/riders",
    "jolly boat": "club/skiff",
    "tubs": "club/skiff",
    "it": "club/it",
    "constructor": "club/markup",
    "can my cart go into the forest?": "club/woods",
    "sieges woods": "siege/woods",
    "stubborn": "club/grit",
    "ОТРЯДЫ": "siege/les",
    "移動力": "siege/mori",
}


@pytest.fixture(scope="module")
def url(write_content, url_of):
    return url_of(write_content(RULES, FILES))


def results(page):
    expect(page.locator(".search-results")).to_have_attribute("aria-busy", "false")
    return page.locator("[data-result]").evaluate_all("all => all.map(each => each.dataset.result)")


def search(page, url, **parameters):
    page.goto(f"{url}search/?{urlencode(parameters)}")
    return results(page)


def first_found(page, url, queries):
    found = found_by(page, url, [{"query": query} for query in queries])
    return {query: next(iter(each), None) for query, each in zip(queries, found, strict=True)}


def test_each_way_of_typing_finds_its_rule_first(page, url):
    assert first_found(page, url, FIRST) == FIRST


def test_notation_finds_nothing_but_itself(page, url):
    queries = ["-1", "+1", "4+", "D3+1", "D3-1", '2"', "2cm"]
    found = found_by(page, url, [{"query": query} for query in queries])
    assert found == [[FIRST[query]] for query in ("-1", "+1", "4+", "d3+1", "1D3 - 1", '2"', "2 cm")]


def test_a_house_rule_comes_before_a_term_or_a_base_game_rule_and_those_say_what_they_are(page, url):
    assert search(page, url, q="grit") == ["club/nerve", "club/grit"]
    expect(page.locator(".result .label")).to_have_text(["House rules", "House rules · Glossary"])
    assert search(page, url, q="parry a blow") == ["club/riposte", "club/parry"]
    expect(page.locator(".result .label")).to_have_text(["House rules", "House rules · Base game"])


def test_odd_queries_find_nothing_and_break_nothing(page, url):
    queries = ["", " ", "*", "~^:", "(", "\\", "😀", "__proto__", "z" * 5000, "zq " * 2000]
    assert found_by(page, url, [{"query": query} for query in queries]) == [[]] * len(queries)


def test_a_language_with_no_stemmer_matches_other_forms_of_a_word(page, write_content, url_of):
    rules = """
        - {id: les, title: Лес, text: Отряды идут по болотам.}
        - {id: but, title: Tir, text: Est-ce que le but est loin ?}
        - {id: marais, title: Terrain, text: Un char entre au marais.}
        - {id: panzer, title: Schutz, text: Plattenrüstung hilft.}
    """
    first = {
        "болото": "club/les",
        "отрядов": "club/les",
        "but": "club/but",
        "est-ce que le char entre": "club/marais",
        "rüstung": "club/panzer",
    }
    content = write_content(rules, {"compendium.yml": "format: 1\ntitle: Правила\nlanguage: uk\n"})
    assert first_found(page, url_of(content), first) == first


@pytest.mark.parametrize(
    ("query", "part", "words"),
    [
        ("embers", "woods-fire", "Embers spread"),
        ("cart", "woods-carts", "Only by a track"),
        ("truffles", "woods-finds", "4-6 Truffles"),
        ("85", "woods-beasts", "71-100 Boars"),
    ],
)
def test_a_matching_part_is_nested_under_its_rule_with_book_and_summary(page, url, query, part, words):
    assert search(page, url, q=query) == ["club/woods"]
    result = page.locator("[data-result]")
    expect(result).to_contain_text("House rules Half speed among trees.")
    expect(result.locator(f"a[href$='#{part}']")).to_contain_text(words)


def test_a_match_beyond_the_summary_is_shown_and_marked(page, url):
    search(page, url, q="lanterns")
    expect(page.locator(".result-excerpt mark")).to_have_text("lantern")


def test_the_items_of_a_list_stay_apart(page, url):
    search(page, url, q="mourned")
    expect(page.locator(".result-excerpt")).to_have_text("gone · mourned")


def test_rules_and_queries_stay_text(page, url):
    assert search(page, url, q="trap") == ["club/markup"]
    expect(page.locator("[data-result]")).to_contain_text("<img src=x onerror=alert(1)> trap")
    assert page.locator(".search :is(img, b)").count() == 0
    assert search(page, url, q="<i>zzzz</i>") == []
    expect(page.locator(".search-status")).to_contain_text("Nothing found for “<i>zzzz</i>”.")


def test_the_book_filter_follows_the_address_and_the_address_follows_it(page, url):
    assert search(page, url, q="woods", book="siege") == ["siege/woods"]
    page.get_by_label("All books").check()
    assert results(page) == ["club/woods", "siege/woods"]
    assert page.url == f"{url}search/?q=woods"
    assert search(page, url, q="woods", book="no-such-book") == ["club/woods", "siege/woods"]


def test_the_book_being_read_comes_first_and_one_tap_limits_the_search_to_it(page, url):
    page.goto(f"{url}books/siege/")
    page.get_by_role("searchbox").fill("woods")
    assert results(page) == ["siege/woods", "club/woods"]
    page.get_by_label("Only in Sieges").check()
    assert results(page) == ["siege/woods"]
    page.get_by_label("Only in Sieges").uncheck()
    page.get_by_role("searchbox").press("Enter")
    page.wait_for_url("**/search/?*")
    assert results(page) == ["siege/woods", "club/woods"]


def test_the_keyboard_alone_reaches_a_result(page, url):
    page.goto(f"{url}books/club/")
    page.keyboard.type("/ember")
    expect(page.locator(".result-part")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".search-results")).to_be_hidden()
    for key in ("/", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url("**/#woods-fire")


def test_the_index_loads_on_demand_and_a_failure_is_told_and_mended(page, url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{url}books/club/", wait_until="networkidle")
    assert [each for each in requests if "/search/" in each] == []
    page.context.route("**/index.json", lambda route: route.abort())
    page.get_by_role("searchbox").focus()
    expect(page.locator(".search-status")).to_contain_text("could not be loaded")
    page.context.unroute_all()
    page.get_by_role("searchbox").fill("fog")
    expect(page.locator("[data-result]")).to_contain_text("Fog")


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_results_are_accessible_and_fit(open_page, url, scheme, width):
    page = open_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    for path in ("search/", "books/club/"):
        page.goto(url + path)
        page.get_by_role("searchbox").fill("woods cart")
        assert results(page)
        assert Axe().run(page).response["violations"] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_word_that_no_rule_holds_is_named_and_what_is_left_is_a_guess(page, url):
    assert search(page, url, q="how do I sell Wyrdstone in the woods")[0] == "club/woods"
    expect(page.locator("[data-unmatched]")).to_have_text(["sell", "Wyrdstone"])
    expect(page.locator(".search-status")).to_contain_text(
        "No rule mentions sell or Wyrdstone. No sure answer."
    )
    expect(page.locator("[data-guess] > li").first).to_be_visible()
    expect(page.get_by_text("own rulebook is not on this site")).to_be_visible()
    page.get_by_role("searchbox").fill("is my cart really allowed in the woods")
    expect(page.locator(".search-status")).to_have_text("2 results")
    expect(page.locator("[data-unmatched], [data-guess], .search-ways-on a")).to_have_count(0)


def test_a_correction_is_shown_as_one(page, url):
    assert search(page, url, q="sheildwall") == ["club/shieldwall"]
    expect(page.locator(".search-status")).to_have_text("Took “sheildwall” to mean shieldwall. 1 result")
    assert search(page, url, q="dodging a lodging")[0] == "club/dodge"
    expect(page.locator(".search-status")).to_contain_text(
        "mentions lodging. Took “lodging” to mean dodging."
    )


def test_a_book_with_no_answer_offers_the_books_that_have_one_and_its_index(page, url):
    assert search(page, url, q="shieldwall", book="siege") == []
    expect(page.locator(".search-status")).to_contain_text("No rule in this book mentions shieldwall.")
    expect(page.get_by_text("own rulebook")).to_have_count(0)  # This book adds to no game.
    page.get_by_role("link", name="A–Z index: Sieges").click()
    page.wait_for_url("**/books/siege/a-z/")
    page.go_back()
    page.get_by_role("link", name="1 in House rules").click()
    page.wait_for_url("**book=club*")
    assert results(page) == ["club/shieldwall"]


def test_an_answer_from_another_book_than_the_one_being_read_says_so(page, url):
    page.goto(f"{url}books/siege/")
    page.get_by_role("searchbox").fill("shieldwall")
    expect(page.locator(".search-status")).to_have_text(
        "No sure answer in Sieges, but another book has one. 1 result"
    )
