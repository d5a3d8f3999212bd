import json
import os
import re
import subprocess
import sys
import zipfile

import jsonschema
import pytest
import yaml

from rulebinder.reader import read_compendium
from tests.cli.running import run

BOOKS = ["empire-of-the-dead", "mighty-empires", "mordheim-wilderness", "warhammer-6th", "warmaster-terrain"]


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new") / "our club"
    assert run("new", folder).exit_code == 0
    return folder


def test_the_example_shows_each_kind_of_entry_and_has_no_warnings(started):
    compendium, warnings = read_compendium(started)
    assert not warnings
    kinds = {entry.kind for entry in compendium.entries.values()}
    assert kinds == {"rule", "clause", "ruling", "odds", "table", "term"}
    assert "/site/" in (started / ".gitignore").read_text().split()


@pytest.mark.parametrize("book", BOOKS)
def test_a_bundled_book_stands_alone(tmp_path, book):
    assert run("new", tmp_path, "--with", book).exit_code == 0
    compendium, warnings = read_compendium(tmp_path)
    assert (set(compendium.books_by_id), list(warnings)) == ({"house-rules", book}, [])


def test_a_wrong_name_gets_a_suggestion(tmp_path):
    result = run("new", tmp_path / "club", "--with", "mighty-empire")
    assert result.exit_code == 1
    assert 'did you mean "mighty-empires"?' in result.stderr
    assert not (tmp_path / "club").exists()


@pytest.mark.parametrize("name", ["Compendium.yaml", ".gitignore", "house-rules/mine.yml", "schemas"])
def test_nothing_is_overwritten_or_half_written(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    assert run("new", tmp_path).exit_code == 1
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


def test_each_file_names_a_schema_that_accepts_it(tmp_path):
    run("new", tmp_path, *(f"--with={book}" for book in BOOKS))
    files = [tmp_path / "compendium.yml", *tmp_path.glob("[!.]*/*.yml")]
    assert len(files) > 2 * len(BOOKS)
    for file in files:
        text = file.read_text("utf-8")
        schema = file.parent / re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1]
        validator = jsonschema.Draft202012Validator(json.loads(schema.read_text()))
        # An editor types numbers and booleans, but has no dates, and its keys are all strings.
        typed = json.loads(json.dumps(yaml.safe_load(text), default=str))
        assert [error.message for error in validator.iter_errors(typed)] == [], file
        assert not validator.is_valid({**typed, "titel": "A slip"})


def test_the_workflow_builds_the_site_with_the_wheel_beside_it(started, tmp_path):
    workflow = yaml.safe_load((started / ".github/workflows/publish.yml").read_text())
    install, build = (step["run"] for step in workflow["jobs"]["publish"]["steps"] if "run" in step)
    (wheel,) = started.glob(install.split()[-1])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
        (record,) = tmp_path.glob("*.dist-info/RECORD")
        assert [line.split(",")[0] for line in record.read_text().splitlines()] == archive.namelist()

    start = "import rulebinder.cli as cli, sys; print(cli.__file__); cli.main()"
    words = build.replace('"$SITE_URL/"', "https://example.org/club/").split()[1:]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", start, *words], cwd=started, env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith(str(tmp_path))
    page = (started / "site/r/house-rules/climbing/index.html").read_text("utf-8")
    assert "https://example.org/club/r/house-rules/climbing/" in page
