"""What a rule's card holds, and how few cards it takes."""

import re

import pytest

ODDS = [
    {"id": "first", "title": "First try", "result": "D6 >= 2"},
    {"id": "second", "title": "Second try", "result": "D6 >= 6"},
]
RULE = {"id": "one", "title": "One", "summary": "Try twice.", "text": "Roll.", "odds": ODDS}


def body_size(card):
    return next(round(char["size"], 1) for char in card[1] if char["text"] == "q")


@pytest.mark.parametrize(
    ("names", "titles"),
    [
        (["club"], [["First"]]),
        (["club/one", "club/first"], [["First"]]),
        (["club/second"], [["Second"]]),
        (["club/one", "club/second"], [["First"], ["Second"]]),
        (["club", "club/second"], [["First"], ["Second"]]),
    ],
)
def test_a_rule_has_its_first_strip_and_another_has_a_card_when_named(print_rules, names, titles):
    cards = print_rules([RULE], "cards", *names).card_texts
    assert [sorted({*re.findall("First|Second", text)}) for text in cards] == titles


def test_only_the_smallest_type_continues_and_cards_keep_their_order(print_rules):
    # Wide letters take more room than is guessed, so these cards are set several times.
    counts = range(10, 240, 15)
    rules = [{"id": f"r{n}", "title": f"R{n}x", "text": "mmmq " * n} for n in counts]
    printed = print_rules(rules, "cards")
    cards = {}
    for card, text in zip(printed.cards, printed.card_texts, strict=True):
        cards.setdefault(int(re.search(r"R(\d+)x", text)[1]), []).append((body_size(card), text))
    assert list(cards) == list(counts)
    assert {each[0][0] for each in cards.values() if len(each) == 1} >= {9.5, 8, 7}
    assert {size for each in cards.values() if len(each) > 1 for size, _ in each} == {7}
    assert [sum(text.count("mmmq") for _, text in each) for each in cards.values()] == list(counts)


def test_a_continued_card_is_numbered_and_names_its_rule_and_book(print_rules):
    texts = print_rules([{"id": "one", "title": "One", "text": "Onward go. " * 290}], "cards").card_texts
    assert [("One(continued)" in text, text.partition("Houserules")[2]) for text in texts] == [
        (False, "1/3"),
        (True, "2/3"),
        (True, "3/3"),
    ]


def test_a_wide_table_with_few_rows_turns_on_its_side(print_rules):
    columns = ["Unit", *(f"Counterattacking {number}" for number in range(12))]
    rows = [[name, *(f"{name[0]}{number}" for number in range(12))] for name in ("Archers", "Bowmen")]
    tables = [{"id": "grid", "title": "Grid", "columns": columns, "rows": rows}]
    (text,) = print_rules(
        [{"id": "one", "title": "One", "text": "See.", "tables": tables}], "cards"
    ).card_texts
    assert "UnitArchersBowmenCounterattacking0A0B0Counterattacking1A1B1" in text
