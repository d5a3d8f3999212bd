import os
import shutil
import subprocess
import sys

import pytest

import rulebinder
from rulebinder.pipeline import building, generate
from tests.conftest import ROOT
from tests.pipeline.trees import fingerprints

RULE = "- id: leap\n  title: Leap\n  text: Jump the gap."


def python(*arguments, cwd=None, **environment):
    subprocess.run(
        [sys.executable, "-m", *map(str, arguments)], cwd=cwd, env=os.environ | environment, check=True
    )


@pytest.fixture(scope="module")
def example_site(example, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    assert rulebinder.build(example, site) == ()
    return site


def test_the_promised_paths_are_there(example_site):
    pdfs = {
        f"print/harbour-skirmish-{a}-{b}.pdf" for a in ("sheet", "cards", "booklet") for b in ("a4", "letter")
    }
    promised = {"index.html", "api/rules.json", "search/index.html", "r/harbour-skirmish/flotsam/index.html"}
    assert pdfs | promised <= fingerprints(example_site).keys()


def test_two_builds_are_byte_identical(bundled_site, tmp_path):
    shutil.copytree(ROOT / "content", tmp_path / "content")
    command = ["rulebinder", "build", "--url", "https://example.org/rules/"]
    python(*command, cwd=tmp_path, PYTHONHASHSEED="7", TZ="Asia/Tokyo", SOURCE_DATE_EPOCH="86400")
    assert fingerprints(tmp_path / "site") == fingerprints(bundled_site)


def test_a_generated_project_builds_the_same_site_wherever_it_is_moved(example, example_site, tmp_path):
    generate(example, tmp_path / "here")
    (tmp_path / "here").rename(tmp_path / "there")
    python("mkdocs", "build", "--strict", "--quiet", cwd=tmp_path / "there")
    assert fingerprints(tmp_path / "there/site") == fingerprints(example_site)


def test_plain_mkdocs_builds_the_same_site_in_a_checkout(example, example_site, tmp_path):
    shutil.copytree(example, tmp_path / "content")
    shutil.copy(ROOT / "mkdocs.yml", tmp_path)
    for name in ("generator", "site_overrides"):
        (tmp_path / name).symlink_to(ROOT / name)
    python("mkdocs", "build", "--strict", "--quiet", cwd=tmp_path)
    assert fingerprints(tmp_path / "site") == fingerprints(example_site)


def test_a_failed_build_leaves_the_last_good_site(example_site, write_content, tmp_path, monkeypatch):
    site = shutil.copytree(example_site, tmp_path / "site")
    with pytest.raises(rulebinder.ContentError):
        rulebinder.build(write_content(RULE + " See [[nothing]]."), site)

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(building, "running_mkdocs", interrupt)
    for out in (site, tmp_path / "new"):
        with pytest.raises(KeyboardInterrupt):
            rulebinder.build(write_content(RULE), out, with_print=False)
    assert fingerprints(site) == fingerprints(example_site)
    assert list(tmp_path.iterdir()) == [site]


def test_a_new_build_drops_old_pages_and_keeps_what_publishes_it(example_site, write_content, tmp_path):
    site = shutil.copytree(example_site, tmp_path / "site")
    (site / ".git").mkdir()
    for name in ("CNAME", ".git/HEAD"):
        (site / name).write_text("mine")
    rulebinder.build(write_content(RULE), site, with_print=False)
    paths = fingerprints(site)
    assert {"CNAME", ".git/HEAD", "r/club/leap/index.html"} <= paths.keys()
    assert not [path for path in paths if "harbour" in path or path.startswith(("print/", ".rulebinder"))]
    assert not [page for page in site.rglob("*.html") if '.pdf"' in page.read_text()]


@pytest.mark.parametrize("job", [rulebinder.build, generate])
@pytest.mark.parametrize("out", ["notes", "notes/mine.txt", "content", "content/club", "."])
def test_nobodys_folder_is_emptied(write_content, tmp_path, job, out):
    shutil.copytree(write_content(RULE), tmp_path / "content")
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/mine.txt").write_text("mine")
    before = fingerprints(tmp_path)
    with pytest.raises(rulebinder.OutputError):
        job(tmp_path / "content", tmp_path / out)
    assert fingerprints(tmp_path) == before


def test_a_character_that_the_fonts_lack_costs_only_its_pdfs(write_content, tmp_path):
    content = write_content("- id: leap\n  title: Leap\n  summary: Jump.\n  text: Jump the 隙.")
    warnings = rulebinder.build(content, tmp_path)
    assert warnings and all(warning.warning and "隙" in warning.cause for warning in warnings)
    pages = "".join(page.read_text() for page in tmp_path.rglob("*.html"))
    assert "club-sheet-a4.pdf" in pages and (tmp_path / "print/club-sheet-a4.pdf").exists()
    assert "booklet-a4.pdf" not in pages and not (tmp_path / "print/club-booklet-a4.pdf").exists()


def test_check_holds_a_sheet_to_its_page_limit(write_content):
    rules = "".join(f"- id: rule-{n}\n  title: Rule\n  summary: {'Many words. ' * 40}\n" for n in range(60))
    book = "title: House rules\nchapters: [basics]\nsheet:\n  sides: 1\n"
    with pytest.raises(rulebinder.ContentError, match=r"book\.yml:4: .*rule-\d+"):
        rulebinder.check(write_content(rules, {"club/book.yml": book}))


def test_the_public_api_is_as_released():
    assert set(rulebinder.__all__) == {
        "ContentError",
        "OutputError",
        "Problem",
        "__version__",
        "build",
        "check",
    }
    assert all(getattr(rulebinder, name) for name in rulebinder.__all__)
