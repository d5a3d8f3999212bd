"""Files as people save them, and files that would do harm."""

import datetime
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.decoding import decode
from rulebinder.model import ContentError, Picture
from rulebinder.reader import Reader, read_compendium
from tests.entry_text import text_in
from tests.reader.reading import entry, only_problem, problems

CHAPTER = """title: Mêlée
rules:
  - id: leap
    title: Leap
    text: |
      Up to 3” – “no more”.
      Café.
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink">{}</svg>'
PICTURED = "- id: map\n  title: Map\n  text: '![The map](map.svg)'"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_encoding_reads_the_same(write_content, encoding, newline):
    saved = write_content(files={"club/basics.yml": CHAPTER.replace("\n", newline).encode(encoding)})
    assert text_in(entry(saved, "leap")) == "Up to 3” – “no more”. Café."


def test_mixed_encodings_are_refused(write_content):
    mixed = CHAPTER.encode() + "      Naïve.\n".encode("cp1252")
    assert only_problem(write_content(files={"club/basics.yml": mixed})).place.line == 8


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
@pytest.mark.parametrize(
    "text", ["", "É", "£5 × 2", "“CAFÉ”", "hääyö;päätös", "1–2;½”;±1°", "• a\n• b", "«à côté»", "þýðing"]
)
def test_a_short_file_opens_exactly(text, encoding):
    assert decode(f"a: {text}".encode(encoding)) == f"a: {text}"


@pytest.mark.parametrize(
    "data",
    [
        "Результат броска".encode("cp1251"),
        "Κίνηση".encode("cp1253"),
        "Strzała".encode("cp1250"),
        "規則を読む。".encode("shift-jis"),
        "Κίνηση".encode() + b"\x92",
        "Меч".encode() + b"\x92",
        "Strzała".encode() + b"\x92",
        "規則".encode() + b"\x92",
    ],
)
def test_another_encoding_is_refused_at_its_line(write_content, data):
    problem = only_problem(write_content(files={"club/basics.yml": b"rules: []\ntitle: " + data}))
    assert (problem.place.line, problem.hint) == (2, "save the file as UTF-8")


def test_names_and_keys_may_be_in_any_case(example, tmp_path):
    shutil.copytree(example, tmp_path, dirs_exist_ok=True)
    chapter = tmp_path / "harbour-skirmish/boarding.yml"
    chapter.write_text(chapter.read_text().replace("each round:", "Each_Round:").replace("title:", "TITLE:"))
    for path in list(tmp_path.rglob("*.yml")):
        path.rename(path.with_name(f"{path.stem.title()}.YAML"))
    (tmp_path / "harbour-skirmish").rename(tmp_path / "Harbour-Skirmish")
    assert read_compendium(tmp_path) == read_compendium(example)


def test_no_value_is_converted(write_content):
    rules = "- id: 010\n  title: No\n  values: {a: +1, b: 010, c: 1:30, e: 1.50}\n  text: Use {a} {b} {c} {e}"
    rule = entry(write_content(rules), "010")
    assert (rule.title, text_in(rule)) == ("No", "Use +1 010 1:30 1.50")


@pytest.mark.parametrize(
    "typed",
    [
        "2026-12-25",
        "25 December 2026",
        "Dec 25th, 2026",
        "25/12/2026",
        "12/25/2026",
        "25.12.2026",
        "2026/12/25",
    ],
)
def test_dates_are_read_as_people_spell_them(write_content, typed):
    ruling = f"{{id: b, question: Q, answer: A, confidence: Firm, date: '{typed}'}}"
    rules = f"- id: a\n  title: A\n  rulings: {ruling}"
    assert entry(write_content(rules), "b").date == datetime.date(2026, 12, 25)


@pytest.mark.parametrize(
    ("chapter", "cause"),
    [
        ("title: " + "[" * 500 + "]" * 500, "nested more than"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
            "expands to",
        ),
        ("title: " + "x" * 4_000_000, "larger than the limit"),
        ("title: A\ntext: " + "x" * 200_001, "longer than the limit"),
        ("title: A\ntext: '" + "> " * 500 + "deep'", "nested more than"),
        ("title: A\ntext: '" + "*a " * 500 + "b* " * 500 + "'", "nested more than"),
        ("title: !!python/object/apply:os.getcwd A", "YAML drops"),
        ("title: A\x1b[2J", "control character"),
        ("title: A\n---\ntitle: B", "second document"),
    ],
    ids=lambda value: value[:12],
)
def test_limits_give_a_clear_refusal(write_content, chapter, cause):
    assert cause in only_problem(write_content(files={"club/basics.yml": chapter})).cause


@pytest.mark.parametrize("name", ["club/basics.yml", "club/map.svg", "club"])
def test_no_link_leads_out_of_the_folder(write_content, tmp_path, name):
    folder = write_content(PICTURED, {"club/map.svg": SVG.format("")})
    (folder / name).rename(tmp_path / "outside")
    (folder / name).symlink_to(tmp_path / "outside")
    assert {"leads outside" in problem.cause for problem in problems(folder)} == {True}


@pytest.mark.parametrize(
    "inside",
    [
        "<script>alert(1)</script>",
        '<g onload="alert(1)"/>',
        '<a l:href="javascript:alert(1)"><text>x</text></a>',
        '<image href="https://example.org/x.png"/>',
        '<use l:href="other.svg#a"/>',
        '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>',
        '<set attributeName="href" to="javascript:alert(1)"/>',
        "<style>@import 'https://example.org/x.css';</style>",
        '<rect style="fill: \\75rl(https://example.org/x)"/>',
    ],
)
def test_an_svg_that_could_run_or_fetch_is_refused(write_content, inside):
    assert (
        "cannot be used" in only_problem(write_content(PICTURED, {"club/map.svg": SVG.format(inside)})).cause
    )


def test_a_still_picture_is_taken_in(write_content):
    svg = SVG.format('<linearGradient id="a"/><rect fill="url(#a)" width="9" height="9"/>')
    compendium, _ = read_compendium(write_content(PICTURED, {"club/Map.SVG": svg}))
    ((path, data),) = compendium.pictures.items()
    assert compendium.books[0].rules[0].text[0].inlines == (Picture(path, "The map"),)
    assert data == svg.encode()


def test_a_second_reading_equals_a_first(example, tmp_path):
    shutil.copytree(example, tmp_path, dirs_exist_ok=True)
    reader, chapter = Reader(tmp_path), tmp_path / "harbour-skirmish/boarding.yml"
    readings = [reader.read()]
    for old, new in [("gap: 3", "gap: 4"), ("title: Flotsam", "title: Wreckage"), ("A model may", "It may")]:
        chapter.write_text(chapter.read_text().replace(old, new))
        readings.append(reader.read())
        assert readings[-1] == read_compendium(tmp_path) != readings[-2]


def test_any_damage_gives_a_model_or_located_problems(example, tmp_path):
    shutil.copytree(example, tmp_path, dirs_exist_ok=True)
    chapter = tmp_path / "harbour-skirmish/boarding.yml"
    lines = chapter.read_text().split("\n")
    junk = st.sampled_from(
        ["", "[]", "{}", "[[a]]", "{a: b}", "[{a: [b]}]", "- a", "*a", "'", "0", "a: b", "\t", "|"]
    )

    @settings(max_examples=300)
    @given(st.lists(st.tuples(st.integers(0, len(lines) - 1), junk, st.booleans()), min_size=1, max_size=3))
    def damaged(edits):
        changed = list(lines)
        for number, text, keep_key in edits:
            changed[number] = changed[number].partition(":")[0] + ": " + text if keep_key else text
        chapter.write_text("\n".join(changed))
        try:
            found = read_compendium(tmp_path)[1]
        except ContentError as error:
            found = error.problems
        assert all(each.place.file.endswith(".yml") and 0 < each.place.line <= len(lines) for each in found)

    damaged()


def test_a_file_is_found_by_its_name_as_macos_stores_it(write_content):
    files = {"club/book.yml": "title: Club\nchapters: [Mêlée]", "club/me\u0302le\u0301e.yml": CHAPTER}
    assert entry(write_content(files=files | {"club/basics.yml": None}), "leap").title == "Leap"
