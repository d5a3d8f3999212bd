"""A compendium with every key of the format, and hostile text wherever text is allowed."""

import html
import json

MARKUP = (
    "\"'></title></script><img src=x onerror=alert(1) data-hostile><script data-hostile>alert(1)</script>"
)
ATTACK = " ".join(
    [
        MARKUP,
        '" data-hostile onfocus=alert(1) autofocus="',
        "</textarea></style><!-- <root> &amp; javascript:alert(1)",
        "{{ 7*191 }} {% raw %} {# {: onclick=alert(1) }",
        '--8<-- "compendium.yml" !!python/name:os.getcwd !ENV HOME',
        '#read("/x") $x$ @x [bold red]x[/] C:\\new',
    ]
)
BLOCKS = f'\n\n---\n\n```\n---\n{MARKUP}\n```\n\n[Go](javascript:alert(1)) [Go](https://example.org/"onfocus="alert(1))'
PICTURE = "a\"onerror=alert(1)'.svg"
SVG = f'<svg xmlns="http://www.w3.org/2000/svg"><title>{html.escape(MARKUP)}</title></svg>'


def hostile(field):
    """Text that names its field, so that a test can tell which one was mangled or lost."""
    return f"{field} {ATTACK} end"


def _fill(noun, *keys):
    return {key: hostile(f"{noun}.{key}") for key in keys}


def _entry(noun, id_, *keys):
    return {"id": id_, "also": [hostile(f"{noun}.also")], "formerly": [f"old-{id_}"], **_fill(noun, *keys)}


CHANGES = ("adds", "amends", "replaces", "drops")


def _tables():
    columns = [hostile("table.columns"), hostile("table.number column")]
    one, other = f"one {hostile('row.heading')}", f"other {hostile('row.other')}"
    return [
        {
            **_entry("table", "table", "title", "text"),
            "columns": columns,
            "add up": "ticks",
            "exclusive": [[one, other]],
            "rows": {one: {"id": "one", columns[1]: "+1"}, other: "-1"},
        },
        {
            "id": "spending",
            "title": "Spending",
            "columns": columns,
            "add up": "amounts",
            "spends from": "table",
            "rows": {one: {"id": "one", columns[1]: "+1"}},
            "at least": {"one": "1"},
            "at most": {"one": "2"},
            "per": {"one": ATTACK},
        },
        {"id": "rolled", "title": "Rolled", "roll": "D6", "rows": {"1-6": hostile("row.cell")}},
        {"id": "kinds", "title": "Kinds", "columns": ["Kind", "Note"], "rows": {hostile("row.like"): [""]}},
        {
            "id": "built",
            "title": "Built",
            "built from": "kinds",
            "counts as": {"light": "7"},
            "columns": ["Place", "Note"],
            "usually": {"Note": hostile("table.usually")},
            "rows": {"Here": {"like": [hostile("row.like")]}},
        },
    ]


def _odds(needed):
    label = hostile("odds.result")
    return [
        {
            **_entry("odds", "odds", "title", "text", "outcome"),
            "inputs": {"n": "-1..1", "row": "rows of table", "reading": "readings of ruling"},
            "defaults": {"n": "0"},
            "show": ["row"],
            "labels": {"n": hostile("odds.labels"), "roll": hostile("odds.step label")},
            "modifiers": {"n": ["table"]},
            "uses": {"bonus": "table"},
            "steps": {"roll": "D6 + n + bonus(row)"},
            "result": f"roll >= {needed} or reading = other",
            "base game": "roll >= 6",
            "examples": [
                {**_fill("example", "title", "text"), "given": {"row": "one"}, "rolls": ["6"], "gives": "yes"}
            ],
        },
        {
            "id": "rounds",
            "title": "Rounds",
            "inputs": {"n": "1..2", "kit": ["light", hostile("odds.inputs")]},
            "each round": {"done": f"D6 >= {needed}"},
            "until": "done or round = n",
            "at most": "2",
            "result": {label: "done", "Otherwise": "otherwise"},
        },
    ]


def _rule(needed):
    ruling = _entry("ruling", "ruling", "question", "answer", "reasoning", "by")
    return {
        **_entry("rule", "rule", "title", "summary", "base game", *CHANGES),
        "text": f"{hostile('rule.text')} {{value}} {needed}{BLOCKS}",
        "values": {"value": hostile("rule.values")},
        "card": {
            "text": hostile("card.text"),
            "numbers": {hostile("card.label"): hostile("card.numbers")},
            "blocks": ["clause"],
            "own cards": ["checklist"],
            "print": "yes",
        },
        "topics": [hostile("rule.topics")],
        "clauses": [_entry("clause", "clause", "title", "text", "base game")],
        "rulings": [
            {"id": "earlier", "question": "Earlier?", "answer": "No.", "confidence": "open"},
            {
                **ruling,
                "confidence": "firm",
                "date": "2026-12-01",
                "supersedes": "earlier",
                "readings": {"one": hostile("ruling.readings"), "other": "The other", MARKUP: "A third"},
            },
        ],
        "tables": _tables(),
        "checklists": [
            {
                **_entry("checklist", "checklist", "title", "text"),
                "checks": [{"ask": hostile("check.ask"), "needs": "no", "see": "clause"}],
            }
        ],
        "odds": _odds(needed),
    }


def compendium(needed=4):
    """Each file's data. `needed` is in a rule's text and its odds, so changing it changes both."""
    linking = {
        "id": "linking",
        "title": "Linking",
        "text": 'See [[rule]] and [[term]]. ![a "<b>"](<' + PICTURE + ">)",
    }
    shown = ["rule", "clause", "table", "checklist", "odds", "ruling", "term"]
    return {
        "compendium.yml": {
            "format": "1",
            **_fill("compendium", "title", "text", "notice"),
            "url": "https://example.org/\"'><script>alert(1)</script>/",
            "language": "en",
            "logo": f"club/{PICTURE}",
            "colours": {"primary": "navy", "accent": "teal"},
            "books": ["club"],
            "unlisted": ["words"],
            "ask for a ruling": "https://example.org/?\"'><script>alert(1)</script>",
            "thesaurus": [["synonym", "onerror", hostile("compendium.thesaurus")]],
            "withdrawn": {"navy": hostile("compendium.withdrawn")},
        },
        "club/book.yml": {
            **_fill(
                "book", "title", "game", "status", "credit", "text", "notice", "rulings notice", *CHANGES
            ),
            "chapters": ["basics"],
            "colour": "maroon",
            "glossary": [_entry("term", "term", "title", "text")],
            "sheet": {"sides": "30", "blocks": [{hostile("sheet.blocks"): shown}]},
            "formerly": ["old-club"],
            "withdrawn": {"gone": hostile("book.withdrawn")},
        },
        "club/basics.yml": {**_fill("chapter", "title", "text"), "rules": [linking, _rule(needed)]},
        "layer/book.yml": {
            "title": hostile("layer.title"),
            "extends": "club",
            "chapters": ["basics", "crew"],
        },
        "layer/basics.yml": {
            "title": "Basics",
            "rules": [
                {"change": "clause", **_fill("change", "why", "text")},
                {"drop": "linking", **_fill("drop", "why")},
                {"id": "added", "title": "Added", "after": "rule"},
            ],
            "rulings": [
                {
                    "id": "asked",
                    "about": ["club/rule"],
                    "confidence": "open",
                    **_fill("faq", "question", "answer"),
                }
            ],
        },
        "layer/crew.yml": {
            "title": "Crew",
            "rules": [
                {
                    "id": "sailor",
                    "title": hostile("profile.title"),
                    "values": {"pay": "1"},
                    "labels": {"pay": "Wages"},
                    "tables": [
                        {
                            "id": "sailors",
                            "title": "Sailors",
                            "columns": ["Sailor", hostile("profile.column")],
                        }
                    ],
                    "profile": {"sailors": [hostile("profile.cell")]},
                    "clauses": [{"id": "mate", "title": "Mate", "profile": {"sailors": ["1"]}}],
                }
            ],
        },
        "words/book.yml": {
            "labels": {hostile("sheet.blocks"): hostile("book.labels")},
            "title": "Words",
            "translates": "club",
            "language": "en",
            "chapters": [],
        },
    }


def earlier_compendium():
    """As it was before: with a book and a rule that have since been withdrawn."""
    data = compendium(needed=3)
    del data["compendium.yml"]["withdrawn"], data["club/book.yml"]["withdrawn"]
    data["club/basics.yml"]["rules"].append({"id": "gone", **_fill("withdrawn", "title", "text")})
    data["navy/book.yml"] = {"title": hostile("withdrawn.book"), "chapters": ["ships"]}
    data["navy/ships.yml"] = {"title": "Ships", "rules": [{"id": "ram", "title": "Ram"}]}
    return data


def as_files(data):
    """JSON is YAML too."""
    return {name: json.dumps(each, indent=1) for name, each in data.items()} | {f"club/{PICTURE}": SVG}
