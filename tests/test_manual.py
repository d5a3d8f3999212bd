"""The manual's links lead somewhere, and its examples of content are sound."""

import re
from textwrap import indent

import pytest

import rulebinder
from rulebinder.model import slug
from rulebinder.reader import read_compendium
from tests.conftest import ROOT

PAGES = [ROOT / "README.md", ROOT / "NOTICE.md", *sorted((ROOT / "docs").glob("*.md"))]


def yaml_blocks(page):
    return re.findall(r"```yaml\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            assert heading in map(slug, re.findall(r"(?m)^#+ (.*)", target.read_text())), heading


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/([\w-]+\.md)\)", (ROOT / "README.md").read_text()))
    assert listed == {page.name for page in (ROOT / "docs").glob("*.md")}


@pytest.mark.parametrize("page", ["README.md", "docs/cards.md"])
def test_a_pages_rule_is_sound(write_content, page):
    (rule,) = yaml_blocks(page)
    assert rulebinder.check(write_content(rule)) == ()


def test_the_formats_examples_make_one_sound_compendium(write_content):
    compendium, book, chapter, *more, sheet = yaml_blocks("docs/format.md")
    rules = [block for block in more if block.startswith("- ")]
    keys_of_its_rule = [block for block in more if block not in rules]
    files = {
        "compendium.yml": compendium,
        "club/book.yml": book + sheet,
        "club/basics.yml": None,
        "club/boarding.yml": chapter + indent("".join(keys_of_its_rule), "    "),
        "club/sailors.yml": "title: Sailors\nrules:\n" + "".join(rules),
        "club/weapons.yml": "title: Weapons\n",
    }
    assert rulebinder.check(write_content(files=files)) == ()


def test_the_house_rules_examples_make_one_sound_compendium(write_content):
    book, chapter, unlisted, faq = yaml_blocks("docs/house-rules.md")
    base = (ROOT / "content/mordheim-wilderness").glob("*.yml")
    files = {f"mordheim-wilderness/{path.name}": path.read_bytes() for path in base} | {
        "compendium.yml": f"format: 1\ntitle: Club\n{unlisted}",
        "our-wilds/book.yml": book,
        "our-wilds/season-one.yml": chapter,
        "club/basics.yml": faq,
    }
    assert read_compendium(write_content(files=files))[1] == ()
