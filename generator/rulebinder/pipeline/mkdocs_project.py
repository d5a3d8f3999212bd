"""An MkDocs project on disk, and MkDocs run over it."""

import logging
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rulebinder._shipped import SHIPPED
from rulebinder.model import OutputError
from rulebinder.pipeline.destination import write_file

DOCS = "docs"

# Material's notice is about MkDocs 2, which our dependencies rule out.
_NO_NOTICE = {"NO_MKDOCS_2_WARNING": "1"}
# `python -m mkdocs`, with less time spent on collecting garbage.
_MKDOCS = """
import atexit, gc
gc.set_threshold(100_000)
atexit.register(gc.freeze)
from mkdocs.__main__ import cli
cli()
"""


def lay_out(folder: Path, config: str) -> None:
    """Write all of a project but its `docs`."""
    write_file(folder / "mkdocs.yml", config.encode())
    overrides = SHIPPED / "site_overrides"
    # Not copytree, which would carry over the permissions of a read-only installation.
    for path in overrides.rglob("*"):
        if path.is_file():
            target = folder / overrides.name / path.relative_to(overrides)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
    (folder / DOCS).mkdir(exist_ok=True)


@contextmanager
def running_mkdocs(folder: Path, site: Path) -> Iterator[None]:
    """Build the project in `folder` into `site` on another core, while the caller adds files of its own."""
    # -P keeps the working folder off the import path.
    command = [sys.executable, "-P", "-c", _MKDOCS, "build", "--quiet", "--dirty", "-d", str(site.resolve())]
    environment = os.environ | _NO_NOTICE
    with subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.PIPE) as mkdocs:
        try:
            yield
            complaint = mkdocs.communicate()[1].decode(errors="replace").strip()
        finally:
            mkdocs.kill()
    if mkdocs.returncode:
        raise OutputError("MkDocs could not build the site", complaint.rpartition("\n")[2])


def run_mkdocs(folder: Path, site: Path) -> None:
    """The same in this process, which is quicker for one page after another."""
    os.environ.update(_NO_NOTICE)
    logging.getLogger("mkdocs").setLevel(logging.ERROR)
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    build(load_config(str(folder / "mkdocs.yml"), site_dir=str(site.resolve())), dirty=True)


def built_page(site: Path, source: str) -> Path:
    """Where MkDocs puts a page, whose source is always some folder's index.md."""
    return (site / source).with_suffix(".html")
