"""Text stays text, pictures appear, and what cannot be printed is a located message."""

import io
from importlib.resources import files

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from rulebinder.model import LAYOUTS, ContentError
from rulebinder.paper import MissingGlyphs, typesetter, typst_calls
from rulebinder.reader import escape
from tests.paper.reading import squeezed

every_layout = pytest.mark.parametrize("layout", LAYOUTS)

MARKUP = r"""#read("x") $a^2$ *b* _c_ <d> @e \n \u{41} // f /* g */ `h` ~ -- ... 'i' "j" #panic() = k ] ["""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"><text y="20">Drawn</text></svg>'


def picture(kind, size=(40, 30)):
    saved = io.BytesIO()
    Image.new("RGB", size, "red").save(saved, kind)
    return saved.getvalue()


@every_layout
def test_markup_prints_as_typed(print_rules, layout):
    text = escape(MARKUP)
    tables = [{"id": "grid", "title": "Grid", "rows": [["Row", text]]}]
    rules = [{"id": "one", "title": '#read("x") $ <a>', "text": text, "tables": tables}]
    printed = squeezed(print_rules(rules, layout, book={"title": "#panic() @b"}).text)
    assert printed.count(squeezed(MARKUP)) == 2
    assert '#read("x")$<a>' in printed
    assert "#panic()@b" in printed


@every_layout
def test_the_same_content_gives_the_same_bytes(print_folder, example, layout, monkeypatch):
    first = print_folder(example, layout).data
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1234567890")
    monkeypatch.setenv("TZ", "Pacific/Auckland")
    assert print_folder(example, layout).data == first


@every_layout
def test_a_process_of_its_own_gives_the_same_bytes_and_faults(
    print_folder, print_rules, example, layout, monkeypatch
):
    here = print_folder(example, layout).data
    monkeypatch.setattr(typesetter, "LARGE", 0)
    monkeypatch.delattr(typesetter, "here")
    assert print_folder(example, layout).data == here
    with pytest.raises(MissingGlyphs):
        print_rules([{"id": "wyrm", "title": "Wyrm", "text": "A 龍."}], layout)


def test_a_process_that_dies_is_a_message(print_rules, tmp_path, monkeypatch):
    (tmp_path / "dying.py").write_text("import sys; sys.stdin.buffer.read(1)")
    monkeypatch.setattr(typesetter, "LARGE", 0)
    monkeypatch.setattr(typst_calls, "__file__", str(tmp_path / "dying.py"))
    with pytest.raises(ContentError, match="cannot be printed: Typst stopped"):
        print_rules([], "sheet")


@every_layout
def test_a_missing_character_is_named_and_located(print_rules, layout):
    rules = [
        {"id": "plain", "title": "Plain", "text": "Fine."},
        {"id": "wyrm", "title": "Wyrm", "text": "A 龍."},
    ]
    with pytest.raises(MissingGlyphs) as raised:
        print_rules(rules, layout)
    (problem,) = raised.value.problems
    assert problem.place.file.endswith("basics.yml")
    assert problem.place.line == 6
    assert '"龍" (U+9F8D' in problem.cause
    assert '"fonts"' in problem.hint


def test_a_missing_character_in_a_books_title_is_located_in_its_file(print_rules):
    with pytest.raises(MissingGlyphs, match=r"book\.yml:\d+: .*U\+1F3B2 GAME DIE"):
        print_rules([{"id": "one", "title": "One", "text": "Fine."}], "sheet", book={"title": "Dice 🎲"})


def test_a_missing_character_in_a_chapters_title_is_located_in_its_file(print_rules):
    chapter = "rules:\n  - {id: one, title: One, text: Fine.}\ntitle: 龍\n"
    with pytest.raises(MissingGlyphs, match=r"basics\.yml:3: .*U\+9F8D"):
        print_rules([], "booklet", files={"club/basics.yml": chapter})


def test_a_font_in_the_fonts_folder_supplies_a_missing_character(print_rules):
    font = TTFont(files("fontpkg_source_sans_3") / "files/SourceSans3[wght].ttf")
    for table in font["cmap"].tables:
        if table.format in (4, 12):
            table.cmap[ord("龍")] = "D"
    for record in font["name"].names:
        record.string = record.toUnicode().replace("Source", "Test")
    font.save(saved := io.BytesIO())
    rules = [{"id": "wyrm", "title": "Wyrm", "text": "A 龍."}]
    assert "龍" in print_rules(rules, "cards", files={"fonts/extra.ttf": saved.getvalue()}).text


@pytest.mark.parametrize("language", ["de", "pt-BR", "zh-Hant-TW", "tlh", "ar"])
def test_any_language_prints(print_rules, language):
    rules = [{"id": "one", "title": "One", "text": "Fine words"}]
    for layout in LAYOUTS:
        printed = print_rules(rules, layout, compendium={"language": language})
        assert "Fine" in printed.text
        printed.assert_legible()


def test_only_long_words_are_hyphenated_and_by_the_compendiums_language(print_rules):
    rules = [{"id": "one", "title": "One", "text": "Nahkampfattacke " * 12 + "Bewegungsreichweite " * 12}]
    printed = print_rules(rules, "cards", compendium={"language": "de"})
    (text,) = printed.card_texts
    assert text.count("Nahkampfattacke") == 12
    assert text.count("Bewegungsreichweite") < 12
    assert text.replace("\xad", "").replace("-", "").count("Bewegungsreichweite") == 12


@every_layout
def test_pictures_of_every_kind_appear_and_fit(print_rules, layout):
    sizes = {"png": (3000, 200), "jpeg": (60, 4000), "gif": (40, 30), "webp": (50, 30)}
    pictures = {f"club/p.{kind}": picture(kind, size) for kind, size in sizes.items()}
    text = " ".join(f"![A picture](p.{kind})" for kind in (*sizes, "svg"))
    rules = [{"id": "one", "title": "One", "text": text}]
    printed = print_rules(rules, layout, files={**pictures, "club/p.svg": SVG})
    shown = [(page, image) for page in printed.pages for image in page.images]
    assert {tuple(image["srcsize"]) for _, image in shown} == set(sizes.values())
    for page, image in shown:
        assert 0 < image["x0"] < image["x1"] < page.width
        assert 0 < image["top"] < image["bottom"] < page.height
        assert layout != "cards" or (image["width"] < 162 and image["height"] < 200)
    assert "Drawn" in printed.text


def test_a_cmyk_photograph_prints_and_hides_no_missing_character(print_rules):
    Image.new("CMYK", (40, 30)).save(saved := io.BytesIO(), "jpeg")
    files = {"club/p.jpg": saved.getvalue()}
    rule = {"id": "one", "title": "One", "text": "![Photograph](p.jpg)"}
    assert print_rules([rule], "booklet", files=files).pages[0].images
    with pytest.raises(MissingGlyphs):
        print_rules([{**rule, "title": "龍"}], "booklet", files=files)


def test_a_missing_character_in_an_outcome_is_located_at_its_odds(print_rules):
    odds = [{"id": "fate", "title": "Fate", "result": {"龍": "D6 = 1", "Other": "otherwise"}}]
    with pytest.raises(MissingGlyphs, match=r"basics\.yml:7: "):
        print_rules([{"id": "one", "title": "One", "text": "Roll.", "odds": odds}], "cards")


@every_layout
def test_a_broken_picture_is_named_and_located(print_rules, layout):
    rules = [
        {"id": "one", "title": "One", "text": "![Good](good.png)"},
        {"id": "two", "title": "Two", "text": "![Bad](bad.png)"},
    ]
    files = {"club/good.png": picture("png"), "club/bad.png": picture("png")[:50]}
    with pytest.raises(ContentError, match=r"basics\.yml:6: the picture .Bad. cannot be printed") as raised:
        print_rules(rules, layout, files=files)
    assert len(raised.value.problems) == 1
    assert not isinstance(raised.value, MissingGlyphs)
