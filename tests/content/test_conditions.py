"""A summary, a sheet's table or a checklist keeps each condition that its rule has."""

import pytest

from rulebinder.model import Ref, plain, plain_line
from tests.content.asking import cells

SUMMARIES = {
    "mordheim-wilderness/rivers": ["slow river", "full speed if aquatic"],
    "mordheim-wilderness/fighting-in-water": ["shallow", "unless aquatic", "light armour"],
    "mordheim-wilderness/doorway-combat": ["As the door opens"],
    "warmaster-terrain/broken": ["unless charging or evading"],
    "warmaster-terrain/roads": ["in column", "this phase"],
    "empire-of-the-dead/target-modifiers": ["or more this turn"],
    "empire-of-the-dead/melee-attacks": ["two weapons"],
    "mighty-empires/alliances": ["same side"],
    "mighty-empires/revenue": ["razed"],
    "mighty-empires/winter-quarters": ["siege", "unrazed"],
    "warhammer-6th/fighting-withdrawal": ["The enemy makes a free attack"],
    "warhammer-6th/push-forward": ["single models", "Stubborn"],
    "warhammer-6th/supporting-attacks": ["itself touching an enemy"],
}


@pytest.mark.parametrize("name", SUMMARIES)
def test_a_summary_keeps_its_conditions(bundled, name):
    summary = plain_line(bundled.entries[Ref.parse(name)].summary)
    assert [condition for condition in SUMMARIES[name] if condition not in summary] == []


def test_a_rush_is_a_charge_only_if_it_ends_in_contact(bundled):
    _, follows = cells(bundled, "mordheim-wilderness/ways-through-a-door")["rush"]
    assert "charging if you then touch an enemy" in follows


def test_light_armour_drowns_outside_a_stream_only_by_our_ruling(bundled):
    _, stunned = cells(bundled, "mordheim-wilderness/water-injuries")["light-armour"]
    assert stunned == "Out of action in a stream, and elsewhere by our ruling"


def test_unknown_and_razed_tiles_stop_a_march_and_not_a_fleet(bundled):
    checks = bundled.entries[Ref("mighty-empires", "can-it-get-home")].checks
    (question,) = (asked for check in checks if "unknown" in (asked := plain_line(check.question)))
    marching, _, sailing = question.partition("sail")
    assert "unknown or razed" in marching and sailing == " through enemy territory?"


def test_a_charge_bonus_lost_to_defended_stands_is_credited_to_the_rulebook(bundled):
    assert cells(bundled, "warmaster-terrain/property-effects")["difficult"][4] == "unless defended"
    for table in ("property-effects", "terrain-matrix"):
        assert "the rulebook" in plain(bundled.entries[Ref("warmaster-terrain", table)].text)
