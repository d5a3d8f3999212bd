"""The five books keep their published ids, and are whole."""

import re

import pytest

from rulebinder.model import Odds, Ref, Rule, Ruling
from rulebinder.odds import compute
from rulebinder.presentation import Presenter, plain_text

RULES = {
    "mordheim-wilderness": """
        open-ground difficult-ground very-difficult-ground impassable-terrain woods dense-woodland
        light-woodland swamps rivers fighting-in-water locked-doors inhabitants clutter doorway-combat
        stairs-and-ladders
    """,
    "warmaster-terrain": """
        passable rough difficult dense broken impassable open-ground hills fields marsh woods dense-forest
        villages rivers-and-ravines cliffs-and-buildings roads streams bridges-and-fords low-obstacles
        high-obstacles
    """,
    "empire-of-the-dead": """
        opposed-rolls turn-sequence initiative engagement charge missile-attacks melee-attacks
        target-selection target-modifiers cover-modifiers combat-modifiers throwing-weapons heroes
    """,
    "mighty-empires": """
        exploring chaos-portal alliances winter-quarters naval-battles revenue spending razed-tiles
        baggage siege-batteries great-walls independent-empires lost-city island-links storm-of-magic
    """,
    "warhammer-6th": """
        monstrous-infantry stomp monstrous-ranks monstrous-cavalry reverse-movement fire-and-flee
        shieldwall power-dice volley-fire fighting-withdrawal supporting-attacks push-forward
        insane-courage extra-ranks
    """,
}

INPUTS = {
    "mordheim-wilderness/rip-door": {"strength": range(1, 11)},
    "mordheim-wilderness/rush-door": {"strength": range(1, 11)},
    "mordheim-wilderness/chop-door": {"helpers": range(3)},
    "mordheim-wilderness/bog-rescue": {
        "strength": range(1, 11),
        "helpers": range(4),
        "method": ("together", "separately"),
    },
    "warmaster-terrain/orders-passed": {"command": range(5, 11), "modifier": range(-3, 2)},
    "empire-of-the-dead/missile-odds": {
        **dict.fromkeys(["marksmanship", "strength", "fortitude"], range(1, 9)),
        "modifier": range(-9, 5),
    },
    "empire-of-the-dead/melee-odds": {
        "dice": range(1, 6),
        **dict.fromkeys(["combat", "strength", "fortitude"], range(1, 9)),
        "modifier": range(-9, 5),
    },
    "mighty-empires/fleets-sunk": {
        "ours": range(1, 9),
        "theirs": range(1, 9),
        "compare": ("total", "highest"),
    },
    "warhammer-6th/break-test": {"leadership": range(2, 11), "lost_by": range(11)},
    "warhammer-6th/fire-and-flee-distance": {"move": range(3, 11)},
    "warhammer-6th/withdrawal-distance": {"keep": ("both", "higher")},
}

TYPED_ODDS = re.compile(
    r"%|per ?cent|\b\d+/\d+\b(?!/)|\b(\d+|one|two|three|four|five) (times? |chances? )?in (\d+|six|ten)\b"
)


def every(compendium, kind):
    return [entry for entry in compendium.entries.values() if isinstance(entry, kind)]


@pytest.mark.parametrize("book", RULES)
def test_a_book_keeps_its_published_rules(bundled, book):
    assert set(RULES[book].split()) <= {rule.ref.id for rule in bundled.books_by_id[book].rules}


@pytest.mark.parametrize("name", INPUTS)
def test_a_mechanic_keeps_its_published_inputs(bundled, name):
    options = {each.name: each.options for each in bundled.entries[Ref.parse(name)].inputs}
    assert {key: options[key] for key in INPUTS[name]} == INPUTS[name]


def test_every_book_says_whose_it_is_and_what_it_changes(bundled):
    for book in bundled.books:
        assert book.credit and book.status and book.glossary and book.changes, book.id
        assert "model-labelled and unofficial" in book.rulings_notice[0], book.id
        assert book.sheet.sides == 2, book.id


def test_every_rule_has_a_summary_and_every_mechanic_an_outcome(bundled):
    assert [rule.ref for rule in every(bundled, Rule) if not rule.summary] == []
    assert [odds.ref for odds in every(bundled, Odds) if not odds.outcome] == []


def test_every_ruling_gives_its_reasons_and_none_claims_to_be_official(bundled):
    for ruling in every(bundled, Ruling):
        assert ruling.reasoning and ruling.confidence != "official", ruling.ref


def test_readings_are_listed_only_where_odds_depend_on_them(bundled):
    for ruling in every(bundled, Ruling):
        assert bool(ruling.readings) == bool(bundled.odds_depending_on(ruling)), ruling.ref


@pytest.fixture(scope="module")
def presenter(bundled):
    return Presenter(bundled, compute(bundled))


def test_a_book_links_only_to_itself_so_that_it_can_be_copied_alone(bundled, presenter):
    for entry in bundled.entries.values():
        assert {target.book for target in presenter.links(entry)} <= {entry.ref.book}, entry.ref


@pytest.mark.parametrize("typed", ["16.7%", "50 per cent", "5/12 of the time", "one time in six", "1 in 36"])
def test_the_search_for_typed_odds_finds_them(typed):
    assert TYPED_ODDS.search(typed)


def test_no_odds_figure_is_typed(bundled, presenter):
    said = {ref: plain_text(presenter.describe(entry)) for ref, entry in bundled.entries.items()}
    assert [ref for ref, text in said.items() if TYPED_ODDS.search(text)] == []
