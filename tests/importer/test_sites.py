"""A whole folder, read as its generator would read it."""

import pytest

from rulebinder.importer import import_book
from rulebinder.model import DocumentLink, plain
from tests.entry_text import text_in
from tests.importer.samples import PNG, links_of

LONG = "".join(f"## {title}\n\n{'Words go on. ' * 400}\n\n" for title in ("First", "Second"))


def page(text="Words.", **front):
    return "---\n" + "".join(f"{key}: {value}\n" for key, value in front.items()) + f"---\n{text}\n"


def contents(result):
    return [(each.group, each.title, [rule.title for rule in each.rules]) for each in result.book.chapters]


@pytest.mark.parametrize("as_folder", [True, False])
def test_short_notes_are_rules_named_by_their_title_name_or_file(imported, as_folder):
    notes = {
        "Brace.md": "## Summary\nStay up.\n\n## League change\nOnce a turn.\n",
        "Cover.md": "Walls help.\n\n## Hard cover\nStone helps more.\n",
        "fear-1.md": page(name="Fear (+1)"),
        "Vault.md": "# Summary\nLeap.\n",
    }
    result = imported(notes, as_folder=as_folder)
    rules = [
        (rule.title, plain(rule.text), [each.title for each in rule.clauses]) for rule in result.book.rules
    ]
    assert rules == [
        ("Brace", "Stay up.", ["League change"]),
        ("Cover", "Walls help.", ["Hard cover"]),
        ("Fear (+1)", "Words.", []),
        ("Vault", "Leap.", []),
    ]
    assert not result.warnings


@pytest.mark.parametrize(
    "files",
    [
        {"2-rowing.md": page(), "10-diving.md": page()},
        *(
            {"rowing.md": page(**{key: 2}), "diving.md": page(**{key: 10})}
            for key in ("weight", "sidebar_position", "nav_order")
        ),
        {"rowing.md": "+++\nweight = 2\n+++\nWords.", "diving.md": "+++\nweight = 10\n+++\nWords."},
        {
            "mkdocs.yml": "x: !ENV y\nnav:\n  - rowing.md\n  - diving.md\n",
            "docs/rowing.md": "A.",
            "docs/diving.md": "B.",
        },
        {"_sidebar.md": "- [Rowing](rowing.md)\n- [Diving](/diving)\n", "rowing.md": "A.", "diving.md": "B."},
        {
            "docusaurus.config.js": "",
            "sidebars.js": "['rowing', 'diving']",
            "docs/rowing.md": "A.",
            "docs/diving.md": "B.",
        },
    ],
)
def test_pages_come_in_the_site_s_own_order(imported, files):
    assert [rule.title for rule in imported(files, as_folder=True).book.rules] == ["Rowing", "Diving"]


def test_a_note_among_long_pages_keeps_its_name(imported):
    result = imported({"Brace.md": "## Summary\nStay up.\n", "moving.md": LONG}, as_folder=True)
    assert contents(result) == [(None, "Brace", ["Brace"]), (None, "Moving", ["First", "Second"])]


def test_folders_give_groups_and_chapters(imported):
    files = {
        "hugo.toml": 'title = "Dock Wars"\n',
        "README.md": "How to build this site.",
        "content/_index.md": page("# Welcome\nHello."),
        "content/kit/_index.md": page("", title="Equipment", weight=2),
        "content/kit/oar.md": page("# Oar\nRow.", title="Oar"),
        "content/kit/rope/index.md": page("Climb.", title="Rope"),
        "content/play/_category_.json": '{\n\t"label": "Playing", "position": 1}',
        "content/play/moving.md": LONG,
        "content/play/skills/swim.md": "Float.",
    }
    result = imported(files, as_folder=True)
    assert result.book.title == "Dock Wars"
    assert contents(result) == [
        (None, "Welcome", ["Welcome"]),
        ("Playing", "Moving", ["First", "Second"]),
        ("Playing", "Skills", ["Swim"]),
        (None, "Equipment", ["Oar", "Rope"]),
    ]
    assert ['"README.md" is not one of the site\'s pages' in each for each in result.warnings] == [True]


def test_a_menu_or_a_parent_groups_pages_that_share_a_folder(imported):
    menu = "nav:\n  - Sea:\n    - Boats: a.md\n    - b.md\n"
    by_menu = imported(
        {"mkdocs.yml": menu, "docs/a.md": LONG, "docs/b.md": LONG, "docs/c.md": "C."}, as_folder=True
    )
    assert [each[:2] for each in contents(by_menu)] == [("Sea", "Boats"), ("Sea", "B"), (None, "C")]
    files = {"sea.md": page("", title="Sea"), "oar.md": page(parent="Sea"), "land.md": page(LONG)}
    assert contents(imported(files, as_folder=True))[-1] == (None, "Sea", ["Oar"])


def test_links_and_pictures_in_each_generator_s_style(imported):
    links = [
        *("![[Cover]]", "[[Hiding]]", "[[rules/Cover#Hard cover|x]]", "[a](Cover?id=hard-cover)"),
        *("[a](/docs/rules/cover#hard-cover)", "[a](Cover.html#hard-cover)", "[a](../cover/)", "[a](/old/)"),
        *(
            '[a]({{< relref "cover.md" >}})',
            "[a]({% link rules/02-Cover.md %})",
            "[[Fear (+1)]]",
            "[[Fear (-1)]]",
        ),
    ]
    files = {f"rules/from-{number}.md": link for number, link in enumerate(links)} | {
        "rules/02-Cover.md": page(
            "Walls.\n\n## Hard cover\nStone.", aliases="[Hiding, /old/]", tags="[a/Shooting]"
        ),
        "rules/Fear (+1).md": "Up.",
        "rules/Fear (-1).md": "Down.",
        "rules/Deploy.md": "![[plan.png|200]] ![Map](/img/map.png) [Roster](../roster.pdf#page=2) [[Ghost]]",
        "art/plan.png": PNG,
        "static/img/map.png": PNG + b"\0",
        "roster.pdf": b"%PDF-1.4",
    }
    result = imported(files, as_folder=True)
    targets = [result.entries[links_of(result.entries[f"from-{n}"])[0]].title for n in range(len(links))]
    assert targets == [*["Cover"] * 2, *["Hard cover"] * 4, *["Cover"] * 4, "Fear (+1)", "Fear (-1)"]
    cover, deploy = result.entries["cover"], result.entries["deploy"]
    assert (cover.also, [topic.title for topic in cover.topics]) == (("Hiding",), ["Shooting"])
    assert sorted(result.pictures.values()) == [PNG, PNG + b"\0"]
    assert [each.fragment for each in deploy.text[0].inlines if isinstance(each, DocumentLink)] == ["#page=2"]
    assert text_in(deploy).endswith("Roster Ghost")
    assert ['the link to "Ghost" leads to nothing' in each for each in result.warnings] == [True]


def test_nothing_is_read_from_outside_the_folder(tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    (tmp_path / "secret.md").write_text("The mill.")
    (tmp_path / "secret.png").write_bytes(PNG)
    for name in ("secret.md", "secret.png"):
        (site / f"linked-{name}").symlink_to(tmp_path / name)
    (site / "up").symlink_to(tmp_path)
    (site / "a.md").write_text(
        '![a](../secret.png) ![b](linked-secret.png) ![c](up/secret.png)\n\n--8<-- "../secret.md"\n\n'
        '--8<-- "linked-secret.md"\n'
    )
    import_book([site], site / "content", "club")
    written = b"".join(path.read_bytes() for path in (site / "content/club").iterdir())
    assert b"mill" not in written
    assert PNG not in written


def test_what_the_site_does_not_publish_is_left_out(imported):
    files = {
        "_config.yml": "exclude:\n  - umpire/\n",
        "open.md": "See [it](draft.md).",
        "draft.md": page("The mill. %%mill%%", title="Save: 4+", draft="true"),
        "shut.md": page("The mill.", published="false"),
        "umpire/plot.md": "The mill.",
        ".trash/old.md": "The mill.",
    }
    result = imported(files, as_folder=True)
    assert list(result.entries) == ["open"]
    assert "mill" not in "".join([*result.yaml.values(), *result.warnings])
    assert (
        'is marked as a draft or as private, so it is left out (2 in all, with "shut.md")'
        in result.warnings[1]
    )


def test_an_included_file_is_put_in_and_lines_keep_their_numbers(imported):
    files = {
        "mkdocs.yml": "site_name: Docks\n",
        "parts/kit.md": "One.\n<!-- --8<-- [start:rope] -->\nTwo.\n\nThree.\n<!-- --8<-- [end:rope] -->\n",
        "docs/a.md": '--8<-- "parts/kit.md:rope"\n\n[[Ghost]]\n\n{% include nav.html %}\n',
    }
    result = imported(files, as_folder=True)
    assert text_in(result.book.rules[0]) == "Two.\nThree.\nGhost"
    assert [each.partition(": warning")[0] for each in result.warnings[:2]] == ["docs/a.md:5", "docs/a.md:3"]


def test_the_report_has_a_line_for_each_kind_with_the_serious_first(imported):
    files = {f"{name}.md": page(f"See [[{name * 3}]].", layout="page") for name in "abcdef"}
    result = imported(files | {"z.md": "![Deck](deck.png)"}, as_folder=True)
    picture, link, front = (warning.partition("\n")[0] for warning in result.warnings)
    assert picture.startswith("z.md:1: warning: a picture could not be placed")
    assert link.startswith('a.md:4: warning: the link to "aaa"')
    assert link.endswith('(6 in all, with "bbb", "ccc", "ddd")')
    assert front == 'a.md:2: warning: front matter was set aside: "layout: page" (6 in all)'
    assert '"fff"' in (result.folder / "import-report.txt").read_text("utf-8")
