"""A book that extends or translates another is whole, and says where each fault can be mended."""

from fractions import Fraction
from textwrap import dedent, indent

import pytest

from rulebinder.model import ContentError, Ref, links, plain, plain_line
from rulebinder.reader import read_compendium
from tests.conftest import ROOT
from tests.reader.reading import line_at, only_problem

BASE = """
- id: bogs
  formerly: [marsh]
  title: Bogs
  values: {stuck: 1, pull: 4}
  text: Stuck on {stuck}, and freed on {base/bogs.pull}+. See [[base/rope]].
  clauses: [{id: mounts, text: So are mounts.}]
  tables:
    - id: finds
      title: Finds
      roll: D6
      rows: {1: A boot, 2-4: Mud, 5-6: Gold}
    - id: ground
      title: Ground
      columns: [Ground, Move, Save]
      rows: {Firm: [4, 5+], Soft: [2, 6+]}
  odds:
    - id: stuck-odds
      title: Stuck
      result: D6 <= stuck
      examples: [{rolls: [2], gives: no}]
- id: rope
  title: Rope
  text: '![A knot](knot.svg)'
  odds:
    - id: save-odds
      title: Save
      inputs: {on: rows of ground}
      uses: {ground: ground}
      result: D6 >= ground(on, save)
- id: fog
  title: Fog
  rulings: [{id: thick, question: Thick?, answer: Very., confidence: firm}]
"""


@pytest.fixture(scope="module")
def layered(write_content):
    def write(rules="[]", how="extends: base", files=None, base=BASE):
        return write_content(
            rules,
            {
                "base/book.yml": "title: Base\ncredit: By them.\nchapters: [wilds]\n",
                "base/wilds.yml": "title: Wilds\nrules:\n" + indent(dedent(base), "  "),
                "base/knot.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
                "club/book.yml": f"title: Club\n{how}\nchapters: [basics]\n",
                **(files or {}),
            },
        )

    return write


def entries(folder, book="club"):
    compendium, warnings = read_compendium(folder)
    assert warnings == ()
    return {ref.id: entry for ref, entry in compendium.entries.items() if ref.book == book}


def rows(table):
    return [
        [plain_line(row.heading), *(plain_line(cell.inlines) for cell in row.cells)] for row in table.rows
    ]


def chance(odds, **given):
    return dict(odds.mechanic.distribution(given).items())[True]


def test_a_layer_is_whole_with_its_own_numbers_and_links(layered):
    folder = layered(
        "- {change: bogs, why: Too kind., values: {stuck: 2, pull: 5}}\n- {change: stuck-odds, examples: []}"
    )
    club, base = entries(folder), entries(folder, "base")
    assert list(club) == list(base)
    assert plain(club["bogs"].text) == "Stuck on 2, and freed on 5+. See Rope."
    assert list(links(club["bogs"].text[0].inlines)) == [Ref("club", "rope")]
    assert (chance(club["stuck-odds"]), chance(base["stuck-odds"])) == (Fraction(1, 3), Fraction(1, 6))
    assert club["save-odds"].fingerprint == base["save-odds"].fingerprint
    origin = club["bogs"].origin
    assert (origin.ref, origin.keys, plain_line(origin.why)) == (Ref("base", "bogs"), {"values"}, "Too kind.")
    assert (club["fog"].origin.changed_at, base["fog"].origin) == (None, None)


def test_parts_are_added_and_other_keys_replace_or_clear(layered):
    club = entries(
        layered("- {change: bogs, title: Mires, text: '', clauses: [{id: carts, text: And carts.}]}")
    )
    assert (club["bogs"].title, club["bogs"].text) == ("Mires", ())
    assert [each.ref.id for each in club["bogs"].clauses] == ["mounts", "carts"]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("finds, rows: {5-6: A hat}", [["1", "A boot"], ["2-4", "Mud"], ["5-6", "A hat"]]),
        ("finds, rows: {3-4: Mud, 1-2: Boots}", [["1-2", "Boots"], ["3-4", "Mud"], ["5-6", "Gold"]]),
        ("finds, rows: {1: {drop: yes}, 2-4: {heading: 1-4}}", [["1-4", "Mud"], ["5-6", "Gold"]]),
        (
            "ground, rows: {soft: {Save: 4+}, Ice: [1, 2+]}",
            [["Firm", "4", "5+"], ["Soft", "2", "4+"], ["Ice", "1", "2+"]],
        ),
        (
            "ground, columns: [Ground, Pace, Save, Cover], rows: {Soft: {Cover: yes, Pace: 3}}",
            [["Firm", "4", "5+", ""], ["Soft", "3", "6+", "yes"]],
        ),
    ],
)
def test_rows_and_cells_merge_by_name(layered, change, expected):
    assert rows(entries(layered(f"- {{change: {change}}}"))[change.partition(",")[0]]) == expected


def test_a_cell_or_row_that_is_replaced_may_link_to_what_is_dropped(layered):
    base = BASE + "  tables: [{id: kit, title: Kit, rows: {Pack: '[[gear]]', '[[gear]]': Worn}}]"
    base += "\n- {id: gear, title: Gear}"
    rules = "- drop: gear\n- {change: kit, rows: {Pack: Empty, '[[gear]]': {drop: yes}}}"
    assert rows(entries(layered(rules, base=base))["kit"]) == [["Pack", "Empty"]]


def test_new_rules_are_placed_and_dropped_ones_remembered(layered):
    rules = """
    - {id: last, title: Last}
    - {id: b, title: B, after: a}
    - {id: a, title: A, after: marsh}
    - {id: c, title: C, after: fog}
    - {drop: fog, why: Slow.}
    """
    book = read_compendium(layered(rules))[0].books_by_id["club"]
    assert [[rule.ref.id for rule in each.rules] for each in book.chapters] == [
        ["bogs", "a", "b", "rope", "c"],
        ["last"],
    ]
    assert {name: plain_line(drop.why) for name, drop in book.dropped.items()} == {
        "fog": "Slow.",
        "thick": "Slow.",
    }
    assert plain_line(book.credit) == "By them."


def test_an_inherited_sheet_loses_what_is_dropped_and_gains_what_is_added(layered):
    files = {"base/book.yml": "title: Base\nchapters: [wilds]\nsheet: {sides: 1, blocks: [fog, bogs]}"}
    sheet = (
        read_compendium(layered("- drop: fog\n- {id: new, title: New}", files=files))[0]
        .books_by_id["club"]
        .sheet
    )
    assert [str(ref) for each in sheet.sections for ref in each.blocks] == ["club/bogs", "club/new"]


def test_layers_stack_and_follow_renamed_ids(layered):
    files = {
        "league/book.yml": "title: League\nextends: club\nchapters: [wilds]",
        "league/wilds.yml": "title: The wilds\nrules: [{change: marsh, summary: '{marsh.pull} [[marsh]]'}]",
    }
    compendium, _ = read_compendium(layered("- {change: marsh, values: {pull: 6}}\n- drop: fog", files=files))
    league, bogs = compendium.books_by_id["league"], compendium.entries[Ref("league", "bogs")]
    assert (plain_line(bogs.summary), [each.title for each in league.chapters]) == ("6 Bogs", ["The wilds"])
    assert [each.ref.book for each in compendium.layers.lineage(bogs)] == ["league", "club", "base"]
    assert league.dropped["fog"].by == "club"


def test_an_inherited_example_that_no_longer_comes_out_is_left_out(layered):
    compendium, (warning,) = read_compendium(layered("- change: bogs\n  values: {stuck: 2}"))
    assert compendium.entries[Ref("club", "stuck-odds")].examples == ()
    assert (line_at(warning), "example" in warning.cause) == ("- change: bogs", True)


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("- change: bog\n  title: B", 'did you mean "bogs"'),
        ("- drop: rope", 'add a "change: bogs"'),
        ("- drop: ground", '"save-odds" no longer works'),
        ("- change: bogs\n  values: {stuck: often}", "often"),
        ("- change: bogs\n  values: {stuk: 2}", 'did you mean "stuck"'),
        ("- change: bogs\n  rows: {1: x}", 'unknown key "rows" in a rule'),
        ("- change: ground\n  columns: [Ground, Save, Move]", "in their places"),
        ("- change: finds\n  rows: {1-2: x}", "overlap"),
        ("- id: fog\n  title: Fog", "change: fog"),
        ("- {id: bogs, title: B}", "change: bogs"),
        ("- {change: fog, title: F}\n- drop: fog", "already has a change"),
        ("- {id: a, title: A, after: a}", "after itself"),
        ("- drop: [rope, fog]", '"drop" needs the id of one entry'),
        ("- {change: mounts, values: {stuck: 2}}", "they belong to a whole rule"),
        ("- {change: bogs, clauses: [{drop: mounts}]}", "is an item of its own"),
        ("- {id: a, title: A, why: Fun.}", 'only a "change" or a "drop" has one'),
    ],
)
def test_a_fault_is_reported_in_the_layer(layered, rules, said):
    with pytest.raises(ContentError) as raised:
        read_compendium(layered(rules))
    problems = raised.value.problems
    assert {each.place.file.endswith("club/basics.yml") for each in problems} == {True}
    assert said in str(problems[0])


PROFILES = """
- {id: crews, title: Crews, tables: [{id: crew, title: Crew, columns: [Who, Move]}]}
- {id: chief, title: The boss, profile: {crew: [4]}}
"""


def test_a_profile_is_not_changed_through_its_table(layered):
    problem = only_problem(layered("- {change: crew, rows: {The boss: 5}}", base=PROFILES))
    assert 'write "- change: chief"' in problem.hint


def test_dropping_a_table_of_profiles_is_the_layers_fault(layered):
    problem = only_problem(layered("- drop: crews", base=PROFILES))
    assert (line_at(problem), '"chief" no longer works' in problem.cause) == ("- drop: crews", True)


def test_a_fault_is_traced_to_the_edit_however_far_it_has_spread(layered):
    twice = "  odds: [{id: twice, title: Twice, uses: {save: save-odds}, result: save(firm)}]"
    with pytest.raises(ContentError) as raised:
        read_compendium(layered("- {change: ground, rows: {Firm: {drop: yes}}}", base=BASE + twice))
    assert [line_at(each)[:18] for each in raised.value.problems] == ["- {change: ground,"]


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("- {change: ground, rows: {Softt: [1, 6+]}}", 'so it is added\n  did you mean "Soft"?'),
        ("- {change: ground, rows: {Boggy: {Save: 6+}}}", "so it is added\n  the rows are Firm and Soft"),
        ("- {change: ground, rows: {Softt: {id: softt, Save: 6+}}}", None),
        ("- {change: ground, rows: {Rocky: [3, 4+]}}", None),
        ("- {change: bogs, values: {sunk: 2}, summary: Models get sunk.}", 'has no value "sunk"'),
        ("- {change: bogs, values: {sunk: 2}, summary: 'Sunk on {sunk}.'}", None),
        ("- {change: bogs, text: 'Stuck on 2 or less.'}", "has 2 and no {stuck}, which is still 1"),
        ("- {change: bogs, text: 'Stuck on {stuck}, and freed in 2 turns.'}", None),
        ("- {change: bogs, values: {pull: 5+}}", "the rule writes {pull}+, so this reads as 5++"),
    ],
)
def test_a_change_that_may_not_do_what_was_meant_is_warned_of(layered, rules, said):
    base = BASE.replace("base/bogs.pull", "pull")
    _, warnings = read_compendium(layered(rules, base=base))
    assert [(line_at(each), said in str(each)) for each in warnings] == [(rules, True)] * bool(said)


def test_a_translation_that_names_no_language_is_warned_of(layered):
    (warning,) = read_compendium(layered(how="translates: base"))[1]
    assert (line_at(warning), warning.hint) == ("translates: base", 'add, say, "language: de"')


def test_a_change_to_what_has_been_withdrawn_gives_the_reason(layered):
    files = {"base/book.yml": "title: Base\nchapters: [wilds]\nwithdrawn: {rain: Nobody used it.}"}
    assert "Nobody used it" in only_problem(layered("- {change: rain, title: R}", files=files)).cause


def test_a_fault_of_the_base_is_reported_once(layered):
    assert only_problem(layered(base=BASE + "  text: '[[nothing]]'")).place.file.endswith("base/wilds.yml")


@pytest.mark.parametrize(
    ("how", "base_book", "said"),
    [
        ("extends: base", "extends: club", "base → club → base"),
        ("extends: club", "", "club → club"),
        ("extends: elsewhere", "", "rulebinder add elsewhere"),
        ("", "", "only for a book that extends"),
    ],
)
def test_a_book_needs_a_base_that_stands(layered, how, base_book, said):
    files = {"base/book.yml": f"title: Base\nchapters: [wilds]\n{base_book}"}
    assert said in str(only_problem(layered("- {change: bogs, text: '[[rope]]'}", how, files)))


def test_a_translation_changes_words_and_no_mechanic(layered):
    rules = """
    - {change: bogs, title: Moore}
    - change: ground
      columns: [Boden, Bewegung, Rettung]
      rows: {Soft: {heading: Weich}}
    - {change: finds, rows: {1: Ein Stiefel}}
    - {change: stuck-odds, examples: [{title: Beispiel}]}
    """
    folder = layered(rules, "translates: base\nlanguage: de")
    ours, base = entries(folder), entries(folder, "base")
    assert (ours["ground"].columns[2], rows(ours["ground"])[1]) == ("Rettung", ["Weich", "2", "6+"])
    assert ours["save-odds"].fingerprint == base["save-odds"].fingerprint
    assert ours["save-odds"].inputs[0].option_labels == {"firm": "Firm", "soft": "Weich"}
    assert (rows(ours["finds"])[0], ours["stuck-odds"].examples[0].title) == (
        ["1", "Ein Stiefel"],
        "Beispiel",
    )


@pytest.mark.parametrize(
    "rules",
    [
        "- {change: bogs, values: {stuck: 2}}",
        "- {change: stuck-odds, result: D6 > 1}",
        "- {change: stuck-odds, examples: [{rolls: [1]}]}",
        "- {change: ground, rows: {Soft: {Save: 5+}}}",
        "- {change: ground, rows: {Soft: {drop: yes}}}",
        "- drop: fog",
        "- {id: new, title: Neu}",
    ],
)
def test_a_translation_may_change_nothing_else(layered, rules):
    assert (
        "a translation changes only" in only_problem(layered(rules, "translates: base\nlanguage: de")).cause
    )


@pytest.mark.parametrize(
    "rules", ["- {change: fog, profile: {ground: [9, 2+]}}", "- {change: thick, readings: {dicht: Dicht}}"]
)
def test_a_translation_adds_no_row_and_no_reading(layered, rules):
    compendium, (warning,) = read_compendium(layered(rules, "translates: base\nlanguage: de"))
    ground, thick = (compendium.entries[Ref("club", each)] for each in ("ground", "thick"))
    assert (len(ground.rows), thick.readings, "so it is left out" in warning.cause) == (2, (), True)


def test_a_ruling_is_about_an_entry_in_every_layer_once(layered):
    files = {
        "faq/book.yml": "title: FAQ\nchapters: [q]",
        "faq/q.yml": "title: Q\nrulings: [{id: wet, about: base/marsh, "
        "question: Wet?, answer: Yes., confidence: firm}]",
        "fragen/book.yml": "title: Fragen\ntranslates: faq\nlanguage: de\nchapters: []",
    }
    compendium, _ = read_compendium(layered(how="translates: base\nlanguage: de", files=files))
    about = [
        compendium.layers.rulings_about(compendium.entries[Ref(book, "bogs")]) for book in ("base", "club")
    ]
    assert [[str(each.ref) for each in found] for found in about] == [["faq/wet"], ["fragen/wet"]]


def test_a_layer_in_the_first_format_opens():
    compendium, warnings = read_compendium(ROOT / "tests/formats/1/layers")
    base, club = compendium.books
    assert (warnings, base.listed, list(club.dropped)) == ((), False, ["night"])
    assert rows(club.rules[0].tables[0]) == [["Rain", "-2", "0"], ["Light mist", "-1", "0"]]
