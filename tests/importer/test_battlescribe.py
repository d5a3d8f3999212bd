import io
import zipfile

import pytest

from rulebinder.model import ContentError, plain
from tests.importer.samples import links_of, rows_of

SYSTEM = """<?xml version="1.0" encoding="UTF-8"?>
<gameSystem id="g" name="Dock Wars" authorName="The club" xmlns="http://www.battlescribe.net/schema/gameSystemSchema">
<publications><publication id="p" name="Rulebook"/></publications>
<costTypes><costType id="c" name=" pts"/></costTypes>
<profileTypes><profileType id="f" name="Fighter"/><profileType id="w" name="Weapon"/></profileTypes>
<sharedRules><rule id="tough" name="Tough" publicationId="p" page="7">
<description>Ignore a {wound} on 6+.
Once a [[turn]].</description></rule></sharedRules>
</gameSystem>"""


def profile(name, kind, inside="", **cells):
    values = "".join(f'<characteristic name="{key}">{value}</characteristic>' for key, value in cells.items())
    return (
        f'<profiles><profile id="{name}" name="{name}" typeId="{kind}">{inside}'
        f"<characteristics>{values}</characteristics></profile></profiles>"
    )


def entry(name, cost, *parts, kind="upgrade", more=""):
    costs = f'<costs><cost name="pts" typeId="c" value="{cost}"/></costs>'
    opening = f'<selectionEntry id="e-{name}" name="{name}" type="{kind}" {more}>'
    return f"{opening}{''.join(parts)}{costs}</selectionEntry>"


def catalogue(name, *entries, more=""):
    return (
        f'<catalogue id="{name}" name="{name}" gameSystemId="g">{more}\n'
        f"<selectionEntries>{''.join(entries)}</selectionEntries></catalogue>"
    )


def zipped(name, text):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
    return stream.getvalue()


REQUIRED = '<constraints><constraint type="min" scope="parent" value="1"/></constraints>'
STRONGER = '<modifiers><modifier type="increment" field="s" value="1"/></modifiers>'
HOOK = entry("Hook", "2.0", profile("Hook", "w", Range="Melee", Special="Tough"))
DOCKERS = catalogue(
    "Dockers",
    entry(
        "Docker",
        "12.5",
        profile("Docker", "f", STRONGER, Move='5"', Save="4+"),
        '<infoLinks><infoLink targetId="tough" type="rule"/></infoLinks>',
        f'<entryLinks><entryLink targetId="e-Hook">{REQUIRED}</entryLink>'
        '<entryLink targetId="e-Net"/></entryLinks>',
        kind="model",
    ),
    HOOK,
    entry("Net", 3, profile("Net", "w", Range='6"', Special="-")),
    entry("Cannon", 90, profile("Cannon", "w", Range='48"', Special="-"), more='hidden="true"'),
)
SAILORS = catalogue(
    "Sailors",
    HOOK,
    entry("Net", 5, profile("Net", "w", Range='6"', Special="-")),
    more='<catalogueLinks><catalogueLink name="Ships" targetId="s"/></catalogueLinks>',
)


@pytest.fixture(scope="module")
def game(imported):
    files = {
        "dockers.cat": DOCKERS,
        "game.gstz": zipped("game.gst", SYSTEM),
        "sailors.catz": zipped("a.cat", SAILORS),
    }
    return imported(files, as_folder=True)


def test_a_profile_is_a_rule_with_its_stat_line_cost_and_links(game):
    table = game.entries["fighter-table"]
    assert table.columns == ("Fighter", "Move", "Save", "Cost (pts)", "Has", "Special rules")
    assert rows_of(table) == [["Docker", '5"', "4+", "12.5", "Hook", "Tough"]]
    assert set(links_of(game.entries["docker"])) == {"net-dockers"}
    assert set(links_of(table)) >= {"hook", "tough"}


def test_a_special_rule_keeps_its_words_and_the_source_is_credited(game):
    assert (
        plain(game.entries["tough"].text)
        == "Ignore a {wound} on 6+.\nOnce a [[turn]].\nSource: Rulebook, p. 7"
    )
    assert (game.book.title, game.book.credit) == (
        "Dock Wars",
        ("From the BattleScribe data for Dock Wars, by The club.",),
    )


def test_identical_repeats_are_merged_and_others_told_apart(game):
    assert rows_of(game.entries["weapon-table"]) == [
        ["Hook", "Melee", "Tough", "2"],
        ["Net (Dockers)", '6"', "-", "3"],
        ["Net (Sailors)", '6"', "-", "5"],
    ]


def test_what_is_left_out_is_named(game):
    assert [warning.partition("\n")[0].partition("warning: ")[2] for warning in game.warnings] == [
        'the linked catalogue "Ships" is missing',
        "list-building conditions and modifiers are left out; they would have altered Docker",
        "a cost leaves out what must be taken with it, for Docker (Hook)",
        '"Cannon" is hidden in BattleScribe, so it is left out',
    ]


@pytest.mark.parametrize(
    "docker",
    [
        '<entries><entry id="e" name="Docker" points="12.0" type="model">{}<links>'
        '<link targetId="tough" linkType="rule"/></links></entry></entries>',
        '<selectionEntries><selectionEntry id="e" name="Docker" type="model">{}<infoLinks><infoLink '
        'targetId="tough" type="rule"/></infoLinks><costs><cost costTypeId="c" value="12.0"/></costs>'
        "</selectionEntry></selectionEntries>",
    ],
    ids=["1.15", "2.01"],
)
def test_older_versions_of_the_format(imported, docker):
    line = (
        '<profiles><profile id="d" name="Docker" profileTypeId="f"><characteristics>'
        '<characteristic name="Save" value="4+"/></characteristics></profile></profiles>'
    )
    old = f'<catalogue id="o" name="Old" gameSystemId="g">{docker.format(line)}</catalogue>'
    result = imported({"game.gst": SYSTEM, "old.cat": old})
    assert rows_of(result.entries["fighter-table"]) == [["Docker", "4+", "12", "Tough"]]


def test_a_rule_that_a_condition_may_hide_is_not_in_the_stat_line(imported):
    hide = '<modifiers><modifier type="set" field="hidden" value="true"/></modifiers>'
    link = f'<infoLinks><infoLink targetId="tough" type="rule">{hide}</infoLink></infoLinks>'
    docker = entry("Docker", 9, profile("Docker", "f", Save="4+"), link, kind="model")
    result = imported({"game.gst": SYSTEM, "a.cat": catalogue("A", docker)})
    assert rows_of(result.entries["fighter-table"]) == [["Docker", "4+", "9"]]
    assert plain(result.entries["docker"].text) == "In some lists: Tough"


def group(name, *entries, limits=""):
    held = f"{limits}<selectionEntries>{''.join(entries)}</selectionEntries>"
    return f'<selectionEntryGroup id="g-{name}" name="{name}">{held}</selectionEntryGroup>'


@pytest.mark.parametrize(
    ("part", "named"),
    [
        (entry("Boots", 1, REQUIRED), "Boots"),
        (entry("Boots", 0, REQUIRED), None),
        (entry("Boots", 1), None),
        (
            entry("Kit", 0, REQUIRED, f"<selectionEntries>{entry('Rope', 1, REQUIRED)}</selectionEntries>"),
            "Rope",
        ),
        (group("Arms", entry("Club", 1), entry("Axe", 2), limits=REQUIRED), "Arms"),
        (group("Arms", entry("Fist", 0), entry("Axe", 2), limits=REQUIRED), None),
        (group("Arms", entry("Club", 1, REQUIRED), entry("Axe", 2)), "Club"),
        (entry("Hand", 9, REQUIRED, kind="model"), None),
        (entry("Hand", 9, REQUIRED.replace('"1"', '"5"'), kind="model"), "5 × Hand"),
    ],
)
def test_a_cost_that_leaves_out_what_must_be_taken_is_named(imported, part, named):
    gang = entry("Gang", 0, profile("Gang", "f", Save="4+"), f"<parts>{part}</parts>", kind="unit")
    result = imported({"game.gst": SYSTEM, "a.cat": catalogue("A", gang)})
    assert [each.rpartition(", for ")[2] for each in result.warnings] == [f"Gang ({named})"] * bool(named)


def test_lists_that_link_to_each_other_come_to_an_end(imported):
    link = '<entryLinks><entryLink targetId="kit"/><entryLink targetId="e-Hook"/></entryLinks>'
    group = (
        f'<sharedSelectionEntryGroups><selectionEntryGroup id="kit" name="Kit">{link}</selectionEntryGroup>'
    )
    result = imported({"a.cat": catalogue("A", HOOK, more=f"{group}</sharedSelectionEntryGroups>")})
    assert links_of(result.entries["kit"]) == ["hook"]
    assert "game system (.gst) is missing" in result.warnings[0]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.cat", '<!DOCTYPE a [<!ENTITY b "c">]><catalogue name="&b;"/>', "declares entities"),
        ("a.catz", zipped("a.cat", " " * (51 << 20)), "unpacks to more than the limit of 50 MB"),
        ("a.cat", "<catalogue>\n<rules>\n</catalogue>", "a.cat:3: this is not a BattleScribe file"),
        ("a.catz", zipped("a.txt", ""), "not a BattleScribe file"),
        ("a.cat", "<roster/>", "neither a BattleScribe game system nor a catalogue"),
        ("a.cat", f"<catalogue>{'<a>' * 200}{'</a>' * 200}</catalogue>", "nested more than 100 deep"),
    ],
    ids=["entities", "bomb", "damage", "no data", "roster", "depth"],
)
def test_an_unsafe_or_damaged_file_is_refused(imported, name, data, cause):
    with pytest.raises(ContentError, match=cause):
        imported({name: data})
