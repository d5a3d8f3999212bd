from tests.web.markup import Drawn


def test_rules_json_holds_every_entry_as_promised(example):
    exported = Drawn(example).data("api/rules.json")
    entries = {entry["id"].removeprefix("harbour-skirmish/"): entry for entry in exported["entries"]}

    assert exported["format"] == 1
    assert {id: entry["kind"] for id, entry in entries.items()} == {
        "leap-aboard": "rule",
        "leap-in-armour": "clause",
        "leap-odds": "odds",
        "leap-on-a-six": "ruling",
        "man-overboard": "rule",
        "flotsam": "table",
        "overboard-odds": "odds",
        "agility": "term",
    }
    assert entries["leap-in-armour"] == {
        "id": "harbour-skirmish/leap-in-armour",
        "kind": "clause",
        "parent": "harbour-skirmish/leap-aboard",
        "title": "Leaping aboard",
        "text": "An armoured model takes this test at -1 Agility.",
        "url": "books/harbour-skirmish/chapters/boarding/#leap-in-armour",
    }
    assert entries["agility"]["parent"] is None
    assert entries["agility"]["url"] == "books/harbour-skirmish/glossary/#agility"
    assert "A purse of 2D6 crowns" in entries["flotsam"]["text"]
