"""A compendium's own file of messages."""

import re

import pytest

from rulebinder import ContentError
from rulebinder.messages import _, in_language, ngettext
from rulebinder.reader import read_compendium
from tests.cli.running import run
from tests.test_manual import yaml_blocks
from tests.web.markup import Drawn

RULE = "- {id: a, title: A, text: b}"


@pytest.fixture
def with_messages(write_content):
    def write(text, code="en", name=None):
        compendium = f"format: 1\ntitle: Club\nlanguage: {code}"
        return write_content(RULE, {"compendium.yml": compendium, f"messages/{name or f'{code}.yml'}": text})

    return write


def test_the_manuals_example_rewords_the_site(with_messages):
    site = Drawn(with_messages(next(each for each in yaml_blocks("docs/languages.md") if "Crib" in each)))
    text = site.page("books/club/chapters/basics/").text
    assert "Crib sheet" in text and "Part 1" in text and "Quick reference" not in text


def test_a_message_is_text_and_never_markup(with_messages):
    hostile = "</script><img src=x> & <root>"
    keys = ("Quick reference", "There is no such page", "Not found")
    site = Drawn(with_messages("\n".join(f'{key}: "{hostile}"' for key in keys)))
    assert hostile in site.page("books/club/", "content").text
    assert "<img src=x" not in site.file("books/club/index.md") + site.project.config


def test_a_rewording_leaves_the_rest_of_a_language_and_serves_its_regions(with_messages):
    folder = with_messages(
        '"{count} rules": {one: jedna, few: kilka, many: wiele}\nBooks:', "pl-PL", "pl.yml"
    )
    compendium, warnings = read_compendium(folder)
    with in_language(compendium.language_of()):
        counted = [ngettext("{count} rule", "{count} rules", count) for count in (1, 3, 7)]
        assert (counted, _("Books"), warnings) == (["jedna", "kilka", "wiele"], "Podręczniki", ())


def test_a_new_language_may_spell_dice_its_own_way(write_content):
    files = {
        "compendium.yml": "format: 1\ntitle: Klubb\nlanguage: sv",
        "messages/sv.yml": "the letter for a die, as in 2D6|D: T",
    }
    rules = "- {id: a, title: A, text: b, odds: [{id: it, title: It, result: 2T6}]}"
    (rule,) = read_compendium(write_content(rules, files))[0].books[0].rules
    assert rule.odds[0].mechanic.distribution({}).mean == 7


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('"Chapter {number}": Rozdział {numer}', "there is no slot {numer}"),
        ('"Chapter {number}": Rozdział', "leaves out the slot {number}"),
        ('"Chapter {number}": Rozdział {number} {', "not part of a slot"),
        ('"{count} rule": {one: a, other: b}', 'the form "few" is missing'),
        ('"{count} rule": {one: a, few: b, many: c, two: d}', '"two" is not a plural form'),
        ("Rulings: [a, b]", "text is expected"),
    ],
)
def test_a_mistake_is_named_with_its_line(with_messages, line, cause):
    with pytest.raises(ContentError) as raised:
        read_compendium(with_messages(f"Books: Księgi\n{line}", "pl"))
    (problem,) = raised.value.problems
    assert cause in problem.cause
    assert problem.place.file.endswith("pl.yml") and problem.place.line == 2


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("en.yml", "Quick referense: Crib", 'did you mean "Quick reference"'),
        ("de.yml", "Books: Bände", "name it en.yml"),
        ("en.yml.txt", "Books: Tomes", "name it en.yml"),
    ],
)
def test_what_has_no_effect_is_warned_of(with_messages, name, text, said):
    (warning,) = read_compendium(with_messages(text, name=name))[1]
    assert said in str(warning)


def test_an_empty_file_changes_nothing(with_messages):
    assert read_compendium(with_messages(""))[1] == ()


def test_a_book_may_still_be_called_messages(write_content):
    files = {"messages/book.yml": "title: Couriers\nchapters: [en]", "messages/en.yml": "title: Riders"}
    compendium, warnings = read_compendium(write_content(RULE, files))
    assert (compendium.books_by_id["messages"].title, warnings) == ("Couriers", ())


@pytest.mark.parametrize("code", ["en", "pl", "cy"])
def test_the_command_lays_out_a_file_that_changes_nothing_until_it_is_filled_in(write_content, code):
    folder = write_content(RULE, {"compendium.yml": f"format: 1\ntitle: Club\nlanguage: {code}"})
    command = ["messages", code.upper(), "--content", folder]
    assert run(*command).exit_code == 0
    compendium, warnings = read_compendium(folder)
    assert (compendium.messages, warnings) == ({code: {}}, ())

    file = folder / "messages" / f"{code}.yml"
    file.write_text(re.sub('(?m)^"Books":', '"Books": Llyfrau', file.read_text("utf-8")), "utf-8")
    assert run(*command).exit_code == 1
    assert read_compendium(folder)[0].messages == {code: {"Books": {"other": "Llyfrau"}}}
