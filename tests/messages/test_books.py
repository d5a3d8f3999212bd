"""A compendium or a book in another language."""

import json
import re

import pytest

from rulebinder import ContentError
from rulebinder.editions.snapshot import take_snapshot
from rulebinder.messages import in_language
from rulebinder.model import Notation, Ref, plain
from rulebinder.odds import compute
from rulebinder.presentation import Presenter
from rulebinder.reader import read_compendium
from tests.conftest import ROOT
from tests.web.markup import Drawn

RULES = """
- id: leap
  title: Der Weitsprung
  values: {weite: 2W6}
  text: Springe {weite} Zoll, oder W3+1.
  tables:
    - {id: fall, title: Sturz, roll: 2W6, rows: {2-7: Nass, 8-12: Trocken}}
  odds:
    - id: cross
      title: Chance
      outcome: das Modell kommt hinüber
      inputs: {kraft: 1..3}
      labels: {kraft: Stärke}
      result: W6 + kraft >= 4
    - {id: far, title: Weite, outcome: gesprungene Zoll, result: 'max(weite, w6)'}
- {id: oars, title: Ärger, text: Rudern.}
- {id: anchor, title: Anker, text: Halt.}
"""


def in_(code):
    return {"club/book.yml": f"title: Hausregeln\nlanguage: {code}\nchapters: [basics]"}


@pytest.fixture(scope="module")
def german(write_content):
    return write_content(RULES, in_("de"))


def sentence(folder, name):
    return " ".join(compute(read_compendium(folder)[0])[Ref("club", name)].sentence.split())


def test_an_authors_phrase_is_never_run_into_a_german_sentence(german):
    assert sentence(german, "cross") == "Das Modell kommt hinüber: in 2 von 3 Fällen (66,7 %). Stärke: 1."
    assert sentence(german, "far") == "Gesprungene Zoll: 2 bis 12, im Schnitt etwa 7,16."


def test_nor_into_a_language_that_has_no_messages(write_content):
    folder = write_content(RULES.replace("W6", "D6").replace("w6", "d6"), in_("nl"))
    assert sentence(folder, "cross") == "Das Modell kommt hinüber: 2 times in 3 (66,7%). Stärke: 1."


def test_a_book_has_its_language_and_the_compendium_keeps_its_own(german):
    site = Drawn(german)
    assert "Kurzreferenz" in site.page("books/club/").text
    assert "KI" in site.page("books/club/", "footer").text
    assert site.page("books/club/", "language").text == "de"
    assert site.permalink("club/leap").values("lang")[0] == "de"
    assert "Quick reference" in site.page("").text
    assert not any("messages/" in each for each in site.page("").values("src"))


def test_the_index_skips_the_languages_articles(german):
    links = Drawn(german).page("books/club/a-z/", "content").values("href")
    rules = re.findall(r"#(anchor|oars|leap|fall)\b", " ".join(links))
    assert rules == ["anchor", "oars", "fall", "leap"]


def test_scripts_get_their_own_messages_and_no_others(write_content):
    reworded = {"messages/en.yml": "Rulings: Verdicts\nSearching…: Seeking…"}
    script = Drawn(write_content(RULES, in_("de") | reworded)).file("messages/en.js")
    assert json.loads(script.partition("=")[2]) == {"Searching…": {"other": "Seeking…"}}


def test_an_edition_records_the_same_in_any_language(write_content):
    rules = RULES.replace("W6", "D6").replace("w6", "d6")
    ruling = "{id: why, question: Warum, answer: Darum, confidence: firm, date: 2026-03-03}"
    rules += f"- {{id: wind, title: Wind, text: Weht., rulings: [{ruling}]}}"

    def records(code):
        compendium = read_compendium(write_content(rules, in_(code)))[0]
        with in_language(compendium.language_of("club")):
            return take_snapshot(Presenter(compendium, compute(compendium))).records

    assert records("pl") == records("en")


def test_dice_in_prose_and_tables_stay_as_they_were_written(german):
    entries = read_compendium(german)[0].entries
    (paragraph,) = entries[Ref("club", "leap")].text
    assert [each.text for each in paragraph.inlines if isinstance(each, Notation)] == ["2W6", "W3+1"]
    roll = entries[Ref("club", "fall")].roll
    assert (roll.dice, roll.distribution.mean) == ("2W6", 7)


@pytest.mark.parametrize(
    ("code", "written", "mean"),
    [
        ("de", "result: (W3)w6", 7),
        ("de-AT", "result: 2xW6 + W6x10", 42),
        ("de", "result: W% + D6", 54),
        ("pl", "result: 2K1k1 + k3", 3),
        ("de", "inputs: {w6: 1..2}, defaults: {w6: 2}, result: w6 + W3", 4),
        ("de", "inputs: {kit: [W3, W4]}, defaults: {kit: W3}, result: if kit == W3 then 2W6 else 0", 7),
    ],
)
def test_dice_are_spelt_the_languages_way_unless_the_word_is_a_name(write_content, code, written, mean):
    rules = f"- {{id: a, title: A, text: b, odds: [{{id: it, title: It, {written}}}]}}"
    odds = read_compendium(write_content(rules, in_(code)))[0].entries[Ref("club", "it")]
    assert odds.mechanic.distribution({}).mean == mean


def test_another_languages_dice_are_not_dice(write_content):
    with pytest.raises(ContentError, match="W6"):
        read_compendium(write_content(RULES, in_("fr")))


def test_released_files_of_messages_and_translations_still_open():
    folder = ROOT / "tests/formats/1/with-languages"
    compendium, warnings = read_compendium(folder)
    (chapter,) = compendium.books_by_id["bagno"].chapters
    (rule,) = chapter.rules
    assert (chapter.group, rule.title, warnings) == ("Teren", "Grzęźnięcie", ())
    assert plain(rule.text) == "Ein eingesunkenes Modell erleidet K3 Treffer."
    assert rule.odds[0].mechanic.labels == ("Przechodzi", "Fest")
    assert "Spickzettel 1 Gesetz" in Drawn(folder).page("", "content").text
