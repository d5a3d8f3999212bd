import shutil
from importlib.resources import files

import pytest
from click.testing import CliRunner

from rulebinder.cli.commands import rulebinder
from rulebinder.model import LAYOUTS
from tests.conftest import ROOT
from tests.paper.reading import Printed

BOOK = "harbour-skirmish"


@pytest.fixture
def content(example, tmp_path):
    folder = shutil.copytree(example, tmp_path / "content")
    (folder / "sea").mkdir()
    (folder / "sea/book.yml").write_text("title: Sea rules\nchapters: [ships]\n")
    (folder / "sea/ships.yml").write_text(
        "title: Ships\nrules:\n  - {id: ram, title: Ramming, text: Sink.}\n"
    )
    return folder


@pytest.fixture
def out(tmp_path):
    return tmp_path / "printed" / "out.pdf"


@pytest.fixture
def run(content, out):
    def run(*words, layout="sheet"):
        usual = ["print", "--content", str(content), "--layout", layout, "--out", str(out)]
        return CliRunner().invoke(rulebinder, [*usual, *words], catch_exceptions=False)

    return run


def reword(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_entries_of_every_kind_mix_with_books(run, out, layout):
    entries = ["leap-in-armour", "leap-on-a-six", "overboard-odds", "flotsam", "agility"]
    assert (
        run("sea", *(f"{BOOK}/{each}" for each in entries), "--paper", "letter", layout=layout).exit_code == 0
    )
    printed = Printed(out.read_bytes())
    for words in ("Ramming", "An armoured model", "always land?", "Drowns", "A coil of rope", "How nimble"):
        assert words in printed.text
    assert "between two decks" not in printed.text
    assert printed.pages[0].width == 612


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("harbor-skirmish", f'did you mean "{BOOK}"?'),
        (f"{BOOK}/leap-abroad", f'did you mean "{BOOK}/leap-aboard"?'),
        ("flotsam", f'did you mean "{BOOK}/flotsam"?'),
        ("sea/flotsam", f'did you mean "{BOOK}/flotsam"?'),
        ("../zzz", f"the books are {BOOK}, sea"),
    ],
)
def test_a_wrong_id_gets_a_hint(run, out, name, hint):
    result = run("sea", name)
    assert (result.exit_code, out.exists()) == (1, False)
    assert hint in result.stderr


@pytest.mark.parametrize(
    "words", [["--out", "x.pdf"], ["--layout", "cards"], ["--layout", "poster", "--out", "x.pdf"]]
)
def test_a_missing_or_unknown_option_is_a_usage_error(words):
    assert CliRunner().invoke(rulebinder, ["print", *words]).exit_code == 2


def test_a_failure_leaves_the_old_file(run, content, out):
    run()
    before = out.read_bytes()
    reword(content / "sea/ships.yml", "Sink.", "Sink 龍.")
    result = run()
    assert result.exit_code == 1
    assert 'ships.yml:3: no font for print has "龍"' in result.stderr
    assert (out.read_bytes(), list(out.parent.iterdir())) == (before, [out])


def test_it_overwrites_no_folder_and_no_other_kind_of_file(run, content):
    book = content / "sea/book.yml"
    before = book.read_bytes()
    for target, cause in (
        (content, "is a folder"),
        (book, "is not a PDF"),
        (book / "x.pdf", "cannot be written"),
    ):
        result = run("--out", str(target))
        assert result.exit_code == 1
        assert cause in result.stderr
    assert book.read_bytes() == before


def test_url_sets_where_codes_lead(run, out):
    run("sea", "--url", "https://example.com/club", layout="cards")
    assert Printed(out.read_bytes()).codes() == ["https://example.com/club/r/sea/ram/"]


def test_changed_since_prints_only_what_changed(run, content, out):
    assert CliRunner().invoke(rulebinder, ["edition", "spring", "--content", str(content)]).exit_code == 0
    result = run("--changed-since", "spring")
    assert (result.exit_code, out.exists()) == (0, False)
    assert "Nothing has changed since spring" in result.stdout

    reword(content / "sea/ships.yml", "Sink.", "Sink them.")
    reword(content / BOOK / "boarding.yml", "An armoured model", "A model in mail")
    run("--changed-since", "spring")
    text = Printed(out.read_bytes()).text
    for words in ("Changed since spring", "Sink them.", "A model in mail"):
        assert words in text
    assert "Man overboard" not in text

    run(f"{BOOK}/leap-aboard", "--changed-since", "spring", layout="cards")
    (card,) = Printed(out.read_bytes()).card_texts
    assert "Amodelinmail" in card


def test_changed_since_finds_an_edit_that_only_a_card_shows(run, content, out):
    CliRunner().invoke(rulebinder, ["edition", "spring", "--content", str(content)])
    reword(content / "sea/ships.yml", "text: Sink.", "text: Sink., card: {text: Hole them.}")
    assert "Nothing has changed" in run("--changed-since", "spring").stdout
    run("--changed-since", "spring", layout="cards")
    (card,) = Printed(out.read_bytes()).card_texts
    assert "Holethem." in card
    reword(content / "sea/ships.yml", "{text: Hole them.}", "no")
    assert "Nothing has changed" in run("--changed-since", "spring", layout="cards").stdout


def test_changed_since_says_when_an_edition_is_too_old_to_have_kept_cards(out):
    command = ["print", "--content", str(ROOT / "tests/formats/1/whole-game"), "--out", str(out)]
    result = CliRunner().invoke(rulebinder, [*command, "--layout", "cards", "--changed-since", "first"])
    assert "before editions kept cards" in " ".join(result.stdout.split())


def test_an_old_file_is_pointed_out_when_nothing_has_changed(run, content, out):
    CliRunner().invoke(rulebinder, ["edition", "spring", "--content", str(content)])
    run("sea")
    before = out.read_bytes()
    assert "from an earlier printing" in " ".join(run("--changed-since", "spring").stdout.split())
    assert out.read_bytes() == before


def test_a_font_that_cannot_be_read_is_a_warning(run, content, out):
    (content / "fonts").mkdir()
    (content / "fonts/runes.ttf").write_text("<html>Not found</html>")
    shutil.copy(files("fontpkg_source_sans_3") / "files/SourceSans3[wght].ttf", content / "fonts/good.ttf")
    result = run("sea")
    assert (result.exit_code, out.exists()) == (0, True)
    assert "runes.ttf:1: warning: this is not a font" in result.stderr
    assert "good.ttf" not in result.stderr


def test_changed_since_needs_an_edition(run):
    result = run("--changed-since", "never")
    assert result.exit_code == 1
    assert "there is no edition" in result.stderr
