"""Content and built sites that many tests share."""

import os
from functools import cache
from pathlib import Path
from textwrap import dedent, indent

import pytest
from filelock import FileLock
from hypothesis import settings

ROOT = Path(__file__).parent.parent

# Before any test runs, so that none reads or writes the user's own cache of PDFs.
os.environ["RULEBINDER_CACHE"] = "off"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def example():
    """A small compendium in the first format. Never edit it: copy it."""
    return ROOT / "tests/formats/1/example"


@pytest.fixture(scope="session")
def bundled():
    """The five books, as a model."""
    from rulebinder.reader import read_compendium

    return read_compendium(ROOT / "content")[0]


@pytest.fixture(scope="session")
def bundled_site(tmp_path_factory):
    """The five books' site with its PDFs, built once for all workers. Never write to it."""
    from rulebinder.pipeline import build

    base = tmp_path_factory.getbasetemp()
    site = (base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base) / "bundled-site"
    with FileLock(f"{site}.lock"):
        if not site.exists():
            build(ROOT / "content", site, url="https://example.org/rules/")
    return site


@pytest.fixture(scope="session")
def site_of(tmp_path_factory):
    """A content folder's site, without PDFs, built once for all the tests that ask. Never write to it."""
    from rulebinder.pipeline import build

    @cache
    def built(content):
        site = tmp_path_factory.mktemp("built") / "site"
        build(content, site, with_print=False)
        return site

    return built


@pytest.fixture(scope="session")
def write_content(tmp_path_factory):
    """Write a compendium with one book, `club`, holding `rules`. `files` adds, replaces or (None) omits."""

    def write(rules="[]", files=None):
        folder = tmp_path_factory.mktemp("content")
        written = {
            "compendium.yml": "format: 1\ntitle: Club Rules\nurl: https://example.org/rules/\n",
            "club/book.yml": "title: House rules\nchapters: [basics]\n",
            "club/basics.yml": "title: Basics\nrules:\n" + indent(dedent(rules).lstrip("\n"), "  "),
            **(files or {}),
        }
        for name, data in written.items():
            if data is not None:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(data if isinstance(data, bytes) else dedent(data).encode())
        return folder

    return write
