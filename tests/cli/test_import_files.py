from pathlib import Path

import pytest
from click.testing import CliRunner

from rulebinder.cli.commands import rulebinder

RULES = "# Docks\n\n## Tides\n\n| Roll | Tide |\n|-|-|\n| 1-3 | Low |\n| 4-6 | High |\n\n[Lost](#map)\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("docks.md").write_text(RULES)


def run(line):
    return CliRunner().invoke(rulebinder, line, catch_exceptions=False)


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_it_makes_the_compendium_and_says_what_it_did():
    result = run("import docks.md --into club/content --book docks")
    assert result.exit_code == 0
    assert result.stdout == (
        "docks.md:5: this roll table names no die: D6 was inferred from its rows\n"
        "Imported 1 chapter, 1 rule and 1 table into club/content/docks.\n"
    )
    assert result.stderr.startswith('docks.md:10: warning: the link to "#map"')
    assert run("check club/content").stdout == "No problems.\n"


def test_it_adds_to_a_compendium_and_touches_nothing_else(write_content):
    content = write_content()
    before = {path: path.read_bytes() for path in content.rglob("*.yml")}
    assert run(["import", "docks.md", "--into", str(content), "--book", "docks"]).exit_code == 0
    assert {path: path.read_bytes() for path in before} == before
    assert sorted(path.name for path in content.iterdir()) == ["club", "compendium.yml", "docks"]
    assert "$schema" not in (content / "docks/book.yml").read_text()


def test_a_book_is_replaced_only_when_asked():
    run("import docks.md --into content --book docks")
    Path("content/docks/old.yml").write_text("title: Old")
    Path("content/docks/source.txt").write_text("Ships\nThey float.\n")
    before = files()
    refused = run("import content/docks/source.txt --into content --book docks")
    assert (refused.exit_code, files()) == (1, before)
    assert "--replace" in refused.stderr

    assert run("import content/docks/source.txt --into content --book docks --replace").exit_code == 0
    assert sorted(path.name for path in Path("content/docks").iterdir()) == [
        "book.yml",
        "ships.yml",
        "source.txt",
    ]


@pytest.mark.parametrize("book", ["../out", "a/b", "..", "My Rules", "editions", "linked"])
def test_a_book_cannot_go_anywhere_else(book):
    Path("content").mkdir()
    Path("elsewhere").mkdir()
    Path("content/linked").symlink_to("../elsewhere")
    before = files()
    result = run(["import", "docks.md", "--into", "content", "--book", book, "--replace"])
    assert (result.exit_code, files()) == (1, before)
    assert "--book" in result.stderr


@pytest.mark.parametrize(
    ("name", "data", "advice"),
    [
        ("a.pdf", b"%PDF-1.7", "paste that into a plain text file (.txt)"),
        ("a.txt", b"%PDF-1.7", "paste that into a plain text file (.txt)"),
        ("a.odt", b"PK", "save it as a Word Document (.docx)"),
        ("a.XLSX", b"PK", "save each sheet as CSV"),
        ("a.docx", b"plain words", "save it again as a Word Document"),
        ("a.xyz", b"", "save it as Word (.docx), Markdown (.md)"),
        ("a.txt", b"\x01\x02abc" * 20, "save it as Word (.docx), Markdown (.md)"),
        ("a.md", b"a" * (5 << 20), "over the limit of 4 MB"),
        ("a.md", None, "cannot be opened"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_unreadable_file_stops_the_whole_import(name, data, advice):
    if data is not None:
        Path(name).write_bytes(data)
    result = run(f"import docks.md {name} --into content --book docks")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{name}:1: ")
    assert advice in result.stderr
    assert not Path("content").exists()


def test_an_empty_file_is_refused():
    Path("empty.md").write_text("\n---\n")
    assert "no text in this file" in run("import empty.md --into content --book docks").stderr
