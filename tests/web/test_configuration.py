import pytest
import yaml

from rulebinder.pipeline import build
from tests.web.markup import Drawn, Html


def test_the_generated_project_needs_no_hook_or_plugin(example):
    config = yaml.safe_load(Drawn(example).project.config)
    assert {"hooks", "docs_dir"}.isdisjoint(config)
    assert config["plugins"] == []
    assert (config["site_name"], config["site_url"]) == ("Harbour Club Rules", "https://example.org/rules/")


@pytest.mark.parametrize(("language", "direction"), [("gd-GB", "ltr"), ("he", "rtl")])
def test_any_language_marks_the_pages(write_content, tmp_path, language, direction):
    files = {"compendium.yml": f"format: 1\ntitle: Club\nlanguage: {language}"}
    build(write_content("- {id: a, title: A, text: b}", files), tmp_path / "site", with_print=False)
    for path in ("index.html", "r/club/a/index.html"):
        page = Html((tmp_path / "site" / path).read_text("utf-8"))
        assert (page.values("lang")[0], page.values("dir")[0]) == (language, direction)
