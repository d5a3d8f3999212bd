"""What a rule's card holds, and how few cards it takes."""

import re

import pytest

from rulebinder.model import ContentError
from rulebinder.pipeline import load
from tests.conftest import ROOT
from tests.paper.conftest import layer_files
from tests.paper.reading import squeezed

ODDS = [
    {"id": "first", "title": "First try", "result": "D6 >= 2"},
    {"id": "second", "title": "Second try", "result": "D6 >= 6"},
]
RULE = {"id": "one", "title": "One", "summary": "Try twice.", "text": "Roll.", "odds": ODDS}


def body_size(card):
    return next(round(char["size"], 1) for char in card[1] if char["text"] == "q")


def order_of(text, *words):
    return sorted((each for each in words if each in text), key=text.index)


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


def test_type_shrinks_to_keep_to_one_card_but_not_to_continue_and_cards_keep_their_order(print_rules):
    # Wide letters take more room than is guessed, so these cards are set several times.
    counts = range(10, 240, 15)
    rules = [{"id": f"r{n}", "title": f"R{n}x", "text": "mmmq " * n} for n in counts]
    printed = print_rules(rules, "cards")
    cards = {}
    for card, text in zip(printed.cards, printed.card_texts, strict=True):
        cards.setdefault(int(re.search(r"R(\d+)x", text)[1]), []).append((body_size(card), text))
    assert list(cards) == list(counts)
    assert {each[0][0] for each in cards.values() if len(each) == 1} >= {10.5, 8, 7}
    assert {size for each in cards.values() if len(each) > 1 for size, _ in each} == {8}
    assert [sum(text.count("mmmq") for _, text in each) for each in cards.values()] == list(counts)


def test_a_continued_card_is_numbered_and_names_its_rule_and_book(print_rules):
    texts = print_rules([{"id": "one", "title": "One", "text": "Onward go. " * 220}], "cards").card_texts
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


CHOSEN = {
    **RULE,
    "text": 'Wordy {gap}".',
    "values": {"gap": 3, "small": 1},
    "clauses": [{"id": "slip", "title": "Slipping", "text": "Fall."}],
    "tables": [{"id": "grid", "title": "Grid", "columns": ["Deck", "Score"], "rows": {"Wet": "5+"}}],
}
WORDS = ("Trytwice", "Wordy", "Slipping", "Jump", "Widestleap", "Gap", "Small", "Grid", "First", "Second")


@pytest.mark.parametrize(
    ("keys", "order", "whole"),
    [
        ({}, "Trytwice Wordy Slipping Small Grid First", True),
        ({"labels": {"gap": "Widest leap"}}, "Trytwice Wordy Slipping Widestleap Small Grid First", True),
        ({"card": ["second", "slip"]}, "Trytwice Second Slipping", False),
        ({"summary": "", "card": ["slip", "grid"]}, "Wordy Slipping Grid", True),
        ({"card": ["one", "slip", "grid"]}, "Wordy Slipping Grid", True),
        (
            {"card": {"text": "1. Jump.", "numbers": {"Widest leap": "{gap}"}, "blocks": "grid"}},
            "Jump Widestleap Grid",
            False,
        ),
    ],
)
def test_a_card_holds_what_was_chosen_in_order_and_says_if_that_is_not_all(print_rules, keys, order, whole):
    (text,) = print_rules([{**CHOSEN, **keys}], "cards").card_texts
    assert order_of(text, *WORDS) == order.split()
    assert ("Notthewholerule" not in text) == whole
    assert "Widestleap" not in text or "Widestleap3" in text


def test_a_rule_that_is_left_out_prints_only_when_named(print_rules):
    rules = [{**RULE, "card": "no"}, {"id": "two", "title": "Two", "text": "Stay."}]
    assert ["Roll." in text for text in print_rules(rules, "cards").card_texts] == [False]
    assert ["Roll." in text for text in print_rules(rules, "cards", "club/one").card_texts] == [True]


def test_a_short_card_keeps_the_rules_caveats(print_rules):
    rule = {**RULE, "base game": "Page 6", "card": {"text": "Jump."}}
    _, text = print_rules([rule], "cards", book={"notice": "**Superseded.** See May."}).card_texts
    assert "Basegame" in text and "Superseded" in text


@pytest.mark.parametrize("width", [2, 9])
def test_a_table_on_its_own_cards_is_split_by_rows_only(print_rules, width):
    rows = [[f"Unit{row}x", *(f"r{row}c{column}x" for column in range(width))] for row in range(40)]
    table = {
        "id": "grid",
        "title": "Grid",
        "columns": ["Name", *(f"Head{n}" for n in range(width))],
        "rows": rows,
    }
    printed = print_rules([{**RULE, "tables": [table], "card": {"own cards": "grid"}}], "cards")
    rule, *cards = printed.card_texts
    assert "Grid" not in rule and len(cards) > 1
    assert all(f"Head{width - 1}" in text and text.count("Unit") > 1 for text in cards)
    assert [sum(all(cell in text for cell in row) for text in cards) for row in rows] == [1] * 40
    printed.assert_legible(least=8)


def test_a_long_rule_breaks_between_sentences_and_never_for_one_line(print_rules):
    def sentences(count):
        return " ".join(f"Begin{n} with a **bold** step, e.g. one more than end{n}." for n in range(count))

    rules = [{"id": f"r{count}", "title": "Long", "text": sentences(count)} for count in range(19, 39)]
    printed = print_rules(rules, "cards")
    assert len(printed.cards) > len(rules)
    for text in printed.card_texts:
        begun = re.findall(r"Begin(\d+)", text)
        assert begun == re.findall(r"end(\d+)", text) and len(begun) > 1


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ("[slp]", 'unknown block.*"slp"'),
        ("{own cards: slip}", '"slip" is not one of this rule\'s tables'),
        ("{print: never}", "print"),
        ("{numbers: {Reach: '{rech}'}}", 'unknown value "rech"'),
        ("{numbers: {Reach: }}", '"Reach" has no number'),
    ],
)
def test_a_fault_in_a_card_is_located(write_content, card, message):
    rule = f"- id: one\n  title: One\n  clauses: {{id: slip, text: Fall.}}\n  card: {card}\n"
    with pytest.raises(ContentError, match=rf"basics\.yml:6: .*{message}"):
        load(write_content(rule))


@pytest.mark.parametrize(
    ("layer", "edit", "words"),
    [
        ("extends", "{change: one, values: {gap: 5}}", "In short, 5"),
        ("extends", "{change: one, text: Swim.}", "Swim."),
        ("extends", "{change: slip, text: Swim.}", "Swim."),
        ("extends", "{change: one, text: Swim., card: {text: Paddle.}}", "Paddle."),
        ("translates", "{change: one, text: 'Spring {gap}.'}", "Spring 3."),
        ("translates", "{change: one, text: 'Spring {gap}.', card: {text: 'Kurz, {gap}.'}}", "Kurz, 3."),
    ],
)
def test_a_layer_never_prints_a_short_form_of_words_that_it_has_changed(print_rules, layer, edit, words):
    files = layer_files(edit, layer)
    rule = {**CHOSEN, "card": {"text": "In short, {gap}."}}
    text = "".join(print_rules([rule], "cards", "ours", files=files).card_texts)
    assert squeezed(words) in text
    assert ("Inshort" in text) == words.startswith("In short")


def test_a_translation_words_a_card_and_keeps_its_blocks(print_rules):
    edit = "{change: one, labels: {Leap: Sprung}, card: {text: Kurz., numbers: {Leap: '{gap} Zoll'}}}"
    files = layer_files(edit, "translates")
    rule = {**CHOSEN, "card": {"text": "In short.", "numbers": {"Leap": "{gap} inches"}, "blocks": "grid"}}
    text = "".join(print_rules([rule], "cards", "ours", files=files).card_texts)
    assert order_of(text, "Kurz.", "Sprung3Zoll", "Grid", "Inshort") == ["Kurz.", "Sprung3Zoll", "Grid"]


def test_laying_out_an_inherited_rules_card_makes_no_house_rule(print_rules):
    files = layer_files("{change: one, card: {text: Hop.}}")
    (text,) = print_rules([CHOSEN], "cards", "ours", files=files).card_texts
    assert "Hop." in text and "Houserule" not in text


def test_a_house_rule_is_marked_in_its_cards_head_and_gives_its_reason_once(print_rules):
    files = layer_files("{change: one, why: Too short., values: {gap: 5}}")
    table = {"id": "grid", "title": "Grid", "rows": {"Wet": "{gap}"}}
    (text,) = print_rules([{**CHOSEN, "tables": [table]}], "cards", "ours", files=files).card_texts
    assert text.startswith("Houserule·BasicsOne")
    assert text.count("Tooshort.") == 1


def test_a_caveat_never_opens_a_card(print_rules):
    def with_a_marked_clause(count):
        clause = {"id": f"c{count}", "text": "- Go on.\n" * count, "base game": "Page 6"}
        after = {"id": f"d{count}", "text": "Stop there. " * 40}
        return {"id": f"r{count}", "title": "Long", "clauses": [clause, after]}

    texts = print_rules(list(map(with_a_marked_clause, range(15, 23))), "cards").card_texts
    assert all("Goon." in text for text in texts if "Basegame" in text)


def test_the_first_formats_card_keys_print_as_they_did(print_folder):
    leap, flotsam, climb = print_folder(ROOT / "tests/formats/1/cards", "cards").card_texts
    assert '1Measurethegap.2TestAgility.Onafailurehefallsin.Widestgap3"' in leap
    assert "1-3Weed50%" in flotsam
    assert "Heclimbsouton5+.Scoretoclimb5+" in climb
