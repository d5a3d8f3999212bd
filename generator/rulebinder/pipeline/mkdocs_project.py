"""An MkDocs project on disk, and MkDocs run over it."""

import os
import shutil
from pathlib import Path

from rulebinder._shipped import SHIPPED
from rulebinder.pipeline.destination import write_file

DOCS = "docs"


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


def run_mkdocs(folder: Path, site: Path) -> None:
    """Build the project in `folder` into `site`, beside whatever is there already."""
    # Material's notice is about MkDocs 2, which our dependencies rule out.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    import logging

    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    log = logging.getLogger("mkdocs")
    level = log.level
    log.setLevel(logging.ERROR)
    try:
        build(load_config(str(folder / "mkdocs.yml"), site_dir=str(site.resolve())), dirty=True)
    finally:
        log.setLevel(level)


def page_path(source: str) -> str:
    """Where MkDocs puts a page."""
    return source.removesuffix(".md") + ".html"
