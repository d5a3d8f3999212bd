"""An edition's file: written once, the same everywhere, and read with suspicion."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.editions import EditionError, files
from rulebinder.model import ContentError
from rulebinder.pipeline import load
from tests.cli.running import run
from tests.editing import edit
from tests.editions.keeping import WITH_EDITIONS, rule
from tests.web.markup import Drawn

ODDS = {"id": "o", "title": "Odds", "inputs": {"n": "1..2"}, "result": "D6 + n"}


@pytest.fixture
def path(keeper):
    return keeper.write(rule("a", text="Café – 2” away.", odds=[ODDS])).record("2026")


def test_editions_in_the_first_format_open_and_compare_as_they_always_did():
    history = load(WITH_EDITIONS).history
    assert (history.names, history.warnings) == (("1.0", "spring-2027"), ())
    differences = history.since("spring-2027").differences
    assert {(each.before or each.after).ref.id: " ".join(each.verdicts) for each in differences} == {
        "fog": "moved",
        "leap": "renamed",
        "leap-in-armour": "reworded",
        "leap-odds": "odds",
        "flotsam": "reworded odds",
        "gangplanks": "renamed reworded",
        "ropes": "merged",
        "squalls": "added",
    }


def test_the_same_content_gives_the_same_bytes_in_any_folder_and_process(tmp_path):
    for seed in "12":
        shutil.copytree(WITH_EDITIONS, tmp_path / seed)
        command = [sys.executable, "-c", "from rulebinder.cli import main; main()", "edition", "next"]
        subprocess.run(command, cwd=tmp_path / seed, env={**os.environ, "PYTHONHASHSEED": seed}, check=True)
    first, second = ((tmp_path / seed / "editions/next.json").read_bytes() for seed in "12")
    assert first == second
    assert load(tmp_path / "1").history.since("next").differences == ()


def test_order_is_the_order_of_recording(keeper):
    for name in ("zebra", "10", "9", "Apple_1.0"):
        keeper.write(rule("a")).record(name)
    assert keeper.history().names == ("zebra", "10", "9", "Apple_1.0")


@pytest.mark.parametrize("name", ["", "../x", "a/b", "a\\b", ".x", "x.", "a b", "é", "a\n", "NUL", "x" * 61])
def test_unfit_names_are_refused(keeper, name):
    with pytest.raises(EditionError):
        keeper.write(rule("a")).record(name)
    assert not (keeper.folder / "editions").exists()


def test_the_command_never_overwrites(keeper):
    def record(name):
        return run("edition", name, "--content", keeper.folder)

    keeper.write(rule("a"))
    assert record("spring").exit_code == 0
    recorded = (keeper.folder / "editions/spring.json").read_bytes()
    keeper.write(rule("a", text="Other words."))
    again = record("Spring")
    assert again.exit_code == 1 and 'already an edition "spring"' in again.output
    assert (keeper.folder / "editions/spring.json").read_bytes() == recorded
    assert '"autumn-2027"' in record("Autumn 2027").output
    assert "1 entry has changed since edition spring" in record("autumn").output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_saving_it_another_way_changes_nothing(keeper, path, encoding):
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert (keeper.history().warnings, keeper.verdicts("2026")) == ((), {})


def test_an_edit_is_warned_of_until_the_checksum_is_deleted(keeper, path):
    lines = path.read_text("utf-8").replace("Café", "Inn").splitlines()
    path.write_text("\n".join(lines), "utf-8")
    (warning,) = keeper.history().warnings
    assert "altered since it was recorded" in warning.cause
    del lines[warning.place.line - 1]
    path.write_text("\n".join(lines), "utf-8")
    assert keeper.history().warnings == ()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"format": 1', '"format": 2', "newer Rulebinder"),
        ('"name": "2026"', '"name": "2027"', 'holds the edition "2027"'),
        ('"number": 1', '"number": "one"', '"number" is not as it was recorded'),
        ('"kind": "rule"', "<<<<<<< HEAD", "merge conflict"),
        ('"kind": "rule"', '"kind": rule', "not valid JSON"),
        ('"a": {', '"../../a": {', '"../../a"'),
        ('"club": {', '"<script>": {', '"<script>"'),
        ('"parent": "a"', '"parent": "o"', "names no rule"),
        ('"chapter": "basics"', '"chapter": "x"', "names no chapter"),
        ('"chapter": "basics"', '"\\u001b": "x"', '"\\u001b" does not belong here'),
        ('"title": "A rule"', '"title": "\\ud800"', '"title"'),
    ],
)
def test_damage_is_reported_at_its_line(keeper, path, old, new, said):
    text = path.read_text("utf-8")
    edit(path, old, new)
    (problem,) = keeper.problems()
    assert said in problem.cause
    assert problem.place == (str(path), text[: text.index(old)].count("\n") + 1)


@pytest.mark.parametrize(
    "chance", ["1/0", "7/6", "0.5", "-1/6", "1/" + "9" * 200_000], ids=lambda text: text[:5]
)
def test_a_chance_must_be_one(keeper, path, chance):
    path.write_text(path.read_text("utf-8").replace("1/6", chance, 1), "utf-8")
    assert "damaged" in keeper.problems()[0].cause


@pytest.mark.parametrize("data", [b"", b"[]", b"{}", b"[" * 100_000, b"9" * 9000, b"\x81\x8d\xff"], ids=len)
def test_a_file_that_is_no_edition(keeper, path, data):
    path.write_bytes(data)
    assert keeper.problems()[0].place == (str(path), 1)


def test_an_oversized_file_is_refused_unread(keeper, path):
    os.truncate(path, files.MAX_BYTES + 1)
    assert "at most 128 MB" in keeper.problems()[0].cause


@pytest.mark.parametrize("linked", ["editions", "editions/2026.json"])
def test_symbolic_links_are_not_followed(keeper, path, linked, tmp_path_factory):
    outside = (keeper.folder / linked).rename(tmp_path_factory.mktemp("outside") / "moved")
    (keeper.folder / linked).symlink_to(outside)
    assert "symbolic link" in keeper.problems()[0].cause


def test_two_editions_recorded_apart_must_be_put_in_order(keeper, path):
    kept = path.read_text("utf-8")
    path.unlink()
    keeper.record("2027")
    path.write_text(kept, "utf-8")
    assert "both number 1" in keeper.problems()[0].cause
    path.write_text(kept.replace('"number": 1', '"number": 2'), "utf-8")
    assert (keeper.history().names, keeper.history().warnings) == (("2027", "2026"), ())


def test_other_files_in_the_folder_are_left_alone(keeper, path):
    for name in ("README.md", "._2026.json", "2026.json.bak"):
        (path.parent / name).write_text("Not an edition")
    assert keeper.history().names == ("2026",)


def _slots(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _slots(data[key])


@settings(max_examples=60)
@given(
    st.randoms(use_true_random=False),
    st.sampled_from([..., None, 0, "", "x", "leap", "number", [], {}, [[]]]),
)
def test_any_one_edit_gives_a_message_or_a_site(tmp_path_factory, random, value):
    folder = shutil.copytree(WITH_EDITIONS, tmp_path_factory.mktemp("edited") / "content")
    path = folder / "editions/spring-2027.json"
    data = json.loads(path.read_bytes())
    holder, key = random.choice(list(_slots(data)))
    if value is ...:
        del holder[key]
    else:
        holder[key] = value
    path.write_text(json.dumps(data))
    try:
        site = Drawn(folder)
    except ContentError as error:
        assert all(problem.place.file.startswith(str(folder)) for problem in error.problems)
    else:
        assert all(site.file(path) for path in site.project.outputs if path.startswith(("changes/", "r/")))
